"""Runs one of the computer's jobs a slice at a time, so that its thread can do other things."""

import asyncio
from collections.abc import Callable, Generator


class Slices:
    def __init__(
        self, gap: float, on_done: Callable[[str], None], on_error: Callable[[], None]
    ) -> None:
        self._gap, self._on_done, self._on_error = gap, on_done, on_error
        self._next: asyncio.Handle | None = None

    @property
    def busy(self) -> bool:
        return self._next is not None

    def start(self, request: str) -> None:
        from candlebre.app.late import jobs

        self.stop()
        self._schedule(jobs.run(request))

    def stop(self) -> None:
        if self._next:
            self._next.cancel()
            self._next = None

    def _schedule(self, work: Generator[None, None, str]) -> None:
        self._next = asyncio.get_event_loop().call_later(self._gap, self._step, work)

    def _step(self, work: Generator[None, None, str]) -> None:
        self._next = None
        try:
            next(work)
        except StopIteration as done:
            self._on_done(done.value)
        except Exception:
            self._on_error()
        else:
            self._schedule(work)
