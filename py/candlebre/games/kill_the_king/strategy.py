"""The computer's knowledge of Kill The King!"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from candlebre.ai.findings import Reason
from candlebre.ai.strategy import WIN, AnyStrategy, Weighted
from candlebre.games.kill_the_king import design_strategy
from candlebre.games.kill_the_king.bitboards import BIT, cells_of, squares_of
from candlebre.games.kill_the_king.evaluator import (
    ALL,
    AROUND,
    DISTANCE,
    GATES,
    LINES,
    REACH,
    RING_OF,
    RINGS,
    Evaluator,
    Squares,
    beside,
    squares,
)
from candlebre.games.kill_the_king.rules import (
    GUARD,
    KILLER,
    KING,
    SIZE,
    STEPS,
    THRONE,
    KillTheKing,
    Move,
    Position,
)

RatedMove = tuple[int, int, int]
"""A rating, and then the two parts of a move."""

# How much each side likes to stand on each square.
_KILLER_POSTS = tuple((0, 6, 8, 4, 0)[ring] for ring in RING_OF)
_GUARD_POSTS = tuple((0, 6, 6, 2, 0)[ring] for ring in RING_OF)

_DIAGONALS = squares_of(
    cell for cell in ALL if abs(cell % SIZE - SIZE // 2) == abs(cell // SIZE - SIZE // 2)
)
_AT_THE_GATES = itemgetter(*STEPS[THRONE])
_BEST_SWAP = 30
"""The most that the guards are likely to gain by giving a guard for a killer."""
_HOPELESS = 150
"""From a start with this score the network finds all moves alike, and its guards give up."""
_RECOVERED = 50
"""A hopeless game is played by the tuned weights until the killers' score has fallen to this."""


