"""What the controls of a game can ask for, besides the board's own actions."""

from enum import auto

from candlebre.ui.actions import Action


class PlayAction(Action):
    UNDO = auto()
    UNDO_ANYWAY = auto()
    """Undo, after being told what it would cost."""
    REDO = auto()
    HINT = auto()
    AUTO_FINISH = auto()
    PAUSE = auto()
    REVEAL = auto()
    LIST_MOVES = auto()
    REVIEW = auto()
    SHARE = auto()
    SEND_LINK = auto()
    REMATCH = auto()
    PLAY_AGAIN = auto()
    NEXT_LEVEL = auto()
    EASIER = auto()
    SEE_BOARD = auto()
    SEE_RESULT = auto()
    ASK_TO_PLAY_BOTH_SIDES = auto()
    PLAY_BOTH_SIDES = auto()
    SEAT_PLAYERS = auto()
    OFFER_A_DRAW = auto()
    AGREE_A_DRAW = auto()
    DECLINE_A_DRAW = auto()
    ASK_WHO_STAYS = auto()
    # The value of these is a side. That of the first two is empty unless it has its own buttons.
    MORE = auto()
    ASK_TO_RESIGN = auto()
    RESIGN = auto()
    GO_ON_BY_LINK = auto()
    CLAIM_SIDE = auto()
