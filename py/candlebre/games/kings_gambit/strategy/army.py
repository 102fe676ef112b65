"""One side's cards, summed up so that a single AND finds every threat.

A map is an integer with a byte for each cell and, in that byte, a bit for each number from 1 to 8.
An `edges` map marks the number that a card shows to a cell. A `strikes` map marks the numbers that
a card could beat by stepping to a cell.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from candlebre.games.kings_gambit.board import (
    ARMY,
    BARRIER,
    CARD_OF,
    CELLS,
    EDGES,
    EMPTY,
    FORT,
    HEIGHT,
    NUMBERS,
    PIECES,
    STEPS,
    WIDTH,
)

KINDS = (*dict.fromkeys(ARMY), FORT)
TOP = tuple(max(numbers, default=0) for numbers in NUMBERS)

_ALL = range(len(CELLS))
DISTANCE = tuple(
    bytes(max(abs(a % WIDTH - b % WIDTH), abs(a // WIDTH - b // WIDTH)) for b in _ALL) for a in _ALL
)


def _ones(cells: Iterable[int]) -> int:
    return sum(1 << 8 * cell for cell in cells)


def _by_top(spread: int) -> tuple[int, ...]:
    maps = [spread * ((1 << max(top - 1, 0)) - 1) for top in range(10)]
    return tuple(maps[top] for top in TOP)


def _shown(cell: int, numbers: tuple[int, ...]) -> int:
    edges = EDGES[cell] if numbers else ()
    return sum(1 << 8 * to + numbers[digit] - 1 for digit, to in edges if numbers[digit] < 9)


def _place(cell: int) -> int:
    x, y = cell % WIDTH, cell // WIDTH
    counts = (0 < y < HEIGHT - 1, abs(x - WIDTH // 2), len(EDGES[cell]) < 3)
    return int.from_bytes(bytes(counts), "little")


CELL = tuple(0xFF << 8 * cell for cell in _ALL)
BESIDE = tuple(0xFF * _ones(to for _, to in edges) for edges in EDGES)
AROUND = tuple(0xFF * _ones(steps) for steps in STEPS)
STRIKES = tuple(_by_top(_ones(steps)) for steps in STEPS)
SHOWN = tuple(tuple(_shown(cell, numbers) for numbers in NUMBERS[::2]) for cell in _ALL)
"""By cell, and by a card's code without its side: `code >> 1`."""

_LATER_STRIKES = tuple(_by_top(_ones(to for to in _ALL if row[to] <= 2)) for row in DISTANCE)
_SHAPE_SIZE = len(KINDS) + 3
# A byte for each count, so that one addition adds a card to all of them.
_PLACE_SHAPES = tuple(_place(cell) << 8 * len(KINDS) for cell in _ALL)
_KIND_SHAPES = tuple(1 << 8 * KINDS.index(CARD_OF[p[1:]]) if p[1:] else 0 for p in PIECES)
_ONLY = tuple(
    bytes(code if code > BARRIER and code & 1 == side else 0 for code in range(256))
    for side in (0, 1)
)
_MARK_CARDS = bytes(code > 0 for code in range(256))
_MARK_EMPTY = bytes(0xFF * (code == EMPTY) for code in range(256))


class Army(NamedTuple):
    cells: list[int]
    edges: int
    strikes: int
    later_strikes: int
    """As `strikes`, within two steps."""
    contact: int
    """The cells that share an edge with a card."""
    shape: bytes
    """Cards of each kind; then in the middle rows, files from the centre, with an edge to the rim,
    sharing an edge with a friend, and a step from a friend."""


@lru_cache(maxsize=8192)
def _army(cards: bytes) -> Army:
    cells = []
    marks = cards.translate(_MARK_CARDS)
    edges = strikes = later = contact = counts = 0
    cell = marks.find(1)
    while cell >= 0:
        piece = cards[cell]
        cells.append(cell)
        edges |= SHOWN[cell][piece >> 1]
        strikes |= STRIKES[cell][piece]
        later |= _LATER_STRIKES[cell][piece]
        contact |= BESIDE[cell]
        counts += _KIND_SHAPES[piece] + _PLACE_SHAPES[cell]
        cell = marks.find(1, cell + 1)
    ones = int.from_bytes(marks, "little")
    company = bytes(((ones & contact).bit_count(), (ones & strikes).bit_count()))
    shape = counts.to_bytes(_SHAPE_SIZE, "little") + company
    return Army(cells, edges, strikes, later, contact, shape)


def army(cells: bytes, side: int) -> Army:
    return _army(cells.translate(_ONLY[side]))


def empty_map(cells: bytes) -> int:
    return int.from_bytes(cells.translate(_MARK_EMPTY), "little")
