"""localStorage, whose every refusal becomes OSError."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        # Reflect.get reports a refusal as an error that Python can catch.
        storage = js.Reflect.get(js.window, "localStorage")
        if not hasattr(storage, "getItem"):
            raise OSError("This browser has no storage.")
        yield storage
    except JsException as error:
        raise OSError(str(error)) from error


class LocalDisk:
    def names(self) -> list[str]:
        with _storage() as storage:
            return list(js.Object.keys(storage))

    def read(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)
