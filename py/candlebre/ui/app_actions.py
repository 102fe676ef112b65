"""The handlers of the actions that work on every screen."""

from collections.abc import Callable

from candlebre import catalog
from candlebre.core.game import RULES_NAME
from candlebre.draw.markup import Child
from candlebre.formats import links
from candlebre.ui import game_routes, routes
from candlebre.ui.actions import AppAction, Handlers
from candlebre.ui.dialog import Dialog, LiveDialog
from candlebre.ui.dialogs.full_size import full_size_dialog
from candlebre.ui.dialogs.settings import settings_panel
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import common as words


class AppActions:
    def __init__(
        self, services: Services, screen: Callable[[], Screen], retry: Callable[[], None]
    ) -> None:
        self._services, self._screen, self._retry = services, screen, retry

    def handlers(self) -> Handlers:
        services = self._services
        return {
            AppAction.CLOSE_DIALOG: lambda _: self._show(None),
            AppAction.DISMISS_NOTICE: lambda _: services.notices.clear(),
            AppAction.RETRY_ADDRESS: lambda _: self._retry(),
            AppAction.COPY: lambda text: services.host.outbox.copy(text, words.COPY_REFUSED),
            AppAction.SETTINGS: lambda _: self._settings(),
            AppAction.TOGGLE_SETTING: self._toggle,
            AppAction.SET_THEME: self._set_theme,
            AppAction.RULES: self._rules,
            AppAction.EMBED: self._embed,
            AppAction.FULL_SIZE: lambda _: self._full_size(),
            AppAction.OPEN_RECORD: lambda _: self._open_record(),
            AppAction.PASTE_LINK: lambda _: services.host.outbox.read_clipboard(
                str(AppAction.OPEN_LINK)
            ),
            AppAction.OPEN_LINK: self._open_link,
            AppAction.MOVE_GAMES: lambda _: self._move_games(),
        }

    def _show(self, dialog: Dialog | None) -> None:
        self._services.dialog = dialog

    def _settings(self) -> None:
        display = self._services.display
        self._show(LiveDialog(words.SETTINGS, lambda: settings_panel(display, catalog.BOXES)))

    def _toggle(self, name: str) -> None:
        profile = self._services.profile
        profile.change(**{name: not getattr(profile.settings, name)})

    def _set_theme(self, theme: str) -> None:
        self._services.profile.change(theme=theme)
        self._services.host.set_theme(theme)

    def _rules(self, address: str) -> None:
        route, session = routes.parse(address), self._screen().session_in_play()
        assert isinstance(route, routes.Rules)
        title = session and session.match.notes.get(RULES_NAME)
        book: Child = self._services.host.static_part(f"book-{route.box.id}")
        if route.tags:
            from candlebre.ui.rulebook.view import own_book

            book = own_book(route.box, route.tags)
        self._show(Dialog(title or words.HOW_TO_PLAY, book))

    def _full_size(self) -> None:
        """The frame's storage may be its own, so the address carries the whole game."""
        navigator, session = self._services.navigator, self._screen().session_in_play()
        route = (
            game_routes.with_whole_game(session) if session else routes.parse(navigator.fragment)
        )
        self._show(full_size_dialog(navigator.link_to(route)))

    def _embed(self, value: str) -> None:
        from candlebre.ui.dialogs.embed import EmbedDialog

        game, _, fragment = value.partition(" ")
        self._show(EmbedDialog(self._services.host, fragment, game))

    def _open_record(self) -> None:
        from candlebre.ui.dialogs.open_record import OpenDialog

        self._show(OpenDialog(self._services))

    def _open_link(self, pasted: str) -> None:
        from candlebre.ui import importing

        if links.holds_a_game(pasted):
            importing.open_text(self._services, pasted)
            return
        self._open_record()
        self._services.notices.add(words.NO_LINK_COPIED if pasted else words.PASTE_BY_HAND)

    def _move_games(self) -> None:
        from candlebre.ui.dialogs.move_games import MoveGamesDialog

        self._show(MoveGamesDialog(self._services))
