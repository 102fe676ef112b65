"""Playing and editing King's Gambit by hand."""

from collections.abc import Mapping
from random import Random

from candlebre.core.controls import CardControls
from candlebre.core.editing import Editing
from candlebre.core.game import Gesture
from candlebre.games.kings_gambit.board import CELLS, EDGES, HOME_ROWS, WIDTH
from candlebre.games.kings_gambit.rules import KingsGambit, Position

_MIDDLE = WIDTH // 2


class KingsGambitControls(CardControls):
    game: KingsGambit
    can_set_up = True

    def neighbours(self, cell: str) -> Mapping[int, str]:
        return {place: CELLS[other] for place, other in EDGES[CELLS.index(cell)]}

    def defence(self, piece: str, cell: str, board: Mapping[str, str]) -> int:
        """The edge that faces the enemy's home counts twice."""
        face, forward = piece[1:], 1 if piece[0] == "r" else -1
        ahead = f"{cell[0]}{int(cell[1]) + forward}"
        facing = self.neighbours(cell).items()
        in_front = sum(int(face[place]) for place, other in facing if other == ahead)
        return super().defence(piece, cell, board) + in_front

    def set_up_move(self, position: Position, rng: Random) -> str:
        """Any card, on the free cell nearest the middle, with its best number in play."""
        if not position.hands:
            return ""
        game = self.game
        free = [cell for cell in HOME_ROWS[position.turn] if not position.cells[cell]]
        cell = CELLS[min(free, key=lambda cell: abs(cell % WIDTH - _MIDDLE))]
        hand = position.hands[position.turn]
        card = game.army.pieces[hand[0] if game.surprise else rng.choice(hand)]
        piece = max(
            self.rotations(card),
            key=lambda piece: (-self.waste(piece, cell), self.defence(piece, cell, {})),
        )
        return self.spell(Gesture(card, cell, piece))

    def tray_size(self) -> int:
        return 0 if self.game.assimilation else len(self.game.army.cards)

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
