"""What the link to a live game holds, and what only one device holds."""

import struct
from typing import NamedTuple

from candlebre.core.errors import RecordError
from candlebre.formats import code
from candlebre.i18n import _
from candlebre.play.live import story
from candlebre.play.live.state import Start, digest

VERSION = 1
"""Of the link."""
KEY_BYTES, ID_BYTES = 16, 12

_PACKED = struct.Struct(f">B{KEY_BYTES}s{ID_BYTES}sBH")


class Identity(NamedTuple):
    """A device makes a new one for each invitation."""

    id: str
    """The digest of its public key."""
    secret: str


class Invitation(NamedTuple):
    key: str
    """In hex. Every message is encrypted under it."""
    host: str
    """The id of the device that invites."""
    start: Start

    def subtopic(self, name: str) -> str:
        return f"candlebre/{digest('topic', self.key)}/{name}"

    @property
    def name(self) -> str:
        """By which a device finds its saved game. It gives away neither the key nor the topic."""
        return digest("name", self.key)[:10]


def write(invitation: Invitation) -> str:
    """All but the game, whose share code goes beside this."""
    key, host, start = invitation
    side = story.begun(start).match.game.sides.index(start.host_side)
    return code.seal(
        _PACKED.pack(VERSION, bytes.fromhex(key), bytes.fromhex(host), side, start.set_up_moves)
    )


def read(text: str, game_code: str) -> Invitation:
    """Raises RecordError."""
    __, data = code.unseal(text)
    if data[:1] > bytes([VERSION]):
        raise RecordError(_("This invitation was made by a newer version. Update to open it."))
    if len(data) != _PACKED.size:
        raise RecordError(_("This link is not an invitation to a game. Ask for it again."))
    __, key, host, side, set_up_moves = _PACKED.unpack(data)
    version, game_data = code.unseal(game_code)
    sides = code.read(game_code).game.sides
    # Sealing it again drops whatever a mail program has added.
    start = Start(1, code.seal(game_data, version), set_up_moves, sides[side % 2])
    return Invitation(key.hex(), host.hex(), start)


def write_parcel(sealed: bytes) -> str:
    """A sealed message as a field of a link. Raises RecordError if it is too long."""
    return code.seal(len(sealed).to_bytes(4) + sealed)


def read_parcel(text: str) -> bytes:
    _, data = code.unseal(text)
    return data[4 : 4 + int.from_bytes(data[:4])]
