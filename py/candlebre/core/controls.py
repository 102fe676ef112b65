"""The contract for the words and aids that make one game playable by hand."""

from collections.abc import Mapping
from typing import Any, ClassVar

from candlebre.core.game import AnyGame, Gesture, View


class Controls:
    """Every method has a plain default, so a new game overrides only what it can say better."""

    chores: Mapping[str, str] = {}
    """For each phase that the computer can finish for a player, the button's label."""
    endings: Mapping[str, str] = {}
    """A sentence for each reason. It may use {winner}, {loser}, {score} and the winner's {held}."""
    own_goals: Mapping[str, str] = {}
    """For a reason by which a player's own move can lose, the warning before it is played."""
    plural_sides: ClassVar[bool] = False
    keeps_hands: ClassVar[bool] = False
    """Whether a position on the board goes with cards in hand."""
    alarm_switch: ClassVar[tuple[str, str] | None] = None
    """The label and note of the setting that turns `alarm` on."""
    noun: ClassVar[str] = "piece"

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def prompt(self, view: View) -> str:
        """What the side to move should do first."""
        return f"Choose a {self.noun}."

    def describe(self, piece: str, cell: str = "") -> str:
        return piece

    def spell(self, gesture: Gesture) -> str:
        """The move that a hand tried to make, legal or not, so that the rules can say why."""
        return f"{gesture.source}-{gesture.target}"

    def stuck(self, piece: str) -> str:
        """Why a player's own piece has no move."""
        return f"That {self.noun} has nowhere to go."

    def unowned(self, piece: str) -> str:
        """Why a piece that belongs to neither side cannot be lifted."""
        return "That cannot be moved."

    def hand_room(self, position: Any) -> int:
        """The places to keep in each hand, so that the board holds still as hands change."""
        if not self.game.view(position, None).hands:
            return 0
        hands = self.game.view(self.game.start, None).hands
        return max(len(set(hand)) for hand in hands.values())

    def tally(self, view: View, side: str) -> str:
        """What follows a side's score."""
        return ""

    def in_danger(self, position: Any) -> set[str]:
        """The cells of the side to move that the other side could take next."""
        return set()

    def alarm(self, position: Any) -> tuple[str, str] | None:
        """A cell whose loss would end the game and can happen next, and a sentence on it."""
        return None

    def palette(self) -> tuple[str, ...]:
        """The pieces that the editor offers."""
        return ()

    def lies(self, piece: str) -> tuple[str, ...]:
        """The ways in which a piece can lie, starting with this one."""
        return (piece,)
