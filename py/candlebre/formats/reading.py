"""A game from a record, a link or a paste, with the warnings that its reader should get."""

from collections.abc import Callable
from typing import NamedTuple

from candlebre.core.errors import RecordError, Warn
from candlebre.core.match import Match
from candlebre.formats import code, links, record
from candlebre.formats.text import read_text

WARNING_LIMIT = 3


class Reading(NamedTuple):
    match: Match
    warnings: list[str]


def read_record(text: str | bytes) -> Reading:
    return _collect(lambda warn: record.read(text, warn))


def read_link(fields: links.Fields) -> Reading:
    return _collect(lambda warn: _from_fields(fields, warn))


def read_code(text: str) -> Reading:
    """The game in a code, or in a link with any text round it."""

    def read(warn: Warn) -> Match:
        can_search = isinstance(text, str) and len(text) <= links.LIMIT
        fields = links.find(text, warn, even_in_a_record=True) if can_search else None
        return _from_fields(fields or {"play": text}, warn)

    return _collect(read)


def read_any(data: str | bytes) -> Reading:
    """The game in a record, a code or a link, whichever this is."""

    def read(warn: Warn) -> Match:
        text = read_text(data, "game record", record.LIMIT_MB, warn)
        if fields := links.find(text, warn):
            return _from_fields(fields, warn)
        return record.read(text, warn)

    return _collect(read)


def _from_fields(fields: links.Fields, warn: Warn) -> Match:
    name = next((name for name in links.WITH_A_GAME if name in fields), None)
    if name is None and "join" in fields:
        raise RecordError("This link is an invitation to a live game, and holds no game to replay.")
    if name is None:
        raise RecordError(
            "This link leads to a page, such as the editor, and holds no game to replay."
        )
    if name in ("record", "review"):
        return record.read(links.record_in(fields[name], warn), warn)
    return code.read(fields[name], warn)


def _collect(read: Callable[[Warn], Match]) -> Reading:
    """A refusal carries the warnings too, because one of them is often its real cause."""
    warnings: list[str] = []
    try:
        return Reading(read(warnings.append), _first_few(warnings))
    except RecordError as error:
        if not warnings:
            raise
        raise RecordError("\n".join([str(error), *_first_few(warnings)])) from None


def _first_few(warnings: list[str]) -> list[str]:
    different = list(dict.fromkeys(warnings))
    if len(different) <= WARNING_LIMIT + 1:
        return different
    return [*different[:WARNING_LIMIT], f"There are {len(different) - WARNING_LIMIT} more doubts."]
