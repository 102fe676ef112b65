"""Shows a view, and then does what had to wait for it: dialog, animation, focus and speech."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from js import document
from pyodide.ffi import JsException

from candlebre.browser.runtime import js_value, spawn
from candlebre.i18n import LANGUAGE, _
from candlebre.ui import sounds
from candlebre.ui.host import Animation
from candlebre.ui.parts import Change, Parts, change_between

ANNOUNCEMENTS_KEPT = 4
_WAYS_IN = ".curtain button, #pool [tabindex='0'], #cells:not(.covered) [tabindex='0']"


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
        self.voice, self._wake_lock = Voice(), WakeLock()
        self._call: tuple[bool, int | None] = False, None
        self._dialog = document.getElementById("dialog")
        self._open_dialog: object = None
        self._scrolled_to: object = None
        self._marks: dict[str, str] = {}

    def show(self, parts: Parts, dialog: object) -> None:
        drawn = self.painter.paint(parts)
        self._show_dialog(dialog)
        self._mark("data-screen", parts.screen)
        self._mark("data-live", "connected" if parts.friend_is_here else "")
        if self.animations:
            self.still_from = time.monotonic() + self.painter.animate(self.animations[-1]) / 1000
        if drawn & {"app", "bar"} and (heading := document.querySelector("#app h1")):
            js.candlebrePage.title(heading.textContent)
        if drawn & {"strip", "dialog-body", "moves"}:
            # Scroll later, because measuring now would lay the page out twice for one tap.
            asyncio.get_event_loop().call_later(0.04, self._scroll_to_current_move)
        has_new_notice = "toast" in drawn and parts.slots["toast"]
        if has_new_notice and document.getElementById("toast").getBoundingClientRect().top < 0:
            js.scrollTo(0, 0)
        if (call := (parts.is_your_turn, parts.turns)) != self._call:
            self._call = call
            js.candlebrePage.call(_("Your turn") if parts.is_your_turn else "")
            _show_badge(parts.turns)
        self._wake_lock.hold(parts.stays_awake and not document.hidden)
        self.voice.read(parts.spoken)
        if self.by_keyboard:
            self._place_focus()
        if self.said:
            _announce(" ".join(self.said))
        self.animations, self.said, self.focus = [], [], ""

    def resized(self) -> None:
        """A list of moves may have come into view."""
        self._scrolled_to = None
        self._scroll_to_current_move()

    def wanted_height(self) -> int:
        """A board fills any frame, so it asks for a height that suits the width."""
        if self._marks.get("data-screen") == "board":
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

    def _mark(self, name: str, value: str) -> None:
        """Set an attribute of the whole page, or remove it."""
        if value != self._marks.get(name, ""):
            self._marks[name] = value
            _set_attribute(document.documentElement, name, value or None)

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
        move = document.querySelector("dialog .moves [aria-current]")
        move = move or document.querySelector(":is(#moves, #strip) [aria-current]")
        if move and move != self._scrolled_to:
            # Not scrollIntoView, which would scroll an embedding page too.
            moves = move.closest("ol")
            left = move.offsetLeft + (move.offsetWidth - moves.clientWidth) / 2
            moves.scrollTo(left, move.offsetTop - moves.clientHeight / 2)
            if self.by_keyboard and moves.contains(document.activeElement):
                move.focus(js_value({"preventScroll": True}))
        self._scrolled_to = move


class Painter:
    """Brings the document up to date with a view, and touches only what has changed."""

    def __init__(self) -> None:
        self._slots: dict[str, str] = {}
        self._elements: dict[str, str] = {}
        self._styles: dict[str, str] = {}
        self._inner = js_value({"morphStyle": "innerHTML"})
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Any] = []

    def paint(self, parts: Parts) -> set[str]:
        """Draw the parts, and return the ids of those that were redrawn."""
        made: set[str] = set()
        changed: set[str] = set()
        for name, content in parts.slots.items():
            if (old := self._slots.get(name, "")) != content:
                changed.add(name)
                slot = document.getElementById(name)
                if old and content:
                    js.Idiomorph.morph(slot, parts.expand(content, made), self._inner)
                else:
                    slot.innerHTML = parts.expand(content, made)
                self._slots[name] = content
        for name, content in reversed(parts.elements.items()):
            if (old := self._elements.get(name, "")) != content and name not in made:
                element = document.getElementById(name)
                if change := change_between(old, content):
                    changed.add(name)
                    _apply(change, element, lambda markup: parts.expand(markup, made))
                else:
                    made.add(name)
                    js.Idiomorph.morph(element, parts.expand(content, made))
        for name, style in parts.styles.items():
            if name in made or self._styles.get(name) != style:
                document.getElementById(name).style.cssText = style
        self._styles = parts.styles
        if "app" in parts.slots:
            self._elements = parts.elements
        return made | changed

    def forget(self) -> None:
        """Draw everything afresh next time."""
        self._slots, self._elements = dict.fromkeys(self._slots, "?"), {}

    def animate(self, animation: Animation | None) -> int:
        """Start an animation in place of any other, and return how long it takes."""
        if self._reduced_motion.matches:
            animation = None
        if not (animation or self._running):
            return 0
        for running in self._running:
            running.cancel()
        self._running = []
        if layer := document.getElementById("cast"):
            layer.replaceChildren()
        if not (animation and layer):
            return 0
        self._start(animation)
        if animation.effects and self._running:
            spawn(self._join(self._running[0], animation.effects))
        return animation.duration

    def _start(self, animation: Animation, start_time: float | None = None) -> None:
        document.getElementById("cast").insertAdjacentHTML("beforeend", animation.stand_ins)
        for track in animation.tracks:
            if element := document.getElementById(track.element):
                self._running.append(element.animate(js_value(track.frames), track.duration))
                if start_time is not None:
                    self._running[-1].startTime = start_time

    async def _join(self, leader: Any, effects: Callable[[], Animation]) -> None:
        """Wait until an animation is on the screen, and then fall in with it."""
        with suppress(JsException):  # It was stopped before it began.
            await leader.ready
        if leader.playState == "running" and document.getElementById("cast"):
            self._start(effects(), leader.startTime)


class Voice:
    def __init__(self) -> None:
        self._last = ""

    def on_device(self) -> Any:
        """A browser starts to list its voices only once it has been asked for them."""
        return js.speechSynthesis.getVoices() if hasattr(js, "speechSynthesis") else ()

    def find(self) -> Any:
        """The voice for the language, or None."""
        return sounds.best_voice(self.on_device(), LANGUAGE, js.navigator.language)

    def read(self, text: str) -> None:
        """The same text is not read twice running."""
        is_new, self._last = text != self._last, text
        if not (text and is_new and (voice := self.find())):
            return
        speech = js.speechSynthesis
        if speech.pending:  # A quick player has left the voice behind.
            speech.cancel()
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.lang, utterance.voice = voice.lang, voice
        speech.speak(utterance)


class WakeLock:
    """A browser drops the lock of a hidden page, so it is asked for again at each return."""

    def __init__(self) -> None:
        self._request: Any = None

    def hold(self, is_wanted: bool) -> None:
        if is_wanted and self._request is None and hasattr(js.navigator, "wakeLock"):
            self._request = js.navigator.wakeLock.request("screen").catch(lambda error: None)
        elif self._request is not None and not is_wanted:
            self._request.then(lambda lock: lock and lock.release())
            self._request = None


def _show_badge(count: int | None) -> None:
    """The number on an installed app's icon. A frame, or an app without leave, is refused."""
    if count is not None and hasattr(js.navigator, "setAppBadge"):
        js.navigator.setAppBadge(count).catch(js.Function.prototype)


def _set_attribute(element: Any, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def _apply(change: Change, element: Any, expand: Callable[[str], str]) -> None:
    for name, value in change.attributes.items():
        _set_attribute(element, name, value)
    if change.content is not None:
        element.innerHTML = expand(change.content)
    for place in change.gone:
        element.children.item(place).remove()
    for place, part in change.come:
        if place:
            element.children.item(place - 1).insertAdjacentHTML("afterend", expand(part))
        else:
            element.insertAdjacentHTML("afterbegin", expand(part))


def _announce(text: str) -> None:
    log, line = document.getElementById("announcer"), document.createElement("p")
    line.textContent = text
    log.append(line)
    if log.childElementCount > ANNOUNCEMENTS_KEPT:
        log.firstElementChild.remove()
