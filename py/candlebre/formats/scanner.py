"""Cuts the text of a record into tags, moves and remarks. It knows no game's rules."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from candlebre.core.errors import RecordError, Warn, quoted
from candlebre.core.notation import STANDARD_MOVE, plain, plain_moves
from candlebre.core.patterns import pattern

MOVE_LIMIT = 10_000
TAG_LIMIT = 100
VALUE_LIMIT = 2_000
HEADING_LIMIT = 20_000
"""Characters before the first tag."""
_STRAY_LIMIT = 100
_REMARK_LIMIT = 1_000

QUOTES = "\"“”„‟«»″'‘’"
TAG_NAME = pattern(r"[A-Za-z]\w{0,39}")
SCORES = ("1-0", "0-1", "1/2-1/2", "½-½", "*")
NO_GAME = 'The Game tag is missing. A record starts like [Game "its-name"].'
TAG_FORM = f'A tag looks like [Name "value"], with a value of at most {VALUE_LIMIT:,} characters.'

_TOKEN = pattern(
    rf"""(?P<comment>\{{[^{{}}]*\}})
    | \[\s*(?P<name>{TAG_NAME.pattern})\s*[{QUOTES}](?P<value>
        (?:\\.|(?!["“”]\s*+\]|\[\s*+\w{{1,40}}+\s++["“])[^\\]){{0,{VALUE_LIMIT}}}?
      )[{QUOTES}]\s*+\]
    | (?P<words>[^\[{{(;\n]+)
    | (?P<stray>[\[{{])
    | \( | ;+""",
    re.VERBOSE | re.DOTALL,
)
_LINE_END = pattern("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_MAIL_QUOTE = pattern(r"^[^\S\n]*>(?:[^\S\n]|>)*", re.MULTILINE)
_MOVE_NUMBER = pattern(r"\d{1,5}[.):]+")
# PGN's judgements of a move, and bullets, rules, emoji and labels among the moves.
_DECORATION = pattern(r"\$\d+|(?!\*\Z)[\W_]+|moves?:")
_LINE_COMMENT = pattern(r"(?<!\S)(?://|[#%](?=\s))")
_BRACKET_OR_COMMENT = pattern(r"[()]|\{[^{}]*\}")
# Looser than a move, so that a mistyped move is refused and never passed over as prose.
_LIKE_A_MOVE = pattern(
    r"(?<![a-z\d])(?:[a-z]\d\d?(?![\w])|[a-z]\d[x]?[a-z]\d|\d{3,4}@)|\+\d{3,4}(?![\d ]*\d)",
    re.IGNORECASE,
)
# A line that goes on with the game. "A4 paper" and "Why d4-d3?" do not.
_LINE_OF_PLAY = pattern(
    rf"^[^\w\n]*+(?:\d{{1,5}}[.):]+ *)?(?![a-z]\d +(?!to\b)[a-z]{{2}})(?:{_LIKE_A_MOVE.pattern})"
    r"|^[^\w\n+]*+\+\d{4}\b(?! \d++(?![@.):]))",  # A pick, but not a telephone number.
    re.IGNORECASE | re.MULTILINE,
)
_LIKE_A_TAG = pattern(rf"\[\s*+\w{{1,40}}+\s*+[{QUOTES}]")
_SIGN_OFF = pattern(
    r"""(?:^|(?<=\s))(?:
        --\ ?$ | sent\ (?:from|with|via)\b | get\ outlook\b | -{2,8}\ ?(?:original|forwarded)\b
      | on\ [^\n]{1,200}\bwrote: | ^from:
      | (?:cheers|thanks|thank\ you|regards|best\ wishes|your\ (?:move|turn))\b
      | \[?\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?,\ \d{1,2}:\d\d | \[\d{1,2}:\d\d
    )""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class Tag(NamedTuple):
    name: str
    value: str
    line: int = 0


class Word(NamedTuple):
    """A move or a remark, and the line that it is on."""

    text: str
    line: int


class Scan(NamedTuple):
    tags: list[Tag]
    moves: list[Word]
    remarks: list[Word]
    """The text that was passed over before the first move, and after the last."""
    score: Word | None


def scan(text: str, known_tags: Collection[str], warn: Warn) -> Scan:
    scanner = _Scanner(_MAIL_QUOTE.sub("", _LINE_END.sub("\n", text)), warn)
    scanner.read_heading(known_tags)
    scanner.read_body()
    moves = scanner.moves
    score = moves.pop() if moves and moves[-1].text in SCORES else None
    return Scan(scanner.tags, moves, scanner.above + scanner.below, score)


def blame(tag: Tag | None, cause: str) -> str:
    """A message that says which tag it is about, and where that is."""
    if tag is None:
        return cause
    place = f"Line {tag.line}, " if tag.line else ""
    return f"{place}[{tag.name} {quoted(tag.value)}]: {cause}"


class _Scanner:
    def __init__(self, text: str, warn: Warn) -> None:
        self.text, self.warn = text, warn
        self.tags: list[Tag] = []
        self.moves: list[Word] = []
        self.above: list[Word] = []
        self.below: list[Word] = []
        self.place = 0
        self.line, self._counted = 1, 0
        self._line_end = -1
        self._semicolons_seen_on = 0

    @cached_property
    def _game_ends(self) -> int:
        """The place after which no line is play, and no tag stands."""
        return max(_last_end(_LINE_OF_PLAY, self.text), _last_end(_LIKE_A_TAG, self.text))

    def _tokens(self) -> Iterator[re.Match[str]]:
        while token := _TOKEN.search(self.text, self.place):
            self.line += self.text.count("\n", self._counted, token.start())
            self._counted, self.place = token.start(), token.end()
            if token.start() > self._line_end:
                end = self.text.find("\n", token.start())
                self._line_end = end if end >= 0 else len(self.text)
            yield token

    def read_heading(self, known_tags: Collection[str]) -> None:
        """Up to and including the first tag."""
        # A heading is passed over, but a mistyped set-up tag in its place must not be.
        broken_tag = pattern(rf"\[\s*(?:{'|'.join(known_tags)})\b(?!\s*\d*\])", re.IGNORECASE)
        strays = 0
        for token in self._tokens():
            # Each stray bracket costs a search for its end, so a heading cannot go on for ever.
            if token.start() > HEADING_LIMIT or strays > _STRAY_LIMIT:
                raise RecordError(NO_GAME)
            if token["name"]:
                self._remark(self.text[: token.start()], 1)
                self._tag(token)
                return
            if token["stray"]:
                strays += 1
                if broken_tag.match(self.text, token.start()):
                    raise self._unclosed(token)
            elif token["words"] and _is_all(STANDARD_MOVE, token[0]) and not _is_score(token[0]):
                self._moves(token[0])

    def read_body(self) -> None:
        for token in self._tokens():
            if token["name"]:
                self._tag(token)
            elif token["comment"]:
                self._remark(token[0], self.line)
            elif _is_standard(token[0]):
                self._moves(token[0])
            elif self._ends_at(token):
                return
            elif token["stray"]:
                raise self._unclosed(token)
            elif token[0] == "(":
                self._variation(token)
            elif token[0].startswith(";"):
                self._semicolon(token)
            elif comment := _LINE_COMMENT.search(token[0]):
                self._moves(token[0][: comment.start()])
                self._comment(token.start() + comment.end(), comment[0])
            else:
                self._moves(token[0])

    def _tag(self, token: re.Match[str]) -> None:
        tag = Tag(token["name"], _unescape(token["value"]), self.line)
        if self.moves:
            first = self.moves[0]
            cause = f"Tags go before the moves, which start with {quoted(first.text)}"
            raise RecordError(blame(tag, f"{cause} on line {first.line}. A record holds one game."))
        if self.text[max(token.start() - 3, 0) : token.start()].strip(" ") in (";", "\n;"):
            self.warn(blame(tag, "This was read as a tag, though a ; comes before it."))
        self.tags.append(tag)
        self._check_limits()

    def _moves(self, text: str) -> None:
        found = [Word(word, self.line) for word in islice(_words(text), MOVE_LIMIT + 1)]
        if any(word.text not in SCORES for word in found):
            self.below = []
        self.moves += found
        self._check_limits()

    def _remark(self, text: str, line: int) -> None:
        remarks = self.below if self.moves else self.above
        lines = text.split("\n", _REMARK_LIMIT)[: max(_REMARK_LIMIT - len(remarks), 0)]
        remarks += [Word(each, line + n) for n, each in enumerate(lines) if each.strip()]

    def _variation(self, token: re.Match[str]) -> None:
        """Pass over PGN's moves that were not played, which can be nested."""
        depth = 0
        for mark in _BRACKET_OR_COMMENT.finditer(self.text, token.start()):
            depth += {"(": 1, ")": -1}.get(mark[0], 0)
            if depth == 0:
                self.place = mark.end()
                self._remark(self.text[token.start() : self.place], self.line)
                return
        raise self._unclosed(token)

    def _semicolon(self, token: re.Match[str]) -> None:
        """In PGN it starts a comment, but people also put it between moves."""
        after = _TOKEN.match(self.text, token.end())
        if not after or not after["words"]:
            return
        is_first = self._semicolons_seen_on != self.line
        self._semicolons_seen_on = self.line
        if _is_all(_LIKE_A_MOVE, after[0]):
            start = self.text.rfind("\n", 0, token.start()) + 1 if is_first else 0
            if is_first and not _is_list(self.text[start : self._line_end]):
                self.warn(
                    f"Line {self.line}: {quoted(after[0].strip())} follows a ; and was read as "
                    "play. If it is a comment, put it in {braces}."
                )
        elif any(_words(after[0])):
            self._comment(token.end(), ";")

    def _comment(self, start: int, sign: str) -> None:
        """Pass over the rest of the line."""
        comment = self.text[start : self._line_end]
        if _LIKE_A_MOVE.match(next(_words(comment), "")):
            self.warn(
                f"Line {self.line}: {quoted(comment.strip())} follows a {sign} and was read as a "
                "comment, though it starts with a move."
            )
        self._remark(comment, self.line)
        self.place = self._line_end

    def _ends_at(self, token: re.Match[str]) -> bool:
        """Pass over what mail and chat add below the moves, if that starts in this token."""
        start = token.start()
        if token["words"]:
            # A sign-off can hold a bracket, as a sender's address does.
            sign_off = _SIGN_OFF.search(self.text, start, min(token.end() + 220, self._line_end))
        else:
            sign_off = _SIGN_OFF.match(self.text, start)
        if sign_off and sign_off.start() < token.end():
            self._moves(self.text[start : sign_off.start()])
            self._pass_over(sign_off.start())
            return True
        starts_line = self.text[start - 1] == "\n"
        if not (starts_line and self.moves and start >= self._game_ends):
            return False
        if token[0].startswith(("{", ";")) or _is_score(token[0]):
            return False
        # One word straight below the moves could be a move that was badly mistyped.
        lone_word = len(token[0].split()) == 1 and self.text[start - 2] != "\n"
        self._pass_over(start, doubtful=lone_word and bool(token["words"]))
        return True

    def _pass_over(self, start: int, doubtful: bool = False) -> None:
        rest = self.text[start:].strip()
        if doubtful or _LIKE_A_TAG.search(rest) or STANDARD_MOVE.search(plain_moves(rest)):
            self.warn(
                f"Line {self.line}, {quoted(rest.partition(chr(10))[0])}: The game was taken to "
                "end here. Any moves or tags from here on were not read."
            )
        self._remark(rest, self.line)

    def _unclosed(self, token: re.Match[str]) -> RecordError:
        cause = {"[": TAG_FORM, "{": "A } is missing.", "(": "A ) is missing."}[token[0]]
        shown = self.text[token.start() : self._line_end]
        return RecordError(f"Line {self.line}, {quoted(shown)}: {cause}")

    def _check_limits(self) -> None:
        if len(self.moves) > MOVE_LIMIT or len(self.tags) > TAG_LIMIT:
            raise RecordError(
                f"Line {self.line}: A record can have at most {MOVE_LIMIT:,} moves "
                f"and {TAG_LIMIT} tags."
            )


def _is_standard(text: str) -> bool:
    """Whether the text is moves as we write them, which need none of the slower patterns."""
    words = text.split()
    return bool(words) and all(map(STANDARD_MOVE.fullmatch, words))


def _words(text: str) -> Iterator[str]:
    if _is_standard(text):
        yield from text.split()
        return
    for word in plain_moves(text.replace(",", " ")).split():
        number = _MOVE_NUMBER.match(word)
        # A mail's quote marks are left between the moves when its lines have been joined.
        move = word[number.end() if number else 0 :].strip(".>")
        if move and not _DECORATION.fullmatch(move):
            yield move


def _is_all(move: re.Pattern[str], text: str) -> bool:
    """Whether the text is one or more moves, perhaps with a score, and nothing else."""
    words = list(islice(_words(text), MOVE_LIMIT))
    return bool(words) and all(word in SCORES or move.match(word) for word in words)


def _is_score(text: str) -> bool:
    return all(word in SCORES for word in _words(text))


def _is_list(line: str) -> bool:
    """Whether a line's semicolons can only be there to part its moves."""
    parts = [part for part in line.rpartition("]")[2].split(";") if part.strip()]
    if len(parts) < 2:
        return False
    if all(_MOVE_NUMBER.match(plain(part)) for part in parts):
        return True
    lengths = {sum(word not in SCORES for word in _words(part)) for part in parts}
    return lengths <= {0, 1} and (len(parts) > 2 or not parts[0].endswith(" "))


def _last_end(wanted: re.Pattern[str], text: str) -> int:
    return max((found.end() for found in wanted.finditer(text)), default=0)


def _unescape(value: str) -> str:
    unwrapped = " ".join(part.strip() for part in value.split("\n")) if "\n" in value else value
    return re.sub(rf"\\([\\{QUOTES}\[])", r"\1", unwrapped)
