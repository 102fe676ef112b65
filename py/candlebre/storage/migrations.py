"""Bringing stored forms up to date, on the device and in an export.

A game of version 1 is brought up to date as it is read. Before the log, each person had a
`progress` and a `results` value, and a contest of version 1 held its own score. Equal values always
give equal entries, so to migrate twice counts nothing twice.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from candlebre.core.errors import RecordError
from candlebre.formats import record
from candlebre.play.session import PlayedFor
from candlebre.storage.achievements import BEST, LESSON, PUZZLE, STARS, START, STEP
from candlebre.storage.contests import joined_terms, read_contest, write_contest
from candlebre.storage.library import original_key
from candlebre.storage.log import NAMELESS, OPPOSITE, POINTS, Feat, Log, Result, StoredLog, read_log
from candlebre.storage.roster import Player, read_player
from candlebre.storage.store import (
    CONTEST,
    GAME,
    LOG,
    PLAYER,
    Data,
    Store,
    typed_fields,
    version_of,
)

_EARNINGS = ("progress", "results")
"""By themselves, the names of what was earned without a name. A player's add `:<id>`."""


def upgraded_value(name: str, data: Data) -> Data:
    """One value in today's form, if it can be brought up to date without any other."""
    if not (name.startswith(GAME) and data.get("v") == 1 and isinstance(data.get("seats"), list)):
        return data
    game: Data = data | {"seats": [_seat_of_version_1(seat) for seat in data["seats"]], "v": 2}
    # The earliest games told their end only in English, as "Red wins!", and did not tell the turn.
    phrase, has_friend = game.pop("result", ""), ["friend", 0] in game["seats"]
    if phrase and not game.get("outcome"):
        winner = str(phrase).partition(" ")[0].lower() if "win" in str(phrase) else None
        game["outcome"] = {"winner": winner, "reason": ""}
    if has_friend and not (phrase or "turn" in game):
        with suppress(RecordError):
            game["turn"] = record.read(str(game.get("record"))).turn
    return game


def _seat_of_version_1(seat: object) -> object:
    """A person was 0, a friend by link was -1, and the computer was its level."""
    if type(seat) is not int:
        return seat
    return {0: ["person", 0], -1: ["friend", 0]}.get(seat, ["computer", seat])


def is_outdated(name: str, data: Data) -> bool:
    if name.startswith(CONTEST):
        return data.get("v") == 1 and read_contest(data) is not None
    return bool(data) and name.partition(":")[0] in _EARNINGS


def migrate(store: Store, log: StoredLog) -> None:
    """The old values stay until the log has been written, so full storage loses nothing."""
    names = store.names()
    suspects = (name for name in names if name.startswith((CONTEST, *_EARNINGS)))
    outdated = [name for name in suspects if is_outdated(name, store.load(name))]
    if not outdated:
        return
    old = {name: store.peek(name) for name in names if name != LOG}
    new = upgraded(old)
    log.add(read_log(new.pop(LOG)))
    for name in outdated:
        if has_damaged_rows(old[name]):
            store.set_aside(name, store.text(name) or "")
    for name, data in new.items():
        if data is not old.get(name):
            store.save(name, data, joined_terms if name.startswith(CONTEST) else None)
    for name in [] if store.is_waiting(LOG) else old.keys() - new.keys():
        store.remove(name)


def upgraded(items: Mapping[str, Data]) -> dict[str, Data]:
    """Stored values by name, in today's forms."""
    outdated = {name: data for name, data in items.items() if is_outdated(name, data)}
    if not outdated:
        return dict(items)
    new = {name: data for name, data in items.items() if name not in outdated}
    heirs = _Heirs(items)
    rows = _rows_by_game(outdated, heirs)
    results, pairs = [], {}
    for name, data in outdated.items():
        if contest := read_contest(data):
            new[name] = write_contest(contest) | {"v": version_of(name)}
            for key, played_for, outcome, when in _fixtures(name.removeprefix(CONTEST), data):
                pairs[key] = list(played_for.pair)
                if outcome:
                    owners = tuple(contest.entrants[each].player for each in played_for.pair)
                    results.append(
                        Result(key, contest.game, when, outcome, owners, played_for=played_for)
                    )
                    rows.pop(key, None)
    for name, game in items.items():
        pair = pairs.get(original_key(name).removeprefix(GAME))
        if pair and isinstance(game.get("occasion"), dict) and "pair" not in game["occasion"]:
            new[name] = game | {"occasion": game["occasion"] | {"pair": pair}}
    results += [result for key, each in rows.items() for result in _results(key, each)]
    log = Log({f"{each.key}@{each.when}": each for each in results}, _feats(outdated, heirs))
    new[LOG] = read_log(items.get(LOG, {})).joined(log).write() | {"v": version_of(LOG)}
    return new


class _Heirs:
    """What was earned without a name counted for every player who was marked `first`."""

    def __init__(self, items: Mapping[str, Data]) -> None:
        firsts = [
            read_player(name.removeprefix(PLAYER), data)
            for name, data in items.items()
            if name.startswith(PLAYER) and data.get("first") is True
        ]
        self.players: list[Player] = sorted(firsts, key=lambda player: player.made)

    def of(self, when: int) -> str:
        """The first player who was made after that moment, or who is still here."""
        heirs = (each.id for each in self.players if each.made >= when or not each.removed)
        return next(heirs, NAMELESS)


