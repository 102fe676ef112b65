"""The tab that asks whether the rules are fair, and looks for a handicap."""

from collections.abc import Sequence
from enum import auto

from candlebre.ai import balance
from candlebre.ai.selfplay import Played
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui import widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.parts import Parts
from candlebre.ui.screens.workshop import charts
from candlebre.ui.screens.workshop.bench import Bench
from candlebre.ui.screens.workshop.rules import RuleAction, handicap_name
from candlebre.ui.screens.workshop.trials import GAMES, Trials
from candlebre.wording import balance as words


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
            BalanceAction.TEST: lambda _: self._trials.start_test(self._bench.design),
            BalanceAction.SEARCH: lambda _: self._trials.start_search(self._bench.design),
            BalanceAction.STOP: lambda _: self._trials.stop(),
        }

    def draw(self, parts: Parts) -> Child:
        return (
            parts.add("div", "testing", self._test_controls()),
            parts.add("section", "finding", self._finding()),
            parts.add("section", "evening", self._search() if self._box.handicap else None),
            tag("p", words.HOW_IT_IS_TESTED, cls="note"),
        )

    def _test_controls(self) -> Child:
        design, task = self._bench.design, self._trials.task
        counts = [len(self._trials.games(each)) for each in (design, design.standard)]
        if task and task.kind == "test":
            done = sum(min(count, task.games) for count in counts)
            bar = tag("progress", value=done, max=2 * task.games, aria_label=words.PROGRESS)
            playing = words.PLAYING.format(done=min(counts[0], task.games), total=task.games)
            return self._stop(), tag("p", playing), bar
        label = words.TEST if not counts[0] else words.GO_ON
        if counts[0] and min(counts) and not min(counts) % GAMES:
            label = words.MORE_GAMES.format(count=GAMES)
        start = widgets.button(label, BalanceAction.TEST, icon="scales", cls="primary")
        return start, None if counts[0] else tag("p", words.WHAT_IT_DOES)

    def _stop(self) -> Markup:
        return widgets.button(words.STOP, BalanceAction.STOP, icon="pause")

    def _finding(self) -> Child:
        design = self._bench.design
        own, usual = self._trials.games(design), self._trials.games(design.standard)
        if not own:
            return None
        fairness, ahead = balance.finding(balance.first_side_points(own))
        title, sentence = words.finding(fairness, self._names[ahead], len(own))
        is_standard = own is usual
        return (
            tag("h2", title),
            tag("p", sentence, " ", None if is_standard else self._compared(own, usual)),
            widgets.row(
                self._series(words.STANDARD_GAME if is_standard else words.YOUR_RULES, own),
                self._series(words.STANDARD_GAME, usual) if usual and not is_standard else None,
                cls="both",
            ),
        )

    def _compared(self, own: Sequence[Played], usual: Sequence[Played]) -> str:
        if min(len(own), len(usual)) < balance.FEWEST:
            return words.TOO_EARLY_TO_COMPARE
        score = balance.difference(*map(balance.first_side_points, (own, usual)))
        draws = balance.difference(*([g.points == 0.5 for g in games] for games in (own, usual)))
        length = balance.difference(*([g.moves for g in games] for games in (own, usual)))
        return words.compared(self._names, score, draws, length)

    def _series(self, title: str, games: Sequence[Played]) -> Markup:
        points = balance.first_side_points(games)
        moves = round(balance.mean([game.moves for game in games]))
        return tag(
            "div",
            tag("h3", title, " ", tag("small", words.games(len(games)))),
            charts.results(points, self._names),
            charts.scale(points, self._names),
            tag("p", self._score(points), " ", words.LENGTH.format(moves=moves)),
            cls="series",
        )

    def _score(self, points: Sequence[float]) -> str:
        low, high = balance.interval(points)
        return words.SCORE.format(
            side=self._names[0], score=balance.mean(points), low=low, high=high
        )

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
            control = self._stop(), tag("p", words.LOOKING)
        elif found.wanted is not None:
            label = words.LOOK if len(tried) < 2 else words.LOOK_FURTHER
            control = widgets.button(label, BalanceAction.SEARCH, icon="magic")
        rows = [self._step_row(step, points) for step, points in tried.items()]
        return (
            tag("h2", words.EVENING),
            widgets.row(control) if control else None,
            None if found.best is None else self._best_step(found, tried[found.best]),
            tag("ul", rows, cls="tried") if len(rows) > 1 else None,
        )

    def _step_row(self, step: int, points: Sequence[float]) -> Markup:
        about = words.STEP.format(
            side=self._names[0], score=balance.mean(points), games=words.games(len(points))
        )
        label = widgets.noted(handicap_name(self._box, step), about)
        return tag("li", label, charts.scale(points, self._names))

    def _best_step(self, found: balance.Search, points: Sequence[float]) -> Child:
        assert found.best is not None
        low, high = balance.interval(points)
        sentence = words.NEAREST if not low <= 0.5 <= high else words.MOST_EVEN
        if found.wanted is not None:
            sentence = words.BEST_SO_FAR
        text = sentence.format(handicap=handicap_name(self._box, found.best))
        use = widgets.button(words.USE_IT, RuleAction.SET_STEP, str(found.best), icon="yes")
        is_in_use = found.best == self._bench.design.step()
        return widgets.row(tag("p", text, " ", self._score(points)), None if is_in_use else use)
