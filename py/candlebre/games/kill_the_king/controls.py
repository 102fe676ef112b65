"""Kill The King! by hand: playing, editing, giving a handicap, and what the board says."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.core.controls import Controls, Editing
from candlebre.core.game import View
from candlebre.core.narration import Wording
from candlebre.core.setup import Handicap
from candlebre.games.kill_the_king.rules import (
    CELLS,
    KILLER,
    MOST,
    STEPS,
    THRONE,
    KillTheKing,
    Position,
)


class KillTheKingControls(Controls):
    def tray_size(self) -> int:
        return MOST[KILLER]

    def in_danger(self, position: Position) -> set[str]:
        theirs = Position(position.cells, 1 - position.turn)
        return {CELLS[to] for _, to in self.game.moves(theirs) if position.cells[to]}

    def alarm(self, position: Position) -> str:
        killer_beside_king = any(position.cells[cell] == KILLER for cell in STEPS[THRONE])
        return CELLS[THRONE] if killer_beside_king else ""


class KillTheKingEditing(Editing):
    def palette(self) -> tuple[str, ...]:
        return "killer", "guard", "king"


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


class KillTheKingWording(Wording):
    sides: ClassVar[Mapping[str, str]] = {"killers": "Killers", "guards": "Guards"}
    wins: ClassVar[Mapping[str, str]] = {"killers": "Killers win!", "guards": "Guards win!"}
    endings: ClassVar[Mapping[str, str]] = {
        "king-killed": "A killer has reached the king.",
        "annihilation": "No killer is left. Long live the king!",
    }
    alarm = "The king can be taken!"
    alarm_switch = ("King warning", "Say when the king can be taken")

    def prompt(self, view: View) -> str:
        return "Choose a killer." if view.turn == "killers" else "Choose a guard."

    def stuck(self, piece: str) -> str:
        return "The king never moves." if piece == "king" else super().stuck(piece)
