"""The arithmetic of matches, round robins and ratings."""

from collections import Counter
from itertools import combinations

import pytest

from candlebre.play.contest import Contest, Entrant, Fixture, round_robin
from candlebre.storage import achievements


def played(winners, entrants=2, **terms):
    """Each game's winner is an entrant's place, or None for a draw."""
    people = tuple(Entrant("", str(n), "") for n in range(entrants))
    contest = Contest("kings-gambit", {}, True, people, **terms)
    for winner in winners:
        number = contest.games_to_play()[0]
        pair = contest.pair(number)
        points = {None: 0.5, pair[0]: 1.0, pair[1]: 0.0}[winner]
        contest = contest._replace(fixtures={**contest.fixtures, number: Fixture(pair, "", points)})
    return contest


@pytest.mark.parametrize(
    ("length", "winners", "champions"),
    [
        (3, [0], []),
        (3, [1, 1], [1]),
        (3, [0, 1], []),
        (3, [0, None], []),
        (3, [0, None, None], [0]),
        (3, [0, 1, None], []),
        (3, [0, 1, None, None, 1], [1]),
        (5, [0, 0, None], []),
        (5, [0, 0, None, None], [0]),
        (7, [1] * 4, [1]),
        (0, [1] * 9, []),
    ],
)
def test_a_match_ends_when_the_leader_cannot_be_caught(length, winners, champions):
    contest = played(winners, length=length)
    assert contest.champions() == champions
    assert contest.games_to_play() == ([] if champions else [len(winners) + 1])


def test_sides_swap_and_the_handicap_follows_the_person():
    contest = played([0, 0, 1], winner_gives=True)
    assert [contest.pair(n) for n in (1, 2, 3, 4)] == [(0, 1), (1, 0), (0, 1), (1, 0)]
    assert (contest.owed(0), contest.owed(1)) == (2, 1)
    assert played([0], swaps=False).pair(2) == (0, 1)
    assert played([0]).owed(0) == 0


@pytest.mark.parametrize("entrants", range(3, 9))
def test_everyone_meets_once_and_has_each_side_as_often_as_can_be(entrants):
    pairs = round_robin(entrants, both_ways=False)
    assert sorted(tuple(sorted(pair)) for pair in pairs) == list(combinations(range(entrants), 2))
    firsts = Counter(first for first, _ in pairs)
    assert all(abs(2 * firsts[n] - (entrants - 1)) <= 1 for n in range(entrants))
    assert len(set(round_robin(entrants, both_ways=True))) == entrants * (entrants - 1)


def test_the_order_that_stored_tournaments_count_on():
    assert round_robin(5, False)[:5] == [(1, 4), (3, 2), (2, 0), (4, 3), (3, 1)]


def test_equal_points_are_ranked_by_the_games_between_them_or_else_share_the_title():
    assert round_robin(4, False) == [(1, 2), (3, 0), (2, 0), (1, 3), (0, 1), (3, 2)]
    assert played([1, 0, 2, 3, 1, 3], 4, swaps=False).champions() == [3]
    assert played([1, 2, 0], 3, swaps=False).champions() == [0, 1, 2]


def test_a_rating_follows_the_results_and_settles():
    assert achievements.elo_history(400, [(400, 1)]) == [400, 580]
    assert achievements.elo_history(400, [(400, 0)] * 50)[-1] == achievements.LOWEST
    settled = achievements.elo_history(
        400, [(700, 1), (700, 1), (1000, 1), (1000, 0), (1300, 0)] * 10
    )[-1]
    assert 850 < settled < 1150
