"""Marks for the person with the scissors."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist

from candlebre.draw import marks
from candlebre.draw.geometry import Point, at, path
from candlebre.draw.markup import Markup, join, tag
from candlebre.draw.paper.lattice import Slot

Line = tuple[Point, Point]

CUT_COLOUR = "#8f877b"
"""A grey that shows on dark cards and on white ones."""
TICK_GAP, TICK = 2.2, 3.3
TARGET_RADIUS = 2


def cut_guides(slots: Sequence[Slot]) -> Markup:
    """A fine line along each cut, for scissors, and a mark beyond each end, for a ruler."""
    cuts = _merged(
        (corners[n - 1], corner)
        for corners in (slot.corners() for slot in slots)
        for n, corner in enumerate(corners)
    )
    folds = _merged(slot.fold() for slot in slots if slot.shape.folded)
    return join(
        lines(cuts, CUT_COLOUR, 0.18),
        lines([tick for cut in cuts for tick in ticks(cut)], marks.INK, 0.2),
        lines(folds, CUT_COLOUR, 0.18, dashed=True),
        lines([tick for fold in folds for tick in ticks(fold)], marks.INK, 0.2, dashed=True),
    )


def lines(segments: Iterable[Line], colour: str, width: float, dashed: bool = False) -> Markup:
    return join(
        tag(
            "path",
            d=path(segment, closed=False),
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dashed and "0.8 0.5",
        )
        for segment in segments
    )


def ticks(line: Line) -> list[Line]:
    def beyond(start: Point, end: Point, distance: float) -> Point:
        share = distance / dist(start, end)
        return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share

    return [
        (beyond(start, end, TICK_GAP), beyond(start, end, TICK_GAP + TICK))
        for start, end in (line, (line[1], line[0]))
    ]


def target(x: float, y: float) -> Markup:
    """A quartered circle, which shows at a glance whether two prints of it coincide."""
    r = TARGET_RADIUS
    return tag(
        "g",
        tag("circle", r=r, fill="#fff", stroke=marks.INK, stroke_width=0.2),
        tag("path", d=f"M0 0V{-r}A{r} {r} 0 0 1 {r} 0ZV{r}A{r} {r} 0 0 1 {-r} 0Z", fill=marks.INK),
        transform=at(x, y),
    )


def cross(x: float, y: float) -> Markup:
    """Looks the same from behind, for holding a sheet up to the light."""
    return tag(
        "g",
        tag("circle", r=1.5),
        tag("path", d="M-2.6 0H2.6M0-2.6V2.6"),
        fill="none",
        stroke=marks.INK,
        stroke_width=0.25,
        transform=at(x, y),
    )


def _merged(edges: Iterable[Line]) -> list[Line]:
    """One line for all the edges that lie along it."""
    merged: list[Line] = []
    for edge in edges:
        line = next((line for line in merged if _in_line(line, edge)), None)
        if line:
            merged[merged.index(line)] = max(combinations(line + edge, 2), key=_length)
        else:
            merged.append(edge)
    return merged


def _in_line(line: Line, edge: Line) -> bool:
    (x1, y1), (x2, y2) = line
    areas = (abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) for x, y in edge)
    return max(areas) / _length(line) < 0.01


def _length(line: Line) -> float:
    return dist(*line)
