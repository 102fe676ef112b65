"""Teaching King's Gambit: its lessons and the coach's words."""

from candlebre.ai.coach.wording import CardCoachWording, CoachWording
from candlebre.core.match import Match
from candlebre.core.teaching import (
    Lesson,
    Step,
    all_of,
    defeats,
    forks,
    in_reach,
    is_safe,
    reaches,
    takes_safely,
    wins,
)
from candlebre.games.kings_gambit.army import STANDARD_ARMY
from candlebre.games.kings_gambit.controls import KingsGambitWording
from candlebre.i18n import _, ngettext


def _board(pieces: str, variants: str = "") -> dict[str, str]:
    return {"Board": pieces, "Variants": variants}


def _nine_points_north(match: Match) -> bool:
    cell, piece = next(iter(match.board().items()))
    return cell[0] in "bdfhjl" and piece == "r922"


def _shows_its_best(match: Match) -> bool:
    face, cell = match.moves[-1].split("@")
    return cell[0] in "bdfhjl" and face[0] in "789"


def _hides_its_worst(match: Match) -> bool:
    face = match.moves[-1][:3]
    return face[0] == min(face)


_PILES = {
    "Variants": "surprise-attack",
    "Red": "922 454 733 553 652 454 832 643 553",
    "Blue": " ".join(STANDARD_ARMY.cards),
}
_THIRTEEN = (
    "a1:r454 b1:r454 c1:r454 d1:r454 e1:r553 f1:r553 g1:r553 h1:r733 i1:r733 j1:r652 k1:r652 "
    "l1:r643 f2:r922 g3:b553 m4:b832"
)


def _nine_is_safe(match: Match) -> bool:
    nines = {cell for cell, piece in match.board().items() if piece[0] == "r" and "9" in piece}
    return bool(nines - in_reach(match, match.position))


_FORK = {"Board": "d1:r733 g2:b454 g3:b535"}


