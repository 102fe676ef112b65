"""Whether a game fits a tin: how its board folds, and how high everything stacks."""

import re
from itertools import product
from math import ceil
from typing import NamedTuple

from candlebre.core.errors import quoted
from candlebre.draw.geometry import Point
from candlebre.draw.kit import Kit, Part
from candlebre.tools.errors import CommandError

CORNER = 8
CLEARANCE = 2.5
"""At each wall. It is what a square corner needs inside a tin's rounded one."""
PANEL_THICKNESS, LEAFLET_THICKNESS, HEADROOM = 2, 1.5, 1
LARGEST = 600
_MOST_PILES = 8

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
        size = _SIZE.fullmatch(text)
        if not size:
            raise CommandError(
                f"{quoted(text)} is not the size of a tin. "
                "Give its inside length, width and depth in millimetres, as in 200x130x25."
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
    piles = _piles(kit.parts, tin)
    layers = {
        "Folded board": panels[0] * panels[1] * PANEL_THICKNESS,
        "Leaflet": LEAFLET_THICKNESS,
        "Tallest pile": max(map(_height, kit.parts, piles)),
        "Headroom": HEADROOM,
    }
    needed = round(sum(layers.values()), 3)
    if needed > tin.depth:
        raise CommandError(
            f"A tin of {tin} is too shallow. The board in {panels[0] * panels[1]} panels, the "
            f"leaflet and the {' and '.join(part.name for part in kit.parts)} need a depth of "
            f"{ceil(needed)} mm."
        )
    return Packing(panels, _panel(kit, panels), piles, layers)


def _panel(kit: Kit, panels: tuple[int, int]) -> Point:
    return kit.board.size[0] / panels[0], kit.board.size[1] / panels[1]


def _within(size: Point, floor: Point) -> bool:
    return max(size) <= floor[0] and min(size) <= floor[1]


def _piles(parts: tuple[Part, ...], tin: Tin) -> tuple[int, ...]:
    """Every pile is given the room of the largest piece, so this errs on the safe side."""
    width = max(part.shape.width for part in parts)
    height = max(part.shape.height for part in parts)
    long, short = tin.floor
    places = int(max((long // width) * (short // height), (long // height) * (short // width)))
    if places < len(parts):
        names = " and ".join(part.name for part in parts)
        raise CommandError(
            f"The {names} do not fit the floor of a tin of {tin}: "
            f"each pile takes {width:.0f} × {height:.0f} mm."
        )
    piles = [1] * len(parts)
    for _ in range(min(places, _MOST_PILES) - len(parts)):
        piles[max(range(len(parts)), key=lambda n: _height(parts[n], piles[n]))] += 1
    return tuple(piles)


def _height(part: Part, piles: int) -> float:
    return ceil(len(part.cutouts) / piles) * part.thickness
