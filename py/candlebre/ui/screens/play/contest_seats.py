"""Saying who really sat where in a game of a match or a tournament."""

from collections.abc import Callable
from enum import auto

from candlebre.core.errors import Refusal
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.storage.library import SavedSession
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.screen import Action, Dialog, Handlers
from candlebre.ui.services import Services
from candlebre.ui.widgets import scoreboard


class SeatsAction(Action):
    SEAT = auto()
    """Its value is the index of a side, a space, and an entrant's place."""
    SAVE = auto()


class SeatsDialog(Dialog):
    """Nothing changes until Save, because the way to the right pair can lead past a wrong one."""

    def __init__(
        self, services: Services, game: SavedSession, board: Board, on_change: Callable[[], None]
    ) -> None:
        session = game.session
        super().__init__(_("Who played?") if session.match.result else _("Who is playing?"))
        self._services, self._game, self._board, self._on_change = services, game, board, on_change
        self._contest = scoreboard.current(services, session.played_for.contest)
        pair = self._contest.pair_of(session.played_for)
        if pair is None:
            raise Refusal(_("This game is not on the scoreboard."))
        self._pair = self._first_pair = pair

    def handlers(self) -> Handlers:
        return {
            SeatsAction.SEAT: lambda choice: self._seat(*map(int, choice.split())),
            SeatsAction.SAVE: lambda __: self._save(),
        }

    def body(self) -> Child:
        has_handicap = any(self._game.session.played_for.owed)
        return (
            [self._faces_for(*each) for each in enumerate(self._game.session.seats)],
            tag("p", _("This game’s handicap stays with its side."), cls="note")
            if has_handicap
            else None,
            tag("p", _("For anyone else, press Replace someone on the scoreboard."), cls="note"),
            widgets.button(_("Save"), SeatsAction.SAVE, cls="primary start in-sight"),
        )

    def _faces_for(self, index: int, side: str) -> Markup:
        choices = [
            widgets.face_button(
                each.name, each.picture, SeatsAction.SEAT, f"{index} {n}", n == self._pair[index]
            )
            for n, each in enumerate(self._contest.entrants)
        ]
        mark = badge(self._board.arrangement.art(), side)
        return scoreboard.face_group(self._board.wording.sides[side], choices, mark)

    def _seat(self, index: int, entrant: int) -> None:
        """To choose whoever has the other side is to swap the two."""
        other = self._pair[index] if entrant == self._pair[1 - index] else self._pair[1 - index]
        self._pair = (other, entrant) if index else (entrant, other)

    def _save(self) -> None:
        services, game = self._services, self._game
        if self._pair == self._first_pair:
            services.show(None)
        elif not services.library.is_current(game):
            # A copy with other seats would leave the two tabs at odds over whose game it is.
            services.navigator.go(routes.SavedGame(game.key), replace=True)
            services.notices.add(_("This game was changed in another tab. Check its seats again."))
        else:
            self._mend()
            services.show(None)
            self._on_change()

    def _mend(self) -> None:
        session, pair = self._game.session, self._pair
        contest = scoreboard.current(self._services, session.played_for.contest)
        number = contest.number_for(pair, session.played_for.number)
        if number is None:
            first, second = (scoreboard.called(contest, each) for each in pair)
            raise Refusal(
                _("{first} and {second} have no game left to begin against each other.").format(
                    first=first, second=second
                )
            )
        seated = {side: contest.entrants[n] for side, n in zip(session.seats, pair, strict=True)}
        # Each renaming saves the game, so all that decides its result is changed before the first.
        session.played_for = session.played_for._replace(number=number, pair=pair, owed=())
        session.players = {side: entrant.player for side, entrant in seated.items()}
        for side, entrant in seated.items():
            session.rename(side, entrant.name)
