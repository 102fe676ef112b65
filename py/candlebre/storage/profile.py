"""The device's settings."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from candlebre.core.notation import plain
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
    language: str = ""
    """For whoever has none of their own. With none, the browser's."""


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
        set_ups = read_settings(self._store.load(SETTINGS)).set_ups
        self.change(set_ups={**set_ups, game: fields})
