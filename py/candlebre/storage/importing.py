"""Adding an export to what the device holds.

Nothing here waits in memory for room, because a reload would lose what was called imported.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import NamedTuple
from zlib import crc32

from candlebre.core.errors import RecordError
from candlebre.core.match import Cause
from candlebre.draw.faces import GUEST, PICTURE_NAMES, PICTURES
from candlebre.formats import own_pictures
from candlebre.play.live.room import Room
from candlebre.storage import analyses, game_form
from candlebre.storage.achievements import RESULT
from candlebre.storage.backup import Backup
from candlebre.storage.contests import joined_terms, read_contest
from candlebre.storage.drafts import read_history, write_history
from candlebre.storage.library import original_key
from candlebre.storage.log import NAMELESS, Log, Result, StoredLog, read_log
from candlebre.storage.profile import Profile, Settings, read_settings
from candlebre.storage.roster import MOST_PLAYERS, Player, Roster, read_player, write_player
from candlebre.storage.rule_sets import RULE_SET, read_rule_set
from candlebre.storage.store import (
    ANALYSIS,
    CONTEST,
    DRAFT,
    GAME,
    LOG,
    PICTURE,
    PLAYER,
    SETTINGS,
    Data,
    Store,
)

UNREAD = "unread"
_STOP_TAG = re.compile(rf'^\[(?:{"|".join(cause.tag for cause in Cause)}) ".*\n', re.MULTILINE)
_FORMAT_TAG = re.compile(r'^\[Format ".*\n', re.MULTILINE)
"""An agreed draw changes a record's format, and it is still the same game."""
_COMMENT = re.compile(r"\{[^{}]*\}")
_NAME_TAG = re.compile(r'^\[\w+Name ".*\n', re.MULTILINE)


class Fate(Enum):
    """What became of one thing in an export."""

    ADDED = auto()
    UPDATED = auto()
    """A game took the place of its earlier state, or a result here was overruled."""
    HELD = auto()
    """The device had it already."""
    LEFT_OUT = auto()
    """A game is the other side of one here, or a player is a ninth and waits among the removed."""
    NO_ROOM = auto()


class Report(NamedTuple):
    fates: Counter[tuple[str, Fate]]
    """By the kind of thing, such as `GAME`, and what became of it."""
    gains: Counter[str]
    """How many results, and feats of each kind, were new."""
    doubles: list[tuple[str, str]]
    """The ids of a newcomer and of a player here who had one name, which nobody typed."""


def import_all(
    store: Store, profile: Profile, roster: Roster, log: StoredLog, backup: Backup
) -> Report:
    """The small things go first, in case not everything fits."""
    report = Report(Counter(), Counter(), [])
    _import_players(store, roster, backup, report)
    if report.fates[PLAYER, Fate.NO_ROOM]:  # The log must not name a player who is missing.
        report.fates[LOG, Fate.NO_ROOM] += 1
    elif LOG in backup.items:
        _import_log(log, read_log(backup.items[LOG]), report)
    importers = {
        ANALYSIS: _import_analysis,
        CONTEST: _import_contest,
        DRAFT: _import_draft,
        PICTURE: _import_picture,
        RULE_SET: _import_rule_set,
    }
    for name, item in backup.items.items():
        if name == SETTINGS:
            report.fates[SETTINGS, _import_settings(store, profile, item)] += 1
        elif (kind := f"{name.partition(':')[0]}:") in importers:
            report.fates[kind, importers[kind](store, name, item)] += 1
    report.fates.update((GAME, fate) for fate in _import_games(store, log.read(), backup))
    for name, text in backup.unread.items():
        first_name = re.sub(r"^unread:(.*):\d+$", r"\1", name)[:60]
        report.fates[UNREAD, _if_room(store.set_aside(first_name, text, wait=False))] += 1
    return report


def _if_room(was_written: bool) -> Fate:
    return Fate.ADDED if was_written else Fate.NO_ROOM


def _replace(store: Store, name: str, data: Data, was_readable: bool) -> Fate:
    """A value that was here, and could not be read, is set aside first."""
    text = store.text(name)
    is_safe = text is None or was_readable or store.set_aside(name, text, wait=False)
    return _if_room(is_safe and store.save_now(name, data))


