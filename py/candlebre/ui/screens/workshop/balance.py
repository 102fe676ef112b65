"""The tab that asks whether the rules are fair, and looks for a handicap."""

from collections.abc import Sequence
from enum import auto
from typing import Literal, NamedTuple

from candlebre.ai import balance
from candlebre.ai.selfplay import Played
from candlebre.core.game import Tags
from candlebre.core.match import InformationState
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.play.coach_jobs import SelfPlayJob
from candlebre.ui import widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers
from candlebre.ui.screens.workshop.design import Bench, Design
from candlebre.ui.screens.workshop.rules import RuleAction, handicap_name
from candlebre.ui.services import Services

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
    """Plays the test games, and keeps them by set-up, since they would come out the same."""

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
                _("The test has stopped, because the rules were changed.")
                if design.box.id == self._game
                else ""
            )
        elif task and not jobs.is_running(self._job):
            if wanted := self._wanted(design, task):
                games = self.games(wanted)
                state = InformationState(self._game, wanted.game.rules_in_force, ())
                job = SelfPlayJob(state, SERIES, len(games))
                self._job = jobs.start(job, games.append)
            else:
                self.task = None
                self._services.display.announce(_("The test is finished."))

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


def results(points: Sequence[float], names: Sequence[str]) -> Markup:
    """A bar that is shared out among the first side's wins, the draws and the other's wins."""
    first, second = (_("Wins for {side}").format(side=name) for name in names)
    bars, key, start = [], [], 0.0
    for cls, label, worth in (
        ("first", first, 1),
        ("drawn", _("Draws"), 0.5),
        ("second", second, 0),
    ):
        count = points.count(worth)
        width = 100 * count / len(points)
        bars.append(tag("rect", cls=cls, x=start, width=width, height=10))
        key.append(tag("span", label, " ", tag("b", str(count)), cls=cls))
        start += width
    return tag("div", _picture(bars), tag("p", key), cls="results")


def scale(points: Sequence[float], names: Sequence[str]) -> Markup:
    """Where the true balance probably lies, with the first side's advantage on the left."""
    low, high = balance.interval(points)
    picture = _picture(
        tag("path", cls="beam", d="M0 5H100"),
        tag("rect", cls="likely", x=100 * (1 - high), y=2, width=100 * (high - low), height=6),
        tag("path", cls="middle", d="M50 0V10"),
        tag("path", cls="found", d=f"M{100 * (1 - balance.mean(points)):.1f} 5h0"),
    )
    first, second = (_("{side} ahead").format(side=name) for name in names)
    key = [tag("span", label) for label in (first, _("Even"), second)]
    return tag("div", picture, tag("p", key), cls="scale", aria_hidden="true")


def _picture(*content: Child) -> Markup:
    return tag("svg", content, viewBox="0 0 100 10", preserveAspectRatio="none", aria_hidden="true")


def finding(fairness: str, side: str, count: int) -> tuple[str, str]:
    """A title and a sentence for what `balance.finding` says."""
    if fairness == "too-early":
        title = _("Too early to tell")
        sentence = ngettext(
            "After {count:,} game, it could be fair or it could favour a side. "
            "More games will tell.",
            "After {count:,} games, it could be fair or it could favour a side. "
            "More games will tell.",
            count,
        )
    elif fairness == "leaning":
        title = _("Perhaps better for {side}")
        sentence = ngettext(
            "After {count:,} game, that could still be luck. More games will tell.",
            "After {count:,} games, that could still be luck. More games will tell.",
            count,
        )
    elif fairness == "even":
        title = _("It looks fair")
        sentence = ngettext(
            "After {count:,} game, neither side has a large advantage.",
            "After {count:,} games, neither side has a large advantage.",
            count,
        )
    else:
        title = _("Better for {side}") if fairness == "uneven" else _("Much better for {side}")
        sentence = ngettext(
            "After {count:,} game, that is very unlikely to be luck.",
            "After {count:,} games, that is very unlikely to be luck.",
            count,
        )
    return title.format(side=side), sentence.format(count=count)


class BalanceAction(Action):
    TEST = auto()
    SEARCH = auto()
    STOP = auto()


