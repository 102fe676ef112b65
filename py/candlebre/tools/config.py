"""What a site's owner can choose, and the reader of site.toml, which names each mistake's line."""

import re
import tomllib
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.errors import RecordError, Warn, quoted
from candlebre.core.journey import FULL, USUAL
from candlebre.core.notation import letters
from candlebre.core.setup import listed
from candlebre.draw import colours
from candlebre.formats.text import read_text
from candlebre.i18n import _
from candlebre.tools import languages
from candlebre.tools.errors import CommandError, complain
from candlebre.tools.typesetting import lacking_letters

LIMIT_MB = 1
STANDARD_NAME = "Candle'Bre Games"
Problem = tuple[int, str]
"""A line's number, and the whole message."""
_MOST_ATTEMPTS = 60
_SWITCHES = "kits", "workshop", "editor"
_UNCLOSED = "A list or a quote that starts here or above is not closed, or lacks a comma."
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200b\u202f\u3000\ufeff]")
_DOUBLE, _SINGLE = '["“”„«»]', "['‘’‚]"
_QUOTED = re.compile(
    # An apostrophe does not end what a double quote began.
    rf"(?:({_DOUBLE})|{_SINGLE})(.{{0,2000}}?)(?(1){_DOUBLE}|{_SINGLE})"
    rf"(?=\s*(?:,\s*(?:{_DOUBLE}|{_SINGLE})|,?\s*(?:[]#]|$)))"
)
"""A value between any kind of quotes, up to the next value, a comment or the line's end."""


class Site(NamedTuple):
    """The settings, each named as in site.toml. An empty one means the default."""

    title: str = ""
    url: str = ""
    """The site's public address, which ends with a slash."""
    games: tuple[str, ...] = ()
    theme: str = ""
    accent: str = ""
    background: str = ""
    """The accent and the background are #rrggbb."""
    home: str = ""
    buy: str = ""
    kits: bool = True
    workshop: bool = True
    editor: bool = True
    tone: str = ""
    language: str = ""
    relay: str = ""
    age: str = ""
    playing_time: str = ""
    warnings: str = ""
    licence: str = ""
    """The age, the playing time, the warnings and the licence are printed on the tin."""

    @property
    def boxes(self) -> list[Box]:
        return [catalog.find(game) for game in self.games] or catalog.BOXES

    @property
    def pace(self) -> str:
        return FULL if self.tone == "adult" else USUAL

    @property
    def left_out(self) -> list[str]:
        """The pages that the site does not have, by the fields that name them in an address."""
        offered = {"workshop": self.workshop, "edit": self.editor}
        return [page for page in offered if not offered[page]]

    @property
    def name(self) -> str:
        """The title, which for a site of one game is that game's unless another is given."""
        return self.title or (self.boxes[0].title if len(self.boxes) == 1 else STANDARD_NAME)

    @property
    def heading(self) -> str:
        """The name as it is lettered."""
        return self.name.replace("'", "’")

    @property
    def is_named_for_its_game(self) -> bool:
        return [letters(box.title) for box in self.boxes] == [letters(self.name)]

    @property
    def description(self) -> str:
        return _(
            "Play {titles} with a friend or against the computer. Free, and works offline."
        ).format(titles=listed((box.title for box in self.boxes), "and"))

    def of_only(self, box: Box) -> "Site":
        return self._replace(title="", games=(box.id,))


STANDARD_SITE = Site()


def load(path: Path | None) -> Site:
    """The standard site, if there is no path. Warnings go to standard error."""
    if path is None:
        return Site()
    with path.open("rb") as file:
        content = file.read(LIMIT_MB * 1_000_000 + 1)
    try:
        return read(content, lambda warning: complain(f"{path}: {warning}"))
    except RecordError as error:
        lines = [f"{path}: {line}" for line in str(error).splitlines()]
        raise CommandError("\n".join((*lines, "Nothing was written."))) from None


