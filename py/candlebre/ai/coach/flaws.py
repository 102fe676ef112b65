"""Finding what was wrong with a move, in a form that can be shown on the board."""

from collections.abc import Sequence
from typing import Any

from candlebre.ai.coach import lines
from candlebre.ai.coach.lines import gain, takings, with_captures
from candlebre.ai.findings import Ending, Flaw, FlawKind, Proof
from candlebre.ai.strategy import AnyStrategy
from candlebre.ai.work import Work
from candlebre.core.match import Match

_SAFER_TRIES = 30
_MOVES_OF_AN_ATTACK = 2
"""The threat and the best answer to it. Captures follow."""


class Flaws:
    """Each method gives one family of flaw in `played`, or None."""

    def __init__(self, match: Match, strategy: AnyStrategy, played: Any) -> None:
        self._match, self._strategy, self._played = match, strategy, played
        self._game, self._position = match.game, match.position
        self._later = lines.after(match, played)

    def decisive(self, proof: Proof, line: Sequence[Any], best: Any) -> Flaw:
        """The move has let the other side reach `proof` by `line`, and `best` does better."""
        strategy, position = self._strategy, self._position
        if strategy.moves_left(position) is None:
            kinds: tuple[FlawKind, ...] = ("loses", "allows-win", "allows-forced-win")
            return Flaw(kinds[min(proof.moves, 2)], self._written(line), moves=proof.moves)
        taken = takings(strategy, position, [self._played]).taken
        lost = takings(strategy, position, [self._played, *line[:1]]).lost
        better = takings(strategy, position, [best]).taken
        flaw = Flaw("weakens")
        if better > taken:
            flaw = Flaw("misses-capture", taken=better)
        elif lost:
            flaw = Flaw("leaves-open", lost=lost)
        ending: Ending = "drawn" if proof.winner is None else "lost"
        return flaw._replace(line=self._written(line), ending=ending)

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
        swap: FlawKind = "bad-swap" if gain(strategy, position, own) < 0 else "poor-swap"
        return Flaw(swap if taken else "leaves-open", self._written(own[1:]), lost, taken)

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
