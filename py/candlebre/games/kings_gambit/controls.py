"""Playing and editing King's Gambit by hand."""

from candlebre.core import setup
from candlebre.core.controls import Controls
from candlebre.core.editing import Editing
from candlebre.core.game import Gesture
from candlebre.games.kings_gambit.board import CELLS
from candlebre.games.kings_gambit.rules import KingsGambit, Position


class KingsGambitControls(Controls):
    def rotations(self, piece: str) -> tuple[str, ...]:
        if piece == "x":
            return (piece,)
        return tuple(piece[0] + face for face in setup.rotations(piece[1:]))

    def spell(self, gesture: Gesture) -> str:
        source, target, piece = gesture
        return f"{source}-{target}={piece[1:]}" if source in CELLS else f"{piece[1:]}@{target}"

    def in_danger(self, position: Position) -> set[str]:
        if position.hands:
            return set()
        board = self.game.view(position, None).board
        ours = self.game.sides[position.turn]
        theirs = Position(position.cells, 1 - position.turn)
        return {
            event.cell
            for move in self.game.moves(theirs)
            for event in self.game.events(theirs, move)
            if event.defeats and self.game.read_piece(board.get(event.cell, "x")).side == ours
        }


class KingsGambitEditing(Editing):
    game: KingsGambit

    def palette(self) -> tuple[str, ...]:
        cards = tuple(letter + card for letter in "rb" for card in dict.fromkeys(self.game.cards))
        return (*cards, "x") if self.game.fortress else cards
