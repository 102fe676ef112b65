"""A set of squares as one integer, with a bit for each cell, on a board of any size."""

from collections.abc import Iterable

from candlebre.games.kill_the_king.rules import GUARD, KILLER, SIZES

BIT = tuple(1 << cell for cell in range(max(SIZES) ** 2))
# These tables translate a position's cells into the binary digits of one kind's squares.
KILLER_DIGITS = bytes(b"01"[code == KILLER] for code in range(256))
GUARD_DIGITS = bytes(b"01"[code == GUARD] for code in range(256))


def squares_of(cells: Iterable[int]) -> int:
    return sum(map(BIT.__getitem__, cells))


def cells_of(squares: int) -> tuple[int, ...]:
    cells = []
    while squares:
        cell = squares.bit_length() - 1
        cells.append(cell)
        squares ^= BIT[cell]
    return tuple(cells)
