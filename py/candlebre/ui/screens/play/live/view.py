"""What the play screen says and offers in a live game."""

from candlebre.core import narration
from candlebre.draw.markup import Child
from candlebre.i18n import _
from candlebre.play.live.state import TAKE_BACK
from candlebre.play.session import Curtain
from candlebre.ui.screens.play.live import controls, status
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.news import News
from candlebre.ui.screens.play.table import PlayAction, Table
from candlebre.ui.screens.play.view import Guide, PlayView
from candlebre.ui.widgets import tool


class LiveView(PlayView):
    def __init__(
        self, line: Line, news: News, table: Table, curtain: Curtain, guide: Guide, shop: Child
    ) -> None:
        super().__init__(table, curtain, guide, shop)
        self._line, self._room, self._news = line, line.room, news

    def obstacle(self) -> str:
        if self._room.role is None and not self._session.match.result:
            is_seated = self._room.state.guest
            return _("You are watching this game.") if is_seated else status.watching(self._line)
        return super().obstacle()

    def _player(self, side: str) -> str:
        role = self._room.story.role_of(side)
        if self._room.role is None:
            return self._table.company.name(side)
        return (
            super()._player(side) if role == self._room.role else status.presence(self._line, role)
        )

    def _message(self) -> str:
        line, room, selection = self._line, self._room, self._board.selection
        if line.contact.needs_update:
            return _("A newer version has joined this game. Go to the menu and update, to play on.")
        if selection and selection.source and not status.friends_offer(room):
            return super()._message()
        news = "" if line.contact.wants_seat else self._news.text(line.now)
        if pressing := status.question(line) or news:
            return pressing
        if room.role is None:
            return status.watching(line)
        if unconfirmed := status.unconfirmed(line):
            return unconfirmed
        if self._session.match.result:
            return status.own_offer(room) or status.delivery_of_result(line, room.role)
        if self._session.mover.is_remote:
            return status.own_offer(room) or status.delivery(line, room.role)
        return narration.sentences(status.own_offer(room), super()._message())

    def _dock(self, side: str) -> Child:
        line, room, session = self._line, self._room, self._session
        more = tool(_("More"), PlayAction.MORE, "more")
        result = tool(_("Result"), PlayAction.SEE_RESULT, "crown") if session.match.result else None
        if room.role is None:
            can_sit = status.can_take_seat(line) and not result
            cls = "primary" if room.has_lost_seat or not room.state.guest else "tool"
            return controls.take_seat(line, cls) if can_sit else result, more
        if line.contact.is_asked:
            return controls.see_who_asks(), more
        if offer := status.friends_offer(room):
            return controls.answers(offer), more
        if result:
            return controls.say(), tool(_("Review"), PlayAction.REVIEW, "graph"), result, more
        hint = tool(_("Hint"), PlayAction.HINT, "hint", enabled=self._board.selection is not None)
        if not room.state.guest:
            waiting = controls.paste() if line.goes_by_link and session.mover.is_remote else hint
            return controls.invite(line), self._auto_finish() or waiting, more
        if line.goes_by_link and (session.mover.is_remote or status.own_offer(room)):
            return controls.send_link(line), controls.paste(), more
        can_ask = room.can_take_back(room.role) and not room.offers(room.role, TAKE_BACK)
        take_back = tool(_("Take back"), PlayAction.UNDO, "undo", enabled=can_ask)
        return take_back, controls.say(), hint, self._auto_finish(), more
