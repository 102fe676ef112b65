"""The result card of a live game: the match's score, and the way to a rematch."""

from candlebre.draw.markup import Child, tag
from candlebre.i18n import _
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, HOST, REMATCH
from candlebre.ui import widgets
from candlebre.ui.screens.play.live import controls, status
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.news import News
from candlebre.ui.screens.play.live.seats import called
from candlebre.ui.screens.play.table import PlayAction, Stakes
from candlebre.ui.widgets import button, main_button, scoreboard


class LiveStakes(Stakes):
    def __init__(self, line: Line, news: News) -> None:
        self._line, self._room, self._news = line, line.room, news

    def standing(self) -> Child:
        return match_score(self._room)

    def steps(self) -> Child:
        line, room = self._line, self._room
        news = self._news.text(line.now)
        if room.role is None:
            return tag("p", news or status.watching(line), cls="word")
        said = status.own_offer(room) or status.delivery_of_result(line, room.role)
        word = tag("p", status.question(line) or news or said, cls="word")
        if line.contact.is_asked:
            return word, controls.see_who_asks()
        if offer := status.friends_offer(room):
            return word, controls.answers(offer)
        rematch = main_button(_("Rematch"), PlayAction.REMATCH, "turn")
        if room.offers(room.role, REMATCH):
            rematch = button(_("Rematch"), PlayAction.REMATCH, icon="turn", enabled=False)
        if line.goes_by_link:
            return word, controls.send_link(line, cls=""), rematch
        return word, rematch, controls.say(cls="")


def match_score(room: Room) -> Child:
    """From the second game on."""
    if room.state.start.number == 1:
        return None
    roles = (GUEST, HOST) if room.role == GUEST else (HOST, GUEST)
    score = scoreboard.score_line(
        (widgets.person(called(room, role)), room.score[role] / 2) for role in roles
    )
    return tag("div", score, tag("small", _("Score in this match")), cls="standing")
