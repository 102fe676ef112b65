"""How a move that was played compares with the best, by search, from what its player could see."""

from collections.abc import Sequence
from contextlib import suppress
from math import exp
from typing import Any, NamedTuple

from candlebre.ai.coach.lines import perfect_move
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.search.deepening import Rated, deepen, deepen_together
from candlebre.ai.strategy import DECIDED, ODDS, WIN, AnyStrategy
from candlebre.ai.work import ENDLESS, Meter, OutOfWork, Work
from candlebre.core.match import Match

WORK = 70_000
SECOND_LOOK = 150_000
SOLVED_FROM = 7
"""With this many moves left, or fewer, a game of fixed length is solved."""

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
    """The same in log-odds, which still tell moves apart when a side is far behind."""


def chance_of(score: int) -> float:
    return 1 / (1 + exp(-max(-30.0, min(score / ODDS / _HUMAN_SCALE, 30.0))))


def is_solved(strategy: AnyStrategy, position: Any) -> bool:
    left = strategy.moves_left(position)
    return left is not None and left <= SOLVED_FROM and not strategy.preparing(position)


class Comparer:
    """`deals` are the matches that the mover's sight allows, as `imagine` makes them."""

    def __init__(self, deals: Sequence[tuple[Match, AnyStrategy]]) -> None:
        match, self._strategy = deals[0]
        self._position, self._meter = match.position, Meter(WORK)
        self._searches = [Search(each, deal, self._meter, impartial=True) for deal, each in deals]
        self._is_exact = len(deals) == 1 and is_solved(self._strategy, self._position)
        self._depth = self._strategy.moves_left(self._position) or _DEPTH
        if self._strategy.preparing(self._position):
            self._depth = 1

    def compare(self, played: Any, among: Sequence[Any] = ()) -> Work[Comparison]:
        """With the best move, or the best `among` some. If none was played, it stands in."""
        strategy, position = self._strategy, self._position
        moves = list(among or strategy.root_moves(position))
        if self._is_exact:
            best = yield from perfect_move(strategy, position, moves)
            own = (
                best if played is None else (yield from perfect_move(strategy, position, [played]))
            )
            return _comparison(best.move, [best.score], own.move, [own.score])
        self._allow(WORK, _SHARE_FOR_BEST)
        rated = [Rated(move) for move in moves]
        if len(self._searches) > 1:
            best = (yield from deepen_together(self._searches, rated, self._depth))[0]
        else:
            best = (yield from deepen(self._searches[0], rated, self._depth))[0]
        return (yield from self._side_by_side(best.move, best.move if played is None else played))

    def look_again(self, first: Comparison) -> Work[Comparison]:
        """The same two moves, searched further."""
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
        """At the greatest depth that both moves reach."""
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
