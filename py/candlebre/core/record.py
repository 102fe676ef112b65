"""The text form of a match: tags, an empty line, then moves."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from candlebre.core.errors import IllegalMove, RecordError, SetupError, quoted
from candlebre.core.game import AnyGame
from candlebre.core.match import Match
from candlebre.core.setup import listed
from candlebre.core.text import plain, plain_move, read_text

FORMAT = 1
LIMIT_MB = 1
MOVE_LIMIT = 10_000
TAG_LIMIT = 100
NOTE_LIMIT = 80
"""Tags that do not bear on play. It leaves room for those that writing a record adds."""
VALUE_LIMIT = 2_000
HEADING_LIMIT = 20_000
"""Characters before the first tag."""
MOVES_PER_LINE = 6

_COMMON_TAGS = ("Game", "Format", "Resigned")
_QUOTES = "\"“”„‟«»″'‘’"
_TAG_NAME = re.compile(r"[A-Za-z]\w{0,39}")
_TOKEN = re.compile(
    rf"""(?P<comment>\{{[^{{}}]*\}})
    | \[\s*(?P<name>{_TAG_NAME.pattern})\s*[{_QUOTES}](?P<value>
        (?:\\.|(?!["“”]\s*+\]|\[\s*+\w{{1,40}}+\s++["“])[^\\]){{0,{VALUE_LIMIT}}}?
      )[{_QUOTES}]\s*+\]
    | (?P<words>[^\[{{\n]+)
    | (?P<stray>[\[{{])""",
    re.VERBOSE | re.DOTALL,
)
_LINE_END = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_MAIL_QUOTE = re.compile(r"^[^\S\n]*>(?:[^\S\n]|>)*", re.MULTILINE)
_MOVE_NUMBER = re.compile(r"\d{1,5}[.):]+")
_NO_GAME = 'The Game tag is missing. A record starts like [Game "its-name"].'
_TAG_FORM = f'A tag looks like [Name "value"], with a value of at most {VALUE_LIMIT:,} characters.'
_STRAY_LIMIT = 100
_SCORES = ("1-0", "0-1", "1/2-1/2", "½-½", "*")
_LIKE_A_MOVE = re.compile(r"\+\d{4}|\d+@[a-z]\d|[a-z]\d-[a-z]\d(?:=\d+)?")

AnyMatch = TypeVar("AnyMatch", bound=Match)


class Tag(NamedTuple):
    name: str
    value: str
    line: int = 0


class Word(NamedTuple):
    text: str
    line: int


def tags_of(match: Match) -> dict[str, str]:
    resigned = {"Resigned": match.resigned} if match.resigned else {}
    return {"Game": match.game.id, **match.game.tags, **resigned, **match.notes}


def write(match: Match) -> str:
    tags = {"Game": match.game.id, "Format": str(FORMAT), **tags_of(match)}
    head = [f'[{name} "{_escape(value)}"]' for name, value in tags.items()]
    moves = match.moves
    body = [" ".join(moves[n : n + MOVES_PER_LINE]) for n in range(0, len(moves), MOVES_PER_LINE)]
    return "\n".join([*head, "", *body]) + "\n"


def read(data: str | bytes, games: Sequence[type[AnyGame]], kind: type[AnyMatch]) -> AnyMatch:
    text = read_text(data, "game record", LIMIT_MB)
    if not text.strip():
        raise RecordError("This record is empty.")
    tags, words = _split(text, games)
    match = begin(tags, games, kind)
    for number, word in enumerate(words, 1):
        try:
            match.play(word.text)
        except IllegalMove as error:
            raise RecordError(
                f"Line {word.line}, move {number}, {quoted(word.text)}: {error}"
            ) from None
    finish(match, tags)
    return match


def find_game(name: str, games: Sequence[type[AnyGame]]) -> type[AnyGame]:
    """The game with this id or title."""
    for game in games:
        if _letters(name) in (_letters(game.id), _letters(game.title)):
            return game
    known = listed((game.id for game in games), "and")
    raise SetupError(f"There is no game called {quoted(name)}. The games are {known}.", "Game")


def begin(tags: Sequence[Tag], games: Sequence[type[AnyGame]], kind: type[AnyMatch]) -> AnyMatch:
    """The match that the tags set up, before any move."""
    by_name = _by_name(tags)
    try:
        _check_format(by_name.get("format"))
        if "game" not in by_name:
            raise RecordError(_NO_GAME)
        rules = find_game(by_name["game"].value, games)
        known = {name.lower(): name for name in (*rules.setup_tags(), *_COMMON_TAGS)}
        setup, notes = {}, {}
        for key, tag in by_name.items():
            if key in known:
                setup[known[key]] = plain(tag.value.replace(",", " ").replace(";", " "))
            elif meant := known.get(key + "s") or known.get(key.removesuffix("s")):
                raise SetupError(f"Did you mean the tag {meant}?", key)
            else:
                notes[tag.name] = tag.value
        if len(notes) > NOTE_LIMIT:
            raise RecordError(f"A record can have at most {NOTE_LIMIT} tags besides its set-up.")
        return kind(rules(setup), notes=notes)
    except SetupError as error:
        raise _blame(by_name.get(error.tag.lower()), str(error)) from None


def finish(match: Match, tags: Sequence[Tag]) -> None:
    """Apply what the tags say happened after the last move."""
    if resigned := _by_name(tags).get("resigned"):
        try:
            match.resign(plain(resigned.value))
        except IllegalMove as error:
            raise _blame(resigned, str(error)) from None


def _by_name(tags: Sequence[Tag]) -> dict[str, Tag]:
    if len(tags) > TAG_LIMIT:
        raise RecordError(f"A record can have at most {TAG_LIMIT} tags.")
    by_name: dict[str, Tag] = {}
    for tag in tags:
        if not _TAG_NAME.fullmatch(tag.name):
            raise RecordError(f"{quoted(tag.name)} cannot be the name of a tag.")
        if len(tag.value) > VALUE_LIMIT:
            raise _blame(tag, _TAG_FORM)
        if by_name.setdefault(tag.name.lower(), tag).value != tag.value:
            raise _blame(tag, "This tag is given twice, with different values.")
    return by_name


def _check_format(tag: Tag | None) -> None:
    number = plain(tag.value).lstrip("0") if tag else str(FORMAT)
    if not (number.isascii() and number.isdigit()):
        raise SetupError(f"Format should be a whole number, such as {FORMAT}.", "Format")
    if len(number) > 9 or int(number) > FORMAT:
        raise SetupError("This record was made by a newer version. Update to open it.", "Format")


def _blame(tag: Tag | None, cause: str) -> RecordError:
    if tag is None or not tag.line:
        return RecordError(cause)
    return RecordError(f"Line {tag.line}, [{tag.name} {quoted(tag.value)}]: {cause}")


def _split(text: str, games: Sequence[type[AnyGame]]) -> tuple[list[Tag], list[Word]]:
    text = _MAIL_QUOTE.sub("", _LINE_END.sub("\n", text))
    known = "|".join({*_COMMON_TAGS, *(name for game in games for name in game.setup_tags())})
    # A heading is passed over, but a mistyped set-up tag in its place must not be.
    broken_tag = re.compile(rf"\[\s*(?:{known})\b(?!\s*\d*\])", re.IGNORECASE)
    tags: list[Tag] = []
    words: list[Word] = []
    line, counted, strays = 1, 0, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        strays += bool(token["stray"])
        # Each stray bracket costs a search for its end, so a heading cannot go on for ever.
        if not tags and (counted > HEADING_LIMIT or strays > _STRAY_LIMIT):
            raise RecordError(_NO_GAME)
        if token["name"]:
            tag = Tag(token["name"], _unescape(token["value"]), line)
            if words:
                raise _blame(
                    tag,
                    f"Tags go before the moves, which start with {quoted(words[0].text)} on line "
                    f"{words[0].line}. A record holds one game.",
                )
            tags.append(tag)
        elif token["stray"] and (tags or broken_tag.match(text, counted)):
            cause = _TAG_FORM if token[0] == "[" else "A } is missing."
            shown = text[counted : counted + 60].partition("\n")[0]
            raise RecordError(f"Line {line}, {quoted(shown)}: {cause}")
        elif token["words"]:
            found = [Word(word, line) for word in islice(_words(token[0]), MOVE_LIMIT + 1)]
            if tags or (found and all(_LIKE_A_MOVE.fullmatch(word.text) for word in found)):
                words += found
        if len(words) > MOVE_LIMIT or len(tags) > TAG_LIMIT:
            raise RecordError(
                f"Line {line}: A record can have at most {MOVE_LIMIT:,} moves and {TAG_LIMIT} tags."
            )
    if words and words[-1].text in _SCORES:
        words.pop()
    return tags, words


def _words(text: str) -> Iterator[str]:
    for word in plain_move(text.replace(",", " ").replace(";", " ")).split():
        number = _MOVE_NUMBER.match(word)
        # A mail's quote marks are left between the moves when its lines have been joined.
        if move := word[number.end() if number else 0 :].strip(".>"):
            yield move


def _letters(name: Iterable[str]) -> str:
    return "".join(char for char in name if char.isalnum()).lower()


def _escape(value: str) -> str:
    return re.sub(rf'([\\"]|[{_QUOTES}](?=\s*\])|\[(?=\s*\w+\s+["“]))', r"\\\1", value)


def _unescape(value: str) -> str:
    unwrapped = " ".join(part.strip() for part in value.split("\n")) if "\n" in value else value
    return re.sub(rf"\\([\\{_QUOTES}\[])", r"\1", unwrapped)
