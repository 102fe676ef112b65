"""Tidies a record that has been typed, mailed or sent in a chat, for the grammar in `record.py`.

Tags and moves are respelled, and what surrounds the game becomes asides, on the same lines.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from candlebre import catalog
from candlebre.core.errors import RecordError, Warn, quoted
from candlebre.core.notation import plain, plain_moves
from candlebre.formats import record
from candlebre.formats.record import MOVE_LIMIT, QUOTES, SCORES, Token
from candlebre.i18n import _

HEADING_LIMIT = 20_000
"""Characters before the first tag."""
_STRAY_LIMIT = 100

_LINE_END = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_MAIL_QUOTE = re.compile(r"^[^\S\n]*>(?:[^\S\n]|>)*", re.MULTILINE)
_TAG_OR_BRACKET = re.compile(
    rf"""\[ (?: \s*(?P<name>{record.TAG_NAME})\s* [{QUOTES}] (?P<value>
        (?:\\.|(?!["“”]\s*+\]|\[\s*+\w{{1,40}}+\s++["“])[^\\]){{0,{record.VALUE_LIMIT}}}?
    ) [{QUOTES}]\s*+\] )?""",
    re.VERBOSE | re.DOTALL,
)
_LIKE_A_TAG = re.compile(rf"\[\s*+\w{{1,40}}+\s*+[{QUOTES}]")
_MOVE_NUMBER = re.compile(r"\d{1,5}[.):]+")
# PGN's judgements of a move, and bullets, rules, emoji and labels among the moves.
_DECORATION = re.compile(r"\$\d+|(?!\*\Z)[\W_]+|moves?:")
_COMMENT_SIGN = re.compile(r";+|(?<!\S)(?://|[#%](?=\s))")
_CELL_IN_PROSE = re.compile(r"[a-z]\d (?!to\b)[a-z]{2}")  # As in "A4 paper".
_SIGN_OFF = re.compile(
    r"""(?:^|(?<=\s))(?:
        --\ ?$ | sent\ (?:from|with|via)\b | get\ outlook\b | -{2,8}\ ?(?:original|forwarded)\b
      | on\ [^\n]{1,200}\bwrote: | ^from:
      | (?:cheers|thanks|thank\ you|regards|best\ wishes|your\ (?:move|turn))\b
      | \[?\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?,\ \d{1,2}:\d\d | \[\d{1,2}:\d\d
    )""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
# These are for any game, because the tags that name one may be missing or come too late.
MOVE = re.compile("|".join(box.rules.move_pattern for box in catalog.BOXES))
_LIKE_A_MOVE = re.compile("|".join(box.rules.move_start for box in catalog.BOXES))
KNOWN_TAGS = [*record.COMMON_TAGS, *(t for box in catalog.BOXES for t in box.rules.setup_tags())]
_BROKEN_TAG = re.compile(rf"\[\s*(?:{'|'.join(KNOWN_TAGS)})\b(?!\s*\d*\])", re.IGNORECASE)


def tokens(text: str, warn: Warn) -> Iterator[Token]:
    text = _MAIL_QUOTE.sub("", _LINE_END.sub("\n", text))
    # Each stray bracket costs a search for its end, so only so many are tried.
    text = _TAG_OR_BRACKET.sub(_plain_tag, text, record.TAG_LIMIT + _STRAY_LIMIT + 1)
    tidier = _Tidier(text, warn)
    yield from tidier.heading()
    yield from tidier.body()


def _plain_tag(typed: re.Match[str]) -> str:
    if not typed["name"]:
        return typed[0]
    lines = typed["value"].split("\n")
    value = " ".join(map(str.strip, lines)) if len(lines) > 1 else lines[0]
    return record.write_tag(typed["name"], record.unescape(value)) + "\n" * typed[0].count("\n")


class _Tidier:
    def __init__(self, text: str, warn: Warn) -> None:
        self._text, self._warn = text, warn
        self._lines = ["", *text.split("\n")]
        self._tokens = record.tokenize(text)
        self._has_moves = False
        self._commented_line = 0
        self._semicolon_line = 0

    def heading(self) -> Iterator[Token]:
        """The text up to the first tag. Its moves and broken tags are left for the grammar."""
        strays = 0
        for token in self._tokens:
            if token.start > HEADING_LIMIT or strays > _STRAY_LIMIT:
                raise RecordError(record.NO_GAME)
            if token.kind == "tag":
                yield Token("aside", self._text[: token.start], 1, 0)
                yield self._checked(token)
                return
            if token.kind == "unclosed":
                strays += 1
                if _BROKEN_TAG.match(self._text, token.start):
                    yield token
            elif token.kind == "words" and _is_all(MOVE, token.text):
                yield self._moves(token, token.text)

    def body(self) -> Iterator[Token]:
        depth = 0
        for token in self._tokens:
            if token.line == self._commented_line or (token.kind == "close" and not depth):
                continue
            if depth:
                depth += {"open": 1, "close": -1}.get(token.kind, 0)
                yield token._replace(kind="comment") if token.kind in ("tag", "unclosed") else token
            elif token.kind in ("tag", "comment"):
                yield self._checked(token)
            elif (end := self._end_of_game(token)) is not None:
                yield self._moves(token, self._text[token.start : end])
                yield self._after_game(token, end)
                return
            elif token.kind == "words":
                yield from self._moves_and_comment(token)
            else:
                depth = int(token.kind == "open")
                yield token

    def _checked(self, token: Token) -> Token:
        before = self._text[max(token.start - 3, 0) : token.start]
        if token.kind == "tag" and before.rstrip(" ").endswith(";"):
            cause = _("This was read as a tag, though a ; comes before it.")
            self._warn(record.read_tag(token).blame(cause))
        return token

    def _with_bracket(self, token: Token) -> str:
        """Outside a variation, a closing bracket belongs to the words, as in "1) a1-a2"."""
        return token.text + ")" * self._text.startswith(")", token.start + len(token.text))

    def _moves(self, token: Token, text: str) -> Token:
        words = words_of(text)
        self._has_moves = self._has_moves or bool(words)
        return token._replace(kind="words", text=" ".join(words))

    def _moves_and_comment(self, token: Token) -> Iterator[Token]:
        """In PGN a semicolon starts a comment, but people also put it between moves."""
        text = self._with_bracket(token)
        first, *parts = _COMMENT_SIGN.split(text)
        yield self._moves(token, first)
        for sign, part in zip(_COMMENT_SIGN.finditer(text), parts, strict=True):
            is_play = _is_all(_LIKE_A_MOVE, part)
            if sign[0][0] != ";" or not (is_play or {*words_of(part)} <= {*SCORES}):
                yield self._line_comment(token, token.start + sign.end(), sign[0])
                return
            if is_play and self._semicolon_line != token.line:
                self._semicolon_line = token.line
                if not _is_list(self._lines[token.line]):
                    # Translators: The double braces are shown as single ones, round the word.
                    message = _(
                        "Line {line}: {text} follows a ; and was read as play. "
                        "If it is a comment, put it in {{braces}}."
                    )
                    self._warn(message.format(line=token.line, text=quoted(part.strip())))
            yield self._moves(token, part)

    def _line_comment(self, token: Token, start: int, sign: str) -> Token:
        end = self._text.find("\n", start)
        comment = self._text[start : end if end >= 0 else None]
        if _LIKE_A_MOVE.match(" ".join(words_of(comment))):
            message = _(
                "Line {line}: {text} follows a {sign} and was read as a comment, "
                "though it starts with a move."
            )
            self._warn(message.format(line=token.line, text=quoted(comment.strip()), sign=sign[:2]))
        self._commented_line = token.line
        return Token("comment", comment, token.line, start)

    def _end_of_game(self, token: Token) -> int | None:
        """Where a signature or chat starts in this token, if one does."""
        text = self._with_bracket(token) if token.kind == "words" else token.text[0]
        words = _COMMENT_SIGN.split(text, 1)[0]
        end = token.start + len(words)
        # A sign-off can run on past a bracket, as a sender's address does.
        sign_off = _SIGN_OFF.search(self._text, token.start, end + 220)
        if sign_off and sign_off.start() < end:
            return sign_off.start()
        starts_line = self._text[token.start - 1] == "\n"
        if starts_line and words.endswith(")"):
            words = self._lines[token.line]
        if starts_line and self._has_moves and not {*words_of(words)} <= {*SCORES}:
            return token.start if token.line > self._last_line_of_play else None
        return None

    @cached_property
    def _last_line_of_play(self) -> int:
        """A line with a mistyped move or tag counts, so that it is refused and not passed over."""
        for number in reversed(range(len(self._lines))):
            words = " ".join(words_of(self._lines[number])).lstrip("({;*_`\"'- ")
            is_play = _LIKE_A_MOVE.match(words) and not _CELL_IN_PROSE.match(words)
            if is_play or _LIKE_A_TAG.search(self._lines[number]):
                return number
        return 0

    def _after_game(self, token: Token, start: int) -> Token:
        rest = self._text[start:].strip()
        first_line = token._replace(text=rest.partition("\n")[0])
        # One word straight below the moves could be a move that was badly mistyped.
        is_lone_word = len(first_line.text.split()) == 1 and self._lines[token.line - 1]
        may_be_a_move = is_lone_word and not _SIGN_OFF.match(self._text, start)
        if may_be_a_move or _LIKE_A_TAG.search(rest) or MOVE.search(plain_moves(rest)):
            cause = _(
                "The game was taken to end here. Any moves or tags from here on were not read."
            )
            self._warn(first_line.blame(cause))
        return Token("aside", rest, token.line, start + 1)


def words_of(text: str) -> list[str]:
    """The words of a line, with its moves respelled, and without their numbers and marks."""
    words = []
    # Splitting stops well past the most moves with their numbers and marks, which bounds memory.
    for word in plain_moves(text.replace(",", " ")).split(None, 4 * MOVE_LIMIT):
        number = _MOVE_NUMBER.match(word)
        # A mail's quote marks are left between the moves when its lines have been joined.
        word = word[number.end() if number else 0 :].strip(".>")
        if word and not _DECORATION.fullmatch(word):
            words.append(word)
    return words


def _is_all(move: re.Pattern[str], text: str) -> bool:
    """Whether the text is one or more moves, perhaps with a score, and nothing else."""
    words = [word for word in words_of(text) if word not in SCORES]
    return bool(words) and all(map(move.match, words))


def _is_list(line: str) -> bool:
    """Whether a line's semicolons can only be there to part its moves."""
    parts = [part for part in line.rpartition("]")[2].split(";") if part.strip()]
    if len(parts) < 2:
        return False
    if all(_MOVE_NUMBER.match(plain(part)) for part in parts):
        return True
    lengths = {sum(word not in SCORES for word in words_of(part)) for part in parts}
    return lengths <= {0, 1} and (len(parts) > 2 or not parts[0].endswith(" "))
