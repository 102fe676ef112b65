"""What the cards of a hand can do on one cell."""

from functools import lru_cache

from candlebre.games.untitled_card_game.deck import LIES, NUMBERS
from candlebre.games.untitled_card_game.rules import EMPTY, Position

OPEN, CLOSED = 9, 10

Surroundings = tuple[int, ...]
"""On each side of a cell, from the north: the enemy's facing number, OPEN or CLOSED."""
Neighbours = tuple[tuple[int, int, int], ...]

TOP = tuple(max(NUMBERS[faces[0]]) for faces in LIES)
"""The highest number on each card."""
CORNER = tuple(max(min(NUMBERS[face][:2]) for face in faces) for faces in LIES)
"""The highest number that each card can show on two edges that meet."""

_RISK = (7, 7, 7, 7, 6, 5, 3, 0, 0)
"""How likely an open edge with each number is to be beaten, in tenths."""


def surroundings(position: Position, neighbours: Neighbours, side: int) -> Surroundings:
    faces, owners = position.faces, position.owners
    sides = [CLOSED] * 4
    for other, ours, theirs in neighbours:
        owner = owners[other]
        if owner == EMPTY:
            sides[ours] = OPEN
        elif owner != side:
            sides[ours] = NUMBERS[faces[other]][theirs]
    return tuple(sides)


@lru_cache(maxsize=20_000)
def useful_lies(card: int, around: Surroundings) -> tuple[tuple[int, int, int], ...]:
    """(rating, face, claims) for each way to lay a card that no other way provably matches.

    A card ends with whoever beats it last, so claiming more never hurts. Nor does a higher number
    on a card's only open edge. With two open edges a low one can help, to win the card back.
    """
    options = []
    for face in LIES[card]:
        pairs = list(zip(NUMBERS[face], around, strict=True))
        claimed = sum(1 << side for side, (ours, theirs) in enumerate(pairs) if ours > theirs)
        options.append((claimed, [ours for ours, theirs in pairs if theirs == OPEN], face))
    options.sort(key=lambda option: (-option[0].bit_count(), -sum(option[1])))
    kept: list[tuple[int, list[int], int]] = []
    for claimed, shown, face in options:
        if not any(
            claimed & ~more == 0 and (better >= shown if len(shown) < 2 else better == shown)
            for more, better, _ in kept
        ):
            kept.append((claimed, shown, face))
    return tuple(
        (_rating(card, claimed.bit_count(), shown), face, claimed.bit_count())
        for claimed, shown, face in kept
    )


def _rating(card: int, claims: int, shown: list[int]) -> int:
    risks = sorted((_RISK[number] for number in shown), reverse=True)
    risk = 3 * risks[0] + sum(risks[1:]) // 2 if risks else 0
    return 30 * claims - risk - 2 * TOP[card] - CORNER[card]


@lru_cache(maxsize=20_000)
def most_claims(hand: tuple[int, ...], around: Surroundings) -> int:
    north, east, south, west = around
    possible, most = sum(number < 8 for number in around), 0
    for card in hand:
        for face in LIES[card]:
            n, e, s, w = NUMBERS[face]
            most = max(most, (n > north) + (e > east) + (s > south) + (w > west))
            if most == possible:
                return most
    return most
