"""What live play needs of a device: keys, and a sealed connection to the relay."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from candlebre.play.live.invitation import Identity, Invitation


class Source(Enum):
    """How a message came."""

    LIVE = auto()
    """The relay passed it on as it was sent, which does not show that the relay has kept it."""
    RETAINED = auto()
    LINK = auto()


class Listener(Protocol):
    """None of these is called while a call to the wire is under way."""

    def tick(self, now: int) -> None:
        """About once a second, with a clock in ms that runs while the device sleeps."""

    def connected(self) -> None:
        """The topics are subscribed to."""

    def lost(self) -> None:
        """The connection has failed, or could not be made."""

    def hear(self, sender: str, text: str, source: Source) -> bool:
        """A message that could be unsealed, and the id that signed it. Return if it was good."""


class Wire(Protocol):
    """Messages leave and arrive in order, but any may be lost."""

    def connect(self, topics: str, will_topic: str, will: str) -> None:
        """The relay sends the will when this connection ends."""

    def send(self, topic: str, text: str, retain: bool) -> None:
        """Seal and publish."""

    def clear(self, topic: str) -> None:
        """Remove the topic's retained message."""

    def fetch_retained(self) -> None:
        """Subscribe again, so that the relay gives back what it has kept."""

    def hang_up(self) -> None:
        """Nothing more is heard from that connection."""

    def seal(self, text: str, then: Callable[[bytes], None]) -> None:
        """For a message that goes by link."""

    def unseal(self, sealed: bytes, if_bad: Callable[[], None]) -> None:
        """Let the listener hear a message that came by link."""

    def close(self) -> None:
        """Hang up, and call nothing again."""


class Network(Protocol):
    def new_key(self) -> str:
        """For an invitation."""

    def new_identity(self, then: Callable[[Identity], None]) -> None:
        """`then` is called later."""

    def open(self, invitation: Invitation, identity: Identity, listener: Listener) -> Wire:
        """The listener's first tick follows at once."""
