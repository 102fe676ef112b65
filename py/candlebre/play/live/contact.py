"""Keeping a room in touch with the relay: connecting, sending again, and who is there."""

import json
from random import Random

from candlebre.formats import nesting
from candlebre.play.live.invitation import VERSION
from candlebre.play.live.room import Room
from candlebre.play.live.state import BadMessage, State, as_text, digest, read_state
from candlebre.play.live.wire import Wire

PING_EVERY, PATIENCE, PRESENCE = 8_000, 8_000, 20_000
"""In ms: between pings, for the relay to echo one, and for which an answer shows a friend."""
TIME_TO_ANSWER = 1_500
"""In ms, before a silent friend is said to be away."""
RETRY_DELAYS = (0, 1_000, 1_000, 2_000, 2_000, 3_000, 5_000)


class Contact:
    def __init__(self, room: Room, wire: Wire, rng: Random) -> None:
        self._room, self._wire, self._rng = room, wire, rng
        self._calls = f"{room.invitation.topic}/calls"
        self.is_up = False
        """Whether the relay has echoed a ping, and so has sent all that it had stored."""
        self.has_failed = False
        """Whether the relay has been lost, or has not taken our state, since it last did."""
        self.needs_update = False
        self.has_note_from_host = False
        self._has_heard_host = self._is_subscribed = False
        self._connection = ""
        self.now = self._retry_at = self._pinged_at = self._greeted_at = self._failures = 0
        self._waiting_since: int | None = None
        self._at_relay: State | None = None
        self._sent: State | None = None
        self._pings: dict[str, int] = {}
        """When each of our latest pings was sent."""
        self._answers: dict[str, int] = {}
        """For each of the friend's connections, when the last ping that it answered was sent."""
        self._greeted: set[str] = set()
        self._gone: set[str] = set()
        """The friend's connections that we have pinged at first sight, and that have ended."""

    @property
    def friend_is_here(self) -> bool:
        return self.is_up and bool(self._answers) and not self.has_failed

    @property
    def friend_is_away(self) -> bool:
        """While neither this nor `friend_is_here` holds, we do not know."""
        has_waited = abs(self.now - self._greeted_at) > TIME_TO_ANSWER
        return self.is_up and has_waited and not self._answers

    @property
    def has_stored(self) -> bool:
        """Whether the relay holds any state of ours."""
        return self._at_relay is not None

    @property
    def is_stored(self) -> bool:
        """Whether the relay has shown that it holds the game as it stands."""
        return self._at_relay is not None and self._at_relay.place == self._room.place

    def tick(self, now: int) -> None:
        """Call this about once a second, with a clock in ms that runs while the device sleeps."""
        self.now = now
        self._pings, self._answers = self._fresh(self._pings), self._fresh(self._answers)
        if not self._connection:
            if not 0 < self._retry_at - now <= RETRY_DELAYS[-1]:
                self._connect()
        elif self._waiting_since is not None and abs(now - self._waiting_since) > PATIENCE:
            self.lost()
        elif self._is_subscribed and abs(now - self._pinged_at) >= PING_EVERY:
            self._ping()
            if self._at_relay != self._room.state:
                self.has_failed = self.has_failed or self._room.role is not None
                self._send_state()

    def publish(self) -> None:
        """Call this when the room may have changed."""
        if self._sent != self._room.state:
            self._send_state()

    def state_message(self) -> str:
        return _message("state", state=self._room.state)

    # What the wire reports.

    def connected(self) -> None:
        self._is_subscribed = True
        self._greet()

    def lost(self) -> None:
        self._wire.hang_up()
        self.is_up, self._is_subscribed, self.has_failed = False, False, True
        self._connection, self._answers = "", {}
        self._at_relay = self._sent = self._waiting_since = None
        self._retry_at = self.now + RETRY_DELAYS[min(self._failures, len(RETRY_DELAYS) - 1)]
        self._failures += 1

    def hear(self, sender: str, text: str, by_link: bool = False) -> bool:
        """Return whether it was a good message. A bad one changes nothing."""
        try:
            match None if nesting.is_too_deep(text) else json.loads(text):
                case {"v": int(version)} if version > VERSION:
                    self.needs_update |= self._room.role_of(sender) is not None
                    return False
                case {"kind": "state", "state": state}:
                    self._hear_state(sender, read_state(state), by_link)
                case {"kind": "ping", "from": str(source), "token": str(token), "has": str(has)}:
                    self._hear_ping(sender, source, token, has)
                case {"kind": "pong", "from": str(source), "token": str(token), "has": str(has)}:
                    self._hear_pong(sender, source, token, has)
                case {"kind": "bye", "from": str(source)} if self._room.is_friend(sender):
                    self._gone.add(source)
                    self._answers.pop(source, None)
                case _:
                    return False
        except (ValueError, BadMessage):
            return False
        if self.is_up and self._has_heard_host:
            self._room.take_seat()
        self.publish()
        return True

    def _hear_state(self, sender: str, state: State, by_link: bool) -> None:
        room = self._room
        had_guest = room.state.guest
        room.hear(sender, state)
        if by_link:
            self.has_note_from_host |= sender == room.invitation.host
            return
        self._has_heard_host |= sender == room.invitation.host
        if sender == room.identity.id:
            self._at_relay = state
            if state == room.state:
                self.has_failed, self._failures, self._sent = False, 0, state
        if room.state.guest != had_guest and self._is_subscribed:
            self._greet()

    def _hear_ping(self, sender: str, source: str, token: str, has: str) -> None:
        if source == self._connection and token in self._pings:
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
        elif self._room.role_of(sender) is None and has != digest(self._room.state):
            self._send_state()  # An onlooker has missed something.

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
        self._connection, self._waiting_since = self._token(), self.now
        will = _message("bye", **{"from": self._connection})
        self._wire.connect(f"{self._room.invitation.topic}/+", self._calls, will)

    def _greet(self) -> None:
        self._greeted_at = self.now
        self._ping()

    def _ping(self) -> None:
        token = self._token()
        self._pings[token] = self._pinged_at = self.now
        if self._waiting_since is None:
            self._waiting_since = self.now
        self._call("ping", token)

    def _call(self, kind: str, token: str) -> None:
        fields = {"from": self._connection, "token": token, "has": digest(self._room.state)}
        self._wire.send(self._calls, _message(kind, **fields), retain=False)

    def _send_state(self) -> None:
        """Not before the relay has spoken, or an old copy could replace a newer one there."""
        room = self._room
        if self.is_up and room.role is not None:
            self._sent = room.state
            topic = f"{room.invitation.topic}/{room.identity.id}"
            self._wire.send(topic, self.state_message(), retain=True)

    def _token(self) -> str:
        return f"{self._rng.getrandbits(64):016x}"

    def _fresh(self, times: dict[str, int]) -> dict[str, int]:
        return {name: time for name, time in times.items() if abs(self.now - time) < PRESENCE}


def _message(kind: str, **fields: object) -> str:
    return as_text({"v": VERSION, "kind": kind, **fields})
