"""The site's address, as a QR code and as text that the fonts can spell."""

from urllib.parse import quote, urlsplit

import segno

from candlebre.core.errors import quoted
from candlebre.draw import diagram, marks
from candlebre.draw.markup import tag
from candlebre.tools.errors import CommandError
from candlebre.tools.print.typeset import Data

LONGEST = 200
"""Any more, and the squares of the code are too small for a phone to read."""
_QUIET_ZONE = 4
_PUNCTUATION = "".join(char for char in map(chr, range(33, 127)) if not char.isalnum())


def address(url: str) -> Data:
    text = _in_ascii(url.strip())
    if len(text) > LONGEST:
        raise CommandError(
            f"The address has {len(text)} characters, and the QR code has room for {LONGEST}."
        )
    rows = list(segno.make(text, error="m", micro=False).matrix_iter(border=_QUIET_ZONE))
    squares = marks.qr_squares(rows)
    code = diagram.document(
        (0, 0, len(rows), len(rows)),
        tag("rect", width=len(rows), height=len(rows), fill="#fff"),
        tag("path", d=squares, fill=marks.INK),
    )
    return {"text": text, "svg": code, "width": max(24, len(rows) * 0.5)}


def _in_ascii(url: str) -> str:
    try:
        parts = urlsplit(url)
        host = parts.netloc.encode("idna").decode()
        usable = url.isprintable() and " " not in host
        if usable and parts.scheme in ("http", "https") and parts.hostname:
            return quote(url.replace(parts.netloc, host, 1), safe=_PUNCTUATION)
    except ValueError:
        pass
    raise CommandError(
        f"{quoted(url)} is not a web address. Give one such as https://example.org/games/."
    )
