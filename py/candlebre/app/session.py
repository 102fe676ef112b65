"""A match and who sits at it, with undo and redo as a player expects them."""

from collections.abc import Iterable

from candlebre.api import Match
from candlebre.core.game import Event

PERSON, FRIEND = 0, -1
"""A seat holds a person at this screen, a friend reached by link, or a computer's level."""

LINK_TAG = "Link"
"""Names a game played by link, so that each device can find its own copy."""


def name_tag(side: str) -> str:
    return f"{side.title()}Name"


class Session:
    def __init__(
        self, match: Match, seats: Iterable[int] = (PERSON, PERSON), flipped: bool = False
    ) -> None:
        self.match = match
        self.seats = dict(zip(match.game.sides, seats, strict=True))
        self.flipped = flipped
        self.practice = "Board" in match.game.tags
        """Set for a retried or edited position, where a win proves nothing."""
        self.seat_known = True
        """False while the seats of a game by link are only a guess."""
        self.cards_shown = False
        """Set once a review has shown cards that are still hidden in the game."""
        self.future: list[str] = []
        """Moves taken back, the next one last."""
        self.id = ""
        self.revision = 0

    @property
    def people(self) -> list[str]:
        return [side for side, seat in self.seats.items() if seat == PERSON]

    @property
    def level(self) -> int:
        """The strongest computer at the table, or 0."""
        return max(0, *self.seats.values())

    @property
    def by_link(self) -> bool:
        return FRIEND in self.seats.values()

    @property
    def mover(self) -> int:
        return self.seats[self.match.turn]

    def play(self, move: str) -> tuple[Event, ...]:
        events = self.match.play(move)
        self.seat_known = True
        self.future.clear()
        return events

    def undo_point(self) -> int | None:
        """The number of moves that an undo would leave."""
        match, made = self.match, len(self.match.plies) - 1
        if match.resigned:
            # A resignation that has been sent cannot be called back from the friend's device.
            return None if self.by_link else made
        if not self.seat_known:
            return None
        for number in range(made, 0, -1):
            seat = self.seats[match.mover(number)]
            if seat == FRIEND:
                break
            if seat == PERSON or not self.people:
                return number - 1
        return None

    def undo(self) -> None:
        point = self.undo_point()
        if point is not None:
            self.future += reversed(self.match.moves[point:])
            self.match = self.match.until(point)

    def redo(self) -> None:
        """Replay a move, and the computer's answers to it."""
        while self.future and not self.match.result:
            self.match.play(self.future.pop())
            if self.mover <= PERSON or not self.people:
                break
