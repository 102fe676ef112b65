"""Each game's ladder of opponents: their ratings, and the stages that they play."""

from random import Random

import pytest

from benchmarks import ratings
from candlebre import catalog
from candlebre.ai import player
from candlebre.ai.balance import interval
from candlebre.ai.levels import LEVELS
from candlebre.ai.selfplay import level_player, play_game
from candlebre.ai.work import Meter, finish
from candlebre.core.match import Match
from tests.support.games import given

each_box = pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)


@each_box
def test_the_ratings_are_those_that_the_measured_scores_give(box):
    leads = [ratings.step(*score)[0] for score in ratings.MEASURED[box.id]]
    assert box.ratings == ratings.ladder(leads)
    assert len(box.ratings) == len(LEVELS)


@each_box
def test_the_lowest_ratings_predict_the_results_of_play(box):
    tags = {tag.title(): value for tag, value in ratings.EVEN[box.id].items()}
    players = [level_player(level, habit=True) for level in (LEVELS[1], LEVELS[0])]
    games = [play_game(box.rules, box.computer.STRATEGY, tags, players, 1, n) for n in range(24)]
    low, high = interval([finish(game).points for game in games])
    assert 0.5 < low < 1 / (1 + 10 ** ((box.ratings[0] - box.ratings[1]) / 400)) < high


@each_box
def test_each_opponent_can_play_its_stage(box):
    for level, stage in zip(LEVELS, box.journey.stages, strict=True):
        match = Match(box.rules(box.rules.deal(stage.tags, Random(1))))
        assert stage.side in match.game.sides
        match.play(finish(player.think(*given(match), level, 1, Meter(1_000), habit=True)))
