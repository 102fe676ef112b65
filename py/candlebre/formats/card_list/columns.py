"""The first guess at a list's shape: how it is divided, its heading, and what each column holds."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from candlebre.core.errors import RecordError, quoted
from candlebre.core.setup import EDGE_NAMES, CardPattern
from candlebre.formats.card_list import headings, line, table
from candlebre.formats.card_list.table import Row
from candlebre.i18n import _, ngettext

MOST_COLUMNS = 50
CARD, NAME, COPIES, UNUSED, UNSURE = "card", "name", "copies", "unused", "unsure"
"""A column's role is one of these, or the name of an edge."""


class Table(NamedTuple):
    rows: list[Row]
    heading: Row | None
    roles: dict[int, str]
    """The role of each column that holds anything."""
    warnings: dict[int, str]
    """By column, why its role may be wrong."""

    def name(self, column: int) -> str:
        cells = self.heading.cells[column : column + 1] if self.heading else ()
        name = quoted(cells[0]) if any(cells) else list(self.roles).index(column) + 1
        # Translators: {name} is its heading or its number.
        return _("Column {name}").format(name=name)


def guess(text: str, pattern: CardPattern) -> Table:
    """A list that is not in columns becomes a table of one column."""
    lines, edges = table.lines_of(text), len(pattern.edges)
    ways = {mark: table.divided(lines, mark) for mark in table.DELIMITERS if mark in text}
    found = _with_heading(ways, pattern)
    if not (found and found.heading and all(headings.edge_columns(found.heading.cells, edges))):
        for rows in ways.values():
            _refuse_a_column_for_each_card(rows, edges)
    found = found or _without_heading(ways, pattern) or _one_column(table.undivided(lines))
    if len(found.roles) > MOST_COLUMNS:
        message = ngettext(
            "This table is too wide: the limit is {limit} column.",
            "This table is too wide: the limit is {limit} columns.",
            MOST_COLUMNS,
        )
        raise RecordError(message.format(limit=MOST_COLUMNS))
    _check_the_order(found, edges)
    find_the_names(found, edges)
    return found


def _with_heading(ways: dict[str, list[Row]], pattern: CardPattern) -> Table | None:
    edges = len(pattern.edges)
    found = {mark: row for mark, rows in ways.items() if (row := _heading(rows, edges))}
    if " " in found:
        is_outdone = any(_known(row) >= edges for mark, row in found.items() if mark != " ")
        if is_outdone or not _lines_up(ways[" "], found[" "], edges):
            del found[" "]
    if not found:
        return None
    mark = max(found, key=lambda mark: _known(found[mark]))
    return _Guess(ways[mark], found[mark], pattern).table()


def _without_heading(ways: dict[str, list[Row]], pattern: CardPattern) -> Table | None:
    for mark, rows in ways.items():
        if _is_regular(rows, mark, pattern):
            found = _Guess(rows, None, pattern).table()
            roles = {*found.roles.values()}
            is_prose = mark == " " and any(table.has_letters(row.text) for row in rows)
            if pattern.edges[0] in roles or (roles not in ({CARD}, {UNUSED}) and not is_prose):
                return found
    return None


def _one_column(rows: list[Row]) -> Table:
    words = (row for row in rows if headings.names_the_card(row.text))
    return Table(rows, next(words, None), {0: CARD}, {})


def _with_numbers(rows: list[Row], edges: int) -> list[Row]:
    """The rows that are divided, and have the digits for a card."""
    return [row for row in rows if len(row.cells) > 1 and row.digits >= edges]


def _known(heading: Row) -> int:
    return sum(bool(headings.kind_of(cell)) for cell in heading.cells)


def _heading(rows: list[Row], edges: int) -> Row | None:
    """Of the rows that have cards somewhere below them, the one with most words that we know."""
    data = {row.line for row in _with_numbers(rows, edges - 1)}
    ranked = []
    for row, below in pairwise(rows):
        filled = [value for value in row.values if value]
        is_wide = len(filled) > 1 or any(map(headings.names_the_card, row.values[1:]))
        if not is_wide or row.line >= max(data, default=0):
            continue
        numbers = [
            value for value in filled if table.is_numeric(value) or line.has_card(value, edges)
        ]
        names_edges = len(numbers) < edges and all(headings.edge_columns(row.cells, edges))
        if numbers and not names_edges:
            counts_edges = numbers == [str(n + 1) for n in range(edges)]
            if not (counts_edges and _heads_cards(filled[0])):
                continue
        if _known(row) or (len(filled) >= edges and below.line == min(data)):
            ranked.append((_known(row), below.line in data, -row.line, row))
    return max(ranked)[-1] if ranked else None


def _heads_cards(title: str) -> bool:
    return headings.heads_names(title) or headings.names_the_card(title)


