"""Untitled Card Game's hints and puzzle goals in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.ai.reasons import Reason
from candlebre.wording.coach import CardCoachWording, Forms, spelled

_HIGH_NUMBER = "The {number} on this card claims any edge up to {beaten}."
_OPEN_EDGES = Forms(
    "This leaves one edge open, showing {numbers}.",
    "This leaves {edges} edges open, showing {numbers}.",
)


class CardGameCoachWording(CardCoachWording):
    hints: ClassVar[Mapping[str, str]] = {
        **CardCoachWording.hints,
        "strong-corner": "In a corner, this card shows nothing lower than {numbers}.",
        "no-open-edge": "This card has no open edge, so it stays yours.",
        "unbeatable": "This card shows only {numbers}, which nothing in the other hand can beat.",
        "can-reclaim": "This card shows {numbers}, so if it is claimed you can claim it back.",
    }
    goals: ClassVar[Mapping[str, Forms]] = {
        **CardCoachWording.goals,
        "win": Forms(
            "Win the game with your last card.", "Win the game with your last {moves} cards."
        ),
        "draw": Forms(
            "Do not lose! Get a draw with your last card.",
            "Do not lose! Get a draw with your last {moves} cards.",
        ),
        "margin": Forms(
            "Win by {points} with your last card.", "Win by {points} with your last {moves} cards."
        ),
    }

    def hint(self, reason: Reason, side: str) -> str:
        if reason.kind == "high-number":
            (number,) = reason.numbers
            return _HIGH_NUMBER.format(number=number, beaten=number - 1)
        if reason.kind == "open-edges":
            edges = len(reason.numbers)
            sentence = _OPEN_EDGES.choose(edges)
            return sentence.format(edges=spelled(edges), numbers=self.listed(reason.numbers))
        return super().hint(reason, side)
