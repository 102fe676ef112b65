"""The eight levels. The page loads this at start-up, so it imports no other part of the player."""

from typing import NamedTuple


class Level(NamedTuple):
    number: int
    work: int
    """The budget for one move, in the units of `work.Meter`."""
    depth: int
    """The most moves that it looks ahead, not counting captures at the end of a line."""
    attention: int
    """The percentage of its moves that it notices."""
    noise: int
    """The largest random bonus that is added to a move's score. 100 is one unit of log-odds."""
    rashness: int = 0
    """The percentage of its turns on which it rushes in, and does not search."""
    is_learned: bool = False
    """Whether a game's network evaluates for it, in place of the tuned weights."""


LEVELS = (
    Level(1, 10_000, 1, 4, 200, rashness=75),
    Level(2, 10_000, 1, 25, 180, rashness=40),
    Level(3, 15_000, 1, 100, 160, rashness=32),
    Level(4, 20_000, 2, 100, 115, rashness=10),
    Level(5, 25_000, 4, 100, 55),
    Level(6, 55_000, 40, 100, 28, is_learned=True),
    Level(7, 170_000, 40, 100, 16, is_learned=True),
    Level(8, 800_000, 40, 100, 1, is_learned=True),
)


def find_level(number: object) -> Level:
    if type(number) is not int or not 1 <= number <= len(LEVELS):
        raise ValueError(f"A level is a whole number from 1 to {len(LEVELS)}, not {number!r}.")
    return LEVELS[number - 1]
