"""Offering a draw."""

ASKING = "You offer a draw…"
DECLINED = "No draw: the {name} wants to play on."
COMPUTER_DECLINED = "No draw: the computer wants to play on."
MOVE_FIRST = "Make your move first. The offer then goes in the link that you send."
LINK_OFFERS = "This link also offers your friend a draw."
