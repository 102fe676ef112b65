"""Two players and an onlooker play live, through every fault that a relay or a tablet can have."""

from collections import Counter
from random import Random

from candlebre import Match
from candlebre.formats import code
from candlebre.play.live import envelope
from candlebre.play.live.contact import PRESENCE, Contact
from candlebre.play.live.invitation import Invitation
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, HOST, NAME, OFFERS, REMARK, Start, as_text
from tests.support.games import every_house_rule, every_setup
from tests.support.relay import Relay, seal

SETUPS = [*every_setup(), *every_house_rule()]
LATEST = 12_000
"""The most milliseconds by which a message is late."""


class FaultyRelay(Relay):
    def __init__(self, seed, faults):
        super().__init__(seed)
        self.faults, self.fault_rate, self.held = faults, 0, []

    def deliver(self, wire, sealed):
        rng = self.rng
        if rng.random() >= self.fault_rate:
            super().deliver(wire, sealed)
            return
        fault = rng.choice(("dropped", "late", "doubled", "damaged", "too large"))
        self.faults[fault] += 1
        if fault in ("late", "doubled"):
            arrival = wire.on_this_connection(wire.hear, sealed)
            self.held.append((self.now + rng.randrange(LATEST), arrival))
        if fault == "damaged":
            place = rng.randrange(len(sealed))
            sealed = sealed[:place] + bytes([sealed[place] ^ 1]) + sealed[place + 1 :]
        elif fault == "too large":
            sealed += bytes(envelope.LIMIT)
        if fault not in ("dropped", "late"):
            super().deliver(wire, sealed)

    def settle(self):
        self.pending.extend(arrival for due, arrival in self.held if due <= self.now)
        self.held = [each for each in self.held if each[0] > self.now]
        super().settle()


class Tablet:
    def __init__(self, relay, room, endings):
        self.relay, self.stored, self.endings = relay, room.write(), endings
        self.places = set()
        """Every place that it has stored."""
        self.last_awake = 0
        self.tabs = [Tab(self)]


class Tab:
    """It reads storage before anything happens, and writes it afterwards, as the page does."""

    def __init__(self, tablet):
        self.tablet, self.known, self.room = tablet, tablet.stored, Room.read(tablet.stored)
        self.wire = tablet.relay.open(self.room.invitation, self.room.identity, self)
        self.contact = Contact(self.room, self.wire, tablet.relay.rng)

    def do(self, deed, *arguments):
        tablet, room = self.tablet, self.room
        if tablet.stored != self.known:
            room.join(Room.read(tablet.stored))
        before, result = room.state, deed(*arguments)
        if room.state.start.number > before.start.number:
            tablet.endings.setdefault(before.start.number, before.steps)
        tablet.stored = self.known = room.write()
        tablet.places.add(room.place)
        tablet.last_awake = tablet.relay.now
        self.contact.publish()
        return result

    def tick(self, now):
        self.do(self.contact.tick, now)

    def connected(self):
        self.contact.connected()

    def lost(self):
        self.contact.lost()

    def hear(self, sender, text, by_link=False):
        return self.do(self.contact.hear, sender, text, by_link)


