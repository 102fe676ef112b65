"""King's Gambit as bitboards, and as the network evaluates it."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from candlebre.ai.network import Network, Plane
from candlebre.games.kings_gambit.army import BARRIER, EMPTY, FORT, IS_BARRIER, STANDARD_ARMY, Army
from candlebre.games.kings_gambit.combat import CELLS, EDGES, HEIGHT, STEPS, WIDTH
from candlebre.games.kings_gambit.rules import KingsGambit, Position

# A map is an integer with a byte for each cell and, in that byte, a bit for each number from 1 to
# 8. An `edges` map marks the number that a card shows to a cell. A `strikes` map marks the numbers
# that a card could beat by stepping to a cell. Nothing beats a 9.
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

_VIEWS = 4
_MOST_ALIKE, _MOST_CARDS = 4, 10
_LOW_BITS = int.from_bytes(b"\x7f" * len(CELLS))
_HIGH_BITS = int.from_bytes(b"\x80" * len(CELLS))
_TOPS = (1, 5, 6, 7, 8, 9)
_MARK_TOPS = tuple(
    bytes(
        1 << _TOPS.index(max(numbers)) if numbers and code & 1 == side else 0
        for code, numbers in enumerate(STANDARD_ARMY.numbers)
    ).ljust(256, b"\0")
    for side in (0, 1)
)
"""For each side, makes a map of its cards with a bit for each highest number."""


class Force(NamedTuple):
    """One side's cards on the board."""

    cells: list[int]
    edges: int
    strikes: int
    later_strikes: int
    """The numbers that a card could beat within two steps."""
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
        """The `strikes` of one card, by cell and code."""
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
        friends = bytes(((ones & contact).bit_count(), (ones & strikes).bit_count()))
        shape = counts.to_bytes(_SHAPE_SIZE, "little") + friends
        return Force(cells, edges, strikes, later, contact, shape)

    def _find_arrival(
        self, piece: int, facing: tuple[int, ...]
    ) -> tuple[int, int, tuple[int, ...]]:
        """For a card that arrives beside these neighbours: its best gain, the rotation that makes
        that gain, and the rotations that only tie."""
        gains = [(self.gain(turned, facing), turned) for turned in self._army.rotations[piece]]
        return *max(gains), tuple(turned for gain, turned in gains if not gain)

    def gain(self, piece: int, facing: tuple[int, ...]) -> int:
        """A rough gain, to order moves. Wins are even and a loss is odd, so only ties make 0."""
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


def _as_seen(place: int) -> list[int]:
    """The cell of a map's bit, in each of the four ways to mirror the board."""
    y, x = divmod(place // 8, WIDTH)
    return [WIDTH * up + across for up in (y, HEIGHT - 1 - y) for across in (x, WIDTH - 1 - x)]


class _Side:
    """The planes that the network has for one side's cards."""

    def __init__(self, network: Network, whose: str) -> None:
        def top(place: int) -> int:
            return network.row(f"{whose} tops of {_TOPS[place % 8]}", _as_seen(place))

        def edge(place: int) -> int:
            number = place % 8 + 1
            return network.row(f"{whose} edges of {number}", _as_seen(place)) if number > 1 else 0

        self.tops, self.edges = Plane(top), Plane(edge)
        self.in_reach = network.plane(f"{whose} edges in reach", _as_seen)
        self.nearly_in_reach = network.plane(f"{whose} edges nearly in reach", _as_seen)
        self._army, self._hand = network.rows(f"{whose} army"), network.rows(f"{whose} hand")
        self.army = lru_cache(maxsize=512)(lambda counts: _by_kind(self._army, counts))

    def hand(self, cards: tuple[int, ...]) -> int:
        faces = [STANDARD_ARMY.faces[card] for card in cards]
        return _by_kind(self._hand, bytes(map(faces.count, KINDS)))


def _by_kind(rows: list[int], counts: bytes) -> int:
    """Each kind of card has an input for its first copy, one for its second, and so on."""
    return sum(
        rows[_MOST_ALIKE * kind + copy]
        for kind, count in enumerate(counts)
        for copy in range(min(count, _MOST_ALIKE))
    )


class _Inputs:
    def __init__(self, network: Network) -> None:
        self.score = network.score
        self.sides = [(_Side(network, "our"), _Side(network, "their")) for _ in range(2)]
        """For each side to move, so that each plane follows the cards of one side."""
        self.barriers = network.plane("barriers", _as_seen)
        self.cards = network.rows("cards")


@cache
def _inputs(file: str) -> _Inputs:
    return _Inputs(Network(Path(__file__).with_name(file), _VIEWS))


class Evaluator:
    def __init__(self, game: KingsGambit) -> None:
        self.game, self.maps = game, maps_for(game.army, game.all_fights)
        self._inputs = _inputs("network-assimilation.json" if game.assimilation else "network.json")

    def weigh(self, position: Position) -> int:
        """The score of the side to move."""
        cells, turn, hands, _ = position
        inputs, empty = self._inputs, empty_map(cells)
        us, them = self.maps.forces(cells, turn)
        ours, theirs = inputs.sides[turn]
        sums = 0
        for side, planes, force, enemy in ((turn, ours, us, them), (1 - turn, theirs, them, us)):
            edges = force.edges & empty
            sums += planes.tops[int.from_bytes(cells.translate(_MARK_TOPS[side]), "little")]
            sums += planes.edges[edges] + planes.army(force.shape[: len(KINDS)])
            # The sums and masks leave one bit for each cell, whichever numbers it has.
            if soon := edges & enemy.later_strikes:
                sums += planes.nearly_in_reach[((soon & _LOW_BITS) + _LOW_BITS | soon) & _HIGH_BITS]
                if now := edges & enemy.strikes:
                    sums += planes.in_reach[((now & _LOW_BITS) + _LOW_BITS | now) & _HIGH_BITS]
        if self.game.fortress:
            sums += inputs.barriers[int.from_bytes(cells.translate(IS_BARRIER), "little")]
        if hands:
            sums += ours.hand(hands[turn]) + theirs.hand(hands[1 - turn]) + inputs.cards[0]
        else:
            row = (_MOST_CARDS + 1) * min(len(us.cells), _MOST_CARDS)
            sums += inputs.cards[row + min(len(them.cells), _MOST_CARDS)]
        return inputs.score(sums)
