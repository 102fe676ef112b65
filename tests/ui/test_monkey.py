"""A few thousand random actions. The benchmark runs a million."""

from collections import Counter

from tests.support.monkey import Monkey


def test_a_random_user_breaks_nothing():
    visited = sum((Monkey(seed).run(2_000) for seed in range(3)), Counter())
    assert visited["PlayScreen"] > 1_500
    assert {
        "ContestList",
        "ContestSetUp",
        "HandicapBoard",
        "HandicapPage",
        "JourneyScreen",
        "PlayersScreen",
        "StandingsScreen",
        "WorkshopScreen",
    } < set(visited)
