"""The list of a game's moves."""

from collections.abc import Sequence
from functools import lru_cache

from candlebre.core.match import Ply
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _


def whole(moves: Sequence[Ply]) -> Markup:
    items = [
        _item(number, ply.move, beaten(ply), number == len(moves))
        for number, ply in enumerate(moves, 1)
    ]
    return tag("ol", items, cls="moves", tabindex=0, aria_label=_("Moves")) if items else Markup()


def beaten(ply: Ply) -> int:
    return sum(event.defeats for event in ply.events)


def capture_sign(count: int) -> Markup | None:
    if not count:
        return None
    several, label = str(count) if count > 1 else None, _("{count} beaten").format(count=count)
    return tag("span", icon("swords"), several, cls="capture", role="img", aria_label=label)


@lru_cache(maxsize=128)
def _item(number: int, move: str, count: int, is_current: bool) -> Markup:
    content = tag("small", f"{number}."), " ", move, capture_sign(count)
    return tag("li", content, aria_current="step" if is_current else None)
