"""A few thousand random actions. The benchmark runs a million."""

from collections import Counter

from tests.support.monkey import MOVED_GAMES, SENT_LINK, Monkey

RARE = {
    "ContestList",
    "ContestSetUp",
    "HandicapBoard",
    "HandicapPage",
    "JourneyScreen",
    "PlayersScreen",
    "ShelfScreen",
    "StandingsScreen",
    "WorkshopScreen",
    SENT_LINK,
    *MOVED_GAMES,
}


def test_a_random_user_breaks_nothing():
    """Any change to a screen alters what each seed reaches, so seeds are added until all are."""
    visited = Counter()
    for seed in range(24):
        if seed < 3 or not set(visited) > RARE:
            visited += Monkey(seed).run(1_000)
    assert visited["PlayScreen"] > 750
    assert set(visited) > RARE
