"""How much time each side has, as PGN's TimeControl tag spells it."""

import re
from typing import NamedTuple

from candlebre.core.errors import SetupError
from candlebre.core.notation import plain
from candlebre.i18n import _

TAG = "TimeControl"
FIRST_FORMAT = 3
MOST_SECONDS, MOST_INCREMENT = 36_000, 600


class Allowance(NamedTuple):
    """One side's seconds for the game, and those added after each of its moves."""

    seconds: int
    increment: int = 0

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"


TimeControl = tuple[Allowance, ...]
"""An allowance for each side, or none in a game without clocks."""


def read(text: str) -> TimeControl:
    """Raises SetupError."""
    words = re.sub(r"\s*\+\s*", "+", plain(text.replace(",", " "))).split()
    if words in ([], ["-"], ["?"], ["none"]):
        return ()
    # Two bare numbers could as well be one side's time and its increment.
    form = r"([0-9]{1,9})\+([0-9]{1,9})" if words[1:] else r"([0-9]{1,9})(?:\+([0-9]{1,9}))?"
    found = [parts for word in words if (parts := re.fullmatch(form, word))]
    if not len(found) == len(words) <= 2:
        advice = _(
            'Give the seconds for each side and those added for a move, as in "180+2", or one '
            'such pair for each side, as in "300+2 60+0".'
        )
        raise SetupError(advice, TAG)
    first, *others = (checked(int(parts[1]), int(parts[2] or 0)) for parts in found)
    return first, *(others or [first])


def checked(seconds: int, increment: int) -> Allowance:
    """Raises SetupError."""
    if not (1 <= seconds <= MOST_SECONDS and 0 <= increment <= MOST_INCREMENT):
        limits = _("A side can have from a second to 10 hours, and up to 10 minutes more a move.")
        raise SetupError(limits, TAG)
    return Allowance(seconds, increment)


def write(control: TimeControl) -> str:
    return " ".join(map(str, dict.fromkeys(control)))
