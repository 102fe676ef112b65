"""Choosing the pieces to give up before a game."""

from enum import auto

from candlebre.core.errors import SetupError
from candlebre.play.perspective import seen_by
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.board import Board
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import play as words


class HandicapAction(Action):
    START = auto()


class HandicapScreen(Screen):
    def __init__(self, services: Services, route: routes.NewGame) -> None:
        session = game_routes.new_session(route, services.rng)
        self._services, self._game = services, session.match.game
        self._route = route._replace(handicap_for="", even=False, tags=game_routes.set_up_of(route))
        self._winner = route.handicap_for if route.handicap_for in session.seats else ""
        """The side that owes a piece, or "" if anyone may give up any."""
        self._given_earlier = self._game.tags.get(self._game.handicap_tag, "").split()
        self._given = self._given_earlier
        self._board = Board(
            services.display,
            route.box,
            self._game,
            seen_by(session.match, None, may_move=False),
            obstacle=lambda: words.START_FIRST,
            on_tap=self._toggle,
        )
        if self._winner and session.seats[self._winner].moves_itself:
            self._choose_for_computer()

    def handlers(self) -> Handlers:
        return {**self._board.handlers(), HandicapAction.START: lambda _: self._start()}

    def view(self, parts: Parts) -> None:
        start = widgets.button(
            words.START, HandicapAction.START, icon="play", cls="primary", enabled=self._is_ready()
        )
        content = frame.Frame(
            kind="lesson",
            title=self._route.box.title,
            back=routes.SetUp(self._route.box),
            headline=words.pieces_given_up(len(self._given)),
            detail=self._task(),
            message=", ".join(self._given),
            states={side: "moving" if side == self._winner else "" for side in self._game.sides},
            dock=start,
        )
        frame.draw(parts, self._board, content)

    def _task(self) -> str:
        if not self._winner:
            return words.GIVE_ANY
        if self._is_ready():
            return words.GIVE_DONE
        return words.GIVE_WINNERS.format(side=self._board.wording.sides[self._winner])

    def _is_ready(self) -> bool:
        return self._given != self._given_earlier

    def _owner(self, cell: str) -> str | None:
        piece = self._board.perspective.view.board.get(cell)
        return self._game.read_piece(piece).side if piece else None

    def _choose_for_computer(self) -> None:
        cells = [cell for cell in self._game.cells if self._owner(cell) == self._winner]
        self._services.rng.shuffle(cells)
        while cells and not self._is_ready():
            self._toggle(cells.pop())

    def _toggle(self, cell: str) -> None:
        if self._winner and cell in self._given_earlier:
            self._board.refuse(words.GIVEN_EARLIER)
        elif self._winner and self._owner(cell) not in (None, self._winner):
            winner = self._board.wording.sides[self._winner]
            self._board.refuse(words.NOT_THE_WINNERS.format(side=winner))
        elif cell in self._given:
            others = [given for given in self._given if given != cell]
            self._give_up(others, words.PUT_BACK.format(cell=cell))
        else:
            self._give_up([*self._given, cell], words.GIVEN_UP.format(cell=cell))

    def _give_up(self, cells: list[str], announcement: str) -> None:
        tags = {**self._route.tags, self._game.handicap_tag: " ".join(cells)}
        route = self._route._replace(tags=tags)
        try:
            match = game_routes.new_session(route, self._services.rng).match
        except SetupError as error:
            self._board.refuse(str(error))
        else:
            self._route, self._given = route, sorted(cells)
            self._board.show(seen_by(match, None, may_move=False))
            self._services.display.announce(announcement)

    def _start(self) -> None:
        if self._is_ready():
            self._services.navigator.go(self._route, replace=True)
