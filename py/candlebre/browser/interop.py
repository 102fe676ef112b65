"""Small helpers for calling JavaScript and for waiting on it."""

import asyncio
import json
from collections.abc import Coroutine
from typing import Any

import js

_tasks: set[asyncio.Task[None]] = set()


def js_value(data: object) -> Any:
    """Plain data as a JavaScript value, with no proxy to free."""
    return js.JSON.parse(json.dumps(data))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """The loop holds its tasks only weakly."""
    task = asyncio.get_event_loop().create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
