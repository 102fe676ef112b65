"""Playing by link, between two devices."""

import json

import pytest

from tests.support.device import Device


@pytest.fixture
def pair():
    ann, bob = Device("new=kill-the-king&opponent=friend"), Device(seed=1)
    ann.type("a1-b2")
    bob.visit(ann.link())
    return ann, bob


def test_each_device_keeps_one_copy_and_its_own_seat(pair):
    ann, bob = pair
    assert bob.animation, "The friend sees the move played."
    bob.type("d4-d3", "b2-b3")
    ann.visit(bob.link() + ").")
    assert ann.match.moves == ["a1-b2", "d4-d3"]
    assert (ann.players()["Killers"], bob.players()["Guards"]) == ("You", "You")
    assert (len(ann.saved()), len(bob.saved())) == (1, 1)


def test_ones_own_link_and_an_older_link_change_nothing(pair):
    ann, bob = pair
    first = ann.link()
    ann.visit(first)
    assert "already have" in ann.notice
    assert ann.players()["Killers"] == "You"
    bob.type("d4-d3")
    bob.visit(first)
    assert "older" in bob.notice
    assert len(bob.match.moves) == 2


def test_a_link_that_departs_is_noticed_and_both_games_are_kept(pair):
    ann, bob = pair
    ann.press("Undo")
    ann.type("a1-a2")
    bob.visit(ann.link())
    assert "you have a1-b2, and the link has a1-a2" in bob.text()
    bob.press("Open the link as a separate game")
    assert (bob.match.moves, bob.offers("I play Guards")) == (["a1-a2"], True)
    assert len(bob.saved()) == 2


def test_an_ending_that_comes_in_a_departing_link_counts(pair):
    ann, bob = pair
    bob.type("d4-d3")
    ann.visit(bob.link())
    bob.press("Undo")
    bob.type("d4-c3")
    ann.resign()
    bob.visit(ann.link())
    for tab in (Device(ann.link().partition("#")[2], bob.disk, seed=2), bob):
        tab.press("Open the link as a separate game")
    assert bob.app.services.achievements.outcomes("kill-the-king") == ["win"]
    assert len(bob.saved()) == 2


def test_a_friends_move_cannot_be_taken_back(pair):
    _, bob = pair
    bob.press("I play Guards")
    assert not bob.offers("Undo")


def test_a_resignation_travels(pair):
    ann, bob = pair
    bob.press("I play Guards", "More", "Resign", "Resign")
    ann.visit(bob.link())
    assert ann.match.result == ("killers", "resignation")


def test_a_game_at_one_screen_can_go_on_by_link():
    ann, bob = Device("new=untitled-card-game&Hands=hidden"), Device(seed=1)
    ann.type(ann.match.legal_moves()[0])
    ann.press("More", "Go on by link", "Red")
    assert "rest on trust" in ann.text()
    ann.close()
    bob.visit(ann.link())
    assert bob.offers("I play Blue")


def test_a_cut_off_link_says_so(pair):
    ann, bob = pair
    bob.visit(ann.link()[:-9])
    assert "cut off" in bob.text()


def test_going_on_by_link_gives_no_link_before_the_move_and_can_be_undone():
    ann = Device("new=kill-the-king")
    ann.press("More", "Go on by link", "Killers", "More", "Share or save")
    assert "It is your turn" in ann.text()
    assert "#play=" not in ann.html()
    ann.close()
    ann.press("More", "Play both sides here")
    ann.type("a1-b2", "d4-d3")
    assert ann.board()["d3"] == "guard"


def test_a_game_answered_from_two_browsers_goes_on_and_says_so(pair):
    ann, bob = pair
    bob.type("d4-d3")
    elsewhere = Device(bob.link().partition("#")[2], seed=2)
    elsewhere.type("b2-b3")
    ann.visit(elsewhere.link())
    assert "a move for your side, b2-b3" in ann.notice
    assert "departs" not in ann.text()
    assert (ann.board(), ann.offers("Send link")) == (elsewhere.board(), True)
    bob.visit(elsewhere.link())
    bob.type("d3-d2")
    ann.visit(bob.link())
    ann.type("b3-b4")
    assert (ann.board()["b4"], len(ann.rows())) == ("killer", 1)