def read(content: bytes, warn: Warn) -> Site:
    """Raises RecordError, with a line for each mistake."""
    text = re.sub("\r+\n?", "\n", read_text(content, LIMIT_MB, warn)) + "\n"
    values: dict[str, Any] = {}
    parsed, problems = _parsed(text)
    for key, value in parsed.items():
        try:
            values[key] = _checked(key, value)
        except RecordError as error:
            line = _line_of(key, text)
            problems.append((line, f"Line {line}: {error}"))
    if problems:
        raise RecordError("\n".join(message for _, message in sorted(problems)))
    site = Site(**values)
    relay = urlsplit(site.relay)
    if relay.scheme == "ws" and relay.hostname not in ("localhost", "127.0.0.1"):
        warn(f"Line {_line_of('relay', text)}: Browsers refuse ws:// on a site. Ask for wss://.")
    if relay.password:
        warn(f"Line {_line_of('relay', text)}: Every visitor can read the relay's password.")
    suited = "dark" if colours.is_dark(site.background or colours.BLACK) else "light"
    if site.background and site.theme not in ("", suited):
        warn(f"Line {_line_of('theme', text)}: The background is {suited}, so the theme is too.")
    for key in ("title", "age", "playing_time", "warnings", "licence"):
        if lacking := lacking_letters(values.get(key, "")):
            warn(
                f"Line {_line_of(key, text)}: No font on this machine has {quoted(lacking)}, so "
                "pictures and kits will show boxes. Install one that has, such as a Noto font."
            )
    return site


def site_address(text: str) -> str:
    """The address of a folder. Raises RecordError."""
    parts = urlsplit(_address(text))
    if parts.query or parts.fragment:
        raise RecordError(f"{quoted(text)} has a ? or a #. Give only the address of the folder.")
    return parts.geturl().removesuffix("/index.html").rstrip("/") + "/"


def _parsed(text: str) -> tuple[dict[str, Any], list[Problem]]:
    """A line that tomllib refuses is tried again with plain quotes and spaces.

    If that fails too, the line is left out, so that the mistakes after it are also found.
    """
    typed, lines = text.split("\n"), text.split("\n")
    problems: list[Problem] = []
    for _attempt in range(_MOST_ATTEMPTS):
        try:
            return tomllib.loads("\n".join(lines)), problems
        except RecursionError:
            raise RecordError("This has too many brackets inside one another.") from None
        except tomllib.TOMLDecodeError as error:
            number, cause = _why_unread(str(error), typed)
        line = lines[number - 1]
        if line == typed[number - 1] and (plain := _straightened(line)) != line:
            lines[number - 1] = plain
            continue
        problems.append((number, f"Line {number}, {quoted(typed[number - 1].strip())}: {cause}"))
        if cause == _UNCLOSED or not re.match(r"\s*\w+[\s=:][^[]*$", line):
            break  # The line may be part of a list, and what follows would then be blamed wrongly.
        lines[number - 1] = ""
    return {}, problems or [(number, f"Line {number}: Type this file with plain quotes.")]


def _straightened(line: str) -> str:
    spaced = _ODD_SPACE.sub(" ", line)
    return _QUOTED.sub(lambda value: '"{}"'.format(value[2].replace('"', r"\"")), spaced)


