"""The dialogs of a live game."""

from candlebre.draw.markup import Child, tag
from candlebre.i18n import _, pgettext
from candlebre.play import names
from candlebre.play.live.state import INVITER
from candlebre.ui import widgets
from candlebre.ui.screen import AppAction, Dialog, RedrawnDialog
from candlebre.ui.screens.play import dialogs
from candlebre.ui.screens.play.live import status, view
from candlebre.ui.screens.play.live.client import Client
from candlebre.ui.screens.play.live.view import LiveAction
from candlebre.ui.screens.play.table import Table
from candlebre.ui.services import Services
from candlebre.ui.widgets import button
from candlebre.ui.widgets.sharing import SendDialog

TRUST = _("Both devices hold the whole deal, so hidden cards rest on trust.")
PRIVATE_ADDRESS = _("This address holds your seat and your cards, so send it to nobody.")


class InviteDialog(SendDialog):
    def __init__(self, services: Services, client: Client) -> None:
        self._services, self._client = services, client
        self._awaits_guest = not client.room.state.guest
        self._askers = set(client.connection.askers)
        title = _("Invite a friend") if self._awaits_guest else _("Link to watch")
        super().__init__(title, services.host, client.room.match.game.title, self._link())
        self.shows_qr = True

    @property
    def is_outdated(self) -> bool:
        """Whether the link no longer does what this says, or someone waits behind the dialog."""
        client = self._client
        has_changed = self._awaits_guest == bool(client.room.state.guest)
        return has_changed or bool(client.connection.askers.keys() - self._askers)

    def body(self) -> Child:
        self.link = self._link()
        if not self._awaits_guest:
            taken = _("Both seats are taken. Anyone else who opens this link can watch.")
            return tag("p", taken), self.ways(lines=1)
        how, waits = status.invitation(self._client)
        notes = tag("p", waits, cls="note"), _trust(self._client)
        return tag("p", how), self.ways(lines=1), notes

    def _link(self) -> str:
        plain = self._services.navigator.link_to(self._client.invitation)
        return (self._awaits_guest and self._client.link_to_invite) or plain


def more(client: Client, table: Table) -> Child:
    room, session = client.room, table.session
    tiles = []
    if room.state.guest:
        tiles.append(button(_("Link to watch"), LiveAction.INVITE, icon="eye"))
    elif room.role == INVITER:
        tiles.append(button(_("Invite"), LiveAction.INVITE, icon="people"))
    if room.role == INVITER and room.can_reseat:
        tiles.append(button(_("Your friend’s seat"), LiveAction.SHOW_SEAT, icon="people"))
    elif status.can_take_seat(client):
        tiles.append(view.take_seat(client, cls=""))
    if session.people and room.state.guest and not room.match.time_control:
        tiles += [view.send_link(client, cls=""), view.paste(cls="")]
    if session.people and table.players.player(session.people[0]) is None:
        tiles.append(button(_("Your name"), LiveAction.ASK_NAME, icon="edit"))
    usual = dialogs.more(session, table.board, table.players.has_players, tiles)
    return view.score_so_far(room), _trust(client), usual


def seat(client: Client) -> Dialog:
    """The inviter's dialog. If an asker leaves, Free the seat must not take the answer's place."""
    can_free = not client.connection.is_asked
    return RedrawnDialog(_("Your friend’s seat"), lambda: _seat(client, can_free))


def _request(device: str, is_waiting: bool) -> Child:
    number = status.number_of(device)
    text = _("A browser that shows the number {number} asks for it. Is that your friend?")
    return tag("p", text.format(number=number)), widgets.row(
        button(_("No thanks"), LiveAction.TURN_AWAY, device) if is_waiting else None,
        button(_("Give it to {number}").format(number=number), LiveAction.GIVE_SEAT, device),
    )


def _seat(client: Client, can_free: bool) -> Child:
    room, connection = client.room, client.connection
    if not room.can_reseat:
        return tag("p", _("The game is over, so the seat stays as it is."))
    if room.state.guest:
        stands = status.about_friend(
            room,
            _("{name} has this seat. A browser that loses it can only watch."),
            _("Your friend has this seat. A browser that loses it can only watch."),
        )
    elif connection.has_vacancy or not room.state.seat.was_left_open:
        stands = _("Nobody has this seat yet.")
    else:
        stands = _("Your friend may have sat down already, while this device could not hear them.")
    requests = [_request(*asker) for asker in connection.askers.items()]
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
    ask = widgets.row(button(_("Show my private address"), LiveAction.SHOW_OWN_ADDRESS))
    warning = tag("p", PRIVATE_ADDRESS), None if shows_address else ask
    return widgets.full_size(link, warning, shows_address=shows_address)


def remarks() -> Dialog:
    choices = [button(text, LiveAction.REMARK, name) for name, text in status.REMARKS.items()]
    return Dialog(_("Say something"), widgets.row(choices, cls="pairs"))


def your_name(name: str) -> Dialog:
    form = tag(
        "form",
        widgets.name_box(pgettext("of a person", "Name"), name, names.IN_A_RECORD),
        tag("p", _("Your friend sees it, and so does anyone who watches."), cls="note"),
        widgets.row(tag("button", _("Save"), type="submit", cls="button primary")),
        data_submit=str(LiveAction.NAME),
    )
    return Dialog(_("Your name"), form)


def _trust(client: Client) -> Child:
    has_secrets = client.room.role is not None and client.room.match.has_secrets
    return tag("p", TRUST, cls="note") if has_secrets else None
