"""Untitled Card Game in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.core.game import View
from candlebre.games.untitled_card_game.rules import UntitledCardGame
from candlebre.wording.game import CardWording


class CardGameWording(CardWording):
    game: UntitledCardGame
    auto_finish: ClassVar[Mapping[str, str]] = {"picking": "Pick for me"}
    endings: ClassVar[Mapping[str, str]] = {"score": "The grid is full, and the score is {score}."}

    def prompt(self, view: View) -> str:
        if view.phase != "picking":
            return "Choose a card."
        half, odd_card = divmod(len(self.game.cells), 2)
        share = half + odd_card if view.turn == "red" else half
        return f"Pick card {len(view.hands[view.turn]) + 1} of {share}."

    def describe(self, piece: str, cell: str = "") -> str:
        card = super().describe(piece)
        return f"{card}, clockwise from north" if cell else card

    def score_note(self, side: str) -> str:
        points = self.game.bonuses[self.game.sides.index(side)]
        return f"{points} bonus" if points else ""
