"""A contest: a match between two people, or a round robin among three to eight."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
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
    withdrawn: int = 0
    """When they withdrew from a round robin, or 0 while they take part."""
    clock: str = ""
    """Their time in every game, as a record spells one side's, or "" without clocks."""


class Fixture(NamedTuple):
    """A game that has begun."""

    pair: Pair
    saved: str
    """The key of its saved game, or "" if that has been deleted."""
    points: float | None = None
    """The first side's points, once the game is over."""
    is_under_way: bool = False
    """Whether it is unfinished, and someone has moved."""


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
    """The games that have begun, by their number from 1, and in the order in which they ended."""
    updated: int = 0
    rules_name: str = ""
    """The name under which its rules were kept in the workshop."""
    rests: bool = False
    """Whether a round robin's games are offered in an order with rests, or else by number."""
    ended: bool = False
    """Whether its players have called an end to it, whatever was left to play."""
    characters: str = ""
    """Who its cards are, as `play/characters.py` writes them."""

    @property
    def is_match(self) -> bool:
        return len(self.entrants) == FEWEST_ENTRANTS

    def finished(self) -> list[int]:
        """The numbers of the games that have been played to their end, the earliest first."""
        return [number for number, fixture in self.fixtures.items() if fixture.points is not None]

    def walkovers(self) -> dict[int, int]:
        """By a game's number, who gives it away: the first of its two entrants to withdraw."""
        given = {}
        for number in [] if self.is_match else self._unfinished():
            left = [(self.entrants[each].withdrawn, each) for each in self.pair(number)]
            if gone := [(when, each) for when, each in left if when]:
                given[number] = min(gone)[1]
        return given

    def tally(self, entrant: int) -> Tally:
        points = [each[entrant] for each in self._scores() if entrant in each]
        return Tally(points.count(1), points.count(0.5), points.count(0))

    def ranking(self) -> list[int]:
        """The entrants, the best first."""
        return [entrant for level in self.ranks() for entrant in level]

    def ranks(self) -> list[list[int]]:
        """The entrants, the best first, with those whom nothing separates together."""
        return _ranks(list(range(len(self.entrants))), self._scores())

    def champions(self) -> list[int]:
        """The winners, once the contest is over. A title can be shared."""
        return self.ranks()[0] if self.is_over and self._scores() else []

    @property
    def is_over(self) -> bool:
        return self.ended or not self.games_left()

    def games_left(self) -> list[int]:
        """The numbers of the games that are due, or would be if the contest had not been ended."""
        if not self.is_match:
            walkovers = self.walkovers()
            return [number for number in self._unfinished() if number not in walkovers]
        finished, lead = set(self.finished()), abs(self.tally(0).points - self.tally(1).points)
        # A match that is level after its last game goes on until someone leads.
        if self.length != RUNNING and lead > max(self.length - len(finished), 0):
            return []
        return [min(set(range(1, len(finished) + 2)) - finished)]

    def games_to_play(self) -> list[int]:
        """The numbers of the games that can be played now, the next first."""
        left = [] if self.ended else self.games_left()
        has_lost_someone = any(entrant.withdrawn for entrant in self.entrants)
        return self._with_rests(left) if self.rests or has_lost_someone else left

    def set_aside(self) -> list[str]:
        """The keys of the unfinished games that are not wanted now. They count once finished."""
        unwanted = self.fixtures if self.ended else self.walkovers()
        return [f.saved for n, f in self.fixtures.items() if n in unwanted and f.points is None]

    def number_for(self, pair: Pair, instead_of: int) -> int | None:
        """The number for a game whose real players were `pair`, or None if they have none left."""
        if self.is_match:
            return instead_of
        begun = {n for n, each in self.fixtures.items() if each.is_under_way}
        free = (set(self._unfinished()) - begun) | {instead_of}
        schedule = round_robin(len(self.entrants), self.swaps)
        theirs = [n for n, due in enumerate(schedule, 1) if n in free and set(due) == set(pair)]
        return min(theirs, key=lambda number: schedule[number - 1] != pair, default=None)

    def pair_of(self, played_for: PlayedFor) -> Pair | None:
        """The entrants at a game's two sides, or None if the contest has no such game."""
        number, places = played_for.number, range(len(self.entrants))
        last = number if self.is_match else len(round_robin(len(places), self.swaps))
        if not 1 <= number <= last:
            return None
        match played_for.pair:
            case (first, second) if first != second and first in places and second in places:
                return first, second
        return self.pair(number)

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

    def _unfinished(self) -> list[int]:
        """The numbers of a round robin's games that have not been played to their end."""
        games, finished = len(round_robin(len(self.entrants), self.swaps)), set(self.finished())
        return [number for number in range(1, games + 1) if number not in finished]

    def _scores(self) -> list[dict[int, float]]:
        """For each game that has been finished or given away, its two entrants' points."""
        played = [
            {fixture.pair[0]: fixture.points, fixture.pair[1]: 1 - fixture.points}
            for fixture in self.fixtures.values()
            if fixture.points is not None
        ]
        return played + [
            {each: float(each != giver) for each in self.pair(number)}
            for number, giver in self.walkovers().items()
        ]

    def _with_rests(self, numbers: Sequence[int]) -> list[int]:
        """Order games so that whoever has just played sits out the next, where anyone else can."""
        one_round = len(round_robin(len(self.entrants), False))
        under_way = {n for n, fixture in self.fixtures.items() if fixture.is_under_way}
        waiting = {number: self.pair(number) for number in numbers}
        games_each = Counter(each for pair in waiting.values() for each in pair)
        order = self.finished()
        last_game = {each: turn for turn, n in enumerate(order, 1) for each in self.pair(n)}

        def urgency(number: int) -> tuple[int, ...]:
            first, second = waiting[number]
            played_last = last_game.get(first, -1), last_game.get(second, -1)
            return (
                played_last.count(len(order)),
                number not in under_way,
                number > one_round,
                # The busiest go first, or the last games would all be theirs.
                -games_each[first] - games_each[second],
                min(played_last),
            )

        while waiting:
            order.append(min(waiting, key=urgency))
            for each in waiting.pop(order[-1]):
                games_each[each] -= 1
                last_game[each] = len(order)
        return order[len(order) - len(numbers) :]


def _ranks(entrants: list[int], scores: Sequence[Mapping[int, float]]) -> list[list[int]]:
    """Rank entrants by the games among themselves, and so again wherever some are still level."""
    among = [score for score in scores if score.keys() <= set(entrants)]
    by_points: dict[float, list[int]] = {}
    for each in entrants:
        by_points.setdefault(sum(score.get(each, 0) for score in among), []).append(each)
    if len(by_points) == 1:
        return [entrants]
    best_first = sorted(by_points, reverse=True)
    return [level for points in best_first for level in _ranks(by_points[points], among)]


@cache
def round_robin(entrants: int, both_ways: bool) -> Sequence[Pair]:
    """Pair by the circle method. Each entrant has each side as often, give or take a game.

    A game's number is its place in this list, and stored tournaments count on that.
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
