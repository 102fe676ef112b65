"""Live games through every fault that a relay or a tablet can have, and with disputed seats."""

import json
from collections import Counter
from functools import partial
from random import Random

from candlebre import Match
from candlebre.formats import code
from candlebre.play.live.connection import PRESENCE, SEAT, Connection
from candlebre.play.live.invitation import Invitation
from candlebre.play.live.room import Room
from candlebre.play.live.state import (
    GUEST,
    INVITER,
    NAME,
    OFFERS,
    REMARK,
    UNINVITED,
    VERSION,
    Start,
    as_text,
    read_state,
)
from candlebre.play.live.wire import LIMIT, Source
from tests.support.games import every_house_rule, every_setup
from tests.support.relay import Relay, seal, unseal

SETUPS = [*every_setup(), *every_house_rule()]
LATEST = 12_000
"""The most milliseconds by which a message is late."""


class FaultyRelay(Relay):
    def __init__(self, seed, faults):
        super().__init__(seed)
        self.faults, self.fault_rate, self.held = faults, 0, []
        self.hashes_kept, self.key = set(), None

    def publish(self, topic, sealed, retain=False):
        super().publish(topic, sealed, retain)
        if retain and sealed and self.retains:
            told = json.loads(unseal(self.key, sealed)[1])
            if "state" in told:
                self.hashes_kept.add(read_state(told["state"]).hash)

    def deliver(self, wire, topic, sealed, source):
        rng = self.rng
        is_faulty = rng.random() < self.fault_rate
        if topic.endswith(SEAT):
            self.pending.append(wire.on_this_connection(wire.hear, sealed, source))
            self.pending.insert(-1, partial(self._cut_off, wire, is_faulty and rng.random() < 0.2))
            return
        if not is_faulty:
            super().deliver(wire, topic, sealed, source)
            return
        fault = rng.choice(("dropped", "late", "doubled", "damaged", "too large"))
        self.faults[fault] += 1
        if fault in ("late", "doubled"):
            arrival = wire.on_this_connection(wire.hear, sealed, source)
            self.held.append((self.now + rng.randrange(LATEST), arrival))
        if fault == "damaged":
            place = rng.randrange(len(sealed))
            sealed = sealed[:place] + bytes([sealed[place] ^ 1]) + sealed[place + 1 :]
        elif fault == "too large":
            sealed += bytes(LIMIT)
        if fault not in ("dropped", "late"):
            super().deliver(wire, topic, sealed, source)

    def _cut_off(self, wire, is_faulty):
        """Claims to a seat keep their order, and are lost only with their connection."""
        if wire.connection and (is_faulty or wire.is_asleep):
            wire.prefix, wire.connection = None, object()

    def settle(self):
        self.pending.extend(arrival for due, arrival in self.held if due <= self.now)
        self.held = [each for each in self.held if each[0] > self.now]
        super().settle()


class Tablet:
    def __init__(self, relay, room, endings):
        self.relay, self.stored, self.endings = relay, room.write(), endings
        self.hashes = set()
        """Every state hash that it has stored."""
        self.last_awake = 0
        self.kept_apart = []
        """The states that it has saved as other versions."""
        self.tabs = [self.open_tab()]

    def open_tab(self):
        return Tab(self)


class Tab:
    """It reads storage before anything happens, and writes it afterwards, as the page does."""

    def __init__(self, tablet):
        self.tablet, self.known, self.room = tablet, tablet.stored, Room.read(tablet.stored)
        self.wire = tablet.relay.open(self.room.invitation, self.room.identity, self)
        self.connection = Connection(self.room, self.wire, tablet.relay.rng)

    def do(self, command, *arguments):
        tablet, room = self.tablet, self.room
        if tablet.stored != self.known:
            room.join(Room.read(tablet.stored))
        before, result = room.state, command(*arguments)
        self.connection.publish()
        if version := room.take_lost_version():
            tablet.kept_apart.append(version.state)
        if room.state.start.number > before.start.number:
            tablet.endings.setdefault(before.start.number, before.steps)
        if room.role is not None:
            tablet.stored = room.write()
        self.known = tablet.stored
        assert tuple(room.match.moves) == room.replay.moves, "The session left the room's game."
        tablet.hashes.add(room.state_hash)
        tablet.last_awake = tablet.relay.now
        return result

    def resign(self):
        session = self.room.session
        for side in [] if session.match.result else session.people:
            session.resign(side)

    def tick(self, now):
        self.do(self.connection.tick, now)

    def connected(self):
        self.connection.connected()

    def lost(self):
        self.connection.lost()

    def hear(self, sender, text, source):
        return self.do(self.connection.hear, sender, text, source)


