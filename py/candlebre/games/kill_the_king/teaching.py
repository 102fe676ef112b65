"""The lessons of Kill The King!"""

from candlebre.ai.coach.wording import CoachWording
from candlebre.core.match import Match
from candlebre.core.teaching import (
    Lesson,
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
from candlebre.games.kill_the_king.coach import KillTheKingCoachWording
from candlebre.games.kill_the_king.rules import CELLS, STEPS, THRONE
from candlebre.i18n import _


def _board(killers: str, guards: str, turn: str = "killers") -> dict[str, str]:
    pieces = [f"{cell}:killer" for cell in killers.split()]
    pieces += [f"{cell}:guard" for cell in guards.split()]
    return {"Board": " ".join(["e5:king", *pieces]), "Turn": turn}


_beside_the_king = reaches(*(CELLS[cell] for cell in STEPS[THRONE]))


def _has_a_friend(match: Match, cell: str) -> bool:
    """Whether a killer stands here, with another next to it."""
    pieces = match.board()
    beside = [pieces.get(CELLS[other]) for other in STEPS[CELLS.index(cell)]]
    return pieces.get(cell) == "killer" and "killer" in beside


_BAIT = _board("c5 a3", "c7 g4")
_FORK = _board("d7 h7", "f3 d4", "guards")


LESSONS: tuple[Lesson, ...] = (
    Lesson(
        "basics",
        _("Killers and guards"),
        (
            Step(
                _("You are the red killer. Tap it, then tap where the green arrow points."),
                _board("b2", "i9"),
                reaches("c3"),
                _("A killer steps one square in any direction."),
                _("Follow the arrow, toward the king in the middle."),
                guided=True,
            ),
            Step(
                _("A guard is in your way. Move onto it."),
                _board("c3", "d4 f6"),
                defeats("d4"),
                _("Move onto an enemy, and it leaves the board."),
                _("Tap your killer, then tap the guard next to it."),
            ),
            Step(
                _("The king never moves, and nothing stands between you. Finish it."),
                _board("d4 b7", "f6 f5"),
                wins,
                _("The killers win as soon as one of them reaches the king."),
                _("Move the killer that is next to the king onto him."),
            ),
            Step(
                _(
                    "Now you are the guards, and you go one or two squares in a line. Take a "
                    "killer."
                ),
                _board("b6 h2", "d6 f6", "guards"),
                defeats("b6"),
                _("Guards are few, but swift. They never bend a move, and never jump."),
                _("The guard on the left can go two squares straight to a killer."),
            ),
            Step(
                _("You could take either killer, but one is about to strike. Save the king!"),
                _board("f4 b6", "d6 f6", "guards"),
                defeats("f4"),
                _("A killer next to the king must be taken at once."),
                _("Now the king falls. Take the killer that stands next to him."),
            ),
            Step(
                _("One killer is left. Win the game."),
                _board("g7", "d4 e7", "guards"),
                wins,
                _("The guards win by removing every killer. You are ready!"),
                _("Look for the guard that is two squares away in a straight line."),
            ),
        ),
        {},
    ),
    Lesson(
        "pack",
        _("Killers hunt in packs"),
        (
            Step(
                _(
                    "A guard can take your killer with the star for free. Bring a friend next to "
                    "it."
                ),
                _BAIT,
                lambda match: _has_a_friend(match, "c5"),
                _("Now if the guard takes that killer, its friend takes the guard."),
                _("Leave that killer where it is. Move the other one to the star."),
                stars="c5",
                clue="b4",
            ),
            Step(
                _("The guard took it anyway. Strike back!"),
                _BAIT,
                defeats("c5"),
                _("A guard is worth more than a killer, so swap whenever you can."),
                _("The guard with the star is next to your killer. Move onto it."),
                moves="a3-b4 c7-c5",
                clue="c5",
            ),
            Step(
                _("Step next to the king, with a friend beside you to strike back."),
                _board("c3 d3", "f4 h8"),
                all_of(_beside_the_king, lambda match: _has_a_friend(match, arrival(match))),
                _(
                    "The guard must take that killer. Its friend takes the guard, and then the "
                    "king."
                ),
                _("Go to the star. There, your two killers are side by side."),
                clue="d4",
            ),
        ),
        {},
        is_strategy=True,
    ),
    Lesson(
        "watch",
        _("Guards pick off strays"),
        (
            Step(
                _("Take a killer, without losing your guard in return."),
                _board("b6 b7 h4", "d6 f4", "guards"),
                takes_safely,
                _("Take killers that stand alone. A killer with a friend costs you a guard."),
                _("The two on the left look after each other. Take the one with the star."),
                clue="h4",
            ),
            Step(
                _("Your guard with the star is in danger. Get it to safety, next to the king."),
                _board("c3 b2", "d4 f6", "guards"),
                all_of(is_safe, _beside_the_king),
                _("Guards are too few to swap. Step away, and stay close to the king."),
                _("Do not take the killer: its friend would take you. Step to a star."),
                stars="d4",
                clue="d5 e4",
            ),
            Step(
                _("Move a guard to where it could take either killer next."),
                _FORK,
                forks,
                _("That is a fork. Only one killer can get away."),
                _("From the star, each killer is two squares away in a straight line."),
                clue="f5",
            ),
            Step(
                _("One killer ran. Take the other."),
                _FORK,
                defeats("h7"),
                _("Take what is free, and give nothing back. Now try it in a game!"),
                _("Your guard can still reach the killer with the star."),
                moves="f3-f5 d7-c8",
                clue="h7",
            ),
        ),
        {},
        is_strategy=True,
        side="guards",
    ),
)


COACH: type[CoachWording] = KillTheKingCoachWording
