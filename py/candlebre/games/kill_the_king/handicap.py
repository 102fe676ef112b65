"""Giving up killers and guards."""

from candlebre.core.handicap import Handicap
from candlebre.games.kill_the_king.rules import KillTheKing

_PIECE = {"killers": "killer", "guards": "guard"}
_FIRST_TO_GO = (
    *("a1", "i9", "a9", "i1", "e1", "e9", "a5", "i5"),
    *("b1", "h9", "a8", "i2", "d4", "f6", "d6", "f4"),
)
"""Opposite pieces go in turn, so that no flank is left bare."""


class KillTheKingHandicap(Handicap):
    kind = "cells"

    def givable(self, side: str) -> list[str]:
        whole = KillTheKing({"Corners": self.game.tags.get("Corners", "")})
        board = whole.view(whole.start, None).board
        in_order = dict.fromkeys((*_FIRST_TO_GO, *board))
        return [cell for cell in in_order if board.get(cell) == _PIECE[side]]

    def given(self, side: str) -> list[str]:
        given_up = self.game.tags.get("Without", "").split()
        return [cell for cell in self.givable(side) if cell in given_up]
