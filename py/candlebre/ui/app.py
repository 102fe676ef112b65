"""The whole interface without a browser: events go in, and markup comes out."""

from collections.abc import Callable
from functools import partial
from random import Random

from candlebre import catalog
from candlebre.core.errors import Refusal
from candlebre.core.game import RULES_NAME
from candlebre.draw.markup import Child, tag
from candlebre.formats import links
from candlebre.i18n import _
from candlebre.storage.roster import has_seat
from candlebre.ui import game_routes, router, routes, widgets
from candlebre.ui.host import Host, Viewport
from candlebre.ui.parts import Parts
from candlebre.ui.screen import AppAction, Dialog, Handlers, RedrawnDialog, Screen, UnhandledAction
from candlebre.ui.screens import saved_games
from candlebre.ui.services import Services
from candlebre.ui.widgets import embed, rulebook
from candlebre.ui.widgets.settings import settings_panel


class ProblemScreen(Screen):
    def __init__(self, problem: str, can_retry: bool = False) -> None:
        self._problem, self._can_retry = problem, can_retry

    def view(self, parts: Parts) -> None:
        menu = widgets.link(_("Go to the menu"), routes.Menu(), "home", "primary")
        retry = widgets.button(_("Try again"), AppAction.RETRY_ADDRESS, icon="turn")
        problem = tag("p", self._problem, role="alert", cls="problem")
        buttons = widgets.row(menu, retry if self._can_retry else None)
        parts.fill(
            "app",
            widgets.page(
                _("This cannot be opened"), routes.Menu(), widgets.lid(None), problem, buttons
            ),
        )


def crash_dialog(screen_report: str, trace: str) -> Dialog:
    # The trace goes in a comment, so that the whole report opens as a record.
    comment = trace.replace("{", "(").replace("}", ")")
    report = f"{screen_report}\n{{{comment}}}\n"
    return Dialog(
        _("Something went wrong"),
        tag("p", _("That was our fault, not yours. Your game is kept, and you can play on.")),
        widgets.readout(_("For a bug report: the game's record, and what happened"), report, 6),
        widgets.row(
            widgets.button(_("Copy the report"), AppAction.COPY, report, icon="copy"),
            widgets.button(_("Play on"), AppAction.CLOSE_DIALOG, cls="primary"),
        ),
    )


def _can_draw(screen: Screen) -> bool:
    try:
        screen.view(Parts())
    except Exception:
        return False
    return True


Step = Callable[[], None]
_BRINGS_NEWS = str(AppAction.PASTE_LINK), str(AppAction.OPEN_LINK)


