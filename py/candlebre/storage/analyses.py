"""The variations and notes that people have added to games, each as a record."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from candlebre import catalog
from candlebre.core import variations
from candlebre.core.errors import RecordError
from candlebre.core.game import name_tag
from candlebre.core.match import Match
from candlebre.formats import annotations
from candlebre.play import names
from candlebre.storage.store import ANALYSIS, YEAR_3000, Data, Store, typed_fields


class Kept(NamedTuple):
    game: str = ""
    record: str = ""
    moves: int = 0
    """The length of its main line."""
    updated: int = 0
    about: str = ""
    """Its players and its first note, to tell it from others in a list."""

    def tree(self) -> "variations.Tree | None":
        """None if the record is damaged."""
        with suppress(RecordError):
            return annotations.read(self.record)
        return None


def read_kept(data: Mapping[str, object]) -> Kept | None:
    kept = Kept(**typed_fields(data, Kept._field_defaults))
    is_whole = kept.record and catalog.knows(kept.game) and 0 <= kept.updated < YEAR_3000
    return kept if is_whole else None


def key_of(match: Match) -> str:
    """Where the analysis of a game is kept, wherever that game is opened from."""
    return f"{crc32(json.dumps([match.game.id, match.game.tags, match.moves]).encode()):08x}"


def all_kept(store: Store) -> dict[str, Kept]:
    """By key, the latest first."""
    found = {
        name.removeprefix(ANALYSIS): read_kept(store.load(name)) for name in store.names(ANALYSIS)
    }
    offered = {key: kept for key, kept in found.items() if kept and catalog.offers(kept.game)}
    return dict(sorted(offered.items(), key=lambda item: -item[1].updated))


def take_in(tree: "variations.Tree", kept: Kept | None) -> bool:
    """Add what was kept to a tree. Return False if it cannot be read, or is of another set-up."""
    other = kept.tree() if kept else None
    if other is None or (other.game.id, other.game.tags) != (tree.game.id, tree.game.tags):
        return False
    tree.graft(other)
    return True


def written(tree: "variations.Tree", now: int) -> Data:
    """Raises RecordError if the tree is too large."""
    tags, notes = tree.main_match().notes, (node.note for node in tree.main_line)
    words = [tags.get(name_tag(side), "") for side in tree.game.sides]
    words.append(next(filter(None, notes), ""))
    # A guest's name would be stored in one language, and it tells no game from another.
    telling = (text for text in words if names.tidy(text) and not names.is_a_guests(text))
    about = ", ".join(map(names.in_sentence, telling))
    return Kept(tree.game.id, annotations.write(tree), tree.end.number, now, about)._asdict()


class StoredAnalysis:
    def __init__(self, store: Store, key: str, now: Callable[[], int]) -> None:
        self._store, self._name, self._now = store, ANALYSIS + key, now
        self._last_seen: str | None = None

    @property
    def exists(self) -> bool:
        return self._store.text(self._name) is not None

    @property
    def is_waiting(self) -> bool:
        return self._store.is_waiting(self._name)

    @property
    def has_changed(self) -> bool:
        """Whether another tab has saved it since this one last looked."""
        return self._store.text(self._name) not in (None, self._last_seen)

    def load(self) -> "variations.Tree | None":
        kept = read_kept(self._store.load(self._name))
        if tree := kept.tree() if kept else None:
            self._last_seen = self._store.text(self._name)
        return tree

    def catch_up(self, tree: "variations.Tree") -> None:
        """Add to a tree whatever has been stored since this tab last looked."""
        text = self._store.text(self._name)
        is_new, self._last_seen = text != self._last_seen, text
        if text and is_new and not take_in(tree, read_kept(self._store.load(self._name))):
            self._store.set_aside(self._name, text)

    def save(self, tree: "variations.Tree") -> str:
        """Return the record. Call `catch_up` before a change, or another tab's would be lost."""
        data = written(tree, self._now())
        if tree.is_annotated or key_of(tree.main_match()) != self._name.removeprefix(ANALYSIS):
            self._store.save(self._name, data)
        else:
            self._store.remove(self._name)
        self._last_seen = self._store.text(self._name)
        return str(data["record"])
