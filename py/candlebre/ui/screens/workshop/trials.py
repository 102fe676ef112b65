"""The games behind "Is it fair?", played on all the device's cores until the answer is sure."""

from collections.abc import Sequence
from functools import partial
from itertools import count, islice
from typing import Literal, NamedTuple

from candlebre.ai import balance
from candlebre.ai.selfplay import Played
from candlebre.core import setup
from candlebre.core.game import Tags
from candlebre.core.match import InformationState
from candlebre.i18n import _, ngettext
from candlebre.play.coach_jobs import SelfPlayJob
from candlebre.ui.screens.workshop.design import Design
from candlebre.ui.screens.workshop.rules import handicap_name
from candlebre.ui.services import Services

MORE_GAMES = 100
SERIES = 1
"""The arena's usual seed, so that it plays these very games."""
_LARGEST_CHANGE = 16
"""The most pieces that a search adds to a start, or takes from it."""

Kind = Literal["test", "compare", "search"]
_Key = tuple[str, frozenset[tuple[str, str]]]


class Task(NamedTuple):
    kind: Kind
    rules: Tags
    games: int = 0
    """For a test, the fewest games that it plays."""


class Change(NamedTuple):
    """What might even a design, and the design that it makes."""

    label: str
    design: Design
    cells: Sequence[str] = ()
    """The cells of a painted start that it changes."""


class Series:
    """One set-up's games. They count in order, since short ones would otherwise come in first."""

    def __init__(self) -> None:
        self.games: list[Played] = []
        self.early: dict[int, Played] = {}
        """By number, the games that have ended and are not yet counted."""
        self.jobs: dict[int, int] = {}
        """By number, the id of each game's job."""

    @property
    def points(self) -> list[float]:
        return balance.first_side_points(self.games)

    @property
    def is_settled(self) -> bool:
        return balance.finding(self.points).is_settled


class Trials:
    """Keeps the games by set-up, since they would come out the same."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._series: dict[_Key, Series] = {}
        self._playing, self._game = Series(), ""
        self._searched: Design | None = None
        self._ladders: dict[int, list[list[Change]]] = {}
        self.task: Task | None = None

    @classmethod
    def carried_on(cls, services: Services) -> "Trials":
        """A test waits during a visit to another screen, and then goes on."""
        trials = services.unfinished.setdefault(cls, cls(services))
        assert isinstance(trials, cls)
        return trials

    def series(self, design: Design) -> Series:
        tags = design.rules_in_force
        if tags is None:
            return Series()
        return self._series.setdefault((design.box.id, frozenset(tags.items())), Series())

    def search(self, design: Design) -> balance.Search[Change]:
        if design is not self._searched:
            self._searched, self._ladders = design, {}

        def ladders(side: int) -> list[list[Change]]:
            if side not in self._ladders:
                self._ladders[side] = _ladders(design, side)
            return self._ladders[side]

        unchanged = Change(_("No change"), design)
        if not design.game.is_designed:
            unchanged = Change(handicap_name(design.box, 0), design.unhandicapped)
        return balance.search(lambda change: self.series(change.design).points, unchanged, ladders)

    def start(self, design: Design, kind: Kind) -> None:
        self.stop()
        own = self.series(design)
        games = len(own.games) + MORE_GAMES if own.is_settled else 0
        self._game, self.task = design.box.id, Task(kind, design.game.rules_in_force, games)

    def stop(self) -> None:
        self._turn_to(Series())
        self.task = None

    def advance(self, design: Design) -> None:
        """Count the games that have ended, and give each idle core another."""
        task = self.task
        if task and (design.box.id, design.rules_in_force) != (self._game, task.rules):
            self.stop()
            self._services.notices.add(
                _("The test has stopped, because the rules were changed.")
                if design.box.id == self._game
                else ""
            )
        elif task:
            while wanted := self._wanted(design, task):
                series = self.series(wanted)
                if len(series.games) not in series.early:
                    self._play(wanted, series)
                    return
                series.games.append(series.early.pop(len(series.games)))
            self.stop()
            self._services.display.announce(_("The test is finished."))

    def _wanted(self, design: Design, task: Task) -> Design | None:
        if task.kind == "search":
            change = self.search(design).wanted
            return change.design if change else None
        if task.kind == "compare":
            return None if self.series(design.standard).is_settled else design.standard
        own = self.series(design)
        return None if own.is_settled and len(own.games) >= task.games else design

    def _play(self, design: Design, series: Series) -> None:
        self._turn_to(series)
        jobs = self._services.jobs
        series.jobs = {number: job for number, job in series.jobs.items() if jobs.is_running(job)}
        state = InformationState(self._game, design.game.rules_in_force, ())
        taken = {*series.early, *series.jobs}
        free = (number for number in count(len(series.games)) if number not in taken)
        for number in islice(free, max(self._services.host.use_cores() - len(series.jobs), 0)):
            keep = partial(series.early.__setitem__, number)
            series.jobs[number] = jobs.start(SelfPlayJob(state, SERIES, number), keep)

    def _turn_to(self, series: Series) -> None:
        if series is not self._playing:
            for job in self._playing.jobs.values():
                self._services.jobs.cancel(job)
            self._playing = series


def _ladders(design: Design, side: int) -> list[list[Change]]:
    """The ways to weaken a side. A designed game is repainted, and others take a handicap."""
    box, blueprint = design.box, design.blueprint
    if not (blueprint and design.game.is_designed):
        steps = sorted((step for step in design.steps() if step and (step < 0) == side), key=abs)
        return [[Change(handicap_name(box, step), design.with_step(step)) for step in steps]]

    def change(piece: str, cells: list[str]) -> Change:
        pieces = {at: p for at, p in (blueprint.pieces | dict.fromkeys(cells, piece)).items() if p}
        label = ngettext(
            "Take away the piece on {cells}", "Take away the pieces on {cells}", len(cells)
        )
        if piece:
            # Translators: More pieces at the start. {cells} is a list such as "a1 and b2".
            label = ngettext(
                "{side}: one more, on {cells}", "{side}: {count} more, on {cells}", len(cells)
            )
        label = label.format(
            side=box.wording.sides[box.rules.sides[1 - side]],
            count=len(cells),
            cells=setup.listed(sorted(cells), "and"),
        )
        return Change(label, Design(box, blueprint.with_pieces(pieces)), cells)

    ladders = [
        [change(piece, cells[:size]) for size in range(1, min(len(cells), _LARGEST_CHANGE) + 1)]
        for piece, cells in blueprint.ways_to_weaken(side)
    ]
    return [[rung for rung in ladder if not rung.design.problem] for ladder in ladders]
