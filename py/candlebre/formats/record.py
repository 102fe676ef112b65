"""A match as text, after chess's PGN.

    record     = tag* (move | variation)* score?
    tag        = '[' name '"' value '"' ']'
    variation  = '(' (move | variation)* ')'

A {comment} may stand anywhere, and holds a move's clock. This module reads strictly, as a saved
game needs. `reading.py` reads what people paste. A match is written in the earliest format that
holds it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from candlebre import catalog
from candlebre.core import time_control
from candlebre.core.errors import IllegalMove, RecordError, SetupError, blame, clipped, quoted
from candlebre.core.game import CHARACTER_NOTES, RULES_NAME, AnyGame, name_tag
from candlebre.core.match import Cause, Match, Ply, Stop
from candlebre.core.notation import plain
from candlebre.i18n import _, ngettext

LATEST_FORMAT = 3
LIMIT_MB = 1
MOVE_LIMIT = 10_000
TAG_LIMIT = 100
VALUE_LIMIT = 2_000
NOTE_LIMIT = 80
"""Tags that do not bear on play. Those that playing adds are not counted, so they always fit."""
MOVES_PER_LINE = 6

QUOTES = "\"“”„‟«»″'‘’"
TAG_NAME = r"[A-Za-z]\w{0,39}"
SCORES = ("1-0", "0-1", "1/2-1/2", "½-½", "*")
COMMON_TAGS = ("Game", "Format", *(cause.tag for cause in Cause if cause.first_format == 1))
# Translators: Game is a tag of a record, and stays in English.
NO_GAME = _('The Game tag is missing. A record starts like [Game "its-name"].')
_TAG_FORM = ngettext(
    'A tag looks like [Name "value"], with a value of at most {limit:,} character.',
    'A tag looks like [Name "value"], with a value of at most {limit:,} characters.',
    VALUE_LIMIT,
).format(limit=VALUE_LIMIT)
_TOO_MANY_TAGS = ngettext(
    "A record can have at most {limit} tag.", "A record can have at most {limit} tags.", TAG_LIMIT
).format(limit=TAG_LIMIT)
_TOO_MANY_MOVES = ngettext(
    "A record can have at most {limit:,} move.",
    "A record can have at most {limit:,} moves.",
    MOVE_LIMIT,
).format(limit=MOVE_LIMIT)
_NOTES_FROM_PLAY = ("Link", "Offer", RULES_NAME, *CHARACTER_NOTES)
_COMMENTS_KEPT = 2 * MOVE_LIMIT
_BODY_KEPT = 12 * MOVE_LIMIT
"""So many tokens are enough for `annotations.py` to find that there are too many."""

CLOCK = re.compile(
    r"\[\s*%clk\s+(?:([0-9]{1,3}):)?([0-9]{1,3}):([0-9]{1,2})(?:[.,]([0-9]{1,9}))?\s*\]",
    re.IGNORECASE,
)
"""The time left after a move. The hours may be left out, and the seconds may have a fraction."""

_TOKEN = rf"""(?sx)
      (?P<tag> \[ \s*{TAG_NAME}\s* "(?:[^"\\]|\\.){{0,{VALUE_LIMIT}}}" \s*\] )
    | (?P<comment> \{{ [^{{}}]*+ \}} )
    | (?P<open> \( )
    | (?P<close> \) )
    | (?P<words> [^\[{{()\n]+ )
    | (?P<unclosed> [\[{{] [^\[{{()\n]* )
"""


class Token(NamedTuple):
    kind: str
    """Its group in `_TOKEN`, or "aside" for text round the game. Words end with their line."""
    text: str
    line: int
    start: int

    def blame(self, cause: str) -> str:
        return blame(quoted(self.text.strip()), cause, self.line)


class Tag(NamedTuple):
    name: str
    value: str
    line: int = 0
    """A share code's tags have no line."""

    def blame(self, cause: str) -> str:
        return blame(f'[{self.name} "{clipped(self.value)}"]', cause, self.line)


class Record(NamedTuple):
    tags: list[Tag]
    moves: list[Token]
    comments: list[Token]
    """With the words of variations, which are not played."""
    score: Token | None
    body: list[Token]
    """All that follows the tags, but for a signature. `annotations.py` reads it."""
    clocks: dict[int, int]
    """By a move's number, the milliseconds that its comment gives."""


def write(match: Match) -> str:
    moves = [ply.move + write_clock(match, ply) for ply in match.plies[1:]]
    body = [" ".join(moves[n : n + MOVES_PER_LINE]) for n in range(0, len(moves), MOVES_PER_LINE)]
    return write_head(match) + "".join(f"{line}\n" for line in body)


def write_clock(match: Match, ply: Ply) -> str:
    """What follows a move for its time, in whole seconds, or else ""."""
    if ply.clock is None or not match.time_control:
        return ""
    minutes, seconds = divmod(ply.clock // 1000, 60)
    return f" {{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}"


def write_head(match: Match) -> str:
    """The tags, and the empty line after them."""
    tags = {"Game": match.game.id, "Format": str(format_of(match)), **tags_of(match)}
    return "".join(f"{write_tag(name, value)}\n" for name, value in tags.items()) + "\n"


def write_tag(name: str, value: str) -> str:
    """Whatever could end or start a tag in pasted text is escaped too."""
    escaped = re.sub(rf'([\\"]|[{QUOTES}](?=\s*\])|\[(?=\s*\w+\s+["“]))', r"\\\1", value)
    return f'[{name} "{escaped}"]'


def tags_of(match: Match) -> dict[str, str]:
    stop = {match.stopped.cause.tag: match.stopped.loser or "draw"} if match.stopped else {}
    timed = {time_control.TAG: time_control.write(match.time_control)} if match.time_control else {}
    return {"Game": match.game.id, **match.game.tags, **timed, **stop, **_notes_of(match)}


def format_of(match: Match) -> int:
    used = [*match.game.tags, *([time_control.TAG] if match.time_control else [])]
    used += [match.stopped.cause.tag] if match.stopped else []
    firsts = later_tags(type(match.game))
    return max((firsts.get(tag, 1) for tag in used), default=1)


def later_tags(rules: type[AnyGame]) -> dict[str, int]:
    """The tags that format 1 lacks, each with the first format that has it."""
    causes = {cause.tag: cause.first_format for cause in Cause if cause.first_format > 1}
    timed = {time_control.TAG: time_control.FIRST_FORMAT}
    return {**rules.first_formats, **causes, **timed}


def _notes_of(match: Match) -> dict[str, str]:
    """A note is renamed where it would be taken for a rule, or for a later note.

    That is a note from one format in a game that needs a later one, or `link` once `Link` is added.
    """
    version = format_of(match)
    rules = [tag for tag, first in later_tags(type(match.game)).items() if first <= version]
    last_spellings = {name.lower(): name for name in (*match.notes, *rules)}
    taken, notes = set(last_spellings), {}
    for name, value in match.notes.items():
        free_name = name
        if name in rules or last_spellings[name.lower()] != name:
            while free_name.lower() in taken:
                free_name += "Note"
            taken.add(free_name.lower())
        notes[free_name] = value
    return notes


def read(text: str) -> Match:
    """The match in a record that `write` made."""
    return replay(parse(tokenize(text)))


def replay(record: Record) -> Match:
    match = begin(record.tags)
    play(match, record)
    finish(match, record.tags)
    return match


def tokenize(text: str) -> Iterator[Token]:
    line, counted = 1, 0
    for found in re.finditer(_TOKEN, text):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        yield Token(str(found.lastgroup), found[0], line, found.start())


def parse(tokens: Iterable[Token]) -> Record:
    tags: list[Tag] = []
    moves: list[Token] = []
    comments: list[Token] = []
    body: list[Token] = []
    clocks: dict[int, int] = {}
    depth, variation = 0, None
    for token in tokens:
        if token.kind not in ("tag", "aside") and token.text.strip() and len(body) < _BODY_KEPT:
            body.append(token)
        match token.kind:
            case "tag" if moves:
                cause = _(
                    "Tags go before the moves, which start with {move} on line {line}. "
                    "A record holds one game."
                ).format(move=quoted(moves[0].text), line=moves[0].line)
                raise RecordError(read_tag(token).blame(cause))
            case "tag":
                tags.append(read_tag(token))
            case "words" if not depth:
                moves += (token._replace(text=word) for word in token.text.split(None, MOVE_LIMIT))
            case "words" | "comment" | "aside":
                if len(comments) < _COMMENTS_KEPT:
                    comments.append(token)
                if token.kind == "comment" and not depth and (time := CLOCK.search(token.text)):
                    clocks[len(moves)] = _milliseconds(*time.groups("0"))
            case "open":
                depth, variation = depth + 1, variation or token
            case "close" if depth:
                depth, variation = depth - 1, variation if depth > 1 else None
            case _:
                causes = {"[": _TAG_FORM, "{": _missing("}"), ")": _missing("(")}
                raise RecordError(token.blame(causes[token.text[0]]))
        if len(moves) > MOVE_LIMIT or len(tags) > TAG_LIMIT:
            raise RecordError(token.blame(_TOO_MANY_MOVES if moves else _TOO_MANY_TAGS))
    if variation:
        raise RecordError(variation.blame(_missing(")")))
    score = moves.pop() if moves and moves[-1].text in SCORES else None
    return Record(tags, moves, comments, score, body, clocks)


def _missing(bracket: str) -> str:
    return _("A {bracket} is missing.").format(bracket=bracket)


def _milliseconds(hours: str, minutes: str, seconds: str, fraction: str) -> int:
    return ((int(hours) * 60 + int(minutes)) * 60 + int(seconds)) * 1000 + int(f"{fraction}00"[:3])


def read_tag(token: Token) -> Tag:
    name, __, rest = token.text[1:].partition('"')
    return Tag(name.strip(), unescape(rest.rpartition('"')[0]), token.line)


def unescape(value: str) -> str:
    return re.sub(rf"\\([\\{QUOTES}\[])", r"\1", value) if "\\" in value else value


def begin(tags: Sequence[Tag]) -> Match:
    """The match that the tags set up, before any move."""
    by_name = _by_name(tags)
    try:
        version = _declared_format(by_name.get("format"))
        if "game" not in by_name:
            raise RecordError(NO_GAME)
        rules = catalog.find(by_name["game"].value).rules
        set_up, notes = _set_up_and_notes(by_name, rules, version)
        control = time_control.read(set_up.pop(time_control.TAG, ""))
        return Match(rules(set_up), notes=notes, time_control=control)
    except SetupError as error:
        tag = by_name.get(error.tag.lower())
        raise RecordError(tag.blame(str(error)) if tag else str(error)) from None


def play(match: Match, record: Record) -> None:
    for number, move in enumerate(record.moves, 1):
        try:
            match.play(move.text)
        except IllegalMove as error:
            message = _("Line {line}, move {number}, {move}: {cause}")
            raise RecordError(
                message.format(line=move.line, number=number, move=quoted(move.text), cause=error)
            ) from None
    if match.time_control:
        match.set_clocks(map(record.clocks.get, range(1, len(match.plies))))


def finish(match: Match, tags: Sequence[Tag]) -> None:
    """Apply what the tags say happened after the last move."""
    by_name = _by_name(tags)
    for cause in Cause:
        tag = by_name.get(cause.tag.lower())
        if tag is None or tag.name in match.notes:
            continue
        if not (cause.has_loser or plain(tag.value) == "draw"):
            # Translators: "draw" is a word of a record, and stays in English.
            raise RecordError(tag.blame(_('The only thing that can be agreed is "draw".')))
        try:
            match.stop(Stop(cause, tag.value))
        except IllegalMove as error:
            raise RecordError(tag.blame(str(error))) from None


def _by_name(tags: Sequence[Tag]) -> dict[str, Tag]:
    """The limits are checked here too, because a share code's tags are not tokens."""
    if len(tags) > TAG_LIMIT:
        raise RecordError(_TOO_MANY_TAGS)
    by_name: dict[str, Tag] = {}
    for place, tag in enumerate(tags):
        if not re.fullmatch(TAG_NAME, tag.name):
            message = _("{name} cannot be the name of a tag.")
            raise RecordError(message.format(name=quoted(tag.name)))
        if len(tag.value) > VALUE_LIMIT:
            raise RecordError(tag.blame(_TAG_FORM))
        first = by_name.setdefault(tag.name.lower(), tag)
        is_doubled_line = first is tags[place - 1] and tag.line - first.line <= 1
        if tag.name.lower() == "game" and not (first is tag or is_doubled_line):
            raise RecordError(tag.blame(_("A second game starts here. A record holds one game.")))
        if first.value != tag.value:
            raise RecordError(tag.blame(_("This tag is given twice, with different values.")))
    return by_name


def _declared_format(tag: Tag | None) -> int:
    """A record without a Format tag may use every tag."""
    number = plain(tag.value).lstrip("0") if tag else str(LATEST_FORMAT)
    if not (number.isascii() and number.isdigit()):
        # Translators: Format is a tag of a record, and stays in English.
        raise SetupError(_("Format should be a whole number, such as 1."), "Format")
    if len(number) > 9 or int(number) > LATEST_FORMAT:
        raise SetupError(_("This record was made by a newer version. Update to open it."), "Format")
    return int(number)


def _set_up_and_notes(
    by_name: dict[str, Tag], rules: type[AnyGame], version: int
) -> tuple[dict[str, str], dict[str, str]]:
    later = later_tags(rules)
    first = {n.lower(): n for n in (*rules.setup_tags(), *COMMON_TAGS) if n not in later}
    known = first | {name.lower(): name for name in later if later[name] <= version}
    set_up, notes = {}, {}
    for key, tag in by_name.items():
        if key in known:
            set_up[known[key]] = plain(tag.value.replace(",", " ").replace(";", " "))
        elif meant := first.get(key + "s") or first.get(key.removesuffix("s")):
            raise SetupError(_("Did you mean the tag {name}?").format(name=meant), key)
        else:
            notes[tag.name] = tag.value
    from_play = {*_NOTES_FROM_PLAY, *map(name_tag, rules.sides)}
    if len(notes.keys() - from_play) > NOTE_LIMIT:
        message = ngettext(
            "A record can have at most {limit} tag besides its set-up.",
            "A record can have at most {limit} tags besides its set-up.",
            NOTE_LIMIT,
        )
        raise RecordError(message.format(limit=NOTE_LIMIT))
    return set_up, notes
