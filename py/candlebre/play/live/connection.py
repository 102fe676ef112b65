"""A room's connection to the relay: sending until it is heard, who is there, and clearing up."""

import json
from collections.abc import Callable
from math import ceil
from random import Random

from candlebre.formats import nesting
from candlebre.play.live.room import Room
from candlebre.play.live.state import (
    ADMITTED,
    ENDINGS,
    INVITED,
    INVITER,
    UNINVITED,
    VERSION,
    BadMessage,
    State,
    as_text,
    digest,
    read_state,
    upgraded,
)
from candlebre.play.live.wire import Network, Source, Wire

PING_EVERY, PATIENCE, PRESENCE = 8_000, 8_000, 20_000
"""In ms: between pings, for the relay to echo one, and for which an answer shows a friend."""
TIME_TO_ANSWER = 1_500
"""In ms, before a silent friend is said to be away, or the relay to have kept nothing."""
RETRY_DELAYS = (0, 1_000, 1_000, 2_000, 2_000, 3_000, 5_000)
GRACE, LEAST_ABSENCE = 10_000, 20
"""A game can be claimed so many ms after the friend's time would have run out, once they have been
away for so many seconds: enough for a reload on a slow device."""
CALLS, SEAT = "calls", "seat"
"""The topics that are not a device's."""


