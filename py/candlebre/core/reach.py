"""How far a piece may go on a board of squares."""

import re
from typing import NamedTuple, Self

from candlebre.core.errors import SetupError
from candlebre.i18n import _, ngettext

FURTHEST = 10


class Reach(NamedTuple):
    straight: int
    """Along a row or a column."""
    diagonal: int

    @classmethod
    def read(cls, tag: str, text: str) -> Self:
        found = re.fullmatch("([0-9]{1,2}) ([0-9]{1,2})", text)
        if not found or max(map(int, found.groups())) > FURTHEST:
            message = _(
                "{tag} should be two numbers from 0 to {most}, such as 2 1: how far the piece may "
                "go along a row or column, and how far along a diagonal."
            )
            raise SetupError(message.format(tag=tag, most=FURTHEST), tag)
        return cls(*map(int, found.groups()))

    def write(self) -> str:
        return f"{self.straight} {self.diagonal}"

    def towards(self, dx: int, dy: int) -> int:
        return self.diagonal if dx and dy else self.straight

    def describe(self) -> str:
        straight, diagonal = self
        if straight == diagonal:
            both = ngettext(
                "A move is {count} square in any direction.",
                "A move is up to {count} squares in one straight or diagonal line.",
                straight,
            )
            return both.format(count=straight) if straight else _("There is no move.")
        along = ngettext(
            "A move can be {count} square along a row or column.",
            "A move can be up to {count} squares along a row or column.",
            straight,
        )
        across = ngettext(
            "A move can be {count} square along a diagonal.",
            "A move can be up to {count} squares along a diagonal.",
            diagonal,
        )
        ways = ((along, straight), (across, diagonal))
        return " ".join(way.format(count=count) for way, count in ways if count)
