"""The opponents' habits: plain to see, never costing a win, and off unless asked for."""

import zlib
from random import Random

import pytest

from candlebre import Match, choose_move
from candlebre.ai import personality, player
from candlebre.ai.levels import LEVELS
from candlebre.ai.work import Meter, finish
from candlebre.play.jobs import MoveJob, write_request
from candlebre.play.seats import Computer
from candlebre.tools.arena import read_player
from candlebre.ui.widgets import opponents
from tests.support.device import run_job
from tests.support.games import given, random_game


def move_of(match, level, seed, habit=True, work=3_000):
    return finish(player.think(*given(match), LEVELS[level - 1], seed, Meter(work), habit))


def favourites(match, level):
    found = personality.HABITS[level].favourites(match, match.game.moves(match.position))
    return set(map(match.game.write_move, found))


@pytest.mark.parametrize(
    ("game", "options", "moves", "checksum"),
    [
        ("kings-gambit", {}, 42, 1055424868),
        ("untitled-card-game", {"hands": "open"}, 16, 4132444707),
        ("kill-the-king", {}, 24, 2482171545),
    ],
)
def test_the_plain_levels_keep_their_moves(game, options, moves, checksum):
    match = Match.new(game, seed=1, **options)
    for turn in range(moves):
        match.play(choose_move(match, (1, 2, 3, 4, 1, 2, 5)[turn % 7], seed=1))
    assert zlib.crc32(" ".join(match.moves).encode()) == checksum


@pytest.mark.parametrize(
    ("level", "shown", "not_shown"),
    [
        (1, "g7-h7", "g7-g6"),
        (2, "a2-b2", "b1-c2"),
        (3, "b1-c2", "a1-b2"),
        (4, "g7-g8", "g7-h8"),
        (5, "b1-c1", "b1-b2"),
        (6, "b1-c2", "g7-f8"),
        (7, "a1-b2", "g7-g6"),
        (8, "g7-g6", "g7-h7"),
    ],
)
def test_each_habit_means_what_its_words_say(level, shown, not_shown):
    board = "e5:king a1:killer a2:killer c1:killer g7:killer i8:guard a5:killer"
    match = Match.new("kill-the-king", board=board)
    match.play("c1-b1")
    match.play("i8-i9")
    assert shown in favourites(match, level)
    assert not_shown not in favourites(match, level)
    assert 0 < len(opponents.LEVELS[level].habit) <= 45


@pytest.mark.parametrize("level", personality.HABITS)
def test_every_level_leans_towards_its_favourite_moves(level, monkeypatch):
    # The real habits need hundreds of turns to measure.
    def leaves_home(scene, source, target):
        return target[1] == 1

    monkeypatch.setitem(
        personality.HABITS, level, personality.HABITS[level]._replace(shows=leaves_home)
    )
    match = Match.new("kings-gambit", board="c1:r652 e1:r553 k4:b652 l4:b553")
    liked = favourites(match, level)
    plain, habitual = (
        sum(move_of(match, level, seed, habit, 1_500) in liked for seed in range(10))
        for habit in (False, True)
    )
    assert habitual > plain


@pytest.mark.parametrize("level", personality.HABITS)
def test_no_habit_passes_up_a_win(level, monkeypatch):
    def all_but_the_king(scene, source, target):
        return target != scene.squares["e5"]

    monkeypatch.setitem(personality.HABITS, level, personality.Habit("", all_but_the_king, 10_000))
    match = Match.new("kill-the-king", board="e5:king d4:killer a1:killer i9:killer h2:guard")
    assert {move_of(match, level, seed) for seed in range(3)} == {"d4-e5"}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("kings-gambit", {"variants": "surprise-attack assimilation fortress"}),
        ("untitled-card-game", {"size": 3}),
        ("untitled-card-game", {"hands": "hidden"}),
    ],
)
def test_habits_move_legally_in_every_phase(game, options):
    match, rng = Match.new(game, seed=1, **options), Random(1)
    while not match.result and len(match.moves) < 40:
        match.play(move_of(match, rng.randint(1, 8), 1))


def test_a_habits_work_is_counted():
    match, spent = Match.new("kill-the-king"), []
    for habit in (False, True):
        meter = Meter()
        next(player.think(*given(match), LEVELS[4], 1, meter, habit))
        spent.append(meter.spent)
    assert spent[1] > spent[0]


def test_the_seat_and_the_arena_use_the_habit_and_a_bare_job_does_not():
    match = random_game("kill-the-king", 1, 2)
    state, _, strategy = given(match)
    plain, habitual = (move_of(match, 3, 1, habit, LEVELS[2].work) for habit in (False, True))
    assert plain != habitual
    assert plain in run_job(write_request(MoveJob(state, 3), 1, 1))
    assert habitual in run_job(write_request(Computer(3).job(state, None), 1, 1))
    for name, move in (("3", plain), ("3+habit", habitual), ("3+habit@60", habitual)):
        assert finish(read_player(name)(match, strategy, 1)) == move
