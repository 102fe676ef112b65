"""What a player can do in a live game, besides moving."""

from collections.abc import Callable

from candlebre.formats import code
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.live.state import NAME, REMARK
from candlebre.ui import game_routes
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers, LiveDialog
from candlebre.ui.screens.play.live import dialogs
from candlebre.ui.screens.play.live.actions import LiveAction
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.rematch import swapped_with_handicap
from candlebre.ui.screens.play.table import PlayAction, Table
from candlebre.ui.services import Services
from candlebre.ui.widgets import sharing


class Deeds:
    """They change only the room. The screen then brings its session into line."""

    def __init__(self, services: Services, line: Line, table: Table) -> None:
        self._services, self._line, self._room, self._table = services, line, line.room, table

    def handlers(self) -> Handlers:
        services, line, room, table = self._services, self._line, self._room, self._table
        handlers: dict[Action, Callable[[str], None]] = {
            PlayAction.MORE: lambda __: self._open(
                LiveDialog(_("This game"), lambda: dialogs.more(line, table))
            ),
            PlayAction.UNDO: lambda _: self._do(room.ask_to_take_back),
            PlayAction.OFFER_A_DRAW: lambda _: self._do(room.offer_draw),
            PlayAction.RESIGN: lambda _: self._do(room.resign),
            PlayAction.REMATCH: lambda _: self._do(self._offer_rematch),
            PlayAction.SEND_LINK: lambda _: self._send_link(),
            LiveAction.INVITE: lambda _: self._open(dialogs.InviteDialog(services, line)),
            LiveAction.TAKE_SEAT: lambda _: self._do(self._take_seat),
            LiveAction.SHOW_SEAT: lambda _: self._open(dialogs.seat(line)),
            LiveAction.GIVE_SEAT: self._give_seat,
            LiveAction.TURN_AWAY: lambda device: self._do(lambda: line.contact.turn_away(device)),
            LiveAction.CHOOSE_REMARK: lambda _: self._open(dialogs.remarks()),
            LiveAction.REMARK: lambda name: self._do(lambda: room.say(REMARK, name)),
            LiveAction.ASK_NAME: lambda _: self._ask_name(),
            LiveAction.NAME: lambda typed: self._do(lambda: self._give_name(typed)),
            LiveAction.ACCEPT: lambda offer: self._do(lambda: room.accept(offer)),
            LiveAction.REFUSE: lambda offer: self._do(lambda: room.refuse(offer)),
        }
        if room.role is not None:
            handlers[AppAction.FULL_SIZE] = lambda _: self._full_size(shows_address=False)
            handlers[LiveAction.SHOW_OWN_ADDRESS] = lambda _: self._full_size(shows_address=True)
        return handlers

    def _open(self, dialog: Dialog | None) -> None:
        self._services.dialog = dialog

    def _do(self, deed: Callable[[], None]) -> None:
        self._open(None)
        self._table.board.put_down()
        self._line.join_other_tabs()
        deed()

    def _take_seat(self) -> None:
        if not self._line.has_seat_in_another_tab:
            self._line.contact.take_seat()

    def _give_seat(self, device: str) -> None:
        self._do(lambda: self._line.contact.give_seat(device))
        if not device:
            self._open(dialogs.InviteDialog(self._services, self._line))

    def _full_size(self, shows_address: bool) -> None:
        link = self._services.navigator.link_to(game_routes.with_whole_game(self._table.session))
        self._open(dialogs.full_size(link, shows_address))

    def _offer_rematch(self) -> None:
        route = swapped_with_handicap(self._table.session)
        following = game_routes.new_session(route, self._services.rng)
        self._room.offer_rematch(code.write(following.match), following.set_up_moves)

    def _send_link(self) -> None:
        title, link = self._room.match.game.title, self._line.link_with_moves
        if link and not sharing.share_or_copy(self._services.host, title, link):
            self._open(dialogs.send(self._services, title, link))

    def _ask_name(self) -> None:
        session = self._table.session
        self._open(dialogs.your_name(session.name_of(session.people[0])))

    def _give_name(self, typed: str) -> None:
        self._room.say(NAME, names.shortened(names.tidy(typed)))