LESSONS: tuple[Lesson, ...] = (
    Lesson(
        "basics",
        _("Move, turn and fight"),
        (
            Step(
                _(
                    "You are Red. Tap your card, tap where the green arrow points, then tap the "
                    "tick."
                ),
                _board("f2:r454 m4:b454"),
                reaches("f3"),
                _("A card moves one step: to the side, ahead or back."),
                _("Follow the arrow, one step toward Blue's side."),
                guided=True,
            ),
            Step(
                _(
                    "Touch the blue card edge to edge. Turn your card so that your 9 meets its "
                    "number."
                ),
                _board("f1:r922 g2:b553 m4:b454"),
                defeats("g2"),
                _("The two numbers that touch fight, and the lower card is destroyed."),
                _("Go to the star. Of the small cards, tap the one whose 9 faces Blue."),
                clue="f2",
            ),
            Step(
                _("Your best number is a 5. Find the blue card's weak edge, and beat it."),
                _board("g1:r553 g2:b292 m4:b454"),
                defeats("g2"),
                _("Every card adds up to 13, so every card has a weak side."),
                _("The 9 would destroy you, and a tie does nothing. Put a 5 against a 2."),
            ),
            Step(
                _("Two blue cards stand either side of the star. Beat both with one move."),
                _board("g1:r652 f2:b454 h2:b553 m4:b454"),
                defeats("f2", "h2"),
                _("A card fights every enemy that it touches, the biggest difference first."),
                _("Go to the star, and turn your card until both fights are wins."),
                stars="g2",
            ),
            Step(
                _("Blue has one card left. Destroy it, and win the game."),
                _board("e2:r643 i2:r733 g3:b652"),
                wins,
                _("Destroy the whole enemy army, and you win."),
                _("One of your cards can put its 6 against the 5. The other can reach the 2."),
            ),
            Step(
                _("Games start with placing. Put your 9 card in your home row, its 9 facing Blue."),
                {},
                _nine_points_north,
                # Translators: "Place for me" is a button.
                _("Place all nine like that, or press Place for me. You are ready!"),
                _("Choose a light triangle. Turn the 9 to the edge that faces Blue's side."),
            ),
        ),
        {},
    ),
    Lesson(
        "surprise-attack",
        _("Surprise Attack"),
        (
            Step(
                _(
                    "Your army is a shuffled pile, and you see only its top card. Put it on the "
                    "star."
                ),
                _PILES,
                reaches("g1"),
                _("You cannot choose the card, but you do choose its place and how it lies."),
                _("Tap the star, in the middle of your home row."),
                guided=True,
                stars="g1",
            ),
            Step(
                _("Now you place two, one at a time. Put this card beside your first one."),
                _PILES,
                reaches("f1", "h1"),
                _("Side by side, cards cover each other's weak edges. The rest is the usual game."),
                _("Put it on a star, so that the two cards share an edge."),
                clue="f1 h1",
                moves="922@g1 454@f4 454@h4",
            ),
        ),
        {"Variants": "surprise-attack"},
    ),
    Lesson(
        "assimilation",
        _("Assimilation"),
        (
            Step(
                _("Here a beaten card changes sides. Win the nearest blue card over."),
                _board("f1:r922 g2:b553 m4:b454", "assimilation"),
                defeats("g2"),
                _("It stays where it is, and now it is yours."),
                _("Go to the star, and turn your 9 toward Blue."),
                clue="f2",
            ),
            Step(
                _("A card that changes sides fights its old friends at once. Win three at once."),
                _board("d1:r922 e2:b553 f2:b445 g2:b454 m4:b643", "assimilation"),
                defeats("e2", "f2", "g2"),
                _("That is a chain. Take care: if your card loses, it starts one against you."),
                _("Start at the end of the line: go to the star, with your 9 toward Blue."),
                clue="d2",
            ),
            Step(
                _("You hold 13 cards. Win one more."),
                _board(_THIRTEEN, "assimilation"),
                wins,
                _("Hold 14 cards at the end of your turn, and you win."),
                _("Move your card with the 9 to the star, and turn the 9 toward Blue."),
                clue="f3",
            ),
        ),
        {"Variants": "assimilation"},
    ),
    Lesson(
        "fortress",
        _("Fortress"),
        (
            Step(
                _("Each army has three extra cards, with a tower and three 1s. Beat this one."),
                _board("f1:r454 g2:b111 m4:b454", "fortress"),
                defeats("g2"),
                _("A beaten tower becomes a barrier. Nothing can ever go there."),
                _("Go to the star, so that your card touches the tower."),
                clue="f2",
            ),
            Step(
                _("One more barrier would shut Blue's corner card in. Make it."),
                _board("a1:b922 a2:x b1:x b2:b111 d2:r454 m4:b454", "fortress"),
                wins,
                _("A player with a card that is boxed in loses. Keep yours out of corners!"),
                _("Go to the star, and beat the tower."),
                clue="c2",
            ),
        ),
        {"Variants": "fortress"},
    ),
    Lesson(
        "placing",
        _("Place your army well"),
        (
            Step(
                _("A light triangle has an edge toward Blue. Put a 7, 8 or 9 on such an edge."),
                {},
                _shows_its_best,
                _("Blue comes from the front, so that is where your best numbers belong."),
                _("Put a card with a high number on a star, and turn that number to Blue."),
                clue="f1 h1",
            ),
            Step(
                _("Put a card on a star, with its lowest number against the rim of the board."),
                {},
                all_of(reaches("e1", "g1"), _hides_its_worst),
                _("Nothing ever attacks from the rim. And now your 9 has a friend to cover its 2."),
                _("Go to a star, and turn the card until its lowest number is against the rim."),
                moves="922@f1 454@f4 454@h4",
                stars="e1 g1",
            ),
            Step(
                _("Your 9 and your 8 each have a weak edge on show. Cover both with one card."),
                {},
                reaches("g1"),
                # Translators: "Formations" is a button.
                _("Cards that touch guard each other. In a game, try one of the Formations."),
                _("Put any card on the star, in the gap between them."),
                moves="922@f1 454@f4 454@h4 832@h1",
                clue="g1",
            ),
        ),
        {},
        is_strategy=True,
    ),
    Lesson(
        "safe-cards",
        _("Keep your cards safe"),
        (
            Step(
                _(
                    "Blue's 9 could beat your card with the star. Move so that Blue can beat "
                    "nothing."
                ),
                {"Board": "h2:r535 i2:r643 g4:b454 h4:b922"},
                is_safe,
                _("Before every move, ask: what could Blue beat next? Nothing helps you more."),
                _("Blue can turn a card as it moves. Take your card right out of its reach."),
                stars="i2",
            ),
            Step(
                _("Beat a blue card, and leave Blue nothing to beat in return."),
                {"Board": "h1:r544 i1:r337 g3:b355 i3:b544 j3:b265"},
                takes_safely,
                _("Turn a card so that it wins the fight, and shows a strong edge afterwards too."),
                _(
                    "Go to the star. Win with a 4, and keep your 5 for the edge that Blue can "
                    "reach."
                ),
                clue="g2",
            ),
            Step(
                _("Both of your cards are in danger. Save the stronger one."),
                {"Board": "f1:r445 h1:r292 e3:b643 h3:b355"},
                _nine_is_safe,
                _("A card with a 9 or an 8 wins the most fights. Guard those first."),
                _("The card with the 9 is the one to keep. Move it where Blue cannot beat it."),
                stars="f1 h1",
                clue="h1",
            ),
        ),
        {},
        is_strategy=True,
    ),
    Lesson(
        "winning-cards",
        _("Go hunting"),
        (
            Step(
                _("You can beat either blue card. Beat the more dangerous one."),
                {"Board": "f2:r436 j2:r535 g3:b454 j4:b292"},
                defeats("j4"),
                _("A card with a 9 has two 2s, so any card can beat it. Strike first!"),
                _("The card with the 9 is worth far more. Put any higher number against its 2."),
                clue="j4",
            ),
            Step(
                _("Move to where you could beat either blue card next, and Blue cannot beat you."),
                _FORK,
                all_of(forks, is_safe),
                _("That is a fork. Blue has only one move, and cannot save both."),
                _("Go to the star, and turn your card so that Blue cannot beat it."),
                clue="e2",
            ),
            Step(
                _("Blue has tried to fight back. Beat a card, and stay safe."),
                _FORK,
                takes_safely,
                _("Take what is free, and give nothing back. Now try it in a game!"),
                _("Go to the star, and look at what Blue could do next."),
                moves="d1-e2=373 g2-f3=445",
                clue="e3",
            ),
        ),
        {},
        is_strategy=True,
    ),
)


class KingsGambitCoachWording(CardCoachWording):
    names = KingsGambitWording.sides

    def table(self, side: str, count: int) -> dict[str, str]:
        return super().table(side, count) | {
            "hint faces-enemy": _(
                "This turns the card's best number, {numbers}, toward the enemy."
            ),
            "hint joins-friend": _(
                "This puts the card against a friend, so each covers the other's edge."
            ),
            "hint starts-group": _("This starts a new group of cards."),
            "hint advances-safely": _(
                "This brings the card closer, and nothing can beat it next move."
            ),
            "hint stays-safe": _("This keeps the card where nothing can beat it next move."),
            "flaw loses-fight": ngettext(
                "This put a low number against a higher one, and lost one card.",
                "This put a low number against a higher one, and lost {count} cards.",
                count,
            ),
        }


COACH: type[CoachWording] = KingsGambitCoachWording
