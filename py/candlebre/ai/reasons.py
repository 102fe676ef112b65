"""Why a move is good, as data. `wording.coach` makes the sentence."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Reason(NamedTuple):
    """A true statement about a move. Each kind fills in only the fields that it needs."""

    kind: str
    """Such as "takes" or "defends". A game's `Strategy.purpose` may add kinds of its own."""
    taken: int = 0
    """The pieces that the other side loses."""
    lost: int = 0
    """The pieces that the mover loses."""
    moves: int = 0
    """The length of a forced win."""
    cells: tuple[str, ...] = ()
    """The pieces that it is about, which the board marks with stars."""
    numbers: tuple[int, ...] = ()
    """Some of the numbers on the card that is played."""

    @classmethod
    def from_json(cls, value: Sequence[Any]) -> "Reason":
        """Rebuild a reason that has been through JSON, which turns tuples into lists."""
        reason = cls(*value)
        return reason._replace(cells=tuple(reason.cells), numbers=tuple(reason.numbers))


class Hint(NamedTuple):
    move: str
    reason: Reason
