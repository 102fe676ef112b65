"""The log of finished games and solved things, each with its owners.

Stars, ratings and scoreboards are worked out from it, and stored nowhere. No entry ever leaves it:
a result can only be voided, and a nameless entry claimed. So two logs join as sets, in any order
and however often.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from random import Random
from typing import NamedTuple

from candlebre.ai.levels import LEVELS
from candlebre.play.session import PlayedFor
from candlebre.storage.game_form import read_played_for
from candlebre.storage.store import LOG, Data, Store, typed_fields

NAMELESS = "-"
"""The owner of what is earned on a device with no players. What a guest earns has the owner ""."""
POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}


class Result(NamedTuple):
    """One ending of a game. A game that was finished in two ways has two, and one counts."""

    key: str = ""
    """`SavedSession.log_key`, which is the same for every version of one game."""
    game: str = ""
    when: int = 0
    outcome: str = ""
    """The first side's outcome, which is a key of `POINTS`."""
    owners: tuple[str, ...] = ("", "")
    """Who played each side."""
    ending: str = ""
    """`Session.checksum`, which tells the versions of a game apart. Empty if it is not known."""
    level: int = 0
    """The computer's, or 0 between people."""
    beat_computer: bool = False
    played_for: PlayedFor = PlayedFor()
    helped: bool = False
    own_rules: bool = False
    claimed: int = 0
    """When a player took it over from `NAMELESS`."""
    void: bool = False
    """Set once the ending has been taken back."""

    def outcome_for(self, owner: str) -> str:
        return self.outcome if self.owners[0] == owner else OPPOSITE[self.outcome]


class Feat(NamedTuple):
    """Something done other than a game, such as `puzzle/<game>/<id>`."""

    name: str = ""
    owner: str = ""
    claimed: int = 0


class Log:
    """An immutable log. Each entry is under an id that no other has, on any device."""

    def __init__(self, results: Mapping[str, Result] = {}, feats: Mapping[str, Feat] = {}) -> None:
        self.results, self.feats = results, feats

    def joined(self, other: "Log") -> "Log":
        """Of two claims to one entry, the later stands."""
        results, feats = dict(self.results), dict(self.feats)
        for entry_id, theirs in other.results.items():
            ours = results.get(entry_id, theirs)
            later = max(ours, theirs, key=lambda each: (each.claimed, each))
            results[entry_id] = later._replace(void=True) if ours.void != theirs.void else later
        for entry_id, feat in other.feats.items():
            feats[entry_id] = max(feat, feats.get(entry_id, feat), key=lambda f: (f.claimed, f))
        return Log(results, feats)

    @cached_property
    def counted(self) -> list[Result]:
        return one_for_each_game(self.results.values())

    def versions(self, key: str, ending: str) -> dict[str, Result]:
        """The entries, void or not, for a game that ended in this way."""
        return {
            entry_id: result
            for entry_id, result in self.results.items()
            if result.key == key and result.ending in (ending, "")
        }

    def write(self) -> Data:
        results = {entry_id: _write_result(result) for entry_id, result in self.results.items()}
        feats = {entry_id: _without_defaults(feat) for entry_id, feat in self.feats.items()}
        return {"results": results, "feats": feats}


def one_for_each_game(results: Iterable[Result]) -> list[Result]:
    """The results that count, the earliest first.

    Of a game's endings the first stands, unless another beat the computer: Undo could have taken
    back that loss anyway.
    """
    counted: dict[str, Result] = {}
    for result in sorted(results, key=lambda each: (not each.beat_computer, each.when, each)):
        if not result.void:
            counted.setdefault(result.key, result)
    return sorted(counted.values(), key=lambda result: (result.when, result.key))


def read_log(data: Data) -> Log:
    """A damaged entry is left out."""
    stored = typed_fields(data, {"results": {}, "feats": {}})
    results = {entry_id: _read_result(entry) for entry_id, entry in stored["results"].items()}
    feats = {
        entry_id: Feat(**typed_fields(entry, Feat._field_defaults))
        for entry_id, entry in stored["feats"].items()
    }
    return Log(
        {entry_id: result for entry_id, result in results.items() if _is_whole(result)},
        {entry_id: feat for entry_id, feat in feats.items() if feat.name},
    )


def _read_result(entry: object) -> Result:
    fields = typed_fields(entry, Result._field_defaults | {"owners": ["", ""], "occasion": {}})
    fields["owners"] = tuple(map(str, fields["owners"]))
    fields["played_for"] = read_played_for(fields.pop("occasion"))
    return Result(**fields)


