"""Each strategy's shortcuts, held to the rules."""

from itertools import pairwise

import pytest

from candlebre import Match, catalog, choose_move
from candlebre.ai.search import exact
from candlebre.ai.search.alpha_beta import Rated
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import INFINITY, POINT, WIN, Strategy
from candlebre.ai.work import SLICE, Meter, finish
from candlebre.games.untitled_card_game.strategy import UntitledCardGameStrategy
from tests.support.games import (
    best_margin,
    every_setup,
    random_game,
)


def card_ending(size, empty, seed):
    return random_game("untitled-card-game", seed, size**2 - empty, size=size, hands="open")


@pytest.mark.parametrize(("game", "options"), list(every_setup()))
def test_shortcuts_agree_with_the_rules(game, options):
    match = random_game(game, seed=2, moves=120, **options)
    rules = match.game
    strategy = catalog.find(game).computer.STRATEGY(rules)
    for position in [ply.position for ply in match.plies[::-4]]:
        ending, plain = strategy.ending(position), Strategy.ending(strategy, position)
        assert (ending is None) == (plain is None)
        if ending is not None:
            assert max(-WIN, min(ending, WIN)) == plain
            continue
        legal = set(rules.moves(position))
        for moves in (strategy.candidates, strategy.root_moves, strategy.proof_moves):
            listed = moves(position)
            assert listed
            assert len(set(listed)) == len(listed)
            assert set(listed) <= legal
        for move in strategy.captures(position):
            assert any(event.defeats for event in rules.events(position, move))
        weights = strategy.weights[strategy.stage(position)]
        assert len(strategy.features(position)) == len(weights)
        assert type(strategy.evaluate(position)) is int


@pytest.mark.parametrize("game", ["kings-gambit", "kill-the-king"])
def test_no_free_capture_is_missed(game):
    match = random_game(game, seed=4, moves=150)
    rules, seen = match.game, 0
    strategy = catalog.find(game).computer.STRATEGY(rules)
    for position in [ply.position for ply in match.plies[:-1] if rules.can_stall(ply.position)]:
        side, before = position.turn, strategy.tally(position)
        after = [strategy.tally(rules.apply(position, move)) for move in rules.moves(position)]
        free = any(t[side] == before[side] and t[1 - side] < before[1 - side] for t in after)
        if free and abs(strategy.evaluate(position)) < WIN // 2:
            seen += 1
            assert strategy.captures(position)
    assert seen > 10


@pytest.mark.parametrize(("empty", "games"), [(1, 8), (2, 40), (3, 60), (4, 60), (5, 12)])
def test_the_prover_and_level_8_match_brute_force(empty, games):
    for seed in range(games):
        match = card_ending(3 + seed % 2, empty, seed)
        game, position = match.game, match.position
        margin = best_margin(game, position)
        worth = margin and POINT * margin + (WIN if margin > 0 else -WIN)
        prover = Prover(catalog.find(game.id).computer.STRATEGY(game), position.turn, Meter())
        assert finish(prover.bound(position, empty, worth)) == worth
        assert finish(prover.bound(position, empty, worth + 1)) == worth
        match.play(choose_move(match, 8, seed))
        assert -best_margin(game, match.position) == margin


@pytest.mark.parametrize(("empty", "games"), [(1, 12), (2, 24), (3, 40), (4, 40), (5, 12), (6, 4)])
def test_the_card_games_solver_agrees_with_the_prover_on_every_move(empty, games):
    for seed in range(games):
        match = card_ending(3 + seed % 4, empty, seed)
        given = catalog.find(match.game.id).computer.STRATEGY(match.game), match.position, Meter()
        own, general = exact.solver(*given), exact.general_solver(*given)
        for move in match.game.moves(match.position)[:: 1 if empty < 5 else 7]:
            target = 1 - INFINITY
            while (worth := finish(own(move, target))) >= target:
                target = worth + 1
            assert worth == target - 1
            assert finish(general(move, worth)) >= worth
            assert finish(general(move, target)) < target


def test_a_game_without_its_own_solver_still_ends_perfectly():
    class Plain(UntitledCardGameStrategy):
        solver = Strategy.solver

    for seed in range(20):
        match = card_ending(4, 4, seed)
        game, position = match.game, match.position
        ranking = [Rated(move) for move in game.moves(position)]
        choice = finish(exact.solve(Plain(game), position, ranking, Meter()))
        assert -best_margin(game, game.apply(position, choice.move)) == best_margin(game, position)


def test_the_solver_works_in_slices_and_stops_at_its_budget():
    match, meter = card_ending(3, 9, 1), Meter(60_000)
    strategy = catalog.find(match.game.id).computer.STRATEGY(match.game)
    ranking = [Rated(move) for move in strategy.root_moves(match.position)]
    marks = [0, *(meter.spent for _ in exact.solve(strategy, match.position, ranking, meter))]
    assert max(b - a for a, b in pairwise(marks)) < 2 * SLICE
    assert meter.budget <= meter.spent < meter.budget + SLICE


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_a_draft_begins_with_the_eights_and_then_the_double_sevens(size):
    for level in (5, 8):
        match = Match.new("untitled-card-game", size=size)
        for _ in range(4):
            match.play(choose_move(match, level, seed=size))
        assert set(match.moves[:2]) == {"+8800", "+8080"}
    assert set(match.moves[2:]) == {"+7711", "+7171"}


def test_spare_cards_in_hand_are_all_considered():
    board = card_ending(3, 2, 1).board()
    spare = ["8800", "7711", "4444", "5353", "6622", "7171", "8080"]
    on_board = {max(p[n:] + p[1:n] for n in range(1, 5)) for p in board.values()}
    spare = [card for card in spare if card not in on_board]
    match = Match.new("untitled-card-game", size=3, board=board, red=spare[:2], blue=spare[2:4])
    margin = best_margin(match.game, match.position)
    match.play(choose_move(match, 8, 1))
    assert -best_margin(match.game, match.position) == margin
