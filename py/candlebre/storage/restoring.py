"""Adding an export to what the device holds.

Nothing here waits in memory for room, because a reload would lose what was called imported.
"""

import re
from collections import Counter
from itertools import count
from typing import NamedTuple
from zlib import crc32

from candlebre.core.match import Cause
from candlebre.storage.backup import Backup, Fate
from candlebre.storage.contests import later_terms, read_contest
from candlebre.storage.drafts import read_history, write_history
from candlebre.storage.library import original_key
from candlebre.storage.log import StoredLog
from candlebre.storage.profile import Profile, Settings, read_settings
from candlebre.storage.restoring_people import Arrivals, restore_people
from candlebre.storage.roster import Roster
from candlebre.storage.rule_sets import RULE_SET, read_rule_set
from candlebre.storage.store import CONTEST, DRAFT, GAME, Data, Store

_STOPPED = re.compile(rf'^\[(?:{"|".join(cause.tag for cause in Cause)}) ".*\n', re.MULTILINE)
_FORMAT = re.compile(r'^\[Format ".*\n', re.MULTILINE)
"""An agreed draw changes a record's format, and it is still the same game."""


class Report(NamedTuple):
    games: Counter[Fate]
    people: Arrivals
    contests: Counter[Fate]
    settings: Fate | None
    """None if the export had none."""
    drafts: Counter[Fate]
    rule_sets: Counter[Fate]
    unread: Counter[Fate]


def restore(
    store: Store, profile: Profile, roster: Roster, log: StoredLog, backup: Backup
) -> Report:
    """The small things go first, in case not everything fits."""
    people = restore_people(store, roster, log, backup)
    settings = _restore_settings(store, profile, backup)
    contests = _restore_contests(store, backup)
    drafts = _restore_drafts(store, backup)
    rule_sets = _restore_rule_sets(store, backup)
    results = log.read().results.values()
    standing = {(result.key, result.ending) for result in results if not result.void}
    undone = {(result.key, result.ending) for result in results} - standing
    games = _restore_games(store, backup, undone)
    unread = _restore_unread(store, backup)
    return Report(games, people, contests, settings, drafts, rule_sets, unread)


def _restore_games(store: Store, backup: Backup, undone: set[tuple[str, str]]) -> Counter[Fate]:
    """`undone` are the endings that have been taken back, each with its game's key."""

    def state(name: str, game: Data) -> _State:
        return _state(
            game, (original_key(name).removeprefix(GAME), str(game.get("ending"))) in undone
        )

    held: dict[str, dict[str, _State]] = {}
    fingerprints = set()
    for name in store.names(GAME):
        game = store.load(name)
        held.setdefault(_shared_name(name, game), {})[name] = state(name, game)
        fingerprints.add(_fingerprint(game))
    games = [(name, game) for name, game in backup.items.items() if name.startswith(GAME)]
    fates: Counter[Fate] = Counter()
    # The latest first, in case they do not all fit.
    for name, game in sorted(games, key=lambda item: -item[1]["updated"]):
        copies, theirs = held.get(_shared_name(name, game), {}), state(name, game)
        if _fingerprint(game) in fingerprints or any(
            theirs.leads_to(copy) for copy in copies.values()
        ):
            fates[Fate.HELD] += 1
            continue
        older = next((key for key, copy in copies.items() if copy.leads_to(theirs)), None)
        if older:
            copies[older] = theirs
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


class _State(NamedTuple):
    """A stored game as text, because replaying every game of a large export would take too long."""

    seats: object
    has_live_seat: bool
    tags: str
    stop: str
    """The tag of a resignation or an agreed draw."""
    moves: list[str]
    """With those that were taken back."""
    played: int

    def leads_to(self, later: "_State") -> bool:
        """Whether `later` holds all of this, so that nothing is lost by keeping it alone."""
        if (self.seats, self.tags) != (later.seats, later.tags):
            return False
        if self.has_live_seat and not later.has_live_seat:
            return False
        if self.stop:
            return (self.stop, self.moves) == (later.stop, later.moves)
        if self.moves == later.moves:
            return self.played <= later.played
        return later.moves[: len(self.moves)] == self.moves


def _state(game: Data, was_undone: bool) -> _State:
    """A finished game whose ending has been taken back is behind every copy that goes on."""
    tags, _, text = str(game.get("record")).partition("\n\n")
    played, redo, tags = text.split(), game.get("redo"), _FORMAT.sub("", f"{tags}\n")
    return _State(
        game.get("seats"),
        bool(game.get("room")),
        _STOPPED.sub("", tags),
        "" if was_undone else "".join(_STOPPED.findall(tags)),
        played + (redo if isinstance(redo, list) else []),
        -1 if was_undone else len(played),
    )


def _restore_contests(store: Store, backup: Backup) -> Counter[Fate]:
    fates: Counter[Fate] = Counter()
    for name, theirs in backup.items.items():
        if not name.startswith(CONTEST):
            continue
        text, ours = store.text(name), store.peek(name)
        if later_terms(ours, theirs) is not ours:
            has_room = (
                text is None or bool(read_contest(ours)) or store.set_aside(name, text, wait=False)
            )
            fates[Fate.ADDED if has_room and store.save_now(name, theirs) else Fate.NO_ROOM] += 1
    return fates


def _restore_drafts(store: Store, backup: Backup) -> Counter[Fate]:
    fates: Counter[Fate] = Counter()
    for name, item in backup.items.items():
        theirs = read_history(item) if name.startswith(DRAFT) else None
        if theirs is None:
            continue
        text = store.text(name)
        ours = read_history(store.peek(name))
        joined = ours.with_earlier(theirs.present) if ours else theirs
        if joined != ours:
            has_room = text is None or bool(ours) or store.set_aside(name, text, wait=False)
            has_room = has_room and store.save_now(name, write_history(joined))
            fates[Fate.ADDED if has_room else Fate.NO_ROOM] += 1
    return fates


def _restore_rule_sets(store: Store, backup: Backup) -> Counter[Fate]:
    """Other rules that have the same name are kept too, and are numbered."""
    fates: Counter[Fate] = Counter()
    for name, item in backup.items.items():
        theirs = read_rule_set(item) if name.startswith(RULE_SET) else None
        if theirs is None:
            continue
        first_name = theirs.name
        for number in count(2):
            text = store.text(RULE_SET + theirs.key)
            ours = read_rule_set(store.peek(RULE_SET + theirs.key))
            if text is None or (ours and ours.tags == theirs.tags):
                break
            theirs = theirs._replace(name=f"{first_name} ({number})")
        if text is not None:
            fates[Fate.HELD] += 1
        else:
            has_room = store.save_now(RULE_SET + theirs.key, theirs._asdict())
            fates[Fate.ADDED if has_room else Fate.NO_ROOM] += 1
    return fates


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
    if store.text("settings") is None:
        return False
    settings = read_settings(store.peek("settings"))
    return not settings.set_ups or settings._replace(set_ups={}) != Settings()


def _restore_unread(store: Store, backup: Backup) -> Counter[Fate]:
    fates: Counter[Fate] = Counter()
    for name, text in backup.unread.items():
        first_name = re.sub(r"^unread:(.*):\d+$", r"\1", name)[:60]
        fates[Fate.ADDED if store.set_aside(first_name, text, wait=False) else Fate.NO_ROOM] += 1
    return fates
