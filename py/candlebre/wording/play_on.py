"""Playing on from a position in a review or the editor."""

TITLE = "Play from here"
YOU_PLAY = "You play"
AGAINST = "Against"
MOVES_FIRST = "{side} to move first."
START = "Start"
PRACTICE_ONLY = "This is for practice: the review has shown the hidden cards."
