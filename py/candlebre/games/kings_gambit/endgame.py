"""Endings of one card against two or three, with perfect play against two."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from itertools import product
from operator import gt, lt, or_
from typing import NamedTuple

from candlebre.ai.strategy import Shortlist
from candlebre.ai.work import Meter, Work
from candlebre.core.match import QUIET_LIMIT
from candlebre.games.kings_gambit.army import SIDE_OF
from candlebre.games.kings_gambit.combat import CELLS, EDGES, HEIGHT, WIDTH
from candlebre.games.kings_gambit.rules import KingsGambit, Move, Position

# A set of positions is one integer, with a bit for each way to put the prey and the two hunters on
# cells. So a shift moves one card in all of them at once. There is a set for each way that the
# hunters can be turned. The prey turns as it moves, so how it lies matters only on the hunters'
# turn.
Faces = tuple[tuple[int, ...], ...]
"""A card's numbers in each of its rotations."""
Turning = tuple[int, int]
"""Each hunter's rotation. One that has been taken has 0."""

NEVER = QUIET_LIMIT
"""The length of a hunt that cannot be won."""

_ALL = range(len(CELLS))
_BYTES = 7
"""Enough for a bit for each cell of the prey."""
_PREY = 2
_STRIDES = (8 * _BYTES, 8 * _BYTES * len(CELLS), 1)
"""How far a position's bit moves when a card goes to the next cell: each hunter, then the prey."""
_TURNING_COST = 230
"""Units of work to go back one move, for one way that the hunters are turned."""

_REPLIES_COST = 130
"""Units of work to make every move of one card."""


class Card(NamedTuple):
    faces: Faces
    rotation: int
    cell: int


class Hunt(NamedTuple):
    catches: list[dict[tuple[Turning, int], int]]
    """For each number of further moves, and by the prey's rotation too: where the hunters are to
    move, and win. The loss of a hunter starts the count again, as it does the count to a draw."""
    caught: list[dict[Turning, int]]
    """For each number of further moves: where the prey is to move, and loses."""

    def moves_left(self, hunters: Sequence[Card], prey: Card, is_preys_turn: bool) -> int:
        first, second = hunters[0], hunters[1] if hunters[1:] else Card((), 0, 0)
        bit, turning = _bit((first.cell, second.cell, prey.cell)), (first.rotation, second.rotation)
        if is_preys_turn:
            by_length = [caught[turning] for caught in self.caught]
        else:
            by_length = [catches[turning, prey.rotation] for catches in self.catches]
        return next((n for n, positions in enumerate(by_length, 1) if positions & bit), NEVER)


