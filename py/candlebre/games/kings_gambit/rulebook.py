"""The rules of King's Gambit, for players."""

from candlebre.core.figure import Figure
from candlebre.core.setup import listed
from candlebre.core.teaching import Chapter, HouseRule, Rulebook, Ruling
from candlebre.games.kings_gambit.army import STANDARD_ARMY, Army
from candlebre.games.kings_gambit.rules import KingsGambit
from candlebre.i18n import _, ngettext, pgettext


def _board(pieces: str, variants: str = "", house_rule: str = "") -> dict[str, str]:
    return {"Board": f"{pieces} m1:r454 m4:b454", "Variants": variants, "HouseRules": house_rule}


_ARMIES = (
    "c1:r454 d1:r553 e1:r652 f1:r922 g1:r733 h1:r832 i1:r643 j1:r535 k1:r445 "
    "c4:b553 d4:b454 e4:b832 f4:b643 g4:b922 h4:b733 i4:b652 j4:b544 k4:b355"
)

_PLACED = Figure(_("Both armies, placed and ready."), {"Board": _ARMIES})
_TWO_FIGHTS, _A_TIE = "d1:r652 c2:b292 e2:b553", "d2:r553 e2:b733"
_HOUSE_RULES = (
    HouseRule(
        "all-fights",
        _(
            "Only the card that moved starts fights. It has them all, even once it is beaten, so "
            "every enemy that faces a higher number on it falls. Under Assimilation this changes "
            "nothing."
        ),
        Figure(
            _("Red loses by 7 first, so its 6 never fights the 3."),
            _board(_TWO_FIGHTS),
            move="d1-d2=526",
            crop="c2 e2",
        ),
        Figure(
            _("Red is beaten, but its 6 still beats the 3."),
            _board(_TWO_FIGHTS, house_rule="all-fights"),
            move="d1-d2=526",
            crop="c2 e2",
        ),
    ),
    HouseRule(
        "turn-in-place",
        _(
            "A card may stay on its triangle and turn to lie differently. That is your move, and "
            "the card then fights as if it had just arrived."
        ),
        Figure(_("The 3s have tied. Red can only move."), _board(_A_TIE), crop="c2 e2", reach="d2"),
        Figure(
            _("Red turns where it stands, and its 5 beats the 3."),
            _board(_A_TIE, house_rule="turn-in-place"),
            move="d2-d2=355",
            crop="c2 e2",
        ),
    ),
)


def _about(army: Army) -> str:
    cards = listed(army.cards, "and")
    if army != STANDARD_ARMY:
        return ngettext(
            "Each army has {count} card with a number on every edge: {cards}.",
            "Each army has {count} cards with a number on every edge: {cards}.",
            len(army.cards),
        ).format(count=len(army.cards), cards=cards)
    return _(
        "Each army has nine cards with a number on every edge: {cards}. Every card "
        "adds up to 13, so a strong edge always comes with a weak one."
    ).format(cards=cards)


