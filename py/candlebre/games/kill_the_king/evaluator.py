"""Kill The King! as bitboards, and as the network evaluates it."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from candlebre.ai.network import Network
from candlebre.games.kill_the_king.bitboards import (
    BIT,
    GUARD_DIGITS,
    KILLER_DIGITS,
    squares_of,
)
from candlebre.games.kill_the_king.rules import (
    CELLS,
    GUARD,
    MOST,
    SIZE,
    STEPS,
    THRONE,
    USUAL_REACH,
    KillTheKing,
    Position,
    lines_of,
)

ALL = range(len(CELLS))
LINES = lines_of(SIZE, USUAL_REACH[GUARD])
DISTANCE = tuple(
    bytes(max(abs(a % SIZE - b % SIZE), abs(a // SIZE - b // SIZE)) for b in ALL) for a in ALL
)
RING_OF = DISTANCE[THRONE]


AROUND = tuple(squares_of(steps) for steps in STEPS)
REACH = tuple(squares_of(cell for line in lines for cell in line) for lines in LINES)
RINGS = tuple(squares_of(cell for cell in ALL if RING_OF[cell] == ring) for ring in range(5))
GATES = RINGS[1]
"""The squares beside the king."""

_BOARD = sum(RINGS)
_FLOOR = _BOARD - BIT[THRONE]
# The squares from which one step, or two, stays on the board.
_EAST_1, _EAST_2 = (squares_of(cell for cell in ALL if cell % SIZE + n < SIZE) for n in (1, 2))
_WEST_1, _WEST_2 = (squares_of(cell for cell in ALL if cell % SIZE >= n) for n in (1, 2))

_VIEWS = 8


class Squares(NamedTuple):
    killers: int
    near: int
    """The squares beside a killer."""
    near_two: int
    """The squares beside two or more killers."""
    guards: int
    guarded: int
    """The squares on which a guard could capture."""
    empty: int


@lru_cache(maxsize=64)
def squares(cells: bytes, leap: bool) -> Squares:
    """A position's bitboards. A search asks for them several times running."""
    backwards = cells[::-1]
    killers = int(backwards.translate(KILLER_DIGITS), 2)
    guards = int(backwards.translate(GUARD_DIGITS), 2)
    empty = _FLOOR & ~(killers | guards)
    passable = _BOARD if leap else empty
    east, west = guards & _EAST_2, guards & _WEST_2
    guarded = (
        beside(guards)[0]
        | (guards << 9 & passable) << 9
        | (guards >> 9 & passable) >> 9
        | (east << 1 & passable) << 1
        | (east << 10 & passable) << 10
        | (east >> 8 & passable) >> 8
        | (west >> 1 & passable) >> 1
        | (west >> 10 & passable) >> 10
        | (west << 8 & passable) << 8
    )
    near, near_two = beside(killers)
    return Squares(killers, near, near_two, guards, guarded & _BOARD, empty)


@lru_cache(maxsize=4096)
def beside(pieces: int) -> tuple[int, int]:
    """The squares beside one or more of the pieces, and those beside two or more."""
    east, west = (pieces & _EAST_1) << 1, (pieces & _WEST_1) >> 1
    across, between = east | west, east & west
    # Of a square and the two beside it in its row: at least one, and at least two.
    one, two = across | pieces, between | across & pieces
    above, below = one << SIZE, one >> SIZE
    near_two = between | two << SIZE | two >> SIZE | above & below | across & (above | below)
    return (across | above | below) & _BOARD, near_two & _BOARD


def _as_seen(cell: int) -> list[int]:
    """A cell in each of the eight ways to turn or mirror the board."""
    y, x = divmod(cell, SIZE)
    mirrored = [(across, up) for up in (y, SIZE - 1 - y) for across in (x, SIZE - 1 - x)]
    return [SIZE * y + x for x, y in mirrored] + [SIZE * x + y for x, y in mirrored]


class _Inputs:
    """What the network has for one side to move."""

    def __init__(self, network: Network, turn: int) -> None:
        self.score = network.score
        self.killers = network.plane("killers", _as_seen)
        self.guards = network.plane("guards", _as_seen)
        self.lone = network.plane("lone killers", _as_seen)
        self.lone_attacked = network.plane(f"lone killers attacked {turn}", _as_seen)
        self.backed_attacked = network.plane(f"backed killers attacked {turn}", _as_seen)
        self.guards_attacked = network.plane(f"guards attacked {turn}", _as_seen)
        self.gates_reached = network.plane(f"gates beside a killer {turn}", _as_seen)
        self.gates_doubled = network.plane(f"gates beside two killers {turn}", _as_seen)
        self.gates_open = network.plane(f"open gates {turn}", _as_seen)
        self.pieces = network.rows(f"pieces {turn}")
        self.room = network.rows(f"room {turn}")


@cache
def _inputs() -> tuple[_Inputs, _Inputs]:
    network = Network(Path(__file__).with_name("network.json"), _VIEWS)
    return _Inputs(network, 0), _Inputs(network, 1)


class Evaluator:
    def __init__(self, game: KillTheKing) -> None:
        self._inputs, self._leap = _inputs(), game.leap

    def weigh(self, position: Position) -> int:
        """The killers' score."""
        killers, near, near_two, guards, guarded, empty = squares(position.cells, self._leap)
        inputs, lone, gates = self._inputs[position.turn], killers & ~near, near & GATES
        pieces = MOST[GUARD] * (killers.bit_count() - 1) + guards.bit_count() - 1
        return inputs.score(
            inputs.lone_attacked[lone & guarded]
            + inputs.guards_attacked[guards & near]
            + inputs.gates_doubled[near_two & GATES]
            + inputs.gates_open[gates & ~guarded]
            + inputs.gates_reached[gates]
            + inputs.backed_attacked[killers & near & guarded]
            + inputs.lone[lone]
            + inputs.killers[killers]
            + inputs.guards[guards]
            + inputs.pieces[pieces]
            + inputs.room[(guarded & empty & ~near).bit_count() // 2]
        )
