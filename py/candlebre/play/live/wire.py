"""The wire to the relay: what a browser must provide for it, and the bytes of a sealed message."""

import zlib
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from candlebre.play.live.invitation import Identity, Invitation
from candlebre.play.live.state import BadMessage, digest


class Source(Enum):
    """How a message came."""

    LIVE = auto()
    """The relay passed it on as it was sent, which does not show that the relay has kept it."""
    RETAINED = auto()
    LINK = auto()


class Failure(Enum):
    """How far an attempt to connect has come, and so why it ended if it has."""

    ADDRESS = auto()
    LOGIN = auto()
    SUBSCRIPTION = auto()


class Listener(Protocol):
    """A wire never calls its listener from inside one of its own methods."""

    def tick(self, now: int) -> None:
        """Called about once a second, with a clock in ms that runs while the device sleeps."""

    def connected(self) -> None:
        """The topics are subscribed to."""

    def lost(self) -> None:
        """The connection has failed, or could not be made."""

    def hear(self, sender: str, text: str, source: Source) -> bool:
        """A message that could be unsealed, and the id that signed it. Return if it was good."""


class Wire(Protocol):
    """Messages leave and arrive in order, but any may be lost."""

    @property
    def failure(self) -> Failure:
        """Why the relay did not take us, if `lost` comes before `connected`."""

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
        """Seal a message that goes by link."""

    def unseal(self, sealed: bytes, if_bad: Callable[[], None]) -> None:
        """Let the listener hear a message that came by link."""

    def close(self) -> None:
        """Hang up, and call nothing again."""


class Network(Protocol):
    def new_key(self) -> str:
        """A random key for an invitation, in hex."""

    def new_identity(self, then: Callable[[Identity], None]) -> None:
        """Make a key pair. Web Crypto is asynchronous, so `then` is called later."""

    def open(self, invitation: Invitation, identity: Identity, listener: Listener) -> Wire:
        """The listener's first tick follows at once."""


LIMIT, TEXT_LIMIT = 64_000, 400_000
"""The most bytes in a sealed message, and in its text."""
HEADER = b"\x01"
"""The version of the seal."""
NONCE_BYTES, PUBLIC_KEY_BYTES, SIGNATURE_BYTES = 12, 65, 64

_RAW_DEFLATE = -15


class Letter(NamedTuple):
    """The part of a sealed message that is encrypted."""

    public_key: bytes
    signature: bytes
    body: bytes

    def write(self) -> bytes:
        return b"".join(self)

    @classmethod
    def read(cls, data: bytes) -> "Letter":
        body_at = PUBLIC_KEY_BYTES + SIGNATURE_BYTES
        return cls(data[:PUBLIC_KEY_BYTES], data[PUBLIC_KEY_BYTES:body_at], data[body_at:])


def id_of(public_key: bytes) -> str:
    return digest("device", public_key.hex())


def body_of(text: str) -> bytes:
    return zlib.compress(text.encode(), wbits=_RAW_DEFLATE)


def text_of(body: bytes) -> str:
    """Raises BadMessage."""
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        text = inflater.decompress(body, TEXT_LIMIT).decode()
    except (zlib.error, UnicodeDecodeError):
        raise BadMessage("body") from None
    if not inflater.eof:
        raise BadMessage("length")
    return text


def wrap(nonce: bytes, encrypted: bytes) -> bytes:
    return HEADER + nonce + encrypted


def unwrap(sealed: bytes) -> tuple[bytes, bytes]:
    """The nonce, and the encrypted letter. Raises BadMessage."""
    if len(sealed) > LIMIT or not sealed.startswith(HEADER):
        raise BadMessage("seal")
    letter_at = len(HEADER) + NONCE_BYTES
    return sealed[len(HEADER) : letter_at], sealed[letter_at:]
