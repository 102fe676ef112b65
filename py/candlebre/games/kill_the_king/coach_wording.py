"""The hints, flaws and puzzle goals of Kill The King! in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.ai.coach.goals import Goal
from candlebre.wording.coach import CoachWording, Forms, SideWords

_KILLERS = SideWords(
    "the killers",
    pieces=Forms("{} killer", "{} killers"),
    starred=Forms("killer with the star", "killers with stars"),
    flaws={
        "allows-win": "This let the guards take the last killer.",
        "misses-win": "A killer could have taken the king.",
        "misses-forced-win": "There was a sure way to reach the king in {moves} moves.",
    },
)
_GUARDS = SideWords(
    "the guards",
    pieces=Forms("{} guard", "{} guards"),
    starred=Forms("guard with the star", "guards with stars"),
    flaws={
        "allows-win": "This left the king open. A killer is next to him, and can take him.",
        "allows-forced-win": "This left a way in. Now the killers reach the king in {moves} moves.",
        "bad-swap": "This gave up {lost} for {taken}. A guard is worth more than a killer.",
    },
)
_WINS = {
    "killers": Forms("Take the king in one move.", "Take the king in {moves} moves."),
    "guards": Forms("Take the last killer in one move.", "Take every killer in {moves} moves."),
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
        "guard-posted": "This puts a guard where no killer can take it.",
    }

    def goal_forms(self, goal: Goal, side: str) -> Forms:
        return _WINS[side] if goal.kind == "win" else super().goal_forms(goal, side)
