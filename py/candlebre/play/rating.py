"""A person's Elo rating in one game, and the opponent that suits it."""

from collections.abc import Iterable, Sequence

LOWEST = 100
_FIRST_STEP, _LAST_STEP = 360, 64
"""The most that one game moves a rating: far at first, while little is known."""


def after(start: int, games: Iterable[tuple[int, float]]) -> int:
    """Each game is the opponent's rating and the person's points, the earliest first."""
    rating = float(start)
    for played, (opponent, points) in enumerate(games):
        expected = 1 / (1 + 10 ** ((opponent - rating) / 400))
        step = max(_FIRST_STEP / (1 + played / 3), _LAST_STEP)
        rating = max(rating + step * (points - expected), LOWEST)
    return round(rating)


def nearest_level(rating: int, opponents: Sequence[int]) -> int:
    gaps = [abs(opponent - rating) for opponent in opponents]
    return gaps.index(min(gaps)) + 1
