"""Versioned JSON on the device. What cannot be written is held until the tab closes."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import Any, Protocol
from zlib import crc32

from candlebre.formats import nesting

PREFIX = "candlebre:"
GAME, CONTEST, PLAYER, REVIEW, DRAFT = "game:", "contest:", "player:", "review:", "draft:"
ANALYSIS, PICTURE = "analysis:", "picture:"
"""What comes before the key in the name of each kind of value."""
LOG, SETTINGS = "log", "settings"
YEAR_3000 = 32_503_680_000_000
"""A stored time, in milliseconds, is damaged unless it is before this."""

Data = dict[str, Any]
Merge = Callable[[Data, Data], Data]


class Disk(Protocol):
    """Text by key. Any method raises OSError when storage is refused or full."""

    def names(self) -> list[str]:
        """Every key, whoever wrote it."""

    def read(self, key: str) -> str | None:
        """The text, or None if there is no such key."""

    def write(self, key: str, text: str) -> None:
        """A write that fails leaves the old text."""

    def remove(self, key: str) -> None:
        """To remove a key that is absent is no error."""


class Trouble(Enum):
    GAME_UNSAVED = auto()
    """Storage is full or refused, and a game waits for room."""
    UNSAVED = auto()
    """Storage is full or refused, and something other than a game waits for room."""
    UNREADABLE = auto()
    """Something stored is damaged, or comes from a newer version."""


def version_of(name: str) -> int:
    """The version in which a value of this name is written."""
    return 2 if name.startswith((GAME, CONTEST)) else 1


def is_known_version(name: str, data: object) -> bool:
    return isinstance(data, dict) and data.get("v") in range(1, version_of(name) + 1)


def parse(name: str, text: str | None) -> Data | None:
    """The data in a stored text, unless it is damaged or comes from a newer version."""
    # An export puts each value two levels further in.
    if text is None or nesting.is_too_deep(text, limit=nesting.LIMIT - 2):
        return None
    try:
        data: Data = json.loads(text)
    except ValueError:
        return None
    return data if is_known_version(name, data) else None


def typed_fields(stored: object, defaults: Mapping[str, object]) -> Data:
    """A value for each default. One that is missing or of the wrong type keeps the default."""
    found = stored if isinstance(stored, dict) else {}
    return {
        name: found[name] if type(found.get(name)) is type(default) else default
        for name, default in defaults.items()
    }


def stored_form(name: str, data: Mapping[str, object]) -> str:
    return json.dumps({**data, "v": version_of(name)}, separators=(",", ":"))


class Store:
    def __init__(
        self,
        disk: Disk,
        on_trouble: Callable[[Trouble], None],
        upgrade: Callable[[str, Data], Data],
    ) -> None:
        """`upgrade` gives a value that has just been read in today's form."""
        self._disk, self._upgrade = disk, upgrade
        self._on_trouble = on_trouble
        self._has_reported_damage = False
        self._reported_unsaved: set[str] = set()
        self._unsaved: dict[str, str] = {}
        self._found: dict[str, str | None] = {}
        """What the disk held under each unsaved name when it began to wait."""
        self._new_names: dict[str, str] = {}
        self._merges: dict[str, Merge] = {}

    def names(self, prefix: str = "") -> list[str]:
        stored: list[str] = []
        with suppress(OSError):
            stored = [n[len(PREFIX) :] for n in self._disk.names() if n.startswith(PREFIX)]
        return [
            name for name in dict.fromkeys((*stored, *self._unsaved)) if name.startswith(prefix)
        ]

    def text(self, name: str) -> str | None:
        if name in self._merges and self.was_overtaken(name):
            self._found[name] = theirs = self._on_disk(name)
            both = (parse(name, text) or {} for text in (theirs, self._unsaved[name]))
            self._unsaved[name] = stored_form(name, self._merges[name](*both))
        return self._unsaved[name] if name in self._unsaved else self._on_disk(name)

    def peek(self, name: str) -> Data:
        """The value, which is empty if it is absent or cannot be read."""
        return self._upgrade(name, parse(name, self.text(name)) or {})

    def load(self, name: str) -> Data:
        """Read a value as `peek` does, and tell the player if it is damaged."""
        data = self.peek(name)
        if not data and self.text(name) is not None:
            self.report_damage()
        return data

    def save(self, name: str, data: Mapping[str, object], merge: Merge | None = None) -> None:
        """Write now, or else as soon as there is room.

        If another tab writes this name meanwhile, `merge` joins the two values. Without it, ours is
        kept under a new name.
        """
        if merge:
            self._merges[name] = merge
        self._keep_if_damaged(name, wait=True)
        self._put(name, stored_form(name, data))

    def save_now(self, name: str, data: Mapping[str, object]) -> bool:
        """Write now or not at all, and return which."""
        is_safe = self._keep_if_damaged(name, wait=False)
        return is_safe and self._write(name, stored_form(name, data))

    def _keep_if_damaged(self, name: str, wait: bool) -> bool:
        """Set aside a value that cannot be read. Return whether it is safe to overwrite."""
        old = self.text(name)
        return old is None or parse(name, old) is not None or self.set_aside(name, old, wait)

    def set_aside(self, name: str, text: str, wait: bool = True) -> bool:
        """Keep what cannot be read, under a name that nothing else will take."""
        names = (f"unread:{name}:{number}" for number in count())
        spare = next(name for name in names if self.text(name) in (None, text))
        if not wait:
            return self._write(spare, text)
        self._put(spare, text)
        return True

    def _write(self, name: str, text: str) -> bool:
        try:
            self._disk.write(PREFIX + name, text)
        except OSError:
            return False
        self.discard_unsaved(name)
        return True

    def _put(self, name: str, text: str) -> None:
        self._unsaved[name] = text
        self._found.setdefault(name, self._on_disk(name))
        self._flush()

    def remove(self, name: str) -> None:
        self.discard_unsaved(name)
        with suppress(OSError):
            self._disk.remove(PREFIX + name)
        self._flush()

    def discard_unsaved(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._found.pop(name, None)
        self._reported_unsaved.discard(name)

    def is_waiting(self, name: str) -> bool:
        return name in self._unsaved

    def has_unsaved_work(self) -> bool:
        """Whether closing the tab would lose anything but settings and reviews."""
        self._flush()
        return any(not name.startswith((SETTINGS, REVIEW)) for name in self._unsaved)

    def was_overtaken(self, name: str) -> bool:
        """Whether another tab wrote this while our version was waiting for room."""
        return name in self._found and self._on_disk(name) not in (None, self._found[name])

    def take_new_name(self, name: str) -> str:
        """The name under which a value that waited had to be kept, or "". It is told once."""
        return self._new_names.pop(name, "")

    def _on_disk(self, name: str) -> str | None:
        try:
            return self._disk.read(PREFIX + name)
        except OSError:
            return None

    def _flush(self) -> None:
        """Write whatever fits, the latest first.

        Nothing is written ahead of a player or the log. So no result lacks its owner, and no game
        is stored as finished without its result.
        """
        latest_first = reversed(self._unsaved)
        for name in sorted(latest_first, key=lambda n: (not n.startswith(PLAYER), n != LOG)):
            key, text = name, self.text(name) or ""
            if self.was_overtaken(name):
                key = f"{name[:40]}-{crc32(text.encode(errors='replace')):x}"
            if self._write(key, text):
                self.discard_unsaved(name)
                if key != name:
                    self._new_names[name] = key
            elif name.startswith((PLAYER, LOG)):
                break
        if newly_unsaved := self._unsaved.keys() - self._reported_unsaved:
            self._reported_unsaved |= newly_unsaved
            has_game = any(name.startswith(GAME) for name in newly_unsaved)
            self._on_trouble(Trouble.GAME_UNSAVED if has_game else Trouble.UNSAVED)

    def report_damage(self) -> None:
        """Damage is reported once, and not on every screen."""
        if not self._has_reported_damage:
            self._has_reported_damage = True
            self._on_trouble(Trouble.UNREADABLE)
