"""Stored matches and tournaments, version 1."""

from collections.abc import Callable
from random import Random

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.play import contest as rules
from candlebre.play.contest import Contest, Entrant, Fixture
from candlebre.storage.store import CONTEST, YEAR_3000, Data, Store, Trouble, parse, typed_fields
from candlebre.wording import contests as words

_MOST_GIVEN = 99


def write_contest(contest: Contest) -> Data:
    fixtures = {str(number): fixture._asdict() for number, fixture in contest.fixtures.items()}
    entrants = [entrant._asdict() for entrant in contest.entrants]
    # The menu lists a contest without loading this module, so it is told whether one is over.
    is_over = not contest.games_to_play()
    return contest._asdict() | {"entrants": entrants, "fixtures": fixtures, "over": is_over}


def read_contest(data: Data) -> Contest | None:
    """None if any part is damaged, because a score that lacks a game would be wrong."""
    match data:
        case {
            "game": str(game),
            "tags": dict(tags),
            "placed": bool(placed),
            "entrants": list(stored_entrants),
            "length": int(length),
            "swaps": bool(swaps),
            "winner_gives": bool(winner_gives),
            "fixtures": dict(stored_fixtures),
            "updated": int(updated),
        }:
            entrants = tuple(filter(None, map(_read_entrant, stored_entrants)))
            fixtures = {
                int(number): fixture
                for number, stored in stored_fixtures.items()
                if number.isascii() and number.isdigit() and len(number) < 9
                if (fixture := _read_fixture(stored, len(entrants)))
            }
            is_whole = (len(entrants), len(fixtures)) == (
                len(stored_entrants),
                len(stored_fixtures),
            )
            contest = Contest(
                game, tags, placed, entrants, length, swaps, winner_gives, fixtures, updated
            )._replace(**typed_fields(data, {"rules_name": ""}))
            return contest if is_whole and _makes_sense(contest) else None
    return None


def _read_entrant(stored: object) -> Entrant | None:
    match stored:
        case {"player": str(player), "name": str(name), "picture": str(face), "gives": int(gives)}:
            return Entrant(player, name, face, gives) if 0 <= gives <= _MOST_GIVEN else None
    return None


def _read_fixture(stored: object, entrants: int) -> Fixture | None:
    match stored:
        case {
            "pair": [int(first), int(second)],
            "saved": str(saved),
            "points": None | 0 | 0.5 | 1 as points,
            "when": int(when),
        } if first != second and {first, second} <= set(range(entrants)):
            return Fixture((first, second), saved, points, when)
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
    """Every change reads the store afresh, because another tab may have written to it."""

    def __init__(self, store: Store, now: Callable[[], int], rng: Random) -> None:
        self._store, self._now, self._rng = store, now, rng

    def by_key(self) -> dict[str, Contest]:
        """The latest first."""
        found = {}
        for name in self._store.names(CONTEST):
            contest = read_contest(self._store.load(name))
            if contest is None:
                self._store.report(Trouble.UNREADABLE)
            elif catalog.offers(contest.game):
                found[name.removeprefix(CONTEST)] = contest
        return dict(sorted(found.items(), key=lambda item: -item[1].updated))

    def find(self, key: str) -> Contest | None:
        return read_contest(parse(self._store.text(CONTEST + key) or "") or {})

    def open(self, key: str) -> Contest:
        if contest := self.find(key):
            return contest
        is_here = self._store.text(CONTEST + key) is not None
        raise RecordError(words.DAMAGED if is_here else words.NOT_ON_THIS_DEVICE)

    def add(self, contest: Contest) -> str:
        """Return its key."""
        key = f"{self._rng.getrandbits(48):012x}"
        self.save(key, contest)
        return key

    def save(self, key: str, contest: Contest) -> None:
        stamped = contest._replace(updated=max(self._now(), contest.updated + 1))
        self._store.save(CONTEST + key, write_contest(stamped), _merge)

    def enter(self, key: str, number: int, fixture: Fixture) -> None:
        """Note that a game has begun, ended, or had its ending taken back."""
        contest = self.open(key)
        stamped = fixture._replace(when=max(self._now(), contest.updated + 1))
        self.save(key, contest._replace(fixtures={**contest.fixtures, number: stamped}))

    def is_waiting(self, key: str) -> bool:
        """Whether its latest state is only in this tab, until storage has room for it."""
        return self._store.is_waiting(CONTEST + key)

    def delete(self, key: str) -> None:
        self._store.remove(CONTEST + key)


def _merge(theirs: Data, ours: Data) -> Data:
    one, other = read_contest(theirs), read_contest(ours)
    return write_contest(one.joined(other)) if one and other else ours