class KillTheKingStrategy(Weighted[Position, Move]):
    game: KillTheKing

    visit_cost = 17
    listing_cost = 70
    proof_cost = 2
    width = 8
    futility_margin = 120
    piece_worth = (2, 3)
    # Careful killers beat any guards, so without easing, levels 5 to 8 would all feel the same.
    eased = ({3: (1, 200), 4: (1, 160), 5: (2, 132), 6: (2, 110), 7: (2, 85)}, {})
    # One good step can win for the killers, and one bad step can lose for the guards.
    rashness = ({1: 95, 2: 75, 3: 55, 4: 18}, {1: 15, 2: 15, 3: 20, 4: 4})
    # The eased killers' noise would drown the usual pulls.
    pulls: Mapping[int, int] = {4: 65, 5: 45, 6: 35, 7: 30, 8: 70}

    weights_file = Path(__file__).with_name("weights.json")

    def learned(self, position: Position) -> "KillTheKingStrategy":
        learned = LearnedStrategy(self.game)
        if learned.weigh(self.game.start) > _HOPELESS and learned.weigh(position) > _RECOVERED:
            return self
        return learned

    def stage(self, position: Position) -> int:
        return position.turn

    def _squares(self, position: Position) -> Squares:
        return squares(position.cells, self.game.leap)

    def features(self, position: Position) -> tuple[int, ...]:
        """The features speak for the killers, whichever side is to move."""
        killers, near, near_two, guards, guarded, empty = self._squares(position)
        attacked = killers & guarded
        backed = (attacked & near).bit_count()
        lone = attacked.bit_count() - backed
        guards_attacked = (guards & near).bit_count()
        gates = near & GATES
        return (
            1,
            *_shape(killers),
            *_shape(guards),
            min(4 * killers.bit_count() // (guards.bit_count() or 1), 20),
            lone > 0,
            lone > 1,
            backed,
            guards_attacked > 0,
            guards_attacked > 1,
            gates.bit_count(),
            (near_two & GATES).bit_count(),
            (gates & ~guarded).bit_count(),
            (killers & near & RINGS[2]).bit_count(),
            (guarded & empty & ~near).bit_count(),
        )

    def evaluate(self, position: Position) -> int:
        cells, turn = position
        if KILLER in _AT_THE_GATES(cells):
            return 2 - WIN if turn else WIN - 1
        if GUARD not in cells:
            return WIN - min(RING_OF[cell] for cell in cells_of(self._squares(position).killers))
        return -self.weigh(position) if turn else self.weigh(position)

    def ending(self, position: Position) -> int | None:
        cells, turn = position
        if cells[THRONE] != KING:
            return -WIN if turn else WIN
        if KILLER not in cells:
            return WIN if turn else -WIN
        return None

    def captures(self, position: Position) -> list[Move]:
        cells, leap = position.cells, self.game.leap
        board = squares(cells, leap)
        if not position.turn:
            return _killer_captures(cells, board)
        prey = (board.killers & GATES or board.killers) & board.guarded
        free = _guard_captures(cells, prey & ~board.near, leap)
        return free + _guard_captures(cells, prey & board.near, leap)

    def candidates(self, position: Position) -> list[Move]:
        board, captures = self._squares(position), self.captures(position)
        if board.killers & GATES:
            return captures or list(self.game.moves(position)[:1])
        if position.turn:
            rated = _guard_steps(position.cells, board, self.game.leap)
        else:
            rated = _killer_steps(position.cells, board)
        rated.sort(reverse=True)
        return captures + [(cell, to) for _, cell, to in rated]

    def winning_tries(self, position: Position, moves: int) -> Sequence[Move]:
        """A killer gets one ring nearer in a move, and a guard takes one killer."""
        killers = self._squares(position).killers
        if position.turn:
            if moves > killers.bit_count():
                return self.proof_moves(position)
            return self.captures(position) if moves == killers.bit_count() else ()
        if killers & sum(RINGS[:moves]):
            return self.captures(position) if killers & GATES else self.proof_moves(position)
        return [
            (cell, to)
            for cell in cells_of(killers & sum(RINGS[: moves + 1]))
            for to in STEPS[cell]
            if RING_OF[to] < moves and position.cells[to] != KILLER
        ]

    def null_move(self, position: Position) -> Position | None:
        cells, turn = position
        return Position(cells, 1 - turn) if GUARD in cells else None

    def pressure(self, position: Position, side: int) -> int:
        board = self._squares(position)
        killers = cells_of(board.killers)
        if not side:
            return -sum(RING_OF[cell] for cell in killers)
        rows = (DISTANCE[cell] for cell in cells_of(board.guards))
        return -sum(max(min(map(row.__getitem__, killers), default=0), 2) for row in rows)

    def tally(self, position: Position) -> tuple[int, int]:
        return position.cells.count(KILLER), position.cells.count(GUARD)

    def purpose(self, position: Position, move: Move) -> Reason:
        source, to = move
        backed = BIT[to] & self._squares(self.game.apply(position, move)).near
        closer = RING_OF[to] < RING_OF[source]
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
            if RING_OF[to] == 1:
                return Reason("guard-stays")
            return Reason("guard-posted")
        return super().purpose(position, move)


class LearnedStrategy(KillTheKingStrategy):
    # The network is worth more than a level, so it is brought in by steps.
    eased = ({6: (2, 100), 7: (3, 45)}, {6: (2, 60), 7: (4, 22)})
    pulls: Mapping[int, int] = {6: 45, 7: 28, 8: 20}

    def __init__(self, game: KillTheKing) -> None:
        super().__init__(game)
        self.evaluator = Evaluator(game)

    def weigh(self, position: Position) -> int:
        return self.evaluator.weigh(position)

    def captures_gaining(self, position: Position, needed: int) -> list[Move]:
        killers, near, _, _, guarded, _ = squares(position.cells, self.game.leap)
        if position.turn and needed >= _BEST_SWAP and not killers & GATES:
            lone = killers & guarded & ~near
            return _guard_captures(position.cells, lone, self.game.leap)
        return self.captures(position)


def _killer_captures(cells: bytes, board: Squares) -> list[Move]:
    prey = [THRONE] if board.killers & GATES else cells_of(board.guards & board.near)
    return [(cell, to) for to in prey for cell in STEPS[to] if cells[cell] == KILLER]


def _guard_captures(cells: bytes, prey: int, leap: bool) -> list[Move]:
    """The ways to take any of a set of killers."""
    moves = []
    for to in cells_of(prey):
        for line in LINES[to]:
            for cell in line:
                if cells[cell] == GUARD:
                    moves.append((cell, to))
                if cells[cell] and not leap:
                    break
    return moves


def _killer_steps(cells: bytes, board: Squares) -> list[RatedMove]:
    killers, near, near_two, _, guarded, _ = board
    lone = killers & ~near
    in_danger, dependants = lone & guarded, killers & near & ~near_two & guarded
    open_gates = GATES & ~guarded
    rated = []
    for cell in cells_of(killers):
        backed = near_two | near & ~AROUND[cell]
        to_rescue, to_stay_with = in_danger & ~BIT[cell], dependants & AROUND[cell]
        start = -_KILLER_POSTS[cell]
        if BIT[cell] & lone:
            start += 22 if BIT[cell] & guarded else 5
        for to in STEPS[cell]:
            if cells[to]:
                continue
            bit, around, rating = BIT[to], AROUND[to], start + _KILLER_POSTS[to]
            if bit & backed:
                rating += 2 if bit & guarded else 5
                if around & to_rescue:
                    rating += 12
            elif bit & guarded:
                rating -= 25
            if to_stay_with and to_stay_with & ~around:
                rating -= 18
            if around & open_gates:
                rating += 6
            if bit & open_gates:
                rating += 100
            rated.append((rating, cell, to))
    return rated


def _guard_steps(cells: bytes, board: Squares, leap: bool) -> list[RatedMove]:
    killers, near = board.killers, board.near
    lone, watched = killers & ~near, killers | near & GATES
    rated = []
    for cell in cells_of(board.guards):
        start = (18 if BIT[cell] & near else 0) - _GUARD_POSTS[cell]
        start -= 6 * (REACH[cell] & lone).bit_count() + 2 * (REACH[cell] & watched).bit_count()
        for line in LINES[cell]:
            for to in line:
                if cells[to]:
                    if leap:
                        continue
                    break
                rating = start + _GUARD_POSTS[to]
                if BIT[to] & near:
                    rating -= 20
                elif seen := REACH[to] & watched:
                    rating += 6 * (seen & lone).bit_count() + 2 * seen.bit_count()
                rated.append((rating, cell, to))
    return rated


@lru_cache(maxsize=4096)
def _shape(pieces: int) -> tuple[int, ...]:
    parts = (pieces, RINGS[2], RINGS[3], RINGS[4], _DIAGONALS, *beside(pieces))
    return tuple([(pieces & part).bit_count() for part in parts])


def _strategy_for(game: KillTheKing) -> AnyStrategy:
    return design_strategy.DesignStrategy(game) if game.is_designed else KillTheKingStrategy(game)


STRATEGY: Callable[[Any], AnyStrategy] = _strategy_for
