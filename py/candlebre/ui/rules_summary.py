"""A set of rules in a line."""

from contextlib import suppress

from candlebre.box import Box
from candlebre.core.errors import SetupError
from candlebre.core.game import Tags
from candlebre.wording import set_ups


def rules_summary(box: Box, tags: Tags) -> str:
    """Empty for the standard rules."""
    return " · ".join(set_ups.labels(box.rules, tags) + _handicaps(box, tags))


def _handicaps(box: Box, tags: Tags) -> list[str]:
    if box.rules.handicap_tag not in tags:
        return []
    # The details are in the late code, and the menu does not wait for that.
    with suppress(SetupError, ImportError):
        if handicap := box.handicap_in(tags):
            return [
                set_ups.handicap(handicap.kind, box.wording.sides, side, len(given))
                for side in box.rules.sides
                if (given := handicap.given(side))
            ]
    return [set_ups.A_HANDICAP]
