"""Clocks, claims, hints and moves chosen ahead in a live game, and the ways into one."""

import json
from pathlib import Path
from random import Random

import pytest

from candlebre import Match
from candlebre.core import time_control
from candlebre.formats import links
from candlebre.play.live.connection import GRACE, LEAST_ABSENCE
from candlebre.ui.screens.play.live.view import LiveAction
from candlebre.ui.screens.play.table import PlayAction
from tests.support.device import Device, MemoryDisk
from tests.support.games import every_setup
from tests.support.relay import Relay
from tests.ui.screens.test_live import (
    CARDS,
    GAMBIT,
    KING,
    arrive,
    invite,
    message,
    move,
    pair,
    press,
    resign,
)


@pytest.fixture
def relay():
    return Relay()


def timed(control, game=KING, **options):
    match = Match.new(game, seed=1, **options)
    match.time_control = time_control.read(control)
    return match


def on_the_clock(relay, control="30+0"):
    """Both have moved, and the inviter's time is running, as the killers."""
    inviter, guest = pair(relay, timed(control))
    move(relay, inviter)
    move(relay, guest)
    inviter.wait(0, guest)
    return inviter, guest


def leave(relay, device):
    """Returns the game's address."""
    address = device.fragment
    device.visit("games")
    relay.settle()
    return address


def come_back(relay, device, address):
    device.visit(address)
    relay.settle()


# Clocks.


@pytest.mark.parametrize("reloads", [False, True])
def test_a_game_is_lost_on_time_on_both_devices(relay, reloads):
    inviter, guest = on_the_clock(relay)
    inviter.wait(20, guest)
    for device in (inviter, guest) if reloads else ():
        device.reload()
        device.wait(0)
    assert inviter.clocks() == guest.clocks() == {"killers": 10, "guards": 30}
    inviter.wait(9, guest)
    assert inviter.status() == "killers"
    inviter.wait(1, guest)
    for device in (inviter, guest):
        assert device.status() == ("guards", "time")
        device.reload()
        assert device.status() == ("guards", "time")
    assert guest.app.services.achievements.outcomes(KING) == ["win"]


def test_a_move_that_is_held_up_costs_neither_player_any_time(relay):
    inviter, guest = on_the_clock(relay, "30+2")
    inviter.wait(5, guest)
    relay.stop()
    move(relay, inviter)
    inviter.wait(120, guest)
    assert not guest.offers("Claim the win")
    relay.is_up = True
    while len(guest.match.moves) < 3:
        inviter.wait(1, guest)
    assert inviter.clocks() == guest.clocks() == {"killers": 27, "guards": 30}


def test_a_sleep_costs_nothing_and_a_hidden_tab_plays_on(relay):
    """After a rematch too, which has a session of its own."""
    inviter, guest = on_the_clock(relay)
    resign(relay, guest)
    press(relay, inviter, "Rematch")
    press(relay, guest, "Rematch")
    move(relay, guest)
    move(relay, inviter)
    guest.wait(2, inviter)
    guest.hide()
    for gap, left in ((8_000, 20), (600_000, 20)):
        relay.now += gap
        guest.ring_alarms()
        assert (guest.clocks()["killers"], guest.status()) == (left, "killers")


def test_a_second_tab_neither_refills_the_clock_nor_runs_it_twice(relay):
    inviter, guest = on_the_clock(relay)
    inviter.wait(10, guest)
    other_tab = arrive(relay, f"#{inviter.fragment}", disk=inviter.disk)
    inviter.wait(10, guest, other_tab)
    assert inviter.clocks()["killers"] == other_tab.clocks()["killers"] == 10
    assert (len(inviter.saved()), inviter.notice) == (1, "")


def test_a_frozen_tab_does_not_lose_a_game_that_went_on_in_another(relay):
    inviter, guest = on_the_clock(relay, "10+0 60+0")
    frozen = arrive(relay, f"#{inviter.fragment}", disk=inviter.disk)
    inviter.wait(2, guest, frozen)
    relay.wires[-1].is_asleep = True
    move(relay, inviter)
    inviter.wait(12, guest)
    frozen.ring_alarms()
    assert frozen.status() == "guards"


def test_each_keeps_their_own_time_in_a_rematch(relay):
    inviter, guest = on_the_clock(relay, "20+0 60+0")
    resign(relay, guest)
    press(relay, inviter, "Rematch")
    press(relay, guest, "Rematch")
    assert inviter.clocks() == guest.clocks() == {"killers": 60, "guards": 20}


