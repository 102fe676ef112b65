"""The text of a file or a paste, whatever saved it."""

import codecs

from candlebre.core.errors import RecordError, Warn
from candlebre.core.patterns import pattern

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Documents and spreadsheets start alike. Only the names of their parts tell them apart.
_SPREADSHEET_PARTS = (
    b"xl/workbook.",
    b"opendocument.spreadsheet",
    "Workbook\0".encode("utf-16-le"),
)
_IWORK_PART = b"Index/Document.iwa"
_FOR_A_SPREADSHEET = "select its cells, copy them and paste them as text, or save it as CSV (.csv)."
_NOT_PLAIN_TEXT = {
    b"{\\rtf": "RTF (rich text)",
    _ZIP: "a Word, OpenDocument, Pages or zip file",
    _OLD_OFFICE: "a Word file",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
# An accented capital and a closing quote in Windows-1252 would pass for one letter of UTF-8.
_UTF8_LETTER = pattern(
    rb"([\xc2-\xdf](?![\x92-\x94]\s*\])[\x80-\xbf]"
    rb"|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})"
)
# A word with no ASCII letter in it, and with two bytes running that UTF-8 never has.
_CYRILLIC_WORD = pattern(
    rb"(?<![A-Za-z\xa8\xb8\xc0-\xff])(?=[\xa8\xb8\xc0-\xff]*?[\xc0-\xff]{2})"
    rb"[\xa8\xb8\xc0-\xff]{2,}+(?![A-Za-z\x80-\x90])"
)
_ACCENT_IN_A_WORD = pattern(rb"[a-z][\xc0-\xff]|[\xc0-\xff][a-z]")
# What letters of other code pages look like when they are read as Windows-1252.
_GARBLED = pattern(r"[^\W\d][³¹£¥¼¾¿ƒ]|[³¹£¥¼¾ƒ][^\W\d]|\ufffd|[À-ÿ]{3}")


def read_text(data: str | bytes, what: str, limit_mb: int, warn: Warn) -> str:
    """`what` names the text in messages, such as "game record"."""
    if not isinstance(data, str | bytes):
        raise RecordError(f"A {what} is text, not {type(data).__name__}.")
    check_size(len(data), what, limit_mb)
    if isinstance(data, bytes):
        _refuse_other_formats(data)
        data = _decode(data, what, warn)
    text = data.lstrip("\ufeff").rstrip("\x00\x1a")
    _refuse_other_formats(text[:20].lstrip().encode(errors="replace"))
    return text


def check_size(size: int, what: str, limit_mb: int) -> None:
    if size > limit_mb * 1_000_000:
        raise RecordError(f"This is too large to be a {what}: the limit is {limit_mb} MB.")


def _refuse_other_formats(data: bytes) -> None:
    if data.startswith((_ZIP, _OLD_OFFICE)) and any(part in data for part in _SPREADSHEET_PARTS):
        raise RecordError(f"This is a spreadsheet, not plain text. Open it, {_FOR_A_SPREADSHEET}")
    if data.startswith(_ZIP) and _IWORK_PART in data:
        raise RecordError(
            "This is a Numbers or Pages file, not plain text. Open it and copy its text. "
            f"For a spreadsheet, {_FOR_A_SPREADSHEET}"
        )
    for signature, name in _NOT_PLAIN_TEXT.items():
        if data.startswith(signature):
            raise RecordError(
                f"This is {name}, not plain text. Open it and copy its text, "
                "or save it as plain text (.txt)."
            )


def _decode(data: bytes, what: str, warn: Warn) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    head = data[:200]
    if encoding == "utf-8" and head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise RecordError(f"This {what} is damaged or is not text.") from None
    return _decode_windows(data, warn)


def _decode_windows(data: bytes, warn: Warn) -> str:
    """Keep whatever is UTF-8, and read the other bytes in a code page of Windows."""
    others = _UTF8_LETTER.sub(b" ", data)
    cyrillic = _CYRILLIC_WORD.search(data) and not _ACCENT_IN_A_WORD.search(others)
    page = "1251" if cyrillic else "1252"
    lines = [_decode_line(line, f"cp{page}") for line in data.splitlines(keepends=True)]
    if cyrillic or _GARBLED.search(others.decode("cp1252", errors="replace")):
        warn(
            f"This file is not in UTF-8, so its letters were read as Windows-{page}. "
            "If a name looks wrong, save the file as UTF-8."
        )
    return "".join(lines)


def _decode_line(line: bytes, code_page: str) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        pieces = _UTF8_LETTER.split(line)
    # Pairs of Cyrillic letters often pass for UTF-8 by chance.
    if code_page == "cp1251":
        return line.decode(code_page, errors="replace")
    return "".join(
        piece.decode("utf-8" if place % 2 else code_page, errors="replace")
        for place, piece in enumerate(pieces)
    )
