"""Bytes as text. The page fetches chardet, and runs this module, only when a file is opened."""

import codecs
import re

import chardet

from candlebre.core.errors import Warn
from candlebre.i18n import _

ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1251", "cp1252"),
)
"""chardet chooses among these. A name or two is too little for it to tell which code page."""

# Hundreds of moves say nothing of the encoding, and would outweigh the one name that does.
_ASCII_LINES = re.compile(rb"(?:^[ -~\t\r\x1a]++$\n*+)++", re.MULTILINE)
_WORD = re.compile(rb"[A-Za-z\x8c\x8f\x9c\x9f\xa1-\xaa\xac-\xaf\xb1-\xba\xbc-\xff]{2,}")
_GARBLED = (
    r".[³¹£¥¼¾¿ƒ¸±¶¡¯¦¬Ÿ]|[³¹£¥¼¾ƒ¶¯¦¬\ufffd].|[À-ÿ]{3}"
    r"|ñ(?![aeiouáéíóú])|œ(?![uidl])|Œ(?![uidUID])|ê[bdgkz]"
)
"""What the letters of other code pages look like when they are read as Windows-1252."""
_POLISH = r"(?i)(?:[a-ząęłóż]|[ćńśź](?![aąeęioóuy]))+"
_WORDS_BY_CODE_PAGE = {
    "Windows-1252": rf"(?!.*(?:{_GARBLED})).+",
    "Windows-1250": _POLISH,
    "ISO-8859-2": _POLISH,
    "Windows-1251": r"[\u0400-\u04ff]+",
}
"""The first of two that fit equally well is taken."""
_UTF_8_LETTERS = re.compile(
    rb"[a-z][\xc3-\xc5][\x80-\xbf]|[\xc3-\xc5][\x80-\xbf][a-z]|\xe2\x80|([\xd0\xd1][\x80-\xbf]){2}"
)
"""chardet takes a UTF-8 file for a code page once a Windows program has added one byte to it."""


def _stray_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("stray_bytes", _stray_bytes)


def _code_page(data: bytes) -> tuple[str, bool]:
    """The one that spells most words well, and whether no other reading spells them all."""
    words = {word for word in _WORD.findall(data) if not word.isascii()}
    well_spelt = {
        page: {text for word in words if re.fullmatch(form, text := word.decode(page, "replace"))}
        for page, form in _WORDS_BY_CODE_PAGE.items()
    }
    best = max(well_spelt, key=lambda page: len(well_spelt[page]))
    whole = {frozenset(texts) for texts in well_spelt.values() if len(texts) == len(words)}
    # Any letters of another alphabet would pass for Cyrillic.
    return best, len(whole) == 1 and best != "Windows-1251"


def decode(data: bytes, warn: Warn) -> str:
    found = chardet.detect(
        _ASCII_LINES.sub(b"", data), include_encodings=ENCODINGS, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    is_sure = True
    if encoding.startswith("cp"):
        encoding, is_sure = ("utf-8", True) if _UTF_8_LETTERS.search(data) else _code_page(data)
    text = data.decode(encoding, "stray_bytes" if encoding.startswith("utf-8") else "replace")
    if not is_sure:
        warn(
            _(
                "This file is not in UTF-8, so its letters were read as {encoding}. "
                "If a name looks wrong, save the file as UTF-8."
            ).format(encoding=encoding)
        )
    elif "\ufffd" in text:
        warn(_("Some of this file is damaged or is not text."))
    return text
