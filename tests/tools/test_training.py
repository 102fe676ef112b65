"""The arena, the tuner and the miner, through the command line."""

import json
from random import Random

import pytest

from candlebre import catalog
from candlebre.tools.arena import interval
from candlebre.tools.cli import main
from candlebre.tools.training.fitting import fit, logistic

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


def test_mining_repeats(capsys):
    words = ("mine", CARDS, "--games", "6", "--jobs", "1")
    text = output(capsys, *words)
    assert json.loads(text)
    assert output(capsys, *words) == text
