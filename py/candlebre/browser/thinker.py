"""Getting jobs done: by a worker if one is up, and otherwise on the page, in slices."""

import asyncio
import json
from collections.abc import Callable
from functools import partial

import js

from candlebre.browser import runtime, worker
from candlebre.browser.worker import JobLoop

SILENCE = 5 * worker.HEARTBEAT
"""The seconds after which a worker that has a job, and says nothing, is taken for dead."""
WORKER_TRIES = 3
FRAME_GAP = 0.005
MOST_WORKERS = 4
"""Each holds a whole interpreter, and a tablet has little memory."""
IDLE = 20
"""The seconds after which spare workers that nobody has asked for are stopped."""


class Thinker:
    def __init__(
        self,
        on_answer: Callable[[str], None],
        on_error: Callable[[], None],
        with_data: Callable[[Callable[[], None]], None],
        on_ready: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_ready` hears each change of `worker_is_ready`."""
        self._on_answer, self._with_data, self._on_ready = on_answer, with_data, on_ready
        self._on_page = JobLoop(FRAME_GAP, self._finish, on_error)
        self._worker: runtime.Worker | None = None
        self.worker_is_ready = False
        self._tries = 0
        self._requests: dict[int, str] = {}
        """Every job that is waiting for its answer."""
        self._with_worker: set[int] = set()
        self._watchdog: asyncio.Handle | None = None

    def warm_up(self) -> None:
        if self._worker is None and self._tries < WORKER_TRIES:
            self._tries += 1
            try:
                self._worker = runtime.start_worker(self._on_message, self._abandon_worker)
            except OSError:
                self._tries = WORKER_TRIES

    def start(self, job_id: int, request: str) -> None:
        self._requests[job_id] = request
        self.warm_up()
        if self._worker and self.worker_is_ready:
            self._worker.send(f"{job_id} {request}")
            self._with_worker.add(job_id)
            self._reset_watchdog()
        else:
            self._with_data(self._start_on_page)

    def cancel(self, job_id: int) -> None:
        self._on_page.cancel(job_id)
        if self._worker and job_id in self._with_worker:
            self._worker.send(str(job_id))
        self._forget(job_id)

    @property
    def load(self) -> int:
        return len(self._requests)

    def stop(self) -> None:
        """For a thinker that has no job, and is used no more."""
        if self._worker:
            self._worker.stop()

    def _start_on_page(self) -> None:
        for job_id in self._requests.keys() - self._with_worker - self._on_page.running:
            self._on_page.start(job_id, self._requests[job_id])

    def _finish(self, answer: str) -> None:
        job_id = json.loads(answer)["id"]
        if job_id in self._requests:
            self._forget(job_id)
            self._on_answer(answer)

    def _forget(self, job_id: int) -> None:
        self._requests.pop(job_id, None)
        self._with_worker.discard(job_id)
        self._reset_watchdog()

    def _on_message(self, text: str) -> None:
        if text == worker.READY:
            self.worker_is_ready = True
            self._on_ready()
        elif text == worker.ALIVE:
            self._reset_watchdog()
        elif text == worker.FAILED:
            self._abandon_worker("A job failed there.")
        else:
            self._finish(text)

    def _reset_watchdog(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
            self._watchdog = None
        if self._with_worker:
            self._watchdog = asyncio.get_event_loop().call_later(SILENCE, self._abandon_worker)

    def _abandon_worker(self, cause: str = "It went silent.") -> None:
        js.console.warn(f"The computer now thinks on the page, and not in its worker. {cause}")
        if self._worker:
            # Not from inside the worker's own callback, which stopping destroys.
            asyncio.get_event_loop().call_soon(self._worker.stop)
        if self.worker_is_ready:
            self._tries = 0  # Only a worker that never started counts as a try.
        self._worker, self._with_worker = None, set()
        self.worker_is_ready = False
        self._on_ready()
        self._reset_watchdog()
        self._with_data(self._start_on_page)


class Crew:
    """One thinker, with spare ones beside it while there are jobs enough for several cores."""

    def __init__(
        self,
        on_answer: Callable[[str], None],
        on_error: Callable[[], None],
        with_data: Callable[[Callable[[], None]], None],
    ) -> None:
        self._hire = partial(Thinker, on_answer, on_error, with_data)
        self.first = self._hire(self._show_ready)
        self._spares: list[Thinker] = []
        self._dismissal: asyncio.Handle | None = None

    def grow(self) -> int:
        """Start a worker for each core, and return how many thinkers can take a job now."""
        # A browser that could not start the first worker would fail with the others too.
        cores = min(js.navigator.hardwareConcurrency, MOST_WORKERS)
        while self.first.worker_is_ready and len(self._spares) < cores - 1:
            self._spares.append(self._hire())
            self._spares[-1].warm_up()
        self._dismiss_later()
        return len(self._ready())

    def start(self, job_id: int, request: str) -> None:
        min(self._ready(), key=lambda thinker: thinker.load).start(job_id, request)

    def cancel(self, job_id: int) -> None:
        for thinker in (self.first, *self._spares):
            thinker.cancel(job_id)

    def _ready(self) -> list[Thinker]:
        return [self.first, *(spare for spare in self._spares if spare.worker_is_ready)]

    def _dismiss_later(self) -> None:
        if self._dismissal:
            self._dismissal.cancel()
        self._dismissal = asyncio.get_event_loop().call_later(IDLE, self._dismiss)

    def _dismiss(self) -> None:
        if any(spare.load for spare in self._spares):
            self._dismiss_later()
            return
        while self._spares:
            self._spares.pop().stop()

    def _show_ready(self) -> None:
        is_ready = self.first.worker_is_ready
        js.document.documentElement.toggleAttribute("data-worker", is_ready)  # For the tests.