class _Row(NamedTuple):
    """One person's result in a game. Its outcome is "" if the ending was taken back."""

    when: int
    game: str
    outcome: str
    level: int
    rated: bool
    stage: int


def _rows(results: Data) -> dict[str, _Row]:
    rows = {}
    for key, row in typed_fields(results, {"games": {}})["games"].items():
        match row:
            case [int(), str(), "win" | "draw" | "loss" | "", int(), bool(), int()]:
                rows[key] = _Row(*row)
    return rows


def has_damaged_rows(data: Data) -> bool:
    """Whether an outdated value holds something that `upgraded` leaves out."""
    rows, fixtures = data.get("games", {}), data.get("fixtures", {})
    if not (isinstance(rows, dict) and isinstance(fixtures, dict)):
        return True
    return len(rows) != len(_rows(data)) or len(fixtures) != len(list(_fixtures("", data)))


def _rows_by_game(items: Mapping[str, Data], heirs: _Heirs) -> dict[str, dict[str, _Row]]:
    """The rows of all `results` values, by game and then by owner."""
    nameless = _rows(items.get("results", {}))
    rows = {key: {heirs.of(row.when): row} for key, row in nameless.items()}
    for name, data in items.items():
        owner = name.partition(":")[2]
        for key, row in _rows(data).items() if owner else ():
            if row != nameless.get(key):  # A first player's own value had a copy of each.
                owners = rows.setdefault(key, {})
                owners[owner] = max(row, owners.get(owner, row))
    return rows


def _results(key: str, rows: Mapping[str, _Row]) -> Iterator[Result]:
    """A result that two people had stays with whoever had it first."""
    in_order = sorted((row, owner) for owner, row in rows.items() if row.outcome)
    is_live = "/" in key  # Each side of a live game was entered on its own device, under one key.
    for row, owner in in_order if is_live else in_order[:1]:
        rivals = (
            other
            for theirs, other in in_order
            if other != owner and theirs.outcome == OPPOSITE[row.outcome]
        )
        yield Result(
            f"{key}/{row.when}" if is_live else key,
            row.game,
            row.when,
            row.outcome,
            (owner, "" if row.level or is_live else next(rivals, "")),
            level=row.level,
            beat_computer=bool(row.level) and row.outcome == "win",
            # A row does not tell of help or a handicap. The feats hold the stars and the best wins.
            played_for=PlayedFor(
                rated=row.rated, eased=bool(row.level) and not row.rated, stage=row.stage
            ),
            helped=bool(row.stage),
        )


def _fixtures(contest: str, data: Data) -> Iterator[tuple[str, PlayedFor, str, int]]:
    """For each game begun: its key, its place in the contest, its outcome or "", and its time."""
    outcomes: dict[object, str] = {points: outcome for outcome, points in POINTS.items()}
    for number, fixture in typed_fields(data, {"fixtures": {}})["fixtures"].items():
        match fixture:
            case {
                "pair": [int(first), int(second)],
                "saved": str(saved),
                "points": None | 0 | 0.5 | 1 as points,
                "when": int(when),
            } if number.isdecimal() and len(number) < 9:
                if {first, second} <= set(range(len(data["entrants"]))):
                    played_for = PlayedFor(
                        contest=contest, number=int(number), pair=(first, second)
                    )
                    yield original_key(saved), played_for, outcomes.get(points, ""), when


def _feats(items: Mapping[str, Data], heirs: _Heirs) -> dict[str, Feat]:
    progress, results = (items.get(kind, {}) for kind in _EARNINGS)
    heir = heirs.of(max((row.when for row in _rows(results).values()), default=0))
    nameless = _feat_names(progress | results)
    # The checksum keeps apart what two devices without players have both done.
    source = _checksum([progress, results])
    feats = {f"{name}@{source}": Feat(name, heir) for name in nameless}
    copiers = {player.id for player in heirs.players}
    for name, data in items.items():
        kind, _, owner = name.partition(":")
        if kind in _EARNINGS and owner:
            own = _feat_names(data) - (nameless if owner in copiers else set())
            feats |= {f"{feat}@{owner}": Feat(feat, owner) for feat in own}
    return dict(sorted(feats.items()))


def _feat_names(data: Data) -> set[str]:
    lists = {"lessons": LESSON, "steps": STEP, "puzzles": PUZZLE}
    counts = {"best": BEST, "stars": STARS, "starts": START}
    fields = typed_fields(data, {**{f: [] for f in lists}, **{f: {} for f in counts}})
    return {f"{kind}/{name}" for field, kind in lists.items() for name in fields[field]} | {
        f"{kind}/{name}/{count}"
        for field, kind in counts.items()
        for name, count in fields[field].items()
    }


def _checksum(data: object) -> int:
    return crc32(json.dumps(data, sort_keys=True).encode())
