"""What a room believes of others. The friend has the key, and may be dishonest."""

import json
from pathlib import Path

import pytest

from candlebre import Match, RecordError
from candlebre.core import time_control
from candlebre.play.live import invitation, wire
from candlebre.play.live.connection import Connection
from candlebre.play.live.invitation import Identity, Invitation
from candlebre.play.live.room import Room
from candlebre.play.live.state import (
    CLAIM,
    DRAW,
    DRAW_AGREED,
    INVITED,
    REMATCH,
    RESIGN,
    TAKE_BACK,
    VERSION,
    BadMessage,
    GuestSeat,
    Signal,
    Start,
    State,
    as_text,
    replay,
)
from candlebre.play.live.wire import Source
from tests.support.live_simulation import SeatSimulation, Simulation
from tests.support.relay import Relay
from tests.support.timed_simulation import TimedSimulation

CODE = Match.new("kill-the-king").to_code()
SAID = Signal(1, "0", "made up")


def tell(one, other):
    other.hear(one.identity.id, one.state)


@pytest.fixture
def rooms():
    """The inviter has moved, and so has the guest."""
    relay = Relay()
    identity = relay.make_identity()
    invited = Invitation(relay.new_key(), identity.id, Start(1, CODE, 0, "killers"))
    inviter, guest = Room(invited, identity), Room(invited, relay.make_identity())
    guest.take_seat(INVITED)
    for mover, other, move in ((inviter, guest, "a1-b2"), (guest, inviter, "d4-d3")):
        mover.session.play(move)
        tell(mover, other)
    return inviter, guest


@pytest.mark.parametrize(
    "forgery",
    [
        {"steps": ("a1-b2", "d4-d3", "b2-b3")},
        {"steps": ("a1-c3", "d4-d3")},
        {"steps": ("a1-b2", "d4-h9")},
        {"steps": ("a1-b2", "d4-d3", "undo:guards")},
        {"signals": ({RESIGN: SAID}, {})},
        {"signals": ({}, {DRAW_AGREED: SAID})},
        {"signals": ({}, {CLAIM: SAID})},
        {"signals": ({DRAW: SAID}, {DRAW_AGREED: SAID})},
        {"start": Start(2, CODE, 0, "guards", 0, 2), "steps": ()},
        {"start": Start(1, CODE, 0, "guards"), "steps": ()},
        {"seat": GuestSeat(0, "someone else")},
        {"seat": GuestSeat(1)},
    ],
    ids=lambda forgery: str(forgery)[:60],
)
def test_the_friend_cannot_act_for_our_seat_or_against_the_rules(rooms, forgery):
    inviter, guest = rooms
    before = inviter.write()
    with pytest.raises(BadMessage):
        inviter.hear(guest.identity.id, guest.state._replace(**forgery))
    assert inviter.write() == before


def test_a_move_that_crosses_an_allowed_take_back_stands(rooms):
    inviter, guest = rooms
    inviter.ask_to_take_back()
    tell(inviter, guest)
    guest.accept(TAKE_BACK)
    inviter.session.play("b2-b3")
    tell(guest, inviter)
    tell(inviter, guest)
    assert inviter.match.moves == guest.match.moves == ["a1-b2", "d4-d3", "b2-b3"]


def test_a_draw_offer_lapses_when_the_other_player_moves(rooms):
    inviter, guest = rooms
    guest.offer_draw()
    tell(guest, inviter)
    inviter.session.play("b2-b3")
    inviter.accept(DRAW)
    assert inviter.match.result is None


def test_offers_of_a_rematch_that_cross_start_one_game(rooms):
    inviter, guest = rooms
    inviter.session.resign("killers")
    tell(inviter, guest)
    inviter.offer_rematch(CODE, 0)
    guest.offer_rematch(Match.new("kill-the-king", corners="no").to_code(), 0)
    assert not guest.offers(0, REMATCH)
    tell(inviter, guest)
    tell(guest, inviter)
    assert inviter.state.start == guest.state.start == Start(2, CODE, 0, "guards", 0, 2)


@pytest.mark.parametrize("text", ["", "[" * 5000, "{}", '{"kind":"state","state":[1]}', "\ud800"])
def test_nonsense_from_the_friend_changes_nothing(rooms, text):
    inviter, guest = rooms
    before = inviter.write()
    assert not Connection(inviter, None, None).hear(guest.identity.id, text, Source.LIVE)
    assert inviter.write() == before


