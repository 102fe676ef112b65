"""The list of a game's moves."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui.actions import Action
from candlebre.wording import board as words

RECENT = 40


def whole(moves: Sequence[str]) -> Markup:
    return _list([_item(n, move, "", n == len(moves), None) for n, move in enumerate(moves, 1)])


def recent(
    moves: Sequence[str], at: int, marks: Mapping[int, str] = {}, seek: Action | None = None
) -> Markup:
    """The moves round number `at`. With `seek`, each is a button whose value is its number."""
    last = min(len(moves), max(at + RECENT // 2, RECENT))
    numbers = range(max(1, last - RECENT + 1), last + 1)
    return _list([_item(n, moves[n - 1], marks.get(n, ""), n == at, seek) for n in numbers])


def _list(items: list[Markup]) -> Markup:
    return tag("ol", items, cls="moves", tabindex=0, aria_label=words.MOVES) if items else Markup()


@lru_cache(maxsize=128)
def _item(number: int, move: str, mark: str, is_current: bool, seek: Action | None) -> Markup:
    content: Child = tag("small", f"{number}."), " ", move, mark and tag("b", mark)
    if seek:
        content = tag("button", content, type="button", data_do=str(seek), data_value=number)
    return tag("li", content, aria_current="step" if is_current else None)
