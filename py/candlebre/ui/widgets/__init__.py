"""Buttons, links and fields. `data-do` names the action that a control sends."""

from functools import lru_cache

from candlebre.box import Box
from candlebre.draw import diagram, faces, icons
from candlebre.draw.markup import Child, Markup, Value, classes, flag, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.ui import routes
from candlebre.ui.routes import Route
from candlebre.ui.screen import UNSAVED, Action, AppAction, Dialog

LID_FRAME = (-150, -150, 300, 166)


def href(route: Route) -> str:
    return f"#{routes.write(route)}"


@lru_cache(maxsize=256)
def button(
    label: str,
    action: Action,
    value: str = "",
    *,
    icon: str = "",
    cls: str = "",
    enabled: bool = True,
) -> Markup:
    """A button that is not enabled stays focusable, so that the keyboard keeps its place."""
    cls, disabled = classes("button", cls), None if enabled else "true"
    return control(cls, _face(label, icon), action, value or None, aria_disabled=disabled)


def tool(label: str, action: Action, icon: str, enabled: bool = True) -> Markup:
    """A small button for the dock."""
    return button(label, action, icon=icon, cls="tool", enabled=enabled)


def toggle(label: str, action: Action, value: str, icon: str, is_on: bool) -> Markup:
    """A tool that stays pressed."""
    return control("button tool", _face(label, icon), action, value, aria_pressed=flag(is_on))


def main_button(label: str, action: Action, icon: str, element: str | None = "onward") -> Markup:
    """The one thing to do next. It has an id, so that the focus can be sent to it."""
    return control("button primary", _face(label, icon), action, None, id=element)


def chip(label: Child, action: Action, value: str, chosen: bool) -> Markup:
    """One of several choices."""
    return control("chip", label, action, value, aria_pressed=flag(chosen))


def face_button(label: str, picture: str, action: Action, value: str, chosen: bool) -> Markup:
    content = faces.picture(picture), person(label)
    return control("face-button", content, action, value, aria_pressed=flag(chosen))


def switch(label: str, note: str, action: Action, value: str, is_on: bool) -> Markup:
    text = tag("span", tag("strong", label), tag("small", note))
    # Translators: On a switch. Room is very tight.
    lever = tag("span", _("On") if is_on else _("Off"), cls="lever", aria_hidden="true")
    return control("switch", (text, lever), action, value, role="switch", aria_checked=flag(is_on))


def file_button(label: str, action: Action, limit_mb: int) -> Markup:
    """The action's value is the file's bytes."""
    chooser = tag("input", type="file", cls="unseen", data_file=str(action), data_limit=limit_mb)
    return tag("label", _face(label, "open"), chooser, cls="button")


def link(label: str, to: Route | str, icon: str = "", cls: str = "", **more: Value) -> Markup:
    """A string is an address as it stands."""
    address = to if isinstance(to, str) else href(to)
    return tag("a", _face(label, icon), href=address, cls=classes("button", cls), **more)


def entry(
    title: str, note: str, to: Route, picture: Child, icon: str = "next", call: str = ""
) -> Markup:
    """A row of a list, which is a link. A `call` stands out before the note."""
    flagged = (tag("b", call, cls="call-out"), " ") if call else None
    text = tag("span", tag("strong", title), tag("small", flagged, note))
    return tag(
        "a", tag("span", picture, cls="thumb"), text, icons.icon(icon), href=href(to), cls="entry"
    )


def choice(
    name: str,
    value: str,
    label: Child,
    chosen: bool,
    after: Child = None,
    kind: str = "radio",
    cls: str | None = None,
) -> Markup:
    """A field of the set-up form, which works without Python."""
    control = tag("input", type=kind, name=name, value=value, checked=chosen, cls=cls)
    return tag("label", control, tag("span", label, cls="chip"), after)


def fieldset(legend: str, choices: Child, cls: str | None = None) -> Markup:
    return tag("fieldset", tag("legend", legend), row(choices, cls="choices"), cls=cls)


