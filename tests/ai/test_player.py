"""The computer as a player: legal, repeatable, fair, and able to finish a game."""

import os
import subprocess
import sys
from itertools import pairwise

import pytest

from candlebre import IllegalMove, Match, catalog, choose_move
from candlebre.ai import player
from candlebre.ai.coach import analysis, hint
from candlebre.ai.levels import LEVELS
from candlebre.ai.strategy import Strategy
from candlebre.ai.work import SLICE, Hurried, Meter, finish
from candlebre.games.kill_the_king.strategy import KillTheKingStrategy
from tests.support.games import every_setup, given, random_game

GAMES = [box.id for box in catalog.BOXES]


def play_out(match, levels, seed=1):
    while not match.result:
        match.play(choose_move(match, levels[match.position.turn], seed))
    return match.result


@pytest.mark.parametrize(("game", "options"), list(every_setup()))
def test_it_moves_legally_in_every_phase(game, options):
    whole = random_game(game, moves=90, **options)
    for turn, count in enumerate(range(0, len(whole.moves), len(whole.moves) // 4 or 1)):
        match = Match(whole.game, whole.moves[:count])
        record = match.to_record()
        assert choose_move(match, 1 + turn % 5, seed=count) in match.legal_moves()
        assert match.to_record() == record


def test_a_seed_repeats_its_moves_whatever_the_hash_seed():
    script = (
        "from candlebre import Match, catalog, choose_move\n"
        "for box in catalog.BOXES:\n"
        "    match = Match.new(box.id)\n"
        "    for n in range(24): match.play(choose_move(match, 1 + n % 5, seed=3))\n"
        "    print(match.moves)"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("game", GAMES)
def test_it_varies_its_openings(game):
    openings = set()
    for seed in range(5):
        match = Match.new(game)
        for _ in range(4):
            match.play(choose_move(match, 6, seed))
        openings.add(tuple(match.moves))
    assert len(openings) >= 3


@pytest.mark.parametrize(
    ("game", "options", "tag", "others"),
    [
        (
            "untitled-card-game",
            {"size": 3, "hands": "hidden", "red": "7711 7171 4444 6532 8800"},
            "blue",
            ["5353 7432 6622 5551", "7621 7612 7531 8080"],
        ),
        (
            "kings-gambit",
            {"variants": "surprise-attack", "red": "454 454 553 553 733 922 652 832 643"},
            "blue",
            ["454 454 553 553 733 922 652 832 643", "643 832 652 922 733 553 553 454 454"],
        ),
    ],
)
def test_hidden_cards_change_nothing_that_it_says(game, options, tag, others):
    said = []
    for cards in others:
        match = Match.new(game, **options, **{tag: cards})
        moves = [choose_move(match, level, seed=5) for level in (1, 3, 6)]
        advice = finish(hint.hint(*given(match), 5))
        said.append((moves, advice, finish(analysis.best_lines(match, given(match)[2], 6_000))))
    assert said[0] == said[1]


@pytest.mark.parametrize("level", [level.number for level in LEVELS])
def test_every_level_takes_a_win(level):
    match = Match.new("kill-the-king", board="e5:king d4:killer a1:killer i9:killer h2:guard")
    assert {choose_move(match, level, seed) for seed in range(3)} == {"d4-e5"}


def test_level_1_overlooks_captures_but_never_walks_into_a_lost_fight():
    board = "d1:r922 k1:r454 m1:r553 e2:b553 l3:b922"
    outcomes = set()
    for seed in range(40):
        match = Match.new("kings-gambit", board=board)
        match.play(choose_move(match, 1, seed))
        outcomes.add(tuple(match.view(None).score.values()))
    assert outcomes == {(3, 1), (3, 2)}


@pytest.mark.parametrize(
    ("game", "board", "turn", "winner"),
    [
        ("kings-gambit", "a1:r922 b1:r733 c1:r652 m4:b553", "red", "red"),
        ("kings-gambit", "a1:b832 b1:b643 j3:r454", "red", "blue"),
        (
            "kill-the-king",
            "e5:king d4:guard f6:guard d6:guard a1:killer i9:killer",
            "guards",
            "guards",
        ),
    ],
)
def test_it_hunts_down_the_last_pieces(game, board, turn, winner):
    match = Match.new(game, board=board, turn=turn)
    levels = [5 if side == winner else 4 for side in match.game.sides]
    assert play_out(match, levels).winner == winner


def test_when_ahead_it_avoids_a_third_repetition():
    start = Match.new("kings-gambit", board="a1:r922 c1:r733 m4:b553", turn="blue")
    start.play("m4-l4=553")
    wish = choose_move(start, 5, seed=1)
    source, to = wish[:2], wish[3:5]
    back = f"{to}-{source}={start.board()[source][1:]}"
    match = Match.new("kings-gambit", board=start.board())
    for move in [wish, "l4-m4=553", back, "m4-l4=553"]:
        match.play(move)
    assert match.position == start.position
    assert choose_move(match, 5, seed=1) != wish


@pytest.mark.parametrize("game", GAMES)
def test_a_middle_level_beats_the_lowest_from_either_side(game):
    for side in (0, 1):
        match = Match.new(game)
        assert play_out(match, [(4, 1), (1, 4)][side]).winner == match.game.sides[side]


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [("kings-gambit", {}, 30), ("untitled-card-game", {"size": 6, "hands": "open"}, 4)],
)
def test_work_comes_in_slices_and_stops_at_its_budget(game, options, moves):
    level, match = LEVELS[7]._replace(work=170_000), random_game(game, moves=moves, **options)
    meter = Meter(level.work)
    marks = [0, *(meter.spent for _ in player.think(*given(match), level, 1, meter))]
    assert max(b - a for a, b in pairwise(marks)) < 2 * SLICE
    assert level.work <= meter.spent < level.work + SLICE


@pytest.mark.parametrize("game", GAMES)
def test_even_a_moment_gives_a_legal_move(game):
    match = random_game(game, moves=20)
    assert choose_move(match, seconds=1e-9) in match.legal_moves()


@pytest.mark.parametrize(
    ("slice_seconds", "gap_seconds", "work"),
    [(0.01, 0, 90_000), (0.01, 60, 90_000), (0.2, 0, 60_000), (5, 0, 30_000)],
    ids=["quick", "quick in a hidden tab", "slow", "too slow to wait for the least"],
)
def test_a_slow_device_cuts_its_thinking_short(slice_seconds, gap_seconds, work):
    match, gaps = Match.new("kill-the-king"), []
    meter = Hurried(90_000, 30_000, 2)
    thinking = player.think(*given(match), LEVELS[-1], 1, meter)
    for _ in meter.timing(thinking, lambda: meter.spent / SLICE * slice_seconds + sum(gaps)):
        gaps.append(gap_seconds)
    assert work <= meter.spent < work + SLICE


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
@pytest.mark.parametrize("side", [0, 1])
def test_easing_keeps_the_levels_in_order_and_the_top_one_whole(box, side):
    options = {"without": "a1 a9 i1 i9"} if box.id == "kill-the-king" else {}
    strategy = box.computer.STRATEGY(Match.new(box.id, **options).game)
    network = strategy.learned(strategy.game.start)
    plain = [strategy.ease(level, side) for level in LEVELS]
    learned = [network.ease(level, side) for level in LEVELS if level.is_learned]
    assert plain[-1] == learned[-1] == LEVELS[-1]
    for lower, higher in (*pairwise(plain), *pairwise(learned)):
        steps = (higher.attention - lower.attention, higher.depth - lower.depth)
        assert min(steps) >= 0
        assert max(steps) > 0 or higher.noise < lower.noise


def test_easing_weakens_only_the_side_that_it_names():
    class NoisyKillers(KillTheKingStrategy):
        eased = ({7: (1, 5_000)}, {})
        learned = Strategy.learned

    def moves(turn):
        board = "e5:king b2:killer h8:killer i5:killer b3:guard f6:guard"
        state, rules, _ = given(Match.new("kill-the-king", board=board, turn=turn))
        works = (
            player.think(state, rules, NoisyKillers, LEVELS[6], seed, Meter(15_000))
            for seed in range(6)
        )
        return set(map(finish, works))

    assert moves("guards") == {"b3-b2"}
    assert len(moves("killers")) > 2


def test_an_evaluation_is_all_that_a_new_game_needs():
    class Counting(Strategy):
        def evaluate(self, position):
            tally = self.tally(position)
            return 100 * (tally[position.turn] - tally[1 - position.turn])

    match = Match.new("kings-gambit", board="d1:r922 a1:r454 e2:b553 m4:b454")
    state, rules, _ = given(match)
    assert finish(hint.hint(state, rules, Counting, 1)).reason.taken == 1
    match.play(finish(player.think(state, rules, Counting, LEVELS[4], 1, Meter(25_000))))
    assert match.view(None).score == {"red": 2, "blue": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": 0}, "from 1 to 8, not 0"),
        ({"level": 9}, "from 1 to 8, not 9"),
        ({"level": "3"}, "whole number"),
        ({"level": True}, "whole number"),
        ({"seed": "x"}, "A seed is"),
        ({"seconds": 0}, "above 0"),
        ({"seconds": float("nan")}, "above 0"),
        ({"seconds": "1"}, "above 0"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        choose_move(Match.new("kill-the-king"), **arguments)


def test_a_finished_game_has_no_move():
    match = Match.new("kill-the-king")
    match.resign("guards")
    with pytest.raises(IllegalMove, match="The game is over"):
        choose_move(match)
