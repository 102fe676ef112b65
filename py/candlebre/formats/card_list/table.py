"""The columns of a list that comes from a spreadsheet."""

import re
from typing import NamedTuple

from candlebre.core.errors import RecordError
from candlebre.core.notation import letters
from candlebre.formats.card_list.line import cards_on, clockwise, copies_in, way_in

_DELIMITERS = "\t;|,"
_COPIES = ("count", "copies", "qty", "quantity", "howmany", "amount")
_WHOLE_CARD = ("card", "cards", "numbers", "digits", "values", "edges", "sides", "code")
_ABOUT_A_CARD = ("", "no", "nr", "num", "number", "id", "index", "sum", "total", "cardno",
                 "cardnumber", "name", "cardname", "title", "note", "notes", "comment")  # fmt: skip
_ID_OR_COUNT = ("no", "nr", "num", "number")
_NUMBERED_EDGE = re.compile(r"(?:side|edge|number|num|value|digit|n)[1-4]")
_THOUSANDS = re.compile(r"\d[,.' ]\d{3}")
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0+")


def cells_of(line: str, delimiter: str) -> list[str]:
    """Without their quotes, and with a spreadsheet's 7.0 as 7."""
    if delimiter == " ":
        return line.split()
    cell = re.compile(rf' *(?:"((?:[^"]|"")*)" *|([^{delimiter}]*))(?:[{delimiter}]|$)')
    found = [
        (quoted or bare).strip().lstrip("='").strip('"') for quoted, bare in cell.findall(line)
    ]
    return [
        _WHOLE_NUMBER.sub(r"\1", text) if _WHOLE_NUMBER.fullmatch(text) else text for text in found
    ]


def delimiter_of(line: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", line)
    return next((mark for mark in _DELIMITERS if mark in unquoted), " ")


class Columns(NamedTuple):
    delimiter: str
    width: int
    numbers: list[int]
    """The places of a card's edges, clockwise, or else of every column that may hold the card."""
    are_edges: bool
    copies: int | None

    def read(self, line: str, edges: int) -> list[str]:
        cells = cells_of(line, self.delimiter)
        if self.delimiter == " " and len(cells) != self.width:
            if self.numbers != sorted(self.numbers) or self.copies is not None:
                raise RecordError("This does not have one word under each word of the heading.")
            return cards_on(" ".join(cells), edges)
        if any(re.search(r"\d", cell) for cell in cells[self.width :]):
            raise RecordError("This has more columns than the heading.")
        cells += [""] * (self.width - len(cells))
        numbers = [cells[place] for place in self.numbers]
        if self.are_edges and not any(numbers):
            return []
        if self.are_edges and not all(re.fullmatch(r"[0-9]", number) for number in numbers):
            raise RecordError("Each edge needs one number, from 0 to 9.")
        if len(numbers) == 1 and _THOUSANDS.fullmatch(numbers[0]):
            numbers = [numbers[0][0] + numbers[0][2:]]
        cards = cards_on("".join(numbers) if self.are_edges else ";".join(numbers), edges)
        copies = "" if self.copies is None else cells[self.copies]
        if not cards and (any(numbers) or copies):
            raise RecordError("The card's numbers are missing from this row.")
        return cards * copies_in(copies) if copies else cards


def _may_count_copies(names: list[str], edges: int) -> bool:
    """A column such as "Number" that follows the card itself."""
    before = names[:-1]
    has_card = clockwise(before, edges) or any(name in _WHOLE_CARD for name in before)
    return bool(has_card) and names[-1] in _ID_OR_COUNT


def heading(line: str, edges: int) -> Columns | None:
    """The columns that a line names, if it is a heading whose words we know.

    Raises RecordError for one that names only some of the edges.
    """
    delimiter = delimiter_of(line)
    cells = cells_of(line, delimiter)
    while cells and not cells[-1]:
        cells.pop()
    names = [re.sub(r"(?<=.)(?:edge|side)$", "", letters(cell)) for cell in cells]
    names = [way_in(cell) or name for cell, name in zip(cells, names, strict=True)]
    numbered = [place for place, name in enumerate(names) if _NUMBERED_EDGE.fullmatch(name)]
    if any(re.search(r"\d", name) for place, name in enumerate(names) if place not in numbered):
        return None
    copies = next((place for place, name in enumerate(names) if name in _COPIES), None)
    if copies is None and _may_count_copies(names, edges):
        raise RecordError(
            "The last column may number the cards or count their copies. Head it Id or Copies."
        )
    if places := clockwise(names, edges) or (len(numbered) == edges and numbered):
        return Columns(delimiter, len(names), places, True, copies)
    if sum(len(name) > 1 and name == way_in(name) for name in names) > 1:
        raise RecordError("This heading does not name each edge once. Is one misspelt or missing?")
    if delimiter == " " or not any(
        n in (*_ABOUT_A_CARD, *_WHOLE_CARD, *_COPIES) for n in names if n
    ):
        return None
    others = [p for p, name in enumerate(names) if name not in _ABOUT_A_CARD and p != copies]
    if len(others) > edges:  # Beside a column for each edge, "Card" can only name or number it.
        others = [place for place in others if names[place] not in _WHOLE_CARD]
    return Columns(delimiter, len(names), others, False, copies) if others else None
