"""A contest: a match between two people, or a round robin among three to eight."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.play.session import PlayedFor

RUNNING = 0
LENGTHS = (RUNNING, 3, 5, 7)
"""A match keeps a running score, or is the best of so many games."""
FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 8

Pair = tuple[int, int]
"""The entrants at the first and at the second side, by their places in `Contest.entrants`."""


class Entrant(NamedTuple):
    player: str
    """A player's id, or "" for a guest."""
    name: str
    picture: str
    gives: int = 0
    """The handicap that this entrant gives in every game."""


class Fixture(NamedTuple):
    """A game that has begun."""

    pair: Pair
    saved: str
    """The key of its saved game, or "" if that has been deleted."""
    points: float | None = None
    """The first side's points, once the game is over."""


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


class Contest(NamedTuple):
    game: str
    tags: Mapping[str, str]
    placed: bool
    entrants: tuple[Entrant, ...]
    length: int = RUNNING
    swaps: bool = True
    """In a match, sides swap after each game. In a round robin, each pair plays both ways round."""
    winner_gives: bool = False
    """The running handicap of a match: each win adds one to what its winner gives."""
    fixtures: Mapping[int, Fixture] = {}
    """The games that have begun, by their number from 1."""
    updated: int = 0
    rules_name: str = ""
    """The name under which its rules were kept in the workshop."""

    @property
    def is_match(self) -> bool:
        return len(self.entrants) == FEWEST_ENTRANTS

    def points_in(self, number: int, entrant: int) -> float | None:
        """An entrant's points from one game, or None unless they have played it to its end."""
        fixture = self.fixtures.get(number)
        if fixture is None or fixture.points is None or entrant not in fixture.pair:
            return None
        return fixture.points if entrant == fixture.pair[0] else 1 - fixture.points

    def tally(self, entrant: int) -> Tally:
        points = [self.points_in(number, entrant) for number in self.fixtures]
        return Tally(points.count(1), points.count(0.5), points.count(0))

    def ranking(self) -> list[int]:
        """The entrants, the best first."""
        return sorted(range(len(self.entrants)), key=self.merit, reverse=True)

    def merit(self, entrant: int) -> tuple[float, float]:
        """An entrant's points, and then those taken from the entrants who are level with them."""
        points = self.tally(entrant).points
        level = {n for n in range(len(self.entrants)) if self.tally(n).points == points}
        among = [n for n, fixture in self.fixtures.items() if level.issuperset(fixture.pair)]
        return points, sum(self.points_in(number, entrant) or 0 for number in among)

    def champions(self) -> list[int]:
        """The winners, once the contest is over. A round robin's title can be shared."""
        if self.games_to_play():
            return []
        ranking = self.ranking()
        return [entrant for entrant in ranking if self.merit(entrant) == self.merit(ranking[0])]

    def games_to_play(self) -> list[int]:
        """The numbers of the games that can be played now, the next first."""
        finished = {n for n, fixture in self.fixtures.items() if fixture.points is not None}
        if not self.is_match:
            games = len(round_robin(len(self.entrants), self.swaps))
            return [number for number in range(1, games + 1) if number not in finished]
        lead = abs(self.tally(0).points - self.tally(1).points)
        # A match that is level after its last game goes on until someone leads.
        if self.length != RUNNING and lead > max(self.length - len(finished), 0):
            return []
        return [min(set(range(1, len(finished) + 2)) - finished)]

    def has_game(self, number: int) -> bool:
        last = number if self.is_match else len(round_robin(len(self.entrants), self.swaps))
        return 1 <= number <= last

    def pair(self, number: int) -> Pair:
        if number in self.fixtures:
            return self.fixtures[number].pair
        if not self.is_match:
            return round_robin(len(self.entrants), self.swaps)[number - 1]
        if number - 1 not in self.fixtures:
            return 0, 1
        first, second = self.fixtures[number - 1].pair
        return (second, first) if self.swaps else (first, second)

    def owed(self, entrant: int) -> int:
        """The handicap that an entrant gives in their next game, whichever side they have."""
        wins = self.tally(entrant).wins if self.winner_gives else 0
        return self.entrants[entrant].gives + wins

    def played_for(self, key: str, number: int) -> PlayedFor:
        """What a game that begins now is played for. `key` is the contest's own."""
        pair = self.pair(number)
        return PlayedFor(contest=key, number=number, pair=pair, owed=tuple(map(self.owed, pair)))


def round_robin(entrants: int, both_ways: bool) -> list[Pair]:
    """Pair by the circle method. Each entrant has each side as often, give or take a game.

    Stored tournaments count on this order.
    """
    circle = entrants - 1 if entrants % 2 == 0 else entrants
    pairs = []
    for turn in range(circle):
        for step in range(1, circle // 2 + 1):
            one, other = (turn + step) % circle, (turn - step) % circle
            pairs.append((one, other) if step % 2 else (other, one))
        if circle < entrants:  # The entrant who would rest plays the entrant outside the circle.
            pairs.append((turn, circle) if turn % 2 else (circle, turn))
    return pairs + [(second, first) for first, second in pairs] if both_ways else pairs
