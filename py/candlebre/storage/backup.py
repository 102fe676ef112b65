"""Everything that the device holds, as one file and back."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from candlebre.core.errors import RecordError
from candlebre.formats import nesting, own_pictures
from candlebre.formats.text import read_text
from candlebre.i18n import _, ngettext
from candlebre.storage import gallery, game_form, migrations
from candlebre.storage.analyses import read_kept
from candlebre.storage.contests import read_contest
from candlebre.storage.drafts import read_history
from candlebre.storage.library import SavedSession
from candlebre.storage.log import Log, StoredLog
from candlebre.storage.rule_sets import RULE_SET, RuleSet, read_rule_set
from candlebre.storage.store import (
    ANALYSIS,
    CONTEST,
    DRAFT,
    GAME,
    LOG,
    PICTURE,
    PLAYER,
    REVIEW,
    SETTINGS,
    Data,
    Store,
    is_known_version,
    version_of,
)

VERSION = 1
LIMIT_MB = 16
KIND = "candlebre-export"
_SIGNATURE = re.compile(rf'["“]kind["”]\s*:\s*["“]{KIND}')
_NAME = re.compile(r"[\w:-]{1,80}", re.ASCII)
_MAIL_QUOTE = re.compile(r"^[> \t]+", re.MULTILINE)
# The export is pure ASCII, so these can only be a word processor's doing.
_RETYPED = str.maketrans({"“": '"', "”": '"', "\u00a0": " ", "–": "-", "\u2011": "-"})


class Backup(NamedTuple):
    items: dict[str, Data]
    """What this version could read, by name."""
    unread: dict[str, str]
    opens: str = ""
    """In the file of one set, the address that holds its design."""


def write(store: Store) -> str:
    names = sorted(name for name in store.names() if not name.startswith(REVIEW))
    return _export((name, store.peek(name) or store.text(name)) for name in names)


def write_game(store: Store, log: StoredLog, game: SavedSession) -> str:
    """One game, for anyone to have. That of a match or a tournament brings its score."""
    session, name = game.session, GAME + game.key
    if session.match.has_secrets and not session.match.result:
        raise RecordError(
            _(
                "A file of this game would spell out the hidden cards, so it can be "
                "exported once it is over. Move my games takes it to another device "
                "of yours."
            )
        )
    items = {name: game_form.without_seat(store.peek(name))}
    if session.played_for.contest and session.checksum:
        results = Log(log.read().versions(game.log_key, session.checksum))
        items[LOG] = results.write() | {"v": version_of(LOG)}
    return _export((items | _pictures(store, str(items[name].get("record")))).items())


def write_set(store: Store, address: str, named: RuleSet | None) -> str:
    """A design, as its address in the workshop, with the drawings and photos that it names.

    One that has a name also goes as kept rules, which hold on to its pictures where it arrives.
    """
    items = _pictures(store, address)
    if named:
        items[RULE_SET + named.key] = named._asdict() | {"v": version_of(RULE_SET)}
    return _export(items.items(), f'"opens": {json.dumps(address)}, ')


def _pictures(store: Store, text: str) -> dict[str, Data]:
    return {name: item for name in gallery.named_in(text) if (item := store.peek(name))}


def _export(items: Iterable[tuple[str, object]], more: str = "") -> str:
    # One item at a time, because encoding them all at once takes ten times the export's size.
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(item, indent=1)}" for name, item in items)
    return f'{{"kind": "{KIND}", "version": {VERSION}, {more}"items": {{\n{lines}\n}}}}\n'


def is_backup(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read(data: str | bytes) -> Backup:
    text = read_text(data, LIMIT_MB, warn=lambda __: None)
    text = _MAIL_QUOTE.sub("", text.translate(_RETYPED))
    start = max(text.find("{"), 0)
    if nesting.is_too_deep(text, start):
        message = ngettext(
            "This export is nested too deeply: the limit is {limit} level.",
            "This export is nested too deeply: the limit is {limit} levels.",
            nesting.LIMIT,
        )
        raise RecordError(message.format(limit=nesting.LIMIT))
    try:
        found, __ = json.JSONDecoder(parse_float=_number).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise RecordError(
            _("Line {line}: this export is damaged or cut off.").format(line=error.lineno)
        ) from None
    except ValueError:
        raise RecordError(_("This export is damaged.")) from None
    if not isinstance(found, dict) or found.get("kind") != KIND:
        raise RecordError(_("This is not an export of Candle'Bre games."))
    version, items = found.get("version"), found.get("items")
    if type(version) is int and version > VERSION:
        raise RecordError(_("This export was made by a newer version. Update to open it."))
    if version != VERSION:
        raise RecordError(
            _("This export's version should be a whole number, such as {version}.").format(
                version=VERSION
            )
        )
    opens = found.get("opens", "")
    if not (isinstance(items, dict) and all(map(_NAME.fullmatch, items)) and type(opens) is str):
        raise RecordError(_("This export is damaged."))
    backup = Backup({}, {}, opens)
    for name, item in items.items():
        if _is_readable(name, item):
            backup.items[name] = migrations.upgraded_value(name, item)
        if name not in backup.items or (
            migrations.is_outdated(name, item) and migrations.has_damaged_rows(item)
        ):
            backup.unread[name] = item if isinstance(item, str) else json.dumps(item)
    return backup._replace(items=migrations.upgraded(backup.items))


def _number(text: str) -> float:
    """Some programs write every whole number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _is_readable(name: str, item: object) -> bool:
    if not (isinstance(item, dict) and is_known_version(name, item)):
        return False
    if name.startswith(GAME):
        return game_form.is_valid(migrations.upgraded_value(name, item))
    if name.startswith(CONTEST):
        return read_contest(item) is not None
    if name.startswith(DRAFT):
        return read_history(item) is not None
    if name.startswith(ANALYSIS):
        return read_kept(item) is not None
    if name.startswith(RULE_SET):
        return read_rule_set(item) is not None
    if name.startswith(PICTURE):
        return own_pictures.read(name.removeprefix(PICTURE), item) is not None
    return name.startswith(PLAYER) or migrations.is_outdated(name, item) or name in (LOG, SETTINGS)
