"""Listening for a friend's move from outside the game, without a word to anyone."""

from collections.abc import Callable
from contextlib import suppress

from candlebre.play.live.connection import CALLS, message, read_message
from candlebre.play.live.room import Room
from candlebre.play.live.state import BadMessage, State
from candlebre.play.live.wire import Network, Source

RETRY_AFTER = 30
"""In ticks."""


class Lookout:
    """It sends no ping, so the friend is not told that we are here. Its room is never saved."""

    def __init__(self, room: Room, network: Network, on_change: Callable[[], None]) -> None:
        self.room, self._on_change = room, on_change
        self._wait = 1
        self._wire = network.open(room.invitation, room.identity, self)

    def close(self) -> None:
        self._wire.close()

    def tick(self, now: int) -> None:
        self._wait -= 1
        if self._wait == 0:
            topic = self.room.invitation.subtopic
            self._wire.connect(topic("+"), topic(CALLS), message("bye", **{"from": ""}))

    def connected(self) -> None:
        """The relay now sends what it has kept."""

    def lost(self) -> None:
        self._wire.hang_up()
        self._wait = RETRY_AFTER

    def hear(self, sender: str, text: str, source: Source) -> bool:
        before = self.room.state
        with suppress(ValueError, BadMessage):
            if isinstance(state := read_message(text), State):
                self.room.hear(sender, state)
        if self.room.state != before:
            self._on_change()
        return True