def _import_contest(store: Store, name: str, theirs: Data) -> Fate:
    ours = store.peek(name)
    if (joined := joined_terms(ours, theirs)) is ours:
        return Fate.HELD
    return _replace(store, name, joined, was_readable=bool(read_contest(ours)))


def _import_analysis(store: Store, name: str, item: Data) -> Fate:
    """The variations and notes of both devices are kept."""
    ours, theirs = analyses.read_kept(store.peek(name)), analyses.read_kept(item)
    assert theirs
    if ours and ours.record == theirs.record:
        return Fate.HELD
    if not (ours and (tree := ours.tree()) and analyses.take_in(tree, theirs)):
        return _replace(store, name, item, was_readable=False)
    try:
        joined = analyses.written(tree, max(ours.updated, theirs.updated))
    except RecordError:  # Together they are too large, so they stay apart.
        return _if_room(store.save_now(f"{name[:40]}-{crc32(theirs.record.encode()):x}", item))
    return Fate.HELD if joined["record"] == ours.record else _if_room(store.save_now(name, joined))


def _import_draft(store: Store, name: str, item: Data) -> Fate:
    ours, theirs = read_history(store.peek(name)), read_history(item)
    joined = ours.with_earlier(theirs.present) if ours and theirs else theirs
    if joined is None or joined == ours:
        return Fate.HELD
    return _replace(store, name, write_history(joined), was_readable=bool(ours))


def _import_picture(store: Store, name: str, item: Data) -> Fate:
    key = name.removeprefix(PICTURE)
    if own_pictures.read(key, store.peek(name)):
        return Fate.HELD
    return _replace(store, name, dict(own_pictures.read(key, item) or {}), was_readable=False)


def _import_rule_set(store: Store, name: str, item: Data) -> Fate:
    """Other rules that have the same name are kept too, and are numbered."""
    theirs = read_rule_set(item)
    assert theirs
    names = (f"{item['name']} ({number})" for number in count(2))
    while store.text(name := RULE_SET + theirs.key) is not None:
        ours = store.peek(name)
        if (ours.get("tags"), ours.get("characters", "")) == (theirs.tags, theirs.characters):
            return Fate.HELD
        theirs = theirs._replace(name=next(names))
    return _if_room(store.save_now(name, theirs._asdict()))


def _import_settings(store: Store, profile: Profile, item: Data) -> Fate:
    """Settings are taken if nobody chose any here. A remembered set-up is no choice."""
    ours = read_settings(store.peek(SETTINGS))
    has_only_set_ups = ours.set_ups and ours._replace(set_ups={}) == Settings()
    if store.text(SETTINGS) is not None and not has_only_set_ups:
        return Fate.HELD
    settings = read_settings(item)
    settings = settings._replace(set_ups={**settings.set_ups, **ours.set_ups})
    if not store.save_now(SETTINGS, settings._asdict()):
        return Fate.NO_ROOM
    profile.settings = settings
    return Fate.ADDED


# Players, and what they have earned.


def _import_players(store: Store, roster: Roster, backup: Backup, report: Report) -> None:
    before = {player.id: player for player in roster.everyone()}
    after = _joined(before, _players_in(backup), report)
    for player in _told_apart(after.values(), before):
        old = before.get(player.id)
        if player != old and not store.save_now(PLAYER + player.id, write_player(player)):
            report.fates[PLAYER, Fate.NO_ROOM] += 1
        elif (old is None or old.removed) and not after[player.id].removed:
            report.fates[PLAYER, Fate.LEFT_OUT if player.removed else Fate.ADDED] += 1
    if not report.fates[PLAYER, Fate.NO_ROOM]:
        for merged in before.keys() - after.keys():
            store.remove(PLAYER + merged)


def _players_in(backup: Backup) -> list[Player]:
    """A player who could not be read gets a stand-in, so that their progress is within reach."""
    names = [name for name in (*backup.items, *backup.unread) if name.startswith(PLAYER)]
    players = [read_player(n.removeprefix(PLAYER), backup.items.get(n, {})) for n in names]
    return sorted(players, key=lambda player: player.made)


