"""The eight levels. The page loads this at start-up, so it imports no other part of the player."""

from typing import NamedTuple


class Level(NamedTuple):
    number: int
    name: str
    blurb: str
    work: int
    """The budget for one move, in the units of `work.Meter`."""
    depth: int
    """The most moves that it looks ahead, not counting captures at the end of a line."""
    attention: int
    """The percentage of its moves that it notices."""
    whim: int
    """The most that taste adds to a move's score. 100 is one unit of log-odds."""


LEVELS = (
    Level(1, "Lamb", "Just learning, and often looks the other way.", 10_000, 1, 4, 200),
    Level(2, "Goatherd", "Knows the rules, but misses things.", 10_000, 1, 25, 180),
    Level(3, "Candlemaker", "Spots what you leave lying about.", 15_000, 1, 100, 160),
    Level(4, "Innkeeper", "Plays every evening, and thinks about your reply.", 20_000, 2, 100, 115),
    Level(5, "Mountain Guide", "Looks down the path before each step.", 25_000, 4, 100, 55),
    Level(6, "Knight", "Sets traps, and sees most of yours.", 55_000, 40, 100, 28),
    Level(7, "Wizard", "Plans far ahead, and rarely slips.", 170_000, 40, 100, 16),
    Level(8, "Mountain Queen", "The best player in the kingdom.", 800_000, 40, 100, 1),
)


def find_level(number: object) -> Level:
    if type(number) is not int or not 1 <= number <= len(LEVELS):
        raise ValueError(f"A level is a whole number from 1 to {len(LEVELS)}, not {number!r}.")
    return LEVELS[number - 1]
