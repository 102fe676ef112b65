"""A list of cards as it was read, which the designer can correct before using it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from operator import eq
from typing import NamedTuple

from candlebre.core.errors import RecordError
from candlebre.core.setup import CardPattern
from candlebre.formats.card_list import columns, headings, line
from candlebre.formats.card_list.columns import CARD, COPIES, UNSURE, UNUSED, Table
from candlebre.formats.card_list.table import Row, has_letters, is_numeric
from candlebre.formats.text import read_text

LIMIT_MB = 1


class Entry(NamedTuple):
    """What came of one row."""

    row: Row
    is_card: bool
    cards: Sequence[str] = ()
    problem: str = ""
    doubt: str = ""


def read(data: str | bytes, pattern: CardPattern) -> "CardList":
    """Raises RecordError for what is not text, is far too long, or is turned on its side."""
    warnings: list[str] = []
    text = read_text(data, LIMIT_MB, warnings.append)
    return CardList(text, pattern, columns.guess(text, pattern), {}, warnings)


class CardList:
    """Never change one. `ticks` says, by line, which rows the designer has put in or left out."""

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
        self.cards = [card for entry in self.entries for card in entry.cards]
        """Each is clockwise. Do not use them while there are problems."""
        self.problems = self._column_problems or list(self._check_rows())
        self.notices = [*warnings, *self._doubts()]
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
        doubts = {
            each: doubt
            for each, doubt in self.table.doubts.items()
            if each != column and roles[each] == self.table.roles[each]
        }
        table = self.table._replace(roles=roles, doubts=doubts)
        return CardList(self.text, self._pattern, table, self._ticks)

    def with_row(self, number: int, is_card: bool) -> "CardList":
        return CardList(self.text, self._pattern, self.table, {**self._ticks, number: is_card})

    def _columns(self, role: str) -> list[int]:
        return [column for column, held in self.table.roles.items() if held == role]

    # What is wrong, and what may be.

    def _check_columns(self) -> Iterator[str]:
        if unsure := self._columns(UNSURE):
            doubts = {self.table.doubts[column]: column for column in reversed(unsure)}
            for doubt, column in doubts.items():
                yield f"{self.table.name(column)}: {doubt} Choose what each column with a ? holds."
            return
        if not self._card_columns:
            yield "It is not clear which columns hold the cards. Choose what each one holds."
        for edge in self._pattern.edges if self._edge_columns else ():
            if (count := len(self._columns(edge))) != 1:
                yield f"{'More than one' if count else 'No'} column holds the {edge} edge."
        if len(self._columns(COPIES)) > 1:
            yield "More than one column counts the copies."

    def _check_rows(self) -> Iterator[str]:
        problems = [f"{e.row.place}: {e.problem}" for e in self.entries if e.problem]
        yield from problems
        if len(self.cards) > self._pattern.most:
            yield f"The list has {len(self.cards)} cards, and the most is {self._pattern.most}."
        if not (self.cards or problems):
            yield "There is no card in this list."

    def _doubts(self) -> Iterator[str]:
        for column, doubt in self.table.doubts.items():
            if self.table.roles[column] != UNSURE:
                yield f"{self.table.name(column)}: {doubt}"
        yield from (f"{entry.row.place}: {entry.doubt}" for entry in self.entries if entry.doubt)

    # Rows.

    def _entry(self, row: Row) -> Entry:
        entry = Entry(row, is_card=True)
        if not self._column_problems:
            try:
                entry = entry._replace(cards=self._cards_in(row))
            except RecordError as error:
                entry = entry._replace(problem=str(error))
        if row.line in self._ticks:
            return entry if self._ticks[row.line] else Entry(row, is_card=False)
        heading = self.table.heading
        if heading and row.values == heading.values:
            return Entry(row, is_card=False)
        if self._is_another_heading(row):
            problem = "This heading has its edges in other columns. Give the list one heading."
            return Entry(row, is_card=True, problem=problem)
        if self._is_aside(entry):
            doubt = "This has numbers, but was not taken for a card."
            return Entry(row, is_card=False, doubt=doubt if row.has_digits(self._edges) else "")
        if entry.cards and self._may_be_aside(entry):
            return entry._replace(doubt="This was taken for a card, but may be a note or a total.")
        is_uncounted = len(entry.cards) == 1 and not self._columns(COPIES)
        if self._pattern.allows_copies and is_uncounted and line.has_number_word(row.text):
            return entry._replace(
                doubt="This was read as one card, though it has a number in words."
            )
        return entry

    def _cards_in(self, row: Row) -> list[str]:
        values = [row.value(column) for column in self._card_columns]
        if not self._edge_columns:
            cards = [card for value in values for card in line.cards_in_cell(value, self._edges)]
        elif all(re.fullmatch(r"\d", value) for value in values):
            cards = ["".join(values)]
        else:
            raise RecordError("Each edge needs one number, from 0 to 9.")
        if not cards:
            raise RecordError("The card's numbers are missing from this row.")
        copies = "".join(row.value(column) for column in self._columns(COPIES))
        return cards * line.copies_in(copies) if copies else cards

    def _is_another_heading(self, row: Row) -> bool:
        heading = self.table.heading
        if not (heading and self._edge_columns) or row.has_digits(self._edges):
            return False
        places = headings.edge_columns(row.cells, self._edges)
        below = next((each for each in self.table.rows if each.line > row.line), row)
        differs = places != headings.edge_columns(heading.cells, self._edges)
        return all(places) and differs and below.has_digits(self._edges)

    def _is_aside(self, entry: Entry) -> bool:
        """Whether a row is a title, a note or a total, and not a card or a slip in one."""
        row, heading = entry.row, self.table.heading
        values = [row.value(column) for column in self._card_columns]
        if self._column_problems:
            return bool(heading and row.line < heading.line) or not row.has_digits(self._edges)
        if heading and row.line < heading.line:
            is_whole = sum(map(is_numeric, row.values)) >= self._edges
            return not is_whole and (has_letters(row.text) or self._is_a_date(row.text))
        if not entry.cards and (line.is_comment(values[0]) or line.is_total(row.text)):
            return True
        if self._adds_up_the_rows_above(row):
            return not entry.cards or line.is_total(row.text)
        if self._is_a_date(row.text) and has_letters(row.text):
            numbers = [value for value in values if is_numeric(value)]
            if not (numbers and heading and entry.cards) and all(map(self._is_a_date, numbers)):
                return not (entry.cards and self._is_amid_cards(row))
        if entry.cards or (not has_letters(row.text) and row.has_digits(self._edges)):
            return False
        if len(self.table.roles) == 1:
            return line.is_only_words(row.text)
        has_copies = any(is_numeric(row.value(column)) for column in self._columns(COPIES))
        has_slipped = sum(map(is_numeric, row.values)) >= self._edges
        is_mistyped = not self._edge_columns and not all(map(line.is_only_words, values))
        return not (any(map(is_numeric, values)) or has_copies or has_slipped or is_mistyped)

    def _may_be_aside(self, entry: Entry) -> bool:
        row = entry.row
        if line.is_total(row.text) or row.text.startswith(("# ", "//")):
            return True
        if self._adds_up_the_rows_above(row):
            return True
        if self.table.heading or sum(map(int, entry.cards[0])) == line.usual_sum(self._pattern):
            return False
        is_odd_one = self._named_lines == [row.line] and len(self._numbered) > 1
        return is_odd_one or self._is_a_date(row.text)

    @cached_property
    def _numbered(self) -> list[Row]:
        """The rows with the digits for a card, but for those that give a date."""
        rows = (row for row in self.table.rows if row.has_digits(self._edges))
        return [row for row in rows if not self._is_a_date(row.text)]

    @cached_property
    def _named_lines(self) -> list[int]:
        return [row.line for row in self._numbered if has_letters(row.text)]

    def _is_a_date(self, text: str) -> bool:
        return line.is_dated(text, self._pattern)

    def _is_amid_cards(self, row: Row) -> bool:
        rows = self._numbered
        return not rows or rows[0].line < row.line < rows[-1].line

    def _adds_up_the_rows_above(self, row: Row) -> bool:
        """Or gives their mean, with a label such as "Average"."""
        above = [entry.row for entry in self.entries if entry.cards]
        used = [c for c in (*self._edge_columns, *self._columns(COPIES)) if row.value(c)]
        if len(above) < 2 or not used or (self._columns(CARD) and row.has_digits(self._edges)):
            return False
        with suppress(ValueError):
            given = [int(row.value(column)) for column in used]
            numbers = ([int(each.value(column) or 1) for each in above] for column in used)
            is_mean = line.is_total(row.text) and re.search("average|avg|mean", row.text)
            working = _mean if is_mean else sum
            return all(map(eq, given, map(working, numbers)))
        return False


def _mean(numbers: list[int]) -> int:
    return int(sum(numbers) / len(numbers) + 0.5)
