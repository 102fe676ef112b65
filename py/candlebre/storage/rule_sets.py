"""Sets of rules that were named and kept in the workshop."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from candlebre.core.game import CHARACTERS, RULES_NAME, Tags
from candlebre.storage.store import Store

RULE_SET = "rules:"
"""What comes before a set's key in the store."""


class RuleSet(NamedTuple):
    game: str
    name: str
    tags: Tags
    characters: str = ""

    @property
    def notes(self) -> dict[str, str]:
        """What a game by these rules is called, and who its cards are."""
        return {RULES_NAME: self.name} | ({CHARACTERS: self.characters} if self.characters else {})

    @property
    def sets_options(self) -> bool:
        """False for a set that only decorates the standard cards, and so suits any set-up."""
        return bool(self.tags or not self.characters)

    @property
    def key(self) -> str:
        """One game has one set of each name, on any device."""
        return f"{crc32(f'{self.game} {self.name.casefold()}'.encode(errors='replace')):08x}"


def read_rule_set(data: Mapping[str, object]) -> RuleSet | None:
    game, name, tags = map(data.get, ("game", "name", "tags"))
    characters = data.get("characters", "")
    if not (isinstance(game, str) and isinstance(name, str) and name and isinstance(tags, dict)):
        return None
    is_text = all(isinstance(value, str) for value in tags.values())
    return (
        RuleSet(game, name, tags, characters) if is_text and isinstance(characters, str) else None
    )


class RuleSets:
    """One game's kept sets of rules."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game

    def by_key(self) -> dict[str, RuleSet]:
        """The sets, in order of name."""
        found = []
        for name in self._store.names(RULE_SET):
            kept = read_rule_set(self._store.load(name))
            if kept and kept.game == self._game:
                found.append((name.removeprefix(RULE_SET), kept))
        return dict(sorted(found, key=lambda item: item[1].name.casefold()))

    def keep(self, rule_set: RuleSet) -> None:
        """A new set takes the place of one with the same name."""
        self._store.save(RULE_SET + rule_set.key, rule_set._asdict())

    def is_waiting(self, key: str) -> bool:
        """Whether that set is only in this tab, until storage has room for it."""
        return self._store.is_waiting(RULE_SET + key)

    def remove(self, key: str) -> None:
        self._store.remove(RULE_SET + key)
