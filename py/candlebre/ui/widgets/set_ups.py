"""A set-up or a handicap in a few words."""

from collections.abc import Mapping
from contextlib import suppress

from candlebre.box import Box
from candlebre.core.errors import SetupError
from candlebre.core.game import AnyGame, Tags
from candlebre.i18n import _, ngettext
from candlebre.play import characters

WINNER_GIVES = {
    "cells": _("The winner gives up a piece"),
    "cards": _("The winner gives up a card"),
    "points": _("The winner gives away a point"),
}


def rules_summary(box: Box, tags: Tags, who: str = "") -> str:
    """A set-up, and any characters in `who`, in one line. It is empty for the standard game."""
    return " · ".join(labels(box.rules, tags) + _handicaps(box, tags) + _decorations(who))


def _decorations(who: str) -> list[str]:
    if not who:
        return []
    if any(each.name or each.picture for cards in characters.read(who).values() for each in cards):
        return [_("Cards with names or pictures")]
    return [_("Cards with colours")]


def labels(rules: type[AnyGame], tags: Tags) -> list[str]:
    """Each way in which a set-up differs from the standard one, but for its handicap."""
    found = rules.design_labels(tags)
    if rules.cards_tag in tags:
        cards = tags[rules.cards_tag].split()
        count = len(rules.cards_in_play(cards, tags))
        found.append(_("Own cards: {count}").format(count=count))
    for option in (rules.house_option(), *rules.options):
        found += [
            choice.label
            if option.many
            else _("{label}: {value}").format(label=option.label, value=choice.label)
            for choice in option.choices
            if choice.value in tags.get(option.tag, "").split()
        ]
    return found


def given_label(kind: str, names: Mapping[str, str], giver: str, count: int) -> str:
    (taker,) = (name for side, name in names.items() if side != giver)
    if kind == "cells":
        # Translators: {giver} and {taker} are sides.
        text = ngettext("{giver}: {count} piece fewer", "{giver}: {count} pieces fewer", count)
    elif kind == "cards":
        text = ngettext("{giver}: {count} card fewer", "{giver}: {count} cards fewer", count)
    else:
        text = ngettext("{taker}: {count} extra point", "{taker}: {count} extra points", count)
    return text.format(giver=names[giver], taker=taker, count=count)


def owes(kind: str, name: str, count: int) -> str:
    if kind == "cells":
        text = ngettext("{name} gives up {count} piece.", "{name} gives up {count} pieces.", count)
    elif kind == "cards":
        text = ngettext("{name} gives up {count} card.", "{name} gives up {count} cards.", count)
    else:
        text = ngettext(
            "{name} gives away {count} point.", "{name} gives away {count} points.", count
        )
    return text.format(name=name, count=count)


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
