"""What lies round the board in a game: the players, the moves, the buttons and the result."""

from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.ui.screen import BoardAction
from candlebre.ui.screens.play.table import PlayAction
from tests.support.device import Device, Elements
from tests.support.games import random_game


def labels(device, part):
    found = Elements(device.parts.expand(device.parts.elements[part])).controls
    return [control["label"] for control in found]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_looking_back_shows_any_earlier_position_and_changes_nothing(game):
    match, device, rng = random_game(game, seed=2, moves=22), Device(), Random(0)
    device.open(match)
    stored, status = dict(device.disk.items), device.status()
    assert [int(each["data-move"]) for each in device.find("data-move")] == [*range(1, 23)]
    for number in rng.sample(range(22), 10):
        device.act(PlayAction.LOOK_BACK, str(number))
        assert device.board() == match.until(number).board()
        assert (device.match.moves, device.status()) == (match.moves, status)
    assert device.disk.items == stored
    device.tap(match.game.cells[0])
    assert device.board() == match.board()


def test_the_arrows_and_the_steps_go_through_the_moves_and_a_typed_move_is_the_next():
    device = Device("new=kill-the-king")
    device.type("a1-b2", "d4-d3", "i1-h2")
    device.act(BoardAction.KEY, "ArrowLeft ")
    device.press("Earlier move")
    assert ("Move 1 of 3" in device.text(), device.offers("Hint")) == (True, False)
    device.press("First position", "Later move", "Later move")
    assert device.board() == device.match.until(2).board()
    device.type("d3-d2")
    assert (len(device.match.moves), device.board()) == (4, device.match.board())


def test_looking_back_shows_no_hidden_hand_and_keeps_the_result():
    match, device = random_game("untitled-card-game", size=3, hands="hidden"), Device()
    device.open(match, computer="blue")
    ending = device.status()
    device.press("First position")
    assert {card[0] for card in device.cards()} == {"r"}
    assert device.status() == ending


def test_looking_back_pauses_a_game_that_is_watched():
    device = Device()
    device.open(random_game("kill-the-king", moves=4), computer="both")
    device.press("Earlier move")
    assert (device.requests, device.offers("Play on")) == ({}, True)


def test_a_side_that_moves_twice_stays_in_its_column():
    device = Device("quick=kings-gambit")
    columns = [device.parts.elements[f"move-{number}"] for number in range(1, 5)]
    assert ['class="first"' in item for item in columns] == [True, False, False, True]


def test_an_opponent_has_a_name_and_its_talk_is_no_part_of_the_instructions():
    device = Device("quick=kill-the-king")
    assert "Baa! I’m new to this too." in device.parts.expand(device.parts.elements["plate-guards"])
    assert Elements(device.parts.elements["message"]).text == "Choose a killer."
    device.type("a1-b2")
    assert Elements(device.parts.elements["status"]).text == "Lamb to move"


def test_the_dock_has_only_what_is_of_use_and_more_has_no_switch():
    device = Device("new=kill-the-king")
    assert labels(device, "dock") == ["Undo", "Hint", "More"]
    assert device.find("role") and not [
        tag for tag in device.find("class") if tag["class"] == "tray"
    ]
    device.type("a1-b2")
    device.press("Undo")
    assert labels(device, "dock") == ["Undo", "Redo", "Hint", "More"]
    device.press("More")
    assert not device.find("aria-checked")
    device.press("Settings")
    assert device.find("aria-checked")


@pytest.mark.parametrize(
    ("bonus", "remark"),
    [("blue 1", "1 bonus point for Blue."), ("red 3", "3 bonus points for Red.")],
)
def test_the_result_tells_of_a_bonus(bonus, remark):
    device = Device()
    device.open(random_game("untitled-card-game", size=4, hands="open", bonus=bonus))
    assert f"That counts {remark}" in device.text()
    device.open(random_game("untitled-card-game", size=4, hands="open"))
    assert "bonus" not in device.text()


def test_only_numbers_that_an_enemy_can_reach_stand_out():
    match = Match.new("kings-gambit", board="a1:r922 b1:r454 c1:r553 b2:b643 m4:b733")
    device = Device()
    device.open(match)
    calm = {
        cell: device.parts.elements[f"piece-{cell}"].partition(">")[0].count("calm-")
        for cell in ("a1", "b1", "c1", "b2")
    }
    assert calm == {"a1": 3, "b1": 2, "c1": 2, "b2": 0}


def test_the_draft_has_a_heading_before_each_family_of_cards():
    device = Device("new=untitled-card-game")
    places = [place.split("-")[1] for place in device.parts.elements["pool"].split("<!--")[1:]]
    headings = [place for place in places if len(place) == 1]
    assert (headings, len(places)) == (list("87654"), 49)
    assert [max(place) for place in places] == sorted(map(max, places), reverse=True)
