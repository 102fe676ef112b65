"""The computer plays by the handicaps."""

import pytest

from candlebre import Match, choose_move
from candlebre.ai.search import exact
from candlebre.ai.strategy import POINT, WIN
from candlebre.ai.work import Meter, finish
from tests.support.games import best_margin, random_game, strategy_for


def worth_of(margin):
    return margin and POINT * margin + (WIN if margin > 0 else -WIN)


@pytest.mark.parametrize("side", ["red", "blue"])
def test_card_endings_match_brute_force_with_every_bonus(side):
    for seed in range(36):
        points, empty, size = 1 + seed // 4, 1 + seed % 4, 3 + seed % 3
        options = {"size": size, "hands": "open", "bonus": f"{side} {points}"}
        match = random_game("untitled-card-game", seed, size**2 - empty, **options)
        game, position, strategy = match.game, match.position, strategy_for(match)
        margin = best_margin(game, position)
        if empty <= 2:
            assert strategy.exact_ending(position) == worth_of(margin)
        for solver in (exact.solver, exact.general_solver):
            bound = solver(strategy, position, Meter())
            for move in game.moves(position)[::5]:
                worth = worth_of(-best_margin(game, game.apply(position, move)))
                assert finish(bound(move, worth)) == finish(bound(move, worth + 1)) == worth
        match.play(choose_move(match, 8, seed))
        assert -best_margin(game, match.position) == margin


@pytest.mark.parametrize("hands", ["draft", "open"])
def test_a_bonus_counts_for_its_side_from_the_start(hands):
    scores = []
    for bonus in ("blue 9", "blue 1", "none", "red 1", "red 9"):
        match = Match.new("untitled-card-game", seed=1, hands=hands, bonus=bonus)
        scores.append(strategy_for(match).evaluate(match.position))
    assert scores == sorted(set(scores))


@pytest.mark.parametrize("variants", ["", "surprise-attack assimilation fortress"])
def test_it_places_a_smaller_army_and_knows_that_it_is_behind(variants):
    without = "r922 r832 r733 r652 r454"
    match = Match.new("kings-gambit", seed=1, variants=variants, without=without)
    strategy = strategy_for(match)
    while strategy.preparing(match.position):
        match.play(choose_move(match, 1 + len(match.moves) % 4, seed=1))
    red, blue = strategy.tally(match.position)
    assert (match.turn, blue - red) == ("red", 5)
    assert strategy.evaluate(match.position) < 0
    assert choose_move(match, 5, seed=1) in match.legal_moves()
