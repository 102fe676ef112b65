"""The list of a game's moves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from candlebre.core.game import Event
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _


class Listed(Protocol):
    """A move that has been made."""

    @property
    def move(self) -> str: ...

    @property
    def events(self) -> Sequence[Event]: ...


def whole(moves: Sequence[Listed]) -> Markup:
    items = [
        _item(number, made.move, beaten(made), number == len(moves))
        for number, made in enumerate(moves, 1)
    ]
    return tag("ol", items, cls="moves", tabindex=0, aria_label=_("Moves")) if items else Markup()


def beaten(made: Listed) -> int:
    return sum(event.defeats for event in made.events)


def capture_sign(count: int) -> Markup | None:
    if not count:
        return None
    several, label = str(count) if count > 1 else None, _("{count} beaten").format(count=count)
    return tag("span", icon("swords"), several, cls="capture", role="img", aria_label=label)


@lru_cache(maxsize=128)
def _item(number: int, move: str, count: int, is_current: bool) -> Markup:
    content = tag("small", f"{number}."), " ", move, capture_sign(count)
    return tag("li", content, aria_current="step" if is_current else None)
