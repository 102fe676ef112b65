"""The lines that a manufacturer cuts and creases, which are never drawn on the artwork."""

from collections.abc import Sequence
from math import dist, pi, tan

from candlebre.draw.geometry import Point
from candlebre.draw.kit import Shape
from candlebre.draw.paper import Slot
from candlebre.tools.print.typeset import Data

Stroke = list[tuple[Point, ...]]
"""A starting point, then one point for each straight step and three for each curve."""


def part_die(slots: Sequence[Slot]) -> Data:
    return {
        "cuts": [_rounded(slot.corners(), slot.shape.rounding) for slot in slots],
        "creases": [_straight(*slot.fold()) for slot in slots if slot.shape.folded],
    }


def plate_die(size: Point, rounding: float, panels: tuple[int, int] = (1, 1)) -> Data:
    """A rectangle that folds into panels.

    Stiff board cannot fold across a fold. With panels both ways, the long middle line is slit
    along all but its last panel, and the two strips fold like a concertina.
    """
    (width, height), (across, down) = size, panels
    outline = _rounded([(0, 0), (width, 0), (width, height), (0, height)], rounding)
    upright = [((x, 0.0), (x, height)) for x in (width * n / across for n in range(1, across))]
    level = [((0.0, y), (width, y)) for y in (height * n / down for n in range(1, down))]
    cuts, creases = [outline], upright + level
    if upright and level:
        start, end = middle = level[0] if across >= down else upright[0]
        share = 1 - 1 / max(panels)
        hinge = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
        creases[creases.index(middle)] = hinge, end
        cuts.append(_straight(start, hinge))
    return {"cuts": cuts, "creases": [_straight(*crease) for crease in creases]}


def outline(shape: Shape) -> str:
    """The shape as its die cuts it, as an SVG path."""
    steps = [
        ("C" if len(step) > 1 else "L") + " ".join(f"{x:.2f} {y:.2f}" for x, y in step)
        for step in _rounded(shape.corners(), shape.rounding)
    ]
    return "M" + "".join(steps)[1:] + "Z"


def _straight(start: Point, end: Point) -> Stroke:
    return [(start,), (end,)]


def _rounded(corners: Sequence[Point], radius: float) -> Stroke:
    """Round a shape that turns by the same angle at each corner."""
    turn = 2 * pi / len(corners)
    reach = radius * tan(turn / 2)
    handle = reach - radius * 4 / 3 * tan(turn / 4)
    stroke: Stroke = []
    for n, corner in enumerate(corners):
        before, after = corners[n - 1], corners[(n + 1) % len(corners)]
        stroke.append((_toward(corner, before, reach),))
        stroke.append(
            (
                _toward(corner, before, handle),
                _toward(corner, after, handle),
                _toward(corner, after, reach),
            )
        )
    return [*stroke, stroke[0]]


def _toward(start: Point, end: Point, distance: float) -> Point:
    share = distance / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
