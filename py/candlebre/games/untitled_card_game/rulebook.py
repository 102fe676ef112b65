"""The rules of Untitled Card Game, for players."""

from candlebre.core.teaching import Chapter, Figure, Rulebook

_HANDS = {"Size": "3", "Red": "7711 6532 4444 8800 7171", "Blue": "5353 7432 6622 5551"}

RULEBOOK = Rulebook(
    aim="Own more cards than your opponent when the grid is full.",
    cover=Figure(
        "Red and blue cards side by side on the grid.",
        {
            "Board": "a2:r6532 b2:b3535 b3:r1771 c3:b2743 c2:r4444 d1:b6262 a3:b5524",
            "Red": "7171 8800 5551 6631 5443",
            "Blue": "6622 7333 5533 6343",
        },
        crop="a2 c3",
    ),
    chapters=(
        Chapter(
            "The grid and the cards",
            (
                "The usual grid is 4×4. You can also play on 3×3, 5×5 or 6×6.",
                "There are 44 different cards. Each has a number on every edge, and they add up "
                "to 16. Two cards have 0s and 8s, and you may leave them out.",
            ),
            (
                "The designer's list of cards is lost. Our deck is the 38 cards that the numbers "
                "1 to 7 allow, four mirror images, and the two with eights.",
            ),
        ),
        Chapter(
            "Picking hands",
            (
                "Before you play, pick your hands: one card for every square, so eight each on "
                "4×4. On an odd grid Red has the extra card.",
            ),
            (
                "Pick one at a time from the face-up deck, Red first. Red then plays first.",
                "For a quick start, deal the hands instead, either face up or hidden.",
            ),
        ),
        Chapter(
            "Playing",
            (
                "On your turn, lay one card on any empty square, turned any way you like. It "
                "claims each enemy card beside it whose touching number is lower than its own. On "
                "a table, show who owns each card with a counter.",
                "A card is never lost by being laid, even next to a higher number.",
            ),
            ("A claimed card does not go on to claim others.",),
            (
                Figure(
                    "Red's 7s beat a 3 and a 6, and claim both cards.",
                    _HANDS | {"Board": "a2:b4354 b3:b2266", "Blue": "5353 7432 5551"},
                    move="7117@b2",
                ),
                Figure(
                    "An equal or higher number holds, and Red's card is safe too.",
                    _HANDS | {"Board": "a2:b3445 b3:b2266", "Blue": "5353 7432 5551"},
                    move="4444@b2",
                ),
            ),
        ),
        Chapter(
            "Winning",
            (
                "When the grid is full, whoever owns more cards wins. On an odd grid Blue has "
                "laid one card fewer, and gets a bonus point.",
            ),
            ("Equal scores are a draw.",),
        ),
    ),
)
