"""Adding an export to what the device holds.

Nothing here waits in memory for room, because a reload would lose what was called imported.
"""

import re
from collections import Counter
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from candlebre.storage.backup import Backup
from candlebre.storage.library import GAME, original_key
from candlebre.storage.profile import (
    Profile,
    Settings,
    read_progress,
    read_settings,
    write_progress,
)
from candlebre.storage.store import Data, Store, parse

_STOPPED = re.compile(r'^\[(?:Resigned ".*|Agreed "draw"\])\n', re.MULTILINE)
_FORMAT = re.compile(r'^\[Format ".*\n', re.MULTILINE)


class Fate(Enum):
    """What became of one thing in an export."""

    ADDED = auto()
    UPDATED = auto()
    """It took the place of an earlier state of the same game."""
    HELD = auto()
    """The device had it already."""
    NO_ROOM = auto()


class Gains(NamedTuple):
    lessons: int
    puzzles: int
    best_wins: int


class Report(NamedTuple):
    games: Counter[Fate]
    progress: Fate | None
    """None if the export had none. So for the settings."""
    gains: Gains
    settings: Fate | None
    unread: Counter[Fate]


def restore(store: Store, profile: Profile, backup: Backup) -> Report:
    """The small things go first, in case not everything fits."""
    progress, gains = _restore_progress(store, profile, backup)
    settings = _restore_settings(store, profile, backup)
    games = _restore_games(store, backup)
    return Report(games, progress, gains, settings, _restore_unread(store, backup))


def _restore_games(store: Store, backup: Backup) -> Counter[Fate]:
    held: dict[str, dict[str, Data]] = {}
    fingerprints = set()
    for name in store.names(GAME):
        game = store.load(name)
        held.setdefault(_shared_name(name, game), {})[name] = game
        fingerprints.add(_fingerprint(game))
    games = [(name, game) for name, game in backup.items.items() if name.startswith(GAME)]
    fates: Counter[Fate] = Counter()
    # The latest first, in case they do not all fit.
    for name, game in sorted(games, key=lambda item: -item[1]["updated"]):
        copies = held.get(_shared_name(name, game), {})
        if _fingerprint(game) in fingerprints or any(
            _leads_to(game, copy) for copy in copies.values()
        ):
            fates[Fate.HELD] += 1
            continue
        older = next((key for key, copy in copies.items() if _leads_to(copy, game)), None)
        if older:
            copies[older] = game
        elif store.text(name) is not None:
            mark = crc32(_fingerprint(game).encode(errors="replace"))
            name = f"{original_key(name)[:60]}-{mark:x}"
        if store.save_now(older or name, game):
            fates[Fate.UPDATED if older else Fate.ADDED] += 1
        else:
            fates[Fate.NO_ROOM] += 1
    return fates


def _shared_name(name: str, game: Data) -> str:
    """What the copies of one game have in common."""
    return str(game.get("link") or original_key(name))


def _fingerprint(game: Data) -> str:
    return repr((game.get("record"), game.get("seats"), game.get("updated")))


def _leads_to(earlier: Data, later: Data) -> bool:
    """Whether `later` holds all of `earlier`, so that nothing is lost by keeping it alone.

    It compares text, because replaying every game of a large export would take too long.
    """
    if earlier.get("seats") != later.get("seats"):
        return False
    (tags, played, all_moves), (later_tags, later_played, later_moves) = map(
        _tags_and_moves, (earlier, later)
    )
    if _STOPPED.search(tags):
        return (tags, played) == (later_tags, later_played)
    if _STOPPED.search(later_tags):  # An agreed draw also changes the format.
        tags, later_tags = (_FORMAT.sub("", _STOPPED.sub("", each)) for each in (tags, later_tags))
    if tags != later_tags or later_moves[: len(all_moves)] != all_moves:
        return False
    return all_moves != later_moves or len(played) <= len(later_played)


def _tags_and_moves(game: Data) -> tuple[str, list[str], list[str]]:
    """The tags, the moves played, and those with the moves that were taken back."""
    tags, _, moves = str(game.get("record")).partition("\n\n")
    redo = game.get("redo")
    return f"{tags}\n", moves.split(), moves.split() + (redo if isinstance(redo, list) else [])


def _restore_progress(store: Store, profile: Profile, backup: Backup) -> tuple[Fate | None, Gains]:
    old, new = profile.progress, read_progress(backup.items.get("progress", {}))
    gains = Gains(
        lessons=len(new.lessons - old.lessons),
        puzzles=len(new.puzzles - old.puzzles),
        best_wins=sum(level > old.best.get(game, 0) for game, level in new.best.items()),
    )
    if "progress" not in backup.items:
        return None, gains
    if not any(gains):
        return Fate.HELD, gains
    written = store.save_now("progress", write_progress(old.joined(new)))
    return Fate.ADDED if written else Fate.NO_ROOM, gains


def _restore_settings(store: Store, profile: Profile, backup: Backup) -> Fate | None:
    if "settings" not in backup.items:
        return None
    if _has_own_settings(store):
        return Fate.HELD
    settings = read_settings(backup.items["settings"])
    settings = settings._replace(set_ups={**settings.set_ups, **profile.settings.set_ups})
    if not store.save_now("settings", settings._asdict()):
        return Fate.NO_ROOM
    profile.settings = settings
    return Fate.ADDED


def _has_own_settings(store: Store) -> bool:
    """Starting a game stores its set-up there, which is no choice of settings."""
    text = store.text("settings")
    if text is None:
        return False
    settings = read_settings(parse(text) or {})
    return not settings.set_ups or settings._replace(set_ups={}) != Settings()


def _restore_unread(store: Store, backup: Backup) -> Counter[Fate]:
    fates: Counter[Fate] = Counter()
    for name, text in backup.unread.items():
        first_name = re.sub(r"^unread:(.*):\d+$", r"\1", name)[:60]
        fates[Fate.ADDED if store.set_aside(first_name, text, wait=False) else Fate.NO_ROOM] += 1
    return fates
