"""Offering a draw across the table, to the computer, and by link."""

from candlebre import Match
from tests.support.device import Device

DRAWN = ("none", "agreement")


def test_two_people_agree_or_play_on_and_can_take_it_back():
    device = Device("quick=kill-the-king&opponent=person")
    device.press("More", "Offer a draw", "Play on")
    assert device.status() == "killers"
    device.press("More", "Offer a draw", "Agree a draw")
    device.reload()
    assert device.status() == DRAWN
    device.press("Undo")
    assert device.status() == "killers"


def test_the_computer_declines_a_live_game_and_accepts_a_hopeless_one():
    device = Device("quick=kings-gambit")
    device.press("More", "Offer a draw")
    device.answer()
    assert (device.status(), "the Lamb wants to play on" in device.text()) == ("red", True)
    board = "a1:r922 c1:r832 e1:r733 g1:r652 m4:b454"
    device.open(Match.new("kings-gambit", board=board), computer="blue")
    device.press("More", "Offer a draw")
    device.answer()
    assert device.status() == DRAWN


def test_a_move_withdraws_an_offer_that_has_not_been_answered():
    device = Device()
    board = "a1:r922 c1:r832 e1:r733 g1:r652 m4:b454"
    device.open(Match.new("kings-gambit", board=board), computer="blue")
    device.press("More", "Offer a draw")
    device.type("a1-b1=922")
    device.answer()
    assert device.status() == "red"


def test_an_offer_goes_with_a_link_and_the_agreement_comes_back():
    ours, theirs = Device("new=kill-the-king&opponent=friend"), Device(seed=1)
    ours.press("More", "Offer a draw")
    assert "Make your move first" in ours.text()
    ours.type("a1-b2")
    ours.press("More", "Offer a draw", "Copy link")
    offer = ours.copied
    ours.visit(offer)
    assert not ours.offers("Agree a draw")
    theirs.visit(offer)
    theirs.press("Agree a draw")
    assert (theirs.status(), theirs.offers("Undo")) == (DRAWN, False)
    ours.visit(theirs.link())
    assert (ours.status(), len(ours.saved())) == (DRAWN, 1)
    theirs.visit(offer)
    assert (theirs.status(), theirs.offers("Agree a draw")) == (DRAWN, False)
    assert "Offer" not in theirs.match.notes
