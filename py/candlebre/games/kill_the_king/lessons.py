"""Lessons for Kill The King!"""

from candlebre.core.goals import defeats, reaches, wins
from candlebre.core.teaching import Lesson, Step


def board(killers: str, guards: str, turn: str = "killers") -> dict[str, str]:
    pieces = [f"{cell}:killer" for cell in killers.split()]
    pieces += [f"{cell}:guard" for cell in guards.split()]
    return {"Board": " ".join(["e5:king", *pieces]), "Turn": turn}


LESSONS = (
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
