"""Reasons and goals become whole sentences."""

import re
from typing import get_args

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach.puzzles import GRADE_COUNT, load
from candlebre.ai.coach.wording import CoachWording
from candlebre.ai.findings import Flaw, FlawKind, Goal, Reason, Theme
from candlebre.ui.screens.puzzles import GRADES, THEMES

GAMBIT, CARDS, KILL = "kings-gambit", "untitled-card-game", "kill-the-king"


def wording(game):
    return catalog.find(game).teaching.COACH(Match.new(game).game)


@pytest.mark.parametrize(
    ("game", "side", "reason", "sentence"),
    [
        (GAMBIT, "blue", Reason("stops-win"), "This stops Red from winning on the next move."),
        (GAMBIT, "red", Reason("trades", 2, 1), "This takes two cards, and gives up one card."),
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
            "This leaves three edges open, showing 7, 1 and 4.",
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
            "Take two cards more than you lose. You have one move.",
        ),
        (KILL, "killers", Goal("win", 3, 0), "Take the king in three moves."),
        (KILL, "guards", Goal("win", 1, 0), "Take the last killer in one move."),
        (
            KILL,
            "guards",
            Goal("defend", 2, 0),
            "Look out! Give nothing away for two moves. A fair swap is fine.",
        ),
        (CARDS, "blue", Goal("draw", 1, 0), "Do not lose! Get a draw with your last card."),
        (CARDS, "red", Goal("margin", 2, 0, 10), "Win by 10 points with your last two cards."),
    ],
)
def test_goals(game, side, goal, sentence):
    assert wording(game).goal(goal, side) == sentence


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_every_hint_flaw_and_stored_goal_has_a_sentence_that_names_no_cell(box):
    words = wording(box.id)
    for side in box.rules.sides:
        sentences = [words.hint(Reason(kind, cells=("a1",)), side) for kind in words.hints]
        sentences += [words.goal(puzzle.goal, side) for puzzle in load(box.folder)]
        sentences += [words.flaw(Flaw(kind), side) for kind in get_args(FlawKind)]
        assert all(text.endswith(".") and "{" not in text for text in sentences)
        assert not re.search(r"\b[a-m]\d\b", " ".join(sentences))


def test_a_game_with_no_words_of_its_own_speaks_of_pieces():
    plain = CoachWording(Match.new(GAMBIT).game)
    assert plain.hint(Reason("takes-safely", taken=1), "red") == (
        "This takes one piece, and leaves the other side nothing to take for free."
    )


def test_every_grade_and_theme_has_a_name():
    assert len(GRADES) == GRADE_COUNT
    assert set(THEMES) == set(get_args(Theme))
