"""What one hand is worth against another."""

from functools import lru_cache
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from candlebre.games.untitled_card_game.deck import Deck
from candlebre.games.untitled_card_game.strategy.placing import placing_for

HAND_GUESSES = {
    "the highest number": 8,
    "highest numbers": 9,
    "corners": 1,
    "sevens": -4,
    "edges that no card beats": 19,
    "edges that at most one card beats": 10,
    "corners that no card beats": 7,
    "corners that at most one card beats": 28,
}
"""The features that `compare` counts, each with a first guess at its worth."""

_EDGE_WORTHS = (0, 0, 0, 0, 0, 2, 6, 24, 70, 140)
"""What each number adds to a pick. Set by hand: an eight beats every seven, so eights go first."""

_USUAL_TOP, _USUAL_CORNER = 6, 4
_NUMBERS = range(10)


class Hand(NamedTuple):
    top: int
    second: int
    """The highest number on any other card."""
    totals: tuple[int, ...]
    """The features that need no rival. An ordinary card adds 0 to each."""
    edges: tuple[int, ...]
    """For each number, the cards that can show at least that."""
    corners: tuple[int, ...]
    """The same, on two edges that meet."""

    def against(self, top: int, second: int) -> tuple[int, ...]:
        edges, corners = self.edges, self.corners
        return (*self.totals, edges[top], edges[second], corners[top], corners[second])


class Hands:
    """The search's tables and caches for the hands of one deck. Get them from `hands_for`."""

    def __init__(self, deck: Deck) -> None:
        self._placing = placing_for(deck)
        as_usual = self._placing.as_usual
        self.pick_worth = tuple(
            sum(_EDGE_WORTHS[as_usual[number]] for number in deck.numbers[faces[0]])
            for faces in deck.rotations
        )
        """By the code of a card."""
        self._hand = lru_cache(maxsize=4096)(self._sum_up)
        self.compare = lru_cache(maxsize=4096)(self._compare)

    def highest(self, cards: tuple[int, ...]) -> int:
        """The highest number in a hand."""
        return self._hand(cards).top

    def _sum_up(self, cards: tuple[int, ...]) -> Hand:
        tops = [self._placing.top[card] for card in cards]
        corners = [self._placing.corner[card] for card in cards]
        top, second, *_ = *sorted(tops, reverse=True), 0, 0
        edges, as_usual = _at_least(tops), self._placing.as_usual
        totals = (
            sum(as_usual[number] - _USUAL_TOP for number in tops),
            sum(as_usual[number] - _USUAL_CORNER for number in corners),
            sum(as_usual[number] >= 7 for number in tops),
        )
        return Hand(top, second, totals, edges, _at_least(corners))

    def _compare(
        self, ours: tuple[int, ...], theirs: tuple[int, ...]
    ) -> tuple[int, int, tuple[int, ...]]:
        """Our highest number, theirs, and our lead in each of `HAND_GUESSES`."""
        us, them = self._hand(ours), self._hand(theirs)
        leads = map(sub, us.against(them.top, them.second), them.against(us.top, us.second))
        return us.top, them.top, (us.top - them.top, *leads)


@lru_cache(maxsize=2)
def hands_for(deck: Deck) -> Hands:
    """Every search with a deck shares its caches."""
    return Hands(deck)


def _at_least(numbers: list[int]) -> tuple[int, ...]:
    return tuple(accumulate(map(numbers.count, reversed(_NUMBERS))))[::-1]
