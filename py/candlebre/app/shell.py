"""The services that every screen uses, and the shapes of screens and dialogs."""

import json
from collections.abc import Callable, Mapping
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

from candlebre.api import Match
from candlebre.app.host import Host, Viewport
from candlebre.app.library import Library
from candlebre.app.parts import Parts
from candlebre.app.profile import Profile
from candlebre.app.session import LINK_TAG, Session
from candlebre.app.store import Store
from candlebre.draw.markup import Child


class ExtrasNeeded(Exception):
    """Raised before an action changes anything. It is sent again when the extras are there."""


class Dialog:
    """Like a screen, it takes an action by having a method `on_<action>`."""

    def __init__(self, title: str, *content: Child) -> None:
        self.title = title
        self._content = content

    def body(self) -> Child:
        return self._content


class Screen:
    """By itself, this stands for a page that was built with the site."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.host = shell.host

    def view(self, parts: Parts) -> None:
        parts.fill("app")

    def resume(self) -> None:
        """Called after every action, to start any work that is now due."""

    def match_in_play(self) -> Match | None:
        return None


class Shell:
    def __init__(self, host: Host, viewport: Viewport, rng: Random) -> None:
        self.host = host
        self.viewport = viewport
        self.rng = rng
        self.notice = self.fragment = ""
        self.dialog: Dialog | None = None
        self.destination: tuple[str, bool] | None = None
        self.store = Store(host.disk, self.notify, host.embedded)
        self.profile = Profile(self.store)
        self.library = Library(self.store, host.now, rng)
        self._job = 0
        self._waiting: Callable[[Any], None] | None = None

    def notify(self, *sentences: str) -> None:
        """Add to the notice, which lasts until the player's next action."""
        for sentence in sentences:
            if sentence not in self.notice:
                self.notice = f"{self.notice} {sentence}".strip()
                self.host.announce(sentence)

    def go(self, fragment: str, replace: bool = False) -> None:
        """Move to another screen when this action ends."""
        self.destination = fragment, replace

    def show_address(self, fragment: str, replace: bool = True) -> None:
        self.fragment = fragment
        self.host.show_address(fragment, replace)

    def start(self, session: Session, replace: bool = False) -> None:
        if session.by_link:
            session.match.notes.setdefault(LINK_TAG, self.library.new_link())
        self.library.save(session)
        self.go(f"saved={session.id}", replace)

    def need_extras(self) -> None:
        if not self.host.has_extras:
            raise ExtrasNeeded

    def late(self, name: str) -> ModuleType:
        self.need_extras()
        return import_module(f"candlebre.app.late.{name}")

    def sound(self, *notes: tuple[int, str]) -> None:
        if self.profile.settings.sound:
            self.host.sound(notes)

    @property
    def thinking(self) -> bool:
        return self._waiting is not None

    def ask(self, job: Mapping[str, object], then: Callable[[Any], None], pause: int = 0) -> None:
        """Give the computer a job, in place of any that it has."""
        self._job += 1
        self._waiting = then
        seed = self.rng.getrandbits(30)
        self.host.think(json.dumps({**job, "id": self._job, "seed": seed}), pause)

    def stop_thinking(self) -> None:
        if self._waiting:
            self._waiting = None
            self.host.stop_thinking()

    def take_answer(self, text: str) -> None:
        answer = json.loads(text)
        if answer["id"] == self._job and self._waiting:
            then, self._waiting = self._waiting, None
            then(answer["result"])
