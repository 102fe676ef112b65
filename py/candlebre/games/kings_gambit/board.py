"""King's Gambit's board and cards, as tables built at import."""

from candlebre.core.setup import grid_cells, rotations

WIDTH, HEIGHT = 13, 4
CELLS = grid_cells(WIDTH, HEIGHT)
HOME_ROWS = (range(WIDTH), range(len(CELLS) - WIDTH, len(CELLS)))

ARMY = ("454", "454", "553", "553", "733", "922", "652", "832", "643")
FORT = "111"
FORTS = (FORT,) * 3

FACES = tuple(face for card in dict.fromkeys((*ARMY, FORT)) for face in rotations(card))
CARD_OF = {face: card for card in (*ARMY, FORT) for face in rotations(card)}

# A cell holds one byte: an index into PIECES. A card's lowest bit is its side.
EMPTY, BARRIER = 0, 1
PIECES = ("", "x", *(letter + face for face in FACES for letter in "rb"))
CODES = {piece: code for code, piece in enumerate(PIECES) if piece}
NUMBERS = tuple(tuple(map(int, piece[1:])) for piece in PIECES)
LIES = tuple(
    tuple(CODES[piece[0] + face] for face in rotations(piece[1:])) if piece[1:] else ()
    for piece in PIECES
)
"""Each way in which the card with a given code can lie."""
FIRST_FORT = CODES["r" + FORT]
"""Fortress cards have the highest codes."""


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
