"""King's Gambit's board, as tables built at import."""

from candlebre.core.setup import grid_cells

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
