"""A first game without reading: the hand, the slow fight and the voice."""

import re

import pytest

from candlebre import Match, catalog
from candlebre.ui.screen import BoardAction
from tests.support.device import Device


def pointed_at(device):
    """The cell, card or way that the hand is on, worked out from what is drawn."""
    if "pointer" in device.parts.elements:
        x, y = map(float, re.findall(r":([^;]+)", device.parts.styles["pointer"]))
        art = catalog.find(device.match.game.id).art(device.match.game)
        _, _, width, height = art.frame
        return min(
            art.spots,
            key=lambda c: abs(art.spots[c].x - x * width) + abs(art.spots[c].y - y * height),
        )
    buttons = [part for part in device.html().split("<button") if 'class="pointer' in part]
    return re.search(r'data-(?:name|value)="(\w+)"', buttons[0])[1] if buttons else None


def follow_the_hand(device):
    """Make one move, and return how many taps it took."""
    device.answer()
    moves, taps = device.match.moves, 0
    while device.match.moves == moves and taps < 9:
        if "chooser" in device.parts.elements:
            device.act(BoardAction.PLAY_AS, pointed_at(device))
        else:
            device.tap(pointed_at(device))
        taps += 1
    return taps


@pytest.mark.parametrize("game", ["kings-gambit", "untitled-card-game", "kill-the-king"])
def test_touching_only_what_the_hand_points_at_plays_a_move_in_three_taps(game):
    device = Device(f"quick={game}")
    for move in range(5):
        device.answer()
        assert ("patient" in device.html("app")) == (move >= 3)
        assert follow_the_hand(device) <= 3


def test_the_hand_follows_a_child_who_lifts_something_else():
    device = Device("quick=kill-the-king")
    device.answer()
    other = "a1" if pointed_at(device) != "a1" else "i9"
    device.tap(other)
    assert pointed_at(device) in device.marked("target")


def test_the_hand_goes_when_switched_off_and_is_not_there_after_a_win_or_for_two():
    device = Device("quick=kill-the-king")
    device.answer()
    device.switch("Helping hand")
    assert pointed_at(device) is None
    device.switch("Helping hand")
    device.win()
    for address in ("quick=kill-the-king", "quick=kings-gambit&opponent=person"):
        device.visit(address)
        device.answer()
        assert pointed_at(device) is None


def test_only_the_first_fight_is_slow():
    match = Match.new(
        "untitled-card-game", hands="open", red="7711 7171 7621 7612 7531 7522 7513 7441"
    )
    device, durations = Device(), []
    device.open(match, computer="blue", level="1")
    while len(durations) < 2:
        match = device.match
        fights = {
            move: match.preview(match.game.read_move(match.position, move)).events
            for move in match.legal_moves()
        }
        wanted = ["place", "fight", "convert"]
        move = next((m for m, events in fights.items() if [e.kind for e in events] == wanted), None)
        is_first = not any(event.defeats for ply in match.plies for event in ply.events)
        device.type(move or "7711@a1")
        if move:
            durations.append((is_first, device.animation.duration))
        device.answer()
    (was_first, slow), (_, usual) = durations
    assert was_first
    assert slow > 2 * usual


def test_the_voice_is_off_until_asked_for_and_mute_silences_it():
    device = Device("quick=kill-the-king")
    assert device.parts.spoken == ""
    device.switch("Voice")
    assert device.parts.spoken == (
        "Your turn. Baa! I’m new to this too. Land on an enemy to take it. Guards can go two "
        "squares. Step onto the king to win. Choose a killer."
    )
    device.tap("a1")
    assert device.parts.spoken == "Choose where it goes."
    device.press("Mute")
    assert device.parts.spoken == ""


def test_a_beginner_who_carries_on_has_the_hand_whoever_had_the_device():
    device = Device()
    device.add_players("Ann")
    device.visit("quick=kill-the-king")
    device.win()
    device.add_players("Ben")
    device.visit("quick=kill-the-king")
    bens_game = device.fragment
    device.become("Ann")
    device.visit(bens_game)
    device.answer()
    assert pointed_at(device)
