"""Each game's ladder of opponents: their ratings, and the stages that they play."""

from random import Random

import pytest

from candlebre import catalog
from candlebre.ai import player
from candlebre.ai.levels import LEVELS
from candlebre.ai.work import Meter, finish
from candlebre.box import Box
from candlebre.core.match import Match
from tests.support.games import given

each_box = pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)


@each_box
def test_its_own_ratings_rise_from_400_in_tens(box):
    assert box.ratings != Box.ratings
    assert (len(box.ratings), box.ratings[0]) == (len(LEVELS), 400)
    assert list(box.ratings) == sorted(set(box.ratings))
    assert all(rating % 10 == 0 for rating in box.ratings)


@each_box
def test_each_opponent_can_play_its_stage(box):
    for level, stage in zip(LEVELS, box.teaching.STAGES, strict=True):
        match = Match(box.rules(box.rules.deal(stage.tags, Random(1))))
        assert stage.side in match.game.sides
        match.play(finish(player.think(*given(match), level, 1, Meter(1_000), habit=True)))
