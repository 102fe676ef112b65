"""The hints and puzzle goals of Kill The King! in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.ai.coach.goals import Goal
from candlebre.wording.coach import CoachWording, Forms, SideWords

_KILLERS = SideWords(
    "the killers",
    pieces=Forms("{} killer", "{} killers"),
    defended=Forms(
        "This meets the threat to your killer on {cells}.",
        "This meets the threat to your killers on {cells}.",
    ),
    threatened=Forms(
        "This threatens to take the killer on {cells}.",
        "This threatens to take the killers on {cells}.",
    ),
)
_GUARDS = SideWords(
    "the guards",
    pieces=Forms("{} guard", "{} guards"),
    defended=Forms(
        "This meets the threat to your guard on {cells}.",
        "This meets the threat to your guards on {cells}.",
    ),
    threatened=Forms(
        "This threatens to take the guard on {cells}.",
        "This threatens to take the guards on {cells}.",
    ),
)
_WINS = {
    "killers": Forms("Kill the king with this move.", "Kill the king within {moves} moves."),
    "guards": Forms(
        "Remove every killer with this move.", "Remove every killer within {moves} moves."
    ),
}


class KillTheKingCoachWording(CoachWording):
    sides: ClassVar[Mapping[str, SideWords]] = {"killers": _KILLERS, "guards": _GUARDS}
    hints: ClassVar[Mapping[str, str]] = {
        **CoachWording.hints,
        "killer-advances-backed": (
            "This closes in on the king, with another killer alongside to strike back."
        ),
        "killer-advances": "This brings a killer closer to the king.",
        "killers-pair": "This puts two killers side by side, so that each can avenge the other.",
        "guard-returns": "This brings a guard back toward the king, where no killer can take it.",
        "guard-stays": "This keeps a guard beside the king, where no killer can take it.",
        "guard-posted": "This posts a guard on {cells}, where no killer can take it.",
    }

    def goal_forms(self, goal: Goal, side: str) -> Forms:
        return _WINS[side] if goal.kind == "win" else super().goal_forms(goal, side)
