"""Review finds blunders."""

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach.puzzles import answer, load
from candlebre.ai.coach.review import BLUNDER, MISTAKE, Verdict, judge, turning_points
from candlebre.ai.strategy import WIN
from candlebre.ai.work import finish
from tests.support.games import given, strategy_for


@pytest.mark.parametrize(
    ("game", "options", "blunder"),
    [
        ("kings-gambit", {"board": "d1:r922 a1:r454 e2:b733 m4:b454 k4:b553"}, "d1-d2=922"),
        (
            "kill-the-king",
            {"board": "e5:king d4:killer a9:killer i9:killer d6:guard f6:guard", "turn": "guards"},
            "f6-g7",
        ),
    ],
)
def test_review_finds_a_planted_blunder(game, options, blunder):
    match = Match.new(game, **options)
    verdict = finish(judge(*given(match), blunder))
    assert turning_points([verdict]) == {0: "blunder"}
    assert finish(judge(*given(match), verdict.best)).loss == 0


def test_review_flags_exactly_the_moves_that_throw_away_a_won_card_game():
    puzzles = load(catalog.find("untitled-card-game").folder)
    puzzle = next(p for p in puzzles if (p.goal.moves, p.goal.target) == (2, WIN))
    match = Match.from_record(puzzle.record)
    verdicts, wrong = [], {}
    for index, move in enumerate(match.legal_moves()):
        verdicts.append(finish(judge(*given(match), move)))
        match.play(move)
        if finish(answer(puzzle, match, strategy_for(match))).state == "wrong":
            wrong[index] = "blunder"
        match.undo()
    assert wrong
    assert turning_points(verdicts) == wrong


@pytest.mark.parametrize("turn", ["red", "blue"])
def test_the_chance_is_the_first_sides_whoever_is_to_move(turn):
    match = Match.new("kings-gambit", board="a1:r922 b1:r733 c1:r652 m4:b553", turn=turn)
    assert finish(judge(*given(match), None)).chance > 0.8


def test_a_finished_game_has_its_result():
    match = Match.new("kill-the-king", board="e5:king d4:killer a1:guard")
    match.play("d4-e5")
    assert finish(judge(*given(match), None)) == ("", 1.0, 0.0)


def test_turning_points_grade_losses():
    verdicts = [Verdict("", 0.5, loss) for loss in (0, MISTAKE / 2, MISTAKE, BLUNDER, 1)]
    assert turning_points(verdicts) == {2: "mistake", 3: "blunder", 4: "blunder"}
