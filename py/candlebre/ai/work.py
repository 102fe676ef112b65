"""Long work as a generator, and the meter that slices and stops it."""

from collections.abc import Callable, Generator
from math import inf
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
"""A generator that yields between slices, and returns its result."""

SLICE = 6_000
"""Units of work between yields. A unit is roughly a microsecond of CPython."""
ENDLESS = 10**15

_CLOCK_SLICE = 300


class OutOfWork(Exception):
    """The budget is spent."""


class Meter:
    """Counts work. Searches add to `spent`, and call `pause` once it reaches `due`."""

    __slots__ = ("budget", "due", "share", "spent")

    def __init__(self, budget: int = ENDLESS) -> None:
        self.budget = budget
        self.spent = 0
        self.due = min(SLICE, budget)
        self.share = 1.0
        """The part of the budget that the present stage may use."""

    def used(self) -> float:
        """The part of the budget that is spent."""
        return self.spent / self.budget

    def pause(self) -> Work[None]:
        """End a slice. Raises OutOfWork if the present stage has used its share."""
        yield
        if self.used() >= self.share:
            raise OutOfWork
        self.due = self._next_pause()

    def _next_pause(self) -> int:
        return min(self.spent + SLICE, self.budget)


class Timer(Meter):
    """A meter that stops by the clock. Its `budget` is only a guess at the work that will fit."""

    __slots__ = ("_clock", "_seconds", "_started")

    def __init__(self, seconds: float, clock: Callable[[], float] = perf_counter) -> None:
        super().__init__(round(min(seconds * 1_000_000, ENDLESS)))
        self._seconds, self._clock, self._started = seconds, clock, clock()
        self.due = self._next_pause()

    def used(self) -> float:
        return (self._clock() - self._started) / self._seconds

    def _next_pause(self) -> int:
        return self.spent + _CLOCK_SLICE


class Hurried(Meter):
    """A budget of work that a slow machine may cut short, once it has done the `least`.

    On the clock it also stops at `deadline` seconds, whatever it has done, gaps included.
    """

    __slots__ = ("_deadline", "_elapsed", "_least", "_seconds", "_taken")

    def __init__(self, budget: int, least: int, seconds: float, deadline: float = inf) -> None:
        super().__init__(budget)
        self._least, self._seconds, self._deadline = least, seconds, deadline
        self._taken = self._elapsed = 0.0

    def used(self) -> float:
        hurry = min(self.spent / self._least, self._taken / self._seconds)
        return max(super().used(), hurry, self._elapsed / self._deadline)

    def timing(self, work: Work[T], clock: Callable[[], float] = perf_counter) -> Work[T]:
        """Do the work, and time its slices. A browser may stretch the gaps between them."""
        first = None
        while True:
            started = clock()
            first = started if first is None else first
            self._elapsed = started - first
            try:
                next(work)
            except StopIteration as stop:
                result: T = stop.value
                return result
            self._taken += clock() - started
            yield


def finish(work: Work[T]) -> T:
    """Run work to its end, without a break."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
