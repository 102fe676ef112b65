"""Sending a game, embedding it, and what is said when a friend's link is opened."""

from candlebre.wording.common import moves

SEND_TITLE = "Send your move"
TOO_SOON = "It is your turn. Finish it, and you get a link to send to your friend."
FRIEND_OPENS = "Your friend opens this link to see your move."
TRUST = "A link holds the whole deal, so hidden cards rest on trust."
RECORD_WAITS = "The record spells out the hidden cards, so it is offered once the game is over."
LINK = "Link"
SHARE = "Share"
COPY_LINK = "Copy link"
QR_CODE = "QR code"
QR_LABEL = "The link as a QR code"
QR_TOO_LONG = "This link is too long for a QR code."
THE_RECORD = "The record"
COPY_RECORD = "Copy record"
DOWNLOAD = "Download"
RECORD_NOT_COPIED = "This browser would not copy it. Use Download instead."

SAME = "You already have this move."
OLDER = "That link is an older one. Here is the latest position."
ELSEWHERE = (
    "This link has a move for your side, {move}, that was made on another device or browser."
)
RESIGNED = "{side} resigned while a move was on its way, and the resignation stands."
ENDED_FIRST = "{side} resigned, but the last move had already ended the game. Its result stands."

DEPARTS_TITLE = "This link departs from your game"
OTHER_SETUP = "Its set-up is not the same. Both games can be kept."
OPEN_SEPARATELY = "Open the link as a separate game"
STAY = "Stay with my game"


def parting(shared: int, ours: str, theirs: str) -> str:
    return (
        f"They part after {moves(shared)}: you have {ours}, and the link has {theirs}. "
        "Someone may have taken a move back. Both games can be kept."
    )
