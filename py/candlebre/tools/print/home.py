"""The kit for a home printer: its guide, its sheets to cut, and its board in tiles."""

from collections.abc import Iterator, Sequence

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.draw import diagram, marks
from candlebre.draw.geometry import at, path
from candlebre.draw.kit import Board, Part, millimetres, titles
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.draw.paper import (
    BEHIND,
    PAPERS,
    Lattice,
    Paper,
    Sheet,
    cross,
    impose,
    lines,
    target,
)
from candlebre.draw.tiles import JOINING, Tile, tiles_on
from candlebre.draw.widths import fitting_size
from candlebre.i18n import ENGLISH, LANGUAGE, _, ngettext, pgettext
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.errors import CommandError
from candlebre.tools.print.artwork import Ink, cover
from candlebre.tools.print.booklet import booklet, curled
from candlebre.tools.typesetting import Data, typeset

KIT_FOLDER = "kits/" if LANGUAGE == ENGLISH else f"kits/{LANGUAGE}/"
_SKETCH_FRAME = (-26, -15, 52, 30)
_CARD, _SHADE = "#f6e7c3", "#dcbd85"
MARGIN = 14
_COVER_SHARE = 0.6


def site_kits(site: Site) -> dict[str, bytes]:
    """Every home kit in this process's language, by its path in the site."""
    kits = {}
    for box in site.boxes:
        if (kit := box.kit()) is None:
            continue
        for paper in PAPERS:
            name = f"{KIT_FOLDER}{box.id}-{paper}"
            kits[f"{name}.pdf"] = home_kit(box, paper, False, site)
            kits[f"{name}-low-ink.pdf"] = home_kit(box, paper, True, site)
            if kit.larger:
                kits[f"{name}-larger.pdf"] = home_kit(box, paper, False, site, kit.larger)
    return kits


def home_kit(
    box: Box,
    paper_name: str,
    low_ink: bool = False,
    site: Site = STANDARD_SITE,
    tags: Tags | None = None,
) -> bytes:
    ink, paper = Ink(box, site, low_ink, tags), PAPERS[paper_name]
    # Two-sided sheets come first, so that one run of pages is printed on both sides.
    sheets = sorted(impose(ink.kit.parts, paper), key=lambda sheet: not sheet.two_sided)
    tiles = tile(ink.kit.board, paper)
    # Translators: {paper} is a size, A4 or US Letter. Card is thick paper, and gsm is g/m².
    needs = _("You need a printer, scissors, a glue stick, and {paper} card of 200 gsm or more.")
    words: Data = {
        "document": _("{title}: print and play").format(title=curled(box.title)),
        "in_kit": _("In this print-and-play kit"),
        "making": _("Making the game"),
        "needs": needs.format(paper=paper.name),
        "run_columns": [
            # Translators: Four headings of a table: which pages, what is on them, which kind of
            # paper, and whether on one side or both.
            pgettext("what to print", "Print"),
            pgettext("what to print", "What"),
            pgettext("what to print", "On"),
            pgettext("what to print", "Sides"),
        ],
        "parts": titles(ink.kit.parts),
        "guide": _("Guide and rules"),
        "board": _("The board"),
        "paper": _("Paper"),
        "card": pgettext("thick paper", "Card"),
        "card_or_paper": pgettext("thick paper", "Card or paper"),
        "any_sides": _("One side or both"),
        "both_sides": _("Both sides, turned on the long edge"),
        "one_side": _("One side"),
        "behind": BEHIND,
        "plan": _("Where this sheet goes"),
        "ruler": _("Wrong length? See page {page}."),
        "ruler_length": millimetres(50),
    }
    if ink.rulebook.has_rulings:
        words["rulings"] = _(
            "Where the designer’s rules leave a gap, we have filled it with a ruling."
        )
    data = {
        "paper": paper._asdict(),
        "margin": MARGIN,
        "cover": cover(ink, paper.width - 2 * MARGIN, paper.height * _COVER_SHARE),
        "steps": list(_steps(ink.kit.parts, len(tiles))),
        "sheets": [_sheet(ink, sheet) for sheet in sheets],
        "tiles": [_tile_page(ink, one, tiles) for one in tiles],
    }
    return typeset("home", booklet(ink, words) | data)


