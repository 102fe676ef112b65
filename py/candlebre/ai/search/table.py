"""A transposition table of bounded size."""

from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")

GENERATION = 20_000


class Table(Generic[V]):
    """Holds two generations of entries, and drops the older when the younger is full."""

    __slots__ = ("_old", "_size", "_young")

    def __init__(self, size: int = GENERATION) -> None:
        self._size = size
        self._young: dict[Hashable, V] = {}
        self._old: dict[Hashable, V] = {}

    def __len__(self) -> int:
        return len(self._young) + len(self._old)

    def get(self, key: Hashable) -> V | None:
        entry = self._young.get(key)
        return self._old.get(key) if entry is None and self._old else entry

    def put(self, key: Hashable, entry: V) -> None:
        if len(self._young) >= self._size:
            self._old, self._young = self._young, {}
        self._young[key] = entry
