"""What the home kit and the manufacturer's leaflet both say: contents, rules and credits."""

from candlebre.core.notation import letters
from candlebre.core.teaching import Chapter, Figure
from candlebre.draw import colours, scenery
from candlebre.draw.diagram import panels
from candlebre.draw.geometry import at, path
from candlebre.draw.kit import Face, Part
from candlebre.draw.markup import tag
from candlebre.draw.paper import CUT_COLOUR
from candlebre.i18n import _
from candlebre.tools.print import dies
from candlebre.tools.print.address import address
from candlebre.tools.print.ink import Ink
from candlebre.tools.print.typeset import Data

_WINE = "#7d171b"
_NO_LICENCE = (
    "No licence for the design is known, so selling a printed set needs the designers’ agreement."
)


def booklet(ink: Ink, is_die_cut: bool = False) -> Data:
    box, site = ink.box, ink.site
    is_repeated = letters(site.title) in ("", letters(box.title))
    return {
        "brand": _curled(_("Candle'Bre Games") if is_repeated else site.title),
        "colours": {
            "wine": colours.readable(site.accent or _WINE, colours.WHITE, 7),
            "brass": ink.rim,
            "gold": ink.gold,
            "night": ink.night,
        },
        "licence": _curled(site.licence).replace("© ", "©\N{NO-BREAK SPACE}"),
        "no_licence": _NO_LICENCE,
        "title": _curled(box.title),
        "blurb": _curled(box.blurb),
        "credit": _curled(box.credit),
        "aim": _curled(box.rulebook().aim),
        "sides": [box.wording.sides[side] for side in box.rules.sides],
        "low_ink": ink.low,
        "crest": ink.svg((-52, -50, 104, 92), scenery.crest(site.accent)),
        "contents": [_board(ink), *(_part(ink, part, is_die_cut) for part in ink.kit.parts)],
        "chapters": [
            _chapter(ink, chapter) for chapter in (*ink.rulebook.chapters, ink.kit.at_the_table)
        ],
        "address": address(site.url) if site.url else None,
    }


def _curled(text: str) -> str:
    return text.replace("'", "’")


def _board(ink: Ink) -> Data:
    board = ink.kit.board
    width, height = board.size
    frame = (-width / 2 - 1, -height / 2 - 1, width + 2, height + 2)
    note = f"{board.note} " + f"{width:.0f} × {height:.0f} mm.".replace(" ", "\N{NO-BREAK SPACE}")
    return {"label": "1 board", "note": note, "svg": ink.svg(frame, board.face.picture)}


def _part(ink: Ink, part: Part, is_die_cut: bool) -> Data:
    """A few of its different faces, side by side."""
    fronts = list(dict.fromkeys(cutout.front for cutout in part.cutouts))
    backs = dict.fromkeys(cutout.back for cutout in part.cutouts if cutout.back)
    samples: list[Face] = list(dict.fromkeys([fronts[0], fronts[-1], *backs, *fronts]))[:3]
    # A folded piece is shown as it stands.
    corners = [(x, max(y, 0) if part.shape.folded else y) for x, y in part.shape.corners()]
    step = part.shape.width * 1.08
    outline = dies.outline(part.shape) if is_die_cut and not part.shape.folded else path(corners)
    shown = (
        tag(
            "g",
            tag("path", cls="ground", d=outline, fill=face.ground),
            face.picture,
            tag("path", d=outline, fill="none", stroke=CUT_COLOUR, stroke_width=0.25),
            cls="cutout",
            transform=at(n * step, 0),
        )
        for n, face in enumerate(samples)
    )
    top = min(y for _, y in corners) - 0.5
    frame = (-step / 2, top, step * len(samples), max(y for _, y in corners) + 0.5 - top)
    return {"label": part.label, "note": part.note, "svg": ink.svg(frame, shown), "width": frame[2]}


def _chapter(ink: Ink, chapter: Chapter) -> Data:
    return {
        "title": _curled(chapter.title),
        "paragraphs": list(map(_curled, chapter.paragraphs)),
        "rulings": [_curled(ruling.text) for ruling in chapter.rulings],
        "figures": [illustration(ink, figure) for figure in chapter.figures],
    }


def illustration(ink: Ink, figure: Figure) -> Data:
    drawn = panels(figure, ink.box.rules, ink.box.art)
    _, _, width, height = drawn[0].frame
    return {
        "caption": _curled(figure.caption),
        "aspect": width / height,
        "whole": not figure.crop and len(drawn) == 1,
        "panels": [ink.svg(frame, ink.cropped(content, frame)) for frame, content in drawn],
    }
