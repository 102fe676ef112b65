"""What the cards of a hand can do on one cell, and what one hand is worth against another."""

from functools import cache, lru_cache
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from candlebre.games.untitled_card_game.deck import Deck
from candlebre.games.untitled_card_game.rules import EMPTY, Position

OPEN, CLOSED = 10, 11
"""Higher than any number on a card, so that nothing claims them."""
MARK_EMPTY = bytes(code == EMPTY for code in range(256))

Surroundings = tuple[int, ...]
"""On each side of a cell, from the north: the enemy's facing number, OPEN or CLOSED."""
Neighbours = tuple[tuple[int, int, int], ...]
Rotation = tuple[int, int, int]
"""One way to turn a card on a cell: its rating, its face, and how many cards it claims."""

EXPOSURES = 6
"""The ways in which a card can be open to an enemy card. `Placing.exposure` tells them apart."""
CLAIM_RATING = 30
_USUAL_HIGH_NUMBER = 7
_RISK = (7, 7, 7, 7, 6, 5, 3, 0, 0, 0)
"""How likely an open edge with each number is to be beaten, in tenths."""

_EDGE_WORTHS = (0, 0, 0, 0, 0, 2, 6, 24, 70, 140)
"""What each number adds to a pick. Set by hand: an eight beats every seven, so eights go first."""

_USUAL_TOP, _USUAL_CORNER = 6, 4
_NUMBERS = range(10)


class Placing:
    """The search's tables and caches for one deck. Get them from `placing_for`."""

    def __init__(self, deck: Deck) -> None:
        self._numbers, self._rotations = numbers, rotations = deck.numbers, deck.rotations
        self.top = tuple(max(numbers[faces[0]]) for faces in rotations)
        """The highest number on each card."""
        self.corner = tuple(max(min(numbers[face][:2]) for face in faces) for faces in rotations)
        """The highest number that each card can show on two edges that meet."""
        self.highest = max(self.top)
        """The highest number in the deck."""
        high = sorted(self.top)[len(self.top) * 3 // 4]
        self.as_usual = tuple(min(max(n + _USUAL_HIGH_NUMBER - high, 0), 9) for n in range(10))
        """For each number, the one that is about as strong in the standard deck."""
        self.useful_rotations = lru_cache(maxsize=20_000)(self._useful_rotations)
        self.hand_rotations = lru_cache(maxsize=2048)(self._hand_rotations)
        self.most_claims = lru_cache(maxsize=20_000)(self._most_claims)
        self.exposure = cache(self._exposure)

    def surroundings(self, position: Position, neighbours: Neighbours, side: int) -> Surroundings:
        faces, owners = position.faces, position.owners
        sides = [CLOSED] * 4
        for other, ours, theirs in neighbours:
            owner = owners[other]
            if owner == EMPTY:
                sides[ours] = OPEN
            elif owner != side:
                sides[ours] = self._numbers[faces[other]][theirs]
        return tuple(sides)

    def _useful_rotations(self, card: int, around: Surroundings) -> tuple[Rotation, ...]:
        """Each rotation of a card that no other provably matches.

        A card ends with whoever beats it last, so claiming more never hurts. Nor does a higher
        number on a card's only open edge. With two open edges a low one can help, to win the card
        back.
        """
        options = []
        for face in self._rotations[card]:
            claimed, shown = 0, []
            for side, ours in enumerate(self._numbers[face]):
                if ours > around[side]:
                    claimed |= 1 << side
                elif around[side] == OPEN:
                    shown.append(ours)
            options.append((claimed, shown, face))
        options.sort(key=lambda option: (-option[0].bit_count(), -sum(option[1])))
        kept: list[tuple[int, list[int], int]] = []
        for claimed, shown, face in options:
            if not any(
                claimed & ~more == 0 and (better >= shown if len(shown) < 2 else better == shown)
                for more, better, _ in kept
            ):
                kept.append((claimed, shown, face))
        return tuple(
            (self._rating(card, claimed.bit_count(), shown), face, claimed.bit_count())
            for claimed, shown, face in kept
        )

    def _rating(self, card: int, claims: int, shown: list[int]) -> int:
        risks = sorted((_RISK[self.as_usual[number]] for number in shown), reverse=True)
        risk = 3 * risks[0] + sum(risks[1:]) // 2 if risks else 0
        return CLAIM_RATING * claims - risk - 2 * self.top[card] - self.corner[card]

    def _hand_rotations(self, hand: tuple[int, ...], around: Surroundings) -> list[Rotation]:
        """The useful rotations of all the cards in a hand, best first."""
        useful = self.useful_rotations
        return sorted(
            [rotation for card in hand for rotation in useful(card, around)], reverse=True
        )

    def _most_claims(self, hand: tuple[int, ...], around: Surroundings) -> int:
        north, east, south, west = around
        possible, most = sum(number < self.highest for number in around), 0
        for card in hand:
            for face in self._rotations[card]:
                n, e, s, w = self._numbers[face]
                claims = (n > north) + (e > east) + (s > south) + (w > west)
                if claims == possible:
                    return claims
                if claims > most:
                    most = claims
        return most

    def _exposure(self, face: int, open_edges: int, enemy_top: int) -> tuple[int, int]:
        """Which of the `EXPOSURES` a card has, and the set of open edges that can be beaten."""
        numbers = self._numbers[face]
        edges = [edge for edge in range(4) if open_edges >> edge & 1]
        weak = [edge for edge in edges if numbers[edge] < enemy_top]
        if len(edges) == 1:
            exposure = 1 if self.as_usual[numbers[edges[0]]] > 4 else 0
        elif len(edges) == 2:
            exposure = 3 if len(weak) > 1 else 2
        else:
            exposure = 5 if len(weak) > 1 else 4
        return exposure, sum(1 << edge for edge in weak)


@lru_cache(maxsize=2)
def placing_for(deck: Deck) -> Placing:
    """Every search with a deck shares its caches. Few are kept, because they grow large."""
    return Placing(deck)


class Hand(NamedTuple):
    top: int
    second: int
    """The highest number on any other card."""
    totals: tuple[int, ...]
    """The features that need no rival. An ordinary card adds 0 to each."""
    edges: tuple[int, ...]
    """For each number, the cards that can show at least that."""
    corners: tuple[int, ...]
    """For each number, the cards that can show at least that on two edges that meet."""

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
        """What each card is worth in the draft, by its code."""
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
        """Our highest number, theirs, and our lead in each feature of a hand."""
        us, them = self._hand(ours), self._hand(theirs)
        leads = map(sub, us.against(them.top, them.second), them.against(us.top, us.second))
        return us.top, them.top, (us.top - them.top, *leads)


@lru_cache(maxsize=2)
def hands_for(deck: Deck) -> Hands:
    """Every search with a deck shares its caches."""
    return Hands(deck)


def _at_least(numbers: list[int]) -> tuple[int, ...]:
    return tuple(accumulate(map(numbers.count, reversed(_NUMBERS))))[::-1]
