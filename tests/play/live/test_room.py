"""What a room believes of others. The friend has the key, and may be dishonest."""

import pytest

from candlebre import Match, RecordError
from candlebre.play.live import envelope, invitation
from candlebre.play.live.contact import Contact
from candlebre.play.live.invitation import Invitation
from candlebre.play.live.room import Room
from candlebre.play.live.state import (
    DRAW,
    DRAW_AGREED,
    INVITED,
    REMATCH,
    RESIGN,
    TAKE_BACK,
    BadMessage,
    Seat,
    Start,
    Word,
    as_text,
)
from candlebre.play.live.wire import Source
from tests.support.live_simulation import SeatSimulation, Simulation
from tests.support.relay import Relay

CODE = Match.new("kill-the-king").to_code()
SAID = Word(1, "0", "made up")


def tell(one, other):
    other.hear(one.identity.id, one.state)


@pytest.fixture
def rooms():
    """The host has moved, and so has the guest."""
    relay = Relay()
    identity = relay.make_identity()
    invited = Invitation(relay.new_key(), identity.id, Start(1, CODE, 0, "killers"))
    host, guest = Room(invited, identity), Room(invited, relay.make_identity())
    guest.take_seat(INVITED)
    for mover, other, move in ((host, guest, "a1-b2"), (guest, host, "d4-d3")):
        mover.play(move)
        tell(mover, other)
    return host, guest


@pytest.mark.parametrize(
    "forgery",
    [
        {"steps": ("a1-b2", "d4-d3", "b2-b3")},
        {"steps": ("a1-c3", "d4-d3")},
        {"steps": ("a1-b2", "d4-h9")},
        {"steps": ("a1-b2", "d4-d3", "undo:guards")},
        {"words": ({RESIGN: SAID}, {})},
        {"words": ({}, {DRAW_AGREED: SAID})},
        {"words": ({DRAW: SAID}, {DRAW_AGREED: SAID})},
        {"start": Start(2, CODE, 0, "guards", 0, 2), "steps": ()},
        {"start": Start(1, CODE, 0, "guards"), "steps": ()},
        {"seat": Seat(0, "someone else")},
        {"seat": Seat(1)},
    ],
    ids=lambda forgery: str(forgery)[:60],
)
def test_the_friend_cannot_act_for_our_seat_or_against_the_rules(rooms, forgery):
    host, guest = rooms
    before = host.write()
    with pytest.raises(BadMessage):
        host.hear(guest.identity.id, guest.state._replace(**forgery))
    assert host.write() == before


def test_a_move_that_crosses_an_allowed_take_back_stands(rooms):
    host, guest = rooms
    host.ask_to_take_back()
    tell(host, guest)
    guest.accept(TAKE_BACK)
    host.play("b2-b3")
    tell(guest, host)
    tell(host, guest)
    assert host.match.moves == guest.match.moves == ["a1-b2", "d4-d3", "b2-b3"]


def test_a_draw_offer_lapses_when_the_other_player_moves(rooms):
    host, guest = rooms
    guest.offer_draw()
    tell(guest, host)
    host.play("b2-b3")
    host.accept(DRAW)
    assert host.match.result is None


def test_offers_of_a_rematch_that_cross_start_one_game(rooms):
    host, guest = rooms
    host.resign()
    tell(host, guest)
    host.offer_rematch(CODE, 0)
    guest.offer_rematch(Match.new("kill-the-king", corners="no").to_code(), 0)
    assert not guest.offers(0, REMATCH)
    tell(host, guest)
    tell(guest, host)
    assert host.state.start == guest.state.start == Start(2, CODE, 0, "guards", 0, 2)


@pytest.mark.parametrize("text", ["", "[" * 5000, "{}", '{"kind":"state","state":[1]}', "\ud800"])
def test_nonsense_from_the_friend_changes_nothing(rooms, text):
    host, guest = rooms
    before = host.write()
    assert not Contact(host, None, None).hear(guest.identity.id, text, Source.LIVE)
    assert host.write() == before


def test_only_a_player_can_say_that_an_update_is_needed(rooms):
    host, guest = rooms
    contact, newer = Contact(host, None, None), as_text({"v": 3})
    contact.hear("an onlooker", newer, Source.LIVE)
    assert not contact.needs_update
    contact.hear(guest.identity.id, newer, Source.LIVE)
    assert contact.needs_update


def test_an_invitation_and_a_room_are_read_back(rooms):
    host, _ = rooms
    assert invitation.read(invitation.write(host.invitation), f"{CODE}).") == host.invitation
    assert Room.read(host.write()).state == host.state
    with pytest.raises(RecordError, match="newer"):
        Room.read("[3" + host.write()[2:])
    for damaged in (host.write()[:-5], host.write().replace(host.identity.secret, "?")):
        with pytest.raises(RecordError, match="damaged"):
            Room.read(damaged)


def test_a_message_that_inflates_past_the_limit_is_refused():
    assert envelope.text_of(envelope.body_of("é" * 999)) == "é" * 999
    with pytest.raises(BadMessage):
        envelope.text_of(envelope.body_of(" " * (envelope.TEXT_LIMIT + 1)))


def test_no_fault_loses_a_move_or_forks_the_game():
    counts = [Simulation(seed).run() for seed in (*range(12), 8600)]
    seen = {name for each in counts for name in each}
    assert {"late", "doubled", "damaged", "too large", "restarts", "rematch accepted"} <= seen


def test_no_browser_gets_the_seat_unless_the_host_meant_it():
    counts = [SeatSimulation(seed).run() for seed in range(30)]
    seen = {name for each in counts for name, count in each.items() if count}
    assert {"seats given", "seats freed", "seats taken unheard", "relays that keep nothing"} <= seen
