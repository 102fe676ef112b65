"""What one person has earned: lessons, puzzles, best wins and results."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.ai.levels import LEVELS
from candlebre.storage.results import Results, highest, read_counts, read_results, write_results
from candlebre.storage.roster import Player
from candlebre.storage.store import Data, Store

PROGRESS, RESULTS = "progress", "results"
"""The store's names for what was earned without a name. A player's add a colon and their id."""


class Progress(NamedTuple):
    best: Mapping[str, int] = {}
    """The highest level beaten in each game."""
    lessons: frozenset[str] = frozenset()
    """Each as `<game>/<lesson>`."""
    puzzles: frozenset[str] = frozenset()
    """Each as `<game>/<puzzle>`."""
    steps: frozenset[str] = frozenset()
    """The steps of lessons that were answered rightly, each as `<game>/<lesson>/<number>`."""

    def joined(self, other: "Progress") -> "Progress":
        """Both together. Nothing is ever taken from progress."""
        best = highest(self.best, other.best)
        lessons, puzzles = self.lessons | other.lessons, self.puzzles | other.puzzles
        return Progress(best, lessons, puzzles, self.steps | other.steps)


def read_progress(data: Mapping[str, object]) -> Progress:
    best = read_counts(data.get("best"), len(LEVELS))
    return Progress(best, *(_names(data.get(kind)) for kind in ("lessons", "puzzles", "steps")))


def write_progress(progress: Progress) -> Data:
    best, lessons, puzzles, steps = progress
    data = {"best": best, "lessons": sorted(lessons), "puzzles": sorted(puzzles)}
    return data | {"steps": sorted(steps)} if steps else data


def names_of(kind: str, player: Player | None) -> list[str]:
    """Where a person's `PROGRESS` or `RESULTS` are read from. They are written to the first."""
    if player is None:
        return [kind]
    own = f"{kind}:{player.id}"
    return [own, kind] if player.first else [own]


class Achievements:
    """Those of a player, or of whoever plays before there is one.

    Every call reads the store afresh, because another tab may have written to it.
    """

    def __init__(self, store: Store, player: Player | None) -> None:
        self._store, self.player = store, player

    @property
    def progress(self) -> Progress:
        progress = Progress()
        for name in names_of(PROGRESS, self.player):
            progress = progress.joined(read_progress(self._store.load(name)))
        return progress

    @property
    def results(self) -> Results:
        results = Results()
        for name in names_of(RESULTS, self.player):
            results = results.joined(read_results(self._store.load(name)))
        return results

    def is_empty(self) -> bool:
        return self.progress == Progress() and self.results == Results()

    def lessons_done(self, game: str) -> set[str]:
        return _of_game(self.progress.lessons, game)

    def steps_left(self, game: str, lesson: str, total: int) -> list[int]:
        """The numbers of the steps that have not been done. A lesson that is done has none."""
        progress, name = self.progress, f"{game}/{lesson}"
        if name in progress.lessons:
            return []
        return [n for n in range(1, total + 1) if f"{name}/{n}" not in progress.steps]

    def puzzles_solved(self, game: str) -> set[str]:
        return _of_game(self.progress.puzzles, game)

    def levels_passed(self, game: str) -> int:
        """How far up the journey they have come, by its stages or by a win in free play."""
        results = self.results
        starred = [level.number for level in LEVELS if results.stars_at(game, level.number)]
        return max([self.progress.best.get(game, 0), *starred])

    def note_win(self, game: str, level: int) -> None:
        self._add_progress(Progress(best={game: level}))

    def note_lesson(self, game: str, lesson: str) -> None:
        self._add_progress(Progress(lessons=frozenset([f"{game}/{lesson}"])))

    def note_step(self, game: str, lesson: str, number: int) -> None:
        self._add_progress(Progress(steps=frozenset([f"{game}/{lesson}/{number}"])))

    def note_puzzle(self, game: str, puzzle: str) -> None:
        self._add_progress(Progress(puzzles=frozenset([f"{game}/{puzzle}"])))

    def add_results(self, gains: Results) -> None:
        name = names_of(RESULTS, self.player)[0]
        self.keep_damaged_results(name)
        self._store.save(name, write_results(self.results.joined(gains)), _merge_results)

    def keep_damaged_results(self, name: str) -> None:
        """Writing them back would drop the entries that cannot be read."""
        stored, text = self._store.load(name), self._store.text(name)
        if text and stored and write_results(read_results(stored)) | {"v": stored["v"]} != stored:
            self._store.set_aside(name, text)

    def _add_progress(self, gains: Progress) -> None:
        name = names_of(PROGRESS, self.player)[0]
        self._store.save(name, write_progress(self.progress.joined(gains)), _merge_progress)


def _merge_progress(theirs: Data, ours: Data) -> Data:
    return write_progress(read_progress(theirs).joined(read_progress(ours)))


def _merge_results(theirs: Data, ours: Data) -> Data:
    return write_results(read_results(theirs).joined(read_results(ours)))


def _names(stored: object) -> frozenset[str]:
    names = stored if isinstance(stored, list) else []
    return frozenset(name for name in names if isinstance(name, str))


def _of_game(names: frozenset[str], game: str) -> set[str]:
    return {name.removeprefix(f"{game}/") for name in names if name.startswith(f"{game}/")}
