"""The text of a list as rows and cells, in each way that it may be divided."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from candlebre.core.errors import RecordError, blame, quoted
from candlebre.core.notation import plain
from candlebre.i18n import _, ngettext

LINE_LIMIT = 2_000
"""Characters in a line, which is enough for a whole deck."""
MOST_LINES = 500
"""Not counting the empty ones."""
MOST_WORDS = 20_000
DELIMITERS = "\t;|, "
"""The first of two that fit equally well is taken, because cells often hold the later ones."""

_CONTENT = re.compile(r"[^\W_]|[←-↓]")
_SPREADSHEET_HINT = re.compile(r'"?sep=."?', re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0{1,2}$")
_REMARK = re.compile(r"(?<=\d) (?://|#(?![\da-f]{6}\b)).*")

Lines = list[tuple[int, str]]


class Row(NamedTuple):
    line: int
    typed: str
    cells: tuple[str, ...]
    values: tuple[str, ...]
    """The cells in lower case, with plain digits, and with a spreadsheet's 7.0 as 7."""
    text: str
    """The values, with spaces between them."""
    digits: int
    """How many digits the row has."""

    def blame(self, cause: str) -> str:
        return blame(quoted(" ".join(self.typed.split())), cause, self.line)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def value(self, column: int) -> str:
        return self.values[column] if column < len(self.values) else ""


def is_numeric(value: str) -> bool:
    return bool(re.search(r"\d", value)) and not has_letters(value)


def has_letters(value: str) -> bool:
    return bool(re.search(r"[^\W\d_]", value))


def lines_of(text: str) -> Lines:
    """Each line that holds anything, with its number."""
    found: Lines = []
    text = re.sub("\r+\n", "\n", normalize("NFC", text)).replace("“", '"').replace("”", '"')
    for number, typed in enumerate(text.splitlines(), 1):
        # A lone quote closes a cell that began on an earlier line.
        if not (_CONTENT.search(typed) or typed.count('"') % 2):
            continue
        if len(typed.rstrip(" \t,;")) > LINE_LIMIT:
            message = ngettext(
                "Line {line} is too long: the limit is {limit:,} character.",
                "Line {line} is too long: the limit is {limit:,} characters.",
                LINE_LIMIT,
            )
            raise RecordError(message.format(line=number, limit=LINE_LIMIT))
        if len(found) == MOST_LINES:
            message = ngettext(
                "This is too long for a list of cards: the limit is {limit} line.",
                "This is too long for a list of cards: the limit is {limit} lines.",
                MOST_LINES,
            )
            raise RecordError(message.format(limit=MOST_LINES))
        if not _SPREADSHEET_HINT.fullmatch(typed.strip()):
            found.append((number, typed[:LINE_LIMIT].lstrip("> ")))
    if sum(len(re.findall(f"[^{DELIMITERS}]+", typed)) for __, typed in found) > MOST_WORDS:
        message = ngettext(
            "This is too long for a list of cards: the limit is {limit:,} word or number.",
            "This is too long for a list of cards: the limit is {limit:,} words and numbers.",
            MOST_WORDS,
        )
        raise RecordError(message.format(limit=MOST_WORDS))
    return found


def undivided(lines: Lines) -> list[Row]:
    return [_row(number, typed, [typed.strip()]) for number, typed in lines]


def divided(lines: Lines, delimiter: str) -> list[Row]:
    if delimiter == " ":
        return [_row(number, typed, _words(typed)) for number, typed in lines]
    try:
        return [row for row in _records(lines, delimiter, has_quotes=True) if row.text]
    except csv.Error:
        raise RecordError(
            _("A cell in this list is too long. Is a closing quote missing?")
        ) from None


def _records(lines: Lines, delimiter: str, has_quotes: bool) -> Iterator[Row]:
    source = (f"{typed}\n" for __, typed in lines)
    quote = '"' if has_quotes else None
    reader = csv.reader(source, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    start = 0
    for cells in reader:
        span, start = lines[start : reader.line_num], reader.line_num
        marks = max(len(cells) - 1, 1)
        whole = [t for __, t in span if t.count(delimiter) >= marks and re.search(r"\d", t)]
        if len(whole) > 1:  # A stray quote or a ditto mark has joined rows into one cell.
            yield from _records(span, delimiter, has_quotes=False)
        else:
            yield _row(span[0][0], " ".join(typed for __, typed in span), cells)


def _words(typed: str) -> list[str]:
    """In a line with numbers, the words of a name stay together."""
    if re.search(r"(?<!\S)\d+(?!\S)", typed):
        return [cell for cell in re.split(r"(?<!\S)(\d\S*)", typed) if cell.strip()]
    return typed.split()


def _row(line: int, typed: str, cells: list[str]) -> Row:
    values = tuple(cell and _value(cell) for cell in cells)
    text = " ".join(values).strip()
    return Row(
        line, typed, tuple(map(str.strip, cells)), values, text, len(re.findall(r"\d", text))
    )


def _value(cell: str) -> str:
    value = plain(cell).lstrip("='").strip('"')
    if not value.isascii():
        value = re.sub(r"\d", lambda digit: str(int(digit[0])), value)
    return _WHOLE_NUMBER.sub(r"\1", _REMARK.sub("", value))
