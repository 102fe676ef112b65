"""Puzzles. Their goals are in `coach.py`."""

from typing import NamedTuple

from candlebre.ai.coach.goals import Theme


class GroupWords(NamedTuple):
    title: str
    note: str


GRADES = (
    GroupWords("First steps", "The move that catches your eye."),
    GroupWords("Easy", "Look twice."),
    GroupWords("Tricky", "Think a move ahead."),
    GroupWords("Hard", "The best move is well hidden."),
)
THEMES: dict[Theme, GroupWords] = {
    "finish": GroupWords("The finish", "Bring the game home."),
    "free": GroupWords("A free capture", "Take something, and come out ahead."),
    "double": GroupWords("Two at once", "One move takes two or more."),
    "chain": GroupWords("A chain", "What you win over fights on for you."),
    "fork": GroupWords("A fork", "Attack two. Only one can get away."),
    "trap": GroupWords("A trap", "A quiet move first, and then there is no way out."),
    "one-two": GroupWords("One, two", "One capture leads to the next."),
    "sacrifice": GroupWords("A sacrifice", "Give something up, to get more back."),
    "patience": GroupWords("Patience", "The biggest capture is not the best."),
    "defence": GroupWords("Defence", "Get out of danger."),
}

TITLE = "{title} puzzles"
NO_PUZZLES = "{title} has no puzzles."
NO_SUCH_PUZZLE = "{title} has no puzzle called {name}."
NO_SUCH_GROUP = "{title} has no group of puzzles called {name}."
OF_THE_DAY = "Puzzle of the day"
FOR_YOU = "Next puzzle for you"
BY_GRADE, BY_THEME = "From easy to hard", "Tricks to learn"
SOLVED_SO_FAR = "{solved} of {total} solved"
ALL_SOLVED = "You have solved all of these!"
SHOW_MORE = "Show more"
LABEL = "{theme} · {grade}"
SOLVED_LABEL = "{theme} · {grade} · solved"

YOU_ARE = "You are {side}"
VARIANT_IN_FORCE = "{label}: {note}."
WAIT = "Wait a moment."
KEEP_GOING = "Good. Keep going."
SOLVED, NOT_SOLVED = "Solved!", "Not quite"
RESTART = "Restart"
NEXT_PUZZLE = "Next puzzle"
PLAY_THIS = "Play the move that is shown in green."

SCORE = "It ends {ours} to {theirs}."
SCORE_AT_BEST = "Even with your best moves, it ends {ours} to {theirs}."
LOSES = "That lets {rival} win."
DOES_NOT_WIN = "That does not win the game."
GETS_AWAY = "Now {rival} can answer like this, and you cannot win in time."
KEEPS_SAFE = "Now {rival} can answer like this, and you cannot take enough in time."
GIVES = "That lets {rival} take {lost}."
SWAPS = "You take {taken}, but {rival} can take {lost}."
TOO_LITTLE = "That takes only {taken}."
NOTHING = "That takes nothing."
TOOK = "You took {taken}, and lost nothing."
TOOK_AND_LOST = "You took {taken}, and lost only {lost}."
HELD = "You gave nothing away."
