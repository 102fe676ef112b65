"""What the controls of the analysis board ask for."""

from enum import auto

from candlebre.ui.screen import Action


class ReviewAction(Action):
    SEEK = auto()
    """Its value is the number of the main line's moves to show."""
    STEP = auto()
    """Its value is first, previous, next or last, or main to leave a variation."""
    OPEN = auto()
    """Its value is a node's id. A move with something to learn is played out and explained."""
    PLAY = auto()
    """Its value is a move."""
    NEXT_MISTAKE = auto()
    SUMMARY = auto()
    STOP_OR_GO_ON = auto()
    TRY_AGAIN = auto()
    WATCH_AGAIN = auto()
    FIND_BETTER = auto()
    SHOW_BETTER = auto()
    MORE = auto()
    SHARE = auto()
    WRITE_NOTE = auto()
    SAVE_NOTE = auto()
    PROMOTE = auto()
    DELETE = auto()
    UNDO = auto()
