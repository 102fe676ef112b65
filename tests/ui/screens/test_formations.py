"""Placing a whole army by a named formation, or as the player last did."""

import pytest

from candlebre import catalog
from tests.support.device import Device

FORMATIONS = catalog.find("kings-gambit").controls.formations


def row_of(device, row):
    return [piece[1:] for cell, piece in sorted(device.board().items()) if cell[1] == row]


def form(device, side, name):
    device.visit(f"new=kings-gambit&opponent=computer&level=1&side={side}")
    device.answer()
    device.press("Formations", name)
    device.answer()


@pytest.mark.parametrize("formation", FORMATIONS, ids=lambda formation: formation.name)
def test_a_formation_is_placed_whole_for_either_side(formation):
    device, faces = Device(), [move[:3] for move in formation.placings.split()]
    form(device, "red", formation.name)
    assert (row_of(device, "1"), device.status()) == (faces, "red")
    form(device, "blue", formation.name)
    assert row_of(device, "4")[::-1] == faces


def test_a_formation_can_be_taken_up_again_until_a_card_departs_from_it():
    device = Device("new=kings-gambit&opponent=computer&level=1")
    device.type("733@d1")
    device.answer()
    device.press("Formations")
    assert "The Pincers" not in device.text()
    device.press("The Wall")
    device.answer()
    assert row_of(device, "1") == [move[:3] for move in FORMATIONS[0].placings.split()]
    device.visit("new=kings-gambit&variants=fortress")
    device.press("Formations")
    assert "No formation fits these cards." in device.text()


def test_each_player_is_offered_their_own_last_one():
    device = Device()
    device.add_players("Bob", "Ann")
    form(device, "red", "The Pincers")
    placed = row_of(device, "1")
    form(device, "blue", "Your last one")
    assert row_of(device, "4")[::-1] == placed
    device.become("Bob")
    device.visit("new=kings-gambit&opponent=computer")
    device.press("Formations")
    assert "Your last one" not in device.text()


@pytest.mark.parametrize("start", ["variants=surprise-attack", "placed=1"])
def test_none_is_offered_where_the_cards_are_not_the_players_to_choose(start):
    assert not Device(f"new=kings-gambit&{start}").offers("Formations")


def test_place_for_me_does_not_speak_of_a_computer_that_is_not_playing():
    device = Device("new=kings-gambit&opponent=person")
    device.press("Place for me")
    assert "Choosing for you…" in device.text()
