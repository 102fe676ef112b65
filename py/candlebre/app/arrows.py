"""Where an arrow key leads."""

from collections.abc import Collection, Sequence

from candlebre.core.setup import COLUMNS, coordinates
from candlebre.draw.art import Art
from candlebre.draw.geometry import turned

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def on_board(art: Art, cell: str, key: str) -> str:
    """The next cell in that direction on the screen, however the board is turned."""
    right, down = map(int, turned(*DIRECTIONS[key], -art.quarters))
    column, row = coordinates(cell)
    beyond = f"{COLUMNS[column + right]}{row + 1 - down}"
    return beyond if beyond in art.spots else cell


def among(
    places: Sequence[str], present: Collection[str], columns: int, card: str, key: str
) -> str:
    """The next card that is still there, among places in rows."""
    right, down = DIRECTIONS[key]
    step = right + down * columns
    onward = places[places.index(card) :: step][1:]
    return next((other for other in onward if other in present), card)
