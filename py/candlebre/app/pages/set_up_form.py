"""The form that starts a game. It needs no Python: its fields become the address `#new=`."""

from candlebre.ai.levels import LEVELS
from candlebre.app import widgets
from candlebre.box import Box
from candlebre.core.game import Option
from candlebre.draw import diagram
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag

_OPPONENTS = (
    ("computer", "Computer", "computer"),
    ("person", "Two players", "people"),
    ("friend", "By link", "send"),
    ("watch", "Watch", "eye"),
)


def form(box: Box) -> Markup:
    rules = box.rules
    art = box.art(rules({}))
    opponents = [
        _choice("opponent", value, (icon(picture), label), value == "computer")
        for value, label, picture in _OPPONENTS
    ]
    levels = [
        _choice(
            "level",
            str(level.number),
            (str(level.number), tag("span", f", {level.name}", cls="unseen")),
            level is LEVELS[0],
            tag("span", tag("b", level.name), " ", level.blurb, cls="blurb", aria_hidden="true"),
        )
        for level in LEVELS
    ]
    sides = [
        _choice(
            "side",
            side,
            (diagram.picture((-11, -11, 22, 22), art.badge(side), cls="badge"), side.title()),
            side == rules.sides[0],
        )
        for side in rules.sides
    ]
    handicap = _choice("give", "any", "Give up some pieces first", False, kind="checkbox")
    return tag(
        "form",
        tag("input", type="hidden", name="new", value=box.id),
        _fieldset("Who is playing", opponents, "opponents"),
        _fieldset("Level", levels, "levels"),
        _fieldset("You play", (sides, _choice("side", "random", "Either", False)), "sides"),
        [_option(option) for option in rules.options],
        _fieldset("Handicap", handicap) if rules.handicap_tag else None,
        tag(
            "button",
            icon("play"),
            tag("span", "Start game"),
            type="submit",
            cls="button primary start",
        ),
        cls="set-up",
        data_route=True,
    )


def _option(option: Option) -> Markup:
    default = None if option.many else option.choices[0]
    numeric = all(choice.value.isdigit() for choice in option.choices)
    choices = [
        _choice(
            option.tag,
            choice.value,
            tag("span", choice.label, choice.note and tag("small", choice.note)),
            choice is default,
            kind="checkbox" if option.many else "radio",
        )
        for choice in (sorted(option.choices) if numeric else option.choices)
    ]
    return _fieldset(option.label, choices)


def _fieldset(legend: str, choices: Child, cls: str | None = None) -> Markup:
    return tag("fieldset", tag("legend", legend), widgets.row(choices, cls="choices"), cls=cls)


def _choice(
    name: str, value: str, label: Child, chosen: bool, after: Child = None, kind: str = "radio"
) -> Markup:
    control = tag("input", type=kind, name=name, value=value, checked=chosen)
    return tag("label", control, tag("span", label, cls="chip"), after)
