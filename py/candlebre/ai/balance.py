"""What a series of games shows about a set-up, and how sure that is."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Literal, NamedTuple

from candlebre.ai.selfplay import Played

Z_95, Z_99 = 1.96, 2.58
"""A person watches the count grow, and sees chance cross the first of these too often. So a
finding is called sure only past the second."""
FEWEST = 10
"""No finding is sure with fewer games."""
EVEN_WITHIN = 0.15

_FIRST_LOOK, _FOR_THE_BEST, _FOR_THE_NEXT = 4, 60, 30
"""The games that a search gives to each handicap, to the most even, and to its neighbour."""

Fairness = Literal["too-early", "leaning", "uneven", "lopsided", "even"]


class Finding(NamedTuple):
    fairness: Fairness
    ahead: int
    """The index of the side that has scored more."""


def first_side_points(games: Sequence[Played]) -> list[float]:
    return [1 - game.points if game.side else game.points for game in games]


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def interval(points: Sequence[float], z: float = Z_95) -> tuple[float, float]:
    """Wilson's interval. Draws lower the variance, so it errs on the wide side."""
    score, slack = mean(points), z**2 / len(points)
    reach = sqrt(slack * score * (1 - score) + slack**2 / 4)
    middle = score + slack / 2
    return max((middle - reach) / (1 + slack), 0), (middle + reach) / (1 + slack)


def finding(points: Sequence[float]) -> Finding:
    """How fair a set-up is, given the first side's points in each game."""
    if len(points) < FEWEST:
        return Finding("too-early", 0)
    ahead = 0 if mean(points) >= 0.5 else 1
    leaders = [1 - each for each in points] if ahead else points
    (low, high), (surely_above, _) = interval(leaders), interval(leaders, Z_99)
    if surely_above > 0.5:
        return Finding("lopsided" if low > 0.5 + EVEN_WITHIN else "uneven", ahead)
    if low > 0.5:
        return Finding("leaning", ahead)
    return Finding("even" if high <= 0.5 + EVEN_WITHIN else "too-early", ahead)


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


class Search(NamedTuple):
    """The search for an even handicap. A step above 0 is given by the first side."""

    best: int | None
    """The most even step, once the search has reached the point where the lead changes hands."""
    wanted: int | None
    """The step that needs another game. None when the search is over."""


def search(points_at: Callable[[int], Sequence[float]], steps: range) -> Search:
    """Walk from no handicap against the side that leads. More games can turn a wrong step round."""
    step, before = 0, None
    while len(points_at(step)) >= _FIRST_LOOK:
        following = step + (1 if mean(points_at(step)) >= 0.5 else -1)
        if following == before or following not in steps:
            return _settle(points_at, step, following if following in steps else step)
        step, before = following, step
    return Search(None, step)


def _settle(points_at: Callable[[int], Sequence[float]], one: int, other: int) -> Search:
    best, rival = sorted((one, other), key=lambda step: abs(mean(points_at(step)) - 0.5))
    has, rival_has = len(points_at(best)), len(points_at(rival))
    if rival_has < _FOR_THE_NEXT and 2 * rival_has < has:
        return Search(best, rival)
    return Search(best, best if has < _FOR_THE_BEST else None)
