"""The review of a game. What was wrong with a move is in `coach.py`."""

from candlebre.wording.plural import plural

TITLE = "Review"
REFUSAL = "This is a review. Press Try again to play on from here."
THE_START = "The start"
MOVE_OF = "Move {number} of {total}"
FIRST, PREVIOUS, FORWARD, LAST = "Start", "Back", "Forward", "End"
SUMMARY, MISTAKES, WHY = "Summary", "Mistakes", "Why?"
MOVES_REVIEWED = "Moves reviewed"
DONE = "The review is ready."
EVEN = "The game is about even."
A_LITTLE_AHEAD = "It looks a little better for {rival}."
WELL_AHEAD = "It looks much better for {rival}."
GRAPH = "Who stood better, move by move. Higher is better for {side}."
AHEAD = "{side} ahead"

WEAKEST = "weakest"
"""In place of a mark, for the move that a loser without any can learn from."""
SIGNS = {"blunder": "??", "mistake": "?", WEAKEST: "?!"}
_TITLES = {
    "": "Move {number}",
    "blunder": "Move {number}: a big mistake",
    "mistake": "Move {number}: a mistake",
    WEAKEST: "Move {number}: not the best",
}
WON = "{mover} won the game."
_QUIET_DEEDS = {
    "pick": "{mover} picked a card.",
    "place": "{mover} laid a card.",
    "move": "{mover} moved.",
}

SO_FAR = "The game so far"
LOOKED_AT = "Looking at the game: {done} of {total}"
STOP, GO_ON = "Stop", "Go on"
LEARN = "Learn from the mistakes"
LEARN_FROM_WEAKEST = "See what could be better"
ACCURATE = "accurate"
BEST_MOVE = "Move {number}: the best move"
QUIET_BEST = "A quiet move. Tap to see it."
COURSE = "Lessons on playing better"

STUDY_REFUSAL = "Use the buttons below to go on."
WHAT_FOLLOWED = "Watch what happened next."
WHAT_COULD_FOLLOW = "Watch what could have happened."
WATCH_AGAIN = "Replay"
FIND_BETTER = "Find a better move"
YOUR_GO = "Your turn"
FIND_ONE = "Can you find a better move for {side}?"
NOT_THE_QUERIED = "The ? shows the move that was played."
CHECKING = "Let me see…"
SAME_MOVE, NOT_BETTER = "That is the same move", "Not quite"
TRY_ANOTHER = "Try another"
FOUND_IT = "Well done!"
BETTER_THAN_PLAYED = "That is better than the move that was played."
BETTER_MOVE = "A better move"
IN_GREEN = "It is shown in green."


def move_title(number: int, mark: str) -> str:
    return _TITLES[mark].format(number=number)


def deed(kind: str, taken: int, lost: int) -> str:
    """The sentence for a move whose first event is of this kind."""
    if taken and lost:
        return "{mover} took {taken}, and lost {lost}."
    if taken:
        return "{mover} took {taken}."
    return "{mover} lost {lost}." if lost else _QUIET_DEEDS.get(kind, _QUIET_DEEDS["move"])


def marks(mistakes: int, blunders: int) -> str:
    small = plural(mistakes, "{} mistake", "{} mistakes")
    big = plural(blunders, "{} big mistake", "{} big mistakes")
    if mistakes and blunders:
        return f"{big} and {plural(mistakes, '{} small one', '{} small ones')}."
    return f"{big if blunders else small}." if mistakes or blunders else "No mistakes found."
