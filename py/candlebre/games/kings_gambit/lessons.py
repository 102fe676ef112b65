"""Lessons for King's Gambit and its variants."""

from candlebre.core.goals import defeats, reaches, wins
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step
from candlebre.games.kings_gambit.army import STANDARD_ARMY


def _board(pieces: str, variants: str = "") -> dict[str, str]:
    return {"Board": pieces, "Variants": variants}


def _nine_points_north(match: Match) -> bool:
    cell, piece = next(iter(match.board().items()))
    return cell[0] in "bdfhjl" and piece == "r922"


_PILES = {
    "Variants": "surprise-attack",
    "Red": "922 454 733 553 652 454 832 643 553",
    "Blue": " ".join(STANDARD_ARMY.cards),
}
_THIRTEEN = (
    "a1:r454 b1:r454 c1:r454 d1:r454 e1:r553 f1:r553 g1:r553 h1:r733 i1:r733 j1:r652 k1:r652 "
    "l1:r643 f2:r922 g3:b553 m4:b832"
)

LESSONS = (
    Lesson(
        "basics",
        "Move, turn and fight",
        (
            Step(
                "You are Red. Tap your card, tap where the green arrow points, then tap the tick.",
                _board("f2:r454 m4:b454"),
                reaches("f3"),
                "A card moves one step: to the side, ahead or back.",
                "Follow the arrow, one step toward Blue's side.",
                guided=True,
            ),
            Step(
                "Touch the blue card edge to edge. Turn your card so that your 9 meets its number.",
                _board("f1:r922 g2:b553 m4:b454"),
                defeats("g2"),
                "The two numbers that touch fight, and the lower card is destroyed.",
                "Go to the star. Of the small cards, tap the one whose 9 faces Blue.",
                clue="f2",
            ),
            Step(
                "Your best number is a 5. Find the blue card's weak edge, and beat it.",
                _board("g1:r553 g2:b292 m4:b454"),
                defeats("g2"),
                "Every card adds up to 13, so every card has a weak side.",
                "The 9 would destroy you, and a tie does nothing. Put a 5 against a 2.",
            ),
            Step(
                "Two blue cards stand either side of the star. Beat both with one move.",
                _board("g1:r652 f2:b454 h2:b553 m4:b454"),
                defeats("f2", "h2"),
                "A card fights every enemy that it touches, the biggest difference first.",
                "Go to the star, and turn your card until both fights are wins.",
                stars="g2",
            ),
            Step(
                "Blue has one card left. Destroy it, and win the game.",
                _board("e2:r643 h1:r733 g3:b652"),
                wins,
                "Destroy the whole enemy army, and you win.",
                "Only your 7 or 6 beats a 5, but almost anything beats a 2.",
            ),
            Step(
                "Games start with placing. Put your 9 card in your home row, its 9 facing Blue.",
                {},
                _nine_points_north,
                "Place all nine like that, or press Place for me. You are ready!",
                "Choose a light triangle. Turn the 9 to the edge that faces Blue's side.",
            ),
        ),
        {},
    ),
    Lesson(
        "surprise-attack",
        "Surprise Attack",
        (
            Step(
                "Your army is a shuffled pile, and you see only its top card. Put it on the star.",
                _PILES,
                reaches("g1"),
                "You cannot choose the card, but you do choose its place and how it lies.",
                "Tap the star, in the middle of your home row.",
                guided=True,
                stars="g1",
            ),
            Step(
                "Now you place two, one at a time. Put this card beside your first one.",
                _PILES,
                reaches("f1", "h1"),
                "Side by side, cards cover each other's weak edges. The rest is the usual game.",
                "Put it on a star, so that the two cards share an edge.",
                clue="f1 h1",
                moves="922@g1 454@f4 454@h4",
            ),
        ),
        {"Variants": "surprise-attack"},
    ),
    Lesson(
        "assimilation",
        "Assimilation",
        (
            Step(
                "Here a beaten card changes sides. Win the nearest blue card over.",
                _board("f1:r922 g2:b553 m4:b454", "assimilation"),
                defeats("g2"),
                "It stays where it is, and now it is yours.",
                "Go to the star, and turn your 9 toward Blue.",
                clue="f2",
            ),
            Step(
                "A card that changes sides fights its old friends at once. Win three at once.",
                _board("d1:r922 e2:b553 f2:b445 g2:b454 m4:b643", "assimilation"),
                defeats("e2", "f2", "g2"),
                "That is a chain. Take care: if your card loses, it starts one against you.",
                "Start at the end of the line: go to the star, with your 9 toward Blue.",
                clue="d2",
            ),
            Step(
                "You hold 13 cards. Win one more.",
                _board(_THIRTEEN, "assimilation"),
                wins,
                "Hold 14 cards at the end of your turn, and you win.",
                "Move your card with the 9 to the star, and turn the 9 toward Blue.",
                clue="f3",
            ),
        ),
        {"Variants": "assimilation"},
    ),
    Lesson(
        "fortress",
        "Fortress",
        (
            Step(
                "Each army has three extra cards, with a tower and three 1s. Beat this one.",
                _board("f1:r454 g2:b111 m4:b454", "fortress"),
                defeats("g2"),
                "A beaten tower becomes a barrier. Nothing can ever go there.",
                "Go to the star, so that your card touches the tower.",
                clue="f2",
            ),
            Step(
                "One more barrier would shut Blue's corner card in. Make it.",
                _board("a1:b922 a2:x b1:x b2:b111 d2:r454 m4:b454", "fortress"),
                wins,
                "A player with a card that is boxed in loses. Keep yours out of corners!",
                "Go to the star, and beat the tower.",
                clue="c2",
            ),
        ),
        {"Variants": "fortress"},
    ),
)
