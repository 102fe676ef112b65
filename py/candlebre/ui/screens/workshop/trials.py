"""The games that the computer plays against itself, and which of them it plays next."""

from typing import Literal, NamedTuple

from candlebre.ai import balance
from candlebre.ai.selfplay import Played
from candlebre.core.game import Tags
from candlebre.core.match import Sight
from candlebre.play.coach_jobs import SelfPlayJob
from candlebre.ui.screens.workshop.design import Design
from candlebre.ui.services import Services
from candlebre.wording import balance as words

GAMES = 100
"""What a test plays of each set-up. Testing again adds as many."""
SERIES = 1
"""The arena's usual seed, so that it plays these very games."""
_HEAD_START = 4
"""The games of a design that are played before any of the standard game."""


class Task(NamedTuple):
    kind: Literal["test", "search"]
    rules: Tags
    games: int = 0
    """For a test, the number at which it ends."""


class Trials:
    """The games of a set-up are always the same, so they are kept for as long as this is."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._played: dict[tuple[str, frozenset[tuple[str, str]]], list[Played]] = {}
        self._job, self._game = 0, ""
        self.task: Task | None = None

    @classmethod
    def carried_on(cls, services: Services) -> "Trials":
        """A test waits during a visit to another screen, and then goes on."""
        trials = services.unfinished.setdefault(cls, cls(services))
        assert isinstance(trials, cls)
        return trials

    def games(self, design: Design) -> list[Played]:
        tags = design.rules_in_force
        if tags is None:
            return []
        return self._played.setdefault((design.box.id, frozenset(tags.items())), [])

    def search(self, design: Design) -> balance.Search:
        def points_at(step: int) -> list[float]:
            return balance.first_side_points(self.games(design.with_step(step)))

        return balance.search(points_at, design.steps())

    def start_test(self, design: Design) -> None:
        done = min(len(self.games(each)) for each in (design, design.standard))
        self._start(design, Task("test", design.game.rules_in_force, done - done % GAMES + GAMES))

    def start_search(self, design: Design) -> None:
        self._start(design, Task("search", design.game.rules_in_force))

    def stop(self) -> None:
        self._services.jobs.cancel(self._job)
        self.task = None

    def advance(self, design: Design) -> None:
        """Start the next game, unless one is under way."""
        jobs, task = self._services.jobs, self.task
        if task and (design.box.id, design.rules_in_force) != (self._game, task.rules):
            self.stop()
            self._services.notices.add(
                words.STOPPED_BY_CHANGE if design.box.id == self._game else ""
            )
        elif task and not jobs.is_running(self._job):
            if wanted := self._wanted(design, task):
                games, sight = self.games(wanted), Sight(self._game, wanted.game.rules_in_force, ())
                job = SelfPlayJob(sight, SERIES, len(games))
                self._job = jobs.start(job, games.append)
            else:
                self.task = None
                self._services.display.announce(words.FINISHED)

    def _start(self, design: Design, task: Task) -> None:
        self.stop()
        self._game, self.task = design.box.id, task

    def _wanted(self, design: Design, task: Task) -> Design | None:
        if task.kind == "search":
            step = self.search(design).wanted
            return None if step is None else design.with_step(step)
        own, usual = len(self.games(design)), len(self.games(design.standard))
        if own < min(task.games, usual + _HEAD_START):
            return design
        return design.standard if usual < task.games else None
