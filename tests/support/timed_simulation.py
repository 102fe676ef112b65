"""Live games with clocks, through every fault. The time is also kept here, apart from the app."""

from collections import Counter
from functools import partial
from types import SimpleNamespace

from candlebre.core.time_control import Allowance
from candlebre.formats import record
from candlebre.play.live.connection import GRACE, LEAST_ABSENCE
from candlebre.play.live.room import Room
from candlebre.play.live.state import CLAIM, FLAG
from candlebre.play.stopwatch import LIVE
from candlebre.ui.screens.play.timekeeper import Timekeeper
from tests.support.live_simulation import LATEST, Simulation, Tab, Tablet


def turn_of(room):
    """Names one turn of one game. A take-back begins another."""
    return room.state.start.number, room.state.steps


def ignore(*_):
    pass


class TimedTablet(Tablet):
    def __init__(self, *arguments):
        self.clock_error, self.is_cut_off, self.in_touch = 0, False, 0
        self.least, self.most = Counter(), Counter()
        """By turn, the ms for which it was on show here, and that with short sleeps added."""
        self.first_seen = {}
        super().__init__(*arguments)

    def open_tab(self):
        return TimedTab(self)


class TimedTab(Tab):
    """It runs the real timekeeper as the live screen does, and is that timekeeper's host."""

    is_hidden, can_think = False, True

    def __init__(self, tablet):
        super().__init__(tablet)
        self.opened, self.nap = tablet.relay.now, 0
        self.session = self.timekeeper = self.alarm = None

    def uptime(self):
        return self.tablet.relay.now - self.opened

    def still_for(self):
        return 0

    def set_alarm(self, delay, step):
        self.alarm = self.uptime() + delay, step
        return partial(setattr, self, "alarm", None)

    def ring(self):
        """An alarm does not first read what another tab has stored."""
        if self.alarm and self.alarm[0] <= self.uptime():
            step, self.alarm = self.alarm[1], None
            self.watch_flag(step)
            self.do(ignore)

    def may_run(self):
        if self.session.mover.is_remote:
            return self.connection.counts_friends_time
        return self.tablet.stored == self.known

    def do(self, command, *arguments):
        result = super().do(self._step, command, arguments)
        self.tablet.first_seen.setdefault(turn_of(self.room), self.tablet.relay.now)
        self.timekeeper.follow()
        if self.alarm and not self.session.stopwatch.is_running:
            self.ring()
        return result

    def _step(self, command, arguments):
        result, session = command(*arguments), self.room.session
        if session is not self.session:
            sides = {side: side for side in session.seats}
            board = SimpleNamespace(
                wording=SimpleNamespace(sides=sides),
                display=SimpleNamespace(announce=ignore),
                sound=ignore,
            )
            self.session = session
            self.timekeeper = Timekeeper(self, session, board, self.may_run, ignore)
        return result

    def watch_flag(self, step):
        room, match = self.room, self.room.match
        was_on = room.session.is_on_the_clock
        left = was_on and match.time_left(match.turn)
        step()
        if was_on and room.match.result:
            assert self.tablet.most[turn_of(room)] >= left, "A flag fell early."
            stored = Room.read(self.tablet.stored).state
            assert stored.leads_to(room.state), "A flag fell after another tab had moved."

    def tick(self, now):
        super().tick(now + self.tablet.clock_error)

    def connected(self):
        if self.tablet.is_cut_off:
            self.lost()
        else:
            super().connected()

    def hear(self, sender, text, source):
        return not self.tablet.is_cut_off and super().hear(sender, text, source)


