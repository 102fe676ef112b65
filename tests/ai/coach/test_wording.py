"""Reasons and goals become whole sentences."""

import re
from typing import get_args

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach.puzzles import GRADE_COUNT, load
from candlebre.ai.findings import Flaw, FlawKind, Goal, Reason, Theme
from candlebre.ui.screens.puzzles import GRADES, THEMES
from tests.support.three_in_a_row.box import BOX

GAMBIT, CARDS, KILL = "kings-gambit", "untitled-card-game", "kill-the-king"


def wording(game):
    return catalog.find(game).teaching.COACH(Match.new(game).game)


@pytest.mark.parametrize(
    ("game", "side", "reason", "sentence"),
    [
        (GAMBIT, "blue", Reason("stops-win"), "This stops Red from winning on the next move."),
        (GAMBIT, "red", Reason("trades", 2, 1), "This takes 2 cards, and gives up 1."),
        (GAMBIT, "red", Reason("takes", 11), "This takes 11 cards."),
        (KILL, "guards", Reason("takes", 1), "This takes one killer."),
        (
            KILL,
            "guards",
            Reason("defends", cells=("d4",)),
            "This looks after your guard with the star.",
        ),
        (
            KILL,
            "guards",
            Reason("threatens", cells=("a1", "b2")),
            "This attacks the killers with stars.",
        ),
        (CARDS, "red", Reason("open-edges", numbers=(7,)), "This leaves one edge open, showing 7."),
        (
            CARDS,
            "red",
            Reason("open-edges", numbers=(7, 1, 4)),
            "This leaves 3 edges open, showing 7, 1 and 4.",
        ),
        (
            CARDS,
            "red",
            Reason("high-number", numbers=(7,)),
            "The 7 on this card claims any edge up to 6.",
        ),
    ],
)
def test_hints(game, side, reason, sentence):
    assert wording(game).hint(reason, side) == sentence


@pytest.mark.parametrize(
    ("game", "side", "goal", "sentence"),
    [
        (GAMBIT, "red", Goal("win", 1, 0), "Win the game in one move."),
        (
            GAMBIT,
            "red",
            Goal("gain", 1, 0, 2),
            "Take 2 cards more than you lose. You have one move.",
        ),
        (KILL, "killers", Goal("win", 3, 0), "Take the king in 3 moves."),
        (KILL, "guards", Goal("win", 1, 0), "Take the last killer in one move."),
        (
            KILL,
            "guards",
            Goal("defend", 2, 0),
            "Look out! Give nothing away for 2 moves. A fair swap is fine.",
        ),
        (CARDS, "blue", Goal("draw", 1, 0), "Do not lose! Get a draw with your last card."),
        (CARDS, "red", Goal("margin", 2, 0, 10), "Win by 10 points. You have 2 cards left."),
    ],
)
def test_goals(game, side, goal, sentence):
    assert wording(game).goal(goal, side) == sentence


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_every_hint_flaw_and_stored_goal_has_a_sentence_that_names_no_cell(box):
    words = wording(box.id)
    for side in box.rules.sides:
        sentences = [
            words.say(key, side, count, taken=1, lost=1, numbers="7")
            for count in (1, 2)
            for key in words.table(side, count)
        ]
        sentences += [words.goal(puzzle.goal, side) for puzzle in load(box.folder)]
        sentences += [words.flaw(Flaw(kind), side) for kind in get_args(FlawKind)]
        assert all(text.endswith(".") and "{" not in text for text in sentences)
        assert not re.search(r"\b[a-m]\d\b", " ".join(sentences))


def test_a_game_with_no_words_of_its_own_speaks_of_pieces():
    plain = BOX.teaching.COACH(BOX.sample_game({}))
    assert plain.hint(Reason("takes-safely", taken=1), "sun") == (
        "This takes one piece, and leaves Moon nothing to take for free."
    )


@pytest.mark.parametrize("game", [GAMBIT, CARDS])
def test_a_game_of_cards_never_speaks_of_pieces(game):
    assert "piece" not in " ".join(wording(game).table("red", 2).values())


@pytest.mark.parametrize("side", ["killers", "guards"])
def test_killers_and_guards_are_counted_on_the_right_side(side):
    words, other = wording(KILL), Match.new(KILL).opponent(side)
    assert (
        words.flaw(Flaw("leaves-open", lost=2), side)
        == f"This left 2 {side} open for the {other} to take."
    )
    assert (
        words.flaw(Flaw("misses-capture", taken=2), side)
        == f"This missed a chance to take 2 {other}."
    )


def test_every_grade_and_theme_has_a_name():
    assert len(GRADES) == GRADE_COUNT
    assert set(THEMES) == set(get_args(Theme))
