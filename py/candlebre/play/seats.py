"""Who sits at a side. A new kind of seat is one more subclass of `Seat` in this file."""

from typing import ClassVar, Final

from candlebre.core.match import InformationState
from candlebre.play.jobs import Job, MoveJob

KINDS: "dict[str, type[Seat]]" = {}
"""Every kind of seat by its name. A subclass of `Seat` enters itself here."""


class Seat:
    """A value: two seats of one kind and level are equal."""

    kind: ClassVar[str]
    """The kind's name in addresses and in storage, in lower case. It can never change, and must not
    be the name of another field of an address, such as `level`."""
    is_here: ClassVar[bool] = False
    """Whether the seat's moves are made by hand at this screen, where its cards are then shown."""
    is_remote: ClassVar[bool] = False
    """Whether the seat is on another device, so that its moves cannot be taken back here."""
    has_level: ClassVar[bool] = False
    """Whether the seat takes a level. A win against such a seat counts as a best win."""

    def __init__(self, level: int = 0) -> None:
        self.level: Final = level

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seat) and (self.kind, self.level) == (other.kind, other.level)

    def __hash__(self) -> int:
        return hash((self.kind, self.level))

    def __init_subclass__(cls) -> None:
        if cls.kind in KINDS:
            raise TypeError(f"{cls.__name__} needs a kind of its own: {cls.kind!r} is taken.")
        KINDS[cls.kind] = cls

    @property
    def moves_itself(self) -> bool:
        """Whether this device makes its moves for it, through `job`."""
        return not (self.is_here or self.is_remote)

    def job(self, state: InformationState, seconds: float | None) -> Job[str]:
        """The job that chooses its move, within any `seconds`. Only a seat that moves itself."""
        raise NotImplementedError


class Person(Seat):
    kind = "person"
    is_here = True


class Friend(Seat):
    """A friend who plays by link."""

    kind = "friend"
    is_remote = True


class LiveFriend(Seat):
    """A friend who plays live, through a relay."""

    kind = "live"
    is_remote = True


class Computer(Seat):
    kind = "computer"
    has_level = True

    def job(self, state: InformationState, seconds: float | None) -> Job[str]:
        return MoveJob(state, self.level, habit=True, seconds=seconds)


def make(kind: str, level: int) -> Seat:
    """A seat of a known kind. One that takes no level ignores it."""
    seat = KINDS[kind]
    return seat(level) if seat.has_level else seat()
