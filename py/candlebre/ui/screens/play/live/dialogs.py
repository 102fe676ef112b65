"""The dialogs of a live game."""

from candlebre.draw.markup import Child, tag
from candlebre.play import names
from candlebre.ui import widgets
from candlebre.ui.actions import Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.ways_to_send import SendDialog, WaysToSend
from candlebre.ui.screens.play import dialogs
from candlebre.ui.screens.play.live import controls
from candlebre.ui.screens.play.live.actions import LiveAction
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.stakes import match_score
from candlebre.ui.screens.play.table import Table
from candlebre.ui.services import Services
from candlebre.ui.widgets import button
from candlebre.wording import live as words
from candlebre.wording import sharing


class InviteDialog(Dialog):
    def __init__(self, services: Services, line: Line) -> None:
        self._services, self._line = services, line
        self.awaits_guest = not line.room.state.guest
        self._ways = WaysToSend(services.host.outbox, line.room.match.game.title, self._link())
        self._ways.shows_qr = True
        super().__init__(words.INVITE_TITLE if self.awaits_guest else words.LINK_TO_WATCH)

    def handlers(self) -> Handlers:
        return self._ways.handlers()

    def body(self) -> Child:
        self._ways.link = self._link()
        if not self.awaits_guest:
            return tag("p", words.HOW_TO_WATCH), self._ways.draw(lines=1)
        contact = self._line.contact
        waits = words.KEEP_THE_LINK if contact.has_stored else words.CONNECTING
        if contact.has_failed:
            waits = words.NO_CONNECTION_YET
        notes = tag("p", waits, cls="note"), _trust(self._line)
        return tag("p", words.HOW_TO_INVITE), self._ways.draw(lines=1), notes

    def _link(self) -> str:
        plain = self._services.navigator.link_to(self._line.invitation)
        return (self.awaits_guest and self._line.link_to_invite) or plain


def send(services: Services, title: str, link: str) -> Dialog:
    ways = WaysToSend(services.host.outbox, title, link)
    return SendDialog(sharing.SEND_TITLE, sharing.FRIEND_OPENS, ways)


def more(line: Line, table: Table) -> Child:
    room, session = line.room, table.session
    invite = words.LINK_TO_WATCH if room.state.guest else words.INVITE
    tiles = [button(invite, LiveAction.INVITE, icon="eye" if room.state.guest else "people")]
    if session.people and room.state.guest:
        tiles += [controls.send_link(line, cls=""), controls.paste(cls="")]
    if session.people and table.company.player(session.people[0]) is None:
        tiles.append(button(words.YOUR_NAME, LiveAction.ASK_NAME, icon="edit"))
    usual = dialogs.more(session, table.board, table.company.has_players, tiles)
    return match_score(room), _trust(line), usual


def remarks() -> Dialog:
    choices = [button(text, LiveAction.REMARK, name) for name, text in words.REMARKS.items()]
    return Dialog(words.SAY_TITLE, widgets.row(choices, cls="pairs"))


def your_name(name: str) -> Dialog:
    form = tag(
        "form",
        widgets.name_box(words.NAME, name, names.IN_A_RECORD),
        tag("p", words.NAME_NOTE, cls="note"),
        widgets.row(tag("button", words.SAVE_NAME, type="submit", cls="button primary")),
        data_submit=str(LiveAction.NAME),
    )
    return Dialog(words.YOUR_NAME, form)


def _trust(line: Line) -> Child:
    has_secrets = line.room.role is not None and line.room.match.has_secrets
    return tag("p", words.TRUST, cls="note") if has_secrets else None
