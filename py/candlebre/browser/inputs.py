"""Turns the document's events into the app's actions. Listeners are never removed."""

from collections.abc import Callable
from math import dist
from typing import Any

import js
from js import document
from pyodide.ffi import JsException, create_proxy

from candlebre.browser.host import BrowserHost, viewport
from candlebre.browser.painting import Stroke, Trace, stop_fling
from candlebre.browser.runtime import CHARDET, js_value, spawn, unpack
from candlebre.core.errors import RecordError
from candlebre.formats import links, own_pictures
from candlebre.formats.text import check_size
from candlebre.i18n import _
from candlebre.ui.board.board import DIRECTIONS
from candlebre.ui.screen import AppAction, BoardAction

SVG = "http://www.w3.org/2000/svg"
SLOP = 8
"""Pixels that a finger may wander and still be tapping."""


class Drag:
    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._pointer: int | None = None
        self._name = ""
        self._origin = (0.0, 0.0)
        self._carried: Any = None
        self._offset = (0.0, 0.0)
        self.just_ended = False
        """A drag ends in a click, which is not a tap."""

    @property
    def carrying(self) -> bool:
        return self._carried is not None

    def on_pointerdown(self, event: Any) -> None:
        if not event.isPrimary:
            return
        self._end()
        self.just_ended = False
        thing = event.target.closest(".cell.liftable, .held, .hand.active .liftable")
        if thing and event.button == 0:
            self._pointer, self._name = event.pointerId, thing.dataset.name
            self._origin = event.clientX, event.clientY

    def on_pointermove(self, event: Any) -> None:
        if self._pointer is None or event.pointerId != self._pointer:
            return
        if event.pointerType == "mouse" and event.buttons != 1:
            # Another button went down, or the release went to a menu or another window.
            self.cancel()
            return
        x, y = event.clientX, event.clientY
        if not self.carrying and dist(self._origin, (x, y)) > SLOP:
            self._lift()
        if self.carrying:
            left, top = self._offset
            self._carried.style.transform = f"translate({x + left}px,{y + top}px)"

    def on_touchmove(self, event: Any) -> None:
        if self._pointer is not None:
            stop_fling(event)

    def on_pointerup(self, event: Any) -> None:
        if event.pointerId == self._pointer and self._end():
            under = document.elementFromPoint(event.clientX, event.clientY)
            cell = under.closest("[data-cell]") if under else None
            if cell:
                self._send(str(BoardAction.DROP), cell.dataset.cell)

    def on_pointercancel(self, event: Any) -> None:
        if event.pointerId == self._pointer:
            self.cancel()

    def on_contextmenu(self, event: Any) -> None:
        if self._pointer is None:
            return
        event.preventDefault()
        if event.button == 2:  # A finger's long press also asks for a menu, and may yet drag.
            self.cancel()

    def cancel(self) -> None:
        if self._end():
            self._send(str(BoardAction.CANCEL), "")

    def _lift(self) -> None:
        """Carry a copy, at the size it has on the board."""
        art = document.querySelector(f"#piece-{self._name} g, [data-name='{self._name}'] g")
        if not art:
            self._pointer = None
            return
        box, matrix = art.getBBox(), document.getElementById("cells").getScreenCTM()
        scale = matrix.a * 1.08
        self._carried = carried = document.createElementNS(SVG, "svg")
        carried.id = "carried"
        carried.setAttribute("viewBox", f"{box.x} {box.y} {box.width} {box.height}")
        carried.setAttribute("width", box.width * scale)
        carried.setAttribute("height", box.height * scale)
        carried.setAttribute("aria-hidden", "true")
        carried.innerHTML = art.innerHTML
        self._offset = box.x * scale, box.y * scale
        document.body.append(carried)
        document.getElementById("app").classList.add("dragging")
        self._send(str(BoardAction.LIFT), self._name)

    def _end(self) -> bool:
        """Put down whatever is carried, and return whether anything was."""
        carried, self._carried, self._pointer = self._carried, None, None
        if carried is not None:
            carried.remove()
            document.getElementById("app").classList.remove("dragging")
            self.just_ended = True
        return carried is not None


def _is_r(event: Any) -> bool:
    """On a keyboard without Latin letters, R is known by its place."""
    key = getattr(event, "key", "")
    return key in ("r", "R") or (not key.isascii() and event.code == "KeyR")