def noted(label: str, note: str) -> Markup:
    return tag("span", label, note and tag("small", note))


def name_box(
    label: str, name: str, longest: int | None = None, enterkeyhint: str = "done", **more: Value
) -> Markup:
    box = tag(
        "input",
        type="text",
        name="name",
        value=name,
        dir="auto",
        maxlength=longest,
        autocomplete="off",
        autocapitalize="words",
        spellcheck="false",
        enterkeyhint=enterkeyhint,
        **more,
    )
    return tag("label", tag("span", label), box, cls="field")


def readout(label: str, text: str, lines: int = 4) -> Markup:
    """Text to copy by hand where the clipboard is refused."""
    box = tag(
        "textarea",
        text,
        readonly=True,
        rows=lines,
        wrap="off" if lines == 1 else None,
        spellcheck="false",
    )
    return tag("label", tag("span", label), box, cls="field")


def language(code: str, name: str) -> Markup:
    """A language's name for itself."""
    return tag("span", name, lang=code, translate="no")


def person(text: str) -> Markup:
    """A player's name, which the stylesheet cuts to fit."""
    return tag("bdi", names.shortened(names.shown(text)), cls="person")


def lid(box: Box | None) -> Markup:
    """The picture on a game's box, or the kingdom's own. The page holds the drawings."""
    picture = tag("use", href=f"#lid-{box.id if box else 'crest'}")
    return diagram.picture(LID_FRAME, picture, cls="lid", preserveAspectRatio="xMidYMax meet")


def backdrop(box: Box) -> Markup:
    """The room in which a game is played. The stylesheet lays it behind the whole page."""
    return tag("div", cls=f"backdrop {box.home}")


def scene(box: Box) -> Child:
    """The picture for one of a game's pages."""
    return lid(box), backdrop(box)


def row(*children: Child, cls: str = "row") -> Markup:
    """Other layouts are "stacked", "tiles" and "entries"."""
    return tag("div", children, cls=cls)


def group(label: str, *children: Child) -> Markup:
    heading = tag("h3", label, aria_hidden="true")
    return tag("div", heading, row(children), cls="group", role="group", aria_label=label)


def page(title: str, back: Route, picture: Child, *content: Child) -> Markup:
    """A whole screen without a board. Its picture stands beside it or above it."""
    head = tag("header", link(_("Back"), back, "back", "quiet"), tag("h1", title), cls="page-head")
    figure = tag("div", picture, cls="page-picture") if picture else None
    return tag("div", head, figure, tag("div", content, cls="sheet"), cls="page")


def unsaved_warning(is_due: bool) -> Child:
    """A lasting warning on a page whose content is unsaved, since the notice comes only once."""
    return tag("p", UNSAVED, cls="warning-note") if is_due else None


def confirm(
    title: str,
    text: str,
    delete: Action,
    key: str,
    yes: str = _("Delete"),
    # Translators: Do not delete the thing, whatever its gender.
    no: str = _("Keep it"),
) -> Dialog:
    answers = row(
        button(yes, delete, key, icon="bin", cls="primary"),
        button(no, AppAction.CLOSE_DIALOG),
    )
    return Dialog(title, tag("p", text), answers)


def full_size(to: str, *warning: Child, shows_address: bool = True) -> Dialog:
    """A sandbox can forbid new tabs without a sign, so the address is offered as well."""
    new_tab = row(link(_("Open in a new tab"), to, "expand", "primary", target="_blank"))
    address = readout(_("If this page does not allow that, copy the address"), to, 3)
    return Dialog(_("Open full size"), new_tab, warning, address if shows_address else None)


def control(cls: str | None, content: Child, action: Action, value: Value, **more: Value) -> Markup:
    """Any button that sends an action."""
    sends: dict[str, Value] = {"data_do": str(action), "data_value": value}
    return tag("button", content, type="button", cls=cls, **sends, **more)


def _face(label: str, icon: str) -> Child:
    return icons.icon(icon) if icon else None, tag("span", label)
