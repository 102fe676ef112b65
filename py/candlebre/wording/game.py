"""The contract for what the board says about one game."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.core.game import AnyGame, View
from candlebre.wording.plural import plural


class Wording:
    """A game names its sides, and replaces any sentence that it can put better.

    These sentences speak of pieces. `CardWording` has the same ones for cards.
    """

    sides: ClassVar[Mapping[str, str]]
    """Each side's name, by its id."""
    wins: ClassVar[Mapping[str, str]]
    """The headline when a side has won, by its id."""
    endings: ClassVar[Mapping[str, str]] = {}
    """A sentence for each reason. It may use {winner}, {loser}, {score} and the winner's {held}."""
    own_goals: ClassVar[Mapping[str, str]] = {}
    """For a reason by which a player's own move can lose, the warning before it is played."""
    auto_finish: ClassVar[Mapping[str, str]] = {}
    """For each phase that the computer offers to finish for a player, the button's label."""
    opening_variants: ClassVar[tuple[str, ...]] = ()
    """The variants that change only how a game starts, so that a puzzle need not name them."""
    alarm: ClassVar[str] = ""
    """Said while `Controls.alarm` names a cell."""
    alarm_switch: ClassVar[tuple[str, str] | None] = None
    """The label and the note of the setting that turns the alarm on."""

    out_of_reach = "Nothing of yours can go there."
    choose_second = "Now choose the piece to go there."
    not_yours = "That is not your piece."
    not_now = "That piece cannot be played now. Choose one from your hand."
    face_down = "That piece is still face down. Play the one that is face up."
    nobodys = "That cannot be moved."
    which_piece = "Use the piece that is marked in green. Ask again to see where."
    counted = ("{} piece", "{} pieces")

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def prompt(self, view: View) -> str:
        """What the side to move should do first."""
        return "Choose a piece."

    def describe(self, piece: str, cell: str = "") -> str:
        """A piece for someone who cannot see it. On a cell, say which way it faces."""
        return piece

    def stuck(self, piece: str) -> str:
        """Why a player's own piece has no move."""
        return "That piece has nowhere to go."

    def score_note(self, side: str) -> str:
        """What follows a side's score, such as "of 14"."""
        return ""

    def takings(self, won: int, lost: int) -> str:
        """What a move that is about to be played would win and lose."""
        taken, given = plural(won, *self.counted), plural(lost, *self.counted)
        if won and lost:
            return f"You take {taken} and lose {given}."
        if won:
            return f"You take {taken}."
        return f"You lose {given}." if lost else "Nothing is taken."


class CardWording(Wording):
    """For a game of cards between Red and Blue."""

    sides: ClassVar[Mapping[str, str]] = {"red": "Red", "blue": "Blue"}
    wins: ClassVar[Mapping[str, str]] = {"red": "Red wins!", "blue": "Blue wins!"}

    choose_second = "Now choose the card to go there."
    not_yours = "That is not your card."
    not_now = "That card cannot be played now. Choose one from your hand."
    face_down = "That card is still face down. Play the one that is face up."
    which_piece = "Use the card that is marked in green. Ask again to see where."
    counted = ("{} card", "{} cards")

    def describe(self, piece: str, cell: str = "") -> str:
        card = self.game.read_piece(piece)
        name = {"red": "red card", "blue": "blue card", None: "card"}[card.side]
        return f"{name}, face down" if card.is_hidden else f"{name} {' '.join(card.face)}"

    def stuck(self, piece: str) -> str:
        return "That card has nowhere to go."
