"""The whole interface without a browser: actions go in, and markup comes out."""

from random import Random

from candlebre import catalog
from candlebre.app import address, dialogs, router, widgets
from candlebre.app.home import ProblemScreen
from candlebre.app.host import Host, Viewport
from candlebre.app.parts import Parts
from candlebre.app.shell import ExtrasNeeded, Screen, Shell
from candlebre.core.errors import RecordError
from candlebre.draw.markup import tag

NO_EXTRAS = "This part of the games could not be loaded. Check the connection, and try again."


class App:
    def __init__(self, host: Host, viewport: Viewport, rng: Random) -> None:
        self.shell = Shell(host, viewport, rng)
        self.screen = Screen(self.shell)
        self._postponed: tuple[str, str] | None = None
        self._stalled = False

    def dispatch(self, action: str, value: str = "") -> None:
        """Send an action to the dialog, else the screen, else the app. A stale one is dropped."""
        shell = self.shell
        if action not in ("thought", "resize", "extras_loaded", "extras_failed"):
            shell.notice, self._stalled = "", False
            if not self.loading:
                self._postponed = None
        self._handle(action, value)
        while shell.destination:
            (fragment, replace), shell.destination = shell.destination, None
            shell.show_address(fragment, replace)
            self._handle("route", fragment)
        if not self._stalled:
            self.screen.resume()

    def _handle(self, action: str, value: str) -> None:
        takers = (self.shell.dialog, self.screen, self)
        handler = next(filter(None, (getattr(t, f"on_{action}", None) for t in takers)), None)
        try:
            if handler:
                handler(value)
        except ExtrasNeeded:
            self._postponed = action, value
            self.shell.host.load_extras()
        except RecordError as error:
            self.shell.notify(str(error))

    @property
    def loading(self) -> bool:
        """Whether the screen is waiting for the late modules."""
        return self._postponed is not None and self._postponed[0] == "route"

    def view(self) -> Parts:
        parts = Parts()
        self.screen.view(parts)
        self.view_notices(parts)
        return parts

    def view_notices(self, parts: Parts) -> None:
        dialog, notice = self.shell.dialog, self.shell.notice
        parts.fill("dialog-title", dialog.title if dialog else None)
        parts.fill("dialog-note", notice if dialog else None)
        parts.fill("dialog-body", dialog.body() if dialog else None)
        dismiss = widgets.button("Dismiss", "dismiss", picture="close", cls="bare")
        parts.fill("toast", (tag("p", notice), dismiss) if notice and not dialog else None)

    def crashed(self, trace: str) -> None:
        """After an error of ours. The computer waits for a tap, or it might fail in a loop."""
        match = self.screen.match_in_play()
        self.shell.stop_thinking()
        record = ""
        if match:
            # A record would spell out the hidden cards.
            record = f"#play={match.to_code()}" if match.has_secrets else match.to_record()
        self.shell.dialog = dialogs.crash(record, trace)
        self._stalled = True

    def on_route(self, fragment: str) -> None:
        shell = self.shell
        shell.stop_thinking()
        shell.host.animate(None)
        shell.host.forget_speech()
        shell.host.clear_typed()
        shell.dialog = self._postponed = None
        shell.fragment, self.screen = fragment, Screen(shell)
        try:
            self.screen = router.open_screen(shell, fragment)
        except RecordError as error:
            self.screen = ProblemScreen(shell, str(error))

    def on_retry(self, _: str) -> None:
        self.on_route(self.shell.fragment)

    def on_resize(self, size: str) -> None:
        width, height, rem = map(float, size.split())
        self.shell.viewport = Viewport(int(width), int(height), rem)
        self.shell.host.animate(None)

    def on_thought(self, answer: str) -> None:
        self.shell.take_answer(answer)

    def on_extras_loaded(self, _: str) -> None:
        postponed, self._postponed = self._postponed, None
        if postponed:
            self._handle(*postponed)

    def on_extras_failed(self, _: str) -> None:
        postponed, self._postponed = self._postponed, None
        if postponed and postponed[0] == "route":
            self.screen = ProblemScreen(self.shell, NO_EXTRAS, can_retry=True)
        elif postponed or self.shell.thinking:
            self.shell.stop_thinking()
            self.shell.notify(NO_EXTRAS)
            self._stalled = True

    def on_notice(self, text: str) -> None:
        self.shell.notify(text)

    def on_close(self, _: str) -> None:
        self.shell.dialog = None

    def on_settings(self, _: str) -> None:
        profile = self.shell.profile
        self.shell.dialog = dialogs.Live(
            "Settings", lambda: dialogs.settings(profile.settings, catalog.BOXES)
        )

    def on_toggle(self, name: str) -> None:
        profile = self.shell.profile
        profile.change(**{name: not getattr(profile.settings, name)})

    def on_theme(self, theme: str) -> None:
        self.shell.profile.change(theme=theme)
        self.shell.host.set_theme(theme)

    def on_copy(self, text: str) -> None:
        self.shell.host.outbox.copy(text)

    def on_embed(self, fragment: str) -> None:
        self.shell.dialog = self.shell.late("embedding").EmbedDialog(self.shell, fragment)

    def on_open(self, what: str) -> None:
        self.shell.dialog = self.shell.late("opening").OpenDialog(self.shell, what == "export")

    def on_move_games(self, _: str) -> None:
        self.shell.dialog = self.shell.late("moving").MoveDialog(self.shell)

    def on_full_size(self, _: str) -> None:
        """The frame's storage may be its own, so the address carries the whole game."""
        session = getattr(self.screen, "session", None)
        fragment = address.of_session(session) if session else self.shell.fragment
        self.shell.dialog = dialogs.full_size(f"{self.shell.host.address}#{fragment}")
