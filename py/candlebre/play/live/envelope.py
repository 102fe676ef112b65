"""The bytes of a sealed message, round the parts that the browser's Web Crypto makes."""

import zlib
from typing import NamedTuple

from candlebre.play.live.state import BadMessage, digest

LIMIT, TEXT_LIMIT = 64_000, 400_000
"""The most bytes in a sealed message, and in its text."""
HEADER = b"\x01"
"""The version of the seal."""
NONCE_BYTES, PUBLIC_KEY_BYTES, SIGNATURE_BYTES = 12, 65, 64

_RAW_DEFLATE = -15


class Letter(NamedTuple):
    """What is encrypted."""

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
