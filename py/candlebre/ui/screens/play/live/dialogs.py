"""The dialogs of a live game."""

from candlebre.draw.markup import Child, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.live.state import HOST
from candlebre.ui import widgets
from candlebre.ui.screen import AppAction, Dialog, Handlers, LiveDialog
from candlebre.ui.screens.play import dialogs
from candlebre.ui.screens.play.live import controls, status
from candlebre.ui.screens.play.live.actions import LiveAction
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.stakes import match_score
from candlebre.ui.screens.play.table import Table
from candlebre.ui.services import Services
from candlebre.ui.widgets import button
from candlebre.ui.widgets.sharing import SendDialog, WaysToSend


class InviteDialog(Dialog):
    def __init__(self, services: Services, line: Line) -> None:
        self._services, self._line = services, line
        self._awaits_guest = not line.room.state.guest
        self._askers = set(line.contact.askers)
        self._ways = WaysToSend(services.host.outbox, line.room.match.game.title, self._link())
        self._ways.shows_qr = True
        super().__init__(_("Invite a friend") if self._awaits_guest else _("Link to watch"))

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
            return tag(
                "p", _("Both seats are taken. Anyone else who opens this link can watch.")
            ), self._ways.draw(lines=1)
        how, waits = status.invitation(self._line)
        notes = tag("p", waits, cls="note"), _trust(self._line)
        return tag("p", how), self._ways.draw(lines=1), notes

    def _link(self) -> str:
        plain = self._services.navigator.link_to(self._line.invitation)
        return (self._awaits_guest and self._line.link_to_invite) or plain


def send(services: Services, title: str, link: str) -> Dialog:
    ways = WaysToSend(services.host.outbox, title, link)
    return SendDialog(_("Send your move"), _("Your friend opens this link to see your move."), ways)


def more(line: Line, table: Table) -> Child:
    room, session = line.room, table.session
    tiles = []
    if room.state.guest:
        tiles.append(button(_("Link to watch"), LiveAction.INVITE, icon="eye"))
    elif room.role == HOST:
        tiles.append(button(_("Invite"), LiveAction.INVITE, icon="people"))
    if room.role == HOST:
        tiles.append(button(_("Your friend’s seat"), LiveAction.SHOW_SEAT, icon="people"))
    elif status.can_take_seat(line):
        tiles.append(controls.take_seat(line, cls=""))
    if session.people and room.state.guest:
        tiles += [controls.send_link(line, cls=""), controls.paste(cls="")]
    if session.people and table.company.player(session.people[0]) is None:
        tiles.append(button(_("Your name"), LiveAction.ASK_NAME, icon="edit"))
    usual = dialogs.more(session, table.board, table.company.has_players, tiles)
    return match_score(room), _trust(line), usual


def seat(line: Line) -> Dialog:
    """For the host. If an asker leaves, Free the seat must not take the place of the answer."""
    can_free = not line.contact.is_asked
    return LiveDialog(_("Your friend’s seat"), lambda: _seat(line, can_free))


def _seat(line: Line, can_free: bool) -> Child:
    room, askers = line.room, line.contact.askers
    stands = (
        _("A browser has this seat. If it loses the seat, it can only watch.")
        if room.state.guest
        else _("Your friend may have sat down already, while this device could not hear them.")
    )
    if not room.state.guest and (line.contact.has_vacancy or not room.state.seat.was_left_open):
        stands = _("Nobody has this seat yet.")
    requests = [
        (
            tag(
                "p",
                _(
                    "A browser that shows the number {number} asks for it. Is that your friend?"
                ).format(number=status.number_of(device)),
            ),
            widgets.row(
                button(_("No thanks"), LiveAction.TURN_AWAY, device) if is_waiting else None,
                button(
                    _("Give it to {number}").format(number=status.number_of(device)),
                    LiveAction.GIVE_SEAT,
                    device,
                ),
            ),
        )
        for device, is_waiting in askers.items()
    ]
    freeing = (
        tag(
            "p",
            _(
                "To move it, have your friend open the link in their new browser, "
                "and press Ask for the seat. If you free it instead, anyone who has "
                "the link can take it, even someone who is watching."
            ),
        ),
        widgets.row(
            button(_("Play on"), AppAction.CLOSE_DIALOG, cls="primary"),
            button(_("Free the seat"), LiveAction.GIVE_SEAT),
        ),
    )
    sees = (
        tag("p", _("Whoever gets the seat sees its hidden cards."), cls="note")
        if room.match.has_secrets
        else None
    )
    return tag("p", stands), requests, freeing if can_free else None, sees


def full_size(link: str, shows_address: bool) -> Dialog:
    """The address holds this device's seat, so it is shown only when it is asked for."""
    new_tab = widgets.link(_("Open in a new tab"), link, "expand", "primary", target="_blank")
    address = widgets.row(button(_("Show my private address"), LiveAction.SHOW_OWN_ADDRESS))
    if shows_address:
        address = widgets.readout(_("If this page does not allow that, copy the address"), link, 3)
    warning = tag("p", _("This address holds your seat and your cards, so send it to nobody."))
    return Dialog(_("Open full size"), widgets.row(new_tab), warning, address)


def remarks() -> Dialog:
    choices = [button(text, LiveAction.REMARK, name) for name, text in status.REMARKS.items()]
    return Dialog(_("Say something"), widgets.row(choices, cls="pairs"))


def your_name(name: str) -> Dialog:
    form = tag(
        "form",
        widgets.name_box(_("Name"), name, names.IN_A_RECORD),
        tag("p", _("Your friend sees it, and so does anyone who watches."), cls="note"),
        widgets.row(tag("button", _("Save"), type="submit", cls="button primary")),
        data_submit=str(LiveAction.NAME),
    )
    return Dialog(_("Your name"), form)


def _trust(line: Line) -> Child:
    has_secrets = line.room.role is not None and line.room.match.has_secrets
    return (
        tag("p", _("Both devices hold the whole deal, so hidden cards rest on trust."), cls="note")
        if has_secrets
        else None
    )
