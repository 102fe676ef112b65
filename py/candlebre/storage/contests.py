"""Stored matches and tournaments.

Only their terms are stored. The score comes from the log, and the games under way from the library.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from random import Random

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.i18n import _
from candlebre.play import contest as rules
from candlebre.play.contest import Contest, Entrant, Fixture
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
            optional = {"rules_name": "", "characters": "", "rests": False, "ended": False}
            contest = Contest(
                game, tags, placed, entrants, length, swaps, winner_gives, {}, updated
            )._replace(**typed_fields(data, optional))
            is_whole = len(entrants) == len(stored_entrants)
            return contest if is_whole and _makes_sense(contest) else None
    return None


def joined_terms(one: Data, other: Data) -> Data:
    """Two states of one contest as one. A damaged state gives way.

    The later stands, but for any entrant, or its ending, that the earlier changed more recently.
    """
    later, earlier = sorted(
        (one, other), key=lambda data: data["updated"] if read_contest(data) else -1, reverse=True
    )
    new, old = read_contest(later), read_contest(earlier)
    if not (new and old and len(new.entrants) == len(old.entrants)):
        return later
    changed = _changed(later)
    newer = {part: when for part, when in _changed(earlier).items() if when > changed.get(part, 0)}
    entrants = tuple(
        (old if str(place) in newer else new).entrants[place] for place in range(len(new.entrants))
    )
    players = [entrant.player for entrant in entrants if entrant.player]
    if not newer or len(set(players)) < len(players):  # Nobody can have two places.
        return later
    joined = new._replace(entrants=entrants, ended=(old if "ended" in newer else new).ended)
    return later | write_contest(joined) | {"changed": changed | newer}


def _parts(contest: Contest) -> dict[str, object]:
    """What two devices can change without undoing each other's change."""
    return {"ended": contest.ended} | {str(n): each for n, each in enumerate(contest.entrants)}


def _changed(data: Data) -> dict[str, int]:
    """When each of `_parts` was last changed. One that is as it began is left out."""
    stored = typed_fields(data, {"changed": {}})["changed"]
    return {part: when for part, when in stored.items() if type(when) is int}


def _read_entrant(stored: object) -> Entrant | None:
    match stored:
        case {"player": str(player), "name": str(name), "picture": str(face), "gives": int(gives)}:
            optional = typed_fields(stored, {"withdrawn": 0, "clock": ""})
            is_sound = 0 <= gives <= _MOST_GIVEN
            return Entrant(player, name, face, gives, **optional) if is_sound else None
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
        self.save(key, contest._replace(rests=not contest.is_match))
        return key

    def save(self, key: str, contest: Contest) -> None:
        now, stored = max(self._now(), contest.updated + 1), self._store.peek(CONTEST + key)
        before = _parts(read_contest(stored) or contest)
        changed = {part: now for part, each in _parts(contest).items() if each != before.get(part)}
        terms = write_contest(contest._replace(updated=now))
        self._store.save(
            CONTEST + key, terms | {"changed": _changed(stored) | changed}, joined_terms
        )

    def set_withdrawn(self, key: str, place: int, is_withdrawn: bool) -> None:
        contest = self.open(key)
        entrant = contest.entrants[place]
        if is_withdrawn != bool(entrant.withdrawn):
            # A clock that is behind must not change who left first.
            when = max(self._now(), *(each.withdrawn + 1 for each in contest.entrants))
            self._enter(key, contest, place, entrant._replace(withdrawn=when * is_withdrawn))

    def replace(self, key: str, place: int, newcomer: Entrant) -> None:
        """Give an entrant's place to someone else, with every game that was played in it."""
        contest = self.open(key)
        old = contest.entrants[place]
        newcomer = newcomer._replace(gives=old.gives, clock=old.clock, withdrawn=old.withdrawn)
        self._enter(key, contest, place, newcomer)

        def side_in(played_for: PlayedFor) -> int | None:
            pair = contest.pair_of(played_for) if played_for.contest == key else None
            return pair.index(place) if pair and place in pair else None

        entries = self._library.entries()
        saved = {original_key(entry.key) for entry in entries}
        for entry in reversed(entries):
            if (side := side_in(entry.summary.played_for)) is not None:
                with suppress(RecordError):  # A damaged game is left as it is.
                    game = self._library.open(entry.key)
                    seat = game.session.match.game.sides[side]
                    game.session.seat_player(seat, newcomer.player, newcomer.name)
                    self._library.save(game)
        # Saving has mended the results of all but the games that have been deleted.
        for result in self._log.read().counted:
            if result.key not in saved and (side := side_in(result.played_for)) is not None:
                owners = (*result.owners[:side], newcomer.player, *result.owners[side + 1 :])
                self._log.mend(result._replace(owners=owners))

    def _enter(self, key: str, contest: Contest, place: int, entrant: Entrant) -> None:
        entrants = (*contest.entrants[:place], entrant, *contest.entrants[place + 1 :])
        self.save(key, contest._replace(entrants=entrants))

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
        number, pair = result.played_for.number, contest.pair_of(result.played_for)
        if number in fixtures and contest.is_match and contest.games_to_play():
            # Two devices have each played a game of this number, and a match has room for both.
            number = next(n for n in count(1) if n not in taken and n not in fixtures)
        if pair and number not in fixtures:
            fixtures[number] = Fixture(
                pair, _saved_as(result, games, sides), POINTS[result.outcome]
            )
    for game in sorted(unfinished, key=lambda game: not game.is_under_way):
        played_for = game.summary.played_for
        # Two versions of a game have different numbers if the seats of one were mended.
        is_listed = any(original_key(f.saved) == original_key(game.key) for f in fixtures.values())
        pair = None if is_listed or played_for.number in fixtures else contest.pair_of(played_for)
        if pair and (game.is_under_way or _is_still_due(contest, played_for)):
            fixtures[played_for.number] = Fixture(pair, game.key, is_under_way=game.is_under_way)
    return contest


def _is_still_due(contest: Contest, played_for: PlayedFor) -> bool:
    """A game in which nobody has moved gives way once its sides or its handicap are out of date.

    A game whose seats were mended owes nothing, and stays as its players have left it.
    """
    due = contest.played_for(played_for.contest, played_for.number)
    return not played_for.owed or played_for == due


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
