"""What a page puts on paper, measured in its PDF. Lengths are millimetres."""

import io
from collections import Counter
from itertools import pairwise

import pdfplumber

MM = 72 / 25.4


def printed(page, paper="A4"):
    """The pages of the PDF that the browser would print, as pdfplumber reads them."""
    return pdfplumber.open(io.BytesIO(page.pdf(format=paper))).pages


def titled(sheets, title):
    """The sheets whose heading starts with `title`, such as "Board" or "Cards"."""
    return [sheet for sheet in sheets if heading(sheet).startswith(title)]


def heading(sheet):
    return sheet.crop((0, 0, sheet.width, 16 * MM)).extract_text().strip()


def has_true_ruler(sheet):
    foot = [edge for edge in sheet.edges if edge["top"] > 245 * MM]
    return any(abs(edge["width"] / MM - 50) < 0.1 for edge in foot)


def board_squares(sheets):
    """The number of squares across the printed board, and the step from one to the next.

    A sheet's PDF holds the whole board and shows a part, so the first sheet tells both.
    """
    first = titled(sheets, "Board")[0]
    squares = [
        shape
        for shape in first.rects + first.curves
        if shape["width"] > 20 * MM and abs(shape["width"] - shape["height"]) < 0.1
    ]
    ((side, _),) = Counter(round(shape["width"]) for shape in squares).most_common(1)
    lefts = sorted({round(s["x0"] / MM, 1) for s in squares if round(s["width"]) == side})
    return len(lefts), (lefts[-1] - lefts[0]) / (len(lefts) - 1)


def card_widths(sheet):
    """The distances between the upright cuts that run down a sheet of cards."""
    cuts = [e["x0"] for e in sheet.edges if e["orientation"] == "v" and e["height"] > 100 * MM]
    return [(right - left) / MM for left, right in pairwise(sorted(cuts))]
