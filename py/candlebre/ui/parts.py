"""A view cut into parts by element id, so that only the parts that change are redrawn."""

import re
from functools import lru_cache
from html import unescape

from candlebre.draw.markup import Child, Markup, Value, join, tag

_PLACE = re.compile(r"<!--([\w-]+)-->")


class Parts:
    def __init__(self) -> None:
        self.slots: dict[str, str] = {}
        """The content of elements that the static page provides."""
        self.elements: dict[str, str] = {}
        """Whole elements, each after those inside it."""
        self.styles: dict[str, str] = {}
        """Custom properties, by element id. The page's policy forbids them in markup."""
        self.spoken = ""
        """What the voice reads aloud, whenever it changes."""
        self.friend_is_here = False
        """Whether the other device of a live game is there now."""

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

    def expand(self, markup: str, seen: set[str] | None = None) -> str:
        """Put the parts back in their places, and add their ids to `seen`."""

        def inner(place: re.Match[str]) -> str:
            if seen is not None:
                seen.add(place[1])
            return self.expand(self.elements[place[1]], seen)

        return _PLACE.sub(inner, markup)


_ATTRIBUTE = r' ([\w-]+)="([^"]*)"'
_NOTHING_OR_ONE_PART = r"((?:<!--[\w-]+-->)?)</\w+>"


def attribute_changes(old: str, new: str) -> dict[str, str | None] | None:
    """If only the attributes of the first tag differ, the new values. None removes one."""
    (old_tag, _, old_rest), (new_tag, _, new_rest) = old.partition(">"), new.partition(">")
    name = new_tag.partition(" ")[0]
    if not (old_rest and old_rest == new_rest and old_tag.partition(" ")[0] == name):
        return None
    if not name[1:].isalnum() or not name.startswith("<") or name == "<input":
        return None  # The markup starts with text or a part, or an input's state is elsewhere.
    before, after = _attributes(old_tag), _attributes(new_tag)
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}


def new_content(old: str, new: str) -> str | None:
    """If an element that holds at most one part now holds another, or none, what it holds."""
    (old_tag, _, old_rest), (new_tag, _, new_rest) = old.partition(">"), new.partition(">")
    inside = re.fullmatch(_NOTHING_OR_ONE_PART, new_rest)
    if inside and old_tag == new_tag and re.fullmatch(_NOTHING_OR_ONE_PART, old_rest):
        return inside[1]
    return None


@lru_cache(maxsize=256)
def _attributes(opening_tag: str) -> dict[str, str]:
    return {name: unescape(value) for name, value in re.findall(_ATTRIBUTE, opening_tag)}
