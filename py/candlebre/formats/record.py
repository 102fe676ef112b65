"""The text form of a match: tags, an empty line, then moves."""

import re
from collections.abc import Sequence

from candlebre import catalog
from candlebre.core.errors import IllegalMove, RecordError, SetupError, Warn, quoted
from candlebre.core.game import RULES_NAME, AnyGame
from candlebre.core.match import Cause, Match, Stop
from candlebre.core.notation import plain
from candlebre.formats import doubts, scanner, versions
from candlebre.formats.scanner import QUOTES, Tag, blame
from candlebre.formats.text import read_text

LIMIT_MB = 1
NOTE_LIMIT = 80
"""Tags that do not bear on play. Those that playing adds are not counted, so they always fit."""
MOVES_PER_LINE = 6

_COMMON_TAGS = ("Game", "Format", *(cause.tag for cause in Cause if cause.first_format == 1))
_OUR_NOTES = ("Link", "Offer", RULES_NAME)
"""With the players' names, these are the notes that playing adds."""


def tags_of(match: Match) -> dict[str, str]:
    stop = {match.stopped.cause.tag: match.stopped.loser or "draw"} if match.stopped else {}
    notes = versions.notes_of(match)
    return {"Game": match.game.id, **match.game.tags, **stop, **notes}


def write(match: Match) -> str:
    tags = {"Game": match.game.id, "Format": str(versions.needed_by(match)), **tags_of(match)}
    head = [f'[{name} "{_escape(value)}"]' for name, value in tags.items()]
    moves = match.moves
    body = [" ".join(moves[n : n + MOVES_PER_LINE]) for n in range(0, len(moves), MOVES_PER_LINE)]
    return "\n".join([*head, "", *body]) + "\n"


def read(data: str | bytes, warn: Warn) -> Match:
    text = read_text(data, "game record", LIMIT_MB, warn)
    if not text.strip():
        raise RecordError("This record is empty.")
    known_tags = _known_tags()
    found = scanner.scan(text, known_tags, warn)
    match = begin(found.tags, warn)
    for remark in found.remarks:
        for doubt in doubts.about_remark(remark, match.game, known_tags):
            warn(doubt)
    for number, move in enumerate(found.moves, 1):
        try:
            match.play(move.text)
        except IllegalMove as error:
            raise RecordError(
                f"Line {move.line}, move {number}, {quoted(move.text)}: {error}"
            ) from None
    finish(match, found.tags)
    for doubt in doubts.about_ending(match, found.tags, found.remarks, found.score):
        warn(doubt)
    return match


def begin(tags: Sequence[Tag], warn: Warn) -> Match:
    """The match that the tags set up, before any move."""
    _check_one_game(tags, warn)
    by_name = _by_name(tags)
    for tag in by_name.values():
        for doubt in doubts.about_quotes(tag):
            warn(doubt)
    try:
        version = versions.declared_by(by_name.get("format"))
        if "game" not in by_name:
            raise RecordError(scanner.NO_GAME)
        rules = catalog.find(by_name["game"].value).rules
        setup, notes = _sort_tags(by_name, rules, version)
        match = Match(rules(setup), notes={tag.name: tag.value for tag in notes})
    except SetupError as error:
        raise RecordError(blame(by_name.get(error.tag.lower()), str(error))) from None
    for tag in notes:
        if tag.name.lower() in map(str.lower, versions.new_tags(rules)):
            found = doubts.about_format_1(tag)
        else:
            found = doubts.about_note(tag, match.game, _known_tags())
        for doubt in found:
            warn(doubt)
    return match


def finish(match: Match, tags: Sequence[Tag]) -> None:
    """Apply what the tags say happened after the last move."""
    by_name = _by_name(tags)
    for cause in Cause:
        tag = by_name.get(cause.tag.lower())
        if tag is None or tag.name in match.notes:
            continue
        if not (cause.has_loser or plain(tag.value) == "draw"):
            raise RecordError(blame(tag, 'The only thing that can be agreed is "draw".'))
        try:
            match.stop(Stop(cause, tag.value))
        except IllegalMove as error:
            raise RecordError(blame(tag, str(error))) from None


def _known_tags() -> list[str]:
    setup_tags = (name for box in catalog.BOXES for name in box.rules.setup_tags())
    return list(dict.fromkeys((*_COMMON_TAGS, *setup_tags)))


def _sort_tags(
    by_name: dict[str, Tag], rules: type[AnyGame], version: int | None
) -> tuple[dict[str, str], list[Tag]]:
    """The set-up, and the notes."""
    new_tags = versions.new_tags(rules)
    first = {n.lower(): n for n in (*rules.setup_tags(), *_COMMON_TAGS) if n not in new_tags}
    known = first if version == 1 else first | {name.lower(): name for name in new_tags}
    setup, notes = {}, []
    for key, tag in by_name.items():
        if key in known:
            setup[known[key]] = plain(tag.value.replace(",", " ").replace(";", " "))
        elif meant := first.get(key + "s") or first.get(key.removesuffix("s")):
            raise SetupError(f"Did you mean the tag {meant}?", key)
        else:
            notes.append(tag)
    ours = {*_OUR_NOTES, *(f"{side.capitalize()}Name" for side in rules.sides)}
    if sum(tag.name not in ours for tag in notes) > NOTE_LIMIT:
        raise RecordError(f"A record can have at most {NOTE_LIMIT} tags besides its set-up.")
    return setup, notes


def _check_one_game(tags: Sequence[Tag], warn: Warn) -> None:
    places = [place for place, tag in enumerate(tags) if tag.name.lower() == "game"]
    if len(places) < 2:
        return
    first, last = tags[places[0]], tags[places[-1]]
    is_doubled_line = places[-1] - places[0] == 1 and last.line - first.line <= 1
    if not is_doubled_line:
        raise RecordError(blame(last, "A second game starts here. A record holds one game."))
    warn(blame(last, "This tag is given twice. All the tags were read as one game."))


def _by_name(tags: Sequence[Tag]) -> dict[str, Tag]:
    if len(tags) > scanner.TAG_LIMIT:
        raise RecordError(f"A record can have at most {scanner.TAG_LIMIT} tags.")
    by_name: dict[str, Tag] = {}
    for tag in tags:
        if not scanner.TAG_NAME.fullmatch(tag.name):
            raise RecordError(f"{quoted(tag.name)} cannot be the name of a tag.")
        if len(tag.value) > scanner.VALUE_LIMIT:
            raise RecordError(blame(tag, scanner.TAG_FORM))
        if by_name.setdefault(tag.name.lower(), tag).value != tag.value:
            raise RecordError(blame(tag, "This tag is given twice, with different values."))
    return by_name


def _escape(value: str) -> str:
    return re.sub(rf'([\\"]|[{QUOTES}](?=\s*\])|\[(?=\s*\w+\s+["“]))', r"\\\1", value)