def test_ones_own_link_in_another_browser_does_not_take_the_friends_seat(pair):
    ann, bob = pair
    elsewhere = Device(ann.link().partition("#")[2], seed=2)
    assert "Which side are you?" in elsewhere.text()
    elsewhere.press("I sent this: I play Killers")
    elsewhere.reload()
    elsewhere.type("d4-d3")
    assert "your friend's turn" in elsewhere.text()
    bob.type("f6-f7")
    elsewhere.visit(bob.link())
    elsewhere.type("b2-b3")
    assert elsewhere.board()["b3"] == "killer"


def test_a_browser_that_only_looked_at_a_link_is_not_tied_to_a_side(pair):
    ann, bob = pair
    elsewhere = Device(ann.link().partition("#")[2], seed=2)
    bob.type("f6-f7")
    elsewhere.visit(bob.link())
    assert "departs" not in elsewhere.text()
    elsewhere.type("b2-b3")
    assert (elsewhere.board()["b3"], elsewhere.offers("Send link")) == ("killer", True)


def resign(device):
    device.press("More", "Resign", "Resign")
    return device.link()


def test_a_resignation_that_crosses_a_move_stands_for_both(pair):
    ann, bob = pair
    bob.type("d4-d3")
    move, resignation = bob.link(), resign(ann)
    ann.visit(move)
    bob.visit(resignation)
    assert ann.status() == bob.status() == ("guards", "resignation")
    assert ann.board() == bob.board()
    assert "resignation stands" in bob.notice


def test_two_resignations_that_cross_give_one_result(pair):
    ann, bob = pair
    bob.type("d4-d3")
    anns, bobs = resign(ann), resign(bob)
    ann.visit(bobs)
    bob.visit(anns)
    assert ann.status() == bob.status()


def test_a_winning_move_that_crosses_a_resignation_stands_for_both():
    board = "Board=e5:king c3:killer a9:guard"
    ann, bob = Device(f"new=kill-the-king&{board}&opponent=friend"), Device(seed=1)
    ann.type("c3-d4")
    bob.visit(ann.link())
    bob.type("a9-a8")
    ann.visit(bob.link())
    ann.type("d4-e5")
    win, resignation = ann.link(), resign(bob)
    ann.visit(resignation)
    bob.visit(win)
    assert ann.status() == bob.status() == ("killers", "king-killed")


def test_a_resignation_by_link_cannot_be_undone(pair):
    ann, _ = pair
    ann.press("More", "Resign")
    assert "cannot be taken back" in ann.text()
    ann.press("Resign", "Undo")
    assert ann.status() == ("guards", "resignation")


def test_a_move_sent_and_then_taken_back_is_still_ours(pair):
    ann, bob = pair
    ann.press("Undo")
    bob.type("d4-d3")
    ann.visit(bob.link())
    assert ann.match.moves == ["a1-b2", "d4-d3"]


@pytest.mark.parametrize("deed", ["move", "send", "copy"])
def test_an_earlier_tab_catches_up_and_sends_nothing_stale(pair, deed):
    ann, bob = pair
    stale = Device(ann.fragment, ann.disk, seed=2)
    if deed == "copy":
        stale.press("Send link")
    bob.type("d4-d3")
    ann.visit(bob.link())
    if deed == "move":
        stale.reload()
    ann.type("b2-b3")
    stale.copied = None
    {
        "move": lambda: stale.type("b2-c2"),
        "send": lambda: stale.press("Send link"),
        "copy": lambda: stale.press("Copy link"),
    }[deed]()
    assert (stale.copied, "moved on in another tab" in stale.notice) == (None, True)
    assert (stale.link(), len(ann.saved())) == (ann.link(), 1)


def test_a_winning_move_by_link_cannot_be_undone():
    ann = Device("new=kill-the-king&Board=e5:king d4:killer a9:guard&opponent=friend")
    ann.type("d4-e5")
    ann.link()
    ann.reload()
    ann.press("Undo")
    assert ann.status() == ("killers", "king-killed")