def solve(hunters: tuple[Faces | None, Faces | None], prey: Faces, meter: Meter) -> Work[Hunt]:
    """Work out every position of these cards, backwards. A hunter that was taken is None."""
    present = [(hunter, faces) for hunter, faces in enumerate(hunters) if faces]
    first, second = (range(len(faces or [()])) for faces in hunters)
    turnings = list(product(first, second))
    shown = range(len(prey))
    beats, loses = (
        {
            (hunter, turn, lies): _fights(hunter, face, prey[lies], compare)
            for hunter, faces in present
            for turn, face in enumerate(faces)
            for lies in shown
        }
        for compare in (gt, lt)
    )
    apart = _apart(tuple(hunter for hunter, _ in present))
    alone = {}
    if len(present) == 2:
        alone[0] = yield from solve((hunters[0], None), prey, meter)
        alone[1] = yield from solve((None, hunters[1]), prey, meter)

    calm, escapes = {}, dict.fromkeys(turnings, 0)
    for turning, lies in product(turnings, shown):
        fatal = _union(beats[hunter, turning[hunter], lies] for hunter, _ in present)
        taken = [loses[hunter, turning[hunter], lies] for hunter, _ in present]
        captures = _less(_union(taken) & apart, fatal)
        calm[turning, lies] = _less(apart, fatal | captures)
        for hunter, hunt in alone.items():
            left = (turning[0], 0) if hunter == 0 else (0, turning[1])
            captures = _less(captures, _less(hunt.catches[-1][left, lies], taken[hunter]))
        escapes[turning] |= captures

    caught, all_catches = [dict.fromkeys(turnings, 0)], []
    while True:
        catches = dict.fromkeys(product(turnings, shown), 0)
        for (hunter, faces), lies in product(present, shown):
            for other in range(len(hunters[1 - hunter] or [()])):
                alike = [(n, other) if hunter == 0 else (other, n) for n in range(len(faces))]
                landed = _union(
                    _less(caught[-1][turning], loses[hunter, n, lies]) | beats[hunter, n, lies]
                    for n, turning in enumerate(alike)
                )
                reached = _step(hunter, landed & apart)
                for turning in alike:
                    catches[turning, lies] |= reached
        all_catches.append(catches)
        now = {}
        for turning in turnings:
            safe = _union(_less(calm[turning, lies], catches[turning, lies]) for lies in shown)
            now[turning] = _less(apart, _step(_PREY, safe | escapes[turning]))
        if now == caught[-1] or len(caught) > QUIET_LIMIT // 2:
            return Hunt(all_catches, caught)
        caught.append(now)
        meter.spent += _TURNING_COST * len(turnings)
        if meter.spent >= meter.due:
            yield from meter.pause()


def _bit(cells: Sequence[int]) -> int:
    return 1 << sum(cell * stride for cell, stride in zip(cells, _STRIDES, strict=True))


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets)


def _less(positions: int, others: int) -> int:
    """The difference of two sets. This is quicker than `& ~`, which makes a negative number."""
    return positions ^ positions & others


def _where(hunter: int, prey_cells: Iterable[Iterable[int]]) -> int:
    """The positions in which the prey is on one of the cells given for a hunter's own."""
    rows = [sum(1 << cell for cell in cells).to_bytes(_BYTES, "little") for cells in prey_cells]
    if hunter == 0:
        return int.from_bytes(b"".join(rows) * len(CELLS), "little")
    return int.from_bytes(b"".join(row * len(CELLS) for row in rows), "little")


def _fights(
    hunter: int, ours: Sequence[int], theirs: Sequence[int], compare: Callable[[int, int], bool]
) -> int:
    """The positions in which a hunter meets the prey, and its number compares so."""
    digits = [digit for digit in range(3) if compare(ours[digit], theirs[digit])]
    return _where(hunter, ([to for digit, to in edges if digit in digits] for edges in EDGES))


def _on(card: int, cells: Sequence[int]) -> int:
    """The positions in which a card is on one of these cells."""
    if card == _PREY:
        return _where(0, [cells] * len(CELLS))
    return _where(card, (_ALL if cell in cells else () for cell in _ALL))


@cache
def _apart(hunters: tuple[int, ...]) -> int:
    """The positions in which no two cards share a cell."""
    shared = _union(_where(hunter, ([cell] for cell in _ALL)) for hunter in hunters)
    if len(hunters) == 2:
        row = (1 << len(CELLS)) - 1
        shared |= sum(row * _bit((cell, cell, 0)) for cell in _ALL)
    return _less(_on(_PREY, _ALL), shared)


@cache
def _inside(card: int) -> list[int]:
    """The positions in which a card can step east, west, north and south."""
    return [
        _on(card, [cell for cell in _ALL if cell % WIDTH < WIDTH - 1]),
        _on(card, [cell for cell in _ALL if cell % WIDTH > 0]),
        _on(card, range((HEIGHT - 1) * WIDTH)),
        _on(card, range(WIDTH, len(CELLS))),
    ]


def _step(card: int, positions: int) -> int:
    """The positions that are one step of a card from any of these."""
    (east, west, north, south), stride = _inside(card), _STRIDES[card]
    across = (positions & east) << stride | (positions & west) >> stride
    row = across | positions
    return across | (row & north) << WIDTH * stride | (row & south) >> WIDTH * stride


