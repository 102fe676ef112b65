"""Small line drawings for the steps of making a kit."""

from candlebre.draw import diagram, marks, paper
from candlebre.draw.geometry import at, path
from candlebre.draw.kit import Part
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.draw.paper import Lattice

_FRAME = (-26, -15, 52, 30)
_CARD, _SHADE = "#f6e7c3", "#dcbd85"


def sketches(part: Part) -> dict[str, str]:
    drawn = {"backs": _backs(), "fold": _fold(), "cut": _cut(part), "join": _join()}
    return {name: _sketch(content) for name, content in drawn.items()}


def _sketch(content: Child) -> str:
    pen = tag("g", content, stroke=marks.INK, stroke_width=0.3, stroke_linejoin="round")
    return diagram.document(_FRAME, pen)


def _arrow(x: float, y: float) -> Markup:
    return marks.arrow((x - 3.5, y), (x + 3.5, y), 1.5)


def _backs() -> Markup:
    """A sheet turned on its long edge."""
    return join(
        [
            tag(
                "g",
                marks.plate(19, 26, fill="#fff"),
                tag("rect", x=-7, y=-10, width=14, height=16, fill=fill, stroke="none"),
                tag("g", marks.lettering(side, 0, -2, 3.4, marks.INK), stroke="none"),
                tag("g", paper.cross(-5, 0), paper.cross(5, 0), transform=at(0, 9.5, 0, 0.75)),
                transform=at(x, 0),
            )
            for x, side, fill in ((-15, "front", _CARD), (15, "back", _SHADE))
        ],
        _arrow(0.3, 0),
    )


def _fold() -> Markup:
    return join(
        tag("rect", x=-22, y=-13, width=10, height=26, fill=_CARD),
        paper.lines([((-24, 0), (-10, 0))], marks.INK, 0.3, dashed=True),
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
    gap = (
        slots[-1].corners()[0][0] if not part.shape.pointed else width / 2 - grid.cell[0]
    ) * scale
    return join(pieces, tag("g", scissors, transform=at(gap - 0.5, 7.4)))


def _join() -> Markup:
    """A cut edge going onto a tab."""
    return join(
        tag("rect", x=-24, y=-10, width=17, height=20, fill=_CARD),
        tag("rect", x=4, y=-10, width=4, height=20, fill="#e4dfd5"),
        tag("rect", x=8, y=-10, width=16, height=20, fill=_CARD),
        tag("g", [paper.target(x, y) for x in (-7, 8) for y in (-12.4, 12.4)], stroke="none"),
        tag("path", d="M-7-15h3v4.8h-3zM-7 10.2h3v4.8h-3z", fill="#fff", stroke="none"),
        paper.lines([((-7, -15), (-7, 15))], marks.INK, 0.3, dashed=True),
        _arrow(-1.3, 0),
    )
