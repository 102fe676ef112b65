"""The board, and what follows when a card arrives on a cell: fights, chains and walls."""

from collections.abc import Iterable
from functools import lru_cache

from candlebre.core.game import Event
from candlebre.core.setup import grid_cells
from candlebre.games.kings_gambit.army import BARRIER, EMPTY, IS_BARRIER, Army

WIDTH, HEIGHT = 13, 4
CELLS = grid_cells(WIDTH, HEIGHT)
HOME_ROWS = (range(WIDTH), range(len(CELLS) - WIDTH, len(CELLS)))


def points_up(cell: int) -> bool:
    return (cell % WIDTH + cell // WIDTH) % 2 == 0


def _reach(cell: int, steps: tuple[tuple[int, int], ...]) -> list[tuple[int, int]]:
    x, y = cell % WIDTH, cell // WIDTH
    return [
        (number, (y + dy) * WIDTH + x + dx)
        for number, (dx, dy) in enumerate(steps)
        if 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT
    ]


_KING_STEPS = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)
_UP_EDGES, _DOWN_EDGES = ((0, -1), (-1, 0), (1, 0)), ((0, 1), (1, 0), (-1, 0))

STEPS = tuple(tuple(to for _, to in _reach(cell, _KING_STEPS)) for cell in range(len(CELLS)))
EDGES = tuple(
    tuple(_reach(cell, _UP_EDGES if points_up(cell) else _DOWN_EDGES)) for cell in range(len(CELLS))
)
"""For each cell, (digit position, neighbour) across each of its edges."""

Log = list[Event] | None
"""Collects the events of a move. A search passes None, to save time."""


def fight(army: Army, cells: bytearray, mover: int, assimilation: bool, log: Log = None) -> None:
    """Resolve, in place, the fights that the card on `mover` starts."""
    converted: list[int] = []
    for _, _, enemy, ours, theirs in _fights(army, cells, mover):
        if not _enemies(cells[mover], cells[enemy]):
            continue  # An earlier chain has already beaten this card.
        if log is not None:
            log.append(Event("fight", CELLS[enemy], "", CELLS[mover], (ours, theirs)))
        if ours > theirs:
            _defeat(army, cells, enemy, assimilation, converted, log)
        elif ours < theirs:
            _defeat(army, cells, mover, assimilation, converted, log)
            return


def fight_all(army: Army, cells: bytearray, mover: int, log: Log = None) -> None:
    """Resolve the fights under `all-fights`: a beaten mover falls only after its last one."""
    is_beaten = False
    for _, loses, enemy, ours, theirs in _fights(army, cells, mover):
        if log is not None:
            log.append(Event("fight", CELLS[enemy], "", CELLS[mover], (ours, theirs)))
        if ours > theirs:
            _defeat(army, cells, enemy, False, [], log)
        is_beaten = is_beaten or loses
    if is_beaten:
        _defeat(army, cells, mover, False, [], log)


def boxed_in(before: bytes, after: bytes, mover: int) -> int | None:
    """The side that this move's new barriers shut in, if any."""
    smallest: dict[int, int] = {}
    for part in _new_parts(before.translate(IS_BARRIER), after.translate(IS_BARRIER)):
        sides = {after[cell] & 1 for cell in part if after[cell]}
        if len(sides) == 1:
            side = sides.pop()
            smallest[side] = min(len(part), smallest.get(side, len(CELLS)))
    return min(smallest, key=lambda side: (smallest[side], side != mover), default=None)


@lru_cache(maxsize=1024)
def _new_parts(walls_before: bytes, walls_after: bytes) -> list[list[int]]:
    """The parts of each area that the new barriers split. A search asks the same many times."""
    split = []
    for area in _areas(cell for cell, wall in enumerate(walls_before) if not wall):
        parts = _areas(cell for cell in area if not walls_after[cell])
        if len(parts) > 1:
            split += parts
    return split


def _enemies(piece: int, other: int) -> bool:
    return other > BARRIER and (piece ^ other) & 1 == 1


def _fights(army: Army, cells: bytearray, cell: int) -> list[tuple[int, bool, int, int, int]]:
    """A card's fights: the largest difference first, and a win before an equal loss."""
    piece = cells[cell]
    fights = []
    for digit, neighbour in EDGES[cell]:
        other = cells[neighbour]
        if other > BARRIER and (piece ^ other) & 1:
            ours, theirs = army.numbers[piece][digit], army.numbers[other][digit]
            fights.append((-abs(ours - theirs), ours < theirs, neighbour, ours, theirs))
    fights.sort()
    return fights


def _defeat(
    army: Army, cells: bytearray, cell: int, assimilation: bool, safe: list[int], log: Log
) -> None:
    if cells[cell] >= army.first_fort:
        cells[cell] = BARRIER
        if log is not None:
            log.append(Event("barrier", CELLS[cell], army.pieces[BARRIER]))
    elif assimilation:
        cells[cell] ^= 1
        safe.append(cell)
        if log is not None:
            log.append(Event("convert", CELLS[cell], army.pieces[cells[cell]]))
        _chain(army, cells, cell, safe, log)
    else:
        cells[cell] = EMPTY
        if log is not None:
            log.append(Event("remove", CELLS[cell]))


def _chain(army: Army, cells: bytearray, cell: int, safe: list[int], log: Log) -> None:
    for _, loses, enemy, ours, theirs in _fights(army, cells, cell):
        if enemy in safe or not _enemies(cells[cell], cells[enemy]):
            continue
        if log is not None:
            log.append(
                Event("spared" if loses else "fight", CELLS[enemy], "", CELLS[cell], (ours, theirs))
            )
        if ours > theirs:
            _defeat(army, cells, enemy, True, safe, log)


def _areas(cells: Iterable[int]) -> list[list[int]]:
    """Split cells into the groups that king's steps connect."""
    unvisited = set(cells)
    areas = []
    while unvisited:
        area = [unvisited.pop()]
        for cell in area:
            reached = unvisited.intersection(STEPS[cell])
            unvisited -= reached
            area += reached
        areas.append(area)
    return areas
