"""The tab that asks whether the rules are fair, and looks for a change that evens them."""

from collections.abc import Sequence
from enum import auto

from candlebre.ai import balance
from candlebre.ai.selfplay import Played
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext, number, pgettext
from candlebre.ui import widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers
from candlebre.ui.screens.workshop.board import start_picture
from candlebre.ui.screens.workshop.design import Bench
from candlebre.ui.screens.workshop.trials import MORE_GAMES, Change, Trials

_DRAWISH = 0.4
"""The share of draws from which the verdict speaks of them."""


def results(points: Sequence[float], names: Sequence[str]) -> Markup:
    """A bar that is shared out among the first side's wins, the draws and the other's wins."""
    first, second = (_("Wins for {side}").format(side=name) for name in names)
    bars, key, start = [], [], 0.0
    for cls, label, worth in (
        ("first", first, 1),
        ("drawn", pgettext("drawn games", "Draws"), 0.5),
        ("second", second, 0),
    ):
        count = points.count(worth)
        width = 100 * count / len(points)
        bars.append(tag("rect", cls=cls, x=start, width=width, height=10))
        key.append(tag("span", label, " ", tag("b", number(count)), cls=cls))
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
    key = [
        tag("span", label) for label in (first, pgettext("neither side is ahead", "Even"), second)
    ]
    return tag("div", picture, tag("p", key), cls="scale", aria_hidden="true")


def _picture(*content: Child) -> Markup:
    return tag("svg", content, viewBox="0 0 100 10", preserveAspectRatio="none", aria_hidden="true")


