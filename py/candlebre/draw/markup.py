"""HTML and SVG built so that text can never become markup."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias


class Markup(str):
    """Text that is already markup. Any other string is escaped on its way in."""

    __slots__ = ()


Child: TypeAlias = "str | Iterable[Child] | None"


Value = str | float | bool | None


def tag(element: str, /, *children: Child, **attributes: Value) -> Markup:
    """An element. Write `cls` for class and `_` for a dash; None and False leave a name out."""
    start = element + "".join(map(_attribute, attributes, attributes.values()))
    if element == "input":  # The only void element in use.
        return Markup(f"<{start}/>")
    return Markup(f"<{start}>{_flat(children)}</{element}>")


def join(*children: Child) -> Markup:
    return Markup(_flat(children))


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
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(child)
    return "".join([each if type(each) is Markup else _flat(each) for each in child or () if each])


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: Value) -> str:
    if value is None or value is False:
        return ""
    text = escape(value) if isinstance(value, str) else "" if value is True else number(value)
    name = "class" if name == "cls" else name.rstrip("_").replace("_", "-")
    return f' {name}="{text}"'
