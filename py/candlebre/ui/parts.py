"""A view cut into parts by element id, so that only the parts that change are redrawn."""

import re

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
        self.elements[name] = markup
        return Markup(f"<!--{name}-->")

    def expand(self, markup: str, seen: set[str] | None = None) -> str:
        """Put the parts back in their places, and add their ids to `seen`."""

        def inner(place: re.Match[str]) -> str:
            if seen is not None:
                seen.add(place[1])
            return self.expand(self.elements[place[1]], seen)

        return _PLACE.sub(inner, markup)