def finding(fairness: str, side: str, count: int) -> tuple[str, str]:
    """A title and a sentence for what `balance.finding` says."""
    if fairness == "too-early":
        title = _("Too early to tell")
        sentence = ngettext(
            "After {count:,} game, the answer is not yet sure. More games will tell.",
            "After {count:,} games, the answer is not yet sure. More games will tell.",
            count,
        )
    elif fairness == "leaning":
        title = _("Nearly fair")
        sentence = ngettext(
            "After {count:,} game, it seems a little better for {side}.",
            "After {count:,} games, it seems a little better for {side}.",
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
    return title.format(side=side), sentence.format(count=count, side=side)


class BalanceAction(Action):
    TEST = auto()
    COMPARE = auto()
    SEARCH = auto()
    USE_BEST = auto()
    STOP = auto()


class BalanceTab:
    def __init__(self, bench: Bench, trials: Trials) -> None:
        box = bench.design.box
        self._bench, self._trials, self._box = bench, trials, box
        self._names = [box.wording.sides[side] for side in box.rules.sides]

    def handlers(self) -> Handlers:
        return {
            BalanceAction.TEST: lambda __: self._trials.start(self._bench.design, "test"),
            BalanceAction.COMPARE: lambda __: self._trials.start(self._bench.design, "compare"),
            BalanceAction.SEARCH: lambda __: self._trials.start(self._bench.design, "search"),
            BalanceAction.USE_BEST: lambda __: self._use_best(),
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
                    "Both sides are played with care, but quickly. A win scores 1 and a "
                    "draw a half, so 50% is even. The gold band is where the true score "
                    "lies, 19 times in 20. People play differently, so try it at a table "
                    "too."
                ),
                cls="note",
            ),
        )

    def _test_controls(self) -> Child:
        design, task = self._bench.design, self._trials.task
        own, usual = self._trials.series(design), self._trials.series(design.standard)
        if task and task.kind != "search":
            series = own if task.kind == "test" else usual
            done, count = balance.progress(series.points), len(series.games)
            if task.kind == "test" and task.games:
                done = min(done, 1 - (task.games - count) / MORE_GAMES)
            playing = ngettext(
                "Playing: {count:,} game so far", "Playing: {count:,} games so far", count
            )
            bar = tag(
                "progress", value=round(100 * done), max=100, aria_label=_("How near the answer is")
            )
            return self._stop(), tag("p", playing.format(count=count)), bar
        if own.is_settled:
            # Translators: More test games.
            label = ngettext("Play {count} more", "Play {count} more", MORE_GAMES)
            more = widgets.button(label.format(count=MORE_GAMES), BalanceAction.TEST, icon="scales")
            compare = widgets.button(_("Compare with the standard game"), BalanceAction.COMPARE)
            return more, None if usual.is_settled else compare
        label = _("Go on testing") if own.games else _("Test these rules")
        start = widgets.button(label, BalanceAction.TEST, icon="scales", cls="primary")
        about = _("The computer plays both sides, game after game, and stops once it is sure.")
        return start, None if own.games else tag("p", about)

    def _stop(self) -> Markup:
        return widgets.button(_("Stop"), BalanceAction.STOP, icon="pause")

    def _finding(self) -> Child:
        design = self._bench.design
        own, usual = (self._trials.series(each).games for each in (design, design.standard))
        if not own:
            return None
        points = balance.first_side_points(own)
        fairness, ahead = balance.finding(points)
        title, sentence = finding(fairness, self._names[ahead], len(own))
        is_compared, draws = usual and own is not usual, points.count(0.5) / len(points)
        remarks = [sentence]
        if fairness in ("even", "leaning") and draws >= _DRAWISH:
            title = _("Nobody wins") if draws == 1 else _("Fair, but often drawn")
            remarks.append(_("{share:.0%} of the games are drawn.").format(share=draws))
        if is_compared:
            remarks.append(self._compared(own, usual))
        return (
            tag("h2", title),
            tag("p", " ".join(remarks)),
            widgets.row(
                self._series(_("The standard game") if own is usual else _("Your rules"), own),
                self._series(_("The standard game"), usual) if is_compared else None,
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
            # Translators: "It" is the game by the designer's own rules, here and nearby.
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
        found, is_designed = self._trials.search(design), design.game.is_designed
        rows = [
            self._row(change.label, points)
            for change in found.tried
            if (points := self._trials.series(change.design).points)
        ]
        control: Child = None
        if task and task.kind == "search":
            control = self._stop(), tag("p", _("Trying one change after another…"))
        elif found.wanted:
            label = _("Find the smallest change") if is_designed else _("Look for a handicap")
            label = label if len(rows) < 2 else _("Go on looking")
            control = widgets.button(label, BalanceAction.SEARCH, icon="magic")
        elif found.best.design is design and len(rows) < 2 and not self._is_unfair(found.best):
            return None
        return (
            tag("h2", _("Evening it up")),
            widgets.row(control) if control else self._best(found),
            tag("ul", rows, cls="tried") if len(rows) > 1 else None,
        )

    def _row(self, label: str, points: Sequence[float]) -> Markup:
        about = ngettext(
            "{score:.0%} for {side}, in {count:,} game",
            "{score:.0%} for {side}, in {count:,} games",
            len(points),
        ).format(side=self._names[0], score=balance.mean(points), count=len(points))
        return tag("li", widgets.noted(label, about), scale(points, self._names))

    def _is_unfair(self, change: Change) -> bool:
        return balance.finding(self._trials.series(change.design).points).is_unfair

    def _best(self, found: balance.Search[Change]) -> Child:
        best = found.best
        if self._is_unfair(best) and best is found.tried[0]:
            return tag("p", _("Nothing that was tried helps. Try a change of another kind."))
        sentence = _("The smallest change that evens it is “{change}”.")
        if balance.finding(self._trials.series(best.design).points).fairness == "leaning":
            sentence = _("The smallest change that nearly evens it is “{change}”.")
        elif self._is_unfair(best):
            sentence = _("Nothing that was tried evens the game. The nearest is “{change}”.")
        score = self._score(self._trials.series(best.design).points)
        # Translators: The change to the rules.
        use = widgets.button(_("Use it"), BalanceAction.USE_BEST, icon="yes", cls="primary")
        is_in_use = best.design.rules_in_force == self._bench.design.rules_in_force
        text = tag("p", sentence.format(change=best.label), " ", score)
        picture = start_picture(self._box, best.design.game, *best.cells) if best.cells else None
        return widgets.row(picture, text, None if is_in_use else use)

    def _use_best(self) -> None:
        self._bench.take(self._trials.search(self._bench.design).best.design)
