"""Bytes as text. The page fetches chardet, and runs this module, only when a file is opened."""

import codecs
import re

import chardet

from candlebre.core.errors import Warn
from candlebre.i18n import _, pgettext

# Translators: The number of the code page in which Windows saves text in your language.
_WINDOWS = "cp" + pgettext("code page", "1252")
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1251", _WINDOWS),
)
"""chardet chooses among these. One or two names are too little to tell more code pages apart."""

# Hundreds of moves would outweigh the one name that shows the language, and make Müller Russian.
_ASCII_LINES = re.compile(rb"(?:^[ -~\t\r\x1a]++$\n*+)++", re.MULTILINE)
_GARBLED = re.compile(
    r"[^\W\d][³¹£¥¼¾¿ƒ¸]|[³¹£¥¼¾ƒ¯][^\W\d]|[À-ÿ]{3}|(?<![\w ])[À-ÿ]{2}\b|[œŒ](?![uidlUID])"
)
"""What the letters of other code pages look like when they are read as Windows-1252."""
_UTF_8_LETTERS = re.compile(
    rb"[a-z][\xc3-\xc5][\x80-\xbf]|[\xc3-\xc5][\x80-\xbf][a-z]|\xe2\x80|([\xd0\xd1][\x80-\xbf]){2}"
)
"""chardet takes a UTF-8 file for a code page once a Windows program has added one byte to it."""


def _stray_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("stray_bytes", _stray_bytes)


def decode(data: bytes, warn: Warn) -> str:
    found = chardet.detect(
        _ASCII_LINES.sub(b"", data), include_encodings=ENCODINGS, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    if encoding.startswith("cp") and _UTF_8_LETTERS.search(data):
        encoding = "utf-8"
    text = data.decode(encoding, "stray_bytes" if encoding.startswith("utf-8") else "replace")
    if encoding.startswith("cp") and (encoding != "cp1252" or _GARBLED.search(text)):
        warn(
            _(
                "This file is not in UTF-8, so its letters were read as {encoding}. "
                "If a name looks wrong, save the file as UTF-8."
            ).format(encoding=encoding.replace("cp", "Windows-"))
        )
    elif "\ufffd" in text:
        warn(_("Some of this file is damaged or is not text."))
    return text
