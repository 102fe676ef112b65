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
    ann.do("ask_by_link")
    ann.do("by_link", "red")
    assert "rest on trust" in ann.text()
    bob.visit(link(ann))
    assert bob.screen.session.people == ["blue"]


def test_a_cut_off_link_says_so(pair):
    ann, bob = pair
    bob.visit(link(ann)[:-9])
    assert "cut off" in bob.text()


def test_going_on_by_link_shows_no_hand_but_the_one_that_stays_and_can_be_undone():
    ann = Device("new=untitled-card-game&Hands=hidden")
    ann.do("by_link", "red")
    assert not any(card in ann.html() for card in ann.match.game.tags["Blue"].split())
    ann.do("share")
    assert "It is your turn" in ann.text()
    assert "#play=" not in ann.html()
    ann.do("both_sides")
    assert ann.screen.two_at_screen


def test_a_link_cannot_move_for_us_unnoticed(pair):
    ann, bob = pair
    bob.type("d4-d3")
    elsewhere = Device(link(bob).partition("#")[2], seed=2)
    elsewhere.type("b2-b3")
    ann.visit(link(elsewhere))
    assert "a move for your side, b2-b3" in ann.text()
    assert ann.match.moves == ["a1-b2"]


def test_a_move_sent_and_then_taken_back_is_still_ours(pair):
    ann, bob = pair
    ann.do("undo")
    bob.type("d4-d3")
    ann.visit(link(bob))
    assert ann.match.moves == ["a1-b2", "d4-d3"]


def test_a_stale_tab_does_not_split_the_game(pair):
    ann, bob = pair
    first, stale = link(ann), Device(bob.fragment, bob.disk, seed=2)
    bob.type("d4-d3")
    stale.do("flip")
    assert len(bob.saved()) == 1
    stale.type("f6-f7")
    stale.do("undo")
    bob.visit(first)
    assert "older" in bob.notice


def test_a_damaged_copy_does_not_block_a_good_link(pair):
    ann, bob = pair
    ((key, text),) = bob.disk.items.items()
    bob.disk.items[key] = text.replace("a1-b2", "a1-z9")
    bob.visit(link(ann))
    assert (bob.match.moves, len(bob.saved())) == (["a1-b2"], 2)


@pytest.mark.parametrize("tail", ["", ".", ").", "”", "?utm_source=x", "&fbclid=y"])
def test_a_link_with_a_computer_survives_a_message(tail):
    shared = link(Device("new=kill-the-king&opponent=computer&level=4")) + tail
    opened, pasted = Device(), Device()
    opened.visit(shared)
    pasted.do("open")
    pasted.do("pasted", shared)
    assert opened.screen.session.seats == pasted.screen.session.seats == {"killers": 0, "guards": 4}
