"""What stands round a review's board: the graph, the summary and the form for a note."""

from collections.abc import Sequence

from candlebre import i18n
from candlebre.ai.findings import Summary, chance_for
from candlebre.core import narration
from candlebre.core.match import Match
from candlebre.core.variations import Node, Tree
from candlebre.draw.geometry import path
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.play.stopwatch import times_taken
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.screen import Dialog
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.screens.review.telling import SIGNS, Players, Teller, move_title
from candlebre.ui.screens.review.verdicts import Verdicts
from candlebre.ui.widgets import clocks, move_list

WIDTH, HEIGHT = 400, 100
_TOLD_LOSS = 0.05


def graph(verdicts: Verdicts, at: int, names: Sequence[str]) -> Markup:
    chances, length = verdicts.chances, len(verdicts.match.plies) - 1
    step = WIDTH / max(length, 1)
    places = {n: (n * step, 4 + (HEIGHT - 8) * (1 - chances[n])) for n in sorted(chances)}
    line = list(places.values())
    lead = path([(line[0][0] if line else WIDTH, HEIGHT / 2), *line, (WIDTH, HEIGHT / 2)])
    label = _("Who stood better, move by move. Higher is better for {side}.")
    picture = _chart(
        label.format(side=names[0]),
        length,
        _half(lead, "first", 0),
        _half(lead, "second", HEIGHT / 2),
        tag("path", cls="level", d=f"M0 {HEIGHT / 2}H{WIDTH}"),
        tag("path", cls="line", d=path(line, closed=False)) if line else None,
        _here(at * step),
        [
            tag("path", cls=f"point {kind}", d=path([places[n]] * 2, closed=False))
            for n, kind in verdicts.marks.items()
        ],
    )
    key = [tag("span", _("{side} ahead").format(side=name)) for name in names]
    return tag("div", picture, tag("div", key, aria_hidden="true"), cls="graph")


