"""Turns the document's events into the app's actions. Each listener is added once, for good."""

from collections.abc import Callable
from typing import Any

import js
from js import document
from pyodide.ffi import JsException, create_proxy

from candlebre.app.keyboard import DIRECTIONS
from candlebre.browser.browser import Browser, viewport
from candlebre.browser.drag import Drag
from candlebre.browser.outbox import spawn
from candlebre.browser.painter import to_js
from candlebre.core.errors import RecordError
from candlebre.formats.text import check_size


def _is_r(event: Any) -> bool:
    """On a keyboard without Latin letters, R is known by its place."""
    key = getattr(event, "key", "")
    return key in ("r", "R") or (not key.isascii() and event.code == "KeyR")


class Inputs:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._send = browser.send
        self._drag = drag = Drag(browser.send)
        for kind in ("pointerdown", "pointermove", "pointerup", "pointercancel"):
            self._listen(document, kind, getattr(drag, f"on_{kind}"))
        self._listen(document, "contextmenu", drag.on_contextmenu)
        self._listen(js.window, "blur", lambda _: drag.cancel())
        self._pressed_backdrop = False
        self._listen(document, "pointerdown", self._note_backdrop)
        self._listen(document.getElementById("app"), "touchmove", drag.on_touchmove)
        for kind in ("click", "keydown", "submit", "change"):
            self._listen(document, kind, getattr(self, f"_on_{kind}"))
        self._listen(document.getElementById("dialog"), "close", self._on_dialog_close)
        self._listen(js.window, "candlebre:route", lambda event: self._send("route", event.detail))
        observer = js.ResizeObserver.new(create_proxy(lambda *_: self._on_resize()))
        observer.observe(document.getElementById("ruler"))

    def route(self) -> None:
        self._send("route", js.location.hash[1:])

    def _listen(self, target: Any, kind: str, handler: Callable[[Any], None]) -> None:
        def guarded(event: Any) -> None:
            try:
                handler(event)
            except Exception:
                self._browser.crash()

        target.addEventListener(kind, create_proxy(guarded), to_js({"passive": False}))

    def _wake_speaker(self) -> None:
        if self._browser.app.shell.profile.settings.sound:
            self._browser.speaker.wake()

    def _on_click(self, event: Any) -> None:
        pointed = event.detail > 0
        self._browser.page.by_keyboard &= not pointed
        if event.isTrusted:
            self._wake_speaker()
        if pointed and (self._drag.just_ended or self._drag.carrying):
            self._drag.just_ended = False
            return
        if submitter := event.target.closest("[data-submit] [type=submit]"):
            self._submit(event, submitter.form)
            return
        thing = event.target.closest("[data-do], [data-name], [data-scrub], dialog")
        if not thing or thing.getAttribute("aria-disabled") == "true":
            return
        data = thing.dataset
        if hasattr(data, "do"):
            self._send(data.do, getattr(data, "value", ""))
        elif hasattr(data, "name"):
            self._send("tap", data.name)
        elif hasattr(data, "scrub"):
            box = thing.getBoundingClientRect()
            self._send(
                data.scrub, str(round((event.clientX - box.x) / box.width * int(data.steps)))
            )
        elif event.target.tagName == "DIALOG" and self._pressed_backdrop:
            typed = thing.querySelector("textarea:not([readonly])")
            if not (typed and typed.value):  # A stray tap must not throw away what was typed.
                self._send("close")

    def _note_backdrop(self, event: Any) -> None:
        """A drag that starts inside a dialog and ends outside is also a click on the backdrop."""
        self._pressed_backdrop = event.target.tagName == "DIALOG"

    def _on_keydown(self, event: Any) -> None:
        self._browser.page.by_keyboard = True
        key, target = getattr(event, "key", ""), event.target
        if key == "Enter" and target.id == "move":
            self._submit(event, target.form)
        if (
            event.ctrlKey
            or event.metaKey
            or event.altKey
            or target.closest("input, dialog, .moves")
        ):
            return
        if not document.querySelector("#app > .play"):
            return
        self._wake_speaker()
        name = getattr(target.dataset, "name", "")
        if key in ("Enter", " ") and name:
            event.preventDefault()
            if not event.repeat:
                self._send("key", f"Enter {name}")
        elif key in DIRECTIONS:
            if name or target.closest(".choosing, #across"):
                event.preventDefault()
            self._send("key", f"{key} {name}")
        elif key == "Escape":
            self._send("key", f"Escape {name}")
        elif _is_r(event) and target.closest(".play"):
            self._send("key", f"r {name}")

    def _on_submit(self, event: Any) -> None:
        self._submit(event, event.target)

    def _submit(self, event: Any, form: Any) -> None:
        """Clicks and Enter come here too, because a sandboxed frame gets no submit event."""
        if hasattr(form.dataset, "submit"):
            event.preventDefault()
            self._send(form.dataset.submit, form.elements.item(0).value)

    def _on_change(self, event: Any) -> None:
        chooser = event.target
        if hasattr(chooser.dataset, "file") and chooser.files.length:
            data = chooser.dataset
            spawn(self._read(chooser.files.item(0), data.file, int(data.limit)))
            chooser.value = ""

    async def _read(self, file: Any, action: str, limit: int) -> None:
        """A file reaches the app as text with one character for each byte."""
        try:
            check_size(file.size, "game record or export", limit)
            content = (await file.arrayBuffer()).to_bytes()
        except RecordError as error:
            self._send("notice", str(error))
        except JsException:
            self._send("notice", "That file could not be read.")
        else:
            self._send(action, content.decode("latin-1"))

    def _on_dialog_close(self, event: Any) -> None:
        if not event.target.open and self._browser.app.shell.dialog:
            self._send("close")

    def _on_resize(self) -> None:
        if (size := viewport()) != self._browser.app.shell.viewport:
            self._send("resize", " ".join(map(str, size)))
