"""Teaching Kill The King! with its lessons, its journey and the coach's words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.ai.coach.wording import CoachWording, Forms, SideWords
from candlebre.ai.findings import Goal
from candlebre.core.match import Match
from candlebre.core.teaching import (
    Lesson,
    Stage,
    Step,
    all_of,
    arrival,
    defeats,
    forks,
    is_safe,
    reaches,
    takes_safely,
    wins,
)
from candlebre.games.kill_the_king.rules import CELLS, STEPS, THRONE


def board(killers: str, guards: str, turn: str = "killers") -> dict[str, str]:
    pieces = [f"{cell}:killer" for cell in killers.split()]
    pieces += [f"{cell}:guard" for cell in guards.split()]
    return {"Board": " ".join(["e5:king", *pieces]), "Turn": turn}


RULES = (
    Lesson(
        "basics",
        "Killers and guards",
        (
            Step(
                "You are the red killer. Tap it, then tap where the green arrow points.",
                board("b2", "i9"),
                reaches("c3"),
                "A killer steps one square in any direction.",
                "Follow the arrow, toward the king in the middle.",
                guided=True,
            ),
            Step(
                "A guard is in your way. Move onto it.",
                board("c3", "d4 f6"),
                defeats("d4"),
                "Move onto an enemy, and it leaves the board.",
                "Tap your killer, then tap the guard next to it.",
            ),
            Step(
                "The king never moves, and nothing stands between you. Finish it.",
                board("d4 b7", "f6 f5"),
                wins,
                "The killers win as soon as one of them reaches the king.",
                "Move the killer that is next to the king onto him.",
            ),
            Step(
                "Now you are the guards, and you go one or two squares in a line. Take a killer.",
                board("b6 h2", "d6 f6", "guards"),
                defeats("b6"),
                "Guards are few, but swift. They never bend a move, and never jump.",
                "The guard on the left can go two squares straight to a killer.",
            ),
            Step(
                "You could take either killer, but one is about to strike. Save the king!",
                board("f4 b6", "d6 f6", "guards"),
                defeats("f4"),
                "A killer next to the king must be taken at once.",
                "Now the king falls. Take the killer that stands next to him.",
            ),
            Step(
                "One killer is left. Win the game.",
                board("g7", "d4 e7", "guards"),
                wins,
                "The guards win by removing every killer. You are ready!",
                "Look for the guard that is two squares away in a straight line.",
            ),
        ),
        {},
    ),
)


_beside_the_king = reaches(*(CELLS[cell] for cell in STEPS[THRONE]))


def _has_a_friend(match: Match, cell: str) -> bool:
    """Whether a killer stands here, with another next to it."""
    pieces = match.board()
    beside = [pieces.get(CELLS[other]) for other in STEPS[CELLS.index(cell)]]
    return pieces.get(cell) == "killer" and "killer" in beside


_BAIT = board("c5 a3", "c7 g4")
_FORK = board("d7 h7", "f3 d4", "guards")

COURSE = (
    Lesson(
        "pack",
        "Killers hunt in packs",
        (
            Step(
                "A guard can take your killer with the star for free. Bring a friend next to it.",
                _BAIT,
                lambda match: _has_a_friend(match, "c5"),
                "Now if the guard takes that killer, its friend takes the guard.",
                "Leave that killer where it is. Move the other one to the star.",
                stars="c5",
                clue="b4",
            ),
            Step(
                "The guard took it anyway. Strike back!",
                _BAIT,
                defeats("c5"),
                "A guard is worth more than a killer, so swap whenever you can.",
                "The guard with the star is next to your killer. Move onto it.",
                moves="a3-b4 c7-c5",
                clue="c5",
            ),
            Step(
                "Step next to the king, with a friend beside you to strike back.",
                board("c3 d3", "f4 h8"),
                all_of(_beside_the_king, lambda match: _has_a_friend(match, arrival(match))),
                "The guard must take that killer. Its friend takes the guard, and then the king.",
                "Go to the star. There, your two killers are side by side.",
                clue="d4",
            ),
        ),
        {},
        is_strategy=True,
    ),
    Lesson(
        "watch",
        "Guards pick off strays",
        (
            Step(
                "Take a killer, without losing your guard in return.",
                board("b6 b7 h4", "d6 f4", "guards"),
                takes_safely,
                "Take killers that stand alone. A killer with a friend costs you a guard.",
                "The two on the left look after each other. Take the one with the star.",
                clue="h4",
            ),
            Step(
                "Your guard with the star is in danger. Get it to safety, next to the king.",
                board("c3 b2", "d4 f6", "guards"),
                all_of(is_safe, _beside_the_king),
                "Guards are too few to swap. Step away, and stay close to the king.",
                "Do not take the killer: its friend would take you. Step to a star.",
                stars="d4",
                clue="d5 e4",
            ),
            Step(
                "Move a guard to where it could take either killer next.",
                _FORK,
                forks,
                "That is a fork. Only one killer can get away.",
                "From the star, each killer is two squares away in a straight line.",
                clue="f5",
            ),
            Step(
                "One killer ran. Take the other.",
                _FORK,
                defeats("h7"),
                "Take what is free, and give nothing back. Now try it in a game!",
                "Your guard can still reach the killer with the star.",
                moves="f3-f5 d7-c8",
                clue="h7",
            ),
        ),
        {},
        is_strategy=True,
        side="guards",
    ),
)

LESSONS: tuple[Lesson, ...] = RULES + COURSE


_EVEN = {"Without": "a1 a9 i1 i9"}

STAGES: tuple[Stage, ...] = (
    Stage("Reach the king", "killers"),
    Stage("Guard the king from twelve", "guards", _EVEN),
    Stage("Start off the corners", "killers", {"Corners": "no"}),
    Stage("Hold off twelve again", "guards", _EVEN),
    Stage("Attack with only twelve", "killers", _EVEN),
    Stage("Guard against thirteen", "guards", {"Without": "a1 a9 i9"}),
    Stage("Attack with fourteen", "killers", {"Without": "a1 i9"}),
    Stage("The full game", "killers"),
)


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


COACH: type[CoachWording] = KillTheKingCoachWording