def _why_unread(error: str, lines: list[str]) -> tuple[int, str]:
    place = re.search(r"at line (\d+)", error)
    typed = [n for n, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#")]
    number = int(place[1]) if place else max(typed, default=1)
    cause = 'Write it as name = "value", with the value in quotes.'
    if "overwrite" in error or "twice" in error:
        cause = "This is set on an earlier line too. Keep only one."
    elif "array" in error or not place:
        cause = _UNCLOSED
    elif "\\" in lines[number - 1]:
        cause = "A backslash cannot stand inside quotes. Write two, or none."
    elif (key := re.split(r"\W", lines[number - 1].strip())[0]) in _SWITCHES:
        cause = f"Write {key} = true or {key} = false, in small letters."
    return number, cause


def _line_of(key: str, text: str) -> int:
    start = re.compile(rf"""[\s\[]*["']?{re.escape(key)}["']?\s*[=.\]]""")
    return next((n for n, line in enumerate(text.split("\n"), 1) if start.match(line)), 1)


def _checked(key: str, value: object) -> object:
    if key == "games":
        return _games(value)
    if key in _SWITCHES:
        if not isinstance(value, bool):
            raise RecordError(f"Write {key} = true or {key} = false, without quotes.")
        return value
    if key not in _TEXTS:
        keys = Site._fields
        close = get_close_matches(key.lower(), keys, 1)
        advice = f"Did you mean {close[0]}?" if close else f"There are {listed(keys, 'and')}."
        raise RecordError(f"There is no setting called {quoted(key)}. {advice}")
    if not isinstance(value, str):
        raise RecordError(f'The value of {key} goes in quotes: {key} = "…"')
    return value.strip() and _TEXTS[key](value.strip())


def _games(value: object) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and names and all(isinstance(name, str) for name in names)):
        raise RecordError(f'Name at least one game, as in games = ["{catalog.GAMES[0]}"]')
    return tuple(dict.fromkeys(catalog.find(name).id for name in names))


def _either(key: str, one: str, other: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if text.lower() not in (one, other):
            raise RecordError(f'The {key} is "{one}" or "{other}", not {quoted(text)}.')
        return text.lower()

    return check


def site_language(text: str) -> str:
    """By its code, as a browser writes one, or by its name."""
    if not (code := languages.find(text)):
        offered = listed(f'"{each}" ({name})' for each, name in languages.names().items())
        raise RecordError(f"The language is {offered}, not {quoted(text)}.")
    return code


def _colour(text: str) -> str:
    if not colours.read(text):
        raise RecordError(f'{quoted(text)} is not a colour. Give its code, such as "#c9a227".')
    return colours.read(text)


def _address(text: str, schemes: tuple[str, ...] = ("https", "http")) -> str:
    try:
        parts = urlsplit(text)
        is_whole = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        is_whole = False
    if not is_whole or not text.isprintable() or re.search(r"[\s\\]", text):
        starts = listed(f"{scheme}://" for scheme in schemes)
        raise RecordError(
            f"{quoted(text)} is not a web address. One starts with {starts}, and has no spaces."
        )
    return text


def _relay(text: str) -> str:
    """A name and password are taken as typed, up to the last @, and are escaped here."""
    if typed := re.fullmatch(r"(\w+://)([^:]*(?=:)|[^:/]*)(?:(:)(.*))?(@[^@]*)", text, re.DOTALL):
        scheme, name, colon, password, rest = typed.groups("")
        if not (name + password).isprintable():
            raise RecordError("The password has a control character. For a backslash, write two.")
        text = f"{scheme}{quote(name, safe='')}{colon}{quote(password, safe='')}{rest}"
    parts = urlsplit(_address(text, ("wss", "ws")))
    # The host has to go into the page's Content-Security-Policy, which takes only these.
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", parts.hostname or ""):
        raise RecordError(
            f"The host in {quoted(text)} can have only a to z, digits, dashes and dots."
        )
    return parts._replace(fragment="").geturl()


def _words(longest: int) -> Callable[[str], str]:
    def check(text: str) -> str:
        words = " ".join(text.split())
        if re.search("[\0-\x1f\x7f-\x9f\ufffe\uffff]", words):
            raise RecordError("This has a control character in it. Type it again.")
        if len(words) > longest:
            raise RecordError(f"This has {len(words)} characters, and there is room for {longest}.")
        return words

    return check


_TEXTS: dict[str, Callable[[str], str]] = {
    "title": _words(60),
    "url": site_address,
    "theme": _either("theme", "dark", "light"),
    "tone": _either("tone", "family", "adult"),
    "language": site_language,
    "accent": _colour,
    "background": _colour,
    "home": _address,
    "buy": _address,
    "relay": _relay,
    "age": _words(12),
    "playing_time": _words(24),
    "warnings": _words(400),
    "licence": _words(400),
}
