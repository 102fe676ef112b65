"""The fields after # in an address, and finding an address in the text of a message."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, unquote, urlencode

from candlebre.core.errors import RecordError, Warn
from candlebre.formats import code
from candlebre.formats.record import QUOTES
from candlebre.i18n import _, ngettext

LIMIT = 1_000_000
WITH_A_GAME = ("record", "code", "play", "review", "analysis")
"""The fields that hold a whole game."""

Fields = Mapping[str, str]

# The patterns are left for `re` to compile when they are used, which keeps them out of start-up.
_HASH, _EQUALS = "#|%(?:25)*23", "(?:=|%(?:25)*3d)"
_WITH_A_GAME = (
    rf"(?i)(?P<hash>{_HASH}|\A|[?&](?=play=|code=|record=))"
    rf"(?P<page>{'|'.join(WITH_A_GAME)}){_EQUALS}"
)
_ANY_PAGE = r"(?:\A|https?(?::|%3A)\S{1,2000}?)(#|%23)(?=[A-Za-z])"
_UNBROKEN = r'(?:(?!\]\()[^\s"<>“”«»])*'
_LINE_BREAK = r"[^\S\r\n]*(?:\r\n?|\n)[> \t]*"
_UNFINISHED = r"(?:%.?|&\w*=?|-|(?:code|join|start|note)=\w*|^\w{30,})\Z"
_PUNCTUATION = " \n.,;:!?)]}>'\"”’»…*_"


def read(fragment: str) -> dict[str, str]:
    """The fields, with their names in lower case. A + is no space, because a move can have one."""
    if len(fragment) > LIMIT:
        message = ngettext(
            "This link is too long: the limit is {limit:,} character.",
            "This link is too long: the limit is {limit:,} characters.",
            LIMIT,
        )
        raise RecordError(message.format(limit=LIMIT))
    fragment = fragment.removeprefix("#")
    # Some mail and chat programs escape a link once more, each time that they pass it on.
    for __ in range(3):
        if "%" in fragment and re.match(r"(?i)\w+%(?:25)*3d", fragment):
            fragment = unquote(fragment)
    if "?" in fragment:
        fragment = re.sub(r"\?\w+=[^&]*", "", fragment)  # Tracking parameters.
    pairs = parse_qsl(fragment.replace("&amp;", "&").replace("+", "%2B"), keep_blank_values=True)
    fields: dict[str, str] = {}
    for number, (name, value) in enumerate(pairs, 1):
        name = name.lower().rstrip(_PUNCTUATION)
        if number == len(pairs) and name not in (*WITH_A_GAME, "room", "with"):
            value = value.rstrip(_PUNCTUATION)  # A sentence's end may have stuck to the link.
        if name:
            fields[name] = f"{fields[name]} {value}" if name in fields else value
    return fields


def write(fields: Fields) -> str:
    """A field whose value is empty is written as its name alone."""
    query = urlencode(fields, quote_via=quote, errors="replace")
    return query.replace("=&", "&").removesuffix("=")


def holds_a_game(text: str) -> bool:
    """Whether some text has a link to a game, or an invitation, anywhere in it."""
    pages = "|".join((*WITH_A_GAME, "join"))
    return bool(re.search(f"(?i)(?:{_HASH})(?:{pages}){_EQUALS}", text[:LIMIT]))


def find(text: str, warn: Warn, even_in_a_record: bool = False) -> dict[str, str] | None:
    """The fields of the link or the bare code in a text. A record's own links do not count."""
    text = text.strip()
    if code.is_code(text):
        return {"play": text}
    starts = list(re.finditer(_WITH_A_GAME, text))
    if tag := re.search(rf"(?i)\[\s*+game\s*+[{QUOTES}]", text):
        # An address bar can show a link with its record unescaped.
        holder = next((start for start in starts if start.end() == tag.start()), None)
        if holder:
            return read(text[holder.start("page") :])
        if not even_in_a_record:
            return None
    if not starts:
        page = re.search(_ANY_PAGE, text[: code.LIMIT])
        return _fields_at(text, page.end(), is_escaped=page[1] != "#") if page else None
    first, *others = starts
    if any(_gist(text, other) != _gist(text, first) for other in others[:9]):
        warn(_("This text holds more than one game link. The first was opened."))
    return _game_fields(text, first)


def record_in(value: str, warn: Warn) -> str:
    """The record in a link's field. The page ends one with a new line, which shows it whole."""
    body, line_end, after = value.rpartition("\n")
    if not after.strip(_PUNCTUATION):
        return body + line_end or value
    if re.search(r'"\]\n\[Format "\d"\]\n', value):
        warn(_("This link may be cut off, so its last moves may be missing. Copy the whole of it."))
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
    spelled = re.compile(r"[0-9A-Za-z\s>%\u00ad\u200b]*").match(
        text, start.end(), start.end() + code.LIMIT + 1
    )
    assert spelled
    details = _unwrapped(text, spelled.end()) if text.startswith("&", spelled.end()) else ""
    return {**read(details), page: spelled[0]}


def _unwrapped(text: str, place: int) -> str:
    """The link that starts here, joined again where a mail program broke its line."""
    pieces: list[str] = []
    while piece := re.compile(_UNBROKEN).match(text, place):
        if pieces and not _carries_on(piece[0], pieces[-1]):
            break
        pieces.append(piece[0])
        line_break = re.compile(_LINE_BREAK).match(text, piece.end())
        if not line_break or not piece[0]:
            break
        place = line_break.end()
    link = "".join(pieces)
    return link.rstrip(_PUNCTUATION.replace("]", "") if "[" in link else _PUNCTUATION)


def _carries_on(piece: str, before: str) -> bool:
    """Whether the first word of a line is more of the link on the line above."""
    if "://" in piece:
        return False
    return bool(re.search("[%&=]", piece) or re.search(_UNFINISHED, before[-200:]))
