"""What a bot's author uses of a match: copies, views and printing."""

import copy

import pytest

from candlebre import IllegalMove, Match, catalog
from tests.support.games import random_game


@pytest.mark.parametrize("duplicate", [Match.copy, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_copy_goes_its_own_way(box, duplicate):
    match = random_game(box.id, seed=1, moves=6)
    record = match.to_record()
    other = duplicate(match)
    assert other.to_record() == record
    other.play(other.legal_moves()[0])
    other.notes["Event"] = "a copy"
    other.resign(other.turn)
    assert match.to_record() == record
    assert duplicate(other).result == other.result


def test_repeats_in_a_copy_do_not_count_in_the_original():
    there_and_back = ["a1-a2", "d4-d3", "a2-a1", "d3-d4"]
    match = Match.new("kill-the-king")
    other = copy.copy(match)
    for move in there_and_back * 2:
        other.play(move)
    for move in there_and_back:
        match.play(move)
    assert (other.result.reason, match.result) == ("repetition", None)


def test_a_view_hides_what_its_side_may_not_see():
    match = Match.new("untitled-card-game", size=3, hands="hidden", seed=1)
    view = match.view("Red")
    assert view.hands["blue"] == ("b?",) * 4
    assert "r?" not in view.hands["red"]
    assert (view.board, view.pool, view.score, view.turn) == ({}, (), {"red": 0, "blue": 1}, "red")
    with pytest.raises(IllegalMove, match=r"not a side in this game\. It has red and blue"):
        match.view("killers")


def test_printing_shows_the_board_and_no_hidden_card():
    match = Match.new("untitled-card-game", size=3, hands="hidden", seed=1)
    match.play(match.legal_moves()[0])
    text = str(match)
    assert f" 1  {match.board()['a1']}   .     ." in text
    assert "Hand of red: r? r? r? r?\n" in text
