"""King's Gambit in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.core.game import View
from candlebre.games.kings_gambit.board import CELLS, points_up
from candlebre.games.kings_gambit.rules import KingsGambit
from candlebre.wording.game import CardWording


class KingsGambitWording(CardWording):
    game: KingsGambit
    auto_finish: ClassVar[Mapping[str, str]] = {"placing": "Place for me"}
    endings: ClassVar[Mapping[str, str]] = {
        "annihilation": "{loser} has no card left.",
        "boxed-in": "{loser} is boxed in by barriers.",
        "assimilation": "{winner} holds {held} cards.",
        "no-move": "{loser} cannot move.",
    }
    own_goals: ClassVar[Mapping[str, str]] = {"boxed-in": "That boxes you in, and loses the game."}
    opening_variants = ("surprise-attack",)
    nobodys = "That is a barrier. Nothing can move it or enter it."

    def prompt(self, view: View) -> str:
        if view.phase == "placing":
            return "Put a card in your home row."
        return "Choose a card."

    def describe(self, piece: str, cell: str = "") -> str:
        if piece == "x":
            return "barrier"
        card = super().describe(piece)
        if not cell:
            return card
        if points_up(CELLS.index(cell)):
            return f"{card}, facing south, west, east"
        return f"{card}, facing north, east, west"

    def score_note(self, side: str) -> str:
        return f"of {self.game.army.to_assimilate}" if self.game.assimilation else ""
