"""The arena, the tuner and the miner, through the command line."""

import json
from random import Random

import pytest

from candlebre import catalog
from candlebre.ai.coach.puzzles import load
from candlebre.tools.arena import interval
from candlebre.tools.cli import main
from candlebre.tools.training.fitting import fit, logistic
from candlebre.tools.training.mine import puzzle_id

CARDS = "untitled-card-game"


def output(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr().out


def test_the_arena_gives_the_same_result_on_one_core_or_two(capsys):
    words = ("arena", CARDS, "4", "random", "--games", "5", "--set", "size=3")
    text = output(capsys, *words, "--jobs", "1")
    assert text.startswith("4 against random: 100.0% (61% to 100%), +6 =0 -0\n")
    assert "First side (red): 50.0%" in text
    assert output(capsys, *words, "--jobs", "2") == text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["9", "1"], "'9' is not a player"),
        (["8@0", "1"], "is not a player"),
        (["1", "1", "--games", "0"], "above 0"),
        (["1", "1", "--set", "size"], "like size=5"),
    ],
)
def test_the_arena_explains_bad_arguments(capsys, words, message):
    with pytest.raises(SystemExit):
        main(["arena", CARDS, *words])
    assert message in capsys.readouterr().err


def test_the_arena_explains_a_bad_set_up(capsys):
    assert main(["arena", CARDS, "1", "1", "--set", "size=9"]) == 1
    assert "Size can be" in capsys.readouterr().err


def test_the_interval_is_wilsons():
    assert interval([1] * 60 + [0] * 40) == pytest.approx((0.502, 0.691), abs=0.001)


def test_fitting_recovers_known_weights():
    rng = Random(1)
    rows = [(1, rng.randint(-5, 5), rng.randint(0, 3)) for _ in range(300)]
    targets = [logistic(0.3 + 0.5 * b - 0.8 * c) for _, b, c in rows]
    assert fit(rows, targets, [0, 0, 0], 1e-6) == pytest.approx([0.3, 0.5, -0.8], abs=0.001)


def test_tuning_repeats_and_moves_the_weights(capsys):
    words = ("tune", CARDS, "--rounds", "1", "--games", "3", "--jobs", "1")
    text = output(capsys, *words)
    assert output(capsys, *words) == text
    guesses = catalog.find(CARDS).strategy.guesses
    assert any(weights != guesses for weights in json.loads(text).values())


def test_mining_repeats_and_writes_puzzles_that_load(capsys, tmp_path):
    words = ("mine", CARDS, "--games", "6", "--jobs", "1")
    text = output(capsys, *words)
    output(capsys, *words, "--out", str(tmp_path / "puzzles.json"))
    assert (tmp_path / "puzzles.json").read_text() == text
    assert len(load(tmp_path)) == len(json.loads(text)) > 0


def test_a_puzzle_that_is_mined_again_keeps_its_id():
    stored = load(catalog.find(CARDS).folder)
    assert [puzzle_id(p.record, p.goal, stored) for p in stored] == [p.id for p in stored]
    first = stored[0]
    longer = first.goal._replace(moves=first.goal.moves + 1)
    assert puzzle_id(first.record, longer, stored) not in {puzzle.id for puzzle in stored}
