"""The rules of Untitled Card Game, for players."""

from candlebre.core.figure import Figure
from candlebre.core.teaching import Chapter, HouseRule, Rulebook, Ruling
from candlebre.games.untitled_card_game.rules import UntitledCardGame
from candlebre.i18n import _, ngettext, pgettext

_HANDS = {"Size": "3", "Red": "7711 6532 4444 8800 7171", "Blue": "5353 7432 6622 5551"}
_OUR_DECK = Ruling(
    _(
        "The deck is the 38 cards that the numbers 1 to 7 allow, four mirror images, and the two "
        "with eights."
    ),
    _("We did not have the designer’s list of cards, so we made one that fits the description."),
    "Deck",
)
_IN_A_ROW = {
    "Size": "3",
    "Board": "b2:b6532 c2:b4444 b3:b5353",
    "Red": "7711 7171 8800",
    "Blue": "7432 6622 5551",
}
_CHAIN = HouseRule(
    "chain",
    _(
        "A claimed card at once claims each enemy beside it whose touching number is lower than "
        "its own, and so on."
    ),
    Figure(_("Red's 7 claims one card, and that is all."), _IN_A_ROW, move="7711@a2"),
    Figure(
        _("The claimed card claims two more."), _IN_A_ROW | {"HouseRules": "chain"}, move="7711@a2"
    ),
)


def _grid(game: UntitledCardGame) -> str:
    if "Deck" not in game.tags:
        return _("The usual grid is 4×4. You can also play on 3×3, 5×5 or 6×6.")
    text = _("This game has a {size}×{size} grid. Red holds {red} of the cards, and Blue {blue}.")
    return text.format(size=game.size, red=(game.size**2 + 1) // 2, blue=game.size**2 // 2)


def _about(game: UntitledCardGame) -> str:
    if "Deck" not in game.tags:
        return _(
            "There are 44 different cards. Each has a number on every edge, and they add up to 16. "
            "Two cards have 0s and 8s, and you may leave them out."
        )
    return ngettext(
        "This game has a deck of its own: {count} card, with a number on every edge.",
        "This game has a deck of its own: {count} different cards, with a number on every edge.",
        len(game.cards),
    ).format(count=len(game.cards))


def make_rulebook(game: UntitledCardGame) -> Rulebook:
    return Rulebook(
        house_rules=(_CHAIN,),
        aim=_("Own more cards than your opponent when the grid is full."),
        cover=Figure(
            _("Red and blue cards side by side on the grid."),
            {
                "Board": "a2:r6532 b2:b3535 b3:r1771 c3:b2743 c2:r4444 d1:b6262 a3:b5524",
                "Red": "7171 8800 5551 6631 5443",
                "Blue": "6622 7333 5533 6343",
            },
            crop="a2 c3",
        ),
        chapters=(
            Chapter(
                _("The grid and the cards"),
                (
                    _grid(game),
                    _about(game),
                ),
                () if "Deck" in game.tags else (_OUR_DECK,),
            ),
            Chapter(
                pgettext("chapter", "Picking hands"),
                (
                    _(
                        "Before you play, pick your hands: one card for every square, so eight "
                        "each on 4×4. On an odd grid Red has the extra card."
                    ),
                ),
                (
                    Ruling(
                        _(
                            "Pick one at a time from the face-up deck, Red first. Red then plays "
                            "first."
                        ),
                        _(
                            "The designer has the players pick their hands, and does not say how. "
                            "Taking turns keeps it close."
                        ),
                    ),
                    Ruling(
                        _("For a quick start, deal the hands instead, either face up or hidden."),
                        _("Picking can take as long as the game."),
                        "Hands",
                    ),
                ),
            ),
            Chapter(
                pgettext("chapter", "Playing"),
                (
                    _(
                        "On your turn, lay one card on any empty square, turned any way you like. "
                        "It claims each enemy card beside it whose touching number is lower than "
                        "its own. On a table, show who owns each card with a counter."
                    ),
                    _("A card is never lost by being laid, even next to a higher number."),
                ),
                (
                    Ruling(
                        _("A claimed card does not go on to claim others."),
                        _("In the designer’s rules, only the card that is laid claims."),
                        "chain",
                    ),
                ),
                (
                    Figure(
                        _("Red's 7s beat a 3 and a 6, and claim both cards."),
                        _HANDS | {"Board": "a2:b4354 b3:b2266", "Blue": "5353 7432 5551"},
                        move="7117@b2",
                    ),
                    Figure(
                        _("An equal or higher number holds, and Red's card is safe too."),
                        _HANDS | {"Board": "a2:b3445 b3:b2266", "Blue": "5353 7432 5551"},
                        move="4444@b2",
                    ),
                ),
            ),
            Chapter(
                pgettext("chapter", "Winning"),
                (
                    _(
                        "When the grid is full, whoever owns more cards wins. On an odd grid Blue "
                        "has laid one card fewer, and gets a bonus point."
                    ),
                ),
                (
                    Ruling(
                        _("Equal scores are a draw."),
                        _(
                            "The designer gives a bonus point on odd grids only, so an even grid "
                            "can end level."
                        ),
                    ),
                ),
            ),
        ),
    )