def shortlist(game: KingsGambit, position: Position, meter: Meter) -> Work[Shortlist]:
    if game.assimilation or game.fortress or game.turn_in_place or position.hands:
        return Shortlist()
    cards = _count(position, position.turn), _count(position, 1 - position.turn)
    if cards == (2, 1):
        return Shortlist((yield from _quickest_wins(game, position, meter)), is_perfect=True)
    if cards == (1, 2):
        return Shortlist((yield from _best_defences(game, position, meter)), is_perfect=True)
    if cards == (3, 1):
        return Shortlist((yield from _sound_moves(game, position, meter)))
    return Shortlist()


def _quickest_wins(game: KingsGambit, position: Position, meter: Meter) -> Work[list[Move]]:
    after = _keeping_every_hunter(game, position)
    lengths = yield from _lengths(game, position.turn, after.values(), meter)
    best = min(lengths.values(), default=NEVER)
    return [move for move, child in after.items() if lengths[child] == best < NEVER]


def _best_defences(game: KingsGambit, position: Position, meter: Meter) -> Work[list[Move]]:
    after = {move: game.apply(position, move) for move in game.moves(position)}
    lengths = yield from _lengths(game, 1 - position.turn, after.values(), meter)
    best = max(lengths.values())
    return [move for move, child in after.items() if lengths[child] == best]


def _sound_moves(game: KingsGambit, position: Position, meter: Meter) -> Work[list[Move]]:
    """The moves of three cards that offer one of them only if the others would still win."""
    side, offers = position.turn, {}
    for move, child in _keeping_every_hunter(game, position).items():
        replies = (game.apply(child, reply) for reply in game.moves(child))
        offers[move] = [each for each in replies if _count(each, side) < 3]
        meter.spent += _REPLIES_COST
    left = [each for positions in offers.values() for each in positions]
    lengths = yield from _lengths(game, side, left, meter)
    return [move for move in offers if all(lengths[each] < NEVER for each in offers[move])]


def _keeping_every_hunter(game: KingsGambit, position: Position) -> dict[Move, Position]:
    """Where each move leads, but for those that throw a hunter away and leave the prey."""
    after = {move: game.apply(position, move) for move in game.moves(position)}
    return {
        move: child
        for move, child in after.items()
        if child.cells[move[1]] or not _count(child, 1 - position.turn)
    }


def _lengths(
    game: KingsGambit, side: int, positions: Iterable[Position], meter: Meter
) -> Work[dict[Position, int]]:
    """How long the one or two hunters of `side` need, in each position."""
    lengths, by_cards = {}, defaultdict(list)
    for position in positions:
        hunters, prey = _cards(game, position, side), _cards(game, position, 1 - side)
        if hunters and prey:
            faces = tuple(card.faces for card in hunters), prey[0].faces
            by_cards[faces].append((position, hunters, prey[0]))
        else:
            lengths[position] = 0 if hunters else NEVER
    # The sets of one hunt take many megabytes, so each is dropped before the next is made.
    for (ours, theirs), cases in by_cards.items():
        solved = yield from solve((ours[0], ours[1] if ours[1:] else None), theirs, meter)
        for position, hunters, prey_card in cases:
            lengths[position] = solved.moves_left(hunters, prey_card, position.turn != side)
        del solved
    return lengths


def _cards(game: KingsGambit, position: Position, side: int) -> list[Card]:
    cards = []
    for cell, piece in enumerate(position.cells):
        if SIDE_OF[piece] == side:
            rotations = sorted(game.army.rotations[piece])
            faces = tuple(game.army.numbers[code] for code in rotations)
            cards.append(Card(faces, rotations.index(piece), cell))
    return sorted(cards)


def _count(position: Position, side: int) -> int:
    return position.cells.translate(SIDE_OF).count(side)