def test_only_a_player_can_say_that_an_update_is_needed(rooms):
    inviter, guest = rooms
    connection, newer = Connection(inviter, None, None), as_text({"v": VERSION + 1})
    connection.hear("an onlooker", newer, Source.LIVE)
    assert not connection.needs_update
    connection.hear(guest.identity.id, newer, Source.LIVE)
    assert connection.needs_update


def test_an_invitation_and_a_room_are_read_back(rooms):
    inviter, _ = rooms
    assert invitation.read(invitation.write(inviter.invitation), f"{CODE}).") == inviter.invitation
    assert Room.read(inviter.write()).state == inviter.state
    with pytest.raises(RecordError, match="newer"):
        Room.read(f"[{VERSION + 1}" + inviter.write()[2:])
    for damaged in (inviter.write()[:-5], inviter.write().replace(inviter.identity.secret, "?")):
        with pytest.raises(RecordError, match="damaged"):
            Room.read(damaged)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_room_of_every_version_is_played_on(version):
    frozen = json.loads((Path(__file__).parents[2] / f"frozen/live-{version}.json").read_text())
    (game,) = (text for key, text in frozen["storage"].items() if ":game:" in key)
    ours = Room.read(json.loads(game)["room"])
    (friend,) = {ours.invitation.inviter, ours.state.guest} - {ours.identity.id}
    theirs = Room(ours.invitation, Identity(friend, "00"), ours.state)
    for _ in range(2):
        mover, other = (ours, theirs) if ours.session.persons_turn else (theirs, ours)
        mover.session.play(mover.match.legal_moves()[0])
        tell(mover, other)
    assert Room.read(ours.write()).match.moves == theirs.match.moves
    assert len(theirs.match.moves) == len(Room.read(json.loads(game)["room"]).match.moves) + 2


def test_a_message_that_inflates_past_the_limit_is_refused():
    assert wire.text_of(wire.body_of("é" * 999)) == "é" * 999
    with pytest.raises(BadMessage):
        wire.text_of(wire.body_of(" " * (wire.TEXT_LIMIT + 1)))


def test_no_fault_loses_a_move_or_forks_the_game():
    counts = [Simulation(seed).run() for seed in (*range(12), 8600)]
    seen = {name for each in counts for name in each}
    assert {"late", "doubled", "damaged", "too large", "restarts", "rematch accepted"} <= seen


def test_no_fault_refills_a_clock_or_gives_a_timed_game_two_results():
    counts = [TimedSimulation(seed).run() for seed in (*range(25), 6653)]
    seen = {name for each in counts for name, count in each.items() if count}
    assert {"ended on time", "claims crossing a move", "reloads", "sleeps", "second tabs"} <= seen


@pytest.mark.parametrize("step", ["a1-b2", "a1-b2 -1", "a1-b2 62001", "a1-b2 1e3", "a1-b2 5 5"])
def test_a_timed_move_needs_a_clock_that_has_gained_no_more_than_the_increment(step):
    match = Match.new("kill-the-king")
    match.time_control = time_control.read("60+2")
    state = State(Start(1, match.to_code(), 0, "killers"))
    assert replay(state._replace(steps=("a1-b2 62000",)))[0].clocks == (62000,)
    with pytest.raises(BadMessage):
        replay(state._replace(steps=(step,)))


def test_no_browser_gets_the_seat_unless_the_inviter_meant_it():
    counts = [SeatSimulation(seed).run() for seed in range(30)]
    seen = {name for each in counts for name, count in each.items() if count}
    assert {"seats given", "seats freed", "seats taken unheard", "relays that keep nothing"} <= seen


@pytest.mark.parametrize("source", [Source.LINK, Source.RETAINED])
def test_a_move_that_version_1_left_in_a_link_or_at_the_relay_is_taken(rooms, source):
    inviter, guest = rooms
    inviter.session.play("b2-b3")
    text = as_text(
        {"v": 1, "kind": "state", "state": [*inviter.state[:-1], guest.identity.id, True]}
    )
    is_good = Connection(guest, None, None).hear(inviter.identity.id, text, source)
    assert (is_good, len(guest.match.moves)) == (True, 3)
