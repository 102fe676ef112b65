"""Shows a view, and then does what had to wait for it: dialog, animation, focus and speech."""

import asyncio
import time

import js
from js import document

from candlebre.browser.interop import js_value
from candlebre.browser.painter import Painter
from candlebre.browser.voice import Voice
from candlebre.ui.host import Animation
from candlebre.ui.parts import Parts

ANNOUNCEMENTS_KEPT = 4
_WAYS_IN = (
    ".result .primary, .curtain button, #pool [tabindex='0'], #cells:not(.covered) [tabindex='0']"
)


class Page:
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
            # Later, because measuring now would lay the page out twice for one tap.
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
        """Once for each move, so that a list which is redrawn stays where it was scrolled to."""
        move = document.querySelector(".moves [aria-current], #strip [aria-current]")
        if move and move != self._scrolled_to:
            # Not scrollIntoView, which would scroll a host page too.
            moves = move.closest("ol")
            left = move.offsetLeft + (move.offsetWidth - moves.clientWidth) / 2
            moves.scrollTo(left, move.offsetTop - moves.clientHeight / 2)
            if self.by_keyboard and move.id and moves.contains(document.activeElement):
                move.focus(js_value({"preventScroll": True}))
        self._scrolled_to = move


def _announce(text: str) -> None:
    log, line = document.getElementById("announcer"), document.createElement("p")
    line.textContent = text
    log.append(line)
    if log.childElementCount > ANNOUNCEMENTS_KEPT:
        log.firstElementChild.remove()
