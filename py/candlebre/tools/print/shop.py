"""What a seller needs beside the manufacturer's file: a picture of each piece, and a mock-up."""

from functools import cache

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.draw import diagram, marks
from candlebre.draw.geometry import Frame
from candlebre.draw.kit import Face, Part, Shape
from candlebre.draw.markup import tag
from candlebre.tools.checkout import Files
from candlebre.tools.print import dies
from candlebre.tools.print import tin as tins
from candlebre.tools.print.booklet import booklet
from candlebre.tools.print.cover import cover
from candlebre.tools.print.ink import Ink
from candlebre.tools.print.press import BLEED, press_file
from candlebre.tools.print.tin import Tin
from candlebre.tools.print.typeset import typeset
from candlebre.tools.raster import rasterise, with_resolution
from candlebre.tools.site_choices import Site

DOTS_PER_INCH = 600
_FANNED = 5


def shop_files(box: Box, tin: Tin, paper_name: str, site: Site, tags: Tags) -> Files:
    files = {"manufacture.pdf": press_file(box, tin, paper_name, site, tags)}
    ink = Ink(box, site, tags=tags)
    notes = [
        f"{box.title}, for a tin of {tin}",
        "manufacture.pdf is for a manufacturer. Its first page is the specification.",
        "mock-up.png is for a shop's page. It is a drawing, not a photograph.",
    ]
    for part in ink.kit.parts:
        files |= _pictures(ink, part)
        *_, width, height = _frame(part.shape, BLEED)
        notes.append(
            f"{_folder(part)}/ has a picture of each of the {part.label}, for a print-on-demand "
            f"shop. Each is {width:.1f} × {height:.1f} mm at {DOTS_PER_INCH} dots to the inch, "
            f"with at least {BLEED} mm of bleed round the cut."
        )
    text = "\r\n\r\n".join(notes) + "\r\n"
    return files | {"mock-up.png": _mock_up(ink, tin), "read-me.txt": text.encode()}


def _folder(part: Part) -> str:
    return part.name.replace(" ", "-")


def _frame(shape: Shape, bleed: float = 0) -> Frame:
    across, down = zip(*shape.corners(bleed), strict=True)
    return min(across), min(down), max(across) - min(across), max(down) - min(down)


def _pictures(ink: Ink, part: Part) -> Files:
    frame = x, y, width, height = _frame(part.shape, BLEED)
    pixels = [round(length * DOTS_PER_INCH / 25.4) for length in (width, height)]

    @cache
    def picture(face: Face) -> bytes:
        ground = tag("rect", x=x, y=y, width=width, height=height, fill=face.ground)
        svg = ink.svg(frame, tag("g", ground, face.picture, cls="cutout"))
        return with_resolution(rasterise(svg, *pixels), DOTS_PER_INCH)

    return {
        f"{_folder(part)}/{number:02}-{side}.png": picture(face)
        for number, cutout in enumerate(part.cutouts, 1)
        for side, face in cutout._asdict().items()
        if face
    }


def _mock_up(ink: Ink, tin: Tin) -> bytes:
    """The tin, the board in play and a few pieces, on a table and to one scale."""
    box, (width, height), part = ink.box, ink.kit.board.size, ink.kit.parts[0]
    in_play = diagram.panels(box.rulebook().cover, box.rules, box.art)[0].content
    if box.rules(box.rulebook().cover.tags).rules_in_force != ink.game.rules_in_force:
        in_play = ink.kit.board.face.picture
    fronts = list(dict.fromkeys(cutout.front for cutout in part.cutouts))
    frame, outline = _frame(part.shape), dies.outline(part.shape)
    pieces = [
        ink.svg(
            frame, tag("g", tag("path", d=outline, fill=face.ground), face.picture, cls="cutout")
        )
        for face in fronts[:: max(len(fronts) // _FANNED, 1)][:_FANNED]
    ]
    table = marks.plate(400, 300, fill="#3a2413"), marks.wood_grain(400, 300, 60, "#6b4423", 0.4)
    board = ink.svg((-width / 2, -height / 2, width, height), in_play)
    shown = {
        "table": ink.svg((-200, -150, 400, 300), table),
        "lid": cover(ink, tin.length, tin.width, 0, tins.CORNER),
        "depth": tin.depth,
        "corner": tins.CORNER,
        "board": {"svg": board, "width": width, "height": height},
        "pieces": {"svgs": pieces, "width": frame[2]},
    }
    return typeset("mock-up", booklet(ink) | shown, "png")
