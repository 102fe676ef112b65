"""A time as people read it, and the set-up form's choice of a clock."""

import re
from collections.abc import Mapping

from candlebre.box import Box
from candlebre.core import time_control
from candlebre.core.errors import Refusal
from candlebre.core.time_control import Allowance, TimeControl
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.ui import widgets

OWN, HANDICAP = "own", "handicap"
"""The form's choices besides the times on offer."""


def reading(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def label(allowance: Allowance) -> str:
    minutes, seconds = divmod(allowance.seconds, 60)
    whole = reading(allowance.seconds) if seconds else _("{count} min").format(count=minutes)
    # Translators: A clock's time, and the seconds that are added at each move.
    added = _("{time} + {count} s").format(time=whole, count=allowance.increment)
    return added if allowance.increment else whole


def form(box: Box) -> Markup:
    """The stylesheet shows the boxes for a time only while they are wanted."""
    labels = {"": _("No clock")} | {str(each): label(each) for each in box.clocks}
    labels |= {OWN: _("My own time"), HANDICAP: _("Time handicap")}
    choices = [widgets.choice("clock", value, text, not value) for value, text in labels.items()]
    first, second = (box.wording.sides[side] for side in box.rules.sides)
    usual = box.clocks[1]
    return tag(
        "div",
        widgets.fieldset(_("Clock"), choices),
        _boxes("", _("You"), first, usual),
        _boxes("other_", _("Your opponent"), second, box.clocks[-1]),
        cls="clock-form",
    )


def _boxes(prefix: str, whose: str, side: str, usual: Allowance) -> Markup:
    def box(label: str, name: str, value: int) -> Child:
        # A box for numbers drops a decimal comma, unless the browser itself is in such a language.
        field = tag("input", type="text", inputmode="decimal", name=prefix + name, value=value)
        return tag("label", tag("span", label), field, cls="field")

    legend = tag("legend", tag("span", whose, cls="for-one"), tag("span", side, cls="for-two"))
    minutes = box(_("Minutes"), "minutes", usual.seconds // 60)
    added = box(_("Seconds added each move"), "increment", usual.increment)
    return tag("fieldset", legend, widgets.row(minutes, added, cls="pairs"), cls=f"{prefix}time")


def chosen(fields: Mapping[str, str]) -> TimeControl:
    """What the form asks for, with the time of whoever filled it in first. Raises Refusal."""
    choice = fields.get("clock", "")
    if choice not in (OWN, HANDICAP):
        return time_control.read(choice)
    ours = _typed(fields, "")
    return ours, _typed(fields, "other_") if choice == HANDICAP else ours


def fields_for(box: Box, allowance: Allowance) -> dict[str, str]:
    """The form's fields that choose this time for both sides."""
    if allowance in box.clocks:
        return {"clock": str(allowance)}
    minutes = f"{allowance.seconds / 60:g}"
    return {"clock": OWN, "minutes": minutes, "increment": str(allowance.increment)}


def _typed(fields: Mapping[str, str], prefix: str) -> Allowance:
    given = fields.get(f"{prefix}minutes", ""), fields.get(f"{prefix}increment") or "0"
    typed = [each.strip().replace(",", ".") for each in given]
    if not all(re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}", each) for each in typed):
        raise Refusal(_("Give the clock’s minutes, and any seconds to add, as numbers."))
    minutes, added = map(float, typed)
    if not added.is_integer():
        raise Refusal(_("Only whole seconds can be added each move."))
    return time_control.checked(round(60 * minutes), int(added))
