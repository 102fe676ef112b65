"""The low levels: easy for a beginner to beat, but still trying."""

from collections import Counter
from functools import cache

import pytest

from benchmarks import beginner
from candlebre import Match, catalog, choose_move
from candlebre.ai import player
from candlebre.ai.levels import LEVELS
from candlebre.ai.work import Meter, finish
from tests.support.games import given

GAMES = 8
TARGETS = {"gambit:red": 0.7, "cards:blue": 0.7, "king:killers": 0.7, "king:guards": 0.4}


@cache
def against_level_1(row):
    return sum((beginner.play(row, 1, seed) for seed in range(GAMES)), Counter())


def moves_of(match, rashness, seeds):
    """What level 1 plays with this rashness. Without its number, no strategy changes that."""
    level = LEVELS[0]._replace(number=0, rashness=rashness)
    return [finish(player.think(*given(match), level, seed, Meter())) for seed in range(seeds)]


@pytest.mark.parametrize("row", TARGETS)
def test_a_beginner_beats_level_1(row):
    assert against_level_1(row)["won"] >= TARGETS[row] * GAMES


@pytest.mark.parametrize("row", TARGETS)
def test_level_1_advances_and_takes_some_captures(row):
    counts = against_level_1(row)
    assert counts["offered"] < 4 * counts["took"] < 3 * counts["offered"]
    assert counts["nearer"] >= 2 * counts["further"]


@pytest.mark.parametrize("rashness", [0, 100])
def test_no_lapse_throws_a_piece_away(rashness):
    board = "d1:r111 a4:r454 c2:b553 e2:b454"
    match = Match.new("kings-gambit", variants="fortress", board=board)
    assert beginner.defeated(match, match.game.read_move(match.position, "d1-d2=111")) == (0, 1)
    for move in moves_of(match, rashness, 20):
        assert beginner.defeated(match, match.game.read_move(match.position, move)) != (0, 1)


@pytest.mark.parametrize("rashness", [0, 100])
def test_no_lapse_misses_a_win_on_the_spot(rashness):
    match = Match.new("kings-gambit", board="d1:r922 k1:r454 m1:r553 e2:b553")
    for move in moves_of(match, rashness, 10):
        assert Match(match.game, [move]).result == ("red", "annihilation")


def test_killers_with_no_guard_left_go_straight_for_the_king():
    match = Match.new("kill-the-king", board="e5:king a1:killer i9:killer a9:killer e2:killer")
    while not match.result:
        match.play(choose_move(match, 1, seed=1))
    assert len(match.moves) == 3


@pytest.mark.parametrize("game", ["kings-gambit", "untitled-card-game"])
def test_level_3_is_never_rash_while_it_places_or_picks(game):
    usual = type(catalog.find(game).computer.STRATEGY(Match.new(game).game))

    class AlwaysRash(usual):
        rashness = ({3: 100},) * 2

    class NeverRash(usual):
        rashness = ({3: 0},) * 2

    state, rules, _ = given(Match.new(game))
    for seed in range(2):
        rash, careful = (
            finish(player.think(state, rules, strategy, LEVELS[2], seed, Meter(LEVELS[2].work)))
            for strategy in (AlwaysRash, NeverRash)
        )
        assert rash == careful


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
@pytest.mark.parametrize("side", [0, 1])
def test_only_the_first_four_levels_are_rash(box, side):
    strategy = box.computer.STRATEGY(Match.new(box.id).game)
    rash = [level.number for level in LEVELS if strategy.ease(level, side).rashness]
    assert rash == [1, 2, 3, 4]
