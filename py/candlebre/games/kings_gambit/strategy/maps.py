"""Bitboards of one side's cards, so that a single AND finds every threat.

A map is an integer with a byte for each cell and, in that byte, a bit for each number from 1 to 8.
An `edges` map marks the number that a card shows to a cell. A `strikes` map marks the numbers that
a card could beat by stepping to a cell. Nothing beats a 9.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from candlebre.games.kings_gambit.army import BARRIER, EMPTY, FORT, STANDARD_ARMY, Army
from candlebre.games.kings_gambit.board import CELLS, EDGES, HEIGHT, STEPS, WIDTH

KINDS = (*dict.fromkeys(STANDARD_ARMY.cards), FORT)
"""The cards that have a tuned weight. Any other card counts as the one that is most like it."""

_ALL = range(len(CELLS))
DISTANCE = tuple(
    bytes(max(abs(a % WIDTH - b % WIDTH), abs(a // WIDTH - b // WIDTH)) for b in _ALL) for a in _ALL
)
FACING = tuple(
    itemgetter(*(dict(edges).get(digit, cell) for digit in range(3)))
    for cell, edges in enumerate(EDGES)
)
"""Reads what is across each edge of an empty cell. The rim reads as that empty cell."""


def _ones(cells: Iterable[int]) -> int:
    return sum(1 << 8 * cell for cell in cells)


def _place(cell: int) -> int:
    x, y = cell % WIDTH, cell // WIDTH
    counts = (0 < y < HEIGHT - 1, abs(x - WIDTH // 2), len(EDGES[cell]) < 3)
    return int.from_bytes(bytes(counts), "little")


CELL = tuple(0xFF << 8 * cell for cell in _ALL)
BESIDE = tuple(0xFF * _ones(to for _, to in edges) for edges in EDGES)
AROUND = tuple(0xFF * _ones(steps) for steps in STEPS)

_SHAPE_SIZE = len(KINDS) + 3
# A byte for each count, so that one addition adds a card to all of them.
_PLACE_SHAPES = tuple(_place(cell) << 8 * len(KINDS) for cell in _ALL)
_ONLY = tuple(
    bytes(code if code > BARRIER and code & 1 == side else 0 for code in range(256))
    for side in (0, 1)
)
_MARK_CARDS = bytes(code > 0 for code in range(256))
_MARK_EMPTY = bytes(0xFF if code == EMPTY else 0 for code in range(256))


class Force(NamedTuple):
    """One side's cards on the board."""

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


class Maps:
    """The search's tables and caches for one army. Get them from `maps_for`."""

    def __init__(self, army: Army, all_fights: bool) -> None:
        self._army, self._all_fights = army, all_fights
        self.top = tuple(max(numbers, default=0) for numbers in army.numbers)
        """The highest number on a card, by its code."""
        self.strikes = tuple(self._by_code(_ones(steps)) for steps in STEPS)
        """By cell and code."""
        self._later_strikes = tuple(
            self._by_code(_ones(to for to in _ALL if row[to] <= 2)) for row in DISTANCE
        )
        self.shown = tuple(
            tuple([_shown(cell, numbers) for numbers in army.numbers[::2]]) for cell in _ALL
        )
        """The `edges` of one card, by cell, and by its code without its side: `code >> 1`."""
        kinds = {card: _kind(card) for card in set(army.card_of.values())}
        self._kind_shapes = tuple(
            1 << 8 * kinds[army.card_of[face]] if face else 0 for face in army.faces
        )
        self._force = lru_cache(maxsize=8192)(self._find_force)
        self.arrival = lru_cache(maxsize=16_384)(self._find_arrival)

    def forces(self, cells: bytes, side: int) -> tuple[Force, Force]:
        """A side's force, and then its enemy's. A move seldom changes both, so one is cached."""
        force = self._force
        return force(cells.translate(_ONLY[side])), force(cells.translate(_ONLY[1 - side]))

    def _by_code(self, cells: int) -> tuple[int, ...]:
        """For each card, the map of the numbers that it beats on these cells."""
        by_top = [cells * ((1 << max(top - 1, 0)) - 1) for top in range(10)]
        return tuple([by_top[top] for top in self.top])

    def _find_force(self, cards: bytes) -> Force:
        cells = []
        marks = cards.translate(_MARK_CARDS)
        edges = strikes = later = contact = counts = 0
        shown, strikes_from, later_from = self.shown, self.strikes, self._later_strikes
        kind_shapes = self._kind_shapes
        cell = marks.find(1)
        while cell >= 0:
            piece = cards[cell]
            cells.append(cell)
            edges |= shown[cell][piece >> 1]
            strikes |= strikes_from[cell][piece]
            later |= later_from[cell][piece]
            contact |= BESIDE[cell]
            counts += kind_shapes[piece] + _PLACE_SHAPES[cell]
            cell = marks.find(1, cell + 1)
        ones = int.from_bytes(marks, "little")
        company = bytes(((ones & contact).bit_count(), (ones & strikes).bit_count()))
        shape = counts.to_bytes(_SHAPE_SIZE, "little") + company
        return Force(cells, edges, strikes, later, contact, shape)

    def _find_arrival(
        self, piece: int, facing: tuple[int, ...]
    ) -> tuple[int, int, tuple[int, ...]]:
        """For a card that arrives beside these neighbours: its best gain, the rotation that makes
        that gain, and the rotations that only tie."""
        gains = [(self.gain(turned, facing), turned) for turned in self._army.rotations[piece]]
        return *max(gains), tuple(turned for gain, turned in gains if not gain)

    def gain(self, piece: int, facing: tuple[int, ...]) -> int:
        """Rough, for ordering moves. Wins are even and a loss is odd, so only ties make 0."""
        numbers, top = self._army.numbers, self.top
        fights = [
            (numbers[piece][digit] - numbers[other][digit], other)
            for digit, other in enumerate(facing)
            if other > BARRIER and (other ^ piece) & 1
        ]
        worst = min((margin for margin, _ in fights), default=0)
        least = 1 if self._all_fights else max(-worst, 1)
        gain = sum(2 * top[other] + 8 for margin, other in fights if margin >= least)
        return gain - 2 * top[piece] - 9 if worst < 0 else gain


@lru_cache(maxsize=2)
def maps_for(army: Army, all_fights: bool) -> Maps:
    """Every search with an army shares its caches. Few are kept, because they grow large."""
    return Maps(army, all_fights)


def empty_map(cells: bytes) -> int:
    return int.from_bytes(cells.translate(_MARK_EMPTY), "little")


def _shown(cell: int, numbers: tuple[int, ...]) -> int:
    shown = 0
    if numbers:
        for digit, to in EDGES[cell]:
            if numbers[digit] < 9:
                shown |= 1 << 8 * to + numbers[digit] - 1
    return shown


def _kind(card: str) -> int:
    """The index in `KINDS` of this card, or else of the one whose numbers are nearest."""
    if card in KINDS:
        return KINDS.index(card)

    def distance(kind: str) -> int:
        return sum(abs(int(a) - int(b)) for a, b in zip(sorted(card), sorted(kind), strict=True))

    return KINDS.index(min(KINDS[:-1], key=distance))
