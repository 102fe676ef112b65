"""The fields after # in an address, and finding an address in the text of a message."""

import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

from candlebre.core.errors import RecordError, Warn
from candlebre.core.patterns import pattern
from candlebre.formats import code
from candlebre.formats.scanner import QUOTES

LIMIT = 1_000_000
WITH_A_GAME = ("record", "code", "play", "review")
"""The fields that hold a whole game."""

Fields = Mapping[str, str]

_WITH_A_GAME = pattern(
    r"(?P<hash>#|%(?:25)*23|\A|[?&](?=play=|code=|record=))"
    rf"(?P<page>{'|'.join(WITH_A_GAME)})(?:=|%(?:25)*3d)",
    re.IGNORECASE,
)
_GAME_LINK = pattern(r"(?:#|%(?:25)*23)(?:play|join|code|record)(?:=|%(?:25)*3d)", re.IGNORECASE)
_ANY_PAGE = pattern(r"(?:\A|https?(?::|%3A)\S{1,2000}?)(#|%23)(?=[A-Za-z])")
_ESCAPED_AGAIN = pattern(r"\w+%(?:25)*3d", re.IGNORECASE)
_GAME_TAG = pattern(rf"\[\s*+game\s*+[{QUOTES}]", re.IGNORECASE)
_CODE = pattern(r"[0-9A-Za-z\s>%\u00ad\u200b]*")
_UNBROKEN = pattern(r'(?:(?!\]\()[^\s"<>“”«»])*')
_LINE_BREAK = pattern(r"[^\S\r\n]*(?:\r\n?|\n)[> \t]*")
_UNFINISHED = pattern(r"(?:%.?|&\w*=?|-|(?:code|join|start|note)=\w*|^\w{30,})\Z")
_TRACKING = pattern(r"\?\w+=[^&]*")
_PUNCTUATION = " \n.,;:!?)]}>'\"”’»…*_"


def read(fragment: str) -> dict[str, str]:
    """The fields, with their names in lower case. A + stays, because a pick has one."""
    if len(fragment) > LIMIT:
        raise RecordError(f"This link is too long: the limit is {LIMIT:,} characters.")
    fragment = fragment.removeprefix("#")
    # Some mail and chat programs escape a link once more, each time that they pass it on.
    for _ in range(3):
        if _ESCAPED_AGAIN.match(fragment):
            fragment = unquote(fragment)
    fields: dict[str, str] = {}
    pieces = _TRACKING.sub("", fragment).replace("&amp;", "&").split("&")
    for piece in pieces:
        name, _, value = map(unquote, piece.partition("="))
        name = name.lower().rstrip(_PUNCTUATION)
        if piece is pieces[-1] and name not in (*WITH_A_GAME, "room", "with"):
            value = value.rstrip(_PUNCTUATION)  # A sentence's end may have stuck to the link.
        if name:
            fields[name] = f"{fields[name]} {value}" if name in fields else value
    return fields


def write(fields: Fields) -> str:
    escaped = {name: quote(value, safe="", errors="replace") for name, value in fields.items()}
    return "&".join(f"{name}={value}" if value else name for name, value in escaped.items())


def holds_a_game(text: str) -> bool:
    """Whether some text has a link to a game, or an invitation, anywhere in it."""
    return bool(_GAME_LINK.search(text, endpos=LIMIT))


def find(text: str, warn: Warn, even_in_a_record: bool = False) -> dict[str, str] | None:
    """The fields of the link or the bare code in a text. A record's own links do not count."""
    text = text.strip()
    if code.is_code(text):
        return {"play": text}
    starts = list(_WITH_A_GAME.finditer(text))
    if tag := _GAME_TAG.search(text):
        # An address bar can show a link with its record unescaped.
        holder = next((start for start in starts if start.end() == tag.start()), None)
        if holder:
            return read(text[holder.start("page") :])
        if not even_in_a_record:
            return None
    if not starts:
        page = _ANY_PAGE.search(text, endpos=code.LIMIT)
        return _fields_at(text, page.end(), is_escaped=page[1] != "#") if page else None
    first, *others = starts
    if any(_gist(text, other) != _gist(text, first) for other in others[:9]):
        warn("This text holds more than one game link. The first was opened.")
    return _game_fields(text, first)


def record_in(value: str, warn: Warn) -> str:
    """The record in a link's field. The page ends one with a new line, which shows it whole."""
    body, line_end, after = value.rpartition("\n")
    if not after.strip(_PUNCTUATION):
        return body + line_end or value
    if re.search(r'"\]\n\[Format "\d"\]\n', value):
        warn("This link may be cut off, so its last moves may be missing. Copy the whole of it.")
    return value


def _gist(text: str, start: re.Match[str]) -> str:
    """Enough of a link to tell it from another. Mail often gives the same one twice."""
    return _unwrapped(text, start.end()).partition("&")[0]


def _fields_at(text: str, place: int, is_escaped: bool) -> dict[str, str]:
    fragment = _unwrapped(text, place)
    # A link is escaped inside a redirection, where a plain & starts that address's next field.
    return read(fragment.partition("&")[0] if is_escaped else fragment)


def _game_fields(text: str, start: re.Match[str]) -> dict[str, str]:
    page = start["page"].lower()
    if page not in ("play", "code") or not start[0].endswith("="):
        return _fields_at(text, start.start("page"), is_escaped=start["hash"].startswith("%"))
    spelled = _CODE.match(text, start.end(), start.end() + code.LIMIT + 1)
    assert spelled
    details = _unwrapped(text, spelled.end()) if text.startswith("&", spelled.end()) else ""
    return {**read(details), page: spelled[0]}


def _unwrapped(text: str, place: int) -> str:
    """The link that starts here, joined again where a mail program broke its line."""
    pieces: list[str] = []
    while piece := _UNBROKEN.match(text, place):
        if pieces and not _carries_on(piece[0], pieces[-1]):
            break
        pieces.append(piece[0])
        line_break = _LINE_BREAK.match(text, piece.end())
        if not line_break or not piece[0]:
            break
        place = line_break.end()
    link = "".join(pieces)
    return link.rstrip(_PUNCTUATION.replace("]", "") if "[" in link else _PUNCTUATION)


def _carries_on(piece: str, before: str) -> bool:
    """Whether the first word of a line is more of the link on the line above."""
    if "://" in piece:
        return False
    return bool(re.search("[%&=]", piece) or _UNFINISHED.search(before[-200:]))
