"""Giving up cards before placing."""

from candlebre.core.handicap import Handicap
from candlebre.games.kings_gambit.army import FORT
from candlebre.games.kings_gambit.rules import KingsGambit


class KingsGambitHandicap(Handicap):
    kind = "cards"
    game: KingsGambit

    def givable(self, side: str) -> list[str]:
        """The card with the lowest best number goes first. Fortress cards are not suggested."""
        numbered = sorted((card for card in self.game.cards if card != FORT), key=max)
        forts = [card for card in self.game.cards if card == FORT]
        return [side[0] + card for card in (*numbered, *forts)]

    def given(self, side: str) -> list[str]:
        given_up = self.game.tags.get("Without", "").split()
        return [piece for piece in given_up if piece[0] == side[0]]

    def most(self, side: str) -> int:
        return len(self.game.army.cards) - 1
