"""Everything that the device holds, as one file and back."""

import json
import re
from typing import NamedTuple

from candlebre.app import store
from candlebre.app.library import GAME, is_game
from candlebre.core.errors import RecordError
from candlebre.formats import nesting
from candlebre.formats.text import read_text

VERSION = 1
LIMIT_MB = 16
KIND = "candlebre-export"
_SIGNATURE = re.compile(rf'["“]kind["”]\s*:\s*["“]{KIND}')
_NAME = re.compile(r"[\w:-]{1,80}", re.ASCII)
_MAIL_QUOTE = re.compile(r"^[> \t]+", re.MULTILINE)
# The export is pure ASCII, so these can only be a word processor's doing.
_RETYPED = str.maketrans({"“": '"', "”": '"', "\u00a0": " ", "–": "-", "\u2011": "-"})


class Backup(NamedTuple):
    items: dict[str, store.Data]
    """What this version could read, by name."""
    unread: dict[str, str]


def write(saved: store.Store, only: str = "") -> str:
    texts = {name: saved.text(name) or "" for name in ([only] if only else sorted(saved.names()))}
    items = {name: store.parse(text) or text for name, text in texts.items()}
    return json.dumps({"kind": KIND, "version": VERSION, "items": items}, indent=1) + "\n"


def is_backup(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read(data: str | bytes) -> Backup:
    text = read_text(data, "games export", LIMIT_MB, warn=lambda _: None)
    text = _MAIL_QUOTE.sub("", text.translate(_RETYPED))
    start = max(text.find("{"), 0)
    if nesting.is_too_deep(text, start):
        raise RecordError(f"This export is nested too deeply: the limit is {nesting.LIMIT} levels.")
    try:
        found, _ = json.JSONDecoder(parse_float=_number).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise RecordError(f"Line {error.lineno}: this export is damaged or cut off.") from None
    except ValueError:
        raise RecordError("This export is damaged.") from None
    if not isinstance(found, dict) or found.get("kind") != KIND:
        raise RecordError("This is not an export of Candle'Bre games.")
    version, items = found.get("version"), found.get("items")
    if type(version) is int and version > VERSION:
        raise RecordError("This export was made by a newer version. Update to open it.")
    if version != VERSION:
        raise RecordError(f"This export's version should be a whole number, such as {VERSION}.")
    if not isinstance(items, dict) or not all(map(_NAME.fullmatch, items)):
        raise RecordError("This export is damaged.")
    backup = Backup({}, {})
    for name, item in items.items():
        if _is_readable(name, item):
            backup.items[name] = item
        else:
            backup.unread[name] = item if isinstance(item, str) else json.dumps(item)
    return backup


def _number(text: str) -> float:
    """Some programs write every whole number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _is_readable(name: str, item: object) -> bool:
    if not isinstance(item, dict) or item.get("v") != store.VERSION:
        return False
    return is_game(item) if name.startswith(GAME) else name in ("settings", "progress")
