"""What a series of games shows about a set-up, and how sure that is.

The verdict is Wald's sequential test, so it may be looked at after every game.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import log, sqrt
from typing import Generic, Literal, NamedTuple, TypeVar

from candlebre.ai.selfplay import Played

Z_95, Z_99 = 1.96, 2.58
FEWEST = 10
"""No difference between two set-ups is sure with fewer games."""
MOST = 150
"""A set-up that has no verdict after so many games is nearly even, and its test ends."""
EVEN_WITHIN = 0.15

_FALSE_ALARM, _MISS = 0.025, 0.1
"""How often an even game is called better for a given side, and one of 65% is called even."""
_UNEVEN, _EVEN = log((1 - _MISS) / _FALSE_ALARM), log(_MISS / (1 - _FALSE_ALARM))

Fairness = Literal["too-early", "leaning", "uneven", "lopsided", "even"]
T = TypeVar("T")


class Finding(NamedTuple):
    fairness: Fairness
    ahead: int
    """The index of the side that has scored more."""

    @property
    def is_settled(self) -> bool:
        return self.fairness != "too-early"

    @property
    def is_unfair(self) -> bool:
        return self.fairness in ("uneven", "lopsided")


def first_side_points(games: Sequence[Played]) -> list[float]:
    return [1 - game.points if game.side else game.points for game in games]


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def interval(points: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval. Draws lower the variance, so it errs on the wide side."""
    score, slack = mean(points), Z_95**2 / len(points)
    reach = sqrt(slack * score * (1 - score) + slack**2 / 4)
    middle = score + slack / 2
    return max((middle - reach) / (1 + slack), 0), (middle + reach) / (1 + slack)


def _evidence(points: Sequence[float]) -> float:
    """The log of the odds that the leader's true score is at the limit of even, and not a half."""
    won = max(sum(points), len(points) - sum(points))
    return won * log(1 + 2 * EVEN_WITHIN) + (len(points) - won) * log(1 - 2 * EVEN_WITHIN)


def finding(points: Sequence[float]) -> Finding:
    """How fair a set-up is, given the first side's points in each game."""
    evidence, ahead = _evidence(points), int(2 * sum(points) < len(points))
    if evidence >= _UNEVEN:
        low, high = interval(points)
        return Finding("lopsided" if max(low - 0.5, 0.5 - high) > EVEN_WITHIN else "uneven", ahead)
    if evidence <= _EVEN:
        return Finding("even", ahead)
    return Finding("leaning" if len(points) >= MOST else "too-early", ahead)


def progress(points: Sequence[float]) -> float:
    """How near a verdict is, from 0 to 1."""
    evidence = _evidence(points)
    return min(max(evidence / _UNEVEN, evidence / _EVEN, len(points) / MOST), 1)


def difference(ours: Sequence[float], theirs: Sequence[float]) -> int:
    """1 if our mean is surely the higher, -1 if it is surely the lower, and otherwise 0."""
    if min(len(ours), len(theirs)) < FEWEST:
        return 0
    gap = mean(ours) - mean(theirs)
    if abs(gap) <= Z_99 * sqrt(_squared_error(ours) + _squared_error(theirs)):
        return 0
    return 1 if gap > 0 else -1


def _squared_error(numbers: Sequence[float]) -> float:
    middle, count = mean(numbers), len(numbers)
    return sum((number - middle) ** 2 for number in numbers) / (count - 1) / count


class Search(NamedTuple, Generic[T]):
    tried: list[T]
    best: T
    """The smallest change that is fair, or else the nearest to even that was tried."""
    wanted: T | None
    """What needs another game. None when the search is over."""


def search(
    points_of: Callable[[T], Sequence[float]],
    unchanged: T,
    ladders: Callable[[int], Sequence[Sequence[T]]],
) -> Search[T]:
    """Look for the smallest change that evens a set-up.

    `ladders` gives the ways to weaken a side, each with ever larger changes. They are climbed side
    by side, and one is left once it has given the lead to the other side.
    """
    tried, verdict = [unchanged], finding(points_of(unchanged))
    if not verdict.is_unfair:
        return Search(tried, unchanged, None if verdict.is_settled else unchanged)
    overshot = set()
    for rungs in zip_longest(*ladders(verdict.ahead)):
        for ladder, change in enumerate(rungs):
            if change is None or ladder in overshot:
                continue
            tried.append(change)
            found = finding(points_of(change))
            if not found.is_unfair:
                return Search(tried, change, None if found.is_settled else change)
            if found.ahead != verdict.ahead:
                overshot.add(ladder)
    return Search(tried, min(tried, key=lambda change: abs(mean(points_of(change)) - 0.5)), None)
