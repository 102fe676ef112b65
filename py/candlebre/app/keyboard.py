"""What each key does on a screen with a board."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from candlebre.app import board_view, seat_view
from candlebre.core.setup import COLUMNS, coordinates
from candlebre.draw.art import Art
from candlebre.draw.geometry import turned

if TYPE_CHECKING:
    from candlebre.app.board_screen import BoardScreen

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def press(screen: "BoardScreen", key: str, name: str) -> None:
    """`name` is the cell or card that has the focus, if one has."""
    if key == "Escape":
        screen.table.cancel()
    elif key == "r":
        screen.rotate(1)
    elif key in DIRECTIONS and name:
        _focus(screen, _neighbour(screen, name, key))
    elif key in DIRECTIONS and screen.table.target:
        screen.rotate(sum(DIRECTIONS[key]))
    elif key == "Enter" and name:
        screen.on_tap(name)
        table, cursor = screen.table, screen.cursors["board"]
        if table.target:
            screen.host.focus("confirm")
        elif table.source == name and name not in table.board:
            _focus(screen, cursor if cursor in table.targets else table.targets[0])


def _focus(screen: "BoardScreen", name: str) -> None:
    screen.note_cursor(name)
    screen.host.focus(
        f"cell-{name}" if name in screen.match.game.cells else seat_view.card_id(name)
    )


def _neighbour(screen: "BoardScreen", name: str, key: str) -> str:
    game, view = screen.match.game, screen.scene().view
    if name in game.cells:
        return _on_board(screen.art(), name, key)
    if name in view.pool:
        deck = game.view(game.start, None).pool
        return _among(deck, view.pool, board_view.pool_columns(len(deck)), name, key)
    hand = next((hand for hand in view.hands.values() if name in hand), (name,))
    return _among(list(dict.fromkeys(hand)), hand, 1, name, key)


def _on_board(art: Art, cell: str, key: str) -> str:
    """The next cell in that direction on the screen, however the board is turned."""
    right, down = map(int, turned(*DIRECTIONS[key], -art.quarters))
    column, row = coordinates(cell)
    beyond = f"{COLUMNS[column + right]}{row + 1 - down}"
    return beyond if beyond in art.spots else cell


def _among(places: Sequence[str], left: Collection[str], columns: int, card: str, key: str) -> str:
    """The next card that is still there, among places in rows."""
    right, down = DIRECTIONS[key]
    onward = places[places.index(card) :: right + down * columns][1:]
    return next((other for other in onward if other in left), card)