def _joined(here: dict[str, Player], theirs: list[Player], report: Report) -> dict[str, Player]:
    """Someone is known by any of their ids, or else by a name that was typed on both devices."""
    players = dict(here)
    home = {each: player.id for player in here.values() for each in player.ids}
    # A player whom the export lists under their own id is not also a namesake there.
    listed = {home.get(each) for player in theirs for each in player.ids}
    present = [player for player in here.values() if not player.removed]
    namesakes = {player.name.casefold(): player.id for player in present if player.id not in listed}
    for newcomer in theirs:
        same = list(dict.fromkeys(home[each] for each in newcomer.ids if each in home))
        name = newcomer.name.casefold()
        if not (same or newcomer.removed) and name in namesakes:
            if newcomer.is_called_by_picture or here[namesakes[name]].is_called_by_picture:
                report.doubles.append((newcomer.id, namesakes.pop(name)))
            else:
                same = [namesakes.pop(name)]
        player = newcomer._replace(chosen=0) if present else newcomer
        for each in reversed(same):
            player = _one_person(players.pop(each), player)
        players[player.id] = player
        home |= dict.fromkeys(player.ids, player.id)
    return players


def _one_person(ours: Player, theirs: Player) -> Player:
    """The later name and picture stand. An import removes nobody."""
    later = max(ours, theirs, key=lambda player: player.changed)
    return ours.also_known_as(theirs)._replace(
        name=later.name,
        picture=later.picture,
        changed=later.changed,
        removed=ours.removed and theirs.removed,
    )


def _told_apart(players: Iterable[Player], before: dict[str, Player]) -> list[Player]:
    """At most eight are present, each with a name and a picture of their own."""

    def precedence(player: Player) -> tuple[bool, bool, int]:
        old = before.get(player.id)
        if old is None or old.removed:
            return True, True, player.made
        return False, (old.name, old.picture) != (player.name, player.picture), player.made

    settled: list[Player] = []
    names: set[str] = set()
    pictures: list[str] = []
    for player in sorted(players, key=precedence):
        if not player.removed and len(pictures) >= MOST_PLAYERS:
            player = player._replace(removed=True)
        elif not player.removed:
            picture = next(p for p in (player.picture, *PICTURES, GUEST) if p not in pictures)
            player = _with_picture(player, picture)
            player = player._replace(name=_free_name(player.name, names))
            names.add(player.name.casefold())
            pictures.append(picture)
        settled.append(player)
    return settled


def _with_picture(player: Player, picture: str) -> Player:
    """A player who is named after their picture takes the name of a new picture."""
    is_its_name = player.name == player.given_name or player.name == player.picture.capitalize()
    if is_its_name and picture != player.picture and (name := PICTURE_NAMES.get(picture)):
        player = player._replace(name=name, given_name=name)
    return player._replace(picture=picture)


def _free_name(name: str, taken: Container[str]) -> str:
    choices = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(choice for choice in choices if choice.casefold() not in taken)


def _import_log(log: StoredLog, theirs: Log, report: Report) -> None:
    ours = log.read()
    joined = ours.joined(theirs)
    if (joined.results, joined.feats) == (ours.results, ours.feats):
        report.fates[LOG, Fate.HELD] += 1
    elif log.add(theirs, wait=False):
        known_feats = {(feat.name, feat.owner) for feat in ours.feats.values()}
        new_feats = {
            (f.name, f.owner) for entry, f in theirs.feats.items() if entry not in ours.feats
        }
        report.gains.update(name.partition("/")[0] for name, owner in new_feats - known_feats)
        after = {result.key: (result.outcome, result.owners) for result in joined.counted}
        report.gains[RESULT] = len(after.keys() - {result.key for result in ours.counted})
        report.fates[LOG, Fate.UPDATED] = sum(
            NAMELESS not in result.owners
            and after.get(result.key) != (result.outcome, result.owners)
            for result in ours.counted
        )
    else:
        report.fates[LOG, Fate.NO_ROOM] += 1


# Games.


