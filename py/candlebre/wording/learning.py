"""Lessons, puzzles and review. What each lesson teaches is with its game."""

from candlebre.wording.plural import plural

SKIP = "Skip"
PRESS_TRY_AGAIN = "Press Try again."

LESSONS = "Lessons"
LESSONS_TITLE = "Learn {title}"
NO_SUCH_LESSON = "{title} has no lesson called {name}."
DONE = "Done"
STEP = "Step {number} of {total}"
RIGHT, WRONG = "Well done!", "Not quite"
LESSON_DONE = "Lesson done!"
SHOW_ME = "Show me"
NEXT = "Next"
FIRST_GAME = "Play a first game"

PUZZLES_TITLE = "{title} puzzles"
NO_PUZZLES = "{title} has no puzzles."
NO_SUCH_PUZZLE = "{title} has no puzzle called {name}."
PUZZLE_OF_THE_DAY = "Puzzle of the day"
WAS_SOLVED = "Solved"
SOLVED_SO_FAR = "{solved} of {total} solved"
PUZZLE_LINK, SOLVED_PUZZLE_LINK = "Puzzle {number}", "Puzzle {number}, solved"
PUZZLE_TITLE = "Puzzle {number}: {grade}"
YOU_ARE = "You are {side}"
VARIANT_IN_FORCE = "{label}: {note}."
WAIT = "Wait a moment."
KEEP_GOING = "Good. Keep going."
SOLVED, NOT_SOLVED = "Solved!", "That does not do it"
RESTART = "Restart"
NEXT_PUZZLE = "Next puzzle"
PLAY_THIS = "Play {move}."

REVIEW_TITLE = "Review"
REVIEW_REFUSAL = "This is a review. Press Try again to play on from this position."
THE_START = "The start"
AFTER_MOVE = "After move {number} of {total}"
FIRST, PREVIOUS, FORWARD, LAST = "Start", "Back", "Forward", "End"
MOVES_REVIEWED = "Moves reviewed"
STOP, GO_ON = "Stop", "Go on"
NEXT_TURNING_POINT = "Next turning point ({count})"
NO_TURNING_POINTS = "No turning points"
EVEN = "The game is about even."
STOOD_BETTER = "{side} stood better: {chance:.0%}."
TURNING_POINTS = {
    "mistake": "Here {side} played {played}, a mistake that gave up a {loss:.0%} chance. "
    "Better was {best}, in green.",
    "blunder": "Here {side} played {played}, a blunder that gave up a {loss:.0%} chance. "
    "Better was {best}, in green.",
}
GRAPH = "Who stood better, move by move. Higher is better for {side}."
AHEAD = "{side} ahead"
PRACTICE_ONLY = "This is for practice: the review has shown the hidden cards."


def steps(number: int) -> str:
    return plural(number, "{} step", "{} steps")


def review_done(points: int) -> str:
    return plural(points, "Review done: {} turning point.", "Review done: {} turning points.")
