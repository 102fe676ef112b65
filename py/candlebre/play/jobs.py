"""Asking the computer for something, and getting the answer later.

A job crosses to a worker as JSON. It starts with a `Sight`, so it holds no hidden card.
Only a review, which shows them all, adds the deal.
"""

import json
from collections.abc import Callable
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

    def read_result(self, result: Any) -> str:
        return str(result)


def write_request(job: Job[object], job_id: int, seed: int) -> str:
    kind = type(job).__name__
    return json.dumps({"id": job_id, "seed": seed, "kind": kind, "fields": job._asdict()})


class Worker(Protocol):
    """Whatever does the jobs. It can have several at once."""

    def start_job(self, job_id: int, request: str, pause: int) -> None:
        """Answer through `Jobs.receive`: `pause` ms after any animation, or at once if it is 0."""

    def cancel_job(self, job_id: int) -> None:
        """Stop work on a job. Its answer may still come, and is then dropped."""


class Jobs:
    """The jobs under way. Starting one leaves the others running."""

    def __init__(self, worker: Worker, rng: Random) -> None:
        self._worker, self._rng = worker, rng
        self._last_id = 0
        self._waiting: dict[int, Callable[[Any], None]] = {}

    def start(self, job: Job[Result], then: Callable[[Result], None], pause: int = 0) -> int:
        """Return the job's id, which is never 0."""
        self._last_id += 1
        job_id = self._last_id
        self._waiting[job_id] = lambda result: then(job.read_result(result))
        self._worker.start_job(job_id, write_request(job, job_id, self._rng.getrandbits(30)), pause)
        return job_id

    def is_running(self, job_id: int) -> bool:
        return job_id in self._waiting

    def any_running(self) -> bool:
        return bool(self._waiting)

    def cancel(self, job_id: int) -> None:
        """Does nothing for a job that has ended."""
        if self._waiting.pop(job_id, None):
            self._worker.cancel_job(job_id)

    def cancel_all(self) -> None:
        for job_id in list(self._waiting):
            self.cancel(job_id)

    def receive(self, answer: str) -> None:
        reply = json.loads(answer)
        if then := self._waiting.pop(reply["id"], None):
            then(reply["result"])
