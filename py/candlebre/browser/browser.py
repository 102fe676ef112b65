"""The browser as the app's host."""

import asyncio
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from random import Random

import js
from js import document

from candlebre.app.app import App
from candlebre.app.host import Show, Viewport
from candlebre.app.parts import Parts
from candlebre.browser import runtime
from candlebre.browser.disk import LocalDisk
from candlebre.browser.outbox import WebOutbox, spawn
from candlebre.browser.page import Page
from candlebre.browser.painter import to_js
from candlebre.browser.sound import Speaker
from candlebre.browser.thinker import Thinker
from candlebre.draw.markup import Markup

WARM_UP_DELAY = 0.2


def viewport() -> Viewport:
    # A frame that is not displayed has no computed style.
    rem = js.getComputedStyle(document.documentElement).fontSize
    return Viewport(js.innerWidth, js.innerHeight, float(rem.removesuffix("px") or 16))


class Browser:
    def __init__(self) -> None:
        self.address: str = js.location.origin + js.location.pathname
        self.embedded: bool = document.documentElement.hasAttribute("data-embed")
        self.has_extras = False
        self.disk = LocalDisk()
        self.outbox = WebOutbox(lambda text: self.send("notice", text))
        self.speaker = Speaker()
        self.page = Page(self.embedded)
        self._loop = asyncio.get_event_loop()
        self._thinker = Thinker(self._deliver, self.crash, self._with_extras)
        self._asked_to_keep = self._playable = False
        self._pause = self._height = 0.0
        self.app = App(self, viewport(), Random())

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
        self.page.shows.clear()
        self.page.painter.forget()
        notices = Parts()
        self.app.view_notices(notices)
        self._draw(notices)

    def _draw(self, parts: Parts) -> None:
        self.page.show(parts, self.app.shell.dialog)
        if self.embedded and (height := self.page.wanted_height()) not in (0, self._height):
            self._height = height
            self.tell_parent({"type": "height", "height": height})
        if not (self._playable or self.app.loading):
            self._playable = True
            runtime.announce_playable()

    # The computer.

    def warm_up(self) -> None:
        self._loop.call_later(WARM_UP_DELAY, self._thinker.warm_up)

    def think(self, request: str, pause: int) -> None:
        self._pause = pause / 1000
        self._thinker.think(request)

    def stop_thinking(self) -> None:
        self._thinker.stop()

    def _deliver(self, answer: str) -> None:
        wait = self.page.still_from + self._pause - time.monotonic() if self._pause > 0 else 0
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
                # The address holds the game, or names its saved copy, so a reload keeps it.
                if not await js.candlebreOffline.reloadIfRebuilt():
                    self.send("extras_failed")
            except Exception:
                self.crash()

        spawn(load())

    # The rest of what the app asks for.

    def now(self) -> int:
        return int(time.time() * 1000)

    def local_time(self, moment: int) -> datetime:
        local = js.Date.new(moment)
        day = local.getFullYear(), local.getMonth() + 1, local.getDate()
        return datetime(*day, local.getHours(), local.getMinutes())

    def show_address(self, fragment: str, replace: bool) -> None:
        js.candlebrePage.go(fragment, replace)

    def static_part(self, element: str) -> Markup:
        return Markup(document.getElementById(element).innerHTML)

    def animate(self, show: Show | None) -> None:
        self.page.shows.append(show)

    def sound(self, notes: Sequence[tuple[int, str]]) -> None:
        self._loop.call_soon(self.speaker.play, notes)

    def focus(self, element: str) -> None:
        self.page.focus = element

    def clear_typed(self) -> None:
        if box := document.getElementById("move"):
            box.value = ""

    def forget_speech(self) -> None:
        document.getElementById("announcer").replaceChildren()

    def announce(self, text: str) -> None:
        if text:
            self.page.said.append(text)

    def set_theme(self, theme: str) -> None:
        js.candlebrePage.theme(theme)

    def keep_storage(self) -> None:
        storage = getattr(js.navigator, "storage", None)
        if not (self._asked_to_keep or self.embedded) and hasattr(storage, "persist"):
            self._asked_to_keep = True
            js.navigator.storage.persist().catch(js.Function.prototype)

    def tell_parent(self, event: Mapping[str, object]) -> None:
        if self.embedded:
            js.candlebrePage.tell(to_js({"source": "candlebre", **event}))