def test_an_onlooker_sees_the_clocks_and_cannot_claim(relay):
    inviter, link = invite(relay, timed("10+0"))
    guest, onlooker = arrive(relay, link), arrive(relay, link)
    move(relay, inviter)
    move(relay, guest)
    leave(relay, inviter)
    onlooker.wait(60)
    onlooker.act(LiveAction.CLAIM)
    assert (onlooker.status(), onlooker.clocks()) == ("killers", {"killers": 0, "guards": 10})


def test_a_frozen_timed_game_opens_with_its_clocks_and_its_hints(relay):
    frozen = json.loads((Path(__file__).parents[2] / "frozen/live-3.json").read_text())
    device = arrive(relay, f"#{frozen['invitation']}", disk=MemoryDisk(frozen["storage"]))
    assert (device.match.moves, device.clocks()) == (frozen["moves"], frozen["clocks"])
    device.press("Hint")
    assert device.request
    device.wait(frozen["clocks"]["killers"] + 1)
    assert device.status() == ("guards", "time")


# Claims.


def test_a_vanished_friend_has_all_their_time_before_the_game_is_claimed(relay):
    inviter, guest = on_the_clock(relay)
    address = leave(relay, inviter)
    guest.wait(20)
    guest.reload()
    guest.wait(10 + GRACE // 1000 - 1)
    assert "you can claim the win in" in message(guest)
    guest.act(LiveAction.CLAIM)
    assert (guest.offers("Claim the win"), guest.status()) == (False, "killers")
    guest.wait(5)
    assert sum("Claim the win" in each for each in guest.said) == 1
    press(relay, guest, "Claim the win")
    come_back(relay, inviter, address)
    assert inviter.status() == guest.status() == ("guards", "time")


def test_a_request_that_was_left_unanswered_does_not_hide_the_claim(relay):
    inviter, guest = on_the_clock(relay)
    press(relay, inviter, "Hint")
    leave(relay, inviter)
    guest.wait(60)
    assert (guest.offers("Claim the win"), guest.offers("Allow")) == (True, False)


def test_a_friend_who_is_back_after_their_time_seems_over_is_explained(relay):
    inviter, guest = on_the_clock(relay)
    address = leave(relay, inviter)
    guest.wait(40)
    come_back(relay, inviter, address)
    guest.wait(2, inviter)
    assert "Their clock stood still" in message(guest)


def test_the_rules_say_that_the_clocks_run_behind_them(relay):
    inviter, _ = on_the_clock(relay)
    inviter.press("Rules")
    assert "The clocks are still running." in inviter.notice


def test_a_claim_stands_against_a_move_that_could_not_be_sent(relay):
    inviter, guest = on_the_clock(relay)
    relay.wires[0].prefix = None
    move(relay, inviter)
    address = leave(relay, inviter)
    guest.wait(70)
    press(relay, guest, "Claim the win")
    come_back(relay, inviter, address)
    assert inviter.status() == guest.status() == ("guards", "time")
    assert len(inviter.match.moves) == len(guest.match.moves) == 3
    outcomes = [each.app.services.achievements.outcomes(KING) for each in (inviter, guest)]
    assert outcomes == [["loss"], ["win"]]


def test_a_friend_who_comes_back_before_the_claim_plays_on(relay):
    inviter, guest = on_the_clock(relay)
    inviter.wait(5, guest)
    address = leave(relay, inviter)
    guest.wait(60)
    assert guest.offers("Claim the win")
    come_back(relay, inviter, address)
    assert not guest.offers("Claim the win")
    inviter.reload()
    move(relay, inviter)
    assert guest.clocks() == {"killers": 25, "guards": 30}


def test_a_friend_who_is_overdue_still_has_time_for_a_reload(relay):
    inviter, guest = on_the_clock(relay)
    address = leave(relay, inviter)
    guest.wait(60)
    come_back(relay, inviter, address)
    inviter.wait(1, guest)
    leave(relay, inviter)
    guest.wait(LEAST_ABSENCE - 1)
    assert not guest.offers("Claim the win")
    relay.now += 60_000  # What happens while we sleep is unknown to us.
    guest.wait(5)
    assert not guest.offers("Claim the win")
    guest.wait(LEAST_ABSENCE)
    assert guest.offers("Claim the win")


def test_nothing_is_claimed_without_clocks_or_from_an_empty_seat(relay):
    for control, frees_the_seat in (("", False), ("10+0", True)):
        inviter, guest = on_the_clock(relay, control)
        move(relay, inviter)
        leave(relay, guest)
        if frees_the_seat:
            inviter.act(LiveAction.GIVE_SEAT)
        inviter.wait(60)
        inviter.act(LiveAction.CLAIM)
        assert inviter.status() == "guards"


# No clocks by link.


def test_a_timed_game_offers_no_link_when_the_relay_fails(relay):
    inviter, guest = on_the_clock(relay)
    relay.stop()
    move(relay, inviter)
    assert "your friend can claim the win" in message(inviter)
    for device in (inviter, guest):
        assert not any(map(device.offers, ("Send link", "Paste")))
        device.press("More")
        assert not any(map(device.offers, ("Send link", "Paste")))


@pytest.mark.parametrize("opponent", ["friend", "live"])
def test_a_game_by_link_loses_its_clocks(opponent):
    device = Device(links.write({"new": KING, "opponent": opponent, "timecontrol": "60+0"}))
    assert "A game by link has no clocks" in device.notice
    move(device.relay, device)
    assert device.clocks() == Device(device.link().partition("#")[2]).clocks() == {}


# Hints.


def test_a_hint_needs_both_players_to_agree(relay):
    inviter, guest = pair(relay)
    press(relay, inviter, "Hint")
    press(relay, inviter, "Hint")
    assert "asks to allow hints" in message(guest)
    press(relay, guest, "No thanks")
    assert "wants no hints" in message(inviter)
    assert not inviter.request
    move(relay, inviter)
    press(relay, guest, "Hint")
    assert not guest.request
    press(relay, inviter, "Allow")
    assert "Hints are allowed" in message(guest)
    guest.reload()
    guest.press("Hint")
    guest.answer()
    assert guest.marked("hinted")


def test_leave_for_hints_lasts_one_game(relay):
    inviter, guest = pair(relay)
    press(relay, inviter, "Hint")
    press(relay, guest, "Allow")
    resign(relay, guest)
    press(relay, inviter, "Rematch")
    press(relay, guest, "Rematch")
    guest.act(PlayAction.HINT)
    assert not guest.request


# A move chosen ahead.


def test_a_move_chosen_ahead_is_made_at_once_and_costs_no_time(relay):
    inviter, guest = pair(relay, timed("30+0"))
    for device, played in ((inviter, "a1-b2"), (guest, "d4-d3")):
        device.type(played)
        relay.settle()
    guest.tap("d3", "d4")
    assert {"d3", "d4"} <= guest.marked("hinted")
    inviter.wait(3, guest)
    assert len(inviter.match.moves) == 2
    inviter.type("b2-a1")
    relay.settle()
    assert inviter.match.moves[2:] == ["b2-a1", "d3-d4"]
    assert (inviter.clocks()["guards"], guest.marked("hinted")) == (30, set())


def test_a_move_chosen_ahead_is_dropped_if_it_has_become_illegal(relay):
    inviter, guest = pair(relay)
    for device, played in ((inviter, "c1-c2"), (guest, "f6-f7")):
        device.type(played)
        relay.settle()
    guest.tap("d4", "d2")
    inviter.type("c2-d3")
    relay.settle()
    assert (guest.status(), guest.marked("hinted")) == ("guards", set())
    assert "can no longer be made" in message(guest)
    move(relay, guest)
    move(relay, inviter)
    assert guest.status() == "guards"


def test_a_tap_cancels_a_move_chosen_ahead_and_half_a_move_stays_in_hand(relay):
    inviter, guest = pair(relay)
    guest.tap("d4", "d3", "h5")
    assert not guest.marked("hinted")
    guest.tap("d4")
    move(relay, inviter)
    assert (guest.status(), guest.marked("lifted")) == ("guards", {"d4"})


def test_a_move_chosen_ahead_hides_no_offer_and_lapses_at_a_take_back(relay):
    inviter, guest = pair(relay)
    inviter.type("a1-b2")
    relay.settle()
    move(relay, guest)
    guest.tap("f6", "f7")
    assert guest.marked("hinted")
    press(relay, inviter, "Take back")
    inviter.wait(1, guest)
    assert "asks to take a move back" in message(guest)
    press(relay, guest, "Allow")
    move(relay, inviter)
    assert len(inviter.match.moves) == 1


@pytest.mark.parametrize(("game", "options"), [*every_setup()])
def test_a_move_is_made_ahead_only_if_its_two_taps_settle_it(relay, game, options):
    rng, match = Random(1), Match.new(game, seed=1, **options)
    devices = dict(zip((match.turn, match.opponent(match.turn)), pair(relay, match), strict=True))
    for _ in range(3):
        side = match.opponent(match.turn)
        mover, waiter = devices[match.turn], devices[side]
        played, cards = rng.choice(match.legal_moves()), waiter.cards()
        match.play(played)
        rules, position = match.game, match.position
        ways = [rules.gesture(position, each)[:2] for each in rules.moves(position)]
        taps = rng.choice(ways)
        waiter.tap(*filter(None, taps))
        assert waiter.cards() == cards
        mover.type(played)
        relay.settle()
        for made in waiter.match.moves[len(match.moves) :]:
            assert ways.count(taps) == 1
            assert rules.gesture(position, rules.read_move(position, made))[:2] == taps
            match.play(made)
        assert mover.match.moves == match.moves


def test_a_hidden_card_is_chosen_ahead_without_telling_the_friend(relay):
    red, blue = "7531 7441 7432 7261 6622 6523 6442 6361", "7612 7171 6451 6352 5452 5434 4444 8080"
    inviter, guest = pair(relay, Match.new(CARDS, hands="hidden", red=red, blue=blue))
    sent = dict(relay.retained)
    for card in ("r7531", "b7612"):  # The friend's own, and one that can lie four ways.
        guest.tap(card)
        assert not guest.marked("hinted")
    guest.tap("b4444", "c3")
    assert guest.marked("hinted") == {"b4444", "c3"}
    relay.settle()
    assert (relay.retained, inviter.marked("hinted")) == (sent, set())
    move(relay, inviter)
    assert inviter.board()["c3"] == "b4444"


# The menu.


def menu(relay, device):
    device.visit("")
    device.answer()
    relay.settle()


def test_the_menu_hears_that_it_is_your_turn_and_is_not_seen_to_be_there(relay):
    inviter, guest = pair(relay)
    guest.visit("")
    assert len(relay.wires) == 1
    menu(relay, guest)
    assert ("Your turn" in guest.text("shelf"), guest.parts.turns) == (False, 0)
    move(relay, inviter)
    assert ("Your turn" in guest.text("shelf"), guest.parts.turns) == (True, 1)
    relay.wait(10)
    assert not inviter.parts.friend_is_here
    resign(relay, inviter)
    assert guest.parts.turns == 0
    leave(relay, guest)
    assert len(relay.wires) == 1


def test_the_menu_finds_a_move_that_was_left_while_the_relay_could_not_be_reached(relay):
    inviter, guest = pair(relay)
    relay.stop()
    move(relay, inviter)
    menu(relay, guest)
    relay.is_up = True
    relay.wait(31)
    assert guest.parts.is_your_turn


def test_the_menu_connects_only_for_an_unfinished_live_game(relay):
    inviter, guest = pair(relay)
    resign(relay, guest)
    guest.visit(f"new={KING}&opponent=friend")
    for device in (inviter, guest, Device(relay=relay)):
        menu(relay, device)
    assert relay.wires == []


# Ways in.


@pytest.mark.parametrize("game", [GAMBIT, CARDS, KING])
def test_play_a_friend_makes_the_invitation_at_once(relay, game):
    inviter = arrive(relay, f"#quick={game}&opponent=live")
    inviter.press("Copy link")
    guest = arrive(relay, inviter.copied)
    move(relay, inviter if inviter.parts.is_your_turn else guest)
    assert inviter.board() == guest.board() != {}


@pytest.mark.parametrize("game", [GAMBIT, CARDS, KING])
@pytest.mark.parametrize("opponent", ["friend", "live"])
def test_without_a_relay_play_a_friend_starts_a_game_by_link(game, opponent):
    device = Device(f"quick={game}&opponent={opponent}")
    if device.parts.is_your_turn:
        move(device.relay, device)
    friend = Device(device.link().partition("#")[2])
    assert friend.board() == device.board()
    assert friend.app.screen.session_in_play().persons_turn


@pytest.mark.parametrize("way", ["Live", "By link"])
def test_a_game_from_the_workshop_is_played_with_a_friend(relay, way):
    design = {"workshop": CARDS, "size": "3", "hands": "open", "houserules": "chain"}
    device = arrive(relay, f"#{links.write(design)}")
    press(relay, device, "Play", way, "Start")
    if way == "Live":
        device.press("Copy link")
        device.close()
    link = device.copied
    if device.parts.is_your_turn:
        move(relay, device)
    friend = arrive(relay, link or device.link())
    assert friend.match.game.tags == device.match.game.tags
    assert friend.match.game.has_own_rules
    assert friend.board() == device.board()
    assert friend.app.screen.session_in_play().persons_turn


def test_without_a_relay_the_workshop_offers_no_live_game():
    device = Device(links.write({"workshop": CARDS}))
    device.press("Play")
    assert (device.offers("By link"), device.offers("Live")) == (True, False)
