"""Logistic regression by Newton's method, with nothing but the standard library."""

from collections.abc import Sequence
from math import exp
from operator import mul

_STEPS = 7


def logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(odds, 30.0))))


def fit(
    rows: Sequence[Sequence[int]],
    targets: Sequence[float],
    prior: Sequence[float],
    stiffness: float,
) -> list[float]:
    """Weights whose logistic predicts the targets, pulled toward `prior` where data is thin."""
    columns = [[float(row[index]) for row in rows] for index in range(len(prior))]
    weights = [0.0] * len(prior)  # From zero, Newton's steps do not overshoot.
    for _ in range(_STEPS):
        chances = [logistic(sum(map(mul, weights, row))) for row in rows]
        errors = [target - chance for target, chance in zip(targets, chances, strict=True)]
        slopes = [chance * (1 - chance) for chance in chances]
        system = []
        for index, column in enumerate(columns):
            scaled = list(map(mul, column, slopes))
            line = [0.0] * index + [sum(map(mul, scaled, other)) for other in columns[index:]]
            line[index] += stiffness
            pull = stiffness * (prior[index] - weights[index])
            system.append([*line, sum(map(mul, column, errors)) + pull])
        weights = [weight + step for weight, step in zip(weights, _solve(system), strict=True)]
    return weights


def _solve(system: list[list[float]]) -> list[float]:
    """Solve positive definite equations, given as their upper triangle and right-hand sides."""
    size = len(system)
    for index, pivot in enumerate(system):
        for below in range(index + 1, size):
            factor = pivot[below] / pivot[index]
            for column in range(below, size + 1):
                system[below][column] -= factor * pivot[column]
    answer = [0.0] * size
    for index in reversed(range(size)):
        line = system[index]
        answer[index] = (line[size] - sum(map(mul, line, answer))) / line[index]
    return answer