def _lines_up(rows: list[Row], heading: Row, edges: int) -> bool:
    """Spaces divide a table that names its edges or its copies, with a word over each cell."""
    below = [row for row in _with_numbers(rows, edges) if row.line > heading.line]
    kinds = [headings.kind_of(cell) for cell in heading.cells]
    names_columns = all(headings.edge_columns(heading.cells, edges)) or (
        "copies" in kinds and all(kinds)
    )
    if heading.digits or not names_columns:
        return False
    return _most(below, lambda row: len(row.cells) == len(heading.cells))


def _is_regular(rows: list[Row], mark: str, pattern: CardPattern) -> bool:
    """Whether every row that may be a card has its numbers in the same columns."""
    rows = [row for row in rows if _may_be_a_card(row, pattern)]
    shapes = {tuple(n for n, v in enumerate(row.values) if table.is_numeric(v)) for row in rows}
    if len(shapes) != 1 or not min(shapes) or any(len(row.cells) < 2 for row in rows):
        return False
    if any(headings.is_not_clockwise(row.text, len(pattern.edges)) for row in rows):
        return False  # Each number has its label, as in "top, 7, bottom, 5".
    # With spaces alone, a word after the name may count copies.
    return mark != " " or all(
        all(map(str.isdecimal, row.values[1:])) and not re.search(r"\d\D", row.values[0])
        for row in rows
    )


def _may_be_a_card(row: Row, pattern: CardPattern) -> bool:
    edges = len(pattern.edges)
    is_total = line.is_total(row.text) and not line.has_digits_of_a_card(row.text, edges)
    return row.digits >= edges and not (is_total or line.is_dated(row.text, pattern))


def _refuse_a_column_for_each_card(rows: list[Row], edges: int) -> None:
    named = [
        row
        for row in rows
        if headings.is_only_an_edge(row.cells[0])
        and len(numbers := "".join(row.values[1:])) > 1
        and numbers.isdecimal()
        and max(map(len, row.values[1:])) == 1
    ]
    if named and all(headings.edge_columns([row.cells[0] for row in named], edges)):
        cause = _("This seems to be one edge of many cards. Give each card a row.")
        raise RecordError(named[0].blame(cause))


def _check_the_order(found: Table, edges: int) -> None:
    """A whole card is read clockwise, whatever order the words above it give."""
    last = max((row.line for row in found.rows if row.digits >= edges), default=0)
    words = (row for row in found.rows if row == found.heading or row.digits < edges)
    above = (row for row in words if row.line < last)
    told = next((row for row in above if headings.is_not_clockwise(row.typed, edges)), None)
    for column, role in found.roles.items():
        is_unnamed = role == CARD or (role not in (COPIES, UNUSED) and not found.heading)
        if told and is_unnamed:
            found.roles[column] = UNSURE
            found.warnings[column] = _(
                "Line {line} names the edges in an order that is not clockwise. "
                "Each edge then needs a column of its own."
            ).format(line=told.line)


def find_the_names(found: Table, edges: int) -> None:
    """They are in the column that is headed so, or else in the first that holds words."""
    heading = found.heading
    cards = [r for r in found.rows if r.digits >= edges and (not heading or r.line > heading.line)]
    spare = [c for c, role in found.roles.items() if role == UNUSED]
    titles = {column: heading.cell(column) if heading else "" for column in spare}
    headed = [
        column
        for column in spare
        if headings.heads_names(titles[column]) and any(row.value(column) for row in cards)
    ]
    worded = [
        column
        for column in spare
        if not headings.heads_a_detail(titles[column])
        and _most([row for row in cards if row.value(column)], partial(_has_words, column))
    ]
    likely = headed or [c for c in worded if headings.heads_figures(titles[c])] or worded
    for column in likely[:1]:
        found.roles[column] = NAME
        if len(likely) > 1:
            warning = _("It was taken for the names, but another column may hold them.")
            found.warnings.setdefault(column, warning)


def _has_words(column: int, row: Row) -> bool:
    value = row.value(column)
    return table.has_letters(value) and not (line.is_a_count(value) or value.startswith("#"))


def _most(rows: list[Row], test: Callable[[Row], object]) -> bool:
    return 2 * sum(bool(test(row)) for row in rows) > len(rows)