class Simulation:
    """Two players, and an onlooker who forges messages."""

    tablet = Tablet

    def __init__(self, seed):
        self.rng, self.counts = Random(seed), Counter()
        self.relay = relay = FaultyRelay(seed, self.counts)
        self.setup = self.rng.choice(SETUPS)
        first, identity = self.new_match(), relay.make_identity()
        start = Start(1, code.write(first), 0, self.rng.choice(first.game.sides))
        self.invitation = Invitation(relay.new_key(), identity.id, start)
        relay.key = self.invitation.key
        self.played, self.endings = [], {}
        """Each move as its game's number and the steps up to it, and each game's last steps."""
        relay.retains = self.rng.random() < 0.8
        self.counts["relays that keep nothing"] += not relay.retains
        self.players = [self.tablet(relay, Room(self.invitation, identity), self.endings)]
        self.begin()

    def begin(self):
        relay = self.relay
        relay.settle()
        self.players.append(self.newcomer())
        relay.settle()
        self.onlooker = self.newcomer()
        self.events = {
            self.move: 60,
            self.pass_time: 16,
            self.offer: 5,
            self.answer: 10,
            self.speak: 2,
            self.reload: 3,
            self.open_or_close_tab: 2,
            self.sleep_or_wake: 3,
            self.stop_or_start_relay: 2,
            self.send_by_link: 2,
            self.forge: 2,
        }

    def new_match(self):
        game, options = self.setup
        return Match.new(game, seed=self.rng.random(), **options)

    def newcomer(self):
        room = Room(self.invitation, self.relay.make_identity())
        return self.tablet(self.relay, room, self.endings)

    def run(self, events=150):
        """Returns how often each thing happened. It fails an assertion at any fault of ours."""
        rng, relay = self.rng, self.relay
        relay.fault_rate = rng.choice((0, 0.1, 0.3, 0.6))
        for _ in range(events):
            (event,) = rng.choices(list(self.events), self.events.values())
            if event == self.move and self.players[INVITER].tabs[0].room.match.result:
                event = rng.choice((self.offer, self.answer))
            role, room = rng.choice((INVITER, GUEST)), self.players[INVITER].tabs[0].room
            if event == self.move and rng.random() < 0.8:
                role = room.replay.role_of(room.match.turn)
            tab = rng.choice(self.players[role].tabs)
            if not tab.wire.is_asleep or event == self.sleep_or_wake:
                event(tab)
            if rng.random() < 0.7:  # Otherwise, what happens next crosses with this.
                relay.settle()
            self.check_claims()
        self.finish()
        return self.counts

    # What players do.

    def move(self, tab):
        def play():
            room = tab.room
            if room.match.result or room.replay.role_of(room.match.turn) != room.role:
                return
            game = room.match.game
            room.session.play(game.write_move(self.rng.choice(game.moves(room.match.position))))
            self.played.append((room.state.start.number, room.state.steps))
            self.counts["moves"] += 1

        tab.do(play)

    def offer(self, tab):
        room = tab.room
        if room.match.result:
            tab.do(room.offer_rematch, code.write(self.new_match()), 0)
        else:
            tab.do(self.rng.choice((*[room.ask_to_take_back] * 6, room.offer_draw, tab.resign)))

    def answer(self, tab):
        room = tab.room
        for kind in OFFERS:
            if room.offers(1 - room.role, kind):
                accepts = self.rng.random() < 0.7
                self.counts[f"{kind} {'accepted' if accepts else 'refused'}"] += 1
                tab.do(room.accept if accepts else room.refuse, kind)

    def speak(self, tab):
        tab.do(tab.room.send_signal, self.rng.choice((NAME, REMARK)), str(self.rng.random()))

    def send_by_link(self, tab):
        self.counts["links"] += 1
        sealed = seal(self.invitation.key, tab.room.identity, tab.connection.state_message())
        friends_tab = self.rng.choice(self.players[1 - tab.room.role].tabs)
        friends_tab.wire.is_asleep = False
        assert friends_tab.wire.hear(sealed, Source.LINK)

    # What goes wrong.

    def pass_time(self, _):
        self.relay.wait(self.rng.choice((1, 1, 1, 2, 9)))

    def reload(self, tab):
        self.counts["reloads"] += 1
        tab.wire.close()
        tab.tablet.tabs[tab.tablet.tabs.index(tab)] = tab.tablet.open_tab()

    def open_or_close_tab(self, tab):
        tabs = tab.tablet.tabs
        if len(tabs) == 1:
            self.counts["second tabs"] += 1
            tabs.append(tab.tablet.open_tab())
        else:
            tabs.remove(tab)
            tab.wire.close()

    def sleep_or_wake(self, tab):
        """A sleeper's connection may die without notice to either end."""
        tab.wire.is_asleep = not tab.wire.is_asleep and self.rng.random() < 0.5
        if tab.wire.is_asleep:
            self.counts["sleeps"] += 1
            if self.rng.random() < 0.5:
                tab.wire.prefix = None

    def stop_or_start_relay(self, _):
        if self.relay.is_up:
            self.counts["restarts"] += 1
            self.relay.stop()
        self.relay.is_up = self.rng.random() < 0.6

    def forge(self, tab):
        """The onlooker has the key, and tries to sit down and to move."""
        self.counts["forgeries"] += 1
        room, identity = tab.room, self.onlooker.tabs[0].room.identity
        before, seat = room.state, room.state.seat
        state = before._replace(
            steps=(*before.steps, *room.match.legal_moves()[:1]),
            seat=seat._replace(
                number=seat.number + self.rng.randrange(2),
                guest=self.rng.choice((seat.guest, identity.id)),
            ),
        )
        tab.do(lambda: None)
        before, text = room.state, as_text({"v": VERSION, "kind": "state", "state": state})
        tab.wire.hear(seal(self.invitation.key, identity, text), Source.LIVE)
        assert room.state == before

    # What must hold.

    def check_claims(self):
        for tablet, friend in (self.players, reversed(self.players)):
            for tab in tablet.tabs:
                if tab.room.is_delivered:
                    assert tab.room.state_hash in friend.hashes, "It was not delivered."
                self.check_sent(tab)
                if tab.connection.friend_is_here and tab.connection.now == self.relay.now:
                    assert self.relay.now - friend.last_awake < PRESENCE, "The friend has gone."

    def check_sent(self, tab):
        assert not tab.connection.is_stored or tab.room.state_hash in self.relay.hashes_kept, (
            "Not kept."
        )

    def finish(self):
        """The faults stop, or else the relay goes for good. Either way, one game must be left."""
        relay = self.relay
        tabs = [tab for tablet in self.players for tab in tablet.tabs]
        relay.fault_rate, relay.is_up = 0, True
        for tab in tabs:
            tab.wire.is_asleep = False
        tabs[0].do(tabs[0].resign)
        if self.rng.random() < 0.2:
            relay.stop()
            for tablet in self.players * 2:
                relay.wait(1)
                self.send_by_link(tablet.tabs[0])
            relay.wait(1)
        else:
            relay.wait(30)
            assert all(tab.connection.friend_is_here and tab.room.is_delivered for tab in tabs)
            tabs += self.onlooker.tabs
        (state_hash,) = {tab.room.state_hash for tab in tabs}
        assert len({tab.room.session.checksum for tab in tabs}) == 1
        assert len({as_text(tab.room.state.signals) for tab in tabs}) == 1
        assert [tablet.tabs[0].room.role for tablet in self.players] == [INVITER, GUEST]
        assert self.onlooker.tabs[0].room.role is None
        last = tabs[0].room.state
        self.endings[last.start.number] = last.steps
        for number, steps in self.played:
            assert self.endings[number][: len(steps)] == steps, f"A move was lost by {state_hash}."


