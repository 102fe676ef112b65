"""The player's settings and achievements."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from candlebre.ai.levels import LEVELS
from candlebre.app.store import Store
from candlebre.core.notation import plain

THEMES = ("auto", "light", "dark")


class Settings(NamedTuple):
    theme: str = "auto"
    sound: bool = True
    danger: bool = False
    alarm: bool = True
    face_to_face: bool = False


class Progress(NamedTuple):
    best: dict[str, int]
    """The highest level beaten in each game."""
    lessons: set[str]
    puzzles: set[str]


def read_settings(data: Mapping[str, object]) -> Settings:
    settings = Settings()._asdict()
    settings |= {k: data[k] for k, usual in settings.items() if type(data.get(k)) is type(usual)}
    settings["theme"] = plain(settings["theme"]).rstrip(".")
    if settings["theme"] not in THEMES:
        del settings["theme"]
    return Settings(**settings)


def read_progress(data: Mapping[str, object]) -> Progress:
    def names(key: str) -> set[str]:
        found = data.get(key)
        return (
            {name for name in found if isinstance(name, str)} if isinstance(found, list) else set()
        )

    best = data.get("best")
    levels = best.items() if isinstance(best, dict) else ()
    return Progress(
        {game: n for game, n in levels if type(n) is int and 0 < n <= len(LEVELS)},
        names("lessons"),
        names("puzzles"),
    )


class Profile:
    """Every change reads the store afresh, because another tab may have written to it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self._store.load("settings"))

    def change(self, **changes: object) -> None:
        self.settings = read_settings(self._store.load("settings") | changes)
        self._store.save("settings", self.settings._asdict())

    @property
    def progress(self) -> Progress:
        return read_progress(self._store.load("progress"))

    def achieve(self, gains: Mapping[str, object]) -> None:
        self._store.save("progress", self.with_gains(gains))

    def with_gains(self, gains: Mapping[str, object]) -> dict[str, object]:
        """The progress with more added, both in the stored form. Nothing is ever taken from it."""
        old, new = self.progress, read_progress(gains)
        best = old.best | {game: max(n, old.best.get(game, 0)) for game, n in new.best.items()}
        lessons, puzzles = sorted(old.lessons | new.lessons), sorted(old.puzzles | new.puzzles)
        return {"best": best, "lessons": lessons, "puzzles": puzzles}
