"""A view cut into parts by element id, so that only the parts that change are redrawn."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from candlebre.draw.markup import Child, Markup, Value, join, tag

_PLACE = re.compile(r"<!--([\w-]+)-->")
_ONLY_PARTS = re.compile(r"(?:<!--[\w-]+-->)*</\w+>")
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')
_HAS_STATE = re.compile(r"<(?:!--|a |button|details|image|input|select|textarea)| tabindex=")
"""What can hold the focus, a finger or typing, or is slow to make, and so must be kept."""


class Parts:
    def __init__(self) -> None:
        self.slots: dict[str, str] = {}
        """The content of elements that the static page provides."""
        self.elements: dict[str, str] = {}
        """Whole elements, each after those inside it."""
        self.styles: dict[str, str] = {}
        """Custom properties, by element id. The page's policy forbids them in markup."""
        self.screen = ""
        """The kind of screen, for styling what lies outside it. With `:has()` on the page's body,
        the browser would search the whole page at every change."""
        self.spoken = ""
        """What the voice reads aloud, whenever it changes."""
        self.friend_is_here = False
        """Whether the other device of a live game is there now."""
        self.stays_awake = False
        """Whether the screen must not go to sleep."""
        self.turns: int | None = None
        """The games in which a friend waits for a move, on a screen that has counted them."""
        self.is_your_turn = False
        """Whether the tab's title and icon call the player."""

    def fill(self, slot: str, *children: Child) -> None:
        self.slots[slot] = join(children)

    def add(self, element: str, name: str, /, *children: Child, **attributes: Value) -> Markup:
        """Keep an element apart, and return what stands for it in its parent."""
        return self.keep(name, tag(element, *children, id=name, **attributes))

    def style(self, element: str, **properties: float | str) -> None:
        self.styles[element] = ";".join(f"--{name}:{value}" for name, value in properties.items())

    def keep(self, name: str, markup: Markup) -> Markup:
        """Like `add`, for an element that is already drawn and has this id."""
        self.elements[name] = markup
        return Markup(f"<!--{name}-->")

    def keep_each(self, row: str, elements: Sequence[Markup | None]) -> list[Markup]:
        """Keep elements that have no id. Each is given one for its place, counted from the end."""
        names = [f"{row}-{place}" for place in range(len(elements), 0, -1)]
        return [
            self.keep(name, Markup(markup.replace(" ", f' id="{name}" ', 1)))
            for name, markup in zip(names, elements, strict=True)
            if markup
        ]

    def expand(self, markup: str, seen: set[str] | None = None) -> str:
        """Put the parts back in their places, and add their ids to `seen`."""

        def inner(place: re.Match[str]) -> str:
            if seen is not None:
                seen.add(place[1])
            return self.expand(self.elements[place[1]], seen)

        return _PLACE.sub(inner, markup)


class Change(NamedTuple):
    """What has become of an element. Where no quicker way will do, it is morphed."""

    attributes: dict[str, str | None]
    """The new values. None removes one."""
    content: str | None = None
    """New content that can simply replace the old."""
    gone: Sequence[int] = ()
    """The places of the parts that have left it, last first."""
    come: Sequence[tuple[int, str]] = ()
    """The parts that have joined it, each with its place, first first."""


@lru_cache(maxsize=512)
def change_between(old: str, new: str) -> Change | None:
    """The quick way from one form of an element to another, if there is one."""
    (old_tag, _, before), (new_tag, _, after) = old.partition(">"), new.partition(">")
    if old_tag.partition(" ")[0] != new_tag.partition(" ")[0]:
        return None
    was, now = _attributes(old_tag), _attributes(new_tag)
    attributes = {key: now.get(key) for key in was | now if was.get(key) != now.get(key)}
    if before == after:
        return Change(attributes)
    if _ONLY_PARTS.fullmatch(before) and _ONLY_PARTS.fullmatch(after):
        had, has = _PLACE.findall(before), _PLACE.findall(after)
        kept = set(had) & set(has)
        if [name for name in had if name in kept] != [name for name in has if name in kept]:
            return None
        gone = [place for place, name in enumerate(had) if name not in kept]
        come = [(place, f"<!--{name}-->") for place, name in enumerate(has) if name not in kept]
        return Change(attributes, gone=gone[::-1], come=come)
    if _HAS_STATE.search(before) and _HAS_STATE.search(after):
        return None
    return Change(attributes, after.rpartition("</")[0])


@lru_cache(maxsize=512)
def _attributes(opening_tag: str) -> dict[str, str]:
    return {name: unescape(value) for name, value in _ATTRIBUTE.findall(opening_tag)}
