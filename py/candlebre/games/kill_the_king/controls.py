"""Kill The King! by hand: playing, editing, giving a handicap, and what the board says."""

from collections.abc import Sequence
from typing import ClassVar

from candlebre.core import blueprint
from candlebre.core.controls import Controls
from candlebre.core.game import View
from candlebre.core.narration import Wording
from candlebre.core.setup import Handicap
from candlebre.games.kill_the_king import designing
from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING, KillTheKing, Position
from candlebre.i18n import _


class KillTheKingControls(Controls):
    game: KillTheKing

    def palette(self) -> tuple[str, ...]:
        return "killer", "guard", "king"

    def is_unique(self, piece: str) -> bool:
        return piece == "king" and self.game.is_designed

    def tray_size(self) -> int:
        starts = self.game.opening, self.game.start.cells
        return max(max(cells.count(KILLER), cells.count(GUARD) + 1) for cells in starts)

    def in_danger(self, position: Position) -> set[str]:
        theirs = Position(position.cells, 1 - position.turn)
        return {self.game.cells[to] for __, to in self.game.moves(theirs) if position.cells[to]}

    def alarm(self, position: Position) -> str:
        cells, king = position.cells, position.cells.index(KING)
        # A killer can come by any line along which a killer could go from the king's square.
        lines = self.game.lines[KILLER][king]
        nearest = (next((cells[cell] for cell in line if cells[cell]), 0) for line in lines)
        if KILLER in nearest:
            return self.game.cells[king]
        runs = self.game.moves(Position(cells, 1)) if self.game.escape else ()
        exits = (to for source, to in runs if source == king and to in self.game.edge)
        return next((self.game.cells[to] for to in exits), "")


_PIECE = {"killers": "killer", "guards": "guard"}
_FIRST_TO_GO = (
    *("a1", "i9", "a9", "i1", "e1", "e9", "a5", "i5"),
    *("b1", "h9", "a8", "i2", "d4", "f6", "d6", "f4"),
)
"""Opposite pieces go in turn, so that no flank is left bare."""


class KillTheKingHandicap(Handicap):
    game: KillTheKing
    kind = "cells"

    def givable(self, side: str) -> list[str]:
        game = self.game
        board = game.view(Position(game.opening, 0), None).board
        first: Sequence[str] = _FIRST_TO_GO
        if game.is_designed:
            whole = blueprint.Blueprint(designing.PATTERN, game.rules_in_force | {"Without": ""})
            first = whole.ways_to_weaken(game.sides.index(side))[0][1]
        in_order = dict.fromkeys((*first, *board))
        return [cell for cell in in_order if board.get(cell) == _PIECE[side]]

    def given(self, side: str) -> list[str]:
        given_up = self.game.tags.get("Without", "").split()
        return [cell for cell in self.givable(side) if cell in given_up]


class KillTheKingWording(Wording):
    game: KillTheKing
    sides: ClassVar = {"killers": _("Killers"), "guards": _("Guards")}
    wins: ClassVar = {"killers": _("Killers win!"), "guards": _("Guards win!")}
    endings: ClassVar = {
        "king-killed": _("A killer has reached the king."),
        "annihilation": _("No killer is left. Long live the king!"),
        "escape": _("The king has escaped. Long live the king!"),
        "no-move": _("Neither side can move."),
    }
    goes_again: ClassVar = {
        "killers": _("The guards cannot move, so the killers go again."),
        "guards": _("The killers cannot move, so the guards go again."),
    }
    alarm_switch = (_("King warning"), _("Say when the king can be taken, or can escape"))

    def alarm(self, piece: str) -> str:
        return _("The king can be taken!") if piece == "king" else _("The king can escape!")

    def prompt(self, view: View) -> str:
        if view.turn == "killers":
            return _("Choose a killer.")
        return (
            _("Choose a guard or the king.") if any(self.game.reach[KING]) else _("Choose a guard.")
        )

    def describe(self, piece: str, cell: str = "") -> str:
        return {"killer": _("killer"), "guard": _("guard"), "king": _("king")}[piece]

    def stuck(self, piece: str) -> str:
        is_fixed = piece == "king" and not any(self.game.reach[KING])
        return _("The king never moves.") if is_fixed else super().stuck(piece)
