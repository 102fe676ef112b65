"""Where an arrow key leads, on the board and among the cards."""

from collections.abc import Collection, Sequence

from candlebre.core.setup import COLUMNS, coordinates
from candlebre.draw.art import Art
from candlebre.draw.geometry import turned
from candlebre.ui.board import pool
from candlebre.ui.board.scene import Scene

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def neighbour(scene: Scene, name: str, key: str) -> str:
    """The next cell or card in the key's direction, or the same one at an edge."""
    view = scene.view
    if name in scene.art.spots:
        return _on_board(scene.art, name, key)
    if name in view.pool:
        places = pool.places(scene.art)
        return _among(places, view.pool, pool.columns(len(places)), name, key)
    hand = next((hand for hand in view.hands.values() if name in hand), (name,))
    return _among(list(dict.fromkeys(hand)), hand, 1, name, key)


def _on_board(art: Art, cell: str, key: str) -> str:
    """Directions are the screen's, however the board is turned."""
    right, down = map(int, turned(*DIRECTIONS[key], -art.quarters))
    column, row = coordinates(cell)
    beyond = f"{COLUMNS[column + right]}{row + 1 - down}"
    return beyond if beyond in art.spots else cell


def _among(places: Sequence[str], left: Collection[str], columns: int, card: str, key: str) -> str:
    """The next card that is still there, among places in rows."""
    right, down = DIRECTIONS[key]
    onward = places[places.index(card) :: right + down * columns][1:]
    return next((other for other in onward if other in left), card)