def time_chart(match: Match, at: int, names: Sequence[str]) -> Markup | None:
    """A bar for the time that each move took: the first side's up, and the second's down."""
    if not (taken := dict(times_taken(match))):
        return None
    length = max(len(match.plies) - 1, *taken)
    step, longest = WIDTH / length, max(1000, *taken.values())
    bars = [
        tag(
            "rect",
            cls=("first", "second")[side],
            x=(number - 0.9) * step,
            y=HEIGHT / 2 - (0 if side else height),
            width=0.8 * step,
            height=height,
        )
        for number, time in taken.items()
        for side in [match.plies[number - 1].position.turn]
        for height in [max(time / longest * HEIGHT / 2, 2)]
    ]
    label = _("The time that each move took. {first} is above the line, and {second} below.")
    picture = _chart(label.format(first=names[0], second=names[1]), length, bars, _here(at * step))
    key = _("Time per move, up to {time}").format(time=clocks.reading(longest // 1000))
    return tag("div", picture, tag("div", tag("span", key), aria_hidden="true"), cls="graph times")


def _chart(label: str, moves: int, *content: Child) -> Markup:
    """A tap on a chart goes to that move."""
    return tag(
        "svg",
        content,
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=label,
        data_scrub=str(ReviewAction.SEEK),
        data_steps=moves,
    )


def _here(x: float) -> Markup:
    return tag("path", cls="here", d=path([(x, 0), (x, HEIGHT)], closed=False))


def _half(lead: str, cls: str, top: float) -> Markup:
    """An inner svg clips the area to one side of the middle."""
    frame = f"0 {top} {WIDTH} {HEIGHT / 2}"
    return tag("svg", tag("path", cls=cls, d=lead), y=top, height=HEIGHT / 2, viewBox=frame)


def note_dialog(node: Node) -> Dialog:
    box = tag("textarea", node.note, rows=4, dir="auto", autofocus=True)
    form = tag(
        "form",
        tag("label", tag("span", _("Your note")), box, cls="field"),
        widgets.row(tag("button", _("Save"), type="submit", cls="button primary")),
        data_submit=str(ReviewAction.SAVE_NOTE),
    )
    return Dialog(move_title(node.number, "") if node.parent else _("The start"), form)


class SummarySheet:
    def __init__(
        self, board: Board, verdicts: Verdicts, tree: Tree, players: Players, teller: Teller
    ) -> None:
        self._match, self._board, self._verdicts, self._tree = verdicts.match, board, verdicts, tree
        self._players, self._teller = players, teller

    def draw(self) -> Markup:
        title, how = self._teller.result()
        pupil = self._players.pupil
        share = widgets.button(_("Share or save"), ReviewAction.SHARE, icon="send", cls="quiet")
        explore = widgets.button(
            _("Try your own moves"), ReviewAction.STEP, "previous", icon="edit", cls="quiet"
        )
        sides = [self._side(side) for side in (pupil, self._match.opponent(pupil))]
        return tag(
            "section",
            tag(
                "header",
                tag("h2", title, id="summary-title"),
                tag("p", narration.sentences(how, self._teller.story())),
            ),
            self._next_step(),
            tag("div", sides, cls="sides"),
            widgets.row(explore, self._course(), share),
            cls="summary",
            aria_labelledby="summary-title",
        )

    def _next_step(self) -> Child:
        verdicts = self._verdicts
        if not verdicts.is_done:
            label = _("Stop") if verdicts.is_running else _("Go on")
            progress = _("Looking at the game: {done} of {total}").format(
                done=verdicts.reviewed, total=verdicts.wanted
            )
            stop = widgets.button(label, ReviewAction.STOP_OR_GO_ON, cls="quiet")
            return widgets.row(tag("p", progress), stop)
        summary = verdicts.summaries[self._players.pupil]
        if summary.moments:
            has_marks = summary.mistakes or summary.blunders
            label = _("Learn from the mistakes") if has_marks else _("See what could be better")
            return widgets.main_button(label, ReviewAction.NEXT_MISTAKE, "learn")
        return None

    def _side(self, side: str) -> Markup:
        summary, board = self._verdicts.summaries[side], self._board
        name = tag("span", tag("strong", board.wording.sides[side]), cls="name")
        if called := self._players.called(side):
            both = tag("strong", board.wording.sides[side]), " ", tag("small", called, dir="auto")
            name = tag("span", both, cls="name")
        picture = self._players.face(side) or badge(board.arrangement.art(), side)
        moments = [self._moment(number) for number in summary.moments]
        if not self._verdicts.is_done:
            return tag("div", tag("h3", picture, name), moments)
        heading = tag("h3", picture, name, " ", self._accuracy(summary))
        count = tag("p", _mistakes(summary), cls="note")
        return tag("div", heading, count, moments, self._best(summary))

    def _accuracy(self, summary: Summary) -> Child:
        if summary.accuracy is None:
            return None
        figure = tag("b", i18n.number(summary.accuracy / 100, ".0%"))
        # Translators: It follows a percentage, and says how well a side played.
        return tag("span", figure, " ", tag("small", _("accurate")), cls="score")

    def _moment(self, number: int) -> Markup:
        verdict = self._verdicts.on(number)
        assert verdict
        mark = verdict.mark or "weakest"
        cost = ""
        if verdict.loss >= _TOLD_LOSS:
            before = chance_for(self._match.plies[number - 1].position.turn, verdict.chance)
            cost = _("The chances fell from {before:.0%} to {after:.0%}.").format(
                before=before, after=max(before - verdict.loss, 0)
            )
        why = narration.sentences(self._teller.why(number, is_by_cost=True), cost)
        return _row(self._tree.main_line[number], SIGNS[mark], mark, move_title(number, mark), why)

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
        return _row(self._tree.main_line[summary.best], icon("star"), "best", title, note)

    def _course(self) -> Child:
        box = self._board.box
        if not any(lesson.is_strategy for lesson in box.teaching.LESSONS):
            return None
        return widgets.link(_("Lessons on playing better"), routes.Lessons(box), "learn", "quiet")


def _mistakes(summary: Summary) -> str:
    big, small = summary.blunders, summary.mistakes
    if not big:
        count = ngettext("{count:,} mistake.", "{count:,} mistakes.", small).format(count=small)
        return count if small else _("No plain mistakes.")
    return narration.sentences(
        ngettext("{count:,} big mistake.", "{count:,} big mistakes.", big).format(count=big),
        # Translators: Small mistakes. It follows "2 big mistakes."
        ngettext("{count:,} small one.", "{count:,} small ones.", small).format(count=small)
        if small
        else "",
    )


def _row(node: Node, sign: Child, kind: str, title: str, note: str) -> Markup:
    return widgets.control(
        "entry",
        (
            tag("b", sign, cls=f"sign {kind}", aria_hidden="true"),
            tag("span", tag("strong", title), " ", tag("small", note)),
            icon("next"),
        ),
        ReviewAction.OPEN,
        node.id,
        id=f"moment-{node.number}",
    )
