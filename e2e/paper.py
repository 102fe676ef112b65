"""What a page puts on paper, measured in its PDF. Lengths are millimetres."""

import io
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
import pypdfium2

MM = 72 / 25.4


class Sheet(NamedTuple):
    text: str
    """It starts with the heading."""
    drawing: pdfplumber.page.Page
    """Slow to read, so it is read only when it is measured."""


def printed(page, paper="A4"):
    """The sheets that the browser would print."""
    pdf = page.pdf(format=paper)
    texts = (each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(pdf))
    drawings = pdfplumber.open(io.BytesIO(pdf)).pages
    return [Sheet(" ".join(t.split()), d) for t, d in zip(texts, drawings, strict=True)]


def titled(sheets, title):
    """The sheets whose heading starts with `title`, such as "Board" or "Cards"."""
    return [sheet for sheet in sheets if sheet.text.startswith(title)]


def has_true_ruler(sheet):
    foot = [edge for edge in sheet.drawing.edges if edge["top"] > 245 * MM]
    return any(abs(edge["width"] / MM - 50) < 0.1 for edge in foot)


def cell_size(sheets):
    """The step from each square of the board to the next. It fails unless all steps are alike."""
    steps = []
    for sheet in titled(sheets, "Board"):
        shapes = sheet.drawing.rects + sheet.drawing.curves
        squares = [
            s for s in shapes if s["width"] > 20 * MM and abs(s["width"] - s["height"]) < 0.1
        ]
        ((side, _),) = Counter(round(square["width"]) for square in squares).most_common(1)
        for edge in ("x0", "top"):
            places = {round(s[edge] / MM, 2) for s in squares if round(s["width"]) == side}
            steps += [far - near for near, far in pairwise(sorted(places)) if far - near > 0.1]
    assert max(steps) - min(steps) < 0.1, steps
    return sum(steps) / len(steps)


def card_widths(sheet):
    """The distances between the upright cuts that run down a sheet of cards."""
    edges = sheet.drawing.edges
    cuts = sorted(e["x0"] for e in edges if e["orientation"] == "v" and e["height"] > 100 * MM)
    return [(right - left) / MM for left, right in pairwise(cuts)]
