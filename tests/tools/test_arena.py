"""`candlebre arena`."""

import pytest

from candlebre.ai.balance import interval
from candlebre.tools.cli import main
from tests.support.commands import output

CARDS = "untitled-card-game"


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