class BalanceTab:
    def __init__(self, bench: Bench, trials: Trials) -> None:
        box = bench.design.box
        self._bench, self._trials, self._box = bench, trials, box
        self._names = [box.wording.sides[side] for side in box.rules.sides]

    def handlers(self) -> Handlers:
        return {
            BalanceAction.TEST: lambda __: self._trials.start_test(self._bench.design),
            BalanceAction.SEARCH: lambda __: self._trials.start_search(self._bench.design),
            BalanceAction.STOP: lambda __: self._trials.stop(),
        }

    def draw(self, parts: Parts) -> Child:
        return (
            parts.add("div", "testing", self._test_controls()),
            parts.add("section", "finding", self._finding()),
            parts.add("section", "evening", self._search() if self._box.handicap else None),
            tag(
                "p",
                _(
                    "Both sides are played with care, at level 5. A win scores 1 and a "
                    "draw a half, so 50% is even. The gold band is where the true score "
                    "lies, 19 times in 20. People play differently, so try it at a table "
                    "too."
                ),
                cls="note",
            ),
        )

    def _test_controls(self) -> Child:
        design, task = self._bench.design, self._trials.task
        counts = [len(self._trials.games(each)) for each in (design, design.standard)]
        if task and task.kind == "test":
            done = sum(min(count, task.games) for count in counts)
            bar = tag("progress", value=done, max=2 * task.games, aria_label=_("Games played"))
            playing = _("Playing: {done} of {total} games").format(
                done=min(counts[0], task.games), total=task.games
            )
            return self._stop(), tag("p", playing), bar
        label = _("Test these rules") if not counts[0] else _("Go on testing")
        if counts[0] and min(counts) and not min(counts) % GAMES:
            label = _("Play {count} more").format(count=GAMES)
        start = widgets.button(label, BalanceAction.TEST, icon="scales", cls="primary")
        return start, None if counts[0] else tag(
            "p",
            _("The computer plays both sides, game after game. The answer grows surer as it goes."),
        )

    def _stop(self) -> Markup:
        return widgets.button(_("Stop"), BalanceAction.STOP, icon="pause")

    def _finding(self) -> Child:
        design = self._bench.design
        own, usual = self._trials.games(design), self._trials.games(design.standard)
        if not own:
            return None
        fairness, ahead = balance.finding(balance.first_side_points(own))
        title, sentence = finding(fairness, self._names[ahead], len(own))
        is_standard = own is usual
        return (
            tag("h2", title),
            tag("p", sentence, " ", None if is_standard else self._compared(own, usual)),
            widgets.row(
                self._series(_("The standard game") if is_standard else _("Your rules"), own),
                self._series(_("The standard game"), usual) if usual and not is_standard else None,
                cls="both",
            ),
        )

    def _compared(self, own: Sequence[Played], usual: Sequence[Played]) -> str:
        if min(len(own), len(usual)) < balance.FEWEST:
            return _("It is too early to compare it with the standard game.")
        score = balance.difference(*map(balance.first_side_points, (own, usual)))
        draws = balance.difference(*([g.points == 0.5 for g in games] for games in (own, usual)))
        length = balance.difference(*([g.moves for g in games] for games in (own, usual)))
        found = [_("No sure difference from the standard game shows in who wins.")]
        if score:
            better = _("It is better for {side} than the standard game is.")
            found = [better.format(side=self._names[0 if score > 0 else 1])]
        if draws:
            found.append(_("It has more draws.") if draws > 0 else _("It has fewer draws."))
        if length:
            found.append(_("Its games are longer.") if length > 0 else _("Its games are shorter."))
        return " ".join(found)

    def _series(self, title: str, games: Sequence[Played]) -> Markup:
        points = balance.first_side_points(games)
        moves = round(balance.mean([game.moves for game in games]))
        count = ngettext("{count:,} game", "{count:,} games", len(games)).format(count=len(games))
        length = ngettext(
            "A game takes about {moves} move.", "A game takes about {moves} moves.", moves
        )
        return tag(
            "div",
            tag("h3", title, " ", tag("small", count)),
            results(points, self._names),
            scale(points, self._names),
            tag("p", self._score(points), " ", length.format(moves=moves)),
            cls="series",
        )

    def _score(self, points: Sequence[float]) -> str:
        low, high = balance.interval(points)
        return _(
            "The score for {side} is {score:.0%}. Over very many games it would "
            "probably settle between {low:.0%} and {high:.0%}."
        ).format(side=self._names[0], score=balance.mean(points), low=low, high=high)

    def _search(self) -> Child:
        design, task = self._bench.design, self._trials.task
        if design.problem:
            return None
        found, is_searching = self._trials.search(design), task and task.kind == "search"
        tried = {
            step: balance.first_side_points(games)
            for step in design.steps()
            if (games := self._trials.games(design.with_step(step)))
        }
        control: Child = None
        if is_searching:
            control = self._stop(), tag("p", _("Trying one handicap after another…"))
        elif found.wanted is not None:
            label = _("Look for a handicap") if len(tried) < 2 else _("Go on looking")
            control = widgets.button(label, BalanceAction.SEARCH, icon="magic")
        rows = [self._step_row(step, points) for step, points in tried.items()]
        return (
            tag("h2", _("Evening it up")),
            widgets.row(control) if control else None,
            None if found.best is None else self._best_step(found, tried[found.best]),
            tag("ul", rows, cls="tried") if len(rows) > 1 else None,
        )

    def _step_row(self, step: int, points: Sequence[float]) -> Markup:
        about = ngettext(
            "{score:.0%} for {side}, in {count:,} game",
            "{score:.0%} for {side}, in {count:,} games",
            len(points),
        ).format(side=self._names[0], score=balance.mean(points), count=len(points))
        label = widgets.noted(handicap_name(self._box, step), about)
        return tag("li", label, scale(points, self._names))

    def _best_step(self, found: balance.Search, points: Sequence[float]) -> Child:
        assert found.best is not None
        low, high = balance.interval(points)
        sentence = (
            _("No handicap that was tried evens the game. The nearest is “{handicap}”.")
            if not low <= 0.5 <= high
            else _("The most even is “{handicap}”.")
        )
        if found.wanted is not None:
            sentence = _(
                "The most even so far, though it is too early to be sure, is “{handicap}”."
            )
        text = sentence.format(handicap=handicap_name(self._box, found.best))
        use = widgets.button(_("Use it"), RuleAction.SET_STEP, str(found.best), icon="yes")
        is_in_use = found.best == self._bench.design.step()
        return widgets.row(tag("p", text, " ", self._score(points)), None if is_in_use else use)
