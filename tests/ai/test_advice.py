"""Hints give true reasons, and review finds blunders."""

import pytest

from candlebre import IllegalMove, Match, catalog, choose_move
from candlebre.ai.coach.hint import explain, hint
from candlebre.ai.coach.puzzles import answer, load
from candlebre.ai.coach.review import Verdict, judge, turning_points
from candlebre.ai.strategy import WIN
from candlebre.ai.work import finish
from tests.support.games import random_game


def given(match):
    box = catalog.find(match.game.id)
    return match.sight(), box.rules, box.strategy


def reason_for(match, move):
    strategy = catalog.find(match.game.id).strategy(match.game)
    parsed = match.game.read_move(match.position, move)
    return finish(explain(match, strategy, parsed, match.sight().has_secrets))


@pytest.mark.parametrize(
    ("board", "turn", "move", "reason"),
    [
        ("d4:killer a1:killer h2:guard", "killers", "d4-e5", "This wins the game."),
        (
            "d4:killer a9:killer d6:guard",
            "guards",
            "d6-d4",
            "This stops the killers from winning on the next move.",
        ),
        (
            "c3:killer a9:guard",
            "killers",
            "c3-d4",
            "This forces a win within 2 moves, counting this one.",
        ),
    ],
)
def test_hints(board, turn, move, reason):
    match = Match.new("kill-the-king", board=f"e5:king {board}", turn=turn)
    assert finish(hint(*given(match), 1)) == (move, reason)


@pytest.mark.parametrize(
    ("board", "move", "reason"),
    [
        ("d1:r922 e2:b553", "d1-d2=229", "This takes one card, and Blue can gain nothing with"),
        ("d1:r922 c2:b454 e2:b553", "d1-d2=229", "This takes one card, and gives up one card."),
        ("f2:r553 h2:b922", "f2-e1=553", "This meets the threat to your card on f2."),
        ("c2:r922 f2:b454", "c2-d2=229", "This threatens to take the card on f2."),
    ],
)
def test_reasons(board, move, reason):
    match = Match.new("kings-gambit", board=f"a1:r454 m4:b454 {board}")
    assert reason_for(match, move).startswith(reason)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("kings-gambit", {}),
        ("kings-gambit", {"variants": "assimilation fortress"}),
        ("kill-the-king", {}),
        ("untitled-card-game", {}),
        ("untitled-card-game", {"eights": "no"}),
    ],
)
def test_a_reason_claims_safety_only_when_no_reply_gains(game, options):
    seeds = range(1, 9) if game == "untitled-card-game" else [3]  # Few cards are ever safe.
    wholes, claims = [random_game(game, seed, moves=60, **options) for seed in seeds], 0
    for match in (whole.until(count) for whole in wholes for count in range(len(whole.moves))):
        side, move = match.turn, choose_move(match, 3, 1)
        reason = reason_for(match, move)
        assert reason.endswith(".")
        assert reason.count(".") == 1
        target = match.game.gesture(
            match.position, match.game.read_move(match.position, move)
        ).target
        match.play(move)
        if any(words in reason for words in ("no killer can", "no edge that", "nothing in the")):
            claims += 1
            rules, position = match.game, match.position
            for reply in rules.moves(position):
                for event in rules.events(position, reply):
                    beats = event.kind == "fight" and event.numbers[0] > event.numbers[1]
                    takes = event.kind == "remove" and side == "guards"
                    direct = event.source in ("", rules.gesture(position, reply).target)
                    assert not (event.cell == target and direct and (beats or takes))
    assert claims


def test_with_hidden_hands_a_reason_says_nothing_of_the_other_hand():
    whole = random_game("untitled-card-game", hands="hidden")
    for count in range(len(whole.moves) - 1):
        match = whole.until(count)
        reason = reason_for(match, choose_move(match, 3, 1))
        assert not any(word in reason for word in ("Red", "Blue", "other hand", "threat to"))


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
    puzzles = load(catalog.find("untitled-card-game").package)
    puzzle = next(p for p in puzzles if (p.goal.moves, p.goal.target) == (2, WIN))
    match = Match.from_record(puzzle.record)
    verdicts, wrong = [], {}
    for index, move in enumerate(match.legal_moves()):
        verdicts.append(finish(judge(*given(match), move)))
        match.play(move)
        if finish(answer(puzzle, match)).state == "wrong":
            wrong[index] = "blunder"
        match.undo()
    assert wrong
    assert turning_points(verdicts) == wrong


@pytest.mark.parametrize("turn", ["red", "blue"])
def test_the_chance_is_the_first_sides_whoever_is_to_move(turn):
    match = Match.new("kings-gambit", board="a1:r922 b1:r733 c1:r652 m4:b553", turn=turn)
    assert finish(judge(*given(match), None)).chance > 0.8


def test_a_finished_game_has_its_result_and_no_hint():
    match = Match.new("kill-the-king", board="e5:king d4:killer a1:guard")
    match.play("d4-e5")
    assert finish(judge(*given(match), None)) == ("", 1.0, 0.0)
    with pytest.raises(IllegalMove, match="over"):
        finish(hint(*given(match), 1))


def test_turning_points_grade_losses():
    verdicts = [Verdict("", 0.5, loss) for loss in (0.02, 0.15, 0.6)]
    assert turning_points(verdicts) == {1: "mistake", 2: "blunder"}
