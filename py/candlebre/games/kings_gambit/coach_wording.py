"""King's Gambit's hints in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.wording.coach import CardCoachWording


class KingsGambitCoachWording(CardCoachWording):
    hints: ClassVar[Mapping[str, str]] = {
        **CardCoachWording.hints,
        "faces-enemy": "This turns the {card}'s best number, {numbers}, toward the enemy.",
        "joins-friend": "This puts the {card} against a friend, so each covers the other's edge.",
        "starts-group": "This starts a new group of cards on {cells}.",
        "advances-safely": (
            "This brings the {card} closer, showing no edge that can be attacked next move."
        ),
        "stays-safe": "This leaves the {card} showing no edge that can be attacked next move.",
    }
