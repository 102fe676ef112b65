"""The screen on which a game is played, its dialogs, and the handicap before it."""

from candlebre.wording.plural import plural

UNDO, REDO = "Undo", "Redo"
FLIP = "Flip"
MORE = "More"
PAUSE = "Pause"
REVIEW = "Review"
REMATCH = "Rematch"
NEXT_LEVEL = "Next level"
SEND_LINK = "Send link"

GAME_OVER = "The game is over."
PAUSED = "Paused."
PAUSED_REFUSAL = "The game is paused. Press Play on."
WATCHING_REFUSAL = "The computer plays both sides of this game."
COMPUTER_STOPPED = "The computer has stopped. Tap the board to wake it."
CHOOSE_TARGET = "Choose where it goes."
CHOOSE_TARGET_OR_TURN = "Choose where it goes. Tap it again to turn it."
LEVEL_BEATEN = "You beat level {level}!"
TAKEN_BACK = "Taken back."
LOOKING_FOR_HINT = "Looking for a good move…"
HINT_SPOKEN = "Hint: {move}."
FORKED = "This game was changed in another tab, so this one goes on as a copy."

CURTAIN_TITLE = "Pass the tablet to {side}"
CURTAIN = "Pass the tablet to {side}."
REVEAL = "I am {side}: show my cards"
NOTHING_PLAYED = "Nothing was played."
CARD_SEEN = "Taken back. A card that has been shown is now hidden again, but it may be remembered."
CARDS_SHOWN_TITLE = "The hidden cards have been shown"
CARDS_SHOWN = "A review of this game has shown them. If you go on, they are no longer a secret."
GO_ON_ANYWAY = "Go on anyway"
LEAVE_FINISHED = "Leave it finished"

WHICH_SIDE = "Which side are you? If this game is new to you, Rules explains it."
WHICH_SIDE_FIRST = "First say which side you are."
I_PLAY = "I play {side}"
I_SENT_THIS = "I sent this: I play {side}"

MORE_TITLE = "This game"
FLIP_THE_BOARD = "Flip the board"
GO_ON_BY_LINK = "Go on by link"
PLAY_BOTH_SIDES = "Play both sides here"
NEW_GAME = "New game"
WHO_STAYS = "Which side stays on this device? Your friend takes the other."
STAYER_IS_SHOWN = "This device will then show that side’s hidden cards."

RESIGN = "Resign"
RESIGN_TITLE = "Resign for {side}?"
RESIGN_INSTEAD = "Resign for {side} instead"
RESIGN_UNDOABLE = "The other side wins. Undo takes it back."
RESIGN_FINAL = "The other side wins. In a game by link it cannot be taken back."

SWAP_SIDES = "Swap sides"
SAME_SIDES = "Same sides"
WINNER_GIVES = "The winner gives up a piece"

START = "Start"
START_FIRST = "Press Start first."
GIVE_ANY = "Tap any piece to give it up. Tap its square again to put it back."
GIVE_WINNERS = "{side} won, so tap one of their pieces to give it up."
GIVE_DONE = "Press Start, or tap the empty square to put the piece back."
NOT_THE_WINNERS = "{side} won, so the piece must be one of theirs."
GIVEN_EARLIER = "That piece was given up in an earlier game."
GIVEN_UP = "{cell} given up."
PUT_BACK = "{cell} put back."


def pieces_given_up(number: int) -> str:
    return plural(number, "{} piece given up", "{} pieces given up")
