"""A designer's own Kill The King! as bitboards: who attacks what, and how far there is to go."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from candlebre.ai.strategy import Memo
from candlebre.core.reach import Reach
from candlebre.games.kill_the_king.bitboards import (
    BIT,
    GUARD_DIGITS,
    KILLER_DIGITS,
    cells_of,
    squares_of,
)
from candlebre.games.kill_the_king.rules import (
    GUARD,
    KILLER,
    KING,
    KillTheKing,
    edge_of,
    lines_of,
)

_SIGHTS_OF_A_CELL = 256
_REMEMBERED = 3_000


CELLS_OF = Memo(cells_of)


def _seen(lines: Sequence[Sequence[int]], blockers: int) -> int:
    seen = 0
    for line in lines:
        for cell in line:
            seen |= BIT[cell]
            if blockers & BIT[cell]:
                break
    return seen


class Mover:
    """One way of moving. A piece attacks a square just when it would be attacked from there."""

    def __init__(self, size: int, reach: Reach, leaps: bool) -> None:
        self._lines = lines = lines_of(size, reach)
        self._is_blocked = max(reach) > 1 and not leaps
        self.targets = [_seen(each, 0) for each in lines]
        """For each cell, the squares within reach on an empty board."""
        self._in_the_way = [0 if leaps else _seen([n[:-1] for n in each], 0) for each in lines]
        self._sights = [Memo(partial(_seen, each), _SIGHTS_OF_A_CELL) for each in lines]
        self._axes = []
        for dx, dy in ((1, 0), (-1, 1), (0, 1), (1, 1)):
            ahead = squares_of(n for n in range(size * (size - dy)) if 0 <= n % size + dx < size)
            steps = range(min(reach.towards(dx, dy), size - 1))
            self._axes.append((dx + size * dy, ahead, ahead << dx + size * dy, steps))
        self.in_reach = Memo(self._in_reach, _REMEMBERED)
        """What `attacks` gives for a set of pieces, if nothing is in their way."""
        self.rings = Memo(self._rings, 500)
        """For a set of squares: itself, the squares one move from it, two moves, and so on."""

    def sight(self, cell: int, occupied: int) -> int:
        """The squares that a piece attacks, which include any that block it."""
        return self._sights[cell][occupied & self._in_the_way[cell]]

    def attacks(self, pieces: int, occupied: int) -> tuple[int, int]:
        """The squares that one or more of the pieces attack, and those that two or more do."""
        if not self._is_blocked:
            return self.in_reach[pieces]
        once = twice = 0
        sights, in_the_way = self._sights, self._in_the_way
        for cell in CELLS_OF[pieces]:
            seen = sights[cell][occupied & in_the_way[cell]]
            twice |= once & seen
            once |= seen
        return once, twice

    def spread(self, pieces: int) -> int:
        """The squares within reach of any of the pieces. For many, this beats `in_reach`."""
        reached = 0
        for shift, ahead, behind, steps in self._axes:
            up = down = pieces
            for _ in steps:
                up, down = (up & ahead) << shift, (down & behind) >> shift
                reached |= up | down
        return reached

    def between(self, cell: int, target: int) -> int:
        """The squares that a move passes over."""
        line = next(line for line in self._lines[cell] if target in line)
        return squares_of(line[: line.index(target)])

    def _in_reach(self, pieces: int) -> tuple[int, int]:
        once = twice = 0
        targets = self.targets
        for cell in CELLS_OF[pieces]:
            twice |= once & targets[cell]
            once |= targets[cell]
        return once, twice

    def _rings(self, squares: int) -> tuple[int, ...]:
        rings, reached = [], 0
        while squares:
            rings.append(squares)
            reached |= squares
            squares = self.spread(squares) & ~reached
        return (*rings, 0, 0, 0, 0)  # So the first five can always be asked for.


def ring_of(rings: Sequence[int], squares: int) -> int:
    """The first of the rings that has one of the squares, or 0 if none has."""
    return next((number for number, ring in enumerate(rings) if ring & squares), 0)


class Scene(NamedTuple):
    """A position's bitboards. The king blocks no killer here, so he cannot flee along a line."""

    killers: int
    guards: int
    king: int
    """The number of his cell."""
    occupied: int
    attacked: int
    """The squares on which a killer could capture."""
    attacked_twice: int
    guarded: int
    """The squares on which a guard could capture."""
    guarded_twice: int
    gates: int
    """The squares from which a killer would attack the king."""
    steps: int
    """The squares to which the king can move."""
    flights: int
    """Those of them that no killer attacks."""
    exits: int
    """Those on which he escapes."""
    runs: int
    """The flights that are one step from an exit, where nothing can stop him."""


class Board:
    """What all the positions of one design share."""

    def __init__(self, size: int, reaches: tuple[Reach, ...], leap: bool, escape: bool) -> None:
        self.size, self.reaches, self.leap, self.escape = size, reaches, leap, escape
        killer, guard, king = reaches
        self.killer, self.guard = Mover(size, killer, False), Mover(size, guard, leap)
        self.king, self.walker = Mover(size, king, False), Mover(size, Reach(1, 1), False)
        self.king_moves = any(king)
        self.edge = squares_of(edge_of(size))
        self.king_step = Mover(size, Reach(*(min(steps, 1) for steps in king)), False)
        self.scenes = Memo(self._scene, 500)
        """By a position's cells. A search asks for each several times running."""

    def doorsteps(self, guards: int) -> int:
        """The squares from which the king escapes by a single step, which nothing can block."""
        return self.king_step.in_reach[self.edge & ~guards][0]

    def _scene(self, cells: bytes) -> Scene:
        backwards, king = cells[::-1], cells.index(KING)
        killers = int(backwards.translate(KILLER_DIGITS), 2)
        guards = int(backwards.translate(GUARD_DIGITS), 2)
        others = killers | guards
        occupied = others | BIT[king]
        attacked, attacked_twice = self.killer.attacks(killers, others)
        guarded, guarded_twice = self.guard.attacks(guards, occupied)
        steps = flights = exits = runs = 0
        if self.king_moves:
            steps = self.king.sight(king, others) & ~guards
            flights = steps & ~attacked
            if self.escape:
                exits, runs = steps & self.edge, flights & self.doorsteps(guards)
        gates = self.killer.sight(king, others)
        # This takes half the time of calling the class.
        return tuple.__new__(
            Scene,
            (
                killers,
                guards,
                king,
                occupied,
                attacked,
                attacked_twice,
                guarded,
                guarded_twice,
                gates,
                steps,
                flights,
                exits,
                runs,
            ),
        )


_board = lru_cache(maxsize=1)(Board)


def board_of(game: KillTheKing) -> Board:
    reaches = tuple(game.reach[piece] for piece in (KILLER, GUARD, KING))
    return _board(game.size, reaches, game.leap, game.escape)
