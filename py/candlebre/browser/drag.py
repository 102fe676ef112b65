"""Dragging a piece. The piece follows the pointer here, and the app hears only lift and drop."""

from collections.abc import Callable
from math import dist
from typing import Any

from js import document

from candlebre.browser.painter import SVG
from candlebre.ui.actions import BoardAction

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
        if self._pointer is not None and event.cancelable:
            event.preventDefault()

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
        art = document.querySelector(f"[data-name='{self._name}'] g")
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
