"""The rules of King's Gambit, for players."""

from candlebre.core.setup import listed
from candlebre.core.teaching import Chapter, Figure, HouseRule, Rulebook, Ruling
from candlebre.games.kings_gambit.army import STANDARD_ARMY, Army
from candlebre.games.kings_gambit.rules import KingsGambit


def _board(pieces: str, variants: str = "", house_rule: str = "") -> dict[str, str]:
    return {"Board": f"{pieces} m1:r454 m4:b454", "Variants": variants, "HouseRules": house_rule}


_ARMIES = (
    "c1:r454 d1:r553 e1:r652 f1:r922 g1:r733 h1:r832 i1:r643 j1:r535 k1:r445 "
    "c4:b553 d4:b454 e4:b832 f4:b643 g4:b922 h4:b733 i4:b652 j4:b544 k4:b355"
)

_PLACED = Figure("Both armies, placed and ready.", {"Board": _ARMIES})
_TWO_FIGHTS, _A_TIE = "d1:r652 c2:b292 e2:b553", "d2:r553 e2:b733"
_HOUSE_RULES = (
    HouseRule(
        "all-fights",
        "Only the card that moved starts fights. It has them all, even once it is beaten, so every "
        "enemy that faces a higher number on it falls. Under Assimilation this changes nothing.",
        Figure(
            "Red loses by 7 first, so its 6 never fights the 3.",
            _board(_TWO_FIGHTS),
            move="d1-d2=526",
            crop="c2 e2",
        ),
        Figure(
            "Red is beaten, but its 6 still beats the 3.",
            _board(_TWO_FIGHTS, house_rule="all-fights"),
            move="d1-d2=526",
            crop="c2 e2",
        ),
    ),
    HouseRule(
        "turn-in-place",
        "A card may stay on its triangle and turn to lie differently. That is your move, and the "
        "card then fights as if it had just arrived.",
        Figure("The 3s have tied. Red can only move.", _board(_A_TIE), crop="c2 e2", reach="d2"),
        Figure(
            "Red turns where it stands, and its 5 beats the 3.",
            _board(_A_TIE, house_rule="turn-in-place"),
            move="d2-d2=355",
            crop="c2 e2",
        ),
    ),
)


def _about(army: Army) -> str:
    cards = listed(army.cards, "and")
    if army != STANDARD_ARMY:
        return f"Each army has {len(army.cards)} cards with a number on every edge: {cards}."
    return (
        f"Each army has nine cards with a number on every edge: {cards}. Every card adds up to "
        "13, so a strong edge always comes with a weak one."
    )


