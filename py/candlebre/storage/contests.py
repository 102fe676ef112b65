"""Stored matches and tournaments.

Only their terms are stored. The score comes from the log, and the games under way from the library.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from random import Random

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.i18n import _
from candlebre.play import contest as rules
from candlebre.play.contest import Contest, Entrant, Fixture, Pair
from candlebre.play.session import PlayedFor
from candlebre.storage.library import Entry, Library, original_key
from candlebre.storage.log import POINTS, Result, StoredLog, one_for_each_game
from candlebre.storage.store import CONTEST, YEAR_3000, Data, Store, typed_fields

_MOST_GIVEN = 99


def write_contest(contest: Contest) -> Data:
    terms = contest._asdict() | {"entrants": [each._asdict() for each in contest.entrants]}
    del terms["fixtures"]
    return terms


def read_contest(data: Data) -> Contest | None:
    """A contest's terms, with no games, or None if any part is damaged."""
    match data:
        case {
            "game": str(game),
            "tags": dict(tags),
            "placed": bool(placed),
            "entrants": list(stored_entrants),
            "length": int(length),
            "swaps": bool(swaps),
            "winner_gives": bool(winner_gives),
            "updated": int(updated),
        }:
            entrants = tuple(filter(None, map(_read_entrant, stored_entrants)))
            contest = Contest(
                game, tags, placed, entrants, length, swaps, winner_gives, {}, updated
            )._replace(**typed_fields(data, {"rules_name": ""}))
            is_whole = len(entrants) == len(stored_entrants)
            return contest if is_whole and _makes_sense(contest) else None
    return None


def later_terms(one: Data, other: Data) -> Data:
    """The later of two states of one contest. A damaged state gives way."""
    return max(one, other, key=lambda data: data["updated"] if read_contest(data) else -1)


def _read_entrant(stored: object) -> Entrant | None:
    match stored:
        case {"player": str(player), "name": str(name), "picture": str(face), "gives": int(gives)}:
            return Entrant(player, name, face, gives) if 0 <= gives <= _MOST_GIVEN else None
    return None


def _makes_sense(contest: Contest) -> bool:
    return (
        catalog.knows(contest.game)
        and all(isinstance(value, str) for value in contest.tags.values())
        and rules.FEWEST_ENTRANTS <= len(contest.entrants) <= rules.MOST_ENTRANTS
        and contest.length in rules.LENGTHS
        and 0 <= contest.updated < YEAR_3000
    )


class Contests:
    """Every call reads the store afresh, because another tab may have written to it."""

    def __init__(
        self, store: Store, library: Library, log: StoredLog, now: Callable[[], int], rng: Random
    ) -> None:
        self._store, self._library, self._log = store, library, log
        self._now, self._rng = now, rng

    def by_key(self, entries: Iterable[Entry]) -> dict[str, Contest]:
        """The contests, the latest first. `entries` are the library's."""
        games: dict[str, list[Entry]] = {}
        for entry in entries:
            games.setdefault(entry.summary.played_for.contest, []).append(entry)
        results: dict[str, list[Result]] = {}
        for result in self._log.read().results.values():
            results.setdefault(result.played_for.contest, []).append(result)
        found = {}
        for name in self._store.names(CONTEST):
            key, terms = name.removeprefix(CONTEST), read_contest(self._store.load(name))
            if terms is None:
                self._store.report_damage()
            elif catalog.offers(terms.game):
                found[key] = _with_games(terms, results.get(key, []), games.get(key, []))
        return dict(sorted(found.items(), key=lambda item: -item[1].updated))

    def find(self, key: str) -> Contest | None:
        terms = read_contest(self._store.peek(CONTEST + key))
        results = [r for r in self._log.read().results.values() if r.played_for.contest == key]
        games = [each for each in self._library.entries() if each.summary.played_for.contest == key]
        return terms and _with_games(terms, results, games)

    def open(self, key: str) -> Contest:
        if contest := self.find(key):
            return contest
        is_here = self._store.text(CONTEST + key) is not None
        raise RecordError(
            _("This match is damaged or from a newer version. It was kept, and so were its games.")
            if is_here
            else _("This match is not saved on this device.")
        )

    def add(self, contest: Contest) -> str:
        """Return the new contest's key."""
        key = f"{self._rng.getrandbits(48):012x}"
        self.save(key, contest)
        return key

    def save(self, key: str, contest: Contest) -> None:
        stamped = contest._replace(updated=max(self._now(), contest.updated + 1))
        self._store.save(CONTEST + key, write_contest(stamped), later_terms)

    def delete(self, key: str) -> None:
        self._store.remove(CONTEST + key)


def _with_games(terms: Contest, results: Iterable[Result], games: Sequence[Entry]) -> Contest:
    """`games` are the contest's saved games, the latest first."""
    counted = one_for_each_game(results)
    finished = {result.key for result in counted}
    unfinished = [
        game for game in games if not (game.summary.outcome or original_key(game.key) in finished)
    ]
    taken = {result.played_for.number for result in counted}
    taken |= {game.summary.played_for.number for game in unfinished if game.is_under_way}
    fixtures: dict[int, Fixture] = {}
    sides = catalog.find(terms.game).rules.sides
    updated = max([terms.updated, *(game.summary.updated for game in games)])
    contest = terms._replace(fixtures=fixtures, updated=updated)
    for result in counted:
        number, pair = result.played_for.number, _pair(contest, result.played_for)
        if number in fixtures and contest.is_match and contest.games_to_play():
            # Two devices have each played a game of this number, and a match has room for both.
            number = next(n for n in count(1) if n not in taken and n not in fixtures)
        if pair and number not in fixtures:
            fixtures[number] = Fixture(
                pair, _saved_as(result, games, sides), POINTS[result.outcome]
            )
    for game in sorted(unfinished, key=lambda game: not game.is_under_way):
        played_for = game.summary.played_for
        pair = _pair(contest, played_for) if played_for.number not in fixtures else None
        if pair and (game.is_under_way or _is_still_due(contest, played_for)):
            fixtures[played_for.number] = Fixture(pair, game.key)
    return contest


def _is_still_due(contest: Contest, played_for: PlayedFor) -> bool:
    """A game in which nobody has moved gives way once its sides or its handicap are out of date."""
    due = contest.played_for(played_for.contest, played_for.number)
    return played_for.pair in (due.pair, ()) and played_for.owed in (due.owed, ())


def _pair(contest: Contest, played_for: PlayedFor) -> Pair | None:
    """The entrants at the two sides, or None if the contest has no such game."""
    if not contest.has_game(played_for.number):
        return None
    match played_for.pair:
        case (first, second) if first != second and {first, second} <= set(
            range(len(contest.entrants))
        ):
            return first, second
    return contest.pair(played_for.number)


def _saved_as(result: Result, games: Iterable[Entry], sides: Sequence[str]) -> str:
    """The key of the version that ended in this way, or "" if it has been deleted."""
    winner = {"win": sides[0], "loss": sides[1], "draw": None}[result.outcome]
    versions = [
        game
        for game in games
        if original_key(game.key) == result.key
        and game.summary.outcome
        and game.summary.outcome.winner == winner
    ]
    versions.sort(key=lambda game: game.summary.ending != result.ending)
    return versions[0].key if versions else ""
