"""The Web Worker, which takes a job's id and request, or an id alone to cancel that job."""

import asyncio
from collections.abc import Callable, Generator

from candlebre.play import job_runner


class JobLoop:
    def __init__(
        self, gap: float, on_done: Callable[[str], None], on_error: Callable[[], None]
    ) -> None:
        """`gap` is the seconds left free between two slices of a job."""
        self._gap, self._on_done, self._on_error = gap, on_done, on_error
        self._next_slices: dict[int, asyncio.Handle] = {}

    @property
    def running(self) -> set[int]:
        return set(self._next_slices)

    def start(self, job_id: int, request: str) -> None:
        self._schedule(job_id, job_runner.run(request))

    def cancel(self, job_id: int) -> None:
        if next_slice := self._next_slices.pop(job_id, None):
            next_slice.cancel()

    def _schedule(self, job_id: int, work: Generator[None, None, str]) -> None:
        loop = asyncio.get_event_loop()
        self._next_slices[job_id] = loop.call_later(self._gap, self._run_slice, job_id, work)

    def _run_slice(self, job_id: int, work: Generator[None, None, str]) -> None:
        del self._next_slices[job_id]
        try:
            next(work)
        except StopIteration as done:
            self._on_done(done.value)
        except Exception:
            self._on_error()
        else:
            self._schedule(job_id, work)


READY, ALIVE, FAILED = "ready", "alive", "failed"
HEARTBEAT = 1.0


def start(post: Callable[[str], None]) -> Callable[[str], None]:
    jobs = JobLoop(0, post, lambda: post(FAILED))

    def beat() -> None:
        if jobs.running:
            post(ALIVE)
        asyncio.get_event_loop().call_later(HEARTBEAT, beat)

    def receive(message: str) -> None:
        job_id, __, request = message.partition(" ")
        if request:
            jobs.start(int(job_id), request)
        else:
            jobs.cancel(int(job_id))

    beat()
    post(READY)
    return receive
