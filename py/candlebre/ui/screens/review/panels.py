"""What stands round a review's board: the graph, the row of moves and the summary."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from candlebre.ai.findings import Summary
from candlebre.core import narration
from candlebre.core.match import Match
from candlebre.draw.geometry import path
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.parts import Parts
from candlebre.ui.screens.review.analysis import Analysis, Players, ReviewAction, Teller, move_title
from candlebre.ui.widgets import move_list

WIDTH, HEIGHT = 400, 100
_SIGNS = {"blunder": "??", "mistake": "?", "weakest": "?!"}


def graph(
    chances: Mapping[int, float],
    length: int,
    at: int,
    points: Mapping[int, str],
    names: Sequence[str],
) -> Markup:
    """`chances` are the first side's, by the moves made. A tap on the graph goes to that move."""
    step = WIDTH / max(length, 1)
    places = {n: (n * step, 4 + (HEIGHT - 8) * (1 - chances[n])) for n in sorted(chances)}
    line = list(places.values())
    lead = path([(line[0][0] if line else WIDTH, HEIGHT / 2), *line, (WIDTH, HEIGHT / 2)])
    label = _("Who stood better, move by move. Higher is better for {side}.")
    picture = tag(
        "svg",
        _half(lead, "first", 0),
        _half(lead, "second", HEIGHT / 2),
        tag("path", cls="level", d=f"M0 {HEIGHT / 2}H{WIDTH}"),
        tag("path", cls="line", d=path(line, closed=False)) if line else None,
        tag("path", cls="here", d=path([(at * step, 0), (at * step, HEIGHT)], closed=False)),
        [
            tag("path", cls=f"point {kind}", d=path([places[n]] * 2, closed=False))
            for n, kind in points.items()
        ],
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=label.format(side=names[0]),
        data_scrub=str(ReviewAction.SEEK),
        data_steps=length,
    )
    key = [tag("span", _("{side} ahead").format(side=name)) for name in names]
    return tag("div", picture, tag("div", key, aria_hidden="true"), cls="graph")


def _half(lead: str, cls: str, top: float) -> Markup:
    """An inner svg clips the area to one side of the middle."""
    frame = f"0 {top} {WIDTH} {HEIGHT / 2}"
    return tag("svg", tag("path", cls=cls, d=lead), y=top, height=HEIGHT / 2, viewBox=frame)


def strip(parts: Parts, match: Match, teller: Teller, at: int, marks: Mapping[int, str]) -> Markup:
    items = []
    for number, ply in enumerate(match.plies[1:], 1):
        colour = "second" if match.plies[number - 1].position.turn else "first"
        look = colour, move_list.beaten(ply), marks.get(number, "")
        items.append(
            _item(number, teller.describe(number), *look, number == at, number == max(at, 1))
        )
    return parts.add("ol", "strip", items, aria_label=_("Moves"))


@lru_cache(maxsize=512)
def _item(
    number: int, note: str, colour: str, beaten: int, mark: str, is_current: bool, takes_tab: bool
) -> Markup:
    """One move of the row. Only one takes the Tab key, and the arrow keys go from there."""
    button = widgets.control(
        colour,
        (str(number), tag("b", _SIGNS[mark]) if mark else move_list.capture_sign(beaten)),
        ReviewAction.OPEN,
        number,
        id=f"move-{number}",
        tabindex=0 if takes_tab else -1,
        data_move=number,
        data_mark=mark or None,
        aria_current="step" if is_current else None,
        aria_label=narration.sentences(f"{move_title(number, mark)}.", note),
    )
    return tag("li", button)


