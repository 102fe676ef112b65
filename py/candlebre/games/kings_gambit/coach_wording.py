"""King's Gambit's hints and flaws in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.wording.coach import CardCoachWording


class KingsGambitCoachWording(CardCoachWording):
    hints: ClassVar[Mapping[str, str]] = {
        **CardCoachWording.hints,
        "faces-enemy": "This turns the card's best number, {numbers}, toward the enemy.",
        "joins-friend": "This puts the card against a friend, so each covers the other's edge.",
        "starts-group": "This starts a new group of cards.",
        "advances-safely": "This brings the card closer, and nothing can beat it next move.",
        "stays-safe": "This keeps the card where nothing can beat it next move.",
    }
    flaws: ClassVar[Mapping[str, str]] = {
        **CardCoachWording.flaws,
        "loses-fight": "This put a low number against a higher one, and lost {lost}.",
    }
