"""A set-up or a handicap in a few words."""

from collections.abc import Mapping
from contextlib import suppress

from candlebre.box import Box
from candlebre.core.errors import SetupError
from candlebre.core.game import AnyGame, Tags
from candlebre.i18n import _, plural

_OWN_CARDS = "Own {{kind}}: {} card", "Own {{kind}}: {} cards"
_GIVEN = {
    "cells": ("{{giver}}: {} piece fewer", "{{giver}}: {} pieces fewer"),
    "cards": ("{{giver}}: {} card fewer", "{{giver}}: {} cards fewer"),
    "points": ("{{taker}}: {} extra point", "{{taker}}: {} extra points"),
}


def labels(rules: type[AnyGame], tags: Tags) -> list[str]:
    """Each way in which a set-up differs from the standard one, but for its handicap."""
    found = []
    if rules.cards_tag in tags:
        cards = tags[rules.cards_tag].split()
        count = len(rules.cards_in_play(cards, tags))
        found.append(plural(count, *_OWN_CARDS).format(kind=rules.cards_tag.lower()))
    for option in (rules.house_option(), *rules.options):
        found += [
            choice.label if option.many else f"{option.label}: {choice.label}"
            for choice in option.choices
            if choice.value in tags.get(option.tag, "").split()
        ]
    return found


def given_label(kind: str, names: Mapping[str, str], giver: str, count: int) -> str:
    (taker,) = (name for side, name in names.items() if side != giver)
    return plural(count, *_GIVEN[kind]).format(giver=names[giver], taker=taker)


def rules_summary(box: Box, tags: Tags) -> str:
    """Empty for the standard rules."""
    return " · ".join(labels(box.rules, tags) + _handicaps(box, tags))


def _handicaps(box: Box, tags: Tags) -> list[str]:
    if box.rules.handicap_tag not in tags:
        return []
    with suppress(SetupError):
        if handicap := box.handicap_in(tags):
            return [
                given_label(handicap.kind, box.wording.sides, side, len(given))
                for side in box.rules.sides
                if (given := handicap.given(side))
            ]
    return [_("A handicap")]


OWES = {
    "cells": ("{{name}} gives up {} piece.", "{{name}} gives up {} pieces."),
    "cards": ("{{name}} gives up {} card.", "{{name}} gives up {} cards."),
    "points": ("{{name}} gives away {} point.", "{{name}} gives away {} points."),
}
WINNER_GIVES = {
    "cells": _("The winner gives up a piece"),
    "cards": _("The winner gives up a card"),
    "points": _("The winner gives away a point"),
}


def owes(kind: str, name: str, number: int) -> str:
    one, other = OWES[kind]
    return plural(number, one, other).format(name=name)