@pytest.mark.parametrize("is_full", [False, True])
def test_an_offer_of_a_draw_outlasts_a_reload_on_either_device_until_it_is_answered(pair, is_full):
    ann, bob = pair
    ann.disk.full = bob.disk.full = is_full
    bob.type("d4-d3")
    bob.press("More", "Offer a draw")
    bob.reload()
    ann.visit(bob.link())
    ann.reload()
    assert "offers a draw" in ann.text("dialog-body")
    ann.press("Play on")
    ann.reload()
    assert ann.text("dialog-body") == ""
    ann.type("b2-b3")
    bob.visit(ann.link())
    bob.type("d3-d2")
    ann.visit(bob.link())
    assert ann.text("dialog-body") == ""


def test_a_damaged_copy_does_not_block_a_good_link(pair):
    ann, bob = pair
    ((key, text),) = bob.disk.items.items()
    bob.disk.items[key] = text.replace("a1-b2", "a1-z9")
    bob.visit(ann.link())
    assert (bob.match.moves, len(bob.saved())) == (["a1-b2"], 2)


@pytest.mark.parametrize("tail", ["", ".", ").", "”", "?utm_source=x", "&fbclid=y"])
def test_a_link_with_a_computer_survives_a_message(tail):
    shared = Device("new=kill-the-king&opponent=computer&level=4").link() + tail
    opened, pasted = Device(), Device()
    opened.visit(shared)
    pasted.paste(shared)
    assert (
        opened.players() == pasted.players() == {"Killers": "You", "Guards": "Level 4, Innkeeper"}
    )


def test_a_record_opened_with_a_friend_is_a_game_by_link():
    ann, bob = Device('record=[Game "kill-the-king"]&friend=guards'), Device(seed=1)
    ann.type("a1-b2")
    bob.visit(ann.link())
    bob.type("d4-d3")
    ann.visit(bob.link())
    assert (ann.players()["Killers"], len(ann.rows())) == ("You", 1)


def test_one_tap_sends_the_reply(pair):
    ann, bob = pair
    bob.type("d4-d3")
    bob.press("Send link")
    assert bob.copied in bob.text("dialog-body")
    ann.visit(bob.copied)
    ann.type("b2-b3")
    ann.can_share = True
    ann.press("Send link")
    assert ann.html("dialog-body") == ""
    bob.visit(ann.shared)
    assert bob.match.moves == ["a1-b2", "d4-d3", "b2-b3"]


def test_a_reply_is_pasted_from_the_clipboard_or_else_by_hand(pair):
    ann, bob = pair
    bob.type("d4-d3")
    for copied, said in (("", "Paste the link here"), ("shopping", "not a link to a game")):
        ann.copied = copied
        ann.press("Paste")
        ann.relay.settle()
        assert said in ann.notice
        ann.close()
    ann.copied = f"Your go!\n\n{bob.link()}\n\nSent from my tablet"
    ann.press("Paste")
    ann.relay.settle()
    assert (len(ann.match.moves), len(ann.saved())) == (2, 1)


def test_the_menu_puts_first_the_games_in_which_a_friend_waits(pair):
    ann, bob = pair
    bob.visit("quick=kill-the-king")
    bob.type("a1-b2")
    for device in (ann, bob):
        device.visit("")
    assert "Your turn" not in ann.text("shelf")
    assert bob.text("shelf").startswith("Carry onKill The King!Your turn By link")
    assert bob.text("shelf").count("Your turn") == 1
    bob.visit("new=kill-the-king&opponent=friend")
    bob.visit("")
    assert bob.text("turns") == "Your turn in 2 games"


def test_a_game_that_version_1_stored_without_its_turn_still_shows_it(pair):
    _, bob = pair
    ((key, text),) = bob.disk.items.items()
    game = json.loads(text) | {"seats": [-1, 0], "result": "", "v": 1}
    del game["turn"]
    bob.disk.items[key] = json.dumps(game)
    assert "Your turn" in bob.rows()[0]
