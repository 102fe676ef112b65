"""Giving up pieces by tapping them where they stand."""

from candlebre.core.errors import SetupError
from candlebre.play.perspective import seen_by
from candlebre.ui.actions import Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.board import Board
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.handicap.giving import Giving, HandicapAction
from candlebre.ui.services import Services
from candlebre.wording import handicap as words


class HandicapBoard(Screen):
    def __init__(self, services: Services, giving: Giving) -> None:
        self._services, self._giving = services, giving
        match = giving.match()
        self._board = Board(
            services.display,
            giving.box,
            match.game,
            seen_by(match, None, may_move=False),
            obstacle=lambda: words.START_FIRST,
            on_tap=self._toggle,
        )

    def handlers(self) -> Handlers:
        return {**self._board.handlers(), HandicapAction.START: lambda _: self._giving.start()}

    def view(self, parts: Parts) -> None:
        giving, cells = self._giving, self._giving.added()
        content = frame.Frame(
            kind="lesson",
            title=giving.box.title,
            back=giving.back,
            headline=words.pieces_given_up(len(cells)),
            detail=giving.task(),
            message=", ".join(cells),
            players={side: giving.name(side) for side in giving.given},
            states={side: "moving" if giving.owed_by(side) else "" for side in giving.given},
            dock=giving.start_button(),
        )
        frame.draw(parts, self._board, content)

    def _toggle(self, cell: str) -> None:
        giving = self._giving
        is_out = any(cell in cells for cells in giving.given.values())
        if not (is_out or cell in self._board.perspective.view.board):
            self._board.refuse(words.NO_PIECE_THERE)
            return
        # For a cell that is nobody's to give, it is the rules that say why not.
        anyone = max(giving.given, key=giving.owed_by)
        side = next(
            (side for side in giving.given if cell in giving.handicap.givable(side)), anyone
        )
        try:
            (giving.take_back if is_out else giving.give)(side, cell)
        except SetupError as error:
            self._board.refuse(str(error))
            return
        self._board.show(seen_by(giving.match(), None, may_move=False))
        self._services.display.announce(
            (words.PUT_BACK if is_out else words.GIVEN_UP).format(cell=cell)
        )
