"""The form that starts a game. It needs no Python: its fields become the address `#new=`."""

from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.core.game import Option
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.seats import KINDS
from candlebre.ui import routes, widgets
from candlebre.ui.board.hands import badge
from candlebre.wording import pages as words
from candlebre.wording import seats

_OPPONENT_ICONS = {
    "computer": "computer",
    "person": "people",
    "friend": "send",
    routes.WATCH: "eye",
}
"""The opponents that the form offers, in order. The first is the default."""


def form(box: Box) -> Markup:
    rules = box.rules
    art = box.art(rules({}))
    opponents = [_opponent(kind, place == 0) for place, kind in enumerate(_OPPONENT_ICONS)]
    sides = [
        _choice("side", side, (badge(art, side), box.wording.sides[side]), side == rules.sides[0])
        for side in rules.sides
    ]
    either = _choice("side", routes.EITHER, words.EITHER, chosen=False)
    handicap = _choice("give", "any", words.GIVE_UP_PIECES, chosen=False, kind="checkbox")
    start = icon("play"), tag("span", words.START_GAME)
    return tag(
        "form",
        tag("input", type="hidden", name="new", value=box.id),
        _fieldset(words.WHO_IS_PLAYING, opponents, "opponents"),
        _fieldset(words.LEVEL, [_level(level.number) for level in LEVELS], "levels"),
        _fieldset(words.YOU_PLAY, (sides, either), "sides"),
        [_option(option) for option in rules.options],
        _fieldset(words.HANDICAP, handicap) if rules.handicap_tag else None,
        tag("button", start, type="submit", cls="button primary start"),
        cls="set-up",
        data_route=True,
    )


def _opponent(kind: str, chosen: bool) -> Markup:
    """The stylesheet hides the levels while an opponent that takes none is chosen."""
    has_level = kind == routes.WATCH or KINDS[kind].has_level
    label = icon(_OPPONENT_ICONS[kind]), words.OPPONENTS[kind]
    return _choice("opponent", kind, label, chosen, cls=None if has_level else "no-level")


def _level(number: int) -> Markup:
    name, blurb = seats.LEVELS[number]
    label = str(number), tag("span", f", {name}", cls="unseen")
    about = tag("span", tag("b", name), " ", blurb, cls="blurb", aria_hidden="true")
    return _choice("level", str(number), label, number == 1, about)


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
    name: str,
    value: str,
    label: Child,
    chosen: bool,
    after: Child = None,
    kind: str = "radio",
    cls: str | None = None,
) -> Markup:
    control = tag("input", type=kind, name=name, value=value, checked=chosen, cls=cls)
    return tag("label", control, tag("span", label, cls="chip"), after)
