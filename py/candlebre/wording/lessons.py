"""Lessons. What each one teaches is with its game."""

from candlebre.wording.plural import plural

LESSONS = "Lessons"
TITLE = "Learn {title}"
NO_SUCH_LESSON = "{title} has no lesson called {name}."
HOW_TO_PLAY, PLAY_BETTER = "How to play", "How to play better"
DONE = "{steps} · Done"
UNDER_WAY = "{done} of {total} steps done"
STEP = "Step {number} of {total}"
RIGHT, WRONG = "Well done!", "Not quite"
LESSON_DONE = "Lesson done!"
FIRST_GAME, A_GAME = "Play a first game", "Try it in a game"
TO_THE_JOURNEY = "Back to the journey"
SKIPPED = "You skipped a step. Next goes back to it."


def steps(number: int) -> str:
    return plural(number, "{} step", "{} steps")
