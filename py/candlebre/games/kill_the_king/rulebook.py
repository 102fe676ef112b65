"""The rules of Kill The King!, for players."""

from candlebre.core.teaching import Chapter, Figure, Rulebook

RULEBOOK = Rulebook(
    aim="Killers: reach the king. Guards: remove every killer.",
    cover=Figure(
        "Killers close in on the king and his guards.",
        {
            "Board": "e5:king d5:guard f4:guard f6:guard e6:guard c4:killer c6:killer g5:killer "
            "h6:killer b5:killer d3:killer"
        },
        crop="c4 g6",
    ),
    chapters=(
        Chapter(
            "Setting up",
            (
                "The king stands in the middle of a 9×9 board, and never moves. His eight guards "
                "stand in a ring round him. Sixteen killers stand on every other square round "
                "the edge.",
            ),
            ("The killers' squares include the corners. You may use the other 16 instead.",),
            (Figure("The start of a game.", {}),),
        ),
        Chapter(
            "Moving",
            (
                "The killers go first. On your turn, move one piece. A killer steps one square in "
                "any direction. A guard goes one or two squares in one straight or diagonal line.",
                "Move onto an enemy, and it leaves the board.",
            ),
            (
                "A guard jumps over nothing, and cannot enter the king's square.",
                "When no guard is left, the killers move again and again.",
            ),
            (
                Figure(
                    "A killer steps one square.",
                    {"Board": "e5:king c3:killer i9:guard"},
                    crop="a1 e5",
                    reach="c3",
                ),
                Figure(
                    "A guard goes up to two, and can take this killer.",
                    {"Board": "e5:king c3:guard a3:killer", "Turn": "guards"},
                    crop="a1 e5",
                    reach="c3",
                ),
            ),
        ),
        Chapter(
            "Winning",
            ("The killers win by moving onto the king. The guards win by removing every killer.",),
            (
                "The game is drawn when the same position comes up for the third time, or after "
                "100 moves in a row in which nothing is taken.",
            ),
            (
                Figure(
                    "One killer gets through, and that is enough.",
                    {"Board": "e5:king d4:killer f6:guard f5:guard"},
                    move="d4-e5",
                    crop="c4 g6",
                ),
            ),
        ),
        Chapter(
            "Evening things up",
            (
                "In a rematch the winner may start with one piece fewer, and anyone may give up "
                "more. Each side keeps at least one piece, and the king always stays.",
            ),
        ),
    ),
)
