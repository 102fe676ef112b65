"""How the computer plays Kill The King!

Sets of squares are integers with ten bits to a row, so that a shift cannot wrap round the edge.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import ClassVar, NamedTuple

from candlebre.ai.reasons import Reason
from candlebre.ai.strategy import WIN
from candlebre.ai.weighted import Weighted
from candlebre.core.game import Tags
from candlebre.games.kill_the_king.rules import (
    CELLS,
    GUARD,
    KILLER,
    KING,
    LINES,
    SIZE,
    STEPS,
    THRONE,
    KillTheKing,
    Move,
    Position,
)

_ALL = range(len(CELLS))
_BIT = tuple(1 << cell + cell // SIZE for cell in _ALL)
_SHIFTS = (1, SIZE, SIZE + 1, SIZE + 2)
_DISTANCE = tuple(
    bytes(max(abs(a % SIZE - b % SIZE), abs(a // SIZE - b // SIZE)) for b in _ALL) for a in _ALL
)
_RING_OF = _DISTANCE[THRONE]


def _squares(cells: Iterable[int]) -> int:
    return sum(_BIT[cell] for cell in cells)


_AROUND = tuple(_squares(steps) for steps in STEPS)
_REACH = tuple(_squares(cell for line in lines for cell in line) for lines in LINES)
_RINGS = tuple(_squares(cell for cell in _ALL if _RING_OF[cell] == ring) for ring in range(5))
_GATES = _RINGS[1]
"""The squares beside the king."""
_BOARD = sum(_RINGS)
_FLOOR = sum(_RINGS[1:])
"""Every square but the king's."""
_DIAGONALS = _squares(
    cell for cell in _ALL if abs(cell % SIZE - SIZE // 2) == abs(cell // SIZE - SIZE // 2)
)
_ONLY_KILLERS = bytes(code == KILLER for code in range(256))
_ONLY_GUARDS = bytes(code == GUARD for code in range(256))
_AT_THE_GATES = itemgetter(*STEPS[THRONE])


class Force(NamedTuple):
    """One side's pieces. A move changes one force, so the other is nearly always in the cache."""

    cells: tuple[int, ...]
    squares: int
    near: int
    """The squares beside a piece."""
    near_two: int
    """The squares beside two or more."""
    shape: tuple[int, ...]


@lru_cache(maxsize=8192)
def _force(marks: bytes) -> Force:
    cells = []
    squares = near = near_two = 0
    cell = marks.find(1)
    while cell >= 0:
        cells.append(cell)
        squares |= _BIT[cell]
        near_two |= near & _AROUND[cell]
        near |= _AROUND[cell]
        cell = marks.find(1, cell + 1)
    shape = (
        len(cells),
        (squares & _RINGS[2]).bit_count(),
        (squares & _RINGS[3]).bit_count(),
        (squares & _RINGS[4]).bit_count(),
        (squares & _DIAGONALS).bit_count(),
        (squares & near).bit_count(),
        (squares & near_two).bit_count(),
    )
    return Force(tuple(cells), squares, near, near_two, shape)


def _forces(cells: bytes) -> tuple[Force, Force]:
    return _force(cells.translate(_ONLY_KILLERS)), _force(cells.translate(_ONLY_GUARDS))


def _guarded(guards: Force, empty: int, leap: bool) -> int:
    """The squares on which a guard could capture."""
    passable = _BOARD if leap else empty
    squares, reached = guards.squares, guards.near
    for shift in _SHIFTS:
        reached |= (squares << shift & passable) << shift | (squares >> shift & passable) >> shift
    return reached


class KillTheKingStrategy(Weighted[Position, Move]):
    game: KillTheKing

    visit_cost = 17
    listing_cost = 70
    proof_cost = 2
    width = 8
    futility_margin = 120
    piece_worth = (2, 3)
    # Careful killers beat any guards, so without easing, levels 5 to 8 would all feel the same.
    eased = ({3: (1, 200), 4: (1, 160), 5: (2, 132), 6: (2, 105), 7: (2, 75)}, {})
    # One good step can win for the killers, and one bad step can lose for the guards.
    rashness = ({1: 95, 2: 75, 3: 55}, {1: 15, 2: 15, 3: 20})
    # The eased killers' noise would drown the usual pulls.
    pulls: Mapping[int, int] = {4: 65, 5: 45, 6: 35, 7: 30, 8: 70}

    weights_file = Path(__file__).with_name("weights.json")
    stages = ("killers to move", "guards to move")
    guesses: ClassVar = {
        "bias": -86,
        "killers": 90,
        "killers two squares from the king": 46,
        "killers three squares from the king": 2,
        "killers on the edge": -28,
        "killers on a diagonal": -24,
        "killers beside a killer": 14,
        "killers beside two killers": 0,
        "guards": -150,
        "guards two squares from the king": 5,
        "guards three squares from the king": 16,
        "guards on the edge": 35,
        "guards on a diagonal": 10,
        "guards beside a guard": 3,
        "guards beside two guards": 4,
        "killers for each guard, in quarters": 34,
        "a lone killer attacked": -14,
        "two lone killers attacked": -21,
        "backed killers attacked": -8,
        "a guard attacked": 20,
        "two guards attacked": 31,
        "gates beside a killer": 18,
        "gates beside two killers": 29,
        "unguarded gates beside a killer": 60,
        "backed killers two squares from the king": -22,
        "safe squares for guards": 2,
    }

    @classmethod
    def sparring_setup(cls, tags: Tags, rng: Random) -> Tags:
        """With all their pieces the killers win too often for the guards to learn anything."""
        start = KillTheKing(tags).start.cells
        killers = [CELLS[cell] for cell in _ALL if start[cell] == KILLER]
        return {**tags, "Without": " ".join(rng.sample(killers, rng.randint(1, 4)))}

    def stage(self, position: Position) -> int:
        return position.turn

    def viewpoint(self, position: Position) -> int:
        return 0

    def features(self, position: Position) -> tuple[int, ...]:
        killers, guards = _forces(position.cells)
        _, squares, near, near_two, shape = killers
        empty = _FLOOR ^ squares & _FLOOR ^ guards.squares
        guarded = _guarded(guards, empty, self.game.leap)
        attacked = squares & guarded
        backed = (attacked & near).bit_count()
        lone = attacked.bit_count() - backed
        guards_attacked = (guards.squares & near).bit_count()
        gates = near & _GATES
        return (
            1,
            *shape,
            *guards.shape,
            min(4 * shape[0] // (guards.shape[0] or 1), 20),
            lone > 0,
            lone > 1,
            backed,
            guards_attacked > 0,
            guards_attacked > 1,
            gates.bit_count(),
            (near_two & _GATES).bit_count(),
            (gates & ~guarded).bit_count(),
            (squares & near & _RINGS[2]).bit_count(),
            (guarded & empty & ~near).bit_count(),
        )

    def evaluate(self, position: Position) -> int:
        cells, turn = position
        if KILLER in _AT_THE_GATES(cells):
            return 2 - WIN if turn else WIN - 1
        if GUARD not in cells:
            return WIN - min(_RING_OF[cell] for cell in _forces(cells)[0].cells)
        return -self.weigh(position) if turn else self.weigh(position)

    def ending(self, position: Position) -> int | None:
        cells, turn = position
        if cells[THRONE] != KING:
            return -WIN if turn else WIN
        if KILLER not in cells:
            return WIN if turn else -WIN
        return None

    def captures(self, position: Position) -> list[Move]:
        cells, turn = position
        killers, guards = _forces(cells)
        intruders = killers.squares & _GATES
        if not turn:
            if intruders:
                return [(cell, THRONE) for cell in STEPS[THRONE] if cells[cell] == KILLER]
            if not guards.squares & killers.near:
                return []
            return [
                (cell, to)
                for to in guards.cells
                if _BIT[to] & killers.near
                for cell in STEPS[to]
                if cells[cell] == KILLER
            ]
        prey = intruders or killers.squares
        free: list[Move] = []
        costly: list[Move] = []
        is_blocked = not self.game.leap
        for cell in guards.cells:
            if _REACH[cell] & prey:
                for line in LINES[cell]:
                    for to in line:
                        if cells[to]:
                            if _BIT[to] & prey:
                                moves = costly if _BIT[to] & killers.near else free
                                moves.append((cell, to))
                            if is_blocked:
                                break
        return free + costly

    def candidates(self, position: Position) -> list[Move]:
        killers, guards = _forces(position.cells)
        captures = self.captures(position)
        if killers.squares & _GATES:
            return captures or list(self.game.moves(position)[:1])
        empty = _FLOOR ^ killers.squares ^ guards.squares
        rate = _rate_guard_moves if position.turn else _rate_killer_moves
        rated = rate(position.cells, killers, guards, empty, self.game.leap)
        rated.sort(reverse=True)
        return captures + [(cell, to) for _, cell, to in rated]

    def root_moves(self, position: Position) -> list[Move]:
        return list(dict.fromkeys((*self.candidates(position), *self.game.moves(position))))

    def null_move(self, position: Position) -> Position | None:
        cells, turn = position
        return Position(cells, 1 - turn) if GUARD in cells else None

    def pressure(self, position: Position, side: int) -> int:
        killers, guards = _forces(position.cells)
        if not side:
            return -sum(_RING_OF[cell] for cell in killers.cells)
        rows = (_DISTANCE[cell] for cell in guards.cells)
        return -sum(max(min(map(row.__getitem__, killers.cells), default=0), 2) for row in rows)

    def tally(self, position: Position) -> tuple[int, int]:
        return position.cells.count(KILLER), position.cells.count(GUARD)

    def purpose(self, position: Position, move: Move) -> Reason:
        source, to = move
        killers, _ = _forces(self.game.apply(position, move).cells)
        backed = _BIT[to] & killers.near
        closer = _RING_OF[to] < _RING_OF[source]
        if not position.turn:
            if closer and backed:
                return Reason("killer-advances-backed")
            if closer:
                return Reason("killer-advances")
            if backed:
                return Reason("killers-pair")
        elif not backed:
            if closer:
                return Reason("guard-returns")
            if _RING_OF[to] == 1:
                return Reason("guard-stays")
            return Reason("guard-posted")
        return super().purpose(position, move)


def _rate_killer_moves(
    cells: bytes, killers: Force, guards: Force, empty: int, leap: bool
) -> list[tuple[int, int, int]]:
    guarded = _guarded(guards, empty, leap)
    lone = killers.squares & ~killers.near
    in_danger = lone & guarded
    rated = []
    for cell in killers.cells:
        backed = killers.near_two | killers.near & ~_AROUND[cell]
        start = 3 * _RING_OF[cell] + (12 if _BIT[cell] & in_danger else 0)
        for to in STEPS[cell]:
            if not cells[to]:
                bit, rating = _BIT[to], start - 3 * _RING_OF[to]
                if bit & backed:
                    rating += 4
                    if bit & guards.near:
                        rating += 5
                    if _AROUND[to] & in_danger:
                        rating += 10
                elif bit & guarded:
                    rating -= 20
                if bit & _GATES:
                    rating += 6 if bit & guarded else 100
                rated.append((rating, cell, to))
    return rated


def _rate_guard_moves(
    cells: bytes, killers: Force, guards: Force, empty: int, leap: bool
) -> list[tuple[int, int, int]]:
    lone = killers.squares & ~killers.near
    gates = killers.near & _GATES
    safe = empty & ~killers.near
    rated = []
    for cell in guards.cells:
        start = 2 * _RING_OF[cell] + (20 if _BIT[cell] & killers.near else 0)
        start -= 4 * (_REACH[cell] & lone).bit_count() + (_REACH[cell] & gates).bit_count()
        for line in LINES[cell]:
            for to in line:
                if cells[to]:
                    if leap:
                        continue
                    break
                rating = start - 2 * _RING_OF[to]
                if _BIT[to] & safe:
                    reach = _REACH[to]
                    rating += 6 * (reach & lone).bit_count() + (reach & gates).bit_count()
                else:
                    rating -= 25
                rated.append((rating, cell, to))
    return rated
