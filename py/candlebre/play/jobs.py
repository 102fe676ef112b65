"""Asking the computer for something, and getting the answer later.

A job crosses to a worker as JSON. It starts with an information state, so it holds no hidden
card. Only a review, which shows them all, has the whole deal.
"""

import json
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from candlebre.core.match import InformationState

Result = TypeVar("Result", covariant=True)


class Job(Protocol[Result]):
    """A NamedTuple whose first field is `state`. `job_runner.py` does the work for each kind."""

    @property
    def state(self) -> InformationState: ...

    def _asdict(self) -> dict[str, Any]: ...

    def read_result(self, result: Any) -> Result:
        """Give the answer its type again, after its journey as JSON."""


class MoveJob(NamedTuple):
    state: InformationState
    level: int
    habit: bool = False
    """Whether the level plays with its opponent's habit."""
    seconds: float | None = None
    """On the clock, the most that it may think."""

    def read_result(self, result: Any) -> str:
        return str(result)


def write_request(job: Job[object], job_id: int, seed: int) -> str:
    kind = type(job).__name__
    return json.dumps({"id": job_id, "seed": seed, "kind": kind, "fields": job._asdict()})


class Worker(Protocol):
    """What `Jobs` needs of the host. It can have several jobs and timers at once."""

    def start_job(self, job_id: int, request: str) -> None:
        """Answer later, through `Jobs.receive`."""

    def cancel_job(self, job_id: int) -> None:
        """Stop work on a job. Its answer may still come, and is then dropped."""

    def set_timer(self, delay: int, step: Callable[[], None]) -> Callable[[], None]:
        """Run a step of the app after `delay` ms, and draw. Return a function that cancels it."""

    def still_for(self) -> int:
        """The ms since the last animation ended. It is negative while one runs."""


class Jobs:
    """The jobs and pauses under way. Starting one leaves the others running."""

    def __init__(self, worker: Worker, rng: Random) -> None:
        self._worker, self._rng = worker, rng
        self._ids = count(1)
        self._waiting: dict[int, Callable[[Any], None]] = {}
        """For each job that the computer has, what to do with its result."""
        self._timers: dict[int, Callable[[], None]] = {}
        """For each pause, the function that cancels its timer."""
        self.is_stalled = False
        """After a failure nothing starts until the next tap, or it might fail in a loop."""

    def start(self, job: Job[Result], then: Callable[[Result], None], pause: int = 0) -> int:
        """Return the job's id, which is never 0. Its result waits for any `pause`, as in `wait`."""
        job_id = next(self._ids)
        if self.is_stalled:
            return job_id
        self._waiting[job_id] = lambda result: self._when_still(
            job_id, pause, partial(then, job.read_result(result))
        )
        self._worker.start_job(job_id, write_request(job, job_id, self._rng.getrandbits(30)))
        return job_id

    def wait(self, pause: int, then: Callable[[], None]) -> int:
        """Call `then` once the board has been still for `pause` ms. Return an id, as for a job."""
        job_id = next(self._ids)
        # An animation that this step has asked for starts only when the page is drawn.
        check = partial(self._when_still, job_id, pause, then)
        if not self.is_stalled:
            self._timers[job_id] = self._worker.set_timer(0, check)
        return job_id

    def _when_still(self, job_id: int, pause: int, then: Callable[[], None]) -> None:
        self._timers.pop(job_id, None)
        if pause and (left := pause - self._worker.still_for()) > 0:
            ring = partial(self._when_still, job_id, 0, then)
            self._timers[job_id] = self._worker.set_timer(left, ring)
        else:
            then()

    def is_running(self, job_id: int) -> bool:
        return job_id in self._waiting or job_id in self._timers

    def any_running(self) -> bool:
        return bool(self._waiting or self._timers)

    def cancel(self, job_id: int) -> None:
        """Does nothing for a job that has ended."""
        if self._waiting.pop(job_id, None):
            self._worker.cancel_job(job_id)
        elif cancel_timer := self._timers.pop(job_id, None):
            cancel_timer()

    def cancel_all(self) -> None:
        for job_id in [*self._waiting, *self._timers]:
            self.cancel(job_id)

    def stall(self) -> None:
        self.cancel_all()
        self.is_stalled = True

    def receive(self, answer: str) -> None:
        reply = json.loads(answer)
        if then := self._waiting.pop(reply["id"], None):
            then(reply["result"])
