"""How to play King's Gambit better. `docs/self-play.md` has the evidence."""

from candlebre.core.goals import all_of, defeats, forks, in_reach, is_safe, takes_safely
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step


def _nine_is_safe(match: Match) -> bool:
    nines = {cell for cell, piece in match.board().items() if piece[0] == "r" and "9" in piece}
    return bool(nines - in_reach(match, match.position))


_FORK = {"Board": "d1:r733 g2:b454 g3:b535"}

COURSE = (
    Lesson(
        "safe-cards",
        "Keep your cards safe",
        (
            Step(
                "Blue's 9 could beat your card with the star. Move so that Blue can beat nothing.",
                {"Board": "h2:r535 i2:r643 g4:b454 h4:b922"},
                is_safe,
                "Before every move, ask: what could Blue beat next? Nothing helps you more.",
                "Blue can turn a card as it moves. Take your card right out of its reach.",
                stars="i2",
            ),
            Step(
                "Beat a blue card, and leave Blue nothing to beat in return.",
                {"Board": "h1:r544 i1:r337 g3:b355 i3:b544 j3:b265"},
                takes_safely,
                "Turn a card so that it wins the fight, and shows a strong edge afterwards too.",
                "Go to the star. Win with a 4, and keep your 5 for the edge that Blue can reach.",
                clue="g2",
            ),
            Step(
                "Both of your cards are in danger. Save the stronger one.",
                {"Board": "f1:r445 h1:r292 e3:b643 h3:b355"},
                _nine_is_safe,
                "A card with a 9 or an 8 wins the most fights. Guard those first.",
                "The card with the 9 is the one to keep. Move it where Blue cannot beat it.",
                stars="f1 h1",
                clue="h1",
            ),
        ),
        {},
        is_strategy=True,
    ),
    Lesson(
        "winning-cards",
        "Go hunting",
        (
            Step(
                "You can beat either blue card. Beat the more dangerous one.",
                {"Board": "f2:r436 j2:r535 g3:b454 j4:b292"},
                defeats("j4"),
                "A card with a 9 has two 2s, so any card can beat it. Strike first!",
                "The card with the 9 is worth far more. Put any higher number against its 2.",
                clue="j4",
            ),
            Step(
                "Move to where you could beat either blue card next, and Blue cannot beat you.",
                _FORK,
                all_of(forks, is_safe),
                "That is a fork. Blue has only one move, and cannot save both.",
                "Go to the star, and turn your card so that Blue cannot beat it.",
                clue="e2",
            ),
            Step(
                "Blue has tried to fight back. Beat a card, and stay safe.",
                _FORK,
                takes_safely,
                "Take what is free, and give nothing back. Now try it in a game!",
                "Go to the star, and look at what Blue could do next.",
                moves="d1-e2=373 g2-f3=445",
                clue="e3",
            ),
        ),
        {},
        is_strategy=True,
    ),
)
