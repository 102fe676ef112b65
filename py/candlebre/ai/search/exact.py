"""Exhaustive search: what a side can be sure of, and perfect play near a game's end."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from candlebre.ai.search.alpha_beta import Rated, Table
from candlebre.ai.strategy import DECIDED, INFINITY, WIN, AnyStrategy, Solver
from candlebre.ai.work import Meter, OutOfWork, Work

_UNKNOWN = (-INFINITY, INFINITY, None)


class Prover:
    """Proves bounds on a line's worth to `side`, which has a number of `moves` to make.

    A line that ends the game is worth its `Strategy.ending`, and a win one more for each move to
    spare. Any other stops after the reply to the last move, and is worth the side's lead in pieces.
    A game of fixed length must be given the moves to reach its end. A `quick` prover can miss a
    win.
    """

    def __init__(self, strategy: AnyStrategy, side: int, meter: Meter, quick: bool = False) -> None:
        self.strategy, self.side, self.meter = strategy, side, meter
        self._tries = strategy.likely_wins if quick else strategy.winning_tries
        self._fixed_length = strategy.moves_left(strategy.game.start) is not None
        self._table: Table[tuple[int, int, Any]] = Table()
        self._refutations: dict[tuple[int, bool], Any] = {}

    def lead(self, position: Any) -> int:
        """The side's pieces or points, less the other side's."""
        tally = self.strategy.tally(position)
        return tally[self.side] - tally[1 - self.side]

    def after(self, position: Any, move: Any, moves: int, target: int) -> Work[int]:
        """The `bound` of the position after a move."""
        child = self.strategy.game.apply(position, move)
        left = moves - 1 if position.turn == self.side else moves
        return (yield from self.bound(child, left, target))

    def bound(self, position: Any, moves: int, target: int) -> Work[int]:
        """If the side can reach `target`, a lower bound no less than it. Else an upper bound."""
        if self.meter.spent >= self.meter.due:
            yield from self.meter.pause()
        worth = self._at_once(position, moves, target)
        return (yield from self._search(position, moves, target)) if worth is None else worth

    def _at_once(self, position: Any, moves: int, target: int) -> int | None:
        """The bound, if it needs no search."""
        strategy, ours = self.strategy, position.turn == self.side
        self.meter.spent += strategy.proof_cost
        score = strategy.exact_ending(position) if self._fixed_length else None
        if score is None:
            score = strategy.ending(position)
        if score is not None:
            score = score if ours else -score
            return score + moves if score > DECIDED and not self._fixed_length else score
        if self._fixed_length:
            return None
        if target > DECIDED and (not moves or target > WIN + moves):
            return WIN + moves if moves else DECIDED
        return self.lead(position) if ours and not moves else None

    def _search(self, position: Any, moves: int, target: int) -> Work[int]:
        low, high, table_move = self._table.get((position, moves)) or _UNKNOWN
        if low >= target:
            return low
        if high < target:
            return high
        meter, apply, ours = self.meter, self.strategy.game.apply, position.turn == self.side
        left, best = (moves - 1, -INFINITY) if ours else (moves, INFINITY)
        must_win = ours and target > DECIDED and not self._fixed_length
        if must_win:
            best = DECIDED  # The moves that are not tried may be worth anything short of a win.
        for move in self._ordered(position, table_move, (moves, ours), must_win):
            if meter.spent >= meter.due:
                yield from meter.pause()
            child = apply(position, move)
            worth = self._at_once(child, left, target)
            if worth is None and not ours and child.turn == position.turn:
                worth = -DECIDED  # A side with nothing left to move can be sure of nothing.
            if worth is None:
                worth = yield from self._search(child, left, target)
            if (worth >= target) == ours:
                best, table_move = worth, move
                self._refutations[moves, ours] = move
                break
            best = max(best, worth) if ours else min(best, worth)
        entry = (best, high, table_move) if best >= target else (low, best, table_move)
        self._table.put((position, moves), entry)
        return best

    def _ordered(
        self, position: Any, table_move: Any, stage: tuple[int, bool], must_win: bool
    ) -> Iterator[Any]:
        if table_move is not None:
            yield table_move
        moves = self._tries(position, stage[0]) if must_win else self.strategy.proof_moves(position)
        self.meter.spent += self.strategy.proof_cost * 3 + len(moves) // 2
        refutation = self._refutations.get(stage)
        if refutation != table_move and refutation in moves:
            yield refutation
        for move in moves:
            if move != table_move and move != refutation:
                yield move


def solvable(strategy: AnyStrategy, position: Any, work: int) -> bool:
    """Whether a proof is likely enough to fit the budget. Each move multiplies its cost."""
    left = strategy.moves_left(position)
    return left is not None and 4**left * 4 <= work


def solver(strategy: AnyStrategy, position: Any, meter: Meter) -> Solver[Any]:
    """The game's own solver if it has one for this position, or else the general one."""
    return strategy.solver(position, meter) or general_solver(strategy, position, meter)


def general_solver(strategy: AnyStrategy, position: Any, meter: Meter) -> Solver[Any]:
    prover, moves = Prover(strategy, position.turn, meter), strategy.moves_left(position) or 0
    return lambda move, target: prover.after(position, move, moves, target)


def solve(
    strategy: AnyStrategy, position: Any, ranking: Sequence[Rated], meter: Meter
) -> Work[Rated]:
    """Prove a draw, and then a win and the best margin; or else find the narrowest loss.

    If the work runs out, the choice is the best-ranked move that is not known to fall short.
    """
    bound = solver(strategy, position, meter)
    choice = ranking[0]

    def seek(target: int, assume_reached: bool = False) -> Work[int]:
        """Choose the first move to reach `target`. If none does, return an upper bound for all.

        With `assume_reached`, the move being tried is the choice if the work runs out.
        """
        nonlocal choice
        fallback, ceiling = choice, -INFINITY
        for rated in (fallback, *(other for other in ranking if other.move != fallback.move)):
            if assume_reached:
                choice = rated
            worth = yield from bound(rated.move, target)
            if worth >= target:
                choice = rated._replace(score=worth)
                return worth
            ceiling = max(ceiling, worth)
        choice = fallback
        return ceiling

    with suppress(OutOfWork):
        worth = yield from seek(0, assume_reached=True)
        if worth >= 0:
            while (better := (yield from seek(worth + 1))) > worth:
                worth = better
        else:
            while (worse := (yield from seek(worth))) < worth:
                worth = worse
    return choice
