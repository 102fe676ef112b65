"""What a series of games shows, and how sure that is."""

from collections import defaultdict
from math import exp
from random import Random

import pytest

from candlebre.ai import balance


@pytest.mark.parametrize(
    ("wins", "draws", "losses", "expected"),
    [
        (9, 0, 0, ("too-early", 0)),
        (12, 0, 8, ("too-early", 0)),
        (15, 0, 5, ("leaning", 0)),
        (30, 0, 70, ("uneven", 1)),
        (0, 2, 28, ("lopsided", 1)),
        (45, 10, 45, ("even", 0)),
    ],
)
def test_a_finding_is_only_as_sure_as_its_games(wins, draws, losses, expected):
    assert balance.finding([1] * wins + [0.5] * draws + [0] * losses) == expected


def test_someone_who_watches_a_fair_game_is_seldom_told_that_it_is_uneven():
    misled = 0
    for seed in range(200):
        points = Random(seed).choices((0, 0.5, 1), (9, 2, 9), k=100)
        findings = {balance.finding(points[:count]).fairness for count in range(1, 101)}
        misled += bool(findings & {"uneven", "lopsided"})
    assert misled < 15  # At 95%, it would be about one in five.


def test_a_difference_needs_games_enough_and_a_gap_beyond_chance():
    assert balance.difference([1] * 9, [0] * 9) == 0
    assert balance.difference([1, 0] * 20, [1, 0, 0] * 10) == 0
    assert balance.difference([1, 0] * 20, [1] * 20) == -1


@pytest.mark.parametrize(("even_at", "expected"), [(4, 4), (-2, -2), (0, 0), (30, 9)])
def test_the_search_finds_the_even_handicap_through_the_noise(even_at, expected):
    found = []
    for seed in range(20):
        rng, points = Random(seed), defaultdict(list)
        while (step := balance.search(points.__getitem__, range(-9, 10)).wanted) is not None:
            points[step].append(float(rng.random() < 1 / (1 + exp(step - even_at))))
        assert sum(map(len, points.values())) < 250
        found.append(balance.search(points.__getitem__, range(-9, 10)).best)
    assert found.count(expected) >= 18
