"""Drops the second half of a double tap when the first half replaced the button under it."""

from math import dist
from typing import Any

WITHIN_MS, WITHIN_PIXELS = 350, 24


class DoubleTapGuard:
    def __init__(self) -> None:
        self._last: tuple[float, tuple[float, float], str] | None = None
        self._by_touch = False

    def on_pointerdown(self, event: Any) -> None:
        self._by_touch = event.pointerType != "mouse"

    def on_click(self, event: Any) -> None:
        if not event.detail:
            return
        control = event.target.closest(".button")
        label, place = control.textContent if control else "", (event.clientX, event.clientY)
        last, self._last = self._last, (event.timeStamp, place, label) if control else None
        if last and label != last[2] and dist(place, last[1]) < WITHIN_PIXELS:
            # Safari does not count a finger's taps.
            quick = self._by_touch and event.timeStamp - last[0] < WITHIN_MS
            if quick or event.detail > 1:
                self._last = None
                event.preventDefault()
                event.stopPropagation()
