"""The workshop's test of fairness. A side's name may be plural, so no verb depends on it."""

from collections.abc import Sequence

from candlebre.wording.plural import plural

TEST, GO_ON, STOP = "Test these rules", "Go on testing", "Stop"
MORE_GAMES = "Play {count} more"
WHAT_IT_DOES = "The computer plays both sides, game after game. The answer grows surer as it goes."
PLAYING, PROGRESS = "Playing: {done} of {total} games", "Games played"
FINISHED = "The test is finished."
STOPPED_BY_CHANGE = "The test has stopped, because the rules were changed."
HOW_IT_IS_TESTED = (
    "Both sides are played with care, at level 5. A win scores 1 and a draw a half, so 50% is "
    "even. The gold band is where the true score lies, 19 times in 20. People play differently, "
    "so try it at a table too."
)

YOUR_RULES, STANDARD_GAME = "Your rules", "The standard game"
WINS, DRAWS = "Wins for {side}", "Draws"
AHEAD, EVEN = "{side} ahead", "Even"
SCORE = (
    "The score for {side} is {score:.0%}. Over very many games it would probably settle between "
    "{low:.0%} and {high:.0%}."
)
LENGTH = "A game takes about {moves} moves."
TOO_EARLY_TO_COMPARE = "It is too early to compare it with the standard game."
_FINDINGS = {
    "too-early": (
        "Too early to tell",
        "After {games}, it could be fair or it could favour a side. More games will tell.",
    ),
    "leaning": (
        "Perhaps better for {side}",
        "After {games}, that could still be luck. More games will tell.",
    ),
    "uneven": ("Better for {side}", "After {games}, that is very unlikely to be luck."),
    "lopsided": ("Much better for {side}", "After {games}, that is very unlikely to be luck."),
    "even": ("It looks fair", "After {games}, neither side has a large advantage."),
}

EVENING = "Evening it up"
LOOK, LOOK_FURTHER = "Look for a handicap", "Go on looking"
LOOKING = "Trying one handicap after another…"
STEP = "{score:.0%} for {side}, in {games}"
BEST_SO_FAR = "The most even so far, though it is too early to be sure, is “{handicap}”."
MOST_EVEN = "The most even is “{handicap}”."
NEAREST = "No handicap that was tried evens the game. The nearest is “{handicap}”."
USE_IT = "Use it"


def games(number: int) -> str:
    return plural(number, "{} game", "{} games")


def finding(fairness: str, side: str, count: int) -> tuple[str, str]:
    title, sentence = _FINDINGS[fairness]
    return title.format(side=side), sentence.format(games=games(count))


def compared(names: Sequence[str], score: int, draws: int, length: int) -> str:
    """Each number is 1 for more than in the standard game, -1 for less, and 0 for not surely."""
    found = []
    if score:
        found.append(f"It is better for {names[0 if score > 0 else 1]} than the standard game is.")
    else:
        found.append("No sure difference from the standard game shows in who wins.")
    if draws:
        found.append("It has more draws." if draws > 0 else "It has fewer draws.")
    if length:
        found.append("Its games are longer." if length > 0 else "Its games are shorter.")
    return " ".join(found)
