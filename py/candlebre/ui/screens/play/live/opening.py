"""Opening a live game: a new one, an invitation, or one that this device has a seat in."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from candlebre.core.errors import Refusal
from candlebre.draw.markup import tag
from candlebre.formats import code
from candlebre.i18n import _
from candlebre.play import by_link, names
from candlebre.play.live import invitation
from candlebre.play.live.invitation import Identity, Invitation
from candlebre.play.live.room import Room
from candlebre.play.live.state import BadMessage, Start
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Handlers, Screen
from candlebre.ui.screens.play.live.client import join_route
from candlebre.ui.screens.play.live.dialogs import InviteDialog
from candlebre.ui.screens.play.live.screen import LiveScreen
from candlebre.ui.screens.play.live.view import LiveAction
from candlebre.ui.services import Services

_PROBE = "candlebre-probe"


def can_invite(services: Services, session: Session) -> bool:
    """If a live game cannot be had, say why, and make the session a game by link."""
    host = services.host
    if host.site.relay and host.can_encrypt:
        return True
    reason = (
        _("A live game needs a page whose address starts with https.")
        if host.site.relay
        else _("This site has no live play.")
    )
    services.notices.add(" ".join((reason, _("This game goes by link instead."))))
    session.reseat(by_link.seats_for(session.match, session.people[0]))
    return False


def invite(services: Services, session: Session, shows_link: bool, back: str = "") -> Screen:
    session.match.notes.pop(by_link.LINK_TAG, None)
    start = Start(1, code.write(session.match), session.set_up_moves, session.people[0])
    code.read(start.code)  # Refuse here what the friend could not open.
    session.played_for = session.played_for._replace(number=start.number)
    key = services.host.network().new_key()

    def open_screen(identity: Identity) -> Screen:
        room = Room(Invitation(key, identity.id, start), identity)
        screen = LiveScreen(services, room, SavedSession(session, back=back))
        if shows_link:
            services.show(InviteDialog(services, screen.client))
        return screen

    return _MakingKeys(services, open_screen)


def join(services: Services, route: routes.Join) -> Screen:
    invited = invitation.read(route.invitation, route.start)
    note = invitation.read_parcel(route.note) if route.note else b""

    def with_note(screen: LiveScreen) -> LiveScreen:
        if note:
            screen.client.read_note(note)
        return screen

    def open_screen(identity: Identity) -> Screen:
        room = Room(invited, identity)
        return with_note(LiveScreen(services, room, SavedSession(room.session)))

    if game := _own_copy(services, invited):
        return with_note(saved(services, game))
    _check_encryption(services)
    return _MakingKeys(services, open_screen)


def saved(services: Services, game: SavedSession) -> LiveScreen:
    _check_encryption(services)
    return LiveScreen(services, Room.read(game.session.room), game)


def from_address(services: Services, text: str) -> Screen:
    """The address has held the room for want of storage, or on its way out of a frame."""
    _check_encryption(services)
    room = Room.read(text)
    game = _own_copy(services, room.invitation)
    if game and (stored := Room.read(game.session.room)).identity == room.identity:
        with suppress(BadMessage):
            stored.join(room)
        return LiveScreen(services, stored, game)
    # People copy the address bar to invite a friend, so a seat found there is asked about.
    is_from_bar = isinstance(routes.parse(services.navigator.fragment), routes.SavedGame)
    if is_from_bar and (room.match.has_secrets or _can_store(services, text)):
        return _WhoseAddress(services, room)
    return _seated(services, room)


def _can_store(services: Services, text: str) -> bool:
    """A browser that can store the room is probably not the one whose address had to hold it."""
    try:
        services.host.disk.write(_PROBE, " " * 2 * len(text))
    except OSError:
        return False
    services.host.disk.remove(_PROBE)
    return True


def _seated(services: Services, room: Room) -> LiveScreen:
    session = room.session
    player = services.achievements.player
    for side in session.people:
        # The address does not say who is playing, and whoever has the device may be someone else.
        if player and session.name_of(side) not in ("", names.shortened(player.name)):
            session.players[side] = ""
    game = SavedSession(session, room.invitation.name)
    game.last_result = None  # If the game is over, its result has waited for room too.
    return LiveScreen(services, room, game)


def _own_copy(services: Services, invited: Invitation) -> SavedSession | None:
    return next(
        (game for game in services.library.versions(invited.name) if game.session.room), None
    )


def _check_encryption(services: Services) -> None:
    if not services.host.can_encrypt:
        raise Refusal(_("A live game needs a page whose address starts with https."))


class _MakingKeys(Screen):
    """A blank screen for the moment that Web Crypto takes to make this device's keys."""

    def __init__(self, services: Services, open_screen: Callable[[Identity], Screen]) -> None:
        def go_on(identity: Identity) -> None:
            if self._is_open:
                screen = partial(open_screen, identity)
                services.host.interrupt(partial(services.navigator.swap, screen))

        self._is_open = True
        services.host.network().new_identity(go_on)

    def close(self) -> None:
        self._is_open = False


class _WhoseAddress(Screen):
    """Asks before the seat that an address holds is taken, and its cards are shown."""

    def __init__(self, services: Services, room: Room) -> None:
        self._services, self._room = services, room

    def handlers(self) -> Handlers:
        seated = partial(_seated, self._services, self._room)
        return {LiveAction.CLAIM_ADDRESS: lambda __: self._services.navigator.swap(seated)}

    def view(self, parts: Parts) -> None:
        answers = widgets.row(
            widgets.link(_("A friend sent it to me"), join_route(self._room), "people", "primary"),
            widgets.button(_("It is my own"), LiveAction.CLAIM_ADDRESS),
        )
        text = tag(
            "p",
            _("This address holds one player’s own seat in a live game. Only they should take it."),
        )
        page = widgets.page(
            _("Whose seat is this?"), routes.Menu(), widgets.lid(None), text, answers
        )
        parts.fill("app", page)
