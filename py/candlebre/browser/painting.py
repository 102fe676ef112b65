"""A finger that slides over a grid of buttons, and so presses them all in one stroke."""

from collections.abc import Callable
from math import dist
from typing import Any

from js import document
from pyodide.ffi import create_proxy

_STEP = 8
"""The pixels between two looks under a finger, so that a quick one skips no square."""


class Stroke:
    """The grid's `data-stroke` is sent the buttons' values so far, and their own action the lot."""

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._on_event = create_proxy(self._follow)
        self._values: list[str] = []
        self._action, self._place = "", (0.0, 0.0)

    def on_pointerdown(self, event: Any) -> None:
        square = event.target.closest("[data-stroke] > button")
        if square and event.isPrimary and event.button == 0:
            self._values, self._action = [square.dataset.value], square.dataset.do
            self._place, grid = (event.clientX, event.clientY), square.parentElement
            grid.onpointermove = grid.onpointerup = grid.onpointercancel = self._on_event

    def _follow(self, event: Any) -> None:
        grid = event.currentTarget
        if not (self._values and event.isPrimary):
            return
        if event.type != "pointermove" or not event.buttons:
            values, self._values = self._values, []
            if len(values) > 1:  # One square is a tap, which its button takes.
                self._send(self._action, " ".join(values))
            return
        count = len(self._values)
        (x, y), self._place = self._place, (event.clientX, event.clientY)
        steps = 1 + int(dist((x, y), self._place) / _STEP)
        for step in range(1, steps + 1):
            along = (a + (b - a) * step / steps for a, b in zip((x, y), self._place, strict=True))
            under = document.elementFromPoint(*along)
            square = under and under.closest("[data-stroke] > button")
            if square and square.dataset.value != self._values[-1]:
                self._values.append(square.dataset.value)
        if len(self._values) > count:
            grid.setPointerCapture(event.pointerId)  # The click that ends it then presses nothing.
            self._send(grid.dataset.stroke, " ".join(self._values))
