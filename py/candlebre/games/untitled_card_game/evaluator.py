"""Untitled Card Game as the network evaluates it. The trainer marks the same inputs.

A role is 0 for the side to move, and 1 for the other.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import add
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from candlebre.ai.network import Network
from candlebre.ai.strategy import Memo
from candlebre.games.untitled_card_game.deck import STANDARD_DECK
from candlebre.games.untitled_card_game.hands import MARK_EMPTY, hands_for, placing_for
from candlebre.games.untitled_card_game.rules import Position, UntitledCardGame, neighbours

# A cell's surroundings are one number, with four bits for each side. They hold `OPEN` beside an
# empty cell, 8 less the enemy's number beside an enemy, and otherwise 0. Sets of faces are bit
# sets.
OPEN = 15
CELL_BITS, SIDE_BITS = 16, 4

_HIGHEST = 8
_ALL_FACES = (1 << len(STANDARD_DECK.faces)) - 1
_FACES_OF = [sum(1 << face for face in faces) for faces in STANDARD_DECK.rotations]
_AT_LEAST = [
    [
        sum(1 << face for face, numbers in enumerate(STANDARD_DECK.numbers) if numbers[side] >= n)
        for n in range(_HIGHEST + 1)
    ]
    for side in range(4)
]
"""By side and number, the faces that show at least that."""

_PLACING = placing_for(STANDARD_DECK)
_SHAPES = (0, 1, 1, 2, 1, 3, 2, 4, 1, 2, 3, 4, 2, 4, 4, 4)
"""An empty cell's shape, by the set of its open sides: alone, an end, a bend, a way through, or
wider."""
_END, _ONE_OF_A_PAIR = 1, 5
_MOST_LEAD = 12


def _showing(cell: int, side: int, number: int) -> int:
    """What an enemy's number adds to the surroundings of a whole grid."""
    return _HIGHEST - number << CELL_BITS * cell + SIDE_BITS * side


def _able_faces(key: tuple[int, int]) -> tuple[int, ...]:
    """The faces that claim 1, 2 and 3; then those that claim 0, 1 and 2, and cannot be beaten."""
    surroundings, enemy_top = key
    claims, safe = [_ALL_FACES, 0, 0, 0], _ALL_FACES
    for side in range(4):
        facing = surroundings >> SIDE_BITS * side & OPEN
        if facing == OPEN:
            safe &= _AT_LEAST[side][enemy_top]
        elif facing:
            beating = _AT_LEAST[side][_HIGHEST - facing + 1]
            for count in (3, 2, 1):
                claims[count] |= claims[count - 1] & beating
    return (*claims[1:], safe, claims[1] & safe, claims[2] & safe)


_ABLE_FACES = Memo(_able_faces)


def _options_of(hand: tuple[int, ...], enemy_top: int, scale: int) -> Memo[int, int]:
    """By surroundings, `scale` times two hexadecimal digits.

    The first is the most that the hand can claim there. The second is 0 if it has no card that
    would be safe there, and otherwise one more than the most that such a card claims.
    """
    faces = sum(_FACES_OF[card] for card in hand)

    def options(surroundings: int) -> int:
        one, two, three, safe, safe_one, safe_two = _ABLE_FACES[surroundings, enemy_top]
        claims = (faces & one > 0) + (faces & two > 0) + (faces & three > 0)
        safely = (faces & safe > 0) + (faces & safe_one > 0) + (faces & safe_two > 0)
        return scale * (16 * claims + safely)

    return Memo(options, size=200)


@cache
def _network() -> Network:
    """The file is read at the first use, which the low levels never make."""
    return Network(Path(__file__).with_name("network.json"), views=1)


_ROWS: Memo[str, list[int]] = Memo(lambda name: _network().rows(name))


class _Edge(NamedTuple):
    side: int
    across: int
    """The empty cell that it faces."""
    room: int
    """The open sides of that cell, up to two."""


class _Site:
    """A cell's open edges. Each is made once, so that it is quick to look up."""

    def __init__(self, cells: int, edges: tuple[_Edge, ...]) -> None:
        self.cells, self.edges = cells, edges


_site = cache(_Site)


class _Layout(NamedTuple):
    """All that depends only on which cells are empty."""

    sums: int
    cards: list[tuple[int, _Site]]
    """The cell of each card that has an open edge."""
    surroundings: int
    """The surroundings of every cell for role 0, and then for role 1, with no card showing."""
    empty_cells: Struct
    """Reads the surroundings of the empty cells."""
    shapes: list[int]
    """The shape of each empty cell, as the first of three hexadecimal digits."""


