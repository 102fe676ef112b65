"""Adding an export to what the device holds.

Nothing here waits in memory for room, because a reload would lose what was called imported.
"""

import re
from collections import Counter
from itertools import count
from typing import NamedTuple
from zlib import crc32

from candlebre.storage.backup import Backup, Fate
from candlebre.storage.contests import read_contest, write_contest
from candlebre.storage.drafts import read_history, write_history
from candlebre.storage.library import original_key
from candlebre.storage.profile import Profile, Settings, read_settings
from candlebre.storage.restoring_people import Arrivals, restore_people
from candlebre.storage.roster import Roster
from candlebre.storage.rule_sets import RULE_SET, read_rule_set
from candlebre.storage.store import CONTEST, DRAFT, GAME, Data, Store, parse

_STOPPED = re.compile(r'^\[(?:Resigned ".*|Agreed "draw"\])\n', re.MULTILINE)
_FORMAT = re.compile(r'^\[Format ".*\n', re.MULTILINE)


class Report(NamedTuple):
    games: Counter[Fate]
    people: Arrivals
    contests: Counter[Fate]
    settings: Fate | None
    """None if the export had none."""
    drafts: Counter[Fate]
    rule_sets: Counter[Fate]
    unread: Counter[Fate]


def restore(store: Store, profile: Profile, roster: Roster, backup: Backup) -> Report:
    """The small things go first, in case not everything fits."""
    people = restore_people(store, roster, backup)
    settings = _restore_settings(store, profile, backup)
    contests = _restore_contests(store, backup)
    drafts = _restore_drafts(store, backup)
    rule_sets = _restore_rule_sets(store, backup)
    games = _restore_games(store, backup)
    unread = _restore_unread(store, backup)
    return Report(games, people, contests, settings, drafts, rule_sets, unread)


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


def _restore_contests(store: Store, backup: Backup) -> Counter[Fate]:
    fates: Counter[Fate] = Counter()
    for name, item in backup.items.items():
        theirs = read_contest(item) if name.startswith(CONTEST) else None
        if theirs is None:
            continue
        text = store.text(name)
        ours = read_contest(parse(text or "") or {})
        joined = ours.joined(theirs) if ours else theirs
        if joined == ours:
            fates[Fate.HELD] += 1
            continue
        has_room = text is None or bool(ours) or store.set_aside(name, text, wait=False)
        has_room = has_room and store.save_now(name, write_contest(joined))
        fates[Fate.ADDED if has_room else Fate.NO_ROOM] += 1
    return fates


def _restore_drafts(store: Store, backup: Backup) -> Counter[Fate]:
    fates: Counter[Fate] = Counter()
    for name, item in backup.items.items():
        theirs = read_history(item) if name.startswith(DRAFT) else None
        if theirs is None:
            continue
        text = store.text(name)
        ours = read_history(parse(text or "") or {})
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
            ours = read_rule_set(parse(text or "") or {})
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
