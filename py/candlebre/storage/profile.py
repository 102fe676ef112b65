"""The player's settings and progress."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from candlebre.ai.levels import LEVELS
from candlebre.core.notation import plain
from candlebre.storage.store import Data, Store

THEMES = ("auto", "light", "dark")


class Settings(NamedTuple):
    theme: str = "auto"
    sound: bool = True
    danger: bool = False
    alarm: bool = True
    face_to_face: bool = False
    guide: bool = True
    voice: bool = False
    set_ups: Mapping[str, Mapping[str, str]] = {}
    """For each game, the fields of its set-up form as they were last chosen."""


class Progress(NamedTuple):
    best: Mapping[str, int] = {}
    """The highest level beaten in each game."""
    lessons: frozenset[str] = frozenset()
    """Each as `<game>/<lesson>`."""
    puzzles: frozenset[str] = frozenset()
    """Each as `<game>/<puzzle>`."""

    def joined(self, other: "Progress") -> "Progress":
        """Both together. Nothing is ever taken from progress."""
        games = {**self.best, **other.best}
        best = {game: max(self.best.get(game, 0), other.best.get(game, 0)) for game in games}
        return Progress(best, self.lessons | other.lessons, self.puzzles | other.puzzles)


def read_settings(data: Mapping[str, object]) -> Settings:
    """A value that is missing or of the wrong type keeps its default."""
    settings = Settings()._asdict()
    for name, default in settings.items():
        if type(data.get(name)) is type(default):
            settings[name] = data[name]
    settings["theme"] = plain(settings["theme"]).rstrip(".")
    if settings["theme"] not in THEMES:
        del settings["theme"]
    settings["set_ups"] = {
        game: {name: value for name, value in fields.items() if isinstance(value, str)}
        for game, fields in settings["set_ups"].items()
        if isinstance(fields, dict)
    }
    return Settings(**settings)


def read_progress(data: Mapping[str, object]) -> Progress:
    best = data.get("best")
    levels = best.items() if isinstance(best, dict) else ()
    return Progress(
        {game: level for game, level in levels if type(level) is int and 0 < level <= len(LEVELS)},
        _names(data.get("lessons")),
        _names(data.get("puzzles")),
    )


def write_progress(progress: Progress) -> Data:
    best, lessons, puzzles = progress
    return {"best": best, "lessons": sorted(lessons), "puzzles": sorted(puzzles)}


def _names(stored: object) -> frozenset[str]:
    names = stored if isinstance(stored, list) else []
    return frozenset(name for name in names if isinstance(name, str))


class Profile:
    """Every change reads the store afresh, because another tab may have written to it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self._store.load("settings"))

    def change(self, **changes: object) -> None:
        self.settings = read_settings(self._store.load("settings") | changes)
        self._store.save("settings", self.settings._asdict(), merge=lambda theirs, ours: ours)

    def remember_set_up(self, game: str, fields: Mapping[str, str]) -> None:
        set_ups = read_settings(self._store.load("settings")).set_ups
        self.change(set_ups={**set_ups, game: fields})

    def remember_level(self, game: str, level: int) -> None:
        self.remember_set_up(game, {**self.settings.set_ups.get(game, {}), "level": str(level)})

    def usual_level(self, game: str) -> int:
        """The level that was last chosen, or else the best that has been beaten, or else 1."""
        chosen = self.settings.set_ups.get(game, {}).get("level", "")
        if chosen in [str(level.number) for level in LEVELS]:
            return int(chosen)
        return self.progress.best.get(game, 1)

    @property
    def progress(self) -> Progress:
        return read_progress(self._store.load("progress"))

    def note_win(self, game: str, level: int) -> None:
        self._add(Progress(best={game: level}))

    def note_lesson(self, game: str, lesson: str) -> None:
        self._add(Progress(lessons=frozenset([f"{game}/{lesson}"])))

    def note_puzzle(self, game: str, puzzle: str) -> None:
        self._add(Progress(puzzles=frozenset([f"{game}/{puzzle}"])))

    def lessons_done(self, game: str) -> set[str]:
        return _of_game(self.progress.lessons, game)

    def puzzles_solved(self, game: str) -> set[str]:
        return _of_game(self.progress.puzzles, game)

    def _add(self, gains: Progress) -> None:
        self._store.save("progress", write_progress(self.progress.joined(gains)), _merge_progress)


def _merge_progress(theirs: Data, ours: Data) -> Data:
    return write_progress(read_progress(theirs).joined(read_progress(ours)))


def _of_game(names: frozenset[str], game: str) -> set[str]:
    return {name.removeprefix(f"{game}/") for name in names if name.startswith(f"{game}/")}