class Connection:
    def __init__(self, room: Room, wire: Wire, rng: Random) -> None:
        self._room, self._wire, self._rng = room, wire, rng
        self._calls = room.invitation.subtopic(CALLS)
        self.is_up = False
        """Whether the relay has echoed a ping, and so has sent all that it had stored."""
        self.has_failed = False
        """Whether the relay has been lost, or has not taken our state, since it last did."""
        self.needs_update = False
        self._is_subscribed = False
        self._id = ""
        """A random name for the present attempt to connect, or "" between attempts."""
        self.now = self._retry_at = self._pinged_at = self._greeted_at = self._failures = 0
        self._waiting_since: int | None = None
        self._sent: State | None = None
        self._echoed: State | None = None
        self._retained: State | None = None
        """Our last state that was sent, that came back at all, and that came back as retained."""
        self._echoed_at = 0
        self._absence = 0
        """The ticks for which the friend has been away. Setting the clock cannot hurry these."""
        self._pings: dict[str, int] = {}
        """When each of our latest pings was sent."""
        self._answers: dict[str, int] = {}
        """For each of the friend's connections, when the last ping that it answered was sent."""
        self._greeted: set[str] = set()
        self._gone: set[str] = set()
        """The friend's connections that we have pinged at first sight, and that have ended."""
        self.askers: dict[str, bool] = {}
        """For the inviter: who wants the guest's seat, and whether each awaits an answer."""
        # These marks hold a seat's number, or -1, so they lapse when the seat changes hands.
        self._inviter_heard = self._inviter_wrote = -1
        """The latest seat of which the inviter has told us, through the relay and by link."""
        self._vacancy = self._claimed = self._spent = -1
        """The vacancy at the relay, the one that we have claimed, and the last that anyone has."""
        self._wanted = self._declined = self._asked = -1
        """The seat that the player has asked for, has stopped asking for, and we last requested."""

    @property
    def friend_is_here(self) -> bool:
        return self.is_up and bool(self._answers) and not self.has_failed

    @property
    def friend_is_away(self) -> bool:
        """While neither this nor `friend_is_here` holds, we do not know."""
        has_waited = abs(self.now - self._greeted_at) > TIME_TO_ANSWER
        return self.is_up and has_waited and not self._answers

    @property
    def is_stored(self) -> bool:
        """Whether the relay has given back the game, as it stands, as a retained message."""
        return self._retained is not None and self._retained.hash == self._room.state_hash

    @property
    def has_answered(self) -> bool:
        """Whether the relay has passed our state on, and has had time to show what it has kept."""
        has_waited = abs(self.now - self._echoed_at) > TIME_TO_ANSWER
        return self._echoed == self._room.state and has_waited

    @property
    def counts_friends_time(self) -> bool:
        """Whether the friend could have our move, and we could hear of theirs."""
        room = self._room
        is_out = room.role is None or room.is_delivered or self.is_stored or self.has_answered
        can_hear = self.is_up and not (self.has_failed or self.needs_update)
        return bool(room.state.guest) and is_out and can_hear

    @property
    def wait_to_claim(self) -> int | None:
        """The seconds until the game can be claimed, while a friend is away on their own time."""
        room, session = self._room, self._room.session
        is_theirs = room.role is not None and session.is_on_the_clock and session.mover.is_remote
        if not (is_theirs and self.friend_is_away and self.counts_friends_time):
            return None
        overdue_in = ceil((session.time_left(room.match.turn) + GRACE) / 1000)
        return max(overdue_in, LEAST_ABSENCE - self._absence, 0)

    def claim(self) -> None:
        if self.wait_to_claim == 0:
            self._room.session.lose_on_time()

    @property
    def has_vacancy(self) -> bool:
        """Whether the relay holds the inviter's message that the first to come may sit down."""
        seat = self._room.state.seat
        return not seat.guest and self._vacancy == seat.number > self._spent

    @property
    def has_heard_inviter(self) -> bool:
        """Whether the relay has brought the inviter's state, with the seat as it is now."""
        return self._inviter_heard == self._room.state.seat.number

    @property
    def has_note_from_inviter(self) -> bool:
        return self._inviter_wrote == self._room.state.seat.number

    @property
    def seat_is_unknown(self) -> bool:
        is_unheard = self.has_failed or (self.is_up and not self.has_heard_inviter)
        return self._room.role is None and not self._room.state.guest and is_unheard

    @property
    def can_sit_unheard(self) -> bool:
        """A guest's hidden cards wait for the inviter's note, as the seat may be another's."""
        is_safe = self.has_note_from_inviter or not self._room.match.has_secrets
        return self.seat_is_unknown and is_safe

    @property
    def wants_seat(self) -> bool:
        """A new invitation asks for the seat by itself. A seat that was held needs a tap."""
        seat = self._room.state.seat
        is_new = seat.number == 0 and not seat.guest and self._declined != 0
        has_asked = self._wanted == seat.number and self._room.can_reseat
        return self._room.role is None and (is_new or has_asked)

    @property
    def is_asked(self) -> bool:
        """Whether a request for the guest's seat awaits the inviter's answer."""
        return any(self.askers.values()) and self._room.can_reseat

    @property
    def is_asking(self) -> bool:
        """Whether our own request for the seat awaits the inviter's answer."""
        return self._asks >= 0

    @property
    def _asks(self) -> int:
        """The number of the seat for which only the inviter can help us, or -1."""
        needs_inviter = self.wants_seat and self.has_heard_inviter and not self.has_vacancy
        return self._room.state.seat.number if self.is_up and needs_inviter else -1

    def tick(self, now: int) -> None:
        """Call this about once a second, with a clock in ms that runs while the device sleeps."""
        # After a sleep, we cannot say that the friend was away all along.
        has_slept, self.now = abs(now - self.now) > PATIENCE, now
        self._pings, self._answers = self._fresh(self._pings), self._fresh(self._answers)
        self._absence = self._absence + 1 if self.friend_is_away and not has_slept else 0
        if not self._id:
            if not 0 < self._retry_at - now <= RETRY_DELAYS[-1]:
                self._connect()
        elif self._waiting_since is not None and abs(now - self._waiting_since) > PATIENCE:
            self.lost()
        elif self._is_subscribed and abs(now - self._pinged_at) >= PING_EVERY:
            self._spent = max(self._spent, self._claimed)  # The claim's echo is not coming.
            self._ping()
            if self._echoed != self._room.state:
                self.has_failed = self.has_failed or self._room.role is not None
                self._send_state()
            elif not (self.is_stored or self._room.is_delivered):
                self._send_state()

    def publish(self) -> None:
        """Call this when the room may have changed."""
        room, seat = self._room, self._room.state.seat
        # A vacancy is never sent twice: a relay that lacks it may have forgotten who took it.
        opens = room.role == INVITER and not (seat.guest or seat.was_left_open)
        if opens and self.is_up and self._retained == room.state:
            room.note_left_open()
            self._send_to_seat("vacancy", seat.number)
        if self._sent != room.state:
            self._send_state()
        if self.is_up and seat.number >= self._vacancy > max(self._claimed, self._spent):
            is_stale = room.role is not None and not self.has_vacancy
            if is_stale or (self.has_vacancy and self.wants_seat and self.has_heard_inviter):
                self._claimed = self._vacancy
                self._send_to_seat("claim", self._vacancy)
                self._ping()
        if self.is_up and self._asked != self._asks:
            self._ask()

    def state_message(self) -> str:
        return message("state", state=self._room.state)

    # What the player does about the guest's seat.

    def take_seat(self) -> None:
        """Sit down if nobody can be asked, and otherwise ask for the seat."""
        if self.can_sit_unheard:
            self._room.take_seat(INVITED if self.has_note_from_inviter else UNINVITED)
        else:
            self._wanted = self._room.state.seat.number

    def stop_asking(self) -> None:
        self._wanted, self._declined = -1, self._room.state.seat.number

    def give_seat(self, device: str) -> None:
        """The inviter gives the seat to a device, or with "" frees it, and turns the rest away."""
        if not self._room.can_reseat:
            return
        for other in sorted({self._room.state.guest, *self.askers} - {device, ""}):
            self.turn_away(other)
        self.askers = {}
        self._room.give_seat(device)
        self._follow_seat()

    def turn_away(self, device: str) -> None:
        self.askers[device] = False
        if self.is_up:  # That device's state would ask for the seat at each connection.
            self._wire.clear(self._room.invitation.subtopic(device))

    # What the wire reports.

    def connected(self) -> None:
        self._is_subscribed = True
        self._greet()

    def lost(self) -> None:
        self._wire.hang_up()
        if self._is_subscribed:
            self.askers = {}
        self.is_up, self._is_subscribed, self.has_failed = False, False, True
        self._id, self._answers = "", {}
        self._sent = self._echoed = self._retained = self._waiting_since = None
        self._vacancy = self._claimed = self._asked = -1
        self._retry_at = self.now + RETRY_DELAYS[min(self._failures, len(RETRY_DELAYS) - 1)]
        self._failures += 1

    def hear(self, sender: str, text: str, source: Source) -> bool:
        """Return whether it was a good message. A bad one changes nothing."""
        room, before = self._room, self._room.state.seat
        try:
            match read_message(text):
                case {"v": int(version)} if version > VERSION:
                    self.needs_update |= room.role_of(sender) is not None
                    return False
                case State() as state:
                    self._hear_state(sender, state, source)
                case {"kind": "vacancy", "seat": int(number)} if room.role_of(sender) == INVITER:
                    if source is Source.RETAINED or room.role != INVITER:
                        self._vacancy = number
                case {"kind": "claim", "seat": int(number)}:
                    self._hear_claim(sender, number)
                case {"kind": "ping", "from": str(origin), "token": str(token), "has": str(has)}:
                    self._hear_ping(sender, origin, token, has)
                case {"kind": "ask", "seat": int(number)}:
                    self._hear_request(sender, number)
                case {"kind": "pong", "from": str(origin), "token": str(token), "has": str(has)}:
                    self._hear_pong(sender, origin, token, has)
                case {"kind": "bye", "from": str(origin)}:
                    self.askers.pop(sender, None)
                    if room.is_friend(sender):
                        self._gone.add(origin)
                        self._answers.pop(origin, None)
                case _:
                    return False
        except (ValueError, BadMessage):
            return False
        if room.state.seat[:2] != before[:2]:
            self._follow_seat()
        self.publish()
        return True

    def _hear_state(self, sender: str, state: State, source: Source) -> None:
        room = self._room
        try:
            room.hear(sender, state, by_link=source is Source.LINK)
        except BadMessage:
            if room.role != INVITER or state.guest != sender or room.is_friend(sender):
                raise
            if state.seat.standing < ADMITTED:  # The sender sat down unheard, so we must ask.
                self.askers.setdefault(sender, True)
            else:  # An earlier guest sent this before it heard that it had lost the seat.
                self._wire.clear(room.invitation.subtopic(sender))
            return
        if sender == room.invitation.inviter and source is Source.LINK:
            self._inviter_wrote = max(self._inviter_wrote, state.seat.number)
        elif sender == room.invitation.inviter:
            self._inviter_heard = max(self._inviter_heard, state.seat.number)
        if sender != room.identity.id or source is Source.LINK:
            return
        if source is Source.RETAINED:
            self._retained = state
        if state == room.state:
            if self._echoed != state:
                self._echoed_at = self.now
            self.has_failed, self._failures, self._sent, self._echoed = False, 0, state, state
            if source is Source.LIVE:
                self._wire.fetch_retained()

    def _hear_claim(self, sender: str, number: int) -> None:
        """A claim replaces the vacancy at the relay, whose order shows which claim was first."""
        is_first = sender == self._room.identity.id and number == self._claimed
        if is_first and self.has_vacancy and self.wants_seat:
            self._room.take_seat(INVITED)
        self._spent = max(self._spent, number)

    def _hear_request(self, sender: str, number: int) -> None:
        room, seat = self._room, self._room.state.seat
        if room.role != INVITER or room.role_of(sender) is not None:
            return
        if number != seat.number:
            self.askers.pop(sender, None)
        elif seat.guest or seat.was_left_open:
            self.askers.setdefault(sender, True)
        else:  # Nobody can have sat down unheard, so this is the first to come.
            self.give_seat(sender)

    def _follow_seat(self) -> None:
        """Greet the seat's new holder, and fetch again what we may have refused from them."""
        self.askers.pop(self._room.state.guest, None)
        self._answers = {}
        if self._is_subscribed:
            self._greet()
            self._wire.fetch_retained()

    def _hear_ping(self, sender: str, source: str, token: str, has: str) -> None:
        is_same = has == digest(self._room.state)
        if source == self._id and token in self._pings:
            self.is_up, self._waiting_since = True, None
            if self._room.role is None:
                self.has_failed, self._failures = False, 0
        elif self._room.is_friend(sender) and self._is_subscribed:
            self._call("pong", token)
            if source not in self._greeted:
                self._greeted.add(source)
                self._ping()
            if not self._compare(has):
                self._send_state()
        elif self._room.role_of(sender) is None and not (self._room.state.guest and is_same):
            self._send_state()  # An onlooker has missed something, or a newcomer needs the inviter.

    def _hear_pong(self, sender: str, source: str, token: str, has: str) -> None:
        if self._room.is_friend(sender) and token in self._pings and source not in self._gone:
            self._answers[source] = max(self._pings[token], self._answers.get(source, 0))
            self._compare(has)

    def _compare(self, has: str) -> bool:
        is_same = has == digest(self._room.state)
        if is_same:
            self._room.note_delivery()
        return is_same

    # What is sent.

    def _connect(self) -> None:
        self._id, self._waiting_since = self._token(), self.now
        will = message("bye", **{"from": self._id})
        self._wire.connect(self._room.invitation.subtopic("+"), self._calls, will)

    def _greet(self) -> None:
        self._greeted_at = self.now
        self._ping()

    def _ping(self) -> None:
        token = self._token()
        self._pings[token] = self._pinged_at = self.now
        if self._waiting_since is None:
            self._waiting_since = self.now
        self._call("ping", token)
        if self.is_asking:
            self._ask()

    def _ask(self) -> None:
        """Asking for -1 takes a request back."""
        self._asked = self._asks
        self._wire.send(self._calls, message("ask", seat=self._asked), retain=False)

    def _call(self, kind: str, token: str) -> None:
        fields = {"from": self._id, "token": token, "has": digest(self._room.state)}
        self._wire.send(self._calls, message(kind, **fields), retain=False)

    def _send_to_seat(self, kind: str, number: int) -> None:
        topic = self._room.invitation.subtopic(SEAT)
        self._wire.send(topic, message(kind, seat=number), retain=True)

    def _send_state(self) -> None:
        """Wait until the relay has sent what it kept, or an old state could replace a newer."""
        room = self._room
        if self.is_up and room.role is not None:
            self._sent = room.state
            topic = room.invitation.subtopic(room.identity.id)
            self._wire.send(topic, self.state_message(), retain=True)

    def _token(self) -> str:
        return f"{self._rng.getrandbits(64):016x}"

    def _fresh(self, times: dict[str, int]) -> dict[str, int]:
        return {name: time for name, time in times.items() if abs(self.now - time) < PRESENCE}