class App:
    def __init__(self, host: Host, viewport: Viewport, rng: Random) -> None:
        self.services = Services(host, viewport, rng)
        self.screen = Screen()
        self.loading = False
        """Whether the screen that the address names is waiting for its data."""
        self._has_visited = False

    # What the player does.

    def act(self, action: str, value: str | bytes = "") -> None:
        """Take a control's action: the dialog's, or else the screen's, or else the app's."""
        handler = self._handlers().get(action)
        if handler is None:
            raise UnhandledAction(action)
        self._start_afresh()
        if action not in _BRINGS_NEWS and self.screen.is_out_of_date():
            self._run(self._catch_up)
        else:
            self._run(partial(handler, value))

    def takes(self, *actions: str) -> bool:
        """A drag or the reading of a file can end after its screen has gone."""
        return self._handlers().keys() >= set(actions)

    def visit(self, fragment: str) -> None:
        """The address has changed."""
        self.services.navigator.fragment = fragment
        is_first, self._has_visited = not self._has_visited, True
        if not is_first:  # The first screen tells of any trouble in reading storage.
            self._start_afresh()
        self._run(self._open_address)
        if is_first and self._is_lent and self.services.host.address_has_language:
            self.services.overrule_address()  # They chose it for their game alone.

    # What the host reports.

    def notify(self, text: str) -> None:
        self.services.notices.clear()
        self.services.notices.add(text)

    def resize(self, viewport: Viewport) -> None:
        self.services.display.viewport = viewport
        self.services.display.animate(None)

    def receive(self, answer: str) -> None:
        """The computer has finished a job."""
        self._run(partial(self.services.jobs.receive, answer))

    def interrupt(self, step: Step) -> None:
        """Run a step that no tap caused, such as a timer's or a live friend's move."""
        self._run(step)

    def data_arrived(self) -> None:
        if self.loading:
            self._run(self._open_address)

    def data_failed(self) -> None:
        problem = _(
            "This part of the games could not be loaded. Check the connection, and try again."
        )
        if self.loading:
            self.screen, self.loading = ProblemScreen(problem, can_retry=True), False
        elif self.services.jobs.any_running():
            self.services.notices.add(problem)
            self.services.jobs.stall()

    def crashed(self, trace: str) -> None:
        """Show a report of an error of ours, and keep the game playable."""
        self.services.show(crash_dialog(self.screen.report(), trace))
        self.services.jobs.stall()
        # A screen that was never made is blank. One that cannot be drawn would fail at every tap.
        if self.loading or not _can_draw(self.screen):
            self.screen.close()
            self.screen = ProblemScreen(
                _("This screen could not be drawn. That was our fault, and nothing was deleted."),
                can_retry=True,
            )
        self.loading = False

    # What the player sees.

    def view(self) -> Parts:
        parts = Parts()
        self.screen.view(parts)
        dialog, notice = self.services.dialog, self.services.notices.text
        parts.fill("dialog-title", dialog.title if dialog else None)
        parts.fill("dialog-note", notice if dialog else None)
        parts.fill("dialog-body", dialog.body() if dialog else None)
        dismiss = widgets.button(_("Dismiss"), AppAction.DISMISS_NOTICE, icon="close", cls="bare")
        parts.fill("toast", (tag("p", notice), dismiss) if notice and not dialog else None)
        return parts

    def _handlers(self) -> dict[str, Callable[[str | bytes], None]]:
        dialog = self.services.dialog
        handlers = {
            **self._own_handlers(),
            **self.screen.handlers(),
            **(dialog.handlers() if dialog else {}),
        }
        return {str(action): handler for action, handler in handlers.items()}

    def _start_afresh(self) -> None:
        self.services.notices.clear()
        self.services.jobs.is_stalled = False

    def _run(self, step: Step) -> None:
        before, dialog = self.screen, self.services.dialog
        self._attempt(step)
        while (route := self.services.navigator.take_destination()) is not None:
            self._attempt(partial(self._open, route))
        self.screen.resume()
        # A game's dialog can give its seat, and so the device, to another player.
        may_have_passed = self.screen is not before or (dialog and self.screen.session_in_play())
        if may_have_passed and not self._is_lent:
            self.services.follow_language()

    def _attempt(self, step: Step) -> None:
        try:
            step()
        except Refusal as error:
            self.services.notices.add(str(error))

    def _catch_up(self) -> None:
        self._open_address()
        self.services.notices.add(
            _("This game has moved on in another tab. Here is the latest position.")
        )

    def _open_address(self) -> None:
        self._open(None)

    def _open(self, route: routes.Route | Callable[[], Screen] | None) -> None:
        """Open a route, or a screen that `Navigator.swap` was given, or else the address."""
        services = self.services
        self.screen.close()
        services.jobs.cancel_all()
        services.display.animate(None)
        services.display.forget()
        services.show(None)
        self.screen, self.loading = Screen(), True
        try:
            if route is None:
                route = routes.parse(services.navigator.fragment)
            if isinstance(route, routes.Puzzles | routes.Stats) and not services.host.has_data:
                services.host.fetch_data()
                return
            self.screen = route() if callable(route) else router.open_screen(services, route)
        except Refusal as error:
            self.screen = ProblemScreen(str(error))
        self.loading = False

    # The actions that work on every screen.

    def _own_handlers(self) -> Handlers:
        services = self.services
        return {
            AppAction.CLOSE_DIALOG: lambda __: services.show(None),
            AppAction.DISMISS_NOTICE: lambda __: services.notices.clear(),
            AppAction.RETRY_ADDRESS: lambda __: self._open_address(),
            AppAction.COPY: lambda text: services.host.outbox.copy(
                text, _("This browser would not copy it. Select the text by hand.")
            ),
            AppAction.SETTINGS: self._settings,
            AppAction.TOGGLE_SETTING: self._toggle,
            AppAction.SET_THEME: self._set_theme,
            AppAction.SET_LANGUAGE: lambda code: services.choose_language(code, not self._is_lent),
            AppAction.SET_PACE: services.choose_pace,
            AppAction.RULES: self._rules,
            AppAction.EMBED: self._embed,
            AppAction.FULL_SIZE: lambda __: self._full_size(),
            AppAction.OPEN_RECORD: lambda __: services.show(saved_games.OpenDialog(services)),
            AppAction.PASTE_LINK: lambda __: services.host.outbox.read_clipboard(
                str(AppAction.OPEN_LINK)
            ),
            AppAction.OPEN_LINK: self._open_link,
            AppAction.MOVE_GAMES: lambda __: services.show(saved_games.MoveGamesDialog(services)),
        }

    def _settings(self, game: str) -> None:
        services, boxes = self.services, [catalog.find(game)] if game else catalog.BOXES
        panel = partial(settings_panel, services, boxes, self._is_lent)
        services.show(RedrawnDialog(_("Settings"), panel))

    @property
    def _is_lent(self) -> bool:
        """Whether others are at the board, in place of the player who has this tab."""
        player, session = self.services.achievements.player, self.screen.session_in_play()
        return bool(player and session and not has_seat(player, session.players))

    def _toggle(self, name: str) -> None:
        profile = self.services.profile
        profile.change(**{name: not getattr(profile.settings, name)})

    def _set_theme(self, theme: str) -> None:
        self.services.profile.change(theme=theme)
        self.services.host.set_theme(theme)

    def _rules(self, address: str) -> None:
        route, session = routes.parse(address), self.screen.session_in_play()
        assert isinstance(route, routes.Rules)
        title = session and session.match.notes.get(RULES_NAME)
        book: Child = self.services.host.static_part(f"book-{route.box.id}")
        who = self.services.characters_in(session.match.notes) if session else {}
        if route.tags or who:
            book = rulebook.own_book(route.box, route.tags, who)
        self.screen.pause()
        self.services.show(Dialog(title or _("How to play"), book))

    def _full_size(self) -> None:
        """The frame's storage may be its own, so the address carries the whole game."""
        navigator, session = self.services.navigator, self.screen.session_in_play()
        route = (
            game_routes.with_whole_game(session) if session else routes.parse(navigator.fragment)
        )
        self.services.show(widgets.full_size(navigator.link_to(route, for_oneself=True)))

    def _embed(self, value: str) -> None:
        game, __, fragment = value.partition(" ")
        self.services.show(embed.EmbedDialog(self.services.host, fragment, game))

    def _open_link(self, pasted: str) -> None:
        if links.holds_a_game(pasted):
            saved_games.open_text(self.services, pasted)
            return
        self.services.show(saved_games.OpenDialog(self.services))
        self.services.notices.add(
            _("What was last copied is not a link to a game. Copy the link, and paste it here.")
            if pasted
            else _("Nothing could be read from the clipboard. Paste the link here.")
        )