def _steps(parts: Sequence[Part], tiles: int) -> Iterator[tuple[str, str | None, str]]:
    """The title, sketch and advice of each step in making the game. home.typ fills the gaps."""
    # Translators: Choices in a printer's dialog. What is *between stars* is bold.
    advice = _("Choose *Actual size* or *100%*, never “Fit to page”.")
    yield _("Print at true size"), None, advice + "{table}"
    bar = _("This bar is on every sheet to be cut, and must measure 50 mm:")
    # Translators: Preview and Files are Apple's apps. What is *between stars* is bold.
    advice = _(
        "Too long? Some versions of Safari print too large. Save this file, and print it from "
        "Preview or Files. Or set *Scale* to 50 ÷ the length that you measured: 94% for 53\u00a0mm."
    )
    yield _("Check the scale"), None, bar + "{ruler}" + advice
    if any(part.two_sided for part in parts):
        advice = _(
            "Hold a sheet up to the light. The two crosses at its foot should meet those on the "
            "other side; the backs allow for 1.5 mm of drift. If your printer does one side only, "
            "print the front and feed the sheet in again, or glue two sheets back to back with "
            "their crosses together. Thin paper lets the numbers show through."
        )
        yield _("Check the backs"), _sketch(_backs()), advice
    if any(part.shape.folded for part in parts):
        advice = _(
            "Before you cut, run a blunt point along each dashed line, against a ruler. Each "
            "piece then folds there, pictures outward, and stands like a tent."
        )
        # Translators: To score is to press a groove, along which card folds neatly.
        yield _("Score the folds"), _sketch(_fold()), advice
    advice = _(
        "Cut from the front, along the fine grey lines. Neighbours share their edges, so cut long "
        "strips first and then snip each strip apart. With a knife and a steel rule, line up on "
        "the marks outside the picture, and stop short of the edge of the sheet so that they stay."
    )
    yield pgettext("with scissors", "Cut"), _sketch(_cut(parts[0])), advice
    if tiles == 1:
        advice = _("The board is on one sheet. Trim round it, or leave it as it is.")
        yield _("Trim the board"), None, advice
        return
    count = ngettext(
        "The board comes on {count} sheet; a small plan on each shows where it goes.",
        "The board comes on {count} sheets; a small plan on each shows where it goes.",
        tiles,
    ).format(count=tiles)
    yield _("Join the board"), _sketch(_join()), f"{count} {JOINING}"


def _sheet(ink: Ink, sheet: Sheet) -> Data:
    sides = _("The next page goes on the back.") if sheet.two_sided else _("Print on one side.")
    return {
        "title": sheet.title,
        "back_title": sheet.back_title,
        "advice": f"{sides} {sheet.advice}",
        "front": _page(ink, sheet.paper, sheet.front()),
        "back": _page(ink, sheet.paper, sheet.back()) if sheet.two_sided else None,
    }


def _tile_page(ink: Ink, shown: Tile, tiles: list[Tile]) -> Data:
    board = ink.kit.board
    picture = shown.picture(ink.cropped(board.face.picture, shown.printed), "tile")
    return {
        "page": _page(ink, shown.paper, picture),
        "title": shown.title(tiles),
        "advice": " ".join((_("Print on one side."), *shown.advice)),
        "plan": ink.svg(*shown.plan(board, tiles)) if len(tiles) > 1 else None,
    }


def _page(ink: Ink, paper: Paper, content: Markup) -> Data:
    svg = ink.svg((0, 0, paper.width, paper.height), content)
    return {"svg": svg, "width": paper.width, "height": paper.height}


