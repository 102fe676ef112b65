"""Brings the document into line with a view, touching only the parts that changed."""

from typing import Any

import js
from js import document

from candlebre.browser.interop import js_value
from candlebre.ui.changes import attribute_changes, new_content
from candlebre.ui.host import Animation
from candlebre.ui.parts import Parts

SVG = "http://www.w3.org/2000/svg"


class Painter:
    def __init__(self) -> None:
        self._slots: dict[str, str] = {}
        self._elements: dict[str, str] = {}
        self._styles: dict[str, str] = {}
        self._inner = js_value({"morphStyle": "innerHTML"})
        self._scratch = document.createElementNS(SVG, "svg")
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Any] = []

    def paint(self, parts: Parts) -> set[str]:
        """Return the ids of what was redrawn."""
        drawn: set[str] = set()
        for name, content in parts.slots.items():
            if (old := self._slots.get(name, "")) != content:
                drawn.add(name)
                slot = document.getElementById(name)
                if (changes := attribute_changes(old, content)) is not None:
                    _set_attributes(slot.firstElementChild, changes)
                elif old and content:
                    self._morph_keeping_typing(slot, parts.expand(content, drawn))
                else:
                    slot.innerHTML = parts.expand(content, drawn)
                self._slots[name] = content
        for name, content in reversed(parts.elements.items()):
            if name not in drawn and (old := self._elements.get(name, "")) != content:
                drawn.add(name)
                element = document.getElementById(name)
                if (changes := attribute_changes(old, content)) is not None:
                    _set_attributes(element, changes)
                elif (inside := new_content(old, content)) is not None:
                    element.innerHTML = parts.expand(inside, drawn)
                else:
                    self._morph(element, parts.expand(content, drawn))
        for name, style in parts.styles.items():
            if name in drawn or self._styles.get(name) != style:
                document.getElementById(name).style.cssText = style
        self._styles = parts.styles
        if "app" in parts.slots:
            self._elements = parts.elements
        return drawn

    def forget(self) -> None:
        """Draw everything afresh next time."""
        self._slots, self._elements = dict.fromkeys(self._slots, "?"), {}

    def _morph_keeping_typing(self, slot: Any, markup: str) -> None:
        box = slot.querySelector("#move")
        typed = box.value if box else ""
        js.Idiomorph.morph(slot, markup, self._inner)
        if typed:
            box.value = typed

    def _morph(self, element: Any, markup: str) -> None:
        content: Any = markup
        if markup.startswith("<g "):
            # Outside an svg element, the parser would make this HTML.
            self._scratch.innerHTML = markup
            content = self._scratch.firstChild
        js.Idiomorph.morph(element, content)

    def animate(self, animation: Animation | None) -> int:
        """Start an animation in place of any other, and return how long it takes."""
        layer = document.getElementById("cast") if animation or self._running else None
        for running in self._running:
            running.cancel()
        self._running = []
        if animation is None or self._reduced_motion.matches:
            if layer:
                layer.innerHTML = ""
            return 0
        if layer:
            layer.innerHTML = str(animation.stand_ins)
        for track in animation.tracks:
            if element := document.getElementById(track.element):
                self._running.append(element.animate(js_value(track.frames), track.duration))
        return animation.duration


def _set_attributes(element: Any, changes: dict[str, str | None]) -> None:
    for name, value in changes.items():
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)
