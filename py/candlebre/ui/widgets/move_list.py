"""The list of a game's moves, in a column for each side."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from candlebre.core.match import Match, Ply
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.ui import widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action


def beside_board(parts: Parts, match: Match, current: int, show: Action) -> Markup:
    """A move's button sends `show` with its number. `current` is the move on the board."""
    items = [
        parts.keep(f"move-{number}", _item(*entry, show, f"move-{number}"))
        for number, entry in enumerate(_entries(match, current), 1)
    ]
    # The list itself changes with its current move, which has the page scroll to that.
    return parts.add(
        "ol", "moves", items, cls="moves", data_at=current, aria_label=_("The game so far")
    )


def in_dialog(match: Match, current: int, show: Action) -> Markup:
    items = [_item(*entry, show, None) for entry in _entries(match, current)]
    return tag("ol", items, cls="moves", aria_label=_("Moves"))


def _entries(match: Match, current: int) -> Iterator[tuple[int, str, int, int, int | None]]:
    for number, (before, ply) in enumerate(pairwise(match.plies), 1):
        has_cursor = number == max(current, 1)
        yield number, ply.move, beaten(ply), before.position.turn, current if has_cursor else None


def beaten(ply: Ply) -> int:
    return sum(event.defeats for event in ply.events)


def capture_sign(count: int) -> Markup | None:
    if not count:
        return None
    # Translators: For a listener, how many pieces or cards a move beat.
    label = ngettext("{count} beaten", "{count} beaten", count).format(count=count)
    several = str(count) if count > 1 else None
    return tag("span", icon("swords"), several, cls="capture", role="img", aria_label=label)


@lru_cache(maxsize=1024)
def _item(
    number: int,
    move: str,
    count: int,
    side: int,
    current: int | None,
    show: Action,
    element: str | None,
) -> Markup:
    """`current` is given only to the move that takes the keyboard."""
    button = widgets.control(
        None,
        (tag("small", str(number)), " ", move, capture_sign(count)),
        show,
        number,
        data_move=element and number,
        tabindex=0 if current is not None or not element else -1,
        aria_current="step" if number == current else None,
    )
    return tag("li", button, id=element, cls=("first", "second")[side])
