"""Shows a view, and then does what had to wait for it: dialog, animation, focus and speech."""

import asyncio
import time
from typing import Any

import js
from js import document

from candlebre.browser.runtime import js_value
from candlebre.ui.host import Animation
from candlebre.ui.parts import Parts, attribute_changes, new_content

SVG = "http://www.w3.org/2000/svg"
ANNOUNCEMENTS_KEPT = 4
_WAYS_IN = (
    ".result .primary, .curtain button, #pool [tabindex='0'], #cells:not(.covered) [tabindex='0']"
)


class Page:
    """During an action, the host fills `animations`, `said` and `focus` for the next `show`."""

    def __init__(self, embedded: bool) -> None:
        self.painter = Painter()
        self.by_keyboard = False
        self.animations: list[Animation | None] = []
        self.said: list[str] = []
        self.focus = ""
        self.still_from = 0.0
        """When the last animation ends."""
        self._embedded = embedded
        self._voice = Voice()
        self._dialog = document.getElementById("dialog")
        self._open_dialog: object = None
        self._scrolled_to: object = None
        self._friend_is_here = False

    def show(self, parts: Parts, dialog: object) -> None:
        drawn = self.painter.paint(parts)
        self._show_dialog(dialog)
        self._show_presence(parts.friend_is_here)
        if self.animations:
            self.still_from = time.monotonic() + self.painter.animate(self.animations[-1]) / 1000
        if drawn & {"app", "bar"} and (heading := document.querySelector("#app h1")):
            js.candlebrePage.title(heading.textContent)
        if drawn & {"strip", "dialog-body"}:
            # Scroll later, because measuring now would lay the page out twice for one tap.
            asyncio.get_event_loop().call_later(0.04, self._scroll_to_current_move)
        has_new_notice = "toast" in drawn and parts.slots["toast"]
        if has_new_notice and document.getElementById("toast").getBoundingClientRect().top < 0:
            js.scrollTo(0, 0)
        self._voice.read(parts.spoken)
        if self.by_keyboard:
            self._place_focus()
        if self.said:
            _announce(" ".join(self.said))
        self.animations, self.said, self.focus = [], [], ""

    def wanted_height(self) -> int:
        """A board fills any frame, so it asks for a height that suits the width."""
        if document.querySelector("#app > .play"):
            return int(min(js.innerWidth + 340, 720))
        return int(document.querySelector("main").offsetHeight)

    def _show_dialog(self, dialog: object) -> None:
        if dialog is not self._open_dialog:
            self._open_dialog = dialog
            if self._dialog.open:
                self._dialog.close()
            if dialog:
                js.candlebrePage.catchBack()
                self._dialog.showModal()
                document.getElementById("dialog-body").scrollTop = 0

    def _show_presence(self, friend_is_here: bool) -> None:
        if friend_is_here and not self._friend_is_here:
            document.documentElement.setAttribute("data-live", "connected")
        elif self._friend_is_here and not friend_is_here:
            document.documentElement.removeAttribute("data-live")
        self._friend_is_here = friend_is_here

    def _place_focus(self) -> None:
        active = document.activeElement
        if self._dialog.open or not document.hasFocus() or (active and active.id == "move"):
            return
        wanted = document.getElementById(self.focus) if self.focus else None
        if not wanted and (not active or active.tagName == "BODY"):
            # In a review, the arrow keys must go on stepping through the moves.
            wanted = document.querySelector("#strip [tabindex='0']")
            wanted = wanted or document.querySelector(_WAYS_IN)
        if wanted:
            wanted.focus(js_value({"preventScroll": self._embedded}))

    def _scroll_to_current_move(self) -> None:
        """Scroll only once for each move, so that a redrawn list stays where the player put it."""
        move = document.querySelector(".moves [aria-current], #strip [aria-current]")
        if move and move != self._scrolled_to:
            # Not scrollIntoView, which would scroll an embedding page too.
            moves = move.closest("ol")
            left = move.offsetLeft + (move.offsetWidth - moves.clientWidth) / 2
            moves.scrollTo(left, move.offsetTop - moves.clientHeight / 2)
            if self.by_keyboard and move.id and moves.contains(document.activeElement):
                move.focus(js_value({"preventScroll": True}))
        self._scrolled_to = move


class Painter:
    """Brings the document up to date with a view, and touches only what has changed."""

    def __init__(self) -> None:
        self._slots: dict[str, str] = {}
        self._elements: dict[str, str] = {}
        self._styles: dict[str, str] = {}
        self._inner = js_value({"morphStyle": "innerHTML"})
        self._scratch = document.createElementNS(SVG, "svg")
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Any] = []

    def paint(self, parts: Parts) -> set[str]:
        """Draw the parts, and return the ids of those that were redrawn."""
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


class Voice:
    def __init__(self) -> None:
        self._last = ""

    def read(self, text: str) -> None:
        """The same text is not read twice running."""
        is_new, self._last = text != self._last, text
        if not (text and is_new and hasattr(js, "speechSynthesis")):
            return
        speech = js.speechSynthesis
        if speech.pending:  # A quick player has left the voice behind.
            speech.cancel()
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.lang = "en"
        # Another voice would send the words to a service, and fall silent offline.
        ours = [v for v in speech.getVoices() if v.localService and v.lang.startswith("en")]
        if ours:
            utterance.voice = next((voice for voice in ours if voice.default), ours[0])
        speech.speak(utterance)


def _set_attributes(element: Any, changes: dict[str, str | None]) -> None:
    for name, value in changes.items():
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)


def _announce(text: str) -> None:
    log, line = document.getElementById("announcer"), document.createElement("p")
    line.textContent = text
    log.append(line)
    if log.childElementCount > ANNOUNCEMENTS_KEPT:
        log.firstElementChild.remove()
