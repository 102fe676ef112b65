"""Finding what was wrong with a move, in a form that can be shown on the board."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from candlebre.ai.coach import lines
from candlebre.ai.coach.lines import gain, takings, with_captures
from candlebre.ai.findings import Flaw
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import WIN, AnyStrategy
from candlebre.ai.work import Meter, OutOfWork, Work
from candlebre.core.match import Match

_PROOF_WORK = 120_000
_LONGEST_WIN = 3
_SAFER_TRIES = 30
_MOVES_OF_AN_ATTACK = 2
"""The threat and the best answer to it. Captures follow."""


class Flaws:
    """Each method gives one family of flaw in `played`, or None."""

    def __init__(self, match: Match, strategy: AnyStrategy, played: Any) -> None:
        self._match, self._strategy, self._played = match, strategy, played
        self._game, self._position = match.game, match.position
        self._rival = 1 - match.position.turn
        self._later = lines.after(match, played)

    def sudden_ending(self, best: Any) -> Work[tuple[Flaw, Any] | None]:
        """A win that was passed by, or a loss that was let in, with the move to play instead.

        Every legal move is tried, so this needs no help from the search.
        """
        position, result = self._position, self._later.result
        if result and result.winner == self._match.turn:
            return None
        moves = list(dict.fromkeys((best, *self._strategy.proof_moves(position))))
        for move in moves:
            if self._strategy.wins_at_once(position, move):
                return Flaw("misses-win"), move
        prover = Prover(self._strategy, self._rival, Meter())
        if not (yield from self._loses_at_once(prover, self._played)):
            return None
        for move in moves:
            if not (yield from self._loses_at_once(prover, move)):
                line = yield from lines.proved_line(prover, self._later, 1, WIN)
                return Flaw("loses" if result else "allows-win", self._written(line)), move
        return None

    def forced_loss(self, best: Any) -> Work[Flaw | None]:
        """A loss in a few moves, which `best` does not allow so soon."""
        if self._later.result:
            return None
        meter = Meter(_PROOF_WORK)
        prover = Prover(self._strategy, self._rival, meter)
        length = 0
        with suppress(OutOfWork):
            for moves in range(2, _LONGEST_WIN + 1):
                if (yield from prover.after(self._position, self._played, moves, WIN)) >= WIN:
                    length = moves
                    if (yield from prover.after(self._position, best, moves, WIN)) >= WIN:
                        return None
                    break
        if not length:
            return None
        prover.meter = Meter()
        line = yield from lines.proved_line(prover, self._later, length, WIN)
        return Flaw("allows-forced-win", self._written(line), moves=length)

    def spoiled_ending(self, best: Any) -> Work[Flaw | None]:
        """Near the end of a game of fixed length, a worse result than `best` is sure of."""
        strategy, position = self._strategy, self._position
        own = (yield from lines.perfect_move(strategy, position, [self._played])).score
        its = (yield from lines.perfect_move(strategy, position, [best])).score
        if own > 0 or its < 0 or own == its:
            return None
        line = yield from lines.perfect_ending(strategy, self._later.position)
        taken = takings(strategy, position, [self._played]).taken
        lost = takings(strategy, position, [self._played, *line[:1]]).lost
        better = takings(strategy, position, [best]).taken
        flaw = Flaw("weakens")
        if better > taken:
            flaw = Flaw("misses-capture", taken=better)
        elif lost:
            flaw = Flaw("leaves-open", lost=lost)
        return flaw._replace(line=self._written(line), ending="lost" if own else "drawn")

    def needless_draw(self) -> Flaw | None:
        result = self._later.result
        return Flaw("draws") if result and result.winner is None else None

    def safer_moves(self) -> Work[list[Any]]:
        """If the move drops a piece, the likely moves that come out of the captures better."""
        strategy, position = self._strategy, self._position
        own = gain(strategy, position, self._until_over(self._played))
        if own >= 0:
            return []
        safer = []
        for move in strategy.candidates(position)[:_SAFER_TRIES]:
            yield  # On a large grid of cards, one exchange can take a whole slice.
            if gain(strategy, position, self._until_over(move)) > own:
                safer.append(move)
        return safer

    def worse_captures(self, best: Any) -> Flaw | None:
        """Once the captures are over, the move has left its side with less than `best` would."""
        strategy, position = self._strategy, self._position
        own, its = self._until_over(self._played), self._until_over(best)
        if gain(strategy, position, own) >= gain(strategy, position, its):
            return None
        taken, lost = takings(strategy, position, own)
        if gain(strategy, position, own[:1]) < 0:
            return Flaw("loses-fight", lost=takings(strategy, position, own[:1]).lost)
        at_once = takings(strategy, position, own[:1]).taken
        better = takings(strategy, position, [best]).taken
        if lost <= takings(strategy, position, its).lost and better > at_once:
            return Flaw("misses-capture", taken=better)
        if not lost:
            return None
        return Flaw("bad-swap" if taken else "leaves-open", self._written(own[1:]), lost, taken)

    def worse_prospects(self, best: Any) -> Work[Flaw]:
        """Look a little further for what the move costs. It may only be the better position."""
        strategy, position = self._strategy, self._position
        own = yield from self._foreseen(self._played)
        its = yield from self._foreseen(best)
        taken, lost = takings(strategy, position, own)
        better = takings(strategy, position, its)
        if gain(strategy, position, own) < gain(strategy, position, its):
            if lost > better.lost and lost > taken:
                return Flaw("allows-attack", self._written(own[1:]), lost, taken)
            if better.taken > max(taken, better.lost):
                return Flaw("misses-attack", taken=better.taken)
        return Flaw("weakens", self._written(own[1:2]))

    def _loses_at_once(self, prover: Prover, move: Any) -> Work[bool]:
        if outcome := self._match.preview(move).outcome:
            return outcome.winner == self._game.sides[self._rival]
        if self._game.apply(self._position, move).turn != self._rival:
            return False
        return (yield from prover.after(self._position, move, 1, WIN)) >= WIN

    def _until_over(self, *moves: Any) -> list[Any]:
        """These moves and the captures that follow, unless a draw ends the game first."""
        if lines.after(self._match, *moves).result:
            return list(moves)
        return with_captures(self._strategy, self._position, moves)

    def _foreseen(self, move: Any) -> Work[list[Any]]:
        later = lines.after(self._match, move)
        line = yield from lines.likely_line(self._strategy, later, _MOVES_OF_AN_ATTACK)
        return self._until_over(move, *line)

    def _written(self, moves: Sequence[Any]) -> tuple[str, ...]:
        return tuple(map(self._game.write_move, moves))