class SummarySheet:
    def __init__(
        self, match: Match, board: Board, analysis: Analysis, players: Players, teller: Teller
    ) -> None:
        self._match, self._board, self._analysis = match, board, analysis
        self._players, self._teller = players, teller

    def draw(self) -> Markup:
        title, how = self._teller.result()
        pupil = self._players.pupil
        share = widgets.button(_("Share or save"), ReviewAction.SHARE, icon="send", cls="quiet")
        sides = [self._side(side) for side in (pupil, self._match.opponent(pupil))]
        return tag(
            "section",
            tag("header", tag("h2", title, id="summary-title"), how and tag("p", how)),
            self._next_step(),
            tag("div", sides, cls="sides"),
            widgets.row(self._course(), share),
            cls="summary",
            aria_labelledby="summary-title",
        )

    def _next_step(self) -> Child:
        analysis = self._analysis
        if not analysis.is_done:
            label = _("Stop") if analysis.is_running else _("Go on")
            progress = _("Looking at the game: {done} of {total}").format(
                done=analysis.reviewed, total=analysis.wanted
            )
            stop = widgets.button(label, ReviewAction.STOP_OR_GO_ON, cls="quiet")
            return widgets.row(tag("p", progress), stop)
        summary = analysis.summary(self._players.pupil)
        if summary.moments:
            has_marks = summary.mistakes or summary.blunders
            label = _("Learn from the mistakes") if has_marks else _("See what could be better")
            return widgets.main_button(label, ReviewAction.NEXT_MISTAKE, "learn")
        return None

    def _side(self, side: str) -> Markup:
        summary, board = self._analysis.summary(side), self._board
        name = tag("span", tag("strong", board.wording.sides[side]), cls="name")
        if called := self._players.called(side):
            both = tag("strong", board.wording.sides[side]), " ", tag("small", called, dir="auto")
            name = tag("span", both, cls="name")
        picture = self._players.face(side) or badge(board.arrangement.art(), side)
        moments = [self._moment(number) for number in summary.moments]
        if not self._analysis.is_done:
            return tag("div", tag("h3", picture, name), moments)
        heading = tag("h3", picture, name, " ", self._accuracy(summary))
        count = tag("p", _mistakes(summary), cls="note")
        return tag("div", heading, count, moments, self._best(summary))

    def _accuracy(self, summary: Summary) -> Child:
        if summary.accuracy is None:
            return None
        figure = tag("b", f"{summary.accuracy}%")
        return tag("span", figure, " ", tag("small", _("accurate")), cls="score")

    def _moment(self, number: int) -> Markup:
        verdict = self._analysis.verdict(number)
        assert verdict
        mark = verdict.mark or "weakest"
        title, why = move_title(number, mark), self._teller.flaw(number, verdict)
        return _row(number, _SIGNS[mark], mark, title, why)

    def _best(self, summary: Summary) -> Child:
        if summary.best is None:
            return None
        title = move_title(summary.best, "best")
        ply = self._match.plies[summary.best]
        note = (
            self._teller.describe(summary.best)
            if ply.outcome or move_list.beaten(ply)
            else _("A quiet move. Tap to see it.")
        )
        return _row(summary.best, icon("star"), "best", title, note)

    def _course(self) -> Child:
        box = self._board.box
        if not any(lesson.is_strategy for lesson in box.teaching.LESSONS):
            return None
        return widgets.link(_("Lessons on playing better"), routes.Lessons(box), "learn", "quiet")


def _mistakes(summary: Summary) -> str:
    big, small = summary.blunders, summary.mistakes
    if not big:
        count = ngettext("{count:,} mistake.", "{count:,} mistakes.", small).format(count=small)
        return count if small else _("No mistakes found.")
    return narration.sentences(
        ngettext("{count:,} big mistake.", "{count:,} big mistakes.", big).format(count=big),
        ngettext("{count:,} small one.", "{count:,} small ones.", small).format(count=small)
        if small
        else "",
    )


def _row(number: int, sign: Child, kind: str, title: str, note: str) -> Markup:
    return widgets.control(
        "entry",
        (
            tag("b", sign, cls=f"sign {kind}", aria_hidden="true"),
            tag("span", tag("strong", title), " ", tag("small", note)),
            icon("next"),
        ),
        ReviewAction.OPEN,
        number,
        id=f"moment-{number}",
    )
