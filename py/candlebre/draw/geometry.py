"""Points in millimetres, with y down and angles in degrees clockwise from north."""

from collections.abc import Iterable
from functools import cache
from math import cos, dist, pi, radians, sin

from candlebre.draw.markup import number

Point = tuple[float, float]
Frame = tuple[float, float, float, float]
"""Left, top, width and height."""


def toward(angle: float, distance: float) -> Point:
    return distance * sin(radians(angle)), -distance * cos(radians(angle))


def along(start: Point, end: Point, distance: float) -> Point:
    """The point at a distance from `start` toward `end`, or away from it if that is negative."""
    share = distance / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def turned(x: float, y: float, quarters: int) -> Point:
    for _ in range(quarters % 4):
        x, y = -y, x
    return x, y


def corners(edges: int, reach: float, tilt: float = 0) -> list[Point]:
    """A regular shape whose edges are `reach` from the origin, the first one toward `tilt`."""
    far = reach / cos(pi / edges)
    return [toward(tilt + (n + 0.5) * 360 / edges, far) for n in range(edges)]


@cache
def outline(edges: int, reach: float, tilt: float = 0) -> str:
    return path(corners(edges, reach, tilt))


def path(points: Iterable[Point], closed: bool = True) -> str:
    line = "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)
    return line + "Z" if closed else line


def at(x: float, y: float, angle: float = 0, scale: float = 1) -> str:
    """An SVG transform."""
    steps = f"translate({number(x)} {number(y)})"
    if angle % 360:
        steps += f" rotate({number(angle)})"
    return steps if scale == 1 else f"{steps} scale({scale:.4g})"


def around(points: Iterable[Point], margin: float = 0) -> Frame:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


def view_box(frame: Frame) -> str:
    return " ".join(map(number, frame))
