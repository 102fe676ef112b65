"""King's Gambit in words."""

from collections.abc import Mapping

from candlebre.core.controls import Controls
from candlebre.core.game import HIDDEN, Gesture, View
from candlebre.core.setup import rotations
from candlebre.games.kings_gambit.board import CELLS, points_up
from candlebre.games.kings_gambit.rules import CARDS_TO_ASSIMILATE, KingsGambit, Position

_SIDES = {"r": "red", "b": "blue"}


class KingsGambitControls(Controls):
    game: KingsGambit
    noun = "card"
    chores: Mapping[str, str] = {"placing": "Place for me"}
    endings: Mapping[str, str] = {
        "annihilation": "{loser} has no card left.",
        "boxed-in": "{loser} is boxed in by barriers.",
        "assimilation": "{winner} holds {held} cards.",
        "no-move": "{loser} cannot move.",
    }
    own_goals: Mapping[str, str] = {"boxed-in": "That boxes you in, and loses the game."}

    def unowned(self, piece: str) -> str:
        return "That is a barrier. Nothing can move it or enter it."

    def prompt(self, view: View) -> str:
        if view.phase == "placing":
            return "Put a card along your edge of the board, or press Place for me."
        return "Choose one of your cards."

    def describe(self, piece: str, cell: str = "") -> str:
        if piece == "x":
            return "barrier"
        side, digits = _SIDES[piece[0]], piece[1:]
        if digits == HIDDEN:
            return f"{side} card, face down"
        if not cell:
            return f"{side} card {' '.join(digits)}"
        up = points_up(CELLS.index(cell))
        ways = "south, west, east" if up else "north, east, west"
        return f"{self.describe(piece)}, facing {ways}"

    def spell(self, gesture: Gesture) -> str:
        source, target, piece = gesture
        return f"{source}-{target}={piece[1:]}" if source in CELLS else f"{piece[1:]}@{target}"

    def tally(self, view: View, side: str) -> str:
        return f"of {CARDS_TO_ASSIMILATE}" if self.game.assimilation else ""

    def in_danger(self, position: Position) -> set[str]:
        if position.hands:
            return set()
        board = self.game.view(position, None).board
        theirs = Position(position.cells, 1 - position.turn)
        return {
            event.cell
            for move in self.game.moves(theirs)
            for event in self.game.events(theirs, move)
            if event.defeats and board.get(event.cell, "x")[0] == "rb"[position.turn]
        }

    def palette(self) -> tuple[str, ...]:
        cards = tuple(letter + card for letter in "rb" for card in dict.fromkeys(self.game.army))
        return (*cards, "x") if self.game.fortress else cards

    def lies(self, piece: str) -> tuple[str, ...]:
        return tuple(piece[0] + face for face in rotations(piece[1:])) or (piece,)


CONTROLS = KingsGambitControls
