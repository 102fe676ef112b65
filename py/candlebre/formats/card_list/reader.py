"""A whole list: its cards, and every line that is in doubt."""

import re
from typing import NamedTuple

from candlebre.core.errors import RecordError, quoted
from candlebre.core.notation import letters, plain
from candlebre.formats.card_list import table
from candlebre.formats.card_list.line import cards_on, way_in
from candlebre.formats.text import read_text

LIMIT_MB = 1
LINE_LIMIT = 2_000
"""Characters in a line, which is enough for a whole deck."""
MOST_LINES = 500
"""Not counting the empty ones."""

_COMMENT = re.compile(r"(?:^|[ \t])(?://|#(?![\d,;\t|]| ?\|)).*")
_SPREADSHEET_HINT = re.compile(r"sep=.")
_FEWEST_IN_A_RUN = 3


class CardList(NamedTuple):
    text: str
    cards: list[str]
    """Each is clockwise. Do not use them while there are problems."""
    problems: list[str]
    notices: list[str]
    """What was read, but perhaps not as it was meant."""


def read(data: str | bytes, edges: int, most: int) -> CardList:
    """Raises RecordError only for what is not text, or is far too long."""
    notices: list[str] = []
    text = read_text(data, "list of cards", LIMIT_MB, notices.append)
    lines = _lines(text)
    cards: list[str] = []
    problems, passed_over = [], []
    columns: table.Columns | None = None
    has_running_numbers = _has_running_numbers([line for _, _, line in lines], edges)
    for number, typed, line in lines:
        place = f"Line {number}, {quoted(' '.join(typed.split()))}"
        try:
            if named := table.heading(line, edges):
                columns = named
                if not named.are_edges and len(named.numbers) >= edges:
                    notices.append(f"{place}: These columns were read clockwise, in this order.")
                continue
            if _is_one_edge(line):
                raise RecordError("This seems to be one edge of many cards. Give each card a row.")
            if _is_only_words(line, has_columns=columns is not None):
                found = []
            elif columns:
                found = columns.read(line, edges)
            else:
                found = _free_line(line, edges, has_running_numbers)
                if not cards and len(found) == 1 and _may_be_a_title(line, lines):
                    raise RecordError("This may be a title or a card. Leave only the card, if any.")
        except RecordError as error:
            problems.append(f"{place}: {error}")
            continue
        cards += found
        if not found:
            passed_over.append(place)
    if len(cards) > most:
        problems.append(f"The list has {len(cards)} cards, and the most is {most}.")
    if not (cards or problems):
        problems.append("There is no card in this list.")
    return CardList(text, cards, problems, notices + _passed_over(passed_over))


def _lines(text: str) -> list[tuple[int, str, str]]:
    """Each line that has words or numbers: its number, as it was typed, and plainly."""
    found: list[tuple[int, str, str]] = []
    for number, typed in enumerate(re.sub("\r+\n", "\n", text).splitlines(), 1):
        line = "\t".join(map(plain, typed[:LINE_LIMIT].split("\t"))) if typed.strip() else ""
        line = _COMMENT.sub("", line.lstrip("> ")).replace("“", '"').replace("”", '"')
        if not letters(line) or _SPREADSHEET_HINT.fullmatch(line):
            continue
        if len(typed.rstrip(" \t,;")) > LINE_LIMIT:
            raise RecordError(f"Line {number} is too long: the limit is {LINE_LIMIT:,} characters.")
        if len(found) == MOST_LINES:
            raise RecordError(
                f"This is too long for a list of cards: the limit is {MOST_LINES} lines."
            )
        found.append((number, typed, _with_plain_digits(line)))
    return found


def _with_plain_digits(line: str) -> str:
    return re.sub(r"\d", lambda digit: str(int(digit[0])), line)


def _is_only_words(line: str, has_columns: bool) -> bool:
    """Such as a title, or "44 cards". Under a heading, a row with one number has gaps."""
    if re.match(r"\W*(?:total|sum|average)s?\b", line):
        return True
    numbers = re.findall(r"\d+", line)
    if len(numbers) != 1 or not re.search(r"[^\W\d_]{2}", line):
        return not numbers
    return len(numbers[0]) == 2 if has_columns else len(numbers[0]) <= 2


def _is_one_edge(line: str) -> bool:
    """A row of a sheet that has a column for each card."""
    first, *others = _cells(line) or [""]
    are_digits = len(others) > 1 and all(re.fullmatch(r"\d", cell) for cell in others)
    return are_digits and first != "" and first == way_in(first)


def _may_be_a_title(line: str, lines: list[tuple[int, str, str]]) -> bool:
    """Such as "My deck 2026", where no other card has a name or the number is a year."""
    with_numbers = [other for _, _, other in lines if len(re.findall(r"\d", other)) > 2]
    named = [other for other in with_numbers if re.search(r"[^\W\d_]{2}", other)]
    if len(with_numbers) < 2 or len(re.findall(r"\d+", line)) != 1:
        return False
    return named == [line] or (line in named and bool(re.search(r"\b20[2-9]\d\b", line)))


def _cells(line: str) -> list[str]:
    cells = table.cells_of(line, table.delimiter_of(line))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _has_running_numbers(lines: list[str], edges: int) -> bool:
    """Whether a first column counts 1, 2, 3, beside enough other numbers to make a card."""
    rows = [_cells(line) for line in lines if len(re.findall(r"\d", line)) > 2]
    if len(rows) < _FEWEST_IN_A_RUN or not all(len(row) > 1 for row in rows):
        return False
    if any(len(re.findall(r"\d", "".join(row[1:]))) < edges for row in rows):
        return False
    firsts = [row[0].lstrip("0") or "0" for row in rows]
    return any(firsts == [str(n) for n in range(start, start + len(rows))] for start in (0, 1))


def _free_line(line: str, edges: int, has_running_number: bool) -> list[str]:
    delimiter, cells = table.delimiter_of(line), _cells(line)
    if has_running_number:
        cells = cells[1:]
    digits = re.findall(r"\d", "".join(cells[:-1]))
    if len(digits) == edges and cells[-1] == str(total := sum(map(int, digits))) and total > 9:
        cells.pop()  # A last column that holds the sum.
    return cards_on((" " if delimiter == " " else ";").join(cells), edges)


def _passed_over(places: list[str]) -> list[str]:
    if len(places) > 3:
        return [
            f"{len(places)} lines were not taken for cards, and were passed over. "
            f"The first is {places[0]}."
        ]
    return [f"{place}: This was not taken for a card, and was passed over." for place in places]