class Inputs:
    def __init__(self, host: BrowserHost) -> None:
        self._host, self._app = host, host.app
        self._drag = drag = Drag(host.act_if_taken)
        self._pressed_backdrop = False
        trace, dialog = Trace(host.act_if_taken), document.getElementById("dialog")
        listeners = (
            (document, "pointerdown", drag.on_pointerdown),
            (document, "pointermove", drag.on_pointermove),
            (document, "pointerup", drag.on_pointerup),
            (document, "pointercancel", drag.on_pointercancel),
            (document, "contextmenu", drag.on_contextmenu),
            (document.getElementById("app"), "touchmove", drag.on_touchmove),
            (js.window, "blur", lambda __: drag.cancel()),
            (document, "pointerdown", self._note_backdrop),
            (document, "pointerdown", Stroke(host.act_if_taken).on_pointerdown),
            (document, "click", self._on_click),
            (document.getElementById("app"), "pointerover", self._on_pointerover),
            (document, "keydown", self._on_keydown),
            (document, "paste", self._on_paste),
            (document, "submit", self._on_submit),
            (dialog, "pointerdown", trace.on_pointerdown),
            (dialog, "pointermove", trace.on_pointermove),
            (dialog, "touchstart", trace.on_touchstart),
            (dialog, "pointerup", trace.on_pointerup),
            (dialog, "pointercancel", trace.on_pointerup),
            (dialog, "input", self._on_input),
            (document, "change", self._on_change),
            (dialog, "close", self._on_dialog_close),
            (document, "visibilitychange", lambda __: host.interrupt(lambda: None)),
            (js.window, "storage", self._on_storage),
            (js.window, "candlebre:route", lambda event: self._visit(event.detail)),
        )
        for target, kind, handler in listeners:
            self._listen(target, kind, handler)
        observer = js.ResizeObserver.new(create_proxy(lambda *__: self._on_resize()))
        observer.observe(document.getElementById("ruler"))

    def open_address(self) -> None:
        self._visit(js.location.hash.removeprefix("#"))

    def _visit(self, fragment: str) -> None:
        self._host.run(lambda: self._app.visit(fragment))

    def _listen(self, target: Any, kind: str, handler: Callable[[Any], None]) -> None:
        def guarded(event: Any) -> None:
            try:
                handler(event)
            except Exception:
                self._host.crash()

        target.addEventListener(kind, create_proxy(guarded), js_value({"passive": False}))

    def _on_storage(self, event: Any) -> None:
        if self._app.screen.follows_storage:
            self._host.interrupt(lambda: None)

    def _wake_speaker(self) -> None:
        if self._app.services.profile.settings.sound:
            self._host.speaker.wake()

    def _on_click(self, event: Any) -> None:
        pointed = event.detail > 0
        if pointed:
            self._host.page.by_keyboard = False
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
            self._face_dialog_toward(thing)
            self._host.act(data.do, getattr(data, "value", ""))
        elif hasattr(data, "name"):
            self._host.act(str(BoardAction.TAP), data.name)
        elif hasattr(data, "scrub"):
            box = thing.getBoundingClientRect()
            self._host.act(
                data.scrub, str(round((event.clientX - box.x) / box.width * int(data.steps)))
            )
        elif event.target.tagName == "DIALOG" and self._pressed_backdrop:
            typed = thing.querySelector("textarea:not([readonly]), [type=text]")
            if not (typed and typed.value):  # A stray tap must not throw away what was typed.
                self._host.act(str(AppAction.CLOSE_DIALOG))

    def _face_dialog_toward(self, control: Any) -> None:
        """Face to face, a dialog is the right way up for whoever opened it."""
        if not control.closest("dialog"):
            is_far = bool(control.closest(".turned"))
            document.getElementById("dialog").classList.toggle("turned", is_far)

    def _on_pointerover(self, event: Any) -> None:
        control = event.pointerType == "mouse" and event.target.closest("[data-hover]")
        if control and not control.hasAttribute("aria-current"):
            self._host.act_if_taken(control.dataset.hover, control.dataset.value)

    def _note_backdrop(self, event: Any) -> None:
        """A drag that starts inside a dialog and ends outside is also a click on the backdrop."""
        self._pressed_backdrop = event.target.tagName == "DIALOG"

    def _on_keydown(self, event: Any) -> None:
        self._host.page.by_keyboard = True
        key, target = getattr(event, "key", ""), event.target
        if key == "Enter" and target.id == "move":
            self._submit(event, target.form)
        if event.ctrlKey or event.metaKey or event.altKey or target.closest("input, dialog"):
            return
        if not document.querySelector("#app > .play"):
            self._press_shortcut(key)
            return
        self._wake_speaker()
        name = getattr(target.dataset, "name", "")
        if key in ("Enter", " ") and name:
            event.preventDefault()
            if not event.repeat:
                self._press("Enter", name)
        elif key in DIRECTIONS:
            if name or target.closest("#chooser, #strip, #moves"):
                event.preventDefault()
            self._press(key, name)
        elif key == "Escape":
            self._press(key, name)
        elif _is_r(event) and target.closest(".play"):
            self._press("r", name)

    def _press_shortcut(self, key: str) -> None:
        if key.isalnum() and (control := document.querySelector(f"[aria-keyshortcuts='{key}']")):
            control.click()

    def _press(self, key: str, focused: str) -> None:
        self._host.act(str(BoardAction.KEY), f"{key} {focused}")

    def _on_paste(self, event: Any) -> None:
        """A box for long text takes the link itself, and has a button that opens it."""
        text = event.clipboardData.getData("text") if event.clipboardData else ""
        if links.holds_a_game(text) and not document.querySelector("textarea:read-write:focus"):
            event.preventDefault()
            self._host.act(str(AppAction.OPEN_LINK), text)

    def _on_submit(self, event: Any) -> None:
        self._submit(event, event.target)

    def _submit(self, event: Any, form: Any) -> None:
        """Clicks and Enter come here too, because a sandboxed frame gets no submit event."""
        if hasattr(form.dataset, "submit"):
            event.preventDefault()
            value = form.elements.item(0).value
            if hasattr(form.dataset, "fields"):
                value = js.JSON.stringify(js.Object.fromEntries(js.FormData.new(form)))
            self._host.act(form.dataset.submit, value)

    def _on_input(self, event: Any) -> None:
        field = event.target
        if hasattr(field.dataset, "typed"):  # The app only notes the text, and draws nothing.
            self._app.act(field.dataset.typed, field.value)
        elif hasattr(field.dataset, "changed") and field.type == "text":
            self._host.act(field.dataset.changed, field.value)

    def _on_change(self, event: Any) -> None:
        chooser = event.target
        if hasattr(chooser.dataset, "file") and chooser.files.length:
            data = chooser.dataset
            spawn(self._read(chooser.files.item(0), data.file, int(data.limit)))
            chooser.value = ""
        elif hasattr(chooser.dataset, "photo") and chooser.files.length:
            spawn(self._read_photo(chooser.files.item(0), chooser.dataset.photo))
            chooser.value = ""
        elif hasattr(chooser.dataset, "changed") and chooser.type in ("color", "select-one"):
            self._host.act_if_taken(chooser.dataset.changed, chooser.value)

    async def _read(self, file: Any, action: str, limit: int) -> None:
        """Hand a file's bytes to the app, once the library that decodes them has been fetched."""
        try:
            check_size(file.size, limit)
            content = (await file.arrayBuffer()).to_bytes()
            await unpack(CHARDET)
        except RecordError as error:
            self._host.notify(str(error))
        except JsException:
            self._host.notify(_("That file could not be read."))
        except OSError:
            self._host.notify(
                _("The part that reads files did not load. Check the connection, and try again.")
            )
        else:
            self._host.act_if_taken(action, content)

    async def _read_photo(self, file: Any, action: str) -> None:
        try:
            check_size(file.size, own_pictures.PHOTO_LIMIT_MB)
        except RecordError as error:
            self._host.notify(str(error))
        else:
            await self._host.take_photo(file, own_pictures.FRAMING_PIXELS, action)

    def _on_dialog_close(self, event: Any) -> None:
        if not event.target.open and self._app.services.dialog:
            self._host.act(str(AppAction.CLOSE_DIALOG))

    def _on_resize(self) -> None:
        if (size := viewport()) != self._app.services.display.viewport:
            self._host.run(lambda: self._app.resize(size))
            self._host.page.resized()