def _is_whole(result: Result) -> bool:
    return result.outcome in POINTS and len(result.owners) == 2 and 0 <= result.level <= len(LEVELS)


def _write_result(result: Result) -> Data:
    fields = _without_defaults(result._replace(played_for=PlayedFor()))
    return fields | {"occasion": _without_defaults(result.played_for)}


def _without_defaults(entry: Result | Feat | PlayedFor) -> Data:
    defaults = entry._field_defaults
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in entry._asdict().items()
        if value != defaults[name]
    }


class StoredLog:
    """Every call looks at the store afresh, because another tab may have written to it."""

    def __init__(self, store: Store, now: Callable[[], int], rng: Random) -> None:
        self._store, self._now, self._rng = store, now, rng
        self._text: str | None = None
        self._log, self._is_whole = Log(), True

    def read(self) -> Log:
        if (text := self._store.text(LOG)) != self._text:
            data = self._store.load(LOG)
            self._text, self._log = text, read_log(data)
            self._is_whole = all(
                isinstance(data.get(kind), dict) and len(data[kind]) == len(entries)
                for kind, entries in (("results", self._log.results), ("feats", self._log.feats))
            )
        return self._log

    def add(self, gains: Log, wait: bool = True) -> bool:
        """Without `wait`, the gains are written now or not at all. Return whether they were."""
        joined = self.read().joined(gains)
        # Writing the log back would drop the entries that cannot be read.
        if self._text and not self._is_whole and not self._store.set_aside(LOG, self._text, wait):
            return False
        if wait:
            self._store.save(LOG, joined.write(), _merge)
        elif not self._store.save_now(LOG, joined.write()):
            return False
        self._text, self._log, self._is_whole = self._store.text(LOG), joined, True
        return True

    def add_result(self, result: Result) -> None:
        """To add an ending that already stands changes nothing."""
        versions = self.read().versions(result.key, result.ending).values()
        if not any(each.ending and not each.void for each in versions):
            self.add(Log({self._new_id(): result._replace(when=self._after_all())}))

    def take_back(self, key: str, ending: str) -> None:
        """A win against the computer stands, because a child may undo only to see it again."""
        voided = {
            entry_id: result._replace(void=True)
            for entry_id, result in self.read().versions(key, ending).items()
            if not (result.void or result.beat_computer)
        }
        if voided:
            self.add(Log(voided))

    def mend(self, result: Result) -> None:
        """Give an ending that stands this result's seats. It keeps its place in time."""
        for entry_id, old in self.read().versions(result.key, result.ending).items():
            self._amend(entry_id, old._replace(owners=result.owners, played_for=result.played_for))

    def hand_over(self, key: str, owners: tuple[str, ...]) -> None:
        """Give these owners every ending of a game, because a win stands even after Undo."""
        for entry_id, old in self.read().results.items():
            if old.key == key:
                self._amend(entry_id, old._replace(owners=owners))

    def _amend(self, entry_id: str, new: Result) -> None:
        old = self.read().results[entry_id]
        if new != old and not old.void:
            self.add(Log({entry_id: old._replace(void=True), self._new_id(): new}))

    def add_feat(self, name: str, owner: str) -> None:
        self.add(Log(feats={self._new_id(): Feat(name, owner)}))

    def claim(self, player_id: str, by_default: bool = False) -> None:
        """Give a player all that was earned without a name. A claim by default yields to others."""
        log, now = self.read(), 1 if by_default else self._now()
        results = {
            entry_id: result._replace(
                owners=tuple(player_id if each == NAMELESS else each for each in result.owners),
                claimed=now,
            )
            for entry_id, result in log.results.items()
            if NAMELESS in result.owners
        }
        feats = {
            entry_id: Feat(feat.name, player_id, now)
            for entry_id, feat in log.feats.items()
            if feat.owner == NAMELESS
        }
        if results or feats:
            self.add(Log(results, feats))

    def _after_all(self) -> int:
        """A clock that is behind must not put a new result ahead of those that are known."""
        return max([self._now(), *(result.when + 1 for result in self.read().results.values())])

    def _new_id(self) -> str:
        log = self.read()
        return f"{len(log.results) + len(log.feats)}-{self._rng.getrandbits(40):010x}"


def _merge(theirs: Data, ours: Data) -> Data:
    return read_log(theirs).joined(read_log(ours)).write()