class _Guess:
    """Headings decide where they can, and the cells below them decide the rest."""

    def __init__(self, rows: list[Row], heading: Row | None, pattern: CardPattern) -> None:
        self._rows, self._heading, self._pattern = rows, heading, pattern
        self._edges = len(pattern.edges)
        below = [row for row in rows if not heading or row.line > heading.line]
        data = _with_numbers(below, self._edges - 1)
        self._data = [row for row in data if _may_be_a_card(row, pattern)] or data
        used = {column for row in rows for column, value in enumerate(row.values) if value}
        self._roles = dict.fromkeys(sorted(used), UNUSED)
        self._warnings: dict[int, str] = {}
        self._names = [*(heading.cells if heading else ()), *[""] * (max(used) + 1)]
        self._kinds = {column: headings.kind_of(self._names[column]) for column in used}
        for column in used:
            if headings.heads_names(self._names[column]) and not self._counts_copies(column):
                self._kinds[column] = "other"

    def table(self) -> Table:
        if not (self._named_edges() or self._numbered_edges() or self._whole_cards()):
            self._unnamed_edges()
        for column in self._spare():
            self._place_other(column)
        return Table(self._rows, self._heading, self._roles, self._warnings)

    def _set(self, column: int, role: str, warning: str = "") -> None:
        self._roles[column] = role
        if warning:
            self._warnings[column] = warning

    def _spare(self) -> list[int]:
        return [c for c, role in self._roles.items() if role == UNUSED and c not in self._warnings]

    def _values(self, column: int) -> list[str]:
        return [row.value(column) for row in self._data if row.value(column)]

    def _holds_digits(self, column: int) -> bool:
        digits = sum(bool(re.fullmatch(r"\d", value)) for value in self._values(column))
        return 2 * digits >= max(len(self._data), 1)

    def _counts_copies(self, column: int) -> bool:
        """The cells say whether "Nombre" is French for a count or Spanish for a name."""
        values = self._values(column)
        counts = sum(line.is_a_count(v) or (v.isdecimal() and len(v) < 3) for v in values)
        return 2 * counts > len(values)

    def _is_running_number(self, column: int, fewest: int) -> bool:
        numbers = [value.strip("#.)") for value in self._values(column)]
        if len(numbers) < fewest or not all(re.fullmatch(r"\d{1,9}", n) for n in numbers):
            return False
        return len({int(number) - place for place, number in enumerate(numbers)}) == 1

    def _is_sum(self, column: int) -> bool:
        used = [c for c, role in self._roles.items() if role in (CARD, *self._pattern.edges)]
        return _most(self._data, lambda r: r.value(column) == str(sum(map(int, _digits(r, used)))))

    def _usual_sums(self, columns: list[int]) -> int:
        """In how many rows these columns add up as the designer's cards do."""
        return sum(line.has_usual_sum(_digits(row, columns), self._pattern) for row in self._data)

    def _named_edges(self) -> bool:
        # "Top tip" over a column of words takes no edge from a column of numbers.
        names = [
            name if headings.is_only_an_edge(name) or self._holds_digits(column) else ""
            for column, name in enumerate(self._names)
        ]
        claims = dict(
            zip(self._pattern.edges, headings.edge_columns(names, self._edges), strict=True)
        )
        missing = [edge for edge, columns in claims.items() if not columns]
        in_full = sum(len(names[each[0]]) > 2 for each in claims.values() if each)
        if len(missing) > 1 and in_full < 2:
            return False
        for edge, columns in claims.items():
            for column in columns:
                self._set(column, edge)
        spare = [c for c in self._spare() if self._holds_digits(c)]
        unknown = [column for column in spare if not self._kinds[column]]
        if len(missing) == len(unknown) == 1:
            # Translators: In this file, "it" is a column of a spreadsheet.
            warning = _("It was taken for {edge}.").format(edge=EDGE_NAMES[missing[0]])
            self._set(unknown[0], missing[0], warning)
        named = [column for columns in claims.values() for column in columns]
        if headings.may_be_foreign([names[column] for column in named], self._edges):
            warning = _(
                "The initials were read as English, and mean other edges in other languages."
            )
            self._warnings[min(named)] = warning
        if self._edges < 4 and headings.names_four_edges(names):
            for column in (column for column in spare if self._kinds[column] == "edge"):
                self._set(column, UNSURE, _("It names a fourth edge, and these cards have three."))
        return True

    def _numbered_edges(self) -> bool:
        """Find headings such as "Side 1, Side 2, Side 3"."""
        stems: dict[str, dict[str, int]] = {}
        for column in filter(self._holds_digits, self._roles):
            if found := re.fullmatch(r"(\D*)(\d)", self._names[column].lower()):
                stems.setdefault(found[1].strip(), {})[found[2]] = column
        whole = [columns for columns in stems.values() if len(columns) == self._edges]
        if len(whole) == 1:
            for edge, number in zip(self._pattern.edges, sorted(whole[0]), strict=True):
                self._set(whole[0][number], edge)
        return len(whole) == 1

    def _digit_columns(self) -> list[int]:
        known = ("other", "copies", "number")
        return [c for c in self._roles if self._holds_digits(c) and self._kinds[c] not in known]

    def _unnamed_edges(self) -> None:
        columns = self._digit_columns()
        if len(columns) > self._edges:
            is_named = self._kinds[columns[0]] == "card"
            if is_named or self._is_running_number(columns[0], fewest=3):
                self._kinds[columns.pop(0)] = "other"
        runs = [columns[n : n + self._edges] for n in range(len(columns) - self._edges + 1)]
        warning = _("The edges were read clockwise, from this column on.") if self._heading else ""
        if len(runs) > 1:
            best = max(2, len(self._data) // 2 + 1, *map(self._usual_sums, runs))
            runs = [run for run in runs if self._usual_sums(run) == best]
            warning = _("The edges were taken to start here, because they then have the usual sum.")
            if len(runs) != 1:
                for column in columns:
                    self._set(column, UNSURE, _("More columns have digits than a card has edges."))
                return
        if runs:
            self._roles |= zip(runs[0], self._pattern.edges, strict=True)
            self._set(runs[0][0], self._pattern.edges[0], warning)

    def _holds_cards(self, column: int, with_usual_sum: bool = False) -> bool:
        values, count = self._values(column), 0
        for value in values:
            with suppress(RecordError):
                cards, __ = line.read(value, self._pattern)
                count += any(
                    line.has_usual_sum(c, self._pattern) or not with_usual_sum for c in cards
                )
        return 2 * count >= max(len(values), 1)

    def _whole_cards(self) -> bool:
        columns = [column for column in self._roles if self._holds_cards(column)]
        fitting = [column for column in columns if self._holds_cards(column, with_usual_sum=True)]
        if not self._heading and columns == list(self._roles):  # Several cards to a line.
            fitting = [c for c in columns if c in fitting or not self._is_running_number(c, 2)]
        named = [column for column in self._roles if self._kinds[column] == "card"]
        if len(self._digit_columns()) >= self._edges and not {*named} & {*fitting}:
            return False
        unknown = [column for column in columns if self._kinds[column] != "other"]
        written = [
            c for c in named if any(len(v) > 2 and table.is_numeric(v) for v in self._values(c))
        ]
        chosen = [c for c in named if c in fitting] or [c for c in named if c in columns]
        chosen = chosen or written[-1:] or fitting or unknown or columns
        for column in (column for column in columns if column not in chosen):
            if column in fitting and (column in unknown or not written):
                self._set(column, UNSURE, _("It seems to hold cards too."))
            elif column in fitting or column in unknown:
                self._set(column, UNUSED, _("Its numbers could be cards, and were not used."))
        for column in chosen:
            self._set(column, CARD, _("It was read as more cards.") if column != chosen[0] else "")
        if len(chosen) == 1 and self._kinds[chosen[0]] == "other" and not fitting:
            self._set(chosen[0], UNSURE, _("Only this column has numbers that could be cards."))
        return bool(chosen)

    def _place_other(self, column: int) -> None:
        """A column that is no part of the card may still count its copies."""
        kind, values = self._kinds[column], self._values(column)
        is_past_heading = self._heading and column >= len(self._heading.cells)
        if kind == "copies":
            may_name = headings.heads_names(self._names[column])
            is_doubtful = may_name and self._is_running_number(column, fewest=3)
            warning = _("It was taken for the copies of each card.") if is_doubtful else ""
            self._set(column, COPIES, warning)
        elif self._is_sum(column):
            return
        elif is_past_heading and any(map(str.isdecimal, values)):
            self._set(column, UNSURE, _("It lies past the heading, so its rows may have slipped."))
        elif self._pattern.allows_copies and "copies" not in self._kinds.values():
            self._place_count(column, values)

    def _place_count(self, column: int, values: list[str]) -> None:
        digits = [value for value in values if re.fullmatch(r"\d", value)]
        kind, is_first = self._kinds[column], column == min(self._roles)
        is_id = self._is_running_number(column, fewest=2 if is_first and kind == "number" else 4)
        if not self._heading and values and all(map(line.is_a_count, values)):
            self._set(column, COPIES, _("It was taken for the copies of each card."))
        elif any(map(line.mentions_copies, values)):
            self._set(column, UNSURE, _("It may count the copies of each card."))
        elif kind == "other" or is_id or {*digits} <= {"1"} or len(digits) < len(values):
            return
        elif kind == "number" and not self._may_be_an_id(column, digits):
            self._set(column, COPIES, _("It was taken for the copies of each card."))
        elif kind == "number" or not self._heading:
            self._set(
                column, UNSURE, _("It may count the copies of each card, or only number them.")
            )
        else:
            self._set(column, UNUSED, _("It may count the copies of each card, and was not used."))

    def _may_be_an_id(self, column: int, digits: list[str]) -> bool:
        first = min((c for c, role in self._roles.items() if role != UNUSED), default=0)
        is_in_place = column < first or self._is_running_number(column, fewest=2)
        return is_in_place and len({*digits}) == len(digits)


def _digits(row: Row, columns: list[int]) -> list[str]:
    return re.findall(r"\d", "".join(map(row.value, columns)))
