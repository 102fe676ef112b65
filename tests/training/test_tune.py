"""`python -m training tune`."""

import json
from random import Random

import pytest

from candlebre.games.untitled_card_game.strategy import UntitledCardGameStrategy
from training.__main__ import main
from training.tune import fit, logistic

CARDS = "untitled-card-game"


def test_fitting_recovers_known_weights():
    rng = Random(1)
    rows = [(1, rng.randint(-5, 5), rng.randint(0, 3)) for _ in range(300)]
    targets = [logistic(0.3 + 0.5 * b - 0.8 * c) for _, b, c in rows]
    assert fit(rows, targets, [0, 0, 0], 1e-6) == pytest.approx([0.3, 0.5, -0.8], abs=0.001)


def test_with_no_samples_the_weights_are_the_prior():
    assert fit([], [], [0.5, -2], 25) == pytest.approx([0.5, -2])


def test_tuning_repeats_and_moves_the_weights(capsys):
    words = ("tune", CARDS, "--rounds", "1", "--games", "2", "--jobs", "1")
    main(words)
    text = capsys.readouterr().out
    main(words)
    assert capsys.readouterr().out == text
    guesses = UntitledCardGameStrategy.guesses
    assert any(weights != guesses for weights in json.loads(text).values())
