"""Kill The King! in words."""

from collections.abc import Mapping

from candlebre.core.controls import Controls
from candlebre.core.game import View
from candlebre.games.kill_the_king.rules import CELLS, KILLER, PIECES, STEPS, THRONE, Position


class KillTheKingControls(Controls):
    plural_sides = True
    alarm_switch = ("King warning", "Say when the king can be taken")
    endings: Mapping[str, str] = {
        "king-killed": "A killer has reached the king.",
        "annihilation": "No killer is left. Long live the king!",
    }

    def prompt(self, view: View) -> str:
        return f"Choose a {view.turn[:-1]}."

    def stuck(self, piece: str) -> str:
        return "The king never moves." if piece == "king" else super().stuck(piece)

    def in_danger(self, position: Position) -> set[str]:
        theirs = Position(position.cells, 1 - position.turn)
        return {CELLS[to] for _, to in self.game.moves(theirs) if position.cells[to]}

    def alarm(self, position: Position) -> tuple[str, str] | None:
        if any(position.cells[cell] == KILLER for cell in STEPS[THRONE]):
            return CELLS[THRONE], "The king can be taken!"
        return None

    def palette(self) -> tuple[str, ...]:
        return PIECES[1:]


CONTROLS = KillTheKingControls
