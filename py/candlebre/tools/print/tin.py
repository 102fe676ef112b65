"""The physical set: how it folds and stacks into a tin, and the dies that cut it."""

import re
from collections.abc import Sequence
from itertools import product
from math import ceil, dist, pi, tan
from typing import NamedTuple

from candlebre.core.errors import quoted
from candlebre.core.setup import listed
from candlebre.draw.geometry import Point, along
from candlebre.draw.kit import Kit, Part, Shape
from candlebre.draw.paper import Slot
from candlebre.tools.errors import CommandError
from candlebre.tools.typesetting import Data

CORNER = 8
CLEARANCE = 2.5
"""The gap at each wall, which a square corner needs inside a tin's rounded one."""
PANEL_THICKNESS, LEAFLET_THICKNESS, HEADROOM = 2, 1.5, 1
LARGEST = 600
NARROWEST = 69
"""In a narrower tin, the leaflet could not be read."""
PRESETS = {"a6": (152, 109, 25), "a5": (214, 152, 25), "a4": (301, 214, 25)}
"""Tins are sold by the paper that they hold. Each of these leaves 2 mm round that paper."""
_FOLDINGS = sorted(
    {
        grid
        for long, short in product((1, 2, 3, 4), (1, 2))
        for grid in ((long, short), (short, long))
    },
    key=lambda grid: (grid[0] * grid[1], min(grid), grid[1]),
)
"""Panels across and down, simplest first."""
_LENGTH = r"\s*([0-9]+(?:\.[0-9]+)?)\s*"
_SIZE = re.compile("[x×]".join([_LENGTH] * 3) + r"(?:mm)?\s*", re.IGNORECASE)
Stroke = list[tuple[Point, ...]]
"""A starting point, then one point for each straight step and three for each curve."""


class Tin(NamedTuple):
    """Inside measurements in millimetres. `length` is never less than `width`."""

    length: float
    width: float
    depth: float

    @classmethod
    def read(cls, text: str) -> "Tin":
        """A size, or the name of a preset."""
        if preset := PRESETS.get(text.strip().lower()):
            return cls(*preset)
        size = _SIZE.fullmatch(text)
        if not size:
            raise CommandError(
                f"{quoted(text)} is not the size of a tin. "
                f"Name one, {listed(PRESETS)}, or give its inside length, width and depth in "
                "millimetres, as in 200x130x25."
            )
        length, width, depth = map(float, size.groups())
        if not all(0 < side <= LARGEST for side in (length, width, depth)):
            raise CommandError(
                f"A tin cannot be {quoted(text)}: each side is over 0 and at most {LARGEST} mm."
            )
        return cls(max(length, width), min(length, width), depth)

    def __str__(self) -> str:
        return f"{self.length:g} × {self.width:g} × {self.depth:g} mm"

    @property
    def floor(self) -> Point:
        return self.length - 2 * CLEARANCE, self.width - 2 * CLEARANCE


class Packing(NamedTuple):
    panels: tuple[int, int]
    panel: Point
    piles: tuple[int, ...]
    """How many piles each part is split into, side by side on top of the board."""
    layers: tuple[float, ...]
    """The heights of the folded board, the leaflet, the tallest pile and the room above it."""


def pack(kit: Kit, tin: Tin) -> Packing:
    """The simplest folding that fits, or a CommandError that names the size needed."""
    panels = next((grid for grid in _FOLDINGS if _within(_panel(kit, grid), tin.floor)), None)
    if panels is None:
        smallest = min((_panel(kit, grid) for grid in _FOLDINGS), key=lambda p: (max(p), min(p)))
        long, short = (ceil(side + 2 * CLEARANCE) for side in sorted(smallest, reverse=True))
        raise CommandError(
            f"The board does not fit a tin of {tin}. Folded as small as it goes, "
            f"it needs a floor of {long} × {short} mm."
        )
    if tin.width < NARROWEST:
        raise CommandError(f"A tin of {tin} is too narrow: the leaflet needs {NARROWEST} mm.")
    board = panels[0] * panels[1] * PANEL_THICKNESS
    piles = _piles(kit.parts, tin, tin.depth - board - LEAFLET_THICKNESS - HEADROOM)
    layers = board, LEAFLET_THICKNESS, max(map(_height, kit.parts, piles)), HEADROOM
    needed = round(sum(layers), 3)
    if needed > tin.depth:
        raise CommandError(
            f"A tin of {tin} is too shallow. The folded board, the "
            f"leaflet and the {_names(kit.parts)} need a depth of "
            f"{ceil(needed)} mm."
        )
    return Packing(panels, _panel(kit, panels), piles, layers)


def _panel(kit: Kit, panels: tuple[int, int]) -> Point:
    return kit.board.size[0] / panels[0], kit.board.size[1] / panels[1]


def _within(size: Point, floor: Point) -> bool:
    return max(size) <= floor[0] and min(size) <= floor[1]


def _piles(parts: tuple[Part, ...], tin: Tin, room: float) -> tuple[int, ...]:
    """Few piles that are no higher than `room`, or else the lowest that the floor can hold.

    The floor is ruled into places the size of the largest piece, which errs on the safe side.
    """
    place = max(part.shape.width for part in parts), max(part.shape.height for part in parts)
    places = _times(place, tin.floor)
    if places < len(parts):
        raise CommandError(
            f"The {_names(parts)} do not fit the floor of a tin of {tin}: "
            f"each kind needs {place[0]:.0f} × {place[1]:.0f} mm."
        )
    per_place = [_times((part.shape.width, part.shape.height), place) for part in parts]
    piles = list(per_place)
    for _spare in range(places - len(parts)):
        height, tallest = max((_height(part, piles[n]), n) for n, part in enumerate(parts))
        if height <= room:
            break
        piles[tallest] += per_place[tallest]
    return tuple(piles)


def _times(size: Point, area: Point) -> int:
    """How many of `size` go into `area`, all the same way round."""
    return int(max((area[0] // x) * (area[1] // y) for x, y in (size, size[::-1])))


def _height(part: Part, piles: int) -> float:
    return ceil(len(part.cutouts) / piles) * part.thickness


def _names(parts: tuple[Part, ...]) -> str:
    return " and ".join(part.name for part in parts)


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
        hinge = along(start, end, dist(start, end) * (1 - 1 / max(panels)))
        creases[creases.index(middle)] = hinge, end
        cuts.append(_straight(start, hinge))
    return {"cuts": cuts, "creases": [_straight(*crease) for crease in creases]}


def die_outline(shape: Shape) -> str:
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
        stroke.append((along(corner, before, reach),))
        handles = along(corner, before, handle), along(corner, after, handle)
        stroke.append((*handles, along(corner, after, reach)))
    return [*stroke, stroke[0]]