class _Copy:
    """A stored game as text, because replaying every game of a large export would take too long."""

    def __init__(
        self,
        name: str,
        game: Data,
        undone: Container[tuple[str, str]],
        counted: Mapping[str, Result],
    ) -> None:
        """A finished game whose ending has been taken back is behind every copy that goes on."""
        fields, key = game_form.fields_of(game), original_key(name).removeprefix(GAME)
        was_undone = (key, fields["ending"]) in undone
        head, __, body = fields["record"].partition("\n\n")
        tags, played = _FORMAT_TAG.sub("", f"{head}\n"), _COMMENT.sub("", body).split()
        self.seats: list[list[object]] = fields["seats"]
        self.seat_known: bool = fields["seat_known"]
        self.stored_room: str = fields["room"]
        self.tags = _NAME_TAG.sub("", _STOP_TAG.sub("", tags))
        self.names = sorted(_NAME_TAG.findall(tags))
        played_for = game_form.read_played_for(game.get("occasion"))
        self.contest = played_for.contest
        self.seated = key in counted and counted[key].played_for == played_for, fields["updated"]
        """Of two seatings of a contest's game the greater stands: the log's, or else the later."""
        self.stop = "" if was_undone else "".join(_STOP_TAG.findall(tags))
        """The tag of an ending that no move made."""
        self.moves: list[str] = played + fields["redo"]
        """The moves that were played, and then the ones that were taken back."""
        self.played = -1 if was_undone else len(played), game_form.time_spent(game)
        """How far it has got, so that an import gives back neither a move nor time."""

    @cached_property
    def room(self) -> Room | None:
        """Reading a room replays its game, so it waits until two copies are compared."""
        with suppress(RecordError):
            return Room.read(self.stored_room) if self.stored_room else None
        return None

    def leads_to(self, later: "_Copy") -> bool:
        """Whether `later` holds all of this, so that nothing is lost by keeping it alone."""
        ours, theirs = self.room, later.room
        if ours and theirs and ours.identity != theirs.identity:
            return _has_handed_over(ours, theirs)
        if (self.seats, self.tags) != (later.seats, later.tags):
            return False
        was_reseated = self.contest and self.contest == later.contest and self.seated < later.seated
        if self.names != later.names and not was_reseated:
            return False
        if self.stored_room and not later.stored_room:
            return False
        if self.stop:
            return (self.stop, self.moves) == (later.stop, later.moves)
        if self.moves == later.moves:
            return self.played <= later.played
        return later.moves[: len(self.moves)] == self.moves

    def is_opposite(self, other: "_Copy") -> bool:
        """Whether these are the two ends of one game between two devices."""
        if self.room and other.room:
            return self.room.role != other.room.role  # A live rematch swaps sides, not roles.
        return other.seat_known and self.seats != other.seats == self.seats[::-1]


def _has_handed_over(old: Room, new: Room) -> bool:
    """Whether the guest's seat went from one browser to another, which carried on its game."""
    before, after = old.state, new.state
    is_later = old.role == new.role and before.seat.number < after.seat.number
    is_rematch = before.start.number < after.start.number
    return is_later and not old.match.result and (is_rematch or before.leads_to(after))


def _import_games(store: Store, log: Log, backup: Backup) -> Iterator[Fate]:
    standing = {(result.key, result.ending) for result in log.results.values() if not result.void}
    undone = {(result.key, result.ending) for result in log.results.values()} - standing
    counted = {result.key: result for result in log.counted}
    held: dict[str, dict[str, _Copy]] = {}
    fingerprints = set()
    for name in store.names(GAME):
        game = store.load(name)
        held.setdefault(_shared_name(name, game), {})[name] = _Copy(name, game, undone, counted)
        fingerprints.add(_fingerprint(game))
    games = [(name, game) for name, game in backup.items.items() if name.startswith(GAME)]
    # The latest go first, in case they do not all fit.
    for name, game in sorted(games, key=lambda item: -game_form.fields_of(item[1])["updated"]):
        copies, theirs = held.get(_shared_name(name, game), {}), _Copy(name, game, undone, counted)
        if _fingerprint(game) in fingerprints or any(map(theirs.leads_to, copies.values())):
            yield Fate.HELD
        elif copies and all(map(theirs.is_opposite, copies.values())):
            yield Fate.LEFT_OUT  # The other side has the friend's hand and seat.
        elif older := next((key for key, copy in copies.items() if copy.leads_to(theirs)), None):
            copies[older] = theirs
            yield Fate.UPDATED if store.save_now(older, game) else Fate.NO_ROOM
        else:
            if store.text(name) is not None:
                name = f"{original_key(name)[:60]}-{crc32(_fingerprint(game).encode()):x}"
            yield _if_room(store.save_now(name, game))


def _shared_name(name: str, game: Data) -> str:
    """What the copies of one game have in common."""
    return str(game.get("link") or original_key(name))


def _fingerprint(game: Data) -> str:
    return ascii((game.get("record"), game.get("seats"), game.get("updated")))
