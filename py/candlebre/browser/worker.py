"""The worker's side. It takes a job's id and request, or an id alone to cancel that job."""

import asyncio
from collections.abc import Callable

from candlebre.browser.job_loop import JobLoop

READY, ALIVE, FAILED = "ready", "alive", "failed"
HEARTBEAT = 1.0


def start(post: Callable[[str], None]) -> Callable[[str], None]:
    from candlebre.play import job_runner  # noqa: F401  Loaded now, so that no move waits for it.

    jobs = JobLoop(0, post, lambda: post(FAILED))

    def beat() -> None:
        if jobs.running:
            post(ALIVE)
        asyncio.get_event_loop().call_later(HEARTBEAT, beat)

    def receive(message: str) -> None:
        job_id, _, request = message.partition(" ")
        if request:
            jobs.start(int(job_id), request)
        else:
            jobs.cancel(int(job_id))

    beat()
    post(READY)
    return receive
