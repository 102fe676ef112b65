"""Playing by link, between two devices."""

import pytest

from tests.device import Device


def link(device):
    device.do("share")
    found = next(b["data-value"] for b in device.find("data-do") if b["data-do"] == "copy")
    device.do("close")
    return found


@pytest.fixture
def pair():
    ann, bob = Device("new=kill-the-king&opponent=friend"), Device(seed=1)
    ann.type("a1-b2")
    bob.visit(link(ann))
    return ann, bob


def test_each_device_keeps_one_copy_and_its_own_seat(pair):
    ann, bob = pair
    assert bob.show, "The friend sees the move played."
    bob.type("d4-d3", "b2-b3")
    ann.visit(link(bob) + ").")
    assert ann.match.moves == ["a1-b2", "d4-d3"]
    assert (ann.screen.session.people, bob.screen.session.people) == (["killers"], ["guards"])
    assert (len(ann.saved()), len(bob.saved())) == (1, 1)


def test_ones_own_link_and_an_older_link_change_nothing(pair):
    ann, bob = pair
    first = link(ann)
    ann.visit(first)
    assert "already have" in ann.notice
    assert ann.screen.session.people == ["killers"]
    bob.type("d4-d3")
    bob.visit(first)
    assert "older" in bob.notice
    assert len(bob.match.moves) == 2


def test_a_link_that_departs_is_noticed_and_both_games_are_kept(pair):
    ann, bob = pair
    ann.do("undo")
    ann.type("a1-a2")
    bob.visit(link(ann))
    assert "you have a1-b2, and the link has a1-a2" in bob.text()
    bob.do("branch")
    assert (bob.match.moves, bob.screen.session.people) == (["a1-a2"], ["guards"])
    assert len(bob.saved()) == 2


def test_a_friends_move_cannot_be_taken_back(pair):
    _, bob = pair
    bob.do("undo")
    assert bob.match.moves == ["a1-b2"]


def test_a_resignation_travels(pair):
    ann, bob = pair
    bob.do("resign", "guards")
    ann.visit(link(bob))
    assert ann.match.result == ("killers", "resignation")


def test_a_game_at_one_screen_can_go_on_by_link():
    ann, bob = Device("new=untitled-card-game&Hands=hidden"), Device(seed=1)
    ann.type(ann.match.legal_moves()[0])
    ann.do("by_link")
    assert "rest on trust" in ann.text()
    bob.visit(link(ann))
    assert bob.screen.session.people == ["blue"]


def test_a_cut_off_link_says_so(pair):
    ann, bob = pair
    bob.visit(link(ann)[:-9])
    assert "cut off" in bob.text()
