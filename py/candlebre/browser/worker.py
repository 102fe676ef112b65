"""The worker's side: it takes a job, or an empty text to stop, and posts the answer."""

import asyncio
from collections.abc import Callable

from candlebre.browser.slices import Slices

READY, ALIVE, FAILED = "ready", "alive", "failed"
HEARTBEAT = 1.0


def start(post: Callable[[str], None]) -> Callable[[str], None]:
    from candlebre.app.late import jobs  # noqa: F401  Loaded now, so that no move waits for it.

    slices = Slices(0, post, lambda: post(FAILED))

    def beat() -> None:
        if slices.busy:
            post(ALIVE)
        asyncio.get_event_loop().call_later(HEARTBEAT, beat)

    def receive(request: str) -> None:
        if request:
            slices.start(request)
        else:
            slices.stop()

    beat()
    post(READY)
    return receive
