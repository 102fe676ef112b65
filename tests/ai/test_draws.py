"""The computer accepts a draw only when it has no real chance of winning."""

import json

import pytest

from candlebre import Match, catalog
from candlebre.ai import player
from candlebre.ai.work import finish
from candlebre.play.coach_jobs import DrawJob
from candlebre.play.jobs import write_request
from tests.support.device import run_job
from tests.support.games import best_margin, random_game, wander


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr(player, "_DRAW_WORK", 15_000)


def accepting(match):
    box = catalog.find(match.game.id)
    return [
        side
        for side in match.game.sides
        if finish(
            player.accepts(match.information_state(side), box.rules, box.computer.STRATEGY, side)
        )
    ]


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [
        ("kings-gambit", {"without": "r922 r832 r733 r652 r643 r553"}, 0),
        ("kings-gambit", {"without": "r922 r832 r733 r652 r643 r553"}, 14),
        ("untitled-card-game", {"bonus": "red 9"}, 12),
        ("untitled-card-game", {"bonus": "red 9", "hands": "open"}, 2),
        ("kill-the-king", {"without": "d4 d5 d6 e4 e6 f4"}, 0),
    ],
)
def test_it_declines_at_the_start_however_far_behind(game, options, moves):
    assert accepting(random_game(game, 1, moves, **options)) == []


@pytest.mark.parametrize("moves", [12, 13])
def test_only_the_side_that_is_far_behind_accepts_on_either_turn(moves):
    match = random_game("kill-the-king", 1, moves, without="d4 d5 d6 e4 e6 f4")
    assert accepting(match) == ["guards"]
    match = random_game("untitled-card-game", 1, moves, size=6, hands="hidden", bonus="blue 9")
    assert accepting(match) == ["red"]


def test_a_level_game_is_played_on_until_it_has_long_been_quiet():
    assert accepting(wander(20)) == []
    assert accepting(wander(player.LONG_QUIET)) == ["red", "blue"]


def test_in_a_card_ending_it_accepts_unless_it_can_force_a_win():
    margins = set()
    for seed in range(24):
        match = random_game("untitled-card-game", seed, 12 + seed % 2, hands="open")
        margin = best_margin(match.game, match.position)
        worth = {match.turn: margin, match.opponent(match.turn): -margin}
        assert accepting(match) == [side for side in match.game.sides if worth[side] <= 0]
        margins.add(max(-1, min(margin, 1)))
    assert margins == {-1, 0, 1}


def test_the_job_gives_the_answer():
    for match, answer in ((Match.new("kings-gambit"), False), (wander(player.LONG_QUIET), True)):
        job = DrawJob(match.information_state("blue"), "blue")
        reply = json.loads(run_job(write_request(job, 1, 1)))
        assert job.read_result(reply["result"]) is answer
