"""What a series of games shows, and how sure that is."""

from collections import defaultdict
from math import copysign, exp
from random import Random

import pytest

from candlebre.ai import balance


@pytest.mark.parametrize(
    ("wins", "draws", "losses", "expected"),
    [
        (13, 0, 0, ("too-early", 0)),
        (14, 0, 0, ("lopsided", 0)),
        (12, 0, 8, ("too-early", 0)),
        (86, 0, 64, ("leaning", 0)),
        (30, 0, 70, ("uneven", 1)),
        (0, 2, 28, ("lopsided", 1)),
        (20, 10, 20, ("even", 0)),
    ],
)
def test_a_finding_is_only_as_sure_as_its_games(wins, draws, losses, expected):
    assert balance.finding([1] * wins + [0.5] * draws + [0] * losses) == expected


@pytest.mark.parametrize(
    ("score", "wrong", "share", "games"),
    [(0.5, ("uneven", "lopsided"), 0.05, 95), (0.65, ("even",), 0.1, 80), (0.9, ("even",), 0, 22)],
)
def test_a_test_that_stops_once_it_is_sure_is_seldom_wrong(score, wrong, share, games):
    verdicts, played = [], 0
    for seed in range(300):
        rng, points = Random(seed), []
        while not balance.finding(points).is_settled:
            assert balance.progress(points) < 1
            points.append(float(rng.random() < score))
        verdicts.append(balance.finding(points).fairness)
        played += len(points)
    assert sum(map(verdicts.count, wrong)) <= share * 300
    assert played < games * 300


def test_a_difference_needs_games_enough_and_a_gap_beyond_chance():
    assert balance.difference([1] * 9, [0] * 9) == 0
    assert balance.difference([1, 0] * 20, [1, 0, 0] * 10) == 0
    assert balance.difference([1, 0] * 20, [1] * 20) == -1


@pytest.mark.parametrize(
    ("lead", "expected"), [(4, (2, 2)), (-1, (1, 1)), (0, (0, 0)), (3, (1, 3)), (30, (0, 0))]
)
def test_the_search_finds_the_smallest_even_change_through_the_noise(lead, expected):
    """A change is so many pieces of one worth."""

    def ladders(side):
        assert side == (lead < 0) or not lead
        return [[(worth, pieces) for pieces in range(1, 10)] for worth in (1, 2)]

    found = []
    for seed in range(20):
        rng, points = Random(seed), defaultdict(list)
        while change := balance.search(points.__getitem__, (0, 0), ladders).wanted:
            left = lead - copysign(change[0] * change[1], lead)
            points[change].append(float(rng.random() < 1 / (1 + exp(-left))))
        assert sum(map(len, points.values())) < 550
        found.append(balance.search(points.__getitem__, (0, 0), ladders).best)
    assert found.count(expected) >= 16