class TimedSimulation(Simulation):
    """No clock gains time, none loses any to lag, and no claim comes before a fair wait."""

    tablet = TimedTablet

    def begin(self):
        self.relay.settle()
        self.players.append(self.newcomer())
        self.relay.settle()
        self.events = {
            self.move: 50,
            self.pass_time: 22,
            self.offer: 3,
            self.answer: 8,
            self.reload: 5,
            self.open_or_close_tab: 1,
            self.sleep_or_wake: 4,
            self.stop_or_start_relay: 1,
            self.set_the_time: 3,
            self.vanish: 1,
            self.claim: 2,
        }

    def new_match(self):
        match, rng = super().new_match(), self.rng
        match.time_control = tuple(
            Allowance(rng.choice((3, 10, 20, 40)), rng.choice((0, 0, 1, 3))) for _ in range(2)
        )
        return match

    def run(self, events=50):
        return super().run(events)

    @property
    def tabs(self):
        return [tab for tablet in self.players for tab in tablet.tabs]

    # Time.

    def elapse(self, ms):
        """A second at most. The wires tick only at a whole one."""
        relay = self.relay
        relay.now += ms
        for tablet in self.players:
            running = [t for t in tablet.tabs if t.session and t.room.session.persons_turn]
            running = [t for t in running if t.room.session.is_on_the_clock]
            for tab in tablet.tabs:
                tab.nap = tab.nap + ms if tab.wire.is_asleep else 0
            for turn in {turn_of(tab.room) for tab in running if not tab.nap}:
                tablet.least[turn] += ms
            for turn in {turn_of(tab.room) for tab in running if tab.nap <= LIVE}:
                tablet.most[turn] += ms
            is_in_touch = any(tab.wire.prefix and not tab.nap for tab in tablet.tabs)
            tablet.in_touch = tablet.in_touch + ms if is_in_touch else 0
        for tab in self.rng.sample(self.tabs, len(self.tabs)):
            if not tab.wire.is_asleep:
                tab.ring()
                if ms == 1000:
                    tab.wire.tick()
                else:
                    tab.do(ignore)

    def wait(self, seconds, until=ignore):
        self.relay.settle()
        for _ in range(seconds):
            if until():
                return
            self.elapse(1000)
            self.relay.settle()

    def pass_time(self, _):
        self.wait(self.rng.choice((1, 1, 1, 2, 4, 9)))

    # What players do.

    def move(self, tab):
        """The player thinks, while messages are still under way."""
        self.elapse(self.rng.randrange(1, 1000))
        room, tablet = tab.room, tab.tablet
        tab.do(ignore)
        match, turn = room.match, turn_of(room)
        if not room.session.persons_turn:
            return
        side, left = match.turn, match.time_left(match.turn)
        added = 1000 * match.allowance(side).increment * room.session.is_on_the_clock
        super().move(tab)
        charged = left + added - room.match.time_left(side)
        assert charged >= tablet.least[turn], "A clock was refilled."
        assert charged <= tablet.most[turn], "A player paid for time that they did not have."

    def claim(self, tab):
        tab.do(ignore)
        room, tablet = tab.room, tab.tablet
        if room.match.result:
            return
        left, friend = room.match.time_left(room.match.turn), self.players[1 - room.role]
        tab.do(tab.connection.claim)
        if room.match.result:
            self.counts["claims"] += 1
            waited = self.relay.now - tablet.first_seen[turn_of(room)]
            assert waited >= left + GRACE, "A claim came before the friend's time had passed."
            is_heard = friend.in_touch >= 1000 * LEAST_ABSENCE and not self.relay.fault_rate
            assert not is_heard, "A game was claimed from a friend who was there."

    # What goes wrong.

    def sleep_or_wake(self, tab):
        super().sleep_or_wake(tab)
        if not tab.wire.is_asleep:
            self.wake(tab)
        elif tab.tablet.tabs[1:]:
            # The other tab learns our time at its next tick, and cannot tell how old that is.
            tab.tablet.least[turn_of(tab.room)] -= 1000

    def wake(self, tab):
        tab.wire.is_asleep, tab.nap = False, 0
        tab.ring()
        tab.do(ignore)

    def reload(self, tab):
        """The page is given no chance to save."""
        super().reload(tab)
        self.open_pages()

    def open_or_close_tab(self, tab):
        super().open_or_close_tab(tab)
        self.open_pages()

    def open_pages(self):
        for tab in self.tabs:
            if not tab.session:
                tab.do(ignore)

    def set_the_time(self, tab):
        self.counts["system times changed"] += 1
        tab.tablet.clock_error = self.rng.choice((-1, 1)) * 10 ** self.rng.randrange(3, 10)

    def vanish(self, tab):
        """A player closes the game, sleeps or loses the network. The friend claims if they can."""
        tablet, way = tab.tablet, self.rng.choice(("closed", "asleep", "cut off"))
        friends_tab = self.players[1 - tab.room.role].tabs[0]
        self.counts[f"vanished, {way}"] += 1
        self.wake(friends_tab)
        for each in tablet.tabs:
            each.wire.is_asleep |= way == "asleep"
            each.wire.prefix = None
        tablet.is_cut_off = True
        while way == "closed" and tablet.tabs:
            tablet.tabs.pop().wire.close()
        if way == "cut off" and self.rng.random() < 0.6:
            self.move(tab)
        self.move(friends_tab)
        self.wait(
            self.rng.choice((5, 25, 70, 70)),
            until=lambda: (
                friends_tab.connection.wait_to_claim == 0 or friends_tab.room.match.result
            ),
        )
        tablet.is_cut_off, tablet.tabs = False, tablet.tabs or [tablet.open_tab()]
        for each in tablet.tabs:
            self.wake(each)
        if self.rng.random() < 0.3:  # The claim then crosses with a late move.
            self.move(tablet.tabs[0])
        self.claim(friends_tab)

    # What must hold.

    def check_claims(self):
        for tablet, friend in (self.players, reversed(self.players)):
            for tab in tablet.tabs:
                self.check_sent(tab)
                if tab.room.is_delivered:
                    assert tab.room.state_hash in friend.hashes, "It was not delivered."

    def finish(self):
        """The faults stop. If the game goes on, someone vanishes, or lets their time run out."""
        relay, rng = self.relay, self.rng
        relay.fault_rate, relay.is_up = 0, True
        for tablet in self.players:
            tablet.in_touch = 0
        for tab in self.tabs:
            self.wake(tab)
        self.come_to_agree()
        room = self.tabs[0].room
        while not (room.match.result or room.session.is_on_the_clock):
            self.move(self.mover())
            self.come_to_agree()
        if not room.match.result and rng.random() < 0.5:
            self.vanish(self.mover())
            self.come_to_agree()
        room = self.tabs[0].room
        if not room.match.result:
            self.wait(room.match.time_left(room.match.turn) // 1000 + 2, lambda: room.match.result)
            self.come_to_agree()
        self.check_result()

    def mover(self):
        room = self.tabs[0].room
        return self.players[room.replay.role_of(room.match.turn)].tabs[0]

    def come_to_agree(self):
        def agree():
            first, *others = (tab.room.state for tab in self.tabs)
            return not self.relay.held and all(first == other for other in others)

        self.wait(30 + LATEST // 1000, until=agree)
        assert agree(), "The devices did not come to agree."

    def check_result(self):
        rooms = [tab.room for tab in self.tabs] + [Room.read(t.stored) for t in self.players]
        matches = [room.match for room in rooms]
        ((result, *_),) = {(each.result, *each.moves, *each.clocks) for each in matches}
        assert result, "The game did not end."
        assert record.read(record.write(matches[0])).result == result
        last = rooms[0].state
        self.endings[last.start.number] = last.steps
        for number, steps in self.played:
            assert self.endings[number][: len(steps)] == steps, "A move was lost."
        self.counts["ended on time" if result.reason == "time" else "ended otherwise"] += 1
        for role, signals in enumerate(last.signals):
            if CLAIM in signals:
                self.counts["claims crossing a flag"] += FLAG in last.signals[1 - role]
                self.counts["claims crossing a move"] += rooms[0].replay.moved_last(1 - role)
