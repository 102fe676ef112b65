"""Exhaustive search: what one side can be sure of, whatever the other does."""

from collections.abc import Iterator
from typing import Any

from candlebre.ai.search.table import Table
from candlebre.ai.strategy import DECIDED, INFINITY, WIN, AnyStrategy
from candlebre.ai.work import Meter, Work

_UNKNOWN = (-INFINITY, INFINITY, None)


class Prover:
    """Proves bounds on a line's worth to `side`, which has a number of `moves` to make.

    A line that ends the game is worth its `Strategy.ending`, and a win one more for each move to
    spare. Any other stops after the reply to the last move, and is worth the side's lead in pieces.
    A game of fixed length must be given the moves to reach its end.
    """

    def __init__(self, strategy: AnyStrategy, side: int, meter: Meter) -> None:
        self.strategy, self.side, self.meter = strategy, side, meter
        self._fixed_length = strategy.moves_left(strategy.game.start) is not None
        self._table: Table[tuple[int, int, Any]] = Table()
        self._refutations: dict[tuple[int, bool], Any] = {}

    def lead(self, position: Any) -> int:
        tally = self.strategy.tally(position)
        return tally[self.side] - tally[1 - self.side]

    def after(self, position: Any, move: Any, moves: int, target: int) -> Work[int]:
        """`bound`, once a move is made."""
        child = self.strategy.game.apply(position, move)
        return (yield from self.bound(child, moves - (position.turn == self.side), target))

    def bound(self, position: Any, moves: int, target: int) -> Work[int]:
        """A floor of `target` or more if the side can reach that, or else a ceiling below it."""
        if self.meter.spent >= self.meter.due:
            yield from self.meter.pause()
        worth = self._at_once(position, moves, target)
        return (yield from self._search(position, moves, target)) if worth is None else worth

    def _at_once(self, position: Any, moves: int, target: int) -> int | None:
        strategy, ours = self.strategy, position.turn == self.side
        self.meter.spent += strategy.proof_cost
        score = strategy.foregone(position) if self._fixed_length else None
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
        low, high, favourite = self._table.get((position, moves)) or _UNKNOWN
        if low >= target:
            return low
        if high < target:
            return high
        meter, apply, ours = self.meter, self.strategy.game.apply, position.turn == self.side
        left, best = moves - ours, -INFINITY if ours else INFINITY
        for move in self._ordered(position, favourite, (moves, ours)):
            if meter.spent >= meter.due:
                yield from meter.pause()
            child = apply(position, move)
            worth = self._at_once(child, left, target)
            if worth is None:
                worth = yield from self._search(child, left, target)
            if (worth >= target) == ours:
                best, favourite = worth, move
                self._refutations[moves, ours] = move
                break
            best = max(best, worth) if ours else min(best, worth)
        entry = (best, high, favourite) if best >= target else (low, best, favourite)
        self._table.put((position, moves), entry)
        return best

    def _ordered(self, position: Any, favourite: Any, turn: tuple[int, bool]) -> Iterator[Any]:
        if favourite is not None:
            yield favourite
        moves = self.strategy.sufficient(position)
        self.meter.spent += self.strategy.proof_cost * 3 + len(moves) // 2
        refutation = self._refutations.get(turn)
        if refutation != favourite and refutation in moves:
            yield refutation
        for move in moves:
            if move != favourite and move != refutation:
                yield move
