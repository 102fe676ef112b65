"""A bounded cache that costs no call when it hits."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works out what it is asked for and does not have. When it is full, it starts again."""

    __slots__ = ("_size", "_work_out")

    def __init__(self, work_out: Callable[[K], V], size: int = 10_000) -> None:
        self._work_out, self._size = work_out, size

    def __missing__(self, key: K) -> V:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
