"""Everything that the device holds, as one file and back."""

import json
import re
from enum import Enum, auto
from typing import NamedTuple

from candlebre.core.errors import RecordError
from candlebre.formats import nesting
from candlebre.formats.text import read_text
from candlebre.storage import game_form
from candlebre.storage.contests import read_contest
from candlebre.storage.drafts import read_history
from candlebre.storage.progress import PROGRESS, RESULTS
from candlebre.storage.roster import PLAYER
from candlebre.storage.rule_sets import RULE_SET, read_rule_set
from candlebre.storage.store import CONTEST, DRAFT, GAME, REVIEW, Data, Store, parse
from candlebre.storage.store import VERSION as STORE_VERSION
from candlebre.wording import saving as words

VERSION = 1
LIMIT_MB = 16
KIND = "candlebre-export"
_SIGNATURE = re.compile(rf'["“]kind["”]\s*:\s*["“]{KIND}')
_NAME = re.compile(r"[\w:-]{1,80}", re.ASCII)
_MAIL_QUOTE = re.compile(r"^[> \t]+", re.MULTILINE)
# The export is pure ASCII, so these can only be a word processor's doing.
_RETYPED = str.maketrans({"“": '"', "”": '"', "\u00a0": " ", "–": "-", "\u2011": "-"})


class Fate(Enum):
    """What became of one thing in an export."""

    ADDED = auto()
    UPDATED = auto()
    """It took the place of an earlier state of the same game."""
    HELD = auto()
    """The device had it already."""
    NO_ROOM = auto()


class Backup(NamedTuple):
    items: dict[str, Data]
    """What this version could read, by name."""
    unread: dict[str, str]


def write(store: Store, only_game: str = "") -> str:
    """Everything, or only the game with that key."""
    names = sorted(name for name in store.names() if not name.startswith(REVIEW))
    if only_game:
        names = [GAME + only_game]
    texts = {name: store.text(name) or "" for name in names}
    # One item at a time, because encoding them all at once takes ten times the export's size.
    items = ",\n".join(
        f"{json.dumps(name)}: {json.dumps(parse(text) or text, indent=1)}"
        for name, text in texts.items()
    )
    return f'{{"kind": "{KIND}", "version": {VERSION}, "items": {{\n{items}\n}}}}\n'


def is_backup(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read(data: str | bytes) -> Backup:
    text = read_text(data, words.EXPORT_NAME, LIMIT_MB, warn=lambda _: None)
    text = _MAIL_QUOTE.sub("", text.translate(_RETYPED))
    start = max(text.find("{"), 0)
    if nesting.is_too_deep(text, start):
        raise RecordError(words.EXPORT_TOO_DEEP.format(limit=nesting.LIMIT))
    try:
        found, _ = json.JSONDecoder(parse_float=_number).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise RecordError(words.EXPORT_CUT_OFF.format(line=error.lineno)) from None
    except ValueError:
        raise RecordError(words.EXPORT_DAMAGED) from None
    if not isinstance(found, dict) or found.get("kind") != KIND:
        raise RecordError(words.NOT_AN_EXPORT)
    version, items = found.get("version"), found.get("items")
    if type(version) is int and version > VERSION:
        raise RecordError(words.EXPORT_NEWER)
    if version != VERSION:
        raise RecordError(words.EXPORT_BAD_VERSION.format(version=VERSION))
    if not isinstance(items, dict) or not all(map(_NAME.fullmatch, items)):
        raise RecordError(words.EXPORT_DAMAGED)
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
    if not isinstance(item, dict) or item.get("v") != STORE_VERSION:
        return False
    if name.startswith(GAME):
        return game_form.is_valid(item)
    if name.startswith(CONTEST):
        return read_contest(item) is not None
    if name.startswith(DRAFT):
        return read_history(item) is not None
    if name.startswith(RULE_SET):
        return read_rule_set(item) is not None
    is_personal = name.startswith(PLAYER) or name.partition(":")[0] in (PROGRESS, RESULTS)
    return is_personal or name == "settings"
