"""The list of a game's moves."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from candlebre.core.game import Event
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui.actions import Action
from candlebre.wording import board as words

RECENT = 40


class Listed(Protocol):
    """A move that has been made."""

    @property
    def move(self) -> str: ...

    @property
    def events(self) -> Sequence[Event]: ...


def whole(moves: Sequence[Listed]) -> Markup:
    return _list([_row(n, move, "", n == len(moves), None) for n, move in enumerate(moves, 1)])


def recent(
    moves: Sequence[Listed], at: int, marks: Mapping[int, str] = {}, seek: Action | None = None
) -> Markup:
    """The moves round number `at`. With `seek`, each is a button whose value is its number."""
    last = min(len(moves), max(at + RECENT // 2, RECENT))
    numbers = range(max(1, last - RECENT + 1), last + 1)
    return _list([_row(n, moves[n - 1], marks.get(n, ""), n == at, seek) for n in numbers])


def _list(items: list[Markup]) -> Markup:
    return tag("ol", items, cls="moves", tabindex=0, aria_label=words.MOVES) if items else Markup()


def _row(number: int, made: Listed, mark: str, is_current: bool, seek: Action | None) -> Markup:
    beaten = sum(event.defeats for event in made.events)
    return _item(number, made.move, beaten, mark, is_current, seek)


@lru_cache(maxsize=128)
def _item(
    number: int, move: str, beaten: int, mark: str, is_current: bool, seek: Action | None
) -> Markup:
    capture = None
    if beaten:
        count = str(beaten) if beaten > 1 else None
        label = words.BEATEN.format(count=beaten)
        capture = tag("span", icon("swords"), count, cls="capture", role="img", aria_label=label)
    content: Child = tag("small", f"{number}."), " ", move, mark and tag("b", mark), capture
    if seek:
        content = tag("button", content, type="button", data_do=str(seek), data_value=number)
    return tag("li", content, aria_current="step" if is_current else None)
