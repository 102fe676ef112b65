"""The dialog in which a tap on a face says who sits where."""

from enum import auto

from candlebre import catalog
from candlebre.draw.faces import GUEST
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.session import Session
from candlebre.storage.roster import Player
from candlebre.ui import people, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.board.pictures import badge
from candlebre.ui.dialog import Dialog
from candlebre.ui.services import Services
from candlebre.wording import common
from candlebre.wording import play as words


class SeatingAction(Action):
    SEAT = auto()
    """Its value is a side, a space, and a player's id or nothing for a guest."""


def seat_likely_pair(services: Services, session: Session) -> None:
    """Whoever has the device, and whoever had it before."""
    by_last_use = sorted(services.roster.present(), key=lambda player: -player.chosen)
    for side, player in zip(session.people, by_last_use, strict=False):
        session.seat_player(side, player.id, player.name)


class SeatingDialog(Dialog):
    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(words.WHO_IS_PLAYING)
        self._services, self._session = services, session
        self._players = services.roster.present()
        self._box = catalog.find(session.match.game.id)

    def handlers(self) -> Handlers:
        return {SeatingAction.SEAT: self._seat}

    def body(self) -> Child:
        play = widgets.button(common.PLAY, AppAction.CLOSE_DIALOG, icon="play", cls="primary start")
        return [self._faces_for(side) for side in self._session.people], play

    def _faces_for(self, side: str) -> Markup:
        seated, name = self._session.players.get(side, ""), self._box.wording.sides[side]
        choices = [
            people.face_button(
                each.name, each.picture, SeatingAction.SEAT, f"{side} {each.id}", each.id == seated
            )
            for each in (*self._players, Player("", common.GUEST, GUEST))
        ]
        mark = badge(self._box.art(self._session.match.game), side)
        heading = tag("h3", mark, name, aria_hidden="true")
        row = widgets.row(choices, cls="faces")
        return tag("div", heading, row, cls="group", role="group", aria_label=name)

    def _seat(self, choice: str) -> None:
        session, (side, _, player) = self._session, choice.partition(" ")
        if session.match.result:  # The computer has just ended the game, and it has been counted.
            return
        other = session.match.opponent(side)
        if player and session.players.get(other) == player:
            session.seat_player(other, session.players.get(side, ""), session.name_of(side))
        name = next((each.name for each in self._players if each.id == player), "")
        session.seat_player(side, player, name)
        if player and not session.two_at_screen:
            self._services.roster.choose(player)
            self._services.look_who_plays()
