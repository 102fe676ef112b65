"""The kit for a home printer and scissors."""

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.draw import marks
from candlebre.draw.geometry import Frame
from candlebre.draw.markup import Markup, tag
from candlebre.draw.paper import PAPERS, Paper, Sheet, impose
from candlebre.tools.print.booklet import booklet
from candlebre.tools.print.cover import cover
from candlebre.tools.print.ink import Ink
from candlebre.tools.print.sketches import sketches
from candlebre.tools.print.tiles import Tile, tile
from candlebre.tools.print.typeset import Data, typeset
from candlebre.tools.site_choices import STANDARD_SITE, Site

MARGIN = 14
_COVER_SHARE = 0.6


def site_kits(site: Site) -> dict[str, bytes]:
    """Every home kit, by its path in the site."""
    kits = {}
    for box in site.boxes:
        if (kit := box.kit()) is None:
            continue
        for paper in PAPERS:
            name = f"kits/{box.id}-{paper}"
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
    return typeset(
        "home",
        booklet(ink)
        | {
            "paper": paper._asdict(),
            "margin": MARGIN,
            "cover": cover(ink, paper.width - 2 * MARGIN, paper.height * _COVER_SHARE),
            "sketches": sketches(ink.kit.parts[0]),
            "sheets": [_sheet(ink, sheet) for sheet in sheets],
            "tiles": [_tile(ink, one, tiles) for one in tiles],
        },
    )


def _sheet(ink: Ink, sheet: Sheet) -> Data:
    return {
        "title": sheet.title,
        "folded": any(block.part.shape.folded for block in sheet.blocks),
        "front": _page(ink, sheet.paper, sheet.front()),
        "back": _page(ink, sheet.paper, sheet.back()) if sheet.two_sided else None,
    }


def _tile(ink: Ink, shown: Tile, tiles: list[Tile]) -> Data:
    width, height = ink.kit.board.size
    plan = [_plan(one.frame, one is shown, width / 70) for one in tiles]
    return {
        "page": _page(ink, shown.paper, shown.picture(ink)),
        "plan": ink.svg((-width * 0.52, -height * 0.52, width * 1.04, height * 1.04), plan),
        "cut": not (shown.across.last and shown.down.last),
    }


def _plan(frame: Frame, chosen: bool, weight: float) -> Markup:
    x, y, width, height = frame
    fill = marks.BRASS if chosen else "none"
    return tag(
        "rect", x=x, y=y, width=width, height=height, fill=fill, stroke=marks.INK,
        stroke_width=weight,
    )  # fmt: skip


def _page(ink: Ink, paper: Paper, content: Markup) -> Data:
    svg = ink.svg((0, 0, paper.width, paper.height), content)
    return {"svg": svg, "width": paper.width, "height": paper.height}
