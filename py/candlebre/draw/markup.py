"""HTML and SVG built so that text can never become markup."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import TypeAlias


class Markup(str):
    """Text that is already markup. Any other string is escaped on its way in."""

    __slots__ = ()


Child: TypeAlias = "str | Iterable[Child] | None"


Value = str | float | bool | None


def tag(element: str, /, *children: Child, **attributes: Value) -> Markup:
    """An element. Write `cls` for class and `_` for a dash; None and False leave a name out."""
    start = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            start += f' {_spelled(name)}="{_written(value)}"'
    if element == "input":  # The only void element in use.
        return Markup(f"<{start}/>")
    return Markup(f"<{start}>{join(children)}</{element}>")


def join(*children: Child) -> Markup:
    return Markup("".join(map(_flat, children)))


def classes(*always: str, **sometimes: object) -> str:
    """`classes("cell", hinted=True, full=False)` is "cell hinted"."""
    chosen = [name for name, wanted in sometimes.items() if wanted]
    return " ".join(name for name in (*always, *chosen) if name)


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def flag(state: bool) -> str:
    """A boolean as ARIA spells it."""
    return "true" if state else "false"


def _flat(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if isinstance(child, str):
        return escape(child)
    return "".join(map(_flat, child)) if child else ""


def _written(value: str | float) -> str:
    if isinstance(value, str):
        return escape(value)
    return "" if value is True else number(value)


@cache
def _spelled(name: str) -> str:
    return "class" if name == "cls" else name.rstrip("_").replace("_", "-")
