"""The whole interface without a browser: events go in, and markup comes out."""

from collections.abc import Callable
from functools import partial
from random import Random

from candlebre.core.errors import RecordError
from candlebre.draw.markup import tag
from candlebre.ui import router, routes, widgets
from candlebre.ui.actions import AppAction, UnhandledAction
from candlebre.ui.app_actions import AppActions
from candlebre.ui.dialogs.crash import crash_dialog
from candlebre.ui.host import Host, Viewport
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.problem import ProblemScreen
from candlebre.ui.services import Services
from candlebre.wording import common as words

Step = Callable[[], None]
_BRINGS_NEWS = str(AppAction.PASTE_LINK), str(AppAction.OPEN_LINK)


class App:
    def __init__(self, host: Host, viewport: Viewport, rng: Random) -> None:
        self.services = Services(host, viewport, rng)
        self.screen = Screen()
        self.loading = False
        """Whether the screen that the address names is waiting for the late code."""
        self._app_actions = AppActions(self.services, lambda: self.screen, self._open_address)
        self._postponed: Step | None = None
        """What to do again when the late code has come."""
        self._stalled = False
        """After a failure the computer waits for a tap, or it might fail in a loop."""

    # What the player does.

    def act(self, action: str, value: str = "") -> None:
        """Take a control's action: the dialog's, or else the screen's, or else the app's."""
        handler = self._handler(action)
        if handler is None:
            raise UnhandledAction(action)
        self._start_afresh()
        if action not in _BRINGS_NEWS and self.screen.is_out_of_date():
            self._run(self._catch_up)
        else:
            self._run(partial(handler, value))

    def takes(self, action: str) -> bool:
        """A drag or the reading of a file can end after its screen has gone."""
        return self._handler(action) is not None

    def visit(self, fragment: str) -> None:
        """The address has changed."""
        self.services.navigator.fragment = fragment
        self._start_afresh()
        self._run(self._open_address)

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
        """Something has happened that no tap caused, such as a live friend's move."""
        self._run(step)

    def late_code_arrived(self) -> None:
        step, self._postponed = self._postponed, None
        if step:
            self._run(step)

    def late_code_failed(self) -> None:
        step, self._postponed = self._postponed, None
        if self.loading:
            self.screen = ProblemScreen(words.LATE_CODE_FAILED, can_retry=True)
            self.loading = False
        elif step or self.services.jobs.any_running():
            self.services.notices.add(words.LATE_CODE_FAILED)
            self._stall()

    def crashed(self, trace: str) -> None:
        """There has been an error of ours."""
        self.services.dialog = crash_dialog(self.screen.report(), trace)
        self.loading = False
        self._stall()
        try:
            self.screen.view(Parts())
        except Exception:  # It would fail after every tap, so the dialog could never be closed.
            self.screen.close()
            self.screen = ProblemScreen(words.CANNOT_DRAW, can_retry=True)

    # What the player sees.

    def view(self) -> Parts:
        parts = Parts()
        self.screen.view(parts)
        dialog, notice = self.services.dialog, self.services.notices.text
        parts.fill("dialog-title", dialog.title if dialog else None)
        parts.fill("dialog-note", notice if dialog else None)
        parts.fill("dialog-body", dialog.body() if dialog else None)
        dismiss = widgets.button(words.DISMISS, AppAction.DISMISS_NOTICE, icon="close", cls="bare")
        parts.fill("toast", (tag("p", notice), dismiss) if notice and not dialog else None)
        return parts

    def _handler(self, name: str) -> Callable[[str], None] | None:
        for taker in (self.services.dialog, self.screen, self._app_actions):
            handlers = taker.handlers() if taker else {}
            for action, handler in handlers.items():
                if str(action) == name:
                    return handler
        return None

    def _start_afresh(self) -> None:
        self.services.notices.clear()
        self._stalled = False
        if not self.loading:
            self._postponed = None

    def _stall(self) -> None:
        self.services.jobs.cancel_all()
        self._stalled = True

    def _run(self, step: Step) -> None:
        self._attempt(step)
        while (route := self.services.navigator.take_destination()) is not None:
            self._attempt(partial(self._open, route))
        if not self._stalled:
            self.screen.resume()

    def _attempt(self, step: Step) -> None:
        try:
            step()
        except ImportError:  # `from a import b` does not raise ModuleNotFoundError.
            if self.services.host.has_late_code:
                raise
            self._postponed = step
            self.services.host.fetch_late_code()
        except RecordError as error:
            self.services.notices.add(str(error))

    def _catch_up(self) -> None:
        self._open_address()
        self.services.notices.add(words.MOVED_ON)

    def _open_address(self) -> None:
        self._open(None)

    def _open(self, route: routes.Route | None) -> None:
        """Without a route, read the address."""
        services = self.services
        self.screen.close()
        services.jobs.cancel_all()
        services.display.animate(None)
        services.display.forget()
        services.dialog = self._postponed = None
        self.screen, self.loading = Screen(), True
        try:
            if route is None:
                route = routes.parse(services.navigator.fragment)
            self.screen = router.open_screen(services, route)
        except RecordError as error:
            self.screen = ProblemScreen(str(error))
        self.loading = False
