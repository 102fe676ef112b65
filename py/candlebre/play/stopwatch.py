"""The time that moves take: the present one, those that were made, and the computer's next."""

from collections.abc import Callable, Iterator

from candlebre.core.match import Cause, Match
from candlebre.core.time_control import Allowance

AT_ONE_SCREEN, LIVE = 3_000, 20_000
"""A stopwatch is read every second, so a longer gap than this, in ms, means that the device slept.
A live game goes on in a hidden tab, whose timers are slowed, but the friend's pings wake that."""


class Stopwatch:
    def __init__(self) -> None:
        self.now: Callable[[], int] = lambda: 0
        """A clock in ms that nobody can set."""
        self.longest_gap = AT_ONE_SCREEN
        self.spent = 0
        """The milliseconds up to the last `read`."""
        self.has_slept = False
        self._since: int | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def read(self) -> int:
        """Bring `spent` up to date. Time asleep is not counted."""
        if self._since is not None and (gap := self.now() - self._since) > 0:
            self._since += gap
            if gap > self.longest_gap:
                self.has_slept = True
            else:
                self.spent += gap
        return self.spent

    def start(self, delay: int = 0) -> None:
        if self._since is None:
            self._since = self.now() + delay

    def stop(self) -> None:
        self.read()
        self._since = None

    def reset(self) -> None:
        self.spent, self._since = 0, None


def clocks_start(match: Match, set_up_moves: int) -> int:
    """The first move on the clock, which follows one by each side. It may be still to come."""
    first, end = set_up_moves + 1, len(match.plies)
    return 1 + next((n for n in range(first, end) if match.mover(n) != match.mover(first)), end)


def times_taken(match: Match) -> Iterator[tuple[int, int]]:
    """Each timed move's number and its milliseconds, and last those of a turn that ran out."""
    left = {side: 1000 * match.allowance(side).seconds for side in match.game.sides}
    timed = {n: ply.clock for n, ply in enumerate(match.plies) if ply.clock is not None}
    start = clocks_start(match, set_up_moves=min(timed, default=1) - 1)
    for number, clock in timed.items():
        side = match.mover(number)
        added = 1000 * match.allowance(side).increment if number >= start else 0
        yield number, max(left[side] + added - clock, 0)
        left[side] = clock
    if match.stopped and match.stopped.cause is Cause.TIME and match.stopped.loser == match.turn:
        yield len(match.plies), left[match.turn]


def thinking_time(left: int, allowance: Allowance) -> float:
    """The seconds that the computer may spend on one move, with `left` ms on its clock.

    It keeps half of the increment for what a slow device adds to every move.
    """
    seconds = max(left, 1) / 1000
    return min(seconds / 25 + allowance.increment / 2, seconds / 5)
