"""Solving a puzzle, and failing to."""

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach import puzzles
from candlebre.ai.work import finish
from tests.support.device import Device


def verdict_on(box, puzzle, move):
    match = Match.from_record(puzzle.record)
    match.play(move)
    return finish(puzzles.answer(puzzle, match, box.strategy(match.game))).state


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_wrong_answer_is_refused_and_not_remembered_and_can_be_tried_again(box):
    puzzle = puzzles.load(box.folder)[0]
    start = Match.from_record(puzzle.record)
    wrong, right = (
        next(move for move in start.legal_moves() if verdict_on(box, puzzle, move) == state)
        for state in ("wrong", "solved")
    )
    device = Device(f"puzzles={box.id}&puzzle={puzzle.id}")
    device.type(wrong)
    device.answer()
    assert "That does not do it" in device.text()
    assert not Device(f"puzzles={box.id}", device.disk).text().count("1 of")
    device.type(right)
    assert "Press Try again." in device.text()
    device.press("Try again")
    assert device.board() == start.board()
    device.type(right)
    device.answer()
    assert "Solved!" in device.text()
    device.press("Back", "Puzzle 1, solved")


def test_a_hint_gives_the_piece_first_and_then_the_move():
    device = Device("puzzles=kill-the-king&puzzle=today")
    for marked in (1, 2):
        device.press("Hint")
        device.answer()
        assert len(device.marked("hinted")) == marked
