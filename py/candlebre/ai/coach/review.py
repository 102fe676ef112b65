"""Judging one move of a game. A move is marked only for a flaw that can be shown."""

from random import Random
from typing import Any

from candlebre.ai.coach.comparison import WORK, Comparer, Comparison, is_solved
from candlebre.ai.coach.flaws import Flaws
from candlebre.ai.coach.hint import reason_for
from candlebre.ai.coach.verdict import Flaw, Mark, Verdict
from candlebre.ai.player import StrategyMaker, imagine
from candlebre.ai.search.deepening import Rated
from candlebre.ai.strategy import DECIDED, AnyStrategy
from candlebre.ai.work import Meter, Work
from candlebre.core.game import AnyGame, Tags
from candlebre.core.match import Match, Sight
from candlebre.core.notation import plain_move

BLUNDER, MISTAKE = 0.25, 0.12
"""Shares of the mover's chance."""
AS_GOOD = 15
"""A move within this gap of the best is as good, for all that the search can tell."""
COSTLY = 90
"""The gap of about one piece."""

_BEYOND_DOUBT = 170
_WORK_FOR_DEALS = 2 * WORK


def judge(
    sight: Sight,
    rules: type[AnyGame],
    strategy: StrategyMaker,
    played: str | None,
    deal: Tags | None = None,
) -> Work[Verdict]:
    """Compare the move that was played from a position, if any, with the best one.

    Moves are compared on what the mover could see. Where cards were hidden, the true `deal` is
    needed as well, to show what followed.
    """
    rng = Random(len(sight.moves))
    deals = yield from imagine(sight, rules, strategy, _WORK_FOR_DEALS, rng, Meter())
    match, first_strategy = deals[0]
    game, position = match.game, match.position
    if match.result:
        winner = match.result.winner
        return Verdict(0.5 if winner is None else float(winner == game.sides[0]))
    move = None if played is None else game.read_move(position, plain_move(played))
    comparer = Comparer(deals)
    found = yield from comparer.compare(move)
    if move is None or first_strategy.preparing(position) or len(game.moves(position)) == 1:
        return Verdict(_for_first_side(found.chance, position))
    if sight.has_secrets and deal:
        match = Match(rules(deal), sight.moves)
    expert = Comparer([(imagined, each.learned(imagined.position)) for imagined, each in deals])
    judged = _Judge(match, strategy(match.game), comparer, expert, found, sight.has_secrets)
    return (yield from judged.verdict())


def _for_first_side(chance: float, position: Any) -> float:
    return round(1 - chance if position.turn else chance, 3)


class _Judge:
    def __init__(
        self,
        match: Match,
        strategy: AnyStrategy,
        comparer: Comparer,
        expert: Comparer,
        found: Comparison,
        secrets: bool,
    ) -> None:
        self._match, self._strategy, self._secrets = match, strategy, secrets
        self._comparer, self._expert, self._found = comparer, expert, found
        self._flaws = Flaws(match, strategy, found.played.move)

    def verdict(self) -> Work[Verdict]:
        flaw = yield from self._decisive_flaw()
        mark: Mark = ""
        if flaw is None:
            flaw = yield from self._lesser_flaw()
            # The rules of thumb can take a deep move, such as a hint, for a slip.
            if flaw and (yield from self._expert.defends(self._found)):
                flaw, self._found = None, self._found._replace(gap=0)
        found = self._found
        if flaw is None and found.gap <= AS_GOOD:
            found = found._replace(best=found.played, loss=0.0, gap=0)
        reason = yield from reason_for(self._match, self._strategy, found.best, self._secrets)
        if flaw and flaw.kind in ("weakens", "misses-attack") and reason.kind == "forces-win":
            flaw = Flaw("misses-forced-win", moves=reason.moves)
        if flaw and self._deserves_a_mark(flaw):
            mark = "blunder" if flaw.loses_game or found.loss >= BLUNDER else "mistake"
        return Verdict(
            _for_first_side(found.chance, self._match.position),
            self._match.game.write_move(found.best.move),
            reason,
            round(found.loss, 3),
            found.gap,
            mark,
            flaw,
        )

    def _decisive_flaw(self) -> Work[Flaw | None]:
        """One that is proved to change the result, or how soon it comes."""
        found, position = self._found, self._match.position
        if self._strategy.moves_left(position) is not None:
            is_unlucky = self._secrets and found.loss < MISTAKE
            if not found.gap or is_unlucky or not is_solved(self._strategy, position):
                return None
            return (yield from self._flaws.spoiled_ending(found.best.move))
        if sudden := (yield from self._flaws.sudden_ending(found.best.move)):
            flaw, instead = sudden
            self._found = found._replace(best=Rated(instead), gap=max(found.gap, COSTLY))
            return flaw
        if found.played.score < -DECIDED < found.best.score:
            return (yield from self._flaws.forced_loss(found.best.move))
        return None

    def _lesser_flaw(self) -> Work[Flaw | None]:
        flaws, first = self._flaws, self._found
        flaw = None
        if first.gap > AS_GOOD:
            flaw = flaws.needless_draw() or flaws.worse_captures(first.best.move)
        if flaw is None and (safer := (yield from flaws.safer_moves())):
            # The best move may give up a piece too, but a plainer one can still be better.
            second = yield from self._comparer.compare(first.played.move, among=safer)
            second = yield from self._comparer.look_again(second)
            if second.gap > AS_GOOD and (flaw := flaws.worse_captures(second.best.move)):
                self._found = second._replace(chance=max(first.chance, second.chance))
                return flaw
        if not (flaw or self._is_costly()):
            return None
        if first.gap < _BEYOND_DOUBT or not flaw:
            self._found = yield from self._comparer.look_again(first)
        if self._found.gap <= AS_GOOD:
            return None
        return flaw or (yield from flaws.worse_prospects(first.best.move))

    def _is_costly(self) -> bool:
        return self._found.loss >= MISTAKE or self._found.gap >= COSTLY

    def _deserves_a_mark(self, flaw: Flaw) -> bool:
        if flaw.loses_game or flaw.ending:
            return True
        if flaw.kind in ("misses-win", "loses-fight", "leaves-open", "bad-swap"):
            return True
        if flaw.kind in ("misses-capture", "allows-attack"):
            return self._is_costly()
        # Nothing on the board shows a newcomer why a move that only weakens is bad.
        return flaw.kind != "weakens" and self._found.loss >= MISTAKE
