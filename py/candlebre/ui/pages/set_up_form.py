"""The form that starts a game. It needs no Python: its fields become the address `#new=`."""

from candlebre.ai.levels import LEVELS
from candlebre.box import Box, Imbalance
from candlebre.core.game import Option
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.seats import KINDS
from candlebre.ui import routes, widgets
from candlebre.ui.board.pictures import badge
from candlebre.wording import common, seats
from candlebre.wording import pages as words

_OPPONENT_ICONS = {
    "computer": "computer",
    "person": "people",
    routes.CONTEST: "cup",
    "friend": "send",
    routes.WATCH: "eye",
}
"""The opponents that the form offers, in order. The first is the default."""


def form(box: Box) -> Markup:
    rules = box.rules
    art = box.art(rules({}))
    opponents = [_opponent(kind, place == 0) for place, kind in enumerate(_OPPONENT_ICONS)]
    usual_side = box.quick_start.side or rules.sides[0]
    sides = [
        _choice("side", side, (badge(art, side), box.wording.sides[side]), side == usual_side)
        for side in rules.sides
    ]
    either = _choice("side", routes.EITHER, words.EITHER, chosen=False)
    face_to_face = _choice("face", "1", _noted(*common.FACE_TO_FACE_SWITCH), False, kind="checkbox")
    armies = (
        _choice("placed", "0", _noted(*words.PLACE_THEM), chosen=True),
        _choice("placed", "1", _noted(*words.PLACED), chosen=False),
    )
    start = icon("play"), tag("span", words.START_GAME)
    return tag(
        "form",
        tag("input", type="hidden", name="new", value=box.id),
        tag("input", type="hidden", name="form", value="1"),
        _fieldset(words.WHO_IS_PLAYING, opponents, "opponents"),
        widgets.row(face_to_face, cls="choices for-two"),
        _fieldset(words.LEVEL, [_level(level.number) for level in LEVELS], "levels"),
        _fieldset(words.YOU_PLAY, (sides, either), "sides"),
        _imbalance(box.imbalance) if box.imbalance else None,
        [_option(option, box.imbalance) for option in rules.options],
        _fieldset(words.ARMIES, armies) if box.controls.can_set_up else None,
        _handicap(box.handicap.kind) if box.handicap else None,
        tag("button", start, type="submit", cls="button primary start"),
        cls="set-up",
        data_route=True,
    )


def _opponent(kind: str, chosen: bool) -> Markup:
    """The stylesheet hides the levels while an opponent that takes none is chosen."""
    has_level = kind == routes.WATCH or (kind in KINDS and KINDS[kind].has_level)
    label = icon(_OPPONENT_ICONS[kind]), words.OPPONENTS[kind]
    return _choice("opponent", kind, label, chosen, cls=None if has_level else "no-level")


def _handicap(kind: str) -> Markup:
    offer = _choice("give", "any", words.GIVE_FIRST[kind], chosen=False, kind="checkbox")
    return _fieldset(words.HANDICAP, offer)


def _level(number: int) -> Markup:
    name, blurb, habit = seats.LEVELS[number]
    label = str(number), tag("span", f", {name}", cls="unseen")
    about = tag("span", tag("b", name), " ", blurb, " ", habit, cls="blurb", aria_hidden="true")
    return _choice("level", str(number), label, number == 1, about)


def _imbalance(imbalance: Imbalance) -> Markup:
    """The stylesheet shows it always, or else while a choice of the class `uneven` is made."""
    offer = _choice("even", "1", imbalance.offer, chosen=False, kind="checkbox")
    cls = "imbalance" if imbalance.when else "imbalance always"
    return tag("div", tag("p", imbalance.note), widgets.row(offer, cls="choices"), cls=cls)


def _option(option: Option, imbalance: Imbalance | None) -> Markup:
    """The stylesheet hides an option while the even game, which decides it, is chosen."""
    uneven = imbalance.when.get(option.tag) if imbalance else None
    is_decided = imbalance is not None and option.tag in imbalance.even
    default = None if option.many else option.choices[0]
    numeric = all(choice.value.isdigit() for choice in option.choices)
    choices = [
        _choice(
            option.tag,
            choice.value,
            _noted(choice.label, choice.note),
            choice is default,
            kind="checkbox" if option.many else "radio",
            cls="uneven" if choice.value == uneven else None,
        )
        for choice in (sorted(option.choices) if numeric else option.choices)
    ]
    return _fieldset(option.label, choices, "unless-even" if is_decided else None)


def _noted(label: str, note: str) -> Markup:
    return tag("span", label, note and tag("small", note))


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
