"""The file for a manufacturer: artwork with bleed, dies, a leaflet, and the outside of a tin."""

from math import pi, sqrt

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.draw import marks, paper
from candlebre.draw.kit import Part, Shape
from candlebre.draw.markup import Markup, join
from candlebre.draw.paper import PAPERS, Lattice
from candlebre.tools.print import dies
from candlebre.tools.print import tin as tins
from candlebre.tools.print.booklet import booklet, illustration
from candlebre.tools.print.cover import cover, sides
from candlebre.tools.print.ink import Ink
from candlebre.tools.print.tin import Packing, Tin
from candlebre.tools.print.typeset import Data, typeset
from candlebre.tools.site_choices import STANDARD_SITE, Site

BLEED = 3
_SHEET_MARGIN = 12
_BOARD_CORNER = 7
_LARGEST_LEAFLET = (148, 210)


def press_file(
    box: Box, tin: Tin, paper_name: str = "a4", site: Site = STANDARD_SITE, tags: Tags | None = None
) -> bytes:
    """`paper_name` is the size of the specification, which is the first page."""
    ink = Ink(box, site, tags=tags)
    packing = tins.pack(ink.kit, tin)
    leaflet = [min(*sides) for sides in zip(reversed(tin.floor), _LARGEST_LEAFLET, strict=True)]
    return typeset(
        "press",
        booklet(ink, is_die_cut=True)
        | {
            "paper": PAPERS[paper_name]._asdict(),
            "bleed": BLEED,
            "tin": {
                "size": str(tin),
                "depth": tin.depth,
                "corner": tins.CORNER,
                "clearance": tins.CLEARANCE,
                "layers": packing.layers,
            },
            "parts": [
                _part(ink, *piled) for piled in zip(ink.kit.parts, packing.piles, strict=True)
            ],
            "board": _board(ink, packing),
            "lid": cover(ink, tin.length, tin.width, BLEED, tins.CORNER),
            "lid_die": dies.plate_die((tin.length, tin.width), tins.CORNER),
            "band": _band(ink, tin),
            "facts": {
                "playing_time": site.playing_time or ink.kit.playing_time,
                "age": site.age,
                "warnings": site.warnings,
            },
            "frontispiece": illustration(ink, box.rulebook().cover),
            "leaflet": cover(ink, leaflet[0], leaflet[1], BLEED),
        },
    )


def _band(ink: Ink, tin: Tin) -> Data:
    """It goes round the four sides, from the middle of a corner."""
    cut_off = (2 - pi / 2) * tins.CORNER
    lengths = [tin.length - cut_off, tin.width - cut_off] * 2
    width = sum(lengths)
    return {
        "svg": sides(ink, width, tin.depth, BLEED),
        "width": width,
        "height": tin.depth,
        "lengths": lengths,
        "die": dies.plate_die((width, tin.depth), 0.5),
    }


def _part(ink: Ink, part: Part, piles: int) -> Data:
    grid, count = Lattice(part.shape, BLEED), len(part.cutouts)
    squarest = sqrt(count * grid.cell[1] / grid.step)
    columns = min(range(1, count + 1), key=lambda n: abs(n - squarest) + -count % n * 0.9)
    width, height = (side + 2 * _SHEET_MARGIN for side in grid.size(count, columns))
    slots = grid.slots(part.cutouts, columns, _SHEET_MARGIN, _SHEET_MARGIN)
    inset = _SHEET_MARGIN / 2
    crosses = [(x, y) for x in (inset, width - inset) for y in (inset, height - inset)]

    def side(content: Markup) -> str:
        return ink.svg((0, 0, width, height), content, [paper.cross(*at) for at in crosses])

    return {
        "name": part.name.capitalize(),
        "label": part.label,
        "piece": _described(part.shape),
        "thickness": part.thickness,
        "piles": piles,
        "width": width,
        "height": height,
        "front": side(paper.fronts(slots, BLEED)),
        "back": side(paper.backs(slots, BLEED, width)) if part.two_sided else None,
        "die": dies.part_die(slots),
        "crosses": side(Markup()),
    }


def _described(shape: Shape) -> str:
    if shape.pointed:
        return f"Triangles, {shape.width:.1f} mm on a side before rounding"
    if shape.width == shape.height == 2 * shape.rounding:
        return f"Discs, {shape.width:g} mm across"
    size = f"{shape.width:g} × {shape.height:g} mm"
    return f"{size}, creased" if shape.folded else size


def _board(ink: Ink, packing: Packing) -> Data:
    board = ink.kit.board
    width, height = (side + 2 * BLEED for side in board.size)
    picture = join(marks.plate(width, height, fill=board.face.ground), board.face.picture)
    return {
        "svg": ink.svg((-width / 2, -height / 2, width, height), picture),
        "width": board.size[0],
        "height": board.size[1],
        "panels": packing.panels,
        "panel": packing.panel,
        "thickness": tins.PANEL_THICKNESS,
        "die": dies.plate_die(board.size, _BOARD_CORNER, packing.panels),
    }