@lru_cache(maxsize=1024)
def _layout(size: int, empty: bytes) -> _Layout:
    beside = [[(side, to) for to, side, _ in each if empty[to]] for each in neighbours(size)]
    open_sides = [sum(1 << side for side, _ in each) for each in beside]
    cards, shapes, surroundings, dark = [], [], 0, 0
    for cell, open_to in enumerate(beside):
        if empty[cell]:
            shape = _SHAPES[open_sides[cell]]
            is_paired = shape == _END == _SHAPES[open_sides[open_to[0][1]]]
            shapes.append(_ONE_OF_A_PAIR if is_paired else shape)
            for side, _ in open_to:
                surroundings |= OPEN << CELL_BITS * cell + SIDE_BITS * side
            dark += sum(divmod(cell, size)) % 2
        elif open_to:
            edges = tuple(_Edge(side, to, min(len(beside[to]), 2)) for side, to in open_to)
            cards.append((cell, _site(len(empty), edges)))
    left, odd = len(shapes), len(shapes) % 2
    pairs = shapes.count(_ONE_OF_A_PAIR) // 2
    sums = (
        _ROWS["cells left"][left - 1]
        + _ROWS["cells left"][36 + 2 * (size - 3) + odd]
        + _ROWS["regions"][12 * odd + 2 * min(shapes.count(0), 5) + pairs % 2]
        + _ROWS["regions"][24 + 6 * odd + min(abs(2 * dark - left), 5)]
    )
    surroundings |= surroundings << CELL_BITS * len(empty)
    empty_cells = Struct("<" + "".join("H" if is_empty else "2x" for is_empty in empty) * 2)
    return _Layout(sums, cards, surroundings, empty_cells, [shape << 8 for shape in shapes])


def _open_card(key: tuple[_Site, int, int, int, int]) -> tuple[int, int, int]:
    """What a card adds to the sums, to the surroundings, and to the lead in safe cards."""
    site, face, role, *tops = key
    edges, numbers = site.edges, STANDARD_DECK.numbers[face]
    weak = sum(numbers[edge.side] < tops[1 - role] for edge in edges)
    regained = sum(numbers[edge.side] < tops[role] for edge in edges)
    kind = 3 * role + min(len(edges), 3) - 1
    sums = _ROWS["open cards"][12 * kind + 3 * min(weak, 3) + min(regained, 2)]
    group = 2 * role + (len(edges) > 1)
    for row in {27 * group + 9 * edge.room + numbers[edge.side] for edge in edges}:
        sums += _ROWS["open numbers"][row]
    enemys_grid = site.cells * (1 - role)
    shown = sum(
        _showing(enemys_grid + edge.across, (edge.side + 2) % 4, numbers[edge.side])
        for edge in edges
    )
    if not weak:
        return sums, shown, 0
    return sums, shown, 1 if role else -1


@lru_cache(maxsize=512)
def _hand(cards: tuple[int, ...], enemy_top: int, role: int) -> tuple[int, Callable[[int], int]]:
    """What a hand adds to the sums, and what it can do on a cell with given surroundings."""
    tops = [_PLACING.top[card] for card in cards]
    corners = sum(_PLACING.corner[card] >= enemy_top for card in cards)
    strong = _ROWS["strong cards"][24 * role :]
    sums = (
        sum(_ROWS["hands"][len(STANDARD_DECK.cards) * role + card] for card in cards)
        + strong[min(sum(top >= enemy_top for top in tops), 7)]
        + strong[8 + min(corners, 3)]
        + strong[12 + min(sum(top > enemy_top for top in tops), 5)]
    )
    return sums, _options_of(cards, enemy_top, scale=1 if role else 4).__getitem__


def _empty_cell(key: int) -> int:
    """The key's hexadecimal digits are the cell's shape, and the two of both hands' options."""
    shape, claims, safely = key >> 8, key >> 4 & 15, key & 15
    return _ROWS["claims"][16 * shape + claims] + _ROWS["safe claims"][16 * shape + safely]


_OPEN_CARDS, _EMPTY_CELLS = Memo(_open_card, size=20_000), Memo(_empty_cell)


class Evaluator:
    def __init__(self, game: UntitledCardGame) -> None:
        self.game, self.hands = game, hands_for(game.deck)

    def weigh(self, position: Position) -> int:
        """The score of the side to move, once the hands are picked."""
        faces, owners, hands, turn, _ = position
        layout = _layout(self.game.size, owners.translate(MARK_EMPTY))
        sums, cards, surroundings, empty_cells, shapes = layout
        our_top, their_top = self.hands.highest(hands[turn]), self.hands.highest(hands[1 - turn])
        our_sums, our_options = _hand(hands[turn], their_top, 0)
        their_sums, their_options = _hand(hands[1 - turn], our_top, 1)
        lead = owners.count(turn) - owners.count(1 - turn) + self.game.head_start * (2 * turn - 1)
        safe_lead = lead
        for cell, site in cards:
            key = site, faces[cell], owners[cell] ^ turn, our_top, their_top
            row, shown, unsafe = _OPEN_CARDS[key]
            sums += row
            surroundings += shown
            safe_lead += unsafe
        around = empty_cells.unpack(surroundings.to_bytes(empty_cells.size, "little"))
        both = map(add, map(our_options, around), map(their_options, around[len(shapes) :]))
        sums = sum(map(_EMPTY_CELLS.__getitem__, map(add, shapes, both)), sums)
        level = (2 * _MOST_LEAD + 1) * (len(shapes) % 2) + _MOST_LEAD
        return _network().score(
            sums
            + our_sums
            + their_sums
            + _ROWS["tops"][6 * max(our_top - 3, 0) + max(their_top - 3, 0)]
            + _ROWS["lead"][level + max(-_MOST_LEAD, min(lead, _MOST_LEAD))]
            + _ROWS["safe lead"][level + max(-_MOST_LEAD, min(safe_lead, _MOST_LEAD))]
        )
