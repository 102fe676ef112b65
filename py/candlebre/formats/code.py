"""A whole match in letters and digits, for links.

A code is a version digit, the length of its body, the body and a checksum, all in base 62. The body
holds the deflated tags, then each move as its place among the legal moves in alphabetical order.
A game with clocks has its moves' times as one more line among the tags.
"""

import re
import struct
import zlib
from collections.abc import Sequence

from candlebre.core.errors import RecordError
from candlebre.core.match import Match
from candlebre.formats import record
from candlebre.formats.record import MOVE_LIMIT, Tag
from candlebre.i18n import _, ngettext

LIMIT = 30_000
"""Characters in a code, or in the link that holds it."""

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_LENGTH_DIGITS, _CHECK_DIGITS = 3, 6
_HEAD = 1 + _LENGTH_DIGITS
_BLOCK_BYTES, _BLOCK_DIGITS = 8, 11
_COUNT_AND_PROOF = struct.Struct(">HH")
_RAW_DEFLATE = -15
_CLOCKS = "%clk"
_TAG_BYTES_LIMIT = record.LIMIT_MB * 1_000_000
_DAMAGED = _("This link is damaged: some of it has been changed. Ask for it again.")
_TOO_LONG = ngettext(
    "This is too long for a game link: the limit is {limit:,} character.",
    "This is too long for a game link: the limit is {limit:,} characters.",
    LIMIT,
).format(limit=LIMIT)


def write(match: Match) -> str:
    if len(match.moves) > MOVE_LIMIT:
        raise RecordError(_TOO_LONG)
    replay = match.until(0)
    bits = []
    for move in match.moves:
        legal = sorted(replay.legal_moves())
        bits.append(f"{legal.index(move):0{_width(legal)}b}")
        replay.play(move)
    stream = "".join(bits)
    stream += "0" * (-len(stream) % 8)
    tags = "\n".join(f"{name} {value}" for name, value in record.tags_of(match).items())
    if match.time_control:
        seconds = ("" if clock is None else str(clock // 1000) for clock in match.clocks)
        tags += f"\n{_CLOCKS} {','.join(seconds)}"
    return seal(
        _COUNT_AND_PROOF.pack(len(match.moves), _proof(match))
        + zlib.compress(tags.encode(errors="replace"), 9, _RAW_DEFLATE)
        + int(stream or "0", 2).to_bytes(len(stream) // 8),
        record.format_of(match),
    )


def seal(data: bytes, version: int = 1) -> str:
    """Spell bytes as a code, with its version, length and checksum."""
    body = "".join(
        _spell(int.from_bytes(data[n : n + _BLOCK_BYTES].ljust(_BLOCK_BYTES, b"\0")), _BLOCK_DIGITS)
        for n in range(0, len(data), _BLOCK_BYTES)
    )
    if _HEAD + len(body) + _CHECK_DIGITS > LIMIT:
        raise RecordError(_TOO_LONG)
    text = str(version) + _spell(len(body), _LENGTH_DIGITS) + body
    return text + _checksum(text)


def read(text: str) -> Match:
    version, data = unseal(text)
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        count, proof = _COUNT_AND_PROOF.unpack_from(data)
        lines = inflater.decompress(data[_COUNT_AND_PROOF.size :], _TAG_BYTES_LIMIT).decode()
    except (struct.error, zlib.error, UnicodeDecodeError):
        raise RecordError(_DAMAGED) from None
    if not inflater.eof or count > MOVE_LIMIT:
        raise RecordError(_DAMAGED)
    tags = [Tag(*line.partition(" ")[::2]) for line in lines.split("\n")]
    times = tags.pop().value.split(",") if tags[-1].name == _CLOCKS else []
    if not any(tag.name.lower() == "format" for tag in tags):
        tags.append(Tag("Format", str(version)))
    match = record.begin(tags)
    stream, used = "".join(f"{byte:08b}" for byte in inflater.unused_data), 0
    for __ in range(count):
        legal = sorted(match.legal_moves())
        bits = stream[used : used + _width(legal)]
        if not bits or int(bits, 2) >= len(legal):
            raise RecordError(_DAMAGED)
        match.play(legal[int(bits, 2)])
        used += len(bits)
    if proof != _proof(match):
        raise RecordError(_DAMAGED)
    match.set_clocks(1000 * int(t) if re.fullmatch("[0-9]{1,7}", t) else None for t in times)
    record.finish(match, tags)
    return match


def is_code(text: str) -> bool:
    """Whether text is meant as a bare code, and not as a word or a record."""
    return bool(re.fullmatch(r"[0-9][0-9A-Za-z]{9,}", re.sub(r"[\s>]", "", text[:LIMIT])))


def unseal(text: str) -> tuple[int, bytes]:
    """A code's version, and its bytes padded to a whole block. Other text may follow the code."""
    if not isinstance(text, str):
        raise RecordError(f"A link is text, not {type(text).__name__}.")
    if len(text) > LIMIT:
        raise RecordError(_TOO_LONG)
    # Mail programs wrap long lines and quote them.
    joined = re.sub(r"[\s>\u00ad\u200b]|%(?:20|0[AD])", "", text)
    found = re.match(r"[^0-9A-Za-z]*([0-9A-Za-z]*)", joined)
    code = found[1] if found else ""
    if code and not code[0].isdigit():
        raise RecordError(_("This is not a game link or code."))
    end = _HEAD + _number(code[1:_HEAD])
    if code[:1] > str(record.LATEST_FORMAT):
        raise RecordError(_("This link was made by a newer version. Update to open it."))
    if len(code) < end + _CHECK_DIGITS:
        raise RecordError(_("This link is cut off: its end is missing. Copy the whole of it."))
    if code[end : end + _CHECK_DIGITS] != _checksum(code[:end]):
        raise RecordError(_DAMAGED)
    body = code[_HEAD:end]
    try:
        return max(int(code[0]), 1), b"".join(
            _number(body[n : n + _BLOCK_DIGITS]).to_bytes(_BLOCK_BYTES)
            for n in range(0, len(body), _BLOCK_DIGITS)
        )
    except OverflowError:
        raise RecordError(_DAMAGED) from None


def _proof(match: Match) -> int:
    """Ties a code to its moves, so that a change of rules cannot turn it into another game."""
    return zlib.crc32(" ".join(match.moves).encode()) & 0xFFFF


def _width(legal: Sequence[str]) -> int:
    return max(1, (len(legal) - 1).bit_length())


def _checksum(text: str) -> str:
    return _spell(zlib.crc32(text.encode()), _CHECK_DIGITS)


def _spell(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 62**place % 62] for place in reversed(range(width)))


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) * 62**place for place, digit in enumerate(reversed(digits)))
