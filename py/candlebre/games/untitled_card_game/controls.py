"""Untitled Card Game in words."""

from collections.abc import Mapping

from candlebre.core.controls import Controls
from candlebre.core.game import HIDDEN, Gesture, View
from candlebre.core.setup import rotations
from candlebre.games.untitled_card_game.deck import DECK, NUMBERS
from candlebre.games.untitled_card_game.rules import EMPTY, Position, UntitledCardGame

_SIDES = {"r": "red card", "b": "blue card"}


class CardGameControls(Controls):
    game: UntitledCardGame
    keeps_hands = True
    noun = "card"
    chores: Mapping[str, str] = {"picking": "Pick for me"}
    endings: Mapping[str, str] = {"score": "The grid is full, and the score is {score}."}

    def prompt(self, view: View) -> str:
        if view.phase == "picking":
            share = (len(self.game.cells) + (view.turn == "red")) // 2
            return f"Pick card {len(view.hands[view.turn]) + 1} of {share}, or press Pick for me."
        return "Choose a card from your hand."

    def describe(self, piece: str, cell: str = "") -> str:
        name, digits = _SIDES.get(piece[0], "card"), piece.lstrip("rb")
        if digits == HIDDEN:
            return f"{name}, face down"
        return f"{name} {' '.join(digits)}" + ", clockwise from north" * bool(cell)

    def spell(self, gesture: Gesture) -> str:
        return f"{gesture.piece[1:]}@{gesture.target}"

    def hand_room(self, position: Position) -> int:
        return max(map(len, self.game.start.hands)) or (len(self.game.cells) + 1) // 2

    def tally(self, view: View, side: str) -> str:
        return "with 1 bonus" if self.game.bonus and side == "blue" else ""

    def in_danger(self, position: Position) -> set[str]:
        game = self.game
        # A hidden hand could hold any card, and these marks must not tell which.
        held = game.deck if game.hidden else [DECK[n] for n in position.hands[1 - position.turn]]
        highest = int(max("".join(held), default="0"))
        return {
            game.cells[cell]
            for cell, owner in enumerate(position.owners)
            if owner == position.turn
            for other, ours, _ in game.neighbours[cell]
            if position.faces[other] == EMPTY and NUMBERS[position.faces[cell]][ours] < highest
        }

    def palette(self) -> tuple[str, ...]:
        return tuple(letter + card for letter in "rb" for card in self.game.deck)

    def lies(self, piece: str) -> tuple[str, ...]:
        return tuple(piece[0] + face for face in rotations(piece[1:]))


CONTROLS = CardGameControls
