"""Reads site.toml, however it was typed and saved, and names the line of every mistake."""

import argparse
import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from candlebre import catalog
from candlebre.core.errors import RecordError, quoted
from candlebre.core.setup import listed
from candlebre.draw import colours
from candlebre.formats.text import read_text
from candlebre.tools.errors import CommandError, complain
from candlebre.tools.site_choices import Site

LIMIT_MB = 1
Warn = Callable[[str], None]
Problem = tuple[int, str]
"""A line's number, and the whole message."""

_MOST_UNREAD = 15
_UNCLOSED = "A list or a quote that starts here or above is not closed, or lacks a comma."
_SOUND = r"""\"{3}[\s\S]*?\"{3}|'{3}[\s\S]*?'{3}|(?:"(?:\\.|[^"\\\n])*"|'[^'\n]*')"""
_DOUBLE, _SINGLE = '["“”„«»]', "['‘’‚]"
_QUOTE = f"(?:{_DOUBLE}|{_SINGLE})"
_ENDS_A_VALUE = rf"(?=[^\S\n]*(?:,\s*(?:{_QUOTE}|[]#])|[]#\n]))"
_TOKEN = re.compile(
    rf"(?P<kept>#.*|(?:{_SOUND}){_ENDS_A_VALUE})"
    # An apostrophe does not end what a double quote began.
    rf"|(?:(?P<double>{_DOUBLE})|{_SINGLE})(?P<curly>.{{0,2000}}?)"
    rf"(?(double){_DOUBLE}|{_SINGLE}){_ENDS_A_VALUE}"
    r"|(?P<space>[\u00a0\u2000-\u200b\u202f\u3000\ufeff])"
)
_PRINTABLE_LETTERS = re.compile(r"[\0-\u052f\u1e00-\u206f€™]*")
"""Latin, Greek and Cyrillic, which the typefaces of the pictures and the kits have."""


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="site.toml", type=Path, help="the owner's title, games and colours"
    )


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
        if not _PRINTABLE_LETTERS.fullmatch(values.get(key, "")):
            warn(f"Line {_line_of(key, text)}: Pictures and kits may lack some of these letters.")
    return site


def site_address(text: str) -> str:
    """The address of a folder. Raises RecordError."""
    parts = urlsplit(_address(text))
    if parts.query or parts.fragment:
        raise RecordError(f"{quoted(text)} has a ? or a #. Give only the address of the folder.")
    return parts.geturl().removesuffix("/index.html").rstrip("/") + "/"


def _parsed(text: str) -> tuple[dict[str, Any], list[Problem]]:
    """Curly quotes are mended only in a file that is not TOML as it stands.

    A line that cannot be read is left out, so that the mistakes after it are found too.
    """
    with suppress(tomllib.TOMLDecodeError, RecursionError):
        return tomllib.loads(text), []
    typed, lines = text.split("\n"), _TOKEN.sub(_straightened, text).split("\n")
    problems: list[Problem] = []
    while len(problems) < _MOST_UNREAD:
        try:
            return tomllib.loads("\n".join(lines)), problems
        except RecursionError:
            raise RecordError("This has too many brackets inside one another.") from None
        except tomllib.TOMLDecodeError as error:
            number, cause = _why_unread(str(error), typed)
        problems.append((number, f"Line {number}, {quoted(typed[number - 1].strip())}: {cause}"))
        if cause == _UNCLOSED or not re.match(r"\s*\w+[\s=:][^[]*$", lines[number - 1]):
            break  # It may be part of a list, and what follows would then be blamed wrongly.
        lines[number - 1] = ""
    return {}, problems


def _straightened(token: re.Match[str]) -> str:
    if token["curly"] is not None:
        return json.dumps(token["curly"], ensure_ascii=False)
    return token["kept"] or " "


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
    elif re.match(r"\s*kits\b", lines[number - 1]):
        cause = "Write kits = true or kits = false, in small letters."
    return number, cause


def _line_of(key: str, text: str) -> int:
    start = re.compile(rf"""[\s\[]*["']?{re.escape(key)}["']?\s*[=.\]]""")
    return next((n for n, line in enumerate(text.split("\n"), 1) if start.match(line)), 1)


def _checked(key: str, value: object) -> object:
    if key == "games":
        return _games(value)
    if key == "kits":
        if not isinstance(value, bool):
            raise RecordError("Write kits = true or kits = false, without quotes.")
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


def _theme(text: str) -> str:
    if text.lower() not in ("dark", "light"):
        raise RecordError(f'The theme is "dark" or "light", not {quoted(text)}.')
    return text.lower()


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
    "theme": _theme,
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
