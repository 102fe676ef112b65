"""A game with all that its screen knows of it."""

from typing import NamedTuple

from candlebre.draw.markup import Markup
from candlebre.play.session import Session
from candlebre.ui.board.board import Board
from candlebre.ui.screens.play.company import Company
from candlebre.ui.screens.play.opponent import Opponent
from candlebre.ui.screens.play.stakes import Stakes
from candlebre.wording import board as words


class Table(NamedTuple):
    session: Session
    board: Board
    company: Company
    opponent: Opponent
    stakes: Stakes

    def face(self, side: str) -> Markup | None:
        return self.company.face(side, self.opponent.mood(side))

    def ending(self) -> str:
        """Why the game is over, or ""."""
        session, board = self.session, self.board
        called = {side: self.company.called(side) for side in session.seats}
        return words.ending(board.wording, board.perspective.view, session.match.result, called)

    def speech(self) -> str:
        return self.opponent.speech() if self.board.display.settings.talk else ""
