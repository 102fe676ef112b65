"""How to play Kill The King! better. `docs/self-play.md` has the evidence."""

from candlebre.core.goals import all_of, arrival, defeats, forks, is_safe, reaches, takes_safely
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step
from candlebre.games.kill_the_king.lessons import board
from candlebre.games.kill_the_king.rules import CELLS, STEPS, THRONE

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