def make_rulebook(game: KingsGambit) -> Rulebook:
    army = game.army
    target = army.to_assimilate
    return Rulebook(
        house_rules=_HOUSE_RULES,
        aim=_("Destroy the whole enemy army."),
        cover=Figure(
            _("Red and blue cards meet in the middle of the board."),
            {"Board": "e2:r553 f2:r229 g2:b733 g3:b454 h3:b832"},
            crop="e2 h2 e3 h3",
        ),
        chapters=(
            Chapter(
                _("The board and the armies"),
                (
                    _(
                        "The board is four rows of 13 triangles. Row 1 is Red's home and row 4 is "
                        "Blue's."
                    ),
                    _about(army),
                ),
                (
                    Ruling(
                        _("The corner triangle a1 points up."),
                        _("The board has to lie one way or the other."),
                    ),
                    Ruling(
                        _(
                            "A card's numbers read clockwise. Cards turn, but are never turned "
                            "over."
                        ),
                        _("Otherwise a card and its mirror image would be the same card."),
                    ),
                ),
                (_PLACED,) if army == STANDARD_ARMY else (),
            ),
            Chapter(
                pgettext("chapter", "Placing"),
                (
                    _(
                        "Red puts one card in its home row. Blue puts two in its own, then Red "
                        "two, and so on until every card is down. Turn each card any way you "
                        "like. Red then makes the first move."
                    ),
                ),
            ),
            Chapter(
                pgettext("chapter", "Moving"),
                (
                    _(
                        "On your turn, move one card to an empty triangle: the one on either "
                        "side, one of the three in front, or one of the three behind. You may "
                        "turn the card as it goes. You cannot pass."
                    ),
                ),
                (
                    Ruling(
                        _("A card cannot turn without moving."),
                        _(
                            "The designer lets a card turn as it moves, and allows no pass. "
                            "Turning on the spot would often be a pass."
                        ),
                        "turn-in-place",
                    ),
                ),
                (
                    Figure(
                        _("A card can reach eight triangles."),
                        _board("e2:r652"),
                        crop="c1 g3",
                        reach="e2",
                    ),
                ),
            ),
            Chapter(
                pgettext("chapter", "Fighting"),
                (
                    _(
                        "When your card arrives edge to edge with an enemy, compare the two "
                        "numbers that touch. The lower card is destroyed, even if it is yours. If "
                        "they are equal, both stay."
                    ),
                    _(
                        "If your card touches several enemies, the fight with the biggest "
                        "difference comes first."
                    ),
                ),
                (
                    Ruling(
                        _(
                            "Only the card that moved starts fights, and once it is beaten it "
                            "fights no more."
                        ),
                        _(
                            "The designer says that “all combats must be resolved”, the largest "
                            "difference first. We read that as an order that stops when the mover "
                            "falls. It can also mean that a beaten card has every one of its "
                            "fights."
                        ),
                        "all-fights",
                    ),
                    Ruling(
                        _("If two differences are equal, the mover's win comes first."),
                        _("One of them has to be first, and this way rewards attack."),
                    ),
                ),
                (
                    Figure(
                        _("Red turns its 9 to meet a 3, and wins."),
                        _board("c2:r922 e2:b553"),
                        move="c2-d2=229",
                        crop="c2 f2",
                    ),
                    Figure(
                        _("Red wins by 6 on the right, then loses by 3 on the left."),
                        _board("d1:r922 c2:b454 e2:b553"),
                        move="d1-d2=229",
                        crop="c2 e2",
                    ),
                ),
            ),
            Chapter(
                pgettext("chapter", "Winning"),
                (_("You win when the enemy has no card left."),),
                (
                    Ruling(
                        _("A player who cannot move loses."),
                        _("There is no passing, so the game could not go on."),
                    ),
                    Ruling(
                        _(
                            "The game is drawn when the same position comes up for the third "
                            "time, or after 100 moves in a row, 50 each, in which no card is "
                            "beaten."
                        ),
                        _(
                            "A game has to end. Two cards can need over 80 moves to catch one, "
                            "and a win for the larger army would reward running away."
                        ),
                    ),
                ),
            ),
            Chapter(
                _("Variant: Surprise Attack"),
                (
                    _(
                        "Shuffle each army into a face-down pile. To place, take your top card, "
                        "and look no further. It goes down face up. The three variants can be "
                        "mixed freely."
                    ),
                ),
            ),
            Chapter(
                _("Variant: Assimilation"),
                (
                    _(
                        "A beaten card stays where it is and changes sides: on a table, mark it "
                        "with a token of its new colour. It at once fights the old friends that "
                        "it touches. Those it beats change sides too, and so on in a chain. A "
                        "card that has changed sides cannot lose again in the same turn."
                    ),
                    ngettext(
                        "Hold {count} card at the end of your own turn, and you win.",
                        "Hold {count} cards at the end of your own turn, and you win.",
                        target,
                    ).format(count=target),
                ),
                (
                    Ruling(
                        _(
                            "A chain runs to its end before the mover's next fight. If it has "
                            "already won that enemy over, there is no fight."
                        ),
                        _(
                            "The designer has a card fight at once when it changes sides, so its "
                            "chain comes first."
                        ),
                    ),
                    Ruling(
                        _(
                            "A mover that loses changes sides, and starts a chain for the other "
                            "player."
                        ),
                        _("It is a beaten card like any other."),
                    ),
                    Ruling(
                        # Translators: {target} is the number of cards that wins, such as 14.
                        _("Fortress cards do not count toward the {target}.").format(target=target),
                        _("They never change sides, so they would only be a head start."),
                    ),
                ),
                (
                    Figure(
                        _("One move wins three cards: 9 beats 3, 5 beats 4, and 5 beats 4."),
                        _board("d1:r922 e2:b553 f2:b445 g2:b454", "assimilation"),
                        move="d1-d2=229",
                        crop="d2 g2",
                    ),
                ),
            ),
            Chapter(
                _("Variant: Fortress"),
                (
                    _(
                        "Each army gains three 111 cards. When one is beaten it becomes a "
                        "barrier, which nothing can ever enter. If barriers box in one of your "
                        "cards, so that your army could never be destroyed, you lose."
                    ),
                ),
                (
                    Ruling(
                        _("A beaten 111 becomes a barrier under Assimilation too."),
                        _(
                            "Both variants say what becomes of a beaten card, and Fortress speaks "
                            "of this very card."
                        ),
                    ),
                    Ruling(
                        _(
                            "You are boxed in when a move's new barriers cut an area in two or "
                            "more, and one part holds your cards only. If both players have such "
                            "a part, the one with the smaller part loses; if they are the same "
                            "size, the mover loses."
                        ),
                        _(
                            "This is how we read the designer’s “boxed in”: shut where the enemy "
                            "can never reach. It also settles a wall that shuts in both players."
                        ),
                    ),
                    Ruling(
                        _(
                            "Clearing the enemy out of an area that was already walled off loses "
                            "nothing."
                        ),
                        _(
                            "No new barrier shut you in, and winning a fight should not lose the "
                            "game."
                        ),
                    ),
                ),
                (
                    Figure(
                        _("The new barrier boxes in Blue's corner card, so Red wins."),
                        _board("a1:b922 a2:x b1:x b2:b111 d2:r454", "fortress"),
                        move="d2-c2=454",
                        crop="a1 d2",
                    ),
                ),
            ),
        ),
    )
