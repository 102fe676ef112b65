"""A set-up in a few words."""

from collections.abc import Mapping

from candlebre.core.game import AnyGame, Tags
from candlebre.wording.plural import plural

STANDARD = "Standard"
RULES = "Rules"
A_HANDICAP = "A handicap"
OWN_RULES = "Own rules"
HAS_OWN_RULES = "This game has rules or cards of its own. Press Rules to see them."
SET_IS_GONE = "Those rules are no longer kept on this device."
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


def handicap(kind: str, names: Mapping[str, str], giver: str, count: int) -> str:
    (taker,) = (name for side, name in names.items() if side != giver)
    return plural(count, *_GIVEN[kind]).format(giver=names[giver], taker=taker)
