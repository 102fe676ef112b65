"""What is in each game's editor or workshop, with all that Undo and Redo lead to."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.core.game import Tags
from candlebre.storage.store import DRAFT, Data, Store

KEPT = 60


class History(NamedTuple):
    positions: tuple[Tags, ...]
    """Each position is the tags of a set-up. The oldest is first."""
    at: int = 0

    @property
    def present(self) -> Tags:
        return self.positions[self.at]

    def then(self, position: Tags) -> "History":
        """A new position takes the place of any that were undone."""
        if position == self.present:
            return self
        positions = (*self.positions[: self.at + 1], position)[-KEPT:]
        return History(positions, len(positions) - 1)

    def step(self, steps: int) -> "History":
        """Back or forward, as far as there is to go."""
        return self._replace(at=max(0, min(self.at + steps, len(self.positions) - 1)))

    def with_earlier(self, position: Tags) -> "History":
        """Put a position from elsewhere where one Undo finds it."""
        if position in self.positions:
            return self
        earlier, later = self.positions[: self.at], self.positions[self.at :]
        return History((*earlier, position, *later), self.at + 1)


def read_history(data: Mapping[str, object]) -> History | None:
    positions, at = data.get("positions"), data.get("at")
    if not isinstance(positions, list) or type(at) is not int or not 0 <= at < len(positions):
        return None
    for tags in positions:
        if not isinstance(tags, dict) or not all(isinstance(text, str) for text in tags.values()):
            return None
    return History(tuple(positions), at)


def write_history(history: History) -> Data:
    return {"positions": history.positions, "at": history.at}


class StoredDraft:
    def __init__(self, store: Store, key: str) -> None:
        self._store, self._name = store, DRAFT + key
        self._last_seen: History | None = None

    def load(self) -> History | None:
        self._last_seen = read_history(self._store.load(self._name))
        return self._last_seen

    @property
    def is_waiting(self) -> bool:
        return self._store.is_waiting(self._name)

    def save(self, history: History) -> History:
        """What another tab has drafted meanwhile is kept under Undo, in the history returned."""
        last_seen, text = self._last_seen, self._store.text(self._name)
        found = self.load()
        if found and found != last_seen:
            history = history.with_earlier(found.present)
        elif text and not found:
            self._store.set_aside(self._name, text)
        self._store.save(self._name, write_history(history), _merge)
        self._last_seen = history
        return history


def _merge(theirs: Data, ours: Data) -> Data:
    own, other = read_history(ours), read_history(theirs)
    return write_history(own.with_earlier(other.present)) if own and other else ours
