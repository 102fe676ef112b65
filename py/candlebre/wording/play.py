"""The screen on which a game is played, and its dialogs."""

UNDO, REDO = "Undo", "Redo"
MORE = "More"
PAUSE = "Pause"
REVIEW = "Review"
REMATCH = "Rematch"
NEXT_LEVEL = "Next level"
PLAY_AGAIN = "Play again"
EASIER = "Easier"
RESULT, SEE_THE_BOARD = "Result", "See the board"
SEND_LINK, PASTE_REPLY = "Send link", "Paste"
SHARE_REFUSED = "Sharing is not allowed here. More has other ways to send the link."

YOUR_TURN, YOUR_TURN_SIDE = "Your turn", "Your turn, {side}"
GOOD_TRY = "Good try!"
MENU = "Menu"
YOU_WIN = "You win!"
NAME_WINS = "{name} wins!"
SAYS = "{name}: “{line}”"
GAME_OVER = "The game is over."
PAUSED = "Paused."
PAUSED_REFUSAL = "The game is paused. Press Play on."
WATCHING_REFUSAL = "The computer plays both sides of this game."
COMPUTER_STOPPED = "The computer has stopped. Tap the board to wake it."
CHOOSE_TARGET_OR_TURN = "Choose where it goes, or tap it again to turn it."
CHOOSE_TARGET = "Choose where it goes."
TAKEN_BACK = "Taken back."
LOOKING_FOR_HINT = "Looking for a good move…"
FORKED = "This game was changed in another tab, so this one goes on as a copy."

CURTAIN_TITLE = "Pass the tablet to {side}"
CURTAIN = "Pass the tablet to {side}."
LOOK_AWAY = "{side}, look away"
SHOW_CARDS_FIRST = "First show your cards."
REVEAL = "I am {side}: show my cards"
NOTHING_PLAYED = "Nothing was played."
CARD_SEEN = "Taken back. A card that has been shown is now hidden again, but it may be remembered."
CARDS_SHOWN_TITLE = "The hidden cards have been shown"
CARDS_SHOWN = (
    "A review or a record of this game has shown them. If you go on, they are no longer a secret."
)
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
FRIENDS_CARDS_TITLE = "Is your friend here with you?"
FRIENDS_CARDS = (
    "Their cards are hidden from you. If you play both sides here, this device will show them."
)
FRIEND_IS_HERE, KEEP_TO_LINKS = "Yes, my friend is here", "No, keep to links"
NEW_GAME = "New game"
WHO_STAYS = "Which side stays on this device? Your friend takes the other."
STAYER_IS_SHOWN = "This device will then show that side’s hidden cards."

RESIGN = "Resign"
RESIGN_TITLE = "Resign for {side}?"
RESIGN_INSTEAD = "Resign for {side} instead"
RESIGN_UNDOABLE = "The other side wins. Undo takes it back."
RESIGN_FINAL = "The other side wins. It cannot be taken back."

WHO_IS_PLAYING = "Who is playing?"
OFFER_A_DRAW = "Offer a draw"
DRAW_TITLE, AGREE_A_DRAW = "Agree a draw?", "Agree a draw"
BOTH_AGREE = "If you both agree, the game ends with no winner. Undo takes it back."
FRIEND_OFFERS = (
    "Your friend offers a draw. If you agree, send them the link. It cannot be taken back."
)

SCORE_TITLE = "Take back this result?"
UNMAKES_CHAMPION = (
    "It has been counted, and a winner has been named. Undo takes it off the scoreboard."
)
CHANGES_SCORE = "Later games have been played since. Undo takes this one off the scoreboard."
TAKE_IT_BACK = "Take it back"
