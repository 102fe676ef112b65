"""A list of cards as it was read, which the designer can correct before using it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from candlebre.core.errors import RecordError, blame
from candlebre.core.setup import EDGE_NAMES, CardPattern
from candlebre.formats.card_list import columns, headings, line, words
from candlebre.formats.card_list.columns import CARD, COPIES, NAME, UNSURE, UNUSED, Table
from candlebre.formats.card_list.table import Row, has_letters, is_numeric
from candlebre.formats.text import read_text
from candlebre.i18n import _, ngettext

LIMIT_MB = 1
_SUMMARIES: dict[frozenset[str], Callable[[list[int]], int]] = {
    words.MEAN: lambda numbers: int(sum(numbers) / len(numbers) + 0.5),
    words.MEDIAN: lambda numbers: sorted(numbers)[len(numbers) // 2],
    words.MOST: max,
    words.LEAST: min,
}
"""How a row below the cards is worked out from them, by its label. Any other adds them up."""


class Entry(NamedTuple):
    """What one row was read as."""

    row: Row
    is_card: bool
    cards: Sequence[str] = ()
    problem: str = ""
    warning: str = ""
    names: Sequence[str] = ()
    """The name of each of its cards, or ""."""


def read(data: str | bytes, pattern: CardPattern) -> "CardList":
    """Raises RecordError for what is not text, is far too long, or is turned on its side."""
    warnings: list[str] = []
    text = read_text(data, LIMIT_MB, warnings.append)
    return CardList(text, pattern, columns.guess(text, pattern), {}, warnings)


class CardList:
    """An immutable reading. `ticks` says, by line, which rows the designer put in or left out."""

    def __init__(
        self,
        text: str,
        pattern: CardPattern,
        table: Table,
        ticks: Mapping[int, bool],
        warnings: Sequence[str] = (),
    ) -> None:
        self.text, self.table, self._pattern, self._ticks = text, table, pattern, ticks
        self._edges = len(pattern.edges)
        self._edge_columns = [c for edge in pattern.edges for c in self._columns(edge)]
        self._card_columns = self._edge_columns or self._columns(CARD)
        self._column_problems = list(dict.fromkeys(self._check_columns()))
        self.entries: list[Entry] = []
        for row in table.rows:
            self.entries.append(self._entry(row))
        self._take_names_from_above()
        self.cards = [card for entry in self.entries for card in entry.cards]
        """The cards, each clockwise. They must not be used while there are problems."""
        self.names = [name for entry in self.entries for name in entry.names]
        self.problems = self._column_problems or list(self._check_rows())
        self.notices = [*warnings, *self._warnings()]
        """What was read, but perhaps not as it was meant."""

    def with_role(self, column: int, role: str) -> "CardList":
        """A column that had the role takes this one's, so one choice swaps two edges."""
        roles, old = dict(self.table.roles), self.table.roles[column]
        for other, held in self.table.roles.items():
            if held == role and role not in (CARD, UNUSED):
                roles[other] = old if old in self._pattern.edges and old != role else UNUSED
            elif CARD in (held, role) and {held, role} & {*self._pattern.edges}:
                roles[other] = UNUSED
        roles[column] = role
        warnings = {
            each: warning
            for each, warning in self.table.warnings.items()
            if each != column and roles[each] == self.table.roles[each]
        }
        table = self.table._replace(roles=roles, warnings=warnings)
        if old == NAME and role not in (NAME, UNUSED):
            columns.find_the_names(table, self._edges)
        return CardList(self.text, self._pattern, table, self._ticks)

    def with_row(self, number: int, is_card: bool) -> "CardList":
        return CardList(self.text, self._pattern, self.table, {**self._ticks, number: is_card})

    def _columns(self, role: str) -> list[int]:
        return [column for column, held in self.table.roles.items() if held == role]

    def _take_names_from_above(self) -> None:
        """In a list without names, most cards may each have one on the line above."""
        pairs = {
            place: above.row.typed.strip(" \t:,;")
            for place, (above, entry) in enumerate(pairwise(self.entries), 1)
            if entry.cards
            and not (above.is_card or above.row.digits or line.is_comment(above.row.text))
        }
        rows = [entry for entry in self.entries if entry.cards]
        if len(pairs) > max(len(rows) // 2, 1) and not any(any(entry.names) for entry in rows):
            for place, name in pairs.items():
                entry = self.entries[place]
                self.entries[place] = entry._replace(names=[name] * len(entry.cards))

    def _check_columns(self) -> Iterator[str]:
        if unsure := self._columns(UNSURE):
            warnings = {self.table.warnings[column]: column for column in reversed(unsure)}
            for warning, column in warnings.items():
                advice = _("Choose what each column with a ? holds.")
                yield blame(self.table.name(column), f"{warning} {advice}")
            return
        if not self._card_columns:
            yield _("It is not clear which columns hold the cards. Choose what each one holds.")
        for edge in self._pattern.edges if self._edge_columns else ():
            if not self._columns(edge):
                yield _("No column holds {edge}.").format(edge=EDGE_NAMES[edge])
            elif len(self._columns(edge)) > 1:
                yield _("More than one column holds {edge}.").format(edge=EDGE_NAMES[edge])
        if len(self._columns(COPIES)) > 1:
            yield _("More than one column counts the copies.")

    def _check_rows(self) -> Iterator[str]:
        problems = [e.row.blame(e.problem) for e in self.entries if e.problem]
        yield from problems
        if len(self.cards) > self._pattern.most:
            message = ngettext(
                "The list has {count} card, and the most is {most}.",
                "The list has {count} cards, and the most is {most}.",
                len(self.cards),
            )
            yield message.format(count=len(self.cards), most=self._pattern.most)
        if not (self.cards or problems):
            yield _("There is no card in this list.")

    def _warnings(self) -> Iterator[str]:
        for column, warning in self.table.warnings.items():
            if self.table.roles[column] != UNSURE:
                yield blame(self.table.name(column), warning)
        yield from (entry.row.blame(entry.warning) for entry in self.entries if entry.warning)

    def _entry(self, row: Row) -> Entry:
        entry = Entry(row, is_card=True)
        if not self._column_problems:
            try:
                entry = self._read(row)
            except RecordError as error:
                entry = entry._replace(problem=str(error))
        if row.line in self._ticks:
            return (
                entry._replace(warning="") if self._ticks[row.line] else Entry(row, is_card=False)
            )
        heading = self.table.heading
        if heading and row.values == heading.values:
            return Entry(row, is_card=False)
        if self._is_another_heading(row):
            problem = _("This heading has its edges in other columns. Give the list one heading.")
            return Entry(row, is_card=True, problem=problem)
        if self._is_aside(entry):
            warning = _("This has numbers, but was not taken for a card.")
            return Entry(row, is_card=False, warning=warning if row.digits >= self._edges else "")
        if entry.cards and self._may_be_aside(entry):
            return entry._replace(
                warning=_("This was taken for a card, but may be a note or a total.")
            )
        is_uncounted = len(entry.cards) == 1 and not self._columns(COPIES)
        if self._pattern.allows_copies and is_uncounted and line.has_number_word(row.text):
            warning = _("This was read as one card, though it has a number in words.")
            return entry._replace(warning=warning)
        return entry

    def _read(self, row: Row) -> Entry:
        values, warning = [row.value(column) for column in self._card_columns], ""
        if not self._edge_columns:
            cells = [line.read(value, self._pattern) for value in values]
            cards = [card for in_cell, __ in cells for card in in_cell]
            warning = next((warning for __, warning in cells if warning), "")
            names = [
                name
                for column, (in_cell, __) in zip(self._card_columns, cells, strict=True)
                for name in line.names(row.cell(column), in_cell, self._pattern)
            ]
        elif all(re.fullmatch(r"\d", value) for value in values):
            cards, names = ["".join(values)], [""]
        else:
            raise RecordError(_("Each edge needs one number, from 0 to 9."))
        if not cards:
            raise RecordError(_("The card's numbers are missing from this row."))
        copies = "".join(row.value(column) for column in self._columns(COPIES))
        if given := line.trimmed("".join(map(row.cell, self._columns(NAME))), '"'):
            names = [given] * len(cards)
        count = line.copies_in(copies or "1")
        return Entry(row, True, cards * count, warning=warning, names=names * count)

    def _is_another_heading(self, row: Row) -> bool:
        heading = self.table.heading
        if not (heading and self._edge_columns) or row.digits >= self._edges:
            return False
        places = headings.edge_columns(row.cells, self._edges)
        below = next((each for each in self.table.rows if each.line > row.line), row)
        differs = places != headings.edge_columns(heading.cells, self._edges)
        return all(places) and differs and below.digits >= self._edges

    def _is_aside(self, entry: Entry) -> bool:
        """Whether a row is a title, a note or a total, and not a card or a slip in one."""
        row, heading = entry.row, self.table.heading
        values = [row.value(column) for column in self._card_columns]
        if self._column_problems:
            return bool(heading and row.line < heading.line) or row.digits < self._edges
        if heading and row.line < heading.line:
            is_whole = sum(map(is_numeric, row.values)) >= self._edges
            return not is_whole and (has_letters(row.text) or self._is_a_date(row.text))
        if not entry.cards and (line.is_comment(values[0]) or line.is_total(row.text)):
            return True
        if self._sums_up(row):
            return not entry.cards or line.is_total(row.text)
        if self._is_a_date(row.text) and has_letters(row.text):
            numbers = [value for value in values if is_numeric(value)]
            if not (numbers and heading and entry.cards) and all(map(self._is_a_date, numbers)):
                return True
        if entry.cards or (not has_letters(row.text) and row.digits >= self._edges):
            return False
        if len(self.table.roles) == 1:
            return line.is_only_words(row.text)
        has_copies = any(is_numeric(row.value(column)) for column in self._columns(COPIES))
        has_slipped = sum(map(is_numeric, row.values)) >= self._edges
        is_mistyped = not self._edge_columns and not all(map(line.is_only_words, values))
        return not (any(map(is_numeric, values)) or has_copies or has_slipped or is_mistyped)

    def _may_be_aside(self, entry: Entry) -> bool:
        row = entry.row
        if line.is_total(row.text) or row.text.startswith(("# ", "//")) or self._sums_up(row):
            return True
        if self.table.heading or line.has_usual_sum(entry.cards[0], self._pattern):
            return False
        others = [each for each in self.table.rows if each.digits >= self._edges and each != row]
        is_only_name = others and not any(has_letters(each.text) for each in others)
        return bool(has_letters(row.text) and is_only_name) or self._is_a_date(row.text)

    def _is_a_date(self, text: str) -> bool:
        return line.is_dated(text, self._pattern)

    def _sums_up(self, row: Row) -> bool:
        """Whether a row has the totals of the cards above it, or what its label asks of them."""
        above = [entry.row for entry in self.entries if entry.cards]
        used = [c for c in (*self._edge_columns, *self._columns(COPIES)) if row.value(c)]
        if len(above) < 2 or not used or (self._columns(CARD) and row.digits >= self._edges):
            return False
        label = set(re.findall(r"[^\W\d]+", row.text) if line.is_total(row.text) else ())
        work_out = next((way for names, way in _SUMMARIES.items() if names & label), sum)
        with suppress(ValueError):
            found = [work_out([int(each.value(c) or 1) for each in above]) for c in used]
            return found == [int(row.value(column)) for column in used]
        return False
