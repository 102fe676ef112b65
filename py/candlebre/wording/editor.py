"""The position editor."""

from candlebre.wording.plural import plural

TITLE = "Editor"
HOW = "Choose a piece, and tap the board. More taps turn or remove it."
REFUSAL = "Press Play to make moves from this position."
NOT_READY = "Not ready to play"
ALREADY_OVER = "This game is already over."
NO_MOVE = "Nothing can be moved for {side}. Change the board, or who is to move."
SEE_HANDS = "Press Hands to choose cards or deal them."
DRAFT_UNREADABLE = "The position that was kept cannot be opened. {cause}"
UNDONE, REDONE = "Undone.", "Done again."
PALETTE = "Pieces"
ERASER = "Eraser"
CELL_NOW = "{cell}: {piece}."

SET_UP = "Set-up"
TO_MOVE = "To move"
OWN_CARDS, STANDARD_CARDS = "Cards from the workshop", "Use the standard cards"
THE_BOARD = "The board"
CLEAR, CLEARED = "Clear", "The board is clear. Undo brings the position back."
RESET, WAS_RESET = "Reset", "This is the usual start. Undo brings the position back."

HANDS = "Hands"
HANDS_TITLE = "Cards in hand"
HOLDS = "{side} holds {count}"
DEAL, DEALT = (
    "Deal enough for the grid",
    "The hands are filled up. The cards that you chose are still there.",
)

LOOKING = "Looking for the best move…"
SHARE = "Share"
PICTURE = "Save a picture"


def dropped(number: int) -> str:
    return plural(
        number,
        "{} piece has no place in this set-up, and was taken away. Undo brings it back.",
        "{} pieces have no place in this set-up, and were taken away. Undo brings them back.",
    )