def tile(board: Board, paper: Paper) -> list[Tile]:
    """The fewest sheets, upright or sideways."""
    ways = [tiles for sheet in (paper, paper.sideways()) if (tiles := tiles_on(board, sheet))]
    if not ways:
        raise CommandError(f"The board's seams are too far apart for {paper.name} paper.")
    return min(ways, key=len)


def _sketch(content: Child) -> str:
    """A small line drawing for one of the steps."""
    pen = tag("g", content, stroke=marks.INK, stroke_width=0.3, stroke_linejoin="round")
    return diagram.document(_SKETCH_FRAME, pen)


def _arrow(x: float, y: float) -> Markup:
    return marks.arrow((x - 3.5, y), (x + 3.5, y), 1.5)


def _backs() -> Markup:
    """A sheet turned on its long edge."""
    front, back = pgettext("side of a sheet", "front"), pgettext("side of a sheet", "back")
    size = fitting_size(max(front, back, key=len), 3.4, 14)
    return join(
        [
            tag(
                "g",
                marks.plate(19, 26, fill="#fff"),
                tag("rect", x=-7, y=-10, width=14, height=16, fill=fill, stroke="none"),
                tag("g", marks.lettering(side, 0, -2, size, marks.INK), stroke="none"),
                tag("g", cross(-5, 0), cross(5, 0), transform=at(0, 9.5, 0, 0.75)),
                transform=at(x, 0),
            )
            for x, side, fill in ((-15, front, _CARD), (15, back, _SHADE))
        ],
        _arrow(0.3, 0),
    )


def _fold() -> Markup:
    return join(
        tag("rect", x=-22, y=-13, width=10, height=26, fill=_CARD),
        lines([((-24, 0), (-10, 0))], marks.INK, 0.3, dashed=True),
        _arrow(-3, 0),
        tag("path", d=path([(19, -9), (24, 7), (14, 9)]), fill=_SHADE),
        tag("path", d=path([(9, -10), (19, -9), (15, 11), (5, 9)]), fill=_CARD),
    )


def _cut(part: Part) -> Markup:
    """A strip, with one piece snipped from its end."""
    grid, count = Lattice(part.shape), 5 if part.shape.pointed else 3
    width, height = grid.size(count, count)
    scale = min(40 / width, 16 / height)
    slots = grid.slots(part.cutouts[:1] * count, count, -width / 2, -height / 2)
    pieces = (
        tag(
            "path",
            d=path((x * scale, y * scale) for x, y in slot.corners()),
            fill=_SHADE if slot is slots[-1] else _CARD,
            transform=at(3, -3, 8) if slot is slots[-1] else at(-3, -3),
        )
        for slot in slots
    )
    blade = join(
        tag("path", d="M0-8Q1.6-3 .8 2.4L-.6 2.2Q-.9-3 0-8Z", fill="#c9ced3"),
        tag("ellipse", cx=0.7, cy=4.6, rx=1.5, ry=2.3, fill="none", stroke=marks.RED.colour,
            stroke_width=0.8),
    )  # fmt: skip
    scissors = [tag("g", blade, transform=f"scale({way} 1) rotate(-17)") for way in (1, -1)]
    gap = width / 2 - grid.cell[0] if part.shape.pointed else slots[-1].corners()[0][0]
    return join(pieces, tag("g", scissors, transform=at(gap * scale - 0.5, 7.4)))


def _join() -> Markup:
    """A cut edge going onto a tab."""
    return join(
        tag("rect", x=-24, y=-10, width=17, height=20, fill=_CARD),
        tag("rect", x=4, y=-10, width=4, height=20, fill="#e4dfd5"),
        tag("rect", x=8, y=-10, width=16, height=20, fill=_CARD),
        tag("g", [target(x, y) for x in (-7, 8) for y in (-12.4, 12.4)], stroke="none"),
        tag("path", d="M-7-15h3v4.8h-3zM-7 10.2h3v4.8h-3z", fill="#fff", stroke="none"),
        lines([((-7, -15), (-7, 15))], marks.INK, 0.3, dashed=True),
        _arrow(-1.3, 0),
    )