class SeatSimulation(Simulation):
    """An inviter and three browsers with the link come and go, while the relay forgets.

    Each time that the inviter invites or frees the seat, one browser at most gets it without the
    inviter's leave. Whoever has played keeps their moves.
    """

    def begin(self):
        (self.inviter,) = self.players
        self.players += [self.newcomer() for _ in range(3)]
        for browser in self.players[1:]:
            browser.tabs.pop().wire.close()
        self.relay.settle()
        self.inviter.tabs.pop().wire.close()
        self.holders = {0: set()}
        """By the number at which the inviter last gave or freed the seat, who has had it since."""
        self.given_notes, self.last_moves = set(), {}
        self.events = {
            self.move: 25,
            self.come_or_go: 25,
            self.pass_time: 12,
            self.press_for_seat: 15,
            self.settle_seat: 20,
            self.stop_or_start_relay: 2,
            self.forget_a_topic: 3,
            self.leave_and_restart: 8,
            self.offer: 3,
            self.answer: 4,
            self.speak: 2,
            self.sleep_or_wake: 2,
            self.open_or_close_tab: 2,
            self.free_seat: 5,
            self.invite_by_note: 1,
        }

    def run(self, events=150):
        rng, relay = self.rng, self.relay
        relay.fault_rate = rng.choice((0, 0, 0.1, 0.3))
        for _ in range(events):
            (event,) = rng.choices(list(self.events), self.events.values())
            tablet = rng.choice((self.inviter, *self.players))
            if event == self.come_or_go:
                event(tablet)
            elif tablet.tabs:
                tab = rng.choice(tablet.tabs)
                is_seated = tab.room.role is not None or event not in (self.answer, self.offer)
                if is_seated and (not tab.wire.is_asleep or event == self.sleep_or_wake):
                    event(tab)
            self.check_claims()
            if rng.random() < 0.7:
                relay.settle()
                self.check_claims()
        self.finish()
        return self.counts

    def come_or_go(self, tablet):
        if not tablet.tabs:
            tablet.tabs.append(Tab(tablet))
        elif self.rng.random() < 0.6:
            tablet.tabs.pop().wire.close()

    def leave_and_restart(self, tab):
        """Whatever this tablet alone has heard, nobody else can now learn."""
        while tab.tablet.tabs:
            tab.tablet.tabs.pop().wire.close()
        self.counts["restarts"] += 1
        self.relay.restart()

    def forget_a_topic(self, _):
        if self.relay.retained:
            self.counts["topics forgotten"] += 1
            del self.relay.retained[self.rng.choice(sorted(self.relay.retained))]

    def press_for_seat(self, tab):
        connection = tab.connection
        if connection.can_sit_unheard:
            self.counts["seats taken unheard"] += 1
            if connection.has_note_from_inviter:
                self.given_notes.add((tab.room.identity.id, tab.room.state.seat.number))
        tab.do(connection.take_seat)

    def invite_by_note(self, tab):
        """Whoever is sent such a link is meant to have the seat."""
        if tab.room.role == INVITER and not tab.room.state.guest:
            tab.do(tab.room.note_left_open)
            sealed = seal(self.invitation.key, tab.room.identity, tab.connection.state_message())
            for other in self.rng.choice(self.players[1:]).tabs:
                other.wire.hear(sealed, Source.LINK)

    def settle_seat(self, tab):
        if tab.connection.askers:
            device = self.rng.choice(list(tab.connection.askers))
            if self.rng.random() < 0.3:
                tab.do(tab.connection.turn_away, device)
            else:
                self.counts["seats given"] += 1
                self.give(tab, device)

    def free_seat(self, tab):
        if tab.room.role == INVITER:
            self.counts["seats freed"] += 1
            self.give(tab, "")

    def give(self, tab, device):
        seat = tab.room.state.seat
        is_over = tab.room.match.result and seat.guest
        tab.do(tab.connection.give_seat, device)
        if is_over:
            assert tab.room.state.seat.number == seat.number, "A finished game's seat was moved."
            return
        self.holders[tab.room.state.seat.number] = {device} - {""}
        if not device and self.rng.random() < 0.5:
            self.relay.settle()
            self.come_or_go(self.inviter)

    def check_claims(self):
        for tablet in self.players:
            for tab in tablet.tabs:
                self.check_sent(tab)
                self.check_seat(tab.room)

    def check_seat(self, room):
        number, guest, standing, _ = room.state.seat
        if room.role == GUEST and standing == UNINVITED:
            assert not room.match.has_secrets, "A hand was shown to someone uninvited."
        elif room.role is not None and guest and (guest, number) not in self.given_notes:
            holders = self.holders[max(each for each in self.holders if each <= number)]
            holders.add(guest)
            assert len(holders) == 1, "A second browser got the seat without the inviter's leave."

    def move(self, tab):
        before = len(self.played)
        super().move(tab)
        if self.played[before:]:
            self.last_moves[tab.tablet] = self.played[-1]

    def finish(self):
        """The faults stop, and any browser can be given the seat of an unfinished game."""
        relay, friend = self.relay, self.rng.choice(self.players[1:])
        relay.fault_rate, relay.is_up = 0, True
        for tablet in self.players:
            tablet.tabs = tablet.tabs or [Tab(tablet)]
            for tab in tablet.tabs:
                tab.wire.is_asleep = False
        relay.wait(30)
        self.check_claims()
        if not self.inviter.tabs[0].room.match.result:
            self.play_on(self.inviter.tabs[0], friend.tabs[0])
        for tablet, (number, steps) in self.last_moves.items():
            held = [Room.read(tablet.stored).state, *tablet.kept_apart]
            games = [(state.start.number, state.steps[: len(steps)]) for state in held]
            assert (number, steps) in games or games[0][0] > number, "A player's move was lost."

    def play_on(self, ours, theirs):
        relay = self.relay
        if ours.room.state.guest != theirs.room.identity.id:
            theirs.do(theirs.connection.take_seat)
            relay.wait(9)
        if ours.room.state.guest != theirs.room.identity.id:
            assert theirs.room.identity.id in ours.connection.askers, "The inviter was not asked."
            self.give(ours, theirs.room.identity.id)
        relay.wait(9)
        for tab in (ours, theirs) * 2:
            self.move(tab)
            relay.wait(1)
        relay.wait(9)
        self.check_claims()
        assert theirs.room.role == GUEST
        assert ours.room.state == theirs.room.state
        assert ours.room.match.result == theirs.room.match.result
        assert ours.room.is_delivered
        assert theirs.room.is_delivered
