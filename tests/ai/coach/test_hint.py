"""Hints give true reasons."""

import json

import pytest

from candlebre import IllegalMove, Match, catalog, choose_move
from candlebre.ai.coach.hint import explain, hint
from candlebre.ai.findings import Reason
from candlebre.ai.work import finish
from tests.support.games import given, random_game, strategy_for

CLAIMS_OF_SAFETY = (
    "advances-safely", "stays-safe", "unbeatable",
    "guard-returns", "guard-stays", "guard-posted",
)  # fmt: skip


def reason_for(match, move):
    parsed = match.game.read_move(match.position, move)
    return finish(
        explain(match, strategy_for(match), parsed, match.information_state().has_secrets)
    )


def sentence(match, reason):
    return catalog.find(match.game.id).teaching.COACH(match.game).hint(reason, match.turn)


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
            "This wins within 2 moves, whatever the answer.",
        ),
    ],
)
def test_hints(board, turn, move, reason):
    match = Match.new("kill-the-king", board=f"e5:king {board}", turn=turn)
    advice = finish(hint(*given(match), 1))
    assert (advice.move, sentence(match, advice.reason)) == (move, reason)


@pytest.mark.parametrize(
    ("board", "move", "reason"),
    [
        (
            "d1:r922 e2:b553",
            "d1-d2=229",
            "This takes one card, and leaves Blue nothing to take for",
        ),
        ("d1:r922 c2:b454 e2:b553", "d1-d2=229", "This takes 1 card, and gives up 1."),
        ("f2:r553 h2:b922", "f2-e1=553", "This looks after your card with the star."),
        ("c2:r922 f2:b454", "c2-d2=229", "This attacks the card with the star."),
    ],
)
def test_reasons(board, move, reason):
    match = Match.new("kings-gambit", board=f"a1:r454 m4:b454 {board}")
    found = reason_for(match, move)
    assert sentence(match, found).startswith(reason)
    assert found.cells == (("f2",) if "star" in reason else ())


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
        assert Reason.from_json(json.loads(json.dumps(reason))) == reason
        assert sentence(match, reason).endswith(".")
        target = match.game.gesture(
            match.position, match.game.read_move(match.position, move)
        ).target
        match.play(move)
        if reason.kind in CLAIMS_OF_SAFETY:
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
        assert reason.kind not in ("stops-win", "takes-safely", "defends", "unbeatable")


def test_a_finished_game_has_no_hint():
    match = Match.new("kill-the-king", board="e5:king d4:killer a1:guard")
    match.play("d4-e5")
    with pytest.raises(IllegalMove, match="over"):
        finish(hint(*given(match), 1))
