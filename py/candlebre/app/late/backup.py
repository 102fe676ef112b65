"""Everything that the device holds, as one file and back."""

import json
import re
from typing import NamedTuple

from candlebre.app import store, words
from candlebre.app.library import GAME, is_game
from candlebre.app.profile import read_settings
from candlebre.app.shell import Shell
from candlebre.core.errors import RecordError
from candlebre.core.text import read_text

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
    text = _MAIL_QUOTE.sub("", read_text(data, "games export", LIMIT_MB).translate(_RETYPED))
    try:
        found, _ = json.JSONDecoder(parse_float=_number).raw_decode(text, max(text.find("{"), 0))
    except json.JSONDecodeError as error:
        raise RecordError(f"Line {error.lineno}: this export is damaged or cut off.") from None
    except (ValueError, RecursionError):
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


def restore(shell: Shell, backup: Backup) -> str:
    """Add to what the device holds, replacing nothing, and say what was done."""
    saved = shell.store
    held = {_likeness(saved.load(name)) for name in saved.names(GAME)}
    games = {name: item for name, item in backup.items.items() if name.startswith(GAME)}
    fresh = {name: item for name, item in games.items() if _likeness(item) not in held}
    for name, item in fresh.items():
        saved.save(name if saved.text(name) is None else GAME + shell.library.new_id(), item)
    for name, text in backup.unread.items():
        saved.set_aside(re.sub(r"^unread:(.*):\d+$", r"\1", name)[:60], text)
    shell.profile.achieve(backup.items.get("progress", {}))
    if "settings" in backup.items and saved.text("settings") is None:
        shell.profile.change(**read_settings(backup.items["settings"])._asdict())
        shell.host.set_theme(shell.profile.settings.theme)
    report = f"Imported {words.count(len(fresh), 'game')}."
    if len(games) > len(fresh):
        report += f" {len(games) - len(fresh):,} already here."
    if backup.unread:
        report += f" {words.count(len(backup.unread), 'item')} could not be read, but will be kept."
    return report if all(map(saved.is_on_disk, saved.names())) else f"{report} {store.UNSAVED}"


def _likeness(game: store.Data) -> str:
    return repr((game.get("record"), game.get("seats"), game.get("updated")))
