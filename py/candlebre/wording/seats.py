"""The eight opponents, and what is said of each kind of seat."""

from typing import NamedTuple


class LevelWords(NamedTuple):
    name: str
    blurb: str
    habit: str
    """True in every game. `ai/habits.py` has the habits themselves."""


LEVELS = {
    1: LevelWords(
        "Lamb",
        "Just learning, and often looks the other way.",
        "Follows you: plays near your last move.",
    ),
    2: LevelWords(
        "Goatherd", "Knows the rules, but misses things.", "Keeps the pieces close, like a herd."
    ),
    3: LevelWords(
        "Candlemaker", "Often spots what you leave lying about.", "Keeps working at the same spot."
    ),
    4: LevelWords(
        "Innkeeper",
        "Thinks about your reply, but is sometimes hasty.",
        "Careful: keeps clear of your pieces.",
    ),
    5: LevelWords(
        "Mountain Guide",
        "Never hasty: looks down the path before each step.",
        "Likes the edge of the board.",
    ),
    6: LevelWords(
        "Knight", "Knows a good position, but can miss a trap.", "Bold: charges straight at you."
    ),
    7: LevelWords(
        "Wizard", "Plans a few moves ahead, and rarely slips.", "Pops up far from your last move."
    ),
    8: LevelWords(
        "Mountain Queen",
        "The best player in the kingdom.",
        "Likes to rule the middle of the board.",
    ),
}


class SeatWords(NamedTuple):
    """The defaults suit a seat that moves itself.

    Each may use {level}, the level's {name}, and the {side} that is played at this screen.
    """

    label: str = "The computer"
    """Beside the side's name."""
    waiting: str = "The computer is thinking…"
    """Under the status, while it is this seat's turn."""
    refusal: str = "Wait a moment: the computer is moving."
    """For a tap on the board during its turn."""
    against: str = "Against the computer"
    """In the list of saved games."""
    watching: str = "Watching the computer"
    """The same, when nobody at the screen plays."""


_BY_KIND = {
    "computer": SeatWords(
        label="Level {level}, {name}",
        waiting="The {name} is thinking…",
        against="Against level {level}",
        watching="Watching level {level}",
    ),
    "friend": SeatWords(
        label="Your friend",
        waiting="Send the link to your friend, then open the one that comes back.",
        refusal="It is your friend's turn. Send them the link, and open the one they send back.",
        against="By link, as {side}",
    ),
    "live": SeatWords(
        label="Your friend",
        waiting="Your friend is to move.",
        refusal="It is your friend's turn.",
        against="Live, as {side}",
    ),
}

YOU = "You"


def of_seat(kind: str, level: int, side: str = "") -> SeatWords:
    name = LEVELS[level].name if level else ""
    phrases = _BY_KIND.get(kind, SeatWords())
    return SeatWords(*(phrase.format(level=level, name=name, side=side) for phrase in phrases))


def best_win(level: int) -> str:
    return f"Best win: Level {level}, {LEVELS[level].name}"


def beaten(level: int) -> str:
    return f"You beat the {LEVELS[level].name}!"


def wins(level: int) -> str:
    return f"The {LEVELS[level].name} wins!"
