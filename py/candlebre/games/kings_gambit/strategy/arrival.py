"""What a card would meet on arriving at a cell, worked out once for each set of neighbours."""

from functools import lru_cache
from operator import itemgetter

from candlebre.games.kings_gambit.board import BARRIER, EDGES, LIES, NUMBERS
from candlebre.games.kings_gambit.strategy.army import TOP

FACING = tuple(
    itemgetter(*(dict(edges).get(digit, cell) for digit in range(3)))
    for cell, edges in enumerate(EDGES)
)
"""Reads what lies across each edge of an empty cell. The rim reads as that empty cell."""


@lru_cache(maxsize=16_384)
def arrival(piece: int, facing: tuple[int, ...]) -> tuple[int, int, tuple[int, ...]]:
    """The most that a card can gain, the lie that gains it, and the lies that only tie."""
    gains = [(_gain(lie, facing), lie) for lie in LIES[piece]]
    return *max(gains), tuple(lie for gain, lie in gains if not gain)


def _gain(piece: int, facing: tuple[int, ...]) -> int:
    """Rough, for ordering moves. Wins are even and a loss is odd, so only ties make 0."""
    fights = [
        (NUMBERS[piece][digit] - NUMBERS[other][digit], other)
        for digit, other in enumerate(facing)
        if other > BARRIER and (other ^ piece) & 1
    ]
    worst = min((margin for margin, _ in fights), default=0)
    gain = sum(2 * TOP[other] + 8 for margin, other in fights if margin >= max(-worst, 1))
    return gain - 2 * TOP[piece] - 9 if worst < 0 else gain
