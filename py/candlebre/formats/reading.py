"""A game from a record, a link or a paste, with the warnings that its reader should get."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from candlebre.core import variations
from candlebre.core.errors import RecordError, Warn
from candlebre.core.match import Match
from candlebre.formats import annotations, code, links, pasted, record, warnings
from candlebre.formats.text import read_text
from candlebre.i18n import _, ngettext

WARNING_LIMIT = 3


class Reading(NamedTuple):
    match: Match
    warnings: list[str]
    body: Sequence[record.Token] = ()
    """The tokens of a record's moves, if it has any variation or note among them."""

    def tree(self) -> "variations.Tree":
        """Raises RecordError if there are too many variations and notes."""
        return annotations.annotated(self.match, self.body)

    def annotated(self) -> str:
        """The record with its variations and notes, or "" if it has none, or too many to keep."""
        with suppress(RecordError):
            if self.body and (tree := self.tree()).is_annotated:
                return annotations.write(tree)
        return ""


_Read = tuple[Match, Sequence[record.Token]]


def read_record(text: str | bytes) -> Reading:
    return _collect(lambda warn: _from_record(text, warn))


def read_link(fields: links.Fields) -> Reading:
    return _collect(lambda warn: _from_fields(fields, warn))


def read_code(text: str) -> Reading:
    """The game in a code, or in a link with any text round it."""

    def read(warn: Warn) -> _Read:
        can_search = isinstance(text, str) and len(text) <= links.LIMIT
        fields = links.find(text, warn, even_in_a_record=True) if can_search else None
        return _from_fields(fields or {"play": text}, warn)

    return _collect(read)


def read_any(data: str | bytes) -> Reading:
    """The game in a record, a code or a link, whichever this is."""

    def read(warn: Warn) -> _Read:
        text = read_text(data, record.LIMIT_MB, warn)
        if fields := links.find(text, warn):
            return _from_fields(fields, warn)
        return _from_record(text, warn)

    return _collect(read)


def _from_record(data: str | bytes, warn: Warn) -> _Read:
    text = read_text(data, record.LIMIT_MB, warn)
    if not text.strip():
        raise RecordError(_("This record is empty."))
    found = record.parse(pasted.tokens(text, warn))
    _pass_on(warnings.about_tags(found.tags), warn)
    match = record.begin(found.tags)
    _pass_on(warnings.about_notes(match, found.tags), warn)
    _pass_on(warnings.about_remarks(match.game, found), warn)
    record.play(match, found)
    record.finish(match, found.tags)
    _pass_on(warnings.about_clocks(match, found), warn)
    _pass_on(warnings.about_ending(match, found), warn)
    return match, found.body if any(token.kind != "words" for token in found.body) else ()


def _from_fields(fields: links.Fields, warn: Warn) -> _Read:
    name = next((name for name in links.WITH_A_GAME if name in fields), None)
    if name is None:
        raise RecordError(
            _("This link is an invitation to a live game, and holds no game to replay.")
            if "join" in fields
            else _("This link leads to a page, such as the editor, and holds no game to replay.")
        )
    if name in ("record", "review", "analysis"):
        return _from_record(links.record_in(fields[name], warn), warn)
    match = code.read(fields[name])
    if notes := [record.Tag(*note) for note in match.notes.items()]:
        _pass_on(warnings.about_notes(match, notes), warn)
    return match, ()


def _pass_on(messages: Iterable[str], warn: Warn) -> None:
    for message in messages:
        warn(message)


def _collect(read: Callable[[Warn], _Read]) -> Reading:
    """A refusal carries the warnings too, because one of them is often its real cause."""
    messages: list[str] = []
    try:
        match, body = read(messages.append)
        return Reading(match, _first_few(messages), body)
    except RecordError as error:
        if not messages:
            raise
        raise RecordError("\n".join([str(error), *_first_few(messages)])) from None


def _first_few(messages: list[str]) -> list[str]:
    different = list(dict.fromkeys(messages))
    count = len(different) - WARNING_LIMIT
    if count <= 1:
        return different
    more = ngettext("There is {count} more warning.", "There are {count} more warnings.", count)
    return [*different[:WARNING_LIMIT], more.format(count=count)]
