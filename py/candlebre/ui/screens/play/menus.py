"""What a game's More and its result card lead to: other dialogs, other screens, other games."""

from functools import partial

from candlebre.formats import code
from candlebre.play import by_link
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes
from candlebre.ui.actions import Handlers
from candlebre.ui.board import move_list
from candlebre.ui.dialog import Dialog, LiveDialog
from candlebre.ui.screens.play import dialogs, sending
from candlebre.ui.screens.play.actions import PlayAction
from candlebre.ui.screens.play.table import Table
from candlebre.ui.services import Services
from candlebre.wording import board as board_words
from candlebre.wording import play as words


class Menus:
    def __init__(self, services: Services, game: SavedSession, table: Table) -> None:
        self._services, self._game = services, game
        self._session, self._board, self._company = table.session, table.board, table.company

    def handlers(self) -> Handlers:
        session, wording, called = self._session, self._board.wording, self._company.called
        return {
            PlayAction.MORE: self._open_more,
            PlayAction.LIST_MOVES: lambda _: self._list_moves(),
            PlayAction.SEAT_PLAYERS: lambda _: self._seat_players(),
            PlayAction.REMATCH: lambda _: self._offer_rematch(),
            PlayAction.PLAY_AGAIN: lambda _: self._play_again(),
            PlayAction.NEXT_LEVEL: lambda _: self._play_level(session.level + 1),
            PlayAction.EASIER: lambda _: self._play_level(session.level - 1),
            PlayAction.REVIEW: lambda _: self._review(),
            PlayAction.ASK_TO_RESIGN: lambda side: self._open(
                dialogs.resign(session, called, side)
            ),
            PlayAction.RESIGN: self._resign,
            PlayAction.SHARE: lambda _: self._share(),
            PlayAction.SEND_LINK: lambda _: self._send_link(),
            PlayAction.ASK_WHO_STAYS: lambda _: self._open(
                dialogs.who_stays(session.match, wording)
            ),
            PlayAction.GO_ON_BY_LINK: self._go_on_by_link,
            PlayAction.AGREE_A_DRAW: lambda _: session.agree_draw(),
            PlayAction.DECLINE_A_DRAW: lambda _: self._decline_a_draw(),
            PlayAction.ASK_TO_PLAY_BOTH_SIDES: lambda _: self._ask_to_play_both_sides(),
            PlayAction.PLAY_BOTH_SIDES: lambda _: by_link.bring_home(session),
        }

    def _open(self, dialog: Dialog | None) -> None:
        self._services.dialog = dialog

    def _open_more(self, side: str) -> None:
        draw = partial(
            dialogs.more, self._session, self._board, self._company.has_players, asker=side
        )
        self._open(LiveDialog(words.MORE_TITLE, draw))

    def _list_moves(self) -> None:
        self._open(
            LiveDialog(board_words.MOVES, lambda: move_list.whole(self._session.match.plies[1:]))
        )

    def _seat_players(self) -> None:
        from candlebre.ui.screens.play.seating import SeatingDialog

        self._open(SeatingDialog(self._services, self._session))

    def _offer_rematch(self) -> None:
        from candlebre.ui.screens.play.rematch import RematchDialog

        self._open(RematchDialog(self._services, self._game))

    def _play_again(self) -> None:
        self._services.navigator.go(game_routes.rematch(self._session))

    def _play_level(self, level: int) -> None:
        route = game_routes.rematch(self._session)
        self._services.profile.remember_level(route.box.id, level)
        self._services.navigator.go(route._replace(level=level))

    def _review(self) -> None:
        if self._session.can_review:
            self._session.note_review()
            near, _ = self._board.arrangement.near_and_far
            navigator = self._services.navigator
            route = game_routes.review(self._session, self._game.key, near)
            navigator.go(
                route._replace(watched=navigator.fragment) if self._session.is_onlooker else route
            )

    def _resign(self, side: str) -> None:
        self._open(None)
        if side in self._session.resigners:  # The computer may have ended the game meanwhile.
            self._session.resign(side)

    def _decline_a_draw(self) -> None:
        self._open(None)
        self._session.set_draw_offer("")

    def _ask_to_play_both_sides(self) -> None:
        session, match = self._session, self._session.match
        if any(match.has_hidden_hand(side) for side in session.seats if side not in session.people):
            self._open(dialogs.friends_cards())
        else:
            by_link.bring_home(session)

    def _share(self) -> None:
        from candlebre.ui.dialogs.share import ShareDialog

        self._open(ShareDialog(self._services, self._session))

    def _send_link(self) -> None:
        """A browser shares or copies only during the tap itself, so that waits for no late code."""
        services, match = self._services, by_link.to_send(self._session)
        link = services.navigator.link_to(routes.GivenGame("play", code.write(match)))
        if not sending.share_or_copy(services.host, match.game.title, link):
            services.host.interrupt(self._share)  # A step of its own, because it may be run again.

    def _go_on_by_link(self, staying: str) -> None:
        from candlebre.ui.dialogs.share import ShareDialog

        by_link.invite(self._session, staying, self._services.library.new_link_name())
        if self._session.mover.is_remote:
            self._open(ShareDialog(self._services, self._session))