def make_rulebook(game: KingsGambit) -> Rulebook:
    army = game.army
    target = army.to_assimilate
    return Rulebook(
        house_rules=_HOUSE_RULES,
        aim="Destroy the whole enemy army.",
        cover=Figure(
            "Red and blue cards meet in the middle of the board.",
            {"Board": "e2:r553 f2:r229 g2:b733 g3:b454 h3:b832"},
            crop="e2 h2 e3 h3",
        ),
        chapters=(
            Chapter(
                "The board and the armies",
                (
                    "The board is four rows of 13 triangles. Row 1 is Red's home and row 4 is "
                    "Blue's.",
                    _about(army),
                ),
                (
                    Ruling(
                        "The corner triangle a1 points up.",
                        "The board has to lie one way or the other.",
                    ),
                    Ruling(
                        "A card's numbers read clockwise. Cards turn, but are never turned over.",
                        "Otherwise a card and its mirror image would be the same card.",
                    ),
                ),
                (_PLACED,) if army == STANDARD_ARMY else (),
            ),
            Chapter(
                "Placing",
                (
                    "Red puts one card in its home row. Blue puts two in its own, then Red two, "
                    "and so on until every card is down. Turn each card any way you like. Red "
                    "then makes the first move.",
                ),
            ),
            Chapter(
                "Moving",
                (
                    "On your turn, move one card to an empty triangle: the one on either side, "
                    "one of the three in front, or one of the three behind. You may turn the card "
                    "as it goes. You cannot pass.",
                ),
                (
                    Ruling(
                        "A card cannot turn without moving.",
                        "The designer lets a card turn as it moves, and allows no pass. Turning on "
                        "the spot would often be a pass.",
                        "turn-in-place",
                    ),
                ),
                (
                    Figure(
                        "A card can reach eight triangles.",
                        _board("e2:r652"),
                        "",
                        "",
                        "c1 g3",
                        "e2",
                    ),
                ),
            ),
            Chapter(
                "Fighting",
                (
                    "When your card arrives edge to edge with an enemy, compare the two numbers "
                    "that touch. The lower card is destroyed, even if it is yours. If they are "
                    "equal, both stay.",
                    "If your card touches several enemies, the fight with the biggest difference "
                    "comes first.",
                ),
                (
                    Ruling(
                        "Only the card that moved starts fights, and once it is beaten it fights "
                        "no more.",
                        "The designer says that “all combats must be resolved”, the largest "
                        "difference first. We read that as an order that stops when the mover "
                        "falls. It can also mean that a beaten card has every one of its fights.",
                        "all-fights",
                    ),
                    Ruling(
                        "If two differences are equal, the mover's win comes first.",
                        "One of them has to be first, and this way rewards attack.",
                    ),
                ),
                (
                    Figure(
                        "Red turns its 9 to meet a 3, and wins.",
                        _board("c2:r922 e2:b553"),
                        move="c2-d2=229",
                        crop="c2 f2",
                    ),
                    Figure(
                        "Red wins by 6 on the right, then loses by 3 on the left.",
                        _board("d1:r922 c2:b454 e2:b553"),
                        move="d1-d2=229",
                        crop="c2 e2",
                    ),
                ),
            ),
            Chapter(
                "Winning",
                ("You win when the enemy has no card left.",),
                (
                    Ruling(
                        "A player who cannot move loses.",
                        "There is no passing, so the game could not go on.",
                    ),
                    Ruling(
                        "The game is drawn when the same position comes up for the third time, or "
                        "after 100 moves in a row, 50 each, in which no card is beaten.",
                        "A game has to end. Two cards can need over 80 moves to catch one, and a "
                        "win for the larger army would reward running away.",
                    ),
                ),
            ),
            Chapter(
                "Variant: Surprise Attack",
                (
                    "Shuffle each army into a face-down pile. To place, take your top card, and "
                    "look no further. It goes down face up. The three variants can be mixed "
                    "freely.",
                ),
            ),
            Chapter(
                "Variant: Assimilation",
                (
                    "A beaten card stays where it is and changes sides: on a table, mark it with "
                    "a token of its new colour. It at once fights the old friends that it "
                    "touches. Those it beats change sides too, and so on in a chain. A card that "
                    "has changed sides cannot lose again in the same turn.",
                    f"Hold {target} cards at the end of your own turn, and you win.",
                ),
                (
                    Ruling(
                        "A chain runs to its end before the mover's next fight. If it has already "
                        "won that enemy over, there is no fight.",
                        "The designer has a card fight at once when it changes sides, so its chain "
                        "comes first.",
                    ),
                    Ruling(
                        "A mover that loses changes sides, and starts a chain for the other "
                        "player.",
                        "It is a beaten card like any other.",
                    ),
                    Ruling(
                        f"Fortress cards do not count toward the {target}.",
                        "They never change sides, so they would only be a head start.",
                    ),
                ),
                (
                    Figure(
                        "One move wins three cards: 9 beats 3, 5 beats 4, and 5 beats 4.",
                        _board("d1:r922 e2:b553 f2:b445 g2:b454", "assimilation"),
                        move="d1-d2=229",
                        crop="d2 g2",
                    ),
                ),
            ),
            Chapter(
                "Variant: Fortress",
                (
                    "Each army gains three 111 cards. When one is beaten it becomes a barrier, "
                    "which nothing can ever enter. If barriers box in one of your cards, so that "
                    "your army could never be destroyed, you lose.",
                ),
                (
                    Ruling(
                        "A beaten 111 becomes a barrier under Assimilation too.",
                        "Both variants say what becomes of a beaten card, and Fortress speaks of "
                        "this very card.",
                    ),
                    Ruling(
                        "You are boxed in when a move's new barriers cut an area in two or more, "
                        "and one part holds your cards only. If both players have such a part, "
                        "the one with the smaller part loses; if they are the same size, the "
                        "mover loses.",
                        "This is how we read the designer’s “boxed in”: shut where the enemy can "
                        "never reach. It also settles a wall that shuts in both players.",
                    ),
                    Ruling(
                        "Clearing the enemy out of an area that was already walled off loses "
                        "nothing.",
                        "No new barrier shut you in, and winning a fight should not lose the game.",
                    ),
                ),
                (
                    Figure(
                        "The new barrier boxes in Blue's corner card, so Red wins.",
                        _board("a1:b922 a2:x b1:x b2:b111 d2:r454", "fortress"),
                        move="d2-c2=454",
                        crop="a1 d2",
                    ),
                ),
            ),
        ),
    )