def read_message(text: str) -> object:
    """A state that this version can read, or else the JSON. Raises ValueError or BadMessage."""
    match fields := None if nesting.is_too_deep(text) else json.loads(text):
        case {"kind": "state", "state": state, "v": int(version)} if version <= VERSION:
            return read_state(upgraded(state, version))
    return fields


def message(kind: str, **fields: object) -> str:
    return as_text({"v": VERSION, "kind": kind, **fields})


_CLEARED = message("cleared")


class Cleanup:
    """Clears a deleted game's topics at the relay. It keeps trying, and then calls `on_done`."""

    def __init__(
        self, room: Room, network: Network, rng: Random, on_done: Callable[[], None]
    ) -> None:
        self._room, self._on_done = room, on_done
        self._cleared_at: int | None = None
        self._wire = network.open(room.invitation, room.identity, self)
        self._connection = Connection(room, self._wire, rng)

    def close(self) -> None:
        self._wire.close()

    def tick(self, now: int) -> None:
        if self._cleared_at is None:
            self._connection.tick(now)
            self._clear()
        elif abs(now - self._cleared_at) > PATIENCE:
            self.lost()

    def connected(self) -> None:
        self._connection.connected()

    def lost(self) -> None:
        self._cleared_at = None
        self._connection.lost()

    def hear(self, sender: str, text: str, source: Source) -> bool:
        if self._cleared_at is None:
            self._connection.hear(sender, text, source)
            self._clear()
        elif (sender, text) == (self._room.identity.id, _CLEARED):
            self._on_done()
        return True

    def _clear(self) -> None:
        """Our state is left for a friend who lacks our last move, once the relay has had it."""
        room, connection, is_owed = self._room, self._connection, self._friend_lacks_something()
        if not connection.is_up or (
            is_owed and not (connection.is_stored or connection.has_answered)
        ):
            return
        names = {room.identity.id}
        if room.role is not None:  # Otherwise the game is two other people's.
            names |= {room.invitation.inviter, room.state.guest, SEAT, *connection.askers}
        for name in sorted(names - {"", room.identity.id if is_owed else ""}):
            self._wire.clear(room.invitation.subtopic(name))
        self._wire.send(room.invitation.subtopic(CALLS), _CLEARED, retain=False)
        self._cleared_at = connection.now

    def _friend_lacks_something(self) -> bool:
        room, role = self._room, self._room.role
        if role is None or not room.state.guest or room.is_delivered:
            return False
        has_moved = room.replay.moved_last(role)
        return has_moved or any(kind in room.state.signals[role] for kind in ENDINGS)
