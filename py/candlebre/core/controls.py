"""The contract for making one game's moves by hand."""

from typing import Any

from candlebre.core.game import AnyGame, Gesture


class Controls:
    """The defaults suit a game whose pieces move from cell to cell, and do not turn."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def rotations(self, piece: str) -> tuple[str, ...]:
        """The ways in which a piece can lie: this one, then each further turn anticlockwise.

        For `r652` they are `r652`, `r526` and `r265`. Ways that look alike count once.
        """
        return (piece,)

    def spell(self, gesture: Gesture) -> str:
        """The move that a hand tried to make, legal or not, so that the rules can say why."""
        return f"{gesture.source}-{gesture.target}"

    def hand_size(self, position: Any) -> int:
        """The places to keep in each hand, so that the board holds still as hands change."""
        if not self.game.view(position, None).hands:
            return 0
        hands = self.game.view(self.game.start, None).hands
        return max(len(set(hand)) for hand in hands.values())

    def in_danger(self, position: Any) -> set[str]:
        """The cells of the side to move that the other side could take next.

        Players see these, so they must not depend on a hidden card.
        """
        return set()

    def alarm(self, position: Any) -> str:
        """The cell whose loss would end the game, if it can be taken next. Otherwise ""."""
        return ""
