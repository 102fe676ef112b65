"""Playing and editing Kill The King! by hand."""

from candlebre.core.controls import Controls
from candlebre.core.editing import Editing
from candlebre.games.kill_the_king.rules import CELLS, KILLER, MOST, STEPS, THRONE, Position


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
