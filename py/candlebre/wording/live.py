"""Live play. A friend's {name} starts its sentence, because it may be "Your friend"."""

FRIEND = "Your friend"

NEWER_LINK = "This invitation was made by a newer version. Update to open it."
NOT_AN_INVITATION = "This link is not an invitation to a game. Ask for it again."
NEWER_GAME = "This live game was saved by a newer version. Update to open it."
GAME_DAMAGED = "This live game is damaged. It was kept, and Saved games can still replay it."
BAD_NOTE = "The move in this link could not be used. Ask your friend to send it again."
NEEDS_HTTPS = "A live game needs a page whose address starts with https."
NO_RELAY = "This site has no live play."
BY_LINK_INSTEAD = "This game goes by link instead."
NEEDS_UPDATE = "A newer version has joined this game. Go to the menu and update, to play on."
OUTRUN = "Another device made a different move for one of you. That move stands."
DISPLACED = "This browser no longer has the seat, so you are watching. Your game is still saved."

ADDRESS_IS_PRIVATE = "This address holds your seat and your cards, so send it to nobody."
SHOW_OWN_ADDRESS = "Show my private address"
WHOSE_SEAT = "Whose seat is this?"
WHOSE_ADDRESS = "This address holds one player’s own seat in a live game. Only they should take it."
I_WAS_SENT_IT, IT_IS_MINE = "A friend sent it to me", "It is my own"

INVITE, INVITE_TITLE = "Invite", "Invite a friend"
HOW_TO_INVITE = "Send this link, or show its QR code. The first person to open it plays you."
HOW_TO_INVITE_AGAIN = "Send this link. The first person to press Take the seat plays you."
HOW_TO_INVITE_BY_NOTE = "Send this link to your friend alone. Whoever has it can take their seat."
HOW_TO_LET_IN = "Send this link, or show its QR code. You will be asked before anyone sits down."
HOW_TO_WATCH = "Both seats are taken. Anyone else who opens this link can watch."
LINK_TO_WATCH = "Link to watch"
KEEP_THE_LINK = "Your friend need not be here now. Your moves wait for them."
STAY_FOR_GUEST = "Keep this game open until your friend comes."
STAY_OR_FREE = "Keep this game open until they come, or free Your friend’s seat under More."
NO_CONNECTION_YET = "There is no connection just now, so the link carries your moves itself."
TRUST = "Both devices hold the whole deal, so hidden cards rest on trust."
NOBODY_YET = "Not here yet"
WAITING_FOR_GUEST = "Invite a friend. They play as soon as they open the link."
WAITING_TO_LET_IN = "You will be asked before anyone new sits down."

FRIENDS_SEAT = "Your friend’s seat"
SEAT_IS_WANTED, SEE_WHO_ASKS = "Someone asks for your friend’s seat.", "See who asks"
SEAT_IS_TAKEN = "A browser has this seat. If it loses the seat, it can only watch."
SEAT_MAY_BE_TAKEN = "Your friend may have sat down already, while this device could not hear them."
SEAT_IS_FREE = "Nobody has this seat yet."
SEAT_SEES_CARDS = "Whoever gets the seat sees its hidden cards."
WHO_ASKS = "A browser that shows the number {number} asks for it. Is that your friend?"
GIVE_SEAT = "Give it to {number}"
HOW_TO_FREE = (
    "To move it, have your friend open the link in their new browser, and press Ask for the seat. "
    "If you free it instead, anyone who has the link can take it, even someone who is watching."
)
FREE_SEAT = "Free the seat"

HERE, AWAY, OUT_OF_REACH = "Here: {name}", "Away: {name}", "No connection"
FRIEND_HERE, FRIEND_AWAY = "Friend is here", "Friend is away"
CONNECTING = "Connecting…"
TO_MOVE = "Waiting for their move."
SENDING = "Sending your move…"
STORED = "Sent. {name} does not have your move yet."
NOT_KEPT = "Not delivered. Keep this game open until your friend is here."
DELIVERED = "Delivered. {name} has your move."
NOT_SENT = "No connection. Wait, or send your move by link."
CUT_OFF = "No connection. Wait, or paste your friend’s link."
ANSWER_BY_LINK = "Your friend wrote by link. Send the link back."
RESULT_STORED = "Sent. {name} does not have the result yet."
RESULT_NOT_SENT = "No connection, so the result may not have arrived."

WATCHING = "You are watching."
WATCHING_REFUSAL = "You are watching this game."
WATCHING_CUT_OFF = "You are watching, but there is no connection. This may not be the latest."
SEAT_UNKNOWN = "Your friend cannot be reached just now. If the link was meant for you, sit down."
HOST_NEEDED = "Your friend cannot be reached. Ask them to open the game, or to invite you again."
WATCHING_FREE_SEAT = "You are watching. One seat is free."
ASKING = "Your friend must let you in, by your number: {number}."
TAKE_SEAT, ASK_FOR_SEAT = "Take the seat", "Ask for the seat"
JOINED = "{name} has joined the game."

SAY, SAY_TITLE = "Say", "Say something"
REMARKS = {
    "hello": "Hello!",
    "luck": "Good luck!",
    "nice": "Nice move!",
    "oops": "Oops!",
    "thinking": "Let me think…",
    "soon": "Back soon.",
    "thanks": "Thank you!",
    "game": "Good game!",
}
"""By the names that messages give them, which cannot change."""

TAKE_BACK = "Take back"
THEY_OFFER = {
    "draw": "{name} offers a draw.",
    "take-back": "{name} asks to take a move back.",
    "rematch": "{name} would like a rematch.",
}
YOU_OFFER = {
    "draw": "You have offered a draw.",
    "take-back": "You have asked to take your move back.",
    "rematch": "You have asked for a rematch.",
}
ACCEPT = {"draw": "Agree", "take-back": "Allow", "rematch": "Rematch"}
REFUSE = "No thanks"
REFUSED = {
    "draw": "{name} wants to play on.",
    "take-back": "{name} says that the move stays.",
    "rematch": "{name} does not want a rematch now.",
}
TAKEN_BACK = "A move was taken back."
MATCH_SCORE = "Score in this match"
GAME_NUMBER = "Game {number}. You have swapped sides."

YOUR_NAME, SAVE_NAME = "Your name", "Save"
NAME = "Name"
NAME_NOTE = "Your friend sees it, and so does anyone who watches."
