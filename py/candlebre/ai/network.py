"""A small neural network that runs on Python's big integers.

It has one hidden layer. All its sums are held in a single integer, sixteen bits to a lane, so one
addition switches an input on for every lane at once. The lanes come in views: each view has the
same units with the same weights, and sees the board turned or mirrored in its own way. The score is
what the first half of each view's units have above zero, less what the second half have.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from struct import pack

_LANE_BITS = 16
_SIGN_BIT = _LANE_BITS - 1
_ZERO = 1 << _SIGN_BIT
"""Added to every lane, so that none borrows from the next, and its top bit shows its sign."""
_WRAP = (1 << _LANE_BITS) - 1
"""The remainder of a division by this is the sum of the lanes, as nine gives a sum of digits."""
_FINER = 8
"""Weights are in eighths of a point of score."""
_REMEMBERED = 2_000


class Network:
    def __init__(self, file: Path, views: int) -> None:
        self.tables: dict[str, list[list[int]]] = json.loads(file.read_bytes())
        self._views = views
        half = len(next(iter(self.tables.values()))[0]) // 2
        self._zeros = self._lanes([_ZERO] * 2 * half * views)
        self._negatives = self._lanes(([0] * half + [_ZERO - 1] * half) * views)
        self._offset = (_ZERO - self._negatives) % _WRAP

    def row(self, table: str, rows: Iterable[int]) -> int:
        """What one input adds to the sums, given the row of its plane that each view uses."""
        weights = self.tables[table]
        lanes = [weight + _ZERO for row in rows for weight in weights[row]]
        return self._lanes(lanes) - self._zeros

    def rows(self, table: str) -> list[int]:
        """The inputs of a plane that looks the same in every view."""
        return [self.row(table, [n] * self._views) for n in range(len(self.tables[table]))]

    def plane(self, name: str, rows_of: Callable[[int], Iterable[int]]) -> "Plane":
        """Inputs that come as a bit set. `rows_of` gives the rows for the number of a bit."""
        return Plane(lambda place: self.row(name, rows_of(place)))

    def score(self, sums: int) -> int:
        """The score, given what all the inputs that are on add up to."""
        sums += self._zeros
        above_zero = sums & self._zeros
        sums &= above_zero - (above_zero >> _SIGN_BIT)
        return (((sums ^ self._negatives) % _WRAP + self._offset) % _WRAP - _ZERO) // _FINER

    @staticmethod
    def _lanes(numbers: Sequence[int]) -> int:
        return int.from_bytes(pack(f"<{len(numbers)}H", *numbers), "little")


class Plane(dict[int, int]):
    """What each bit set of inputs adds to the sums.

    A new set is worked out from the last new one, which in a search differs by a move or two.
    """

    __slots__ = ("_last", "_row", "_rows", "_sums")

    def __init__(self, row: Callable[[int], int]) -> None:
        self._row = row
        self._rows: dict[int, int] = {}
        self._last = self._sums = 0

    def __missing__(self, bits: int) -> int:
        changed, sums, rows = bits ^ self._last, self._sums, self._rows
        if changed.bit_count() >= bits.bit_count():
            changed, sums = bits, 0
        while changed:
            bit = changed & -changed
            changed ^= bit
            row = rows.get(bit)
            if row is None:
                row = rows[bit] = self._row(bit.bit_length() - 1)
            sums = sums + row if bits & bit else sums - row
        if len(self) >= _REMEMBERED:
            self.clear()
        self._last = bits
        self._sums = self[bits] = sums
        return sums
