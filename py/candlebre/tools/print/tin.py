"""Whether a game fits a tin: how its board folds, and how high everything stacks."""

import re
from itertools import product
from math import ceil
from typing import NamedTuple

from candlebre.core.errors import quoted
from candlebre.core.setup import listed
from candlebre.draw.geometry import Point
from candlebre.draw.kit import Kit, Part
from candlebre.tools.errors import CommandError

CORNER = 8
CLEARANCE = 2.5
"""At each wall. It is what a square corner needs inside a tin's rounded one."""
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
    layers: dict[str, float]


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
    layers = {
        "Folded board": board,
        "Leaflet": LEAFLET_THICKNESS,
        "Tallest pile": max(map(_height, kit.parts, piles)),
        "Headroom": HEADROOM,
    }
    needed = round(sum(layers.values()), 3)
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
    for _ in range(places - len(parts)):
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
    return listed((part.name for part in parts), "and")
