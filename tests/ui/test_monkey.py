"""A few thousand random actions. The benchmark runs a million."""

from collections import Counter

from tests.support.monkey import Monkey

RARE_SCREENS = {
    "ContestList",
    "ContestSetUp",
    "HandicapBoard",
    "HandicapPage",
    "JourneyScreen",
    "PlayersScreen",
    "ShelfScreen",
    "StandingsScreen",
    "WorkshopScreen",
}


def test_a_random_user_breaks_nothing():
    """Any change to a screen alters what each seed reaches, so seeds are added until all are."""
    visited = Counter()
    for seed in range(12):
        if seed < 3 or not set(visited) > RARE_SCREENS:
            visited += Monkey(seed).run(2_000)
    assert visited["PlayScreen"] > 1_500
    assert set(visited) > RARE_SCREENS
