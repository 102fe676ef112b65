"""Iterative deepening: the best of a list of moves, for as long as the meter allows."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.strategy import DECIDED, INFINITY, ODDS, WIN
from candlebre.ai.work import OutOfWork, Work

_UNREDUCED = 4
_REDUCED_ONCE = 16
_FINALISTS = 3
_ONE_SIDED = 4 * ODDS
_ENOUGH_IF_ONE_SIDED = 80_000
"""Nobody wants to wait for the moves of a game that is all but over."""


class Rated(NamedTuple):
    move: Any
    score: int = 0
    bonus: int = 0
    """Noise and the like, which affect the choice but are no part of the score."""

    @property
    def total(self) -> int:
        """What moves are ranked by. A bonus never outweighs a quicker win."""
        return self.score + self.bonus if abs(self.score) < DECIDED else self.score


def deepen(search: Search, moves: Sequence[Rated], depth: int) -> Work[list[Rated]]:
    """Rank moves, best first. Only the first one's score is exact."""
    ranking = list(moves)
    with suppress(OutOfWork):
        for iteration in range(1, depth + 1):
            yield from _rank(search, ranking, iteration)
            if WIN - iteration <= abs(ranking[0].score) <= WIN:
                break
            if abs(ranking[0].score) > _ONE_SIDED and search.meter.spent > _ENOUGH_IF_ONE_SIDED:
                break
    return ranking


def _rank(search: Search, ranking: list[Rated], depth: int) -> Work[None]:
    """Reorder in place, so that a better move counts even if the work runs out before the rest."""
    for index, rated in enumerate(tuple(ranking)):
        move, best = rated.move, ranking[0].total
        if index == 0:
            alpha = -INFINITY
        elif abs(best) < DECIDED:
            alpha = best - rated.bonus
        else:
            alpha = best
        if depth == 1:
            alpha = max(alpha - 3 * ODDS, -INFINITY)  # Near misses need scores, to be ordered.
        score = alpha + 1
        if index >= _UNREDUCED and depth > 2 and best > -DECIDED:
            reduced = depth - (2 if index >= _REDUCED_ONCE and depth > 3 else 1)
            score = yield from search.score(move, reduced, alpha, alpha + 1)
        if index and depth > 1 and score > alpha:
            score = yield from search.score(move, depth, alpha, alpha + 1)
        if score > alpha:
            score = yield from search.score(move, depth, alpha)
        ranking[index] = rated._replace(score=score)
        if index and score > alpha and ranking[index].total > best:
            ranking.insert(0, ranking.pop(index))
    if depth <= 2:
        ranking[1:] = sorted(ranking[1:], key=lambda rated: -rated.total)


def deepen_together(
    searches: Sequence[Search], moves: Sequence[Rated], depth: int
) -> Work[list[Rated]]:
    """Rank moves by their mean over several possible deals, dropping the worst each round."""
    ranking = [rated._replace(score=1 - DECIDED) for rated in moves]  # Unsearched moves rank last.
    with suppress(OutOfWork):
        for index, rated in enumerate(moves):
            ranking[index] = yield from _averaged(searches[:1], rated, 1)
    ranking.sort(key=lambda rated: -rated.total)
    kept = min(len(ranking), 8 * len(searches))
    with suppress(OutOfWork):
        for iteration in range(1, depth + 1):
            scored = []
            for rated in ranking[:kept]:
                scored.append((yield from _averaged(searches, rated, iteration)))
            ranking[:kept] = sorted(scored, key=lambda rated: -rated.total)
            kept = max(kept // 2, _FINALISTS)
    return ranking


def _averaged(searches: Sequence[Search], rated: Rated, depth: int) -> Work[Rated]:
    # Scores are squashed so that one won deal cannot outweigh the rest.
    # Integer arithmetic gives the same result on every machine.
    limit, total = 4 * ODDS, 0
    for search in searches:
        score = yield from search.score(rated.move, depth)
        total += limit * score // (abs(score) + limit)
    mean = max(total // len(searches), 1 - limit)
    return rated._replace(score=limit * mean // (limit - abs(mean)))
