"""A game with all that its screen knows of it."""

from typing import NamedTuple

from candlebre.draw.markup import Markup
from candlebre.play.session import Session
from candlebre.ui.board.board import Board
from candlebre.ui.screens.play.company import Company
from candlebre.ui.screens.play.opponent import Opponent
from candlebre.ui.screens.play.stakes import Stakes


class Table(NamedTuple):
    session: Session
    board: Board
    company: Company
    opponent: Opponent
    stakes: Stakes

    def face(self, side: str) -> Markup | None:
        return self.company.face(side, self.opponent.mood(side))

    def speech(self) -> str:
        return self.opponent.speech() if self.board.display.settings.talk else ""
