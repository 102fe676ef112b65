"""The device's settings."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from candlebre.ai.levels import LEVELS
from candlebre.core.notation import plain
from candlebre.play.seats import Computer
from candlebre.storage.store import SETTINGS, Store, typed_fields

THEMES = ("auto", "light", "dark")


class Settings(NamedTuple):
    theme: str = "auto"
    sound: bool = True
    danger: bool = False
    alarm: bool = True
    face_to_face: bool = False
    guide: bool = True
    voice: bool = False
    talk: bool = True
    lines: bool = True
    """Whether the analysis board shows the computer's best lines."""
    set_ups: Mapping[str, Mapping[str, str]] = {}
    """For each game, the fields of its set-up form as they were last chosen."""


def read_settings(data: Mapping[str, object]) -> Settings:
    settings = typed_fields(data, Settings()._asdict())
    settings["theme"] = plain(settings["theme"]).rstrip(".")
    if settings["theme"] not in THEMES:
        del settings["theme"]
    settings["set_ups"] = {
        game: {name: value for name, value in fields.items() if isinstance(value, str)}
        for game, fields in settings["set_ups"].items()
        if isinstance(fields, dict)
    }
    return Settings(**settings)


class Profile:
    """Every change reads the store afresh, because another tab may have written to it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self._store.load(SETTINGS))

    def change(self, **changes: object) -> None:
        self.settings = read_settings(self._store.load(SETTINGS) | changes)
        self._store.save(SETTINGS, self.settings._asdict(), merge=lambda theirs, ours: ours)

    def remember_set_up(self, game: str, fields: Mapping[str, str]) -> None:
        """The form's level also serves for watching, so the level to play at is kept beside it."""
        set_ups = read_settings(self._store.load(SETTINGS)).set_ups
        level = _level_played(fields) or _level_played(set_ups.get(game, {}))
        self.change(set_ups={**set_ups, game: {**fields, "played": level}})

    def remember_level(self, game: str, level: int) -> None:
        fields = read_settings(self._store.load(SETTINGS)).set_ups.get(game, {})
        self.remember_set_up(game, {**fields, "level": str(level), "played": str(level)})

    def chosen_level(self, game: str) -> int:
        """The level that was last chosen as an opponent on this device, or 0."""
        chosen = _level_played(self.settings.set_ups.get(game, {}))
        return int(chosen) if chosen in [str(level.number) for level in LEVELS] else 0


def _level_played(fields: Mapping[str, str]) -> str:
    against_computer = fields.get("opponent") == Computer.kind
    return fields.get("level" if against_computer else "played", "")
