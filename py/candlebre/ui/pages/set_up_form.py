"""The form that starts a game. It needs no Python: its fields become the address `#new=`."""

from urllib.parse import urlencode

from candlebre.ai.levels import LEVELS
from candlebre.box import Box, Imbalance
from candlebre.core.game import Option
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.play.seats import KINDS, LiveFriend
from candlebre.ui import routes, widgets
from candlebre.ui.board.pictures import badge
from candlebre.ui.widgets import choice, fieldset, noted
from candlebre.wording import common, seats
from candlebre.wording import pages as words

_OPPONENT_ICONS = {
    "computer": "computer",
    "person": "people",
    routes.CONTEST: "cup",
    "live": "live",
    "friend": "send",
    routes.WATCH: "eye",
}
"""The opponents that the form offers, in order. The first is the default."""


def form(box: Box, has_relay: bool) -> Markup:
    rules = box.rules
    art = box.art(rules({}))
    kinds = [kind for kind in _OPPONENT_ICONS if has_relay or kind != LiveFriend.kind]
    opponents = [_opponent(kind, place == 0) for place, kind in enumerate(kinds)]
    sides = [
        choice("side", side, (badge(art, side), box.wording.sides[side]), side == box.usual_side)
        for side in rules.sides
    ]
    either = choice("side", routes.EITHER, words.EITHER, chosen=False)
    face_to_face = choice("face", "1", noted(*common.FACE_TO_FACE_SWITCH), False, kind="checkbox")
    armies = (
        choice("placed", "0", noted(*words.PLACE_THEM), chosen=True),
        choice("placed", "1", noted(*words.PLACED), chosen=False),
    )
    start = icon("play"), tag("span", words.START_GAME)
    return tag(
        "form",
        tag("input", type="hidden", name="new", value=box.id),
        tag("input", type="hidden", name="form", value="1"),
        fieldset(words.WHO_IS_PLAYING, opponents, "opponents"),
        widgets.row(face_to_face, cls="choices for-two"),
        fieldset(words.LEVEL, [_level(level.number) for level in LEVELS], "levels"),
        fieldset(words.YOU_PLAY, (sides, either), "sides"),
        tag("div", id=f"rule-sets-{box.id}", cls="rule-sets"),
        _imbalance(box.imbalance) if box.imbalance else None,
        [_option(option, box.imbalance) for option in rules.options],
        fieldset(words.ARMIES, armies) if box.controls.can_set_up else None,
        _handicap(box.handicap.kind) if box.handicap else None,
        tag("button", start, type="submit", cls="button primary start"),
        cls="set-up",
        data_route=True,
        data_remote=" ".join(kind for kind in kinds if kind in KINDS and KINDS[kind].is_remote),
        data_quick=urlencode(_quick_choices(box)),
    )


def _quick_choices(box: Box) -> dict[str, str]:
    """What spares a friend on another device the picking and the placing. See js/choices.js."""
    return {**box.quick_start.tags, **({"placed": "1"} if box.controls.can_set_up else {})}


def _opponent(kind: str, chosen: bool) -> Markup:
    """The stylesheet hides the levels while an opponent that takes none is chosen."""
    has_level = kind == routes.WATCH or (kind in KINDS and KINDS[kind].has_level)
    label = icon(_OPPONENT_ICONS[kind]), words.OPPONENTS[kind]
    return choice("opponent", kind, label, chosen, cls=None if has_level else "no-level")


def _handicap(kind: str) -> Markup:
    offer = choice("give", "any", words.GIVE_FIRST[kind], chosen=False, kind="checkbox")
    return fieldset(words.HANDICAP, offer, "option")


def _level(number: int) -> Markup:
    name, blurb, habit = seats.LEVELS[number]
    label = str(number), tag("span", f", {name}", cls="unseen")
    about = tag("span", tag("b", name), " ", blurb, " ", habit, cls="blurb", aria_hidden="true")
    return choice("level", str(number), label, number == 1, about)


def _imbalance(imbalance: Imbalance) -> Markup:
    """The stylesheet shows it always, or else while a choice of the class `uneven` is made."""
    offer = choice("even", "1", imbalance.offer, chosen=False, kind="checkbox")
    cls = "imbalance" if imbalance.when else "imbalance always"
    return tag("div", tag("p", imbalance.note), widgets.row(offer, cls="choices"), cls=cls)


def _option(option: Option, imbalance: Imbalance | None) -> Markup:
    """The stylesheet hides an option while the even game, which decides it, is chosen."""
    uneven = imbalance.when.get(option.tag) if imbalance else None
    is_decided = imbalance is not None and option.tag in imbalance.even
    default = None if option.many else option.choices[0]
    numeric = all(each.value.isdigit() for each in option.choices)
    choices = [
        choice(
            option.tag,
            each.value,
            noted(each.label, each.note),
            each is default,
            kind="checkbox" if option.many else "radio",
            cls="uneven" if each.value == uneven else None,
        )
        for each in (sorted(option.choices) if numeric else option.choices)
    ]
    return fieldset(option.label, choices, "option unless-even" if is_decided else "option")