class Simulation:
    def __init__(self, seed):
        self.rng, self.counts = Random(seed), Counter()
        self.relay = relay = FaultyRelay(seed, self.counts)
        self.setup = self.rng.choice(SETUPS)
        first, identity = self.new_match(), relay.make_identity()
        start = Start(1, code.write(first), 0, self.rng.choice(first.game.sides))
        self.invitation = Invitation(relay.new_key(), identity.id, start)
        self.played, self.endings = [], {}
        """Each move as its game's number and the steps up to it, and each game's last steps."""
        self.players = [Tablet(relay, Room(self.invitation, identity), self.endings)]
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
        return Tablet(self.relay, Room(self.invitation, self.relay.make_identity()), self.endings)

    def run(self, events=150):
        """Returns how often each thing happened. It fails an assertion at any fault of ours."""
        rng, relay = self.rng, self.relay
        relay.fault_rate = rng.choice((0, 0.1, 0.3, 0.6))
        for _ in range(events):
            (event,) = rng.choices(list(self.events), self.events.values())
            if event == self.move and self.players[HOST].tabs[0].room.match.result:
                event = rng.choice((self.offer, self.answer))
            role, room = rng.choice((HOST, GUEST)), self.players[HOST].tabs[0].room
            if event == self.move and rng.random() < 0.8:
                role = room.story.role_of(room.match.turn)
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
            if room.match.result or room.story.role_of(room.match.turn) != room.role:
                return
            game = room.match.game
            room.play(game.write_move(self.rng.choice(game.moves(room.match.position))))
            self.played.append((room.state.start.number, room.state.steps))
            self.counts["moves"] += 1

        tab.do(play)

    def offer(self, tab):
        room = tab.room
        if room.match.result:
            tab.do(room.offer_rematch, code.write(self.new_match()), 0)
        else:
            tab.do(self.rng.choice((*[room.ask_to_take_back] * 6, room.offer_draw, room.resign)))

    def answer(self, tab):
        room = tab.room
        for kind in OFFERS:
            if room.offers(1 - room.role, kind):
                accepts = self.rng.random() < 0.7
                self.counts[f"{kind} {'accepted' if accepts else 'refused'}"] += 1
                tab.do(room.accept if accepts else room.refuse, kind)

    def speak(self, tab):
        tab.do(tab.room.say, self.rng.choice((NAME, REMARK)), str(self.rng.random()))

    def send_by_link(self, tab):
        self.counts["links"] += 1
        sealed = seal(self.invitation.key, tab.room.identity, tab.contact.state_message())
        friends_tab = self.rng.choice(self.players[1 - tab.room.role].tabs)
        friends_tab.wire.is_asleep = False
        assert friends_tab.wire.hear(sealed, by_link=True)

    # What goes wrong.

    def pass_time(self, _):
        self.relay.wait(self.rng.choice((1, 1, 1, 2, 9)))

    def reload(self, tab):
        self.counts["reloads"] += 1
        tab.wire.close()
        tab.tablet.tabs[tab.tablet.tabs.index(tab)] = Tab(tab.tablet)

    def open_or_close_tab(self, tab):
        tabs = tab.tablet.tabs
        if len(tabs) == 1:
            self.counts["second tabs"] += 1
            tabs.append(Tab(tab.tablet))
        else:
            tabs.remove(tab)
            tab.wire.close()

    def sleep_or_wake(self, tab):
        """A sleeper's connection may die without a word to either end."""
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
        state = room.state._replace(
            steps=(*room.state.steps, *room.match.legal_moves()[:1]),
            guest=self.rng.choice((room.state.guest, identity.id)),
        )
        text = as_text({"v": 1, "kind": "state", "state": state})
        assert not tab.wire.hear(seal(self.invitation.key, identity, text))

    # What must hold.

    def check_claims(self):
        for tablet, friend in (self.players, reversed(self.players)):
            for tab in tablet.tabs:
                if tab.room.is_delivered:
                    assert tab.room.place in friend.places, "It was not delivered."
                if tab.contact.friend_is_here and tab.contact.now == self.relay.now:
                    assert self.relay.now - friend.last_awake < PRESENCE, "The friend has gone."

    def finish(self):
        """The faults stop, or else the relay goes for good. Either way, one game must be left."""
        relay = self.relay
        tabs = [tab for tablet in self.players for tab in tablet.tabs]
        relay.fault_rate, relay.is_up = 0, True
        for tab in tabs:
            tab.wire.is_asleep = False
        tabs[0].do(tabs[0].room.resign)
        if self.rng.random() < 0.2:
            relay.stop()
            for tablet in self.players * 2:
                relay.wait(1)
                self.send_by_link(tablet.tabs[0])
            relay.wait(1)
        else:
            relay.wait(30)
            assert all(tab.contact.friend_is_here and tab.room.is_delivered for tab in tabs)
            tabs += self.onlooker.tabs
        (place,) = {tab.room.place for tab in tabs}
        assert len({as_text(tab.room.state.words) for tab in tabs}) == 1
        assert [tablet.tabs[0].room.role for tablet in self.players] == [HOST, GUEST]
        assert self.onlooker.tabs[0].room.role is None
        last = tabs[0].room.state
        self.endings[last.start.number] = last.steps
        for number, steps in self.played:
            assert self.endings[number][: len(steps)] == steps, f"A move was lost by {place}."
