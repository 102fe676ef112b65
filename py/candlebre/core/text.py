"""Undo what editors, word processors and mail programs do to plain text."""

import codecs
import re

from candlebre.core.errors import RecordError

_PLAIN = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")),
    0x2026: "...",
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}
_SPACED_JOINT = re.compile(r" ?([-@=]) ?")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def plain(text: str) -> str:
    """Lower case, with ordinary dashes and single spaces."""
    return " ".join(text.translate(_PLAIN).lower().split())


def plain_move(text: str) -> str:
    return _SPACED_JOINT.sub(r"\1", plain(text))


def read_text(data: str | bytes, what: str, limit: int) -> str:
    """The text of a file or a paste. `what` names it in errors; `limit` is in megabytes."""
    if not isinstance(data, str | bytes):
        raise RecordError(f"A {what} is text, not {type(data).__name__}.")
    check_size(len(data), what, limit)
    if isinstance(data, bytes):
        data = _decode(data, what)
    return data.lstrip("\ufeff").rstrip("\x00\x1a")


def check_size(size: int, what: str, limit: int) -> None:
    if size > limit * 1_000_000:
        raise RecordError(f"This is too large to be a {what}: the limit is {limit} MB.")


def _decode(data: bytes, what: str) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    head = data[:200]
    if encoding == "utf-8" and head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise RecordError(f"This {what} is damaged or is not text.") from None
    return data.decode("cp1252", errors="replace")
