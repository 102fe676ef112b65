"""What the play screen shows and offers in a live game: its plates, its dock and its result."""

from collections.abc import Sequence
from enum import auto

from candlebre.core import narration
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.play.live.room import Room
from candlebre.play.live.state import DRAW, HINTS, REMATCH, TAKE_BACK
from candlebre.ui import widgets
from candlebre.ui.board.racks import Sitter
from candlebre.ui.screen import Action, AppAction
from candlebre.ui.screens.play.live import status
from candlebre.ui.screens.play.live.client import Client
from candlebre.ui.screens.play.live.status import News
from candlebre.ui.screens.play.standings import Standings
from candlebre.ui.screens.play.table import PlayAction, Table
from candlebre.ui.screens.play.view import Dock, PlayView
from candlebre.ui.widgets import button, scoreboard, tool


class LiveAction(Action):
    """What the controls of a live game can ask for, besides those of any game."""

    CLAIM = auto()
    INVITE = auto()
    TAKE_SEAT = auto()
    STOP_ASKING = auto()
    SHOW_SEAT = auto()
    GIVE_SEAT = auto()
    """Its value is a device's id, or nothing to free the seat."""
    TURN_AWAY = auto()
    """Its value is a device's id."""
    SHOW_OWN_ADDRESS = auto()
    CLAIM_ADDRESS = auto()
    CHOOSE_REMARK = auto()
    ASK_NAME = auto()
    REMARK = auto()
    """Its value is the remark's name."""
    NAME = auto()
    """Its value is what was typed."""
    # The value of these is a kind of offer.
    ACCEPT = auto()
    REFUSE = auto()


class LiveView(PlayView):
    def __init__(self, table: Table, shop: Child, client: Client, news: News) -> None:
        super().__init__(table, shop)
        self._client, self._room, self._news = client, client.room, news

    def obstacle(self) -> str:
        if self._room.role is None and not self._session.match.result:
            is_seated = self._room.state.guest
            return _("You are watching this game.") if is_seated else status.watching(self._client)
        return super().obstacle()

    def _headline(self) -> str:
        if not self._calls() and (number := status.own_number(self._client)):
            return _("Your number is {number}").format(number=number)
        return super()._headline()

    def _sitter(self, side: str) -> Sitter:
        room, sitter = self._room, super()._sitter(side)
        role = room.replay.role_of(side)
        sitter = sitter._replace(speech=self._news.remarks(self._client.now).get(role, ""))
        if room.role is None:
            return sitter._replace(name=self._table.players.name(side))
        if role == room.role:
            return sitter
        name = room.name_of(role) or _("Your friend")
        return sitter._replace(name=name, note=status.presence(self._client))

    def _message(self) -> str:
        client, room, selection = self._client, self._room, self._board.selection
        if client.connection.needs_update:
            return _("A newer version has joined this game. Go to the menu and update, to play on.")
        if selection and selection.source and not status.friends_offer(room):
            return super()._message()
        news = "" if client.connection.wants_seat else self._news.text(client.now)
        if pressing := status.question(client) or news:
            return pressing
        if room.role is None:
            return status.watching(client)
        if waiting := status.waiting_to_be_let_in(client):
            return waiting
        if self._session.match.result:
            return status.own_offer(room) or status.delivery_of_result(client)
        if self._session.mover.is_remote:
            claim = status.claim(client)
            return claim or status.own_offer(room) or status.delivery(client, room.role)
        return narration.sentences(status.own_offer(room), super()._message())

    def _steps(self) -> Sequence[Markup]:
        client, room = self._client, self._room
        if room.role is None:
            return (_stop_asking(),) if client.connection.is_asking else ()
        if client.connection.is_asked:
            return (_see_who_asks(),)
        if offer := status.friends_offer(room):
            return _answers(offer)
        can_offer = not room.offers(room.role, REMATCH)
        rematch = button(
            _("Rematch"), PlayAction.REMATCH, icon="turn", cls="primary", enabled=can_offer
        )
        return (send_link(client, cls=""), rematch) if client.goes_by_link else (rematch,)

    def _dock(self, side: str, steps: int) -> Dock:
        client, room, session = self._client, self._room, self._session
        more = tool(_("More"), PlayAction.MORE, "more")
        if session.match.result:
            return None if room.role is None else _say(), self._review(steps), more
        if client.connection.is_asking:
            return _stop_asking(), more
        if room.role is None:
            cls = "primary" if room.has_lost_seat or not room.state.guest else "tool"
            return take_seat(client, cls) if status.can_take_seat(client) else None, more
        if client.connection.is_asked:
            return _see_who_asks(), more
        if client.connection.wait_to_claim == 0:
            claim = button(_("Claim the win"), LiveAction.CLAIM, icon="flag", cls="primary answer")
            return claim, more
        if offer := status.friends_offer(room):
            return *_answers(offer), more
        hint = tool(_("Hint"), PlayAction.HINT, "hint", enabled=self._board.selection is not None)
        if not room.state.guest:
            waiting = paste() if client.goes_by_link and session.mover.is_remote else hint
            return _invite(client), self._auto_finish() or waiting, more
        if client.goes_by_link and (session.mover.is_remote or status.own_offer(room)):
            return send_link(client), paste(), more
        can_ask = room.can_take_back(room.role) and not room.offers(room.role, TAKE_BACK)
        take_back = tool(_("Take back"), PlayAction.UNDO, "undo", enabled=can_ask)
        return take_back, _say(), self._auto_finish(), hint, more


class LiveStandings(Standings):
    def __init__(self, room: Room) -> None:
        self._room = room

    def standing(self) -> Child:
        return score_so_far(self._room)


def score_so_far(room: Room) -> Child:
    """The score so far, which is shown from the second game on."""
    if room.state.start.number == 1:
        return None
    score = scoreboard.score_line(
        (widgets.person(status.label(room, role)), room.score[role] / 2) for role in room.roles
    )
    return tag("div", score, tag("small", _("Score in this match")), cls="standing")


def _invite(client: Client) -> Markup:
    return widgets.control(
        "button primary",
        (icon("people"), tag("span", _("Invite"))),
        LiveAction.INVITE,
        None,
        data_invite=client.link_to_invite or None,
    )


def send_link(client: Client, cls: str = "primary") -> Markup:
    is_ready = bool(client.link_with_moves)
    return button(_("Send link"), PlayAction.SEND_LINK, icon="send", cls=cls, enabled=is_ready)


def paste(cls: str = "tool") -> Markup:
    return button(_("Paste"), AppAction.PASTE_LINK, icon="paste", cls=cls)


def _say() -> Markup:
    return tool(_("Say"), LiveAction.CHOOSE_REMARK, "voice")


def take_seat(client: Client, cls: str = "primary") -> Markup:
    label = _("Ask for the seat") if client.room.state.guest else _("Take the seat")
    return button(label, LiveAction.TAKE_SEAT, icon="people", cls=cls)


def _stop_asking() -> Markup:
    return button(_("Stop asking"), LiveAction.STOP_ASKING, icon="close")


def _see_who_asks() -> Markup:
    return button(_("See who asks"), LiveAction.SHOW_SEAT, icon="people", cls="primary")


def _answers(offer: str) -> Sequence[Markup]:
    label = {DRAW: _("Agree"), TAKE_BACK: _("Allow"), REMATCH: _("Rematch"), HINTS: _("Allow")}[
        offer
    ]
    return (
        button(label, LiveAction.ACCEPT, offer, cls="primary answer"),
        button(_("No thanks"), LiveAction.REFUSE, offer, cls="answer"),
    )
