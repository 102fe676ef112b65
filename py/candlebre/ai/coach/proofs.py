"""What exhaustive search can prove of a position's moves, as far as the strategy's horizon."""

from collections.abc import Iterable
from typing import Any

from candlebre.ai.coach import lines
from candlebre.ai.findings import Proof, proof_of
from candlebre.ai.search import exact
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import WIN, AnyStrategy
from candlebre.ai.work import Meter, Work
from candlebre.core.match import QUIET_LIMIT, Match


def is_clear_of_draws(match: Match, moves: int) -> bool:
    """A prover knows nothing of the drawn endings, so they must be out of reach of its `moves`."""
    recent = [ply.position for ply in match.plies[-match.plies[-1].quiet - 1 :]]
    return len(set(recent)) == len(recent) and len(recent) + 2 * moves <= QUIET_LIMIT


class Proofs:
    """Any method raises OutOfWork when the meter runs out."""

    def __init__(self, match: Match, strategy: AnyStrategy, meter: Meter) -> None:
        self._match, self._strategy = match, strategy
        position = self._position = match.position
        self._side: int = position.turn
        self._provers = [Prover(strategy, side, meter, quick=True) for side in (0, 1)]
        self._left = strategy.moves_left(position)
        self.horizon = strategy.horizon if is_clear_of_draws(match, strategy.horizon + 1) else 1
        self.glance = max(self.horizon - 1, 1)
        """A length of win that is quick to rule out."""
        self.is_exact = self._left is not None and self._left <= strategy.horizon + 1
        """Whether each move can be played out to the end of a game of fixed length."""
        self.is_in_reach = not strategy.preparing(position) and (self.is_exact or not self._left)
        if self.is_in_reach and self.is_exact:
            self._solve = exact.solver(strategy, position, meter)

    def after(self, move: Any, moves: int) -> Work[Proof | None]:
        """The proof of the position after a move, if either side wins within so many."""
        if won := (yield from self.win([move], moves)):
            return won[0]._replace(moves=max(won[0].moves - 1, 0))
        if lost := (yield from self.loss(move, moves)):
            return lost
        return Proof(None) if self.is_exact or self._match.preview(move).outcome else None

    def win(self, among: Iterable[Any], moves: int) -> Work[tuple[Proof, Any] | None]:
        """The quickest win for the side to move, with the first move to bring it."""
        among, prover = list(among), self._provers[self._side]
        if self.is_exact:
            for move in among:
                if (yield from self._solve(move, WIN)) >= WIN:
                    return Proof(self._side), move
            return None
        for length in range(1, min(moves, self.horizon) + 1):
            for move in among:
                if (yield from prover.after(self._position, move, length, WIN)) >= WIN:
                    return Proof(self._side, length), move
        return None

    def loss(self, move: Any, moves: int) -> Work[Proof | None]:
        """The other side's quickest win after a move."""
        rival = 1 - self._side
        if outcome := self._match.preview(move).outcome:
            proof = proof_of(self._match, outcome)
            return proof if proof.winner == rival else None
        if self.is_exact:
            return Proof(rival) if (yield from self._solve(move, 0)) < 0 else None
        for length in range(1, min(moves, self.horizon) + 1):
            if (yield from self._provers[rival].after(self._position, move, length, WIN)) >= WIN:
                return Proof(rival, length)
        return None

    def escape(self, among: Iterable[Any], moves: int) -> Work[Any]:
        """The first move that does not lose. If every one does, the proof of the slowest loss."""
        slowest = Proof(1 - self._side)
        for move in among:
            if not (lost := (yield from self.loss(move, moves))):
                return move
            slowest = max(slowest, lost)
        return slowest

    def line(self, move: Any, proof: Proof) -> Work[list[Any]]:
        """How a proof that `after` gave is carried out, against the best defence."""
        later = lines.after(self._match, move)
        if self.is_exact:
            return (yield from lines.perfect_ending(self._strategy, later.position))
        assert proof.winner is not None
        prover = self._provers[proof.winner]
        prover.meter = Meter()
        return (yield from lines.proved_line(prover, later, proof.moves, WIN))
