"""What the link to a live game holds, and what only one device holds."""

import struct
from typing import NamedTuple

from candlebre.core.errors import RecordError
from candlebre.formats import code
from candlebre.i18n import _
from candlebre.play.live.state import Start, digest, first_position

VERSION = 1
"""The version of the link."""
KEY_BYTES, ID_BYTES = 16, 12

_PACKED = struct.Struct(f">B{KEY_BYTES}s{ID_BYTES}sBH")


class Identity(NamedTuple):
    """A device's key pair. It makes a new one for each invitation."""

    id: str
    """The digest of its public key."""
    secret: str


class Invitation(NamedTuple):
    key: str
    """The key, in hex, under which every message is encrypted."""
    inviter: str
    """The id of the device that invites."""
    start: Start

    def subtopic(self, name: str) -> str:
        return f"candlebre/{digest('topic', self.key)}/{name}"

    @property
    def name(self) -> str:
        """The key of the saved game. It gives away neither the secret key nor the topic."""
        return digest("name", self.key)[:10]


def write(invitation: Invitation) -> str:
    """An invitation as a field of a link. The game's share code is another field."""
    key, inviter, start = invitation
    side = first_position(start).game.sides.index(start.inviter_side)
    return code.seal(
        _PACKED.pack(VERSION, bytes.fromhex(key), bytes.fromhex(inviter), side, start.set_up_moves)
    )


def read(text: str, game_code: str) -> Invitation:
    """Raises RecordError."""
    __, data = code.unseal(text)
    if data[:1] > bytes([VERSION]):
        raise RecordError(_("This invitation was made by a newer version. Update to open it."))
    if len(data) != _PACKED.size:
        raise RecordError(_("This link is not an invitation to a game. Ask for it again."))
    __, key, inviter, side, set_up_moves = _PACKED.unpack(data)
    version, game_data = code.unseal(game_code)
    sides = code.read(game_code).game.sides
    # Sealing it again drops whatever a mail program has added.
    start = Start(1, code.seal(game_data, version), set_up_moves, sides[side % 2])
    return Invitation(key.hex(), inviter.hex(), start)


def write_parcel(sealed: bytes) -> str:
    """A sealed message as a field of a link. Raises RecordError if it is too long."""
    return code.seal(len(sealed).to_bytes(4) + sealed)


def read_parcel(text: str) -> bytes:
    __, data = code.unseal(text)
    return data[4 : 4 + int.from_bytes(data[:4])]
