from typing import NamedTuple

from candlebre.core import setup
from candlebre.core.errors import IllegalMove, SetupError
from candlebre.core.game import Event, Game, Gesture, Outcome, Piece, View

PIECES = ("sun", "moon")
LINES = ("012", "345", "678", "036", "147", "258", "048", "246")


class Position(NamedTuple):
    pieces: tuple
    turn: int


class ThreeInARow(Game):
    id, title, sides = "three-in-a-row", "Three in a Row", PIECES
    cells = setup.grid_cells(3, 3)

    def __init__(self, tags):
        board = setup.read_board(tags, self.cells) or {}
        if not set(board.values()) <= set(PIECES):
            raise SetupError("The pieces are sun and moon.", "Board")
        self.tags = dict(tags)
        pieces = tuple(board.get(cell, "") for cell in range(9))
        self.start = Position(pieces, setup.read_turn(tags, self.sides))

    def moves(self, position):
        return [cell for cell, piece in enumerate(position.pieces) if not piece]

    def apply(self, position, move):
        pieces, turn = position
        return Position((*pieces[:move], PIECES[turn], *pieces[move + 1 :]), 1 - turn)

    def events(self, position, move):
        return [Event("place", self.cells[move], PIECES[position.turn])]

    def outcome(self, position):
        for line in LINES:
            first, *others = (position.pieces[int(cell)] for cell in line)
            if first and others == [first, first]:
                return Outcome(first, "line")
        return Outcome(None, "full") if all(position.pieces) else None

    def read_move(self, position, text):
        cell = setup.read_cell(text, self.cells)
        if position.pieces[cell]:
            raise IllegalMove("That square is taken.")
        return cell

    def write_move(self, move):
        return self.cells[move]

    def gesture(self, position, move):
        return Gesture(PIECES[position.turn], self.cells[move], PIECES[position.turn])

    def view(self, position, viewer):
        board = {cell: p for cell, p in zip(self.cells, position.pieces, strict=True) if p}
        score = {side: position.pieces.count(side) for side in PIECES}
        return View(board, PIECES[position.turn], "placing", score, {p: (p,) for p in PIECES})

    def read_piece(self, piece):
        return Piece(piece, piece)

    def write_piece(self, piece):
        return piece.face
