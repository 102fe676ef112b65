"""A finger that paints: over a grid of buttons, or freely over a picture."""

from collections.abc import Callable
from math import dist
from typing import Any

import js
from js import document
from pyodide.ffi import create_proxy

_LOOK = 8
"""The pixels between two looks under a finger, so that a quick one skips no square."""
_STEP, _FARTHEST = 3, 999
"""In a traced picture's units: the least between two points, and the most from its middle."""


def stop_fling(touch: Any) -> None:
    """Or Chromium takes a quick stroke for a fling, and the next tap only for stopping it."""
    if touch.cancelable:
        touch.preventDefault()


class Stroke:
    """A finger's way over a grid of buttons, which presses them all as one.

    The grid's `data-stroke` is sent their values so far, and their own action the whole stroke.
    """

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._on_event = create_proxy(self._follow)
        self._values: list[str] = []
        self._action, self._place = "", (0.0, 0.0)
        self._may_scroll = False

    def on_pointerdown(self, event: Any) -> None:
        square = event.target.closest("[data-stroke] > button")
        if square and event.isPrimary and event.button == 0:
            self._values, self._action = [square.dataset.value], square.dataset.do
            self._place, grid = (event.clientX, event.clientY), square.parentElement
            # Where the grid fills the screen, the stylesheet lets a finger scroll it up and down.
            may_pan = js.getComputedStyle(grid).touchAction != "none"
            self._may_scroll = may_pan and event.pointerType != "mouse"
            for kind in ("pointermove", "pointerup", "pointercancel", "touchmove"):
                grid.addEventListener(kind, self._on_event)

    def _follow(self, event: Any) -> None:
        grid = event.currentTarget
        if event.type == "touchmove":
            if self._values and not self._may_scroll:
                stop_fling(event)
            return
        if not (self._values and event.isPrimary):
            return
        if event.type != "pointermove" or not event.buttons:
            values, self._values = self._values, []
            if len(values) > 1:  # One square is a tap, which its button takes.
                self._send(self._action, " ".join(values))
            return
        if self._may_scroll:
            across, down = abs(event.clientX - self._place[0]), abs(event.clientY - self._place[1])
            if max(across, down) < _LOOK:
                return
            if down >= across:
                self._values = []
                return
            self._may_scroll = False
        count = len(self._values)
        (x, y), self._place = self._place, (event.clientX, event.clientY)
        steps = 1 + int(dist((x, y), self._place) / _LOOK)
        for step in range(1, steps + 1):
            along = (a + (b - a) * step / steps for a, b in zip((x, y), self._place, strict=True))
            under = document.elementFromPoint(*along)
            square = under and under.closest("[data-stroke] > button")
            if square and square.dataset.value != self._values[-1]:
                self._values.append(square.dataset.value)
        if len(self._values) > count:
            grid.setPointerCapture(event.pointerId)  # The click that ends it then presses nothing.
            self._send(grid.dataset.stroke, " ".join(self._values))


class Trace:
    """A finger's way over a `data-traced` picture, which the app is given when the finger lifts.

    Until then the picture's `#wet` path follows the finger, or its `#dragged` group does.
    """

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._pointer: int | None = None
        self._pad: Any = None
        self._points: list[tuple[int, int]] = []

    def on_pointerdown(self, event: Any) -> None:
        pad = event.target.closest("[data-traced]")
        if pad and event.isPrimary and event.button == 0:
            self._pointer, self._pad, self._points = event.pointerId, pad, []
            pad.setPointerCapture(event.pointerId)
            self.on_pointermove(event)

    def on_pointermove(self, event: Any) -> None:
        if self._pointer is None or event.pointerId != self._pointer:
            return
        if not self._pad.isConnected:
            return
        on_screen = js.DOMPoint.new(event.clientX, event.clientY)
        on_pad = on_screen.matrixTransform(self._pad.getScreenCTM().inverse())
        x, y = (max(-_FARTHEST, min(round(n), _FARTHEST)) for n in (on_pad.x, on_pad.y))
        if self._points and dist(self._points[-1], (x, y)) < _STEP:
            return
        self._points.append((x, y))
        left, top = self._points[0]
        self._show(f"M{self._text()}h0", f"translate({x - left} {y - top})")

    def on_touchstart(self, event: Any) -> None:
        if self._pointer is not None:
            stop_fling(event)

    def on_pointerup(self, event: Any) -> None:
        """A stroke that the browser cancels is kept too, as far as it went."""
        if self._pointer is not None and event.pointerId == self._pointer:
            self._pointer = None
            self._show("", "")
            self._send(self._pad.dataset.traced, self._text())

    def _text(self) -> str:
        return " ".join(f"{x} {y}" for x, y in self._points)

    def _show(self, path: str, shift: str) -> None:
        for selector, name, value in (("#wet", "d", path), ("#dragged", "transform", shift)):
            if element := self._pad.querySelector(selector):
                element.setAttribute(name, value)
