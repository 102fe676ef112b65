"""Reviewing one move of a game. A move is marked only for a flaw that can be shown."""

from collections.abc import Sequence
from contextlib import suppress
from math import exp
from random import Random
from typing import Any, NamedTuple

from candlebre.ai.coach.flaws import Flaws
from candlebre.ai.coach.hint import reason_for
from candlebre.ai.coach.lines import perfect_move
from candlebre.ai.findings import Flaw, Mark, Verdict
from candlebre.ai.player import StrategyMaker, imagine
from candlebre.ai.search.alpha_beta import Rated, Search, deepen, deepen_together
from candlebre.ai.strategy import DECIDED, ODDS, WIN, AnyStrategy
from candlebre.ai.work import ENDLESS, Meter, OutOfWork, Work
from candlebre.core.game import AnyGame, Tags
from candlebre.core.match import InformationState, Match
from candlebre.core.notation import plain_move

WORK = 70_000
SECOND_LOOK = 150_000
SOLVED_FROM = 7
"""With this many moves left, or fewer, a game of fixed length is solved."""

BLUNDER, MISTAKE = 0.25, 0.12
"""The losses, as shares of the mover's chance, that earn each mark."""
AS_GOOD = 15
"""A move within this gap of the best is as good, for all that the search can tell."""
COSTLY = 90
"""The gap of about one piece."""

_BEYOND_DOUBT = 170
_WORK_FOR_DEALS = 2 * WORK
_DEPTH = 12
_SHARE_FOR_BEST = 0.65
_HUMAN_SCALE = 1.5
"""People let more advantages slip than the computer does, so log-odds are divided by this."""
_WON = 30 * ODDS
"""What a won game counts as in a gap."""
_A_MOVE_LATER = 10


class Comparison(NamedTuple):
    best: Rated
    played: Rated
    chance: float
    """The mover's expected result with the best move, from 0 to 1."""
    loss: float
    """How much of that the move threw away."""
    gap: int
    """The loss in log-odds, which still tell moves apart when a side is far behind."""


def chance_of(score: int) -> float:
    return 1 / (1 + exp(-max(-30.0, min(score / ODDS / _HUMAN_SCALE, 30.0))))


def is_solved(strategy: AnyStrategy, position: Any) -> bool:
    left = strategy.moves_left(position)
    return left is not None and left <= SOLVED_FROM and not strategy.preparing(position)


class Comparer:
    """Compares moves over `deals`, the matches that the mover's information state allows."""

    def __init__(self, deals: Sequence[tuple[Match, AnyStrategy]]) -> None:
        match, self._strategy = deals[0]
        self._position, self._meter = match.position, Meter(WORK)
        self._searches = [Search(each, deal, self._meter, impartial=True) for deal, each in deals]
        self._is_exact = len(deals) == 1 and is_solved(self._strategy, self._position)
        self._depth = self._strategy.moves_left(self._position) or _DEPTH
        if self._strategy.preparing(self._position):
            self._depth = 1

    def compare(self, played: Any, among: Sequence[Any] = ()) -> Work[Comparison]:
        """Compare a move with the best, or the best `among` some. None stands for the best."""
        strategy, position = self._strategy, self._position
        moves = list(among or strategy.root_moves(position))
        if self._is_exact:
            best = yield from perfect_move(strategy, position, moves)
            own = best
            if played is not None:
                own = yield from perfect_move(strategy, position, [played])
            return _comparison(best.move, [best.score], own.move, [own.score])
        self._allow(WORK, _SHARE_FOR_BEST)
        rated = [Rated(move) for move in moves]
        if len(self._searches) > 1:
            best = (yield from deepen_together(self._searches, rated, self._depth))[0]
        else:
            best = (yield from deepen(self._searches[0], rated, self._depth))[0]
        return (yield from self._side_by_side(best.move, best.move if played is None else played))

    def look_again(self, first: Comparison) -> Work[Comparison]:
        """Search the two moves of a comparison further."""
        if self._is_exact:
            return first
        self._allow(SECOND_LOOK, 1.0)
        return (yield from self._side_by_side(first.best.move, first.played.move))

    def defends(self, first: Comparison) -> Work[bool]:
        """Whether the move that was played is at least as good, as this comparer sees the two."""
        self._allow(WORK, 1.0)
        return not (yield from self._side_by_side(first.best.move, first.played.move)).gap

    def _allow(self, work: int, share: float) -> None:
        """Start a new budget. The searches keep what they have learnt."""
        self._meter = Meter(work)
        self._meter.share = share
        for search in self._searches:
            search.meter = self._meter

    def _side_by_side(self, best: Any, played: Any) -> Work[Comparison]:
        """Compare two moves at the greatest depth that both reach."""
        scores: dict[Any, list[int]] = {}
        self._meter.share = ENDLESS  # The first round must finish.
        with suppress(OutOfWork):
            for depth in range(1, self._depth + 1):
                deeper: dict[Any, list[int]] = {best: [], played: []}
                for move, found in deeper.items():
                    for search in self._searches:
                        found.append((yield from search.score(move, depth)))
                scores = deeper
                self._meter.share = 1.0
                if best == played and depth >= 3:
                    break
        return _comparison(best, scores[best], played, scores[played])


def _comparison(best: Any, its: list[int], played: Any, own: list[int]) -> Comparison:
    """Each list has a move's score in every deal."""
    deals = len(its)
    gap = (sum(map(_for_a_gap, its)) - sum(map(_for_a_gap, own))) // deals
    if gap <= 0:
        best, its, gap = played, own, 0
    chance, own_chance = (sum(map(chance_of, scores)) / deals for scores in (its, own))
    loss = max(chance - own_chance, 0.0)
    return Comparison(
        Rated(best, sum(its) // deals), Rated(played, sum(own) // deals), chance, loss, gap
    )


def _for_a_gap(score: int) -> int:
    """Once a game is decided, a wider margin still counts, and so does a quicker win."""
    if abs(score) < DECIDED:
        return score
    beyond = abs(score) - WIN
    won = _WON + (beyond // 2 if beyond > 0 else beyond * _A_MOVE_LATER)
    return won if score > 0 else -won


def review_move(
    state: InformationState,
    rules: type[AnyGame],
    strategy: StrategyMaker,
    played: str | None,
    deal: Tags | None = None,
) -> Work[Verdict]:
    """Compare the move that was played from a position, if any, with the best one.

    Moves are compared on what the mover could see. Where cards were hidden, the true `deal` is
    needed as well, to show what followed.
    """
    rng = Random(len(state.moves))
    deals = yield from imagine(state, rules, strategy, _WORK_FOR_DEALS, rng, Meter())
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
    if state.has_secrets and deal:
        match = Match(rules(deal), state.moves)
    expert = Comparer([(imagined, each.learned(imagined.position)) for imagined, each in deals])
    reviewer = _Reviewer(match, strategy(match.game), comparer, expert, found, state.has_secrets)
    return (yield from reviewer.verdict())


def _for_first_side(chance: float, position: Any) -> float:
    return round(1 - chance if position.turn else chance, 3)


class _Reviewer:
    """Turns a comparison into a verdict, by looking for a flaw that explains it."""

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
            # The tuned weights can take a deep move, such as a hint, for a slip.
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
        """A flaw that is proved to change the result, or how soon it comes."""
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
