"""The ways in which something leaves the page: clipboard, share sheet, download and paper."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from candlebre.browser.interop import js_value, spawn
from candlebre.wording import common as words


class WebOutbox:
    """Each call is made at once, because browsers allow it only during a tap."""

    def __init__(self, notify: Callable[[str], None], act: Callable[[str, str], None]) -> None:
        self.can_share = hasattr(js.navigator, "share")
        self._notify, self._act = notify, act

    def copy(self, text: str, if_refused: str) -> None:
        if hasattr(js.navigator, "clipboard"):
            spawn(self._report(js.navigator.clipboard.writeText(text), words.COPIED, if_refused))
        else:
            asyncio.get_event_loop().call_soon(self._notify, if_refused)

    def share(self, title: str, link: str, if_refused: str) -> None:
        sharing = js.navigator.share(js_value({"title": title, "url": link}))
        spawn(self._report(sharing, "", if_refused))

    def read_clipboard(self, action: str) -> None:
        can_read = hasattr(getattr(js.navigator, "clipboard", None), "readText")
        reading = js.navigator.clipboard.readText() if can_read else None

        async def pass_on() -> None:
            text = ""
            with suppress(JsException):
                text = await reading if reading else ""
            self._act(action, text)

        spawn(pass_on())

    def download(self, name: str, text: str) -> None:
        kind = "image/svg+xml" if name.endswith(".svg") else "text/plain"
        file = js.File.new(js_value([text]), name, js_value({"type": kind}))
        spawn(self._report(js.candlebreSave(file), "", words.FILE_REFUSED))

    def print(self) -> None:
        # From a timer of its own, so that Python is not held up while the dialog is open.
        js.setTimeout(js.print.bind(js.window))

    async def _report(self, attempt: Any, done: str, refused: str) -> None:
        try:
            await attempt
        except JsException as error:
            self._notify("" if error.name == "AbortError" else refused)
        else:
            if done:
                self._notify(done)
