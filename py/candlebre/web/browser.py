"""The browser as the app's host."""

import asyncio
import time
import traceback
from collections.abc import Callable, Coroutine, Mapping, Sequence
from datetime import date
from random import Random
from typing import Any

import js
from js import document
from pyodide.ffi import JsException

from candlebre.app.app import App
from candlebre.app.host import Show, Viewport
from candlebre.app.parts import Parts
from candlebre.draw.markup import Markup
from candlebre.web import runtime
from candlebre.web.disk import LocalDisk
from candlebre.web.painter import Painter, to_js
from candlebre.web.sound import Speaker
from candlebre.web.thinker import Thinker

ANNOUNCEMENTS_KEPT = 4
WARM_UP_DELAY = 0.2


def viewport() -> Viewport:
    rem = js.getComputedStyle(document.documentElement).fontSize
    return Viewport(js.innerWidth, js.innerHeight, float(rem.removesuffix("px")))


class Browser:
    def __init__(self) -> None:
        self.address: str = js.location.origin + js.location.pathname
        self.embedded: bool = document.documentElement.hasAttribute("data-embed")
        self.can_share = hasattr(js.navigator, "share")
        self.has_extras = False
        self.disk = LocalDisk()
        self.speaker = Speaker()
        self.by_keyboard = False
        self._loop = asyncio.get_event_loop()
        self._painter = Painter()
        self._thinker = Thinker(self._deliver, self.crash, self._with_extras)
        self._tasks: set[asyncio.Task[None]] = set()
        self._shows: list[Show | None] = []
        self._said: list[str] = []
        self._focus = ""
        self._asked_to_keep = self._playable = False
        self._still_from = self._pause = self._height = 0.0
        self._dialog = document.getElementById("dialog")
        self._open_dialog: object = None
        self.app = App(self, viewport(), Random())

    # The loop: an action, then the view, then what had to wait for the view.

    def send(self, action: str, value: str = "") -> None:
        try:
            self.app.dispatch(action, value)
            self._draw(self.app.view())
        except Exception:
            self.crash()

    def crash(self) -> None:
        trace = traceback.format_exc()
        js.console.error(trace)
        self.app.crashed(trace)
        self._shows.clear()
        self._painter.forget()
        notices = Parts()
        self.app.view_notices(notices)
        self._draw(notices)

    def _draw(self, parts: Parts) -> None:
        drawn = self._painter.paint(parts)
        self._sync_dialog()
        if self._shows:
            self._still_from = time.monotonic() + self._painter.animate(self._shows[-1]) / 1000
            self._shows.clear()
        if drawn & {"app", "bar"} and (heading := document.querySelector("#app h1")):
            js.candlebrePage.title(heading.textContent)
        if drawn & {"panel", "dialog-body"}:
            self._show_current_move()
        if self.by_keyboard:
            self._place_focus()
        self._focus = ""
        if self._said:
            self._speak()
        if self.embedded:
            self._report_height()
        if not (self._playable or self.app.loading):
            self._playable = True
            runtime.announce_playable()

    def _sync_dialog(self) -> None:
        dialog = self.app.shell.dialog
        if dialog is not self._open_dialog:
            self._open_dialog = dialog
            if self._dialog.open:
                self._dialog.close()
            if dialog:
                self._dialog.showModal()
                document.getElementById("dialog-body").scrollTop = 0

    def _show_current_move(self) -> None:
        # Not scrollIntoView, which would scroll a host page too.
        for move in document.querySelectorAll(".moves [aria-current]"):
            moves = move.parentElement
            moves.scrollTo(
                move.offsetLeft - moves.clientWidth / 2, move.offsetTop - moves.clientHeight / 2
            )

    def _place_focus(self) -> None:
        active = document.activeElement
        if self._dialog.open or not document.hasFocus() or (active and active.id == "move"):
            return
        wanted = document.getElementById(self._focus) if self._focus else None
        if not wanted and (not active or active.tagName == "BODY"):
            wanted = document.querySelector(
                ".curtain button, #pool [tabindex='0'], #cells:not(.covered) [tabindex='0']"
            )
        if wanted:
            wanted.focus(to_js({"preventScroll": self.embedded}))

    def _speak(self) -> None:
        log, line = document.getElementById("announcer"), document.createElement("p")
        line.textContent = " ".join(self._said)
        self._said.clear()
        log.append(line)
        if log.childElementCount > ANNOUNCEMENTS_KEPT:
            log.firstElementChild.remove()

    def _report_height(self) -> None:
        """A board fills any frame, so it asks for a height that suits the width."""
        page = document.querySelector("main > :not([hidden])")
        board = document.querySelector("#app > .play")
        height = min(js.innerWidth + 300, 720) if board else page.offsetHeight if page else 0
        if height and height != self._height:
            self._height = height
            self.tell_parent({"type": "height", "height": height})

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    # The computer.

    def warm_up(self) -> None:
        self._loop.call_later(WARM_UP_DELAY, self._thinker.warm_up)

    def think(self, request: str, pause: int) -> None:
        self._pause = pause / 1000
        self._thinker.think(request)

    def stop_thinking(self) -> None:
        self._thinker.stop()

    def _deliver(self, answer: str) -> None:
        wait = self._still_from + self._pause - time.monotonic() if self._pause > 0 else 0
        self._loop.call_later(max(wait, 0), self.send, "thought", answer)

    def load_extras(self) -> None:
        self._with_extras(lambda: self.send("extras_loaded"))

    def _with_extras(self, then: Callable[[], None]) -> None:
        async def load() -> None:
            try:
                await runtime.load_extras()
                self.has_extras = True
                then()
            except OSError:
                self.send("extras_failed")
            except Exception:
                self.crash()

        self.spawn(load())

    # The rest of what the app asks for.

    def now(self) -> int:
        return int(time.time() * 1000)

    def day(self, moment: int) -> date:
        local = js.Date.new(moment)
        return date(local.getFullYear(), local.getMonth() + 1, local.getDate())

    def show_address(self, fragment: str, replace: bool) -> None:
        js.candlebrePage.go(fragment, replace)

    def static_part(self, element: str) -> Markup:
        return Markup(document.getElementById(element).innerHTML)

    def animate(self, show: Show | None) -> None:
        self._shows.append(show)

    def sound(self, notes: Sequence[tuple[int, str]]) -> None:
        self._loop.call_soon(self.speaker.play, notes)

    def focus(self, element: str) -> None:
        self._focus = element

    def clear_typed(self) -> None:
        document.getElementById("move").value = ""

    def announce(self, text: str) -> None:
        if text:
            self._said.append(text)

    def set_theme(self, theme: str) -> None:
        js.candlebrePage.theme(theme)

    def keep_storage(self) -> None:
        storage = getattr(js.navigator, "storage", None)
        if not (self._asked_to_keep or self.embedded) and hasattr(storage, "persist"):
            self._asked_to_keep = True
            js.navigator.storage.persist().catch(js.Function.prototype)

    def copy(self, text: str) -> None:
        async def report(writing: Any) -> None:
            try:
                await writing
                self.send("notice", "Copied.")
            except (JsException, TypeError):
                self.send("notice", "This browser would not copy it. Select the text by hand.")

        clipboard = getattr(js.navigator, "clipboard", None)
        self.spawn(report(clipboard.writeText(text[:]) if clipboard else None))

    def share(self, title: str, link: str) -> None:
        async def report(sharing: Any) -> None:
            try:
                await sharing
            except JsException as error:
                if error.name != "AbortError":
                    self.send("notice", "Sharing is not allowed here. Copy the link instead.")

        self.spawn(report(js.navigator.share(to_js({"title": title, "url": link}))))

    def download(self, name: str, text: str) -> None:
        kind = "image/svg+xml" if name.endswith(".svg") else "text/plain;charset=utf-8"
        link = document.createElement("a")
        link.href = js.URL.createObjectURL(js.Blob.new(to_js([text]), to_js({"type": kind})))
        link.download = name
        link.click()
        self._loop.call_later(60, js.URL.revokeObjectURL, link.href)

    def tell_parent(self, event: Mapping[str, object]) -> None:
        if self.embedded:
            js.candlebrePage.tell(to_js({"source": "candlebre", **event}))
