"""Buttons and fields. `data-do` names the action that a control sends, with its `data-value`."""

from functools import lru_cache

from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, Value, flag, tag


@lru_cache(maxsize=256)
def button(
    label: str, action: str, value: str = "", *, picture: str = "", cls: str = "", on: bool = True
) -> Markup:
    """One that is off stays focusable, so that the keyboard does not lose its place."""
    return tag(
        "button",
        picture and icon(picture),
        tag("span", label),
        type="button",
        cls=f"button {cls}".strip(),
        data_do=action,
        data_value=value or None,
        aria_disabled=None if on else "true",
    )


def link(label: str, address: str, picture: str = "", cls: str = "", **more: Value) -> Markup:
    content = picture and icon(picture), tag("span", label)
    return tag("a", content, href=address, cls=f"button {cls}".strip(), **more)


def entry(title: str, note: str, address: str, picture: str = "next") -> Markup:
    words = tag("span", tag("strong", title), tag("small", note))
    return tag("a", words, icon(picture), href=address, cls="entry")


def chip(label: Child, action: str, value: str, chosen: bool) -> Markup:
    return tag(
        "button",
        label,
        type="button",
        cls="chip",
        data_do=action,
        data_value=value,
        aria_pressed=flag(chosen),
    )


def switch(label: str, note: str, action: str, value: str, on: bool) -> Markup:
    return tag(
        "button",
        tag("span", tag("strong", label), tag("small", note)),
        tag("span", "On" if on else "Off", cls="lever", aria_hidden="true"),
        type="button",
        cls="switch",
        role="switch",
        aria_checked=flag(on),
        data_do=action,
        data_value=value,
    )


def group(label: str, *children: Child) -> Markup:
    heading = tag("h3", label, aria_hidden="true")
    return tag("div", heading, row(children), cls="group", role="group", aria_label=label)


def row(*children: Child, cls: str = "row") -> Markup:
    return tag("div", children, cls=cls)


def readout(label: str, text: str, lines: int = 4) -> Markup:
    """Text to copy by hand where the clipboard is refused."""
    box = tag("textarea", text, readonly=True, rows=lines, spellcheck="false")
    return tag("label", tag("span", label), box, cls="field")


def file_button(label: str, action: str, limit_mb: int) -> Markup:
    chooser = tag("input", type="file", cls="unseen", data_file=action, data_limit=limit_mb)
    return tag("label", icon("open"), tag("span", label), chooser, cls="button")


def page(title: str, back: str, *content: Child) -> Markup:
    """A screen without a board."""
    head = tag("header", link("Back", back, "back", "quiet"), tag("h1", title), cls="page-head")
    return tag("div", head, tag("div", content, cls="sheet"), cls="page")


def main_button(label: str, action: str, picture: str, element: str = "onward") -> Markup:
    """The one thing to do next. It has an id, so that the focus can be sent to it."""
    content = icon(picture), tag("span", label)
    return tag("button", content, id=element, type="button", cls="button primary", data_do=action)
