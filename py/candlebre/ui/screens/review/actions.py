"""What the controls of a review ask for."""

from enum import auto

from candlebre.ui.actions import Action


class ReviewAction(Action):
    SEEK = auto()
    """Its value is the number of moves to show."""
    OPEN = auto()
    """Its value is a move's number. One with something to learn is played out and explained."""
    NEXT_MISTAKE = auto()
    SUMMARY = auto()
    STOP_OR_GO_ON = auto()
    TRY_AGAIN = auto()
    SHARE = auto()
    WATCH_AGAIN = auto()
    FIND_BETTER = auto()
    SHOW_BETTER = auto()
