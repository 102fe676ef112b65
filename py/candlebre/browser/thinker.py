"""Gets a job done: by the worker if it is up, and otherwise here, in slices."""

import asyncio
import json
from collections.abc import Callable

import js

from candlebre.browser import runtime, worker
from candlebre.browser.slices import Slices

SILENCE = 5 * worker.HEARTBEAT
WORKER_TRIES = 3
FRAME_GAP = 0.005


class Thinker:
    def __init__(
        self,
        on_answer: Callable[[str], None],
        on_error: Callable[[], None],
        with_extras: Callable[[Callable[[], None]], None],
    ) -> None:
        self._on_answer, self._with_extras = on_answer, with_extras
        self._slices = Slices(FRAME_GAP, self._finish, on_error)
        self._worker: runtime.Worker | None = None
        self._ready = False
        self._tries = 0
        self._request = ""
        self._watchdog: asyncio.Handle | None = None

    def warm_up(self) -> None:
        if self._worker is None and self._tries < WORKER_TRIES:
            self._tries += 1
            try:
                self._worker = runtime.start_worker(self._on_message, self._abandon_worker)
            except OSError:
                self._tries = WORKER_TRIES

    def think(self, request: str) -> None:
        self._slices.stop()
        self._request = request
        self.warm_up()
        if self._worker and self._ready:
            self._worker.send(request)
            self._watch(True)
        else:
            self._with_extras(self._think_here)

    def stop(self) -> None:
        self._request = ""
        self._slices.stop()
        self._watch(False)
        if self._worker and self._ready:
            self._worker.send("")

    def _think_here(self) -> None:
        if self._request and not (self._watchdog or self._slices.busy):
            self._slices.start(self._request)

    def _finish(self, answer: str) -> None:
        if self._request and json.loads(answer)["id"] == json.loads(self._request)["id"]:
            self._request = ""
            self._watch(False)
            self._on_answer(answer)

    def _on_message(self, text: str) -> None:
        if text == worker.READY:
            self._set_ready(True)
        elif text == worker.ALIVE:
            self._watch(self._watchdog is not None)
        elif text == worker.FAILED:
            self._abandon_worker()
        else:
            self._finish(text)

    def _watch(self, watching: bool) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        loop = asyncio.get_event_loop()
        self._watchdog = loop.call_later(SILENCE, self._abandon_worker) if watching else None

    def _abandon_worker(self, cause: str = "") -> None:
        if self._worker:
            # Not from inside the worker's own callback, which stopping destroys.
            asyncio.get_event_loop().call_soon(self._worker.stop)
        if self._ready:
            self._tries = 0  # It did start, so another may. Only failed starts are counted.
        self._worker = None
        self._set_ready(False)
        self._watch(False)
        self._with_extras(self._think_here)

    def _set_ready(self, ready: bool) -> None:
        self._ready = ready
        js.document.documentElement.toggleAttribute("data-worker", ready)
