"""The arithmetic of matches, round robins and ratings."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from random import Random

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
        contest = finish(contest, number, {None: 0.5, pair[0]: 1.0, pair[1]: 0.0}[winner])
    return contest


def finish(contest, number, points=0.5):
    fixture = Fixture(contest.pair(number), "", points)
    return contest._replace(fixtures={**contest.fixtures, number: fixture})


def without(contest, *leavers):
    """They withdraw in this order."""
    when = {place: turn for turn, place in enumerate(leavers, 1)}
    entrants = [each._replace(withdrawn=when.get(n, 0)) for n, each in enumerate(contest.entrants)]
    return contest._replace(entrants=tuple(entrants))


def twice_running(pairs):
    return sum(len(set(one) & set(other)) for one, other in pairwise(pairs))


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


def test_of_four_who_are_level_the_two_best_are_parted_by_their_own_game():
    contest = played([], 6, swaps=False)
    beaten = {0: (1, 2, 4), 1: (2, 3, 5), 2: (3, 4, 5), 3: (0, 4, 5), 4: (1, 5), 5: (0,)}
    for number, (first, second) in enumerate(round_robin(6, False), 1):
        contest = finish(contest, number, float(second in beaten[first]))
    assert [contest.tally(n).points for n in range(6)] == [3, 3, 3, 3, 2, 1]
    assert (contest.champions(), contest.ranking()) == ([0], [0, 1, 2, 3, 4, 5])


def compared(one, other, entrants, games):
    """The oracle: 1, 0 or -1, from ever smaller tables of those who are level with both."""
    while True:
        table = Counter()
        for (first, second), points in games:
            if first in entrants and second in entrants:
                table.update({first: points, second: 1 - points})
        if table[one] != table[other]:
            return 1 if table[one] > table[other] else -1
        level = {each for each in entrants if table[each] == table[one]}
        if level == entrants:
            return 0
        entrants = level


def test_any_two_entrants_are_ranked_as_the_oracle_ranks_them():
    rng = Random(1)
    for _ in range(600):
        size, swaps = rng.randint(3, 8), rng.random() < 0.3
        contest, games = played([], size, swaps=swaps), []
        outcomes = rng.choice(((0.0, 1.0), (0.0, 0.5, 1.0)))
        leavers = rng.sample(range(size), rng.choice((0, 0, 1, 2, size)))
        for number, pair in enumerate(round_robin(size, swaps), 1):
            gone = [each for each in leavers if each in pair]
            if gone and rng.random() < 0.5:
                games.append((pair, float(gone[0] == pair[1])))
            else:
                games.append((pair, rng.choice(outcomes)))
                contest = finish(contest, number, games[-1][1])
        contest, everyone = without(contest, *leavers), set(range(size))
        rank = {each: n for n, level in enumerate(contest.ranks()) for each in level}
        for one, other in combinations(everyone, 2):
            found = (rank[one] < rank[other]) - (rank[one] > rank[other])
            assert found == compared(one, other, everyone, games)
        assert contest.champions() == [each for each in range(size) if rank[each] == 0]


@pytest.mark.parametrize("swaps", [False, True], ids=["once", "twice"])
@pytest.mark.parametrize("entrants", range(3, 9))
def test_nobody_plays_twice_running_more_than_they_must_and_the_list_is_kept_to(entrants, swaps):
    contest = played([], entrants, swaps=swaps, rests=True)
    plan, schedule = contest.games_to_play(), round_robin(entrants, swaps)
    pairs = [contest.pair(number) for number in plan]
    assert sorted(pairs) == sorted(schedule)
    # Any two games of three people share one. The games of four fall into three sets that rest.
    assert twice_running(pairs) == {3: len(pairs) - 1, 4: 2}.get(entrants, 0)
    if len(pairs) <= 6:
        assert twice_running(pairs) == min(map(twice_running, permutations(pairs)))
    for turn, number in enumerate(plan):
        assert contest.games_to_play() == plan[turn:]
        contest = finish(contest, number)


@pytest.mark.parametrize("rests", [False, True], ids=["an older tournament", "a new one"])
def test_after_a_withdrawal_whoever_has_just_played_rests_if_anyone_else_can_play(rests):
    rng = Random(2)
    for _ in range(40):
        size = rng.randint(4, 8)
        contest = played([None] * rng.randint(1, 5), size, swaps=rng.random() < 0.3, rests=rests)
        leaver = rng.randrange(size)
        contest = without(contest, leaver)
        while to_play := contest.games_to_play():
            last, pairs = contest.pair(contest.finished()[-1]), list(map(contest.pair, to_play))
            assert twice_running([last, pairs[0]]) == min(twice_running([last, p]) for p in pairs)
            assert not any(leaver in pair for pair in pairs)
            contest = finish(contest, to_play[0])
        assert contest.champions()


def test_a_tournament_from_before_the_rests_keeps_its_order():
    assert played([None] * 2, 6, swaps=False).games_to_play() == list(range(3, 16))


def test_a_point_from_a_withdrawal_is_kept_by_someone_who_leaves_later():
    contest = played([], 3, swaps=False)
    assert without(contest, 2).games_to_play() == [3]
    for leavers in ((2, 0), (2, 0, 1)):
        gone = without(contest, *leavers)
        assert ([gone.tally(n).points for n in range(3)], gone.champions()) == ([1, 2, 0], [1])


def test_a_rating_follows_the_results_and_settles():
    assert achievements.elo_history(400, [(400, 1)]) == [400, 580]
    assert achievements.elo_history(400, [(400, 0)] * 50)[-1] == achievements.LOWEST
    settled = achievements.elo_history(
        400, [(700, 1), (700, 1), (1000, 1), (1000, 0), (1300, 0)] * 10
    )[-1]
    assert 850 < settled < 1150
