"""The dialogs of a live game."""

from candlebre.draw.markup import Child, tag
from candlebre.play import names
from candlebre.play.live.state import HOST
from candlebre.ui import widgets
from candlebre.ui.actions import AppAction, Handlers
from candlebre.ui.dialog import Dialog, LiveDialog
from candlebre.ui.dialogs.ways_to_send import SendDialog, WaysToSend
from candlebre.ui.screens.play import dialogs
from candlebre.ui.screens.play.live import controls, status
from candlebre.ui.screens.play.live.actions import LiveAction
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.stakes import match_score
from candlebre.ui.screens.play.table import Table
from candlebre.ui.services import Services
from candlebre.ui.widgets import button
from candlebre.wording import common, sharing
from candlebre.wording import live as words


class InviteDialog(Dialog):
    def __init__(self, services: Services, line: Line) -> None:
        self._services, self._line = services, line
        self._awaits_guest = not line.room.state.guest
        self._askers = set(line.contact.askers)
        self._ways = WaysToSend(services.host.outbox, line.room.match.game.title, self._link())
        self._ways.shows_qr = True
        super().__init__(words.INVITE_TITLE if self._awaits_guest else words.LINK_TO_WATCH)

    @property
    def is_outdated(self) -> bool:
        """Whether the link no longer does what this says, or someone waits behind the dialog."""
        line = self._line
        has_changed = self._awaits_guest == bool(line.room.state.guest)
        return has_changed or bool(line.contact.askers.keys() - self._askers)

    def handlers(self) -> Handlers:
        return self._ways.handlers()

    def body(self) -> Child:
        self._ways.link = self._link()
        if not self._awaits_guest:
            return tag("p", words.HOW_TO_WATCH), self._ways.draw(lines=1)
        how, waits = status.invitation(self._line)
        notes = tag("p", waits, cls="note"), _trust(self._line)
        return tag("p", how), self._ways.draw(lines=1), notes

    def _link(self) -> str:
        plain = self._services.navigator.link_to(self._line.invitation)
        return (self._awaits_guest and self._line.link_to_invite) or plain


def send(services: Services, title: str, link: str) -> Dialog:
    ways = WaysToSend(services.host.outbox, title, link)
    return SendDialog(sharing.SEND_TITLE, sharing.FRIEND_OPENS, ways)


def more(line: Line, table: Table) -> Child:
    room, session = line.room, table.session
    tiles = []
    if room.state.guest:
        tiles.append(button(words.LINK_TO_WATCH, LiveAction.INVITE, icon="eye"))
    elif room.role == HOST:
        tiles.append(button(words.INVITE, LiveAction.INVITE, icon="people"))
    if room.role == HOST:
        tiles.append(button(words.FRIENDS_SEAT, LiveAction.SHOW_SEAT, icon="people"))
    elif status.can_take_seat(line):
        tiles.append(controls.take_seat(line, cls=""))
    if session.people and room.state.guest:
        tiles += [controls.send_link(line, cls=""), controls.paste(cls="")]
    if session.people and table.company.player(session.people[0]) is None:
        tiles.append(button(words.YOUR_NAME, LiveAction.ASK_NAME, icon="edit"))
    usual = dialogs.more(session, table.board, table.company.has_players, tiles)
    return match_score(room), _trust(line), usual


def seat(line: Line) -> Dialog:
    """For the host. If an asker leaves, Free the seat must not take the place of the answer."""
    can_free = not line.contact.is_asked
    return LiveDialog(words.FRIENDS_SEAT, lambda: _seat(line, can_free))


def _seat(line: Line, can_free: bool) -> Child:
    room, askers = line.room, line.contact.askers
    stands = words.SEAT_IS_TAKEN if room.state.guest else words.SEAT_MAY_BE_TAKEN
    if not room.state.guest and (line.contact.has_vacancy or not room.state.seat.was_left_open):
        stands = words.SEAT_IS_FREE
    requests = [
        (
            tag("p", words.WHO_ASKS.format(number=status.number_of(device))),
            widgets.row(
                button(words.REFUSE, LiveAction.TURN_AWAY, device) if is_waiting else None,
                button(
                    words.GIVE_SEAT.format(number=status.number_of(device)),
                    LiveAction.GIVE_SEAT,
                    device,
                ),
            ),
        )
        for device, is_waiting in askers.items()
    ]
    freeing = (
        tag("p", words.HOW_TO_FREE),
        widgets.row(
            button(common.PLAY_ON, AppAction.CLOSE_DIALOG, cls="primary"),
            button(words.FREE_SEAT, LiveAction.GIVE_SEAT),
        ),
    )
    sees = tag("p", words.SEAT_SEES_CARDS, cls="note") if room.match.has_secrets else None
    return tag("p", stands), requests, freeing if can_free else None, sees


def full_size(link: str, shows_address: bool) -> Dialog:
    """The address holds this device's seat, so it is shown only when it is asked for."""
    new_tab = widgets.link(common.OPEN_IN_NEW_TAB, link, "expand", "primary", target="_blank")
    address = widgets.row(button(words.SHOW_OWN_ADDRESS, LiveAction.SHOW_OWN_ADDRESS))
    if shows_address:
        address = widgets.readout(common.COPY_THE_ADDRESS, link, 3)
    warning = tag("p", words.ADDRESS_IS_PRIVATE)
    return Dialog(common.OPEN_FULL_SIZE, widgets.row(new_tab), warning, address)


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
