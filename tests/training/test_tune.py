"""`python -m training tune`."""

import json
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.games.untitled_card_game.strategy import UntitledCardGameStrategy
from tests.support.games import every_house_rule, strategy_for
from training.__main__ import main
from training.guesses import GUESSES
from training.tune import fit, logistic

CARDS = "untitled-card-game"


WEIGHTED = [(game, options) for game, options in every_house_rule() if "kingmoves" not in options]
"""A design is evaluated by its network alone."""


@pytest.mark.parametrize(
    ("game", "options"), [*((box.id, {}) for box in catalog.BOXES), *WEIGHTED], ids=str
)
def test_the_stored_weights_fit_the_features(game, options):
    strategy = strategy_for(Match.new(game, **options))
    stored = json.loads(strategy.weights_file.read_text())
    stages, guesses = GUESSES[type(strategy)]
    assert [(stage, list(weights)) for stage, weights in stored.items()] == [
        (stage, list(guesses)) for stage in stages
    ]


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
    guesses = GUESSES[UntitledCardGameStrategy].weights
    assert any(weights != guesses for weights in json.loads(text).values())


def test_an_unknown_house_rule_is_named_and_leaves_no_file(tmp_path):
    with pytest.raises(SystemExit, match="nonsense"):
        main(
            ["tune", "kings-gambit", "--house-rules", "nonsense", "--out", str(tmp_path / "w.json")]
        )
    assert not list(tmp_path.iterdir())
