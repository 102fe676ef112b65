"""The sheet that sums a game up: its result, and how each side played."""

from candlebre.ai.coach.summary import Summary
from candlebre.core.match import Match
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.move_list import beaten
from candlebre.ui.board.pictures import badge
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.screens.review.analysis import Analysis
from candlebre.ui.screens.review.players import Players
from candlebre.ui.screens.review.telling import Teller
from candlebre.wording import common
from candlebre.wording import review as words


class SummarySheet:
    def __init__(
        self, match: Match, board: Board, analysis: Analysis, players: Players, teller: Teller
    ) -> None:
        self._match, self._board, self._analysis = match, board, analysis
        self._players, self._teller = players, teller

    def draw(self) -> Markup:
        title, how = self._teller.result()
        pupil = self._players.pupil
        sides = [self._side(side) for side in (pupil, self._match.opponent(pupil))]
        return tag(
            "section",
            tag("header", tag("h2", title, id="summary-title"), how and tag("p", how)),
            self._next_step(),
            tag("div", sides, cls="sides"),
            widgets.row(self._course(), self._share()),
            cls="summary",
            aria_labelledby="summary-title",
        )

    def _next_step(self) -> Child:
        analysis = self._analysis
        if not analysis.is_done:
            label = words.STOP if analysis.is_running else words.GO_ON
            progress = words.LOOKED_AT.format(done=analysis.judged, total=analysis.wanted)
            stop = widgets.button(label, ReviewAction.STOP_OR_GO_ON, cls="quiet")
            return widgets.row(tag("p", progress), stop)
        summary = analysis.summary(self._players.pupil)
        if summary.moments:
            has_marks = summary.mistakes or summary.blunders
            label = words.LEARN if has_marks else words.LEARN_FROM_WEAKEST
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
        count = tag("p", words.marks(summary.mistakes, summary.blunders), cls="note")
        return tag("div", heading, count, moments, self._best(summary))

    def _accuracy(self, summary: Summary) -> Child:
        if summary.accuracy is None:
            return None
        figure = tag("b", f"{summary.accuracy}%")
        return tag("span", figure, " ", tag("small", words.ACCURATE), cls="score")

    def _moment(self, number: int) -> Markup:
        verdict = self._analysis.verdict(number)
        assert verdict
        mark = verdict.mark or words.WEAKEST
        title, why = words.move_title(number, mark), self._teller.flaw(number, verdict)
        return _row(number, words.SIGNS[mark], mark, title, why)

    def _best(self, summary: Summary) -> Child:
        if summary.best is None:
            return None
        title = words.BEST_MOVE.format(number=summary.best)
        ply = self._match.plies[summary.best]
        note = self._teller.deed(summary.best) if ply.outcome or beaten(ply) else words.QUIET_BEST
        return _row(summary.best, icon("star"), "best", title, note)

    def _course(self) -> Child:
        box = self._board.box
        if not any(lesson.is_strategy for lesson in box.lessons):
            return None
        return widgets.link(words.COURSE, routes.Lessons(box), "learn", "quiet")

    def _share(self) -> Child:
        return widgets.button(common.SHARE_OR_SAVE, ReviewAction.SHARE, icon="send", cls="quiet")


def _row(number: int, sign: Child, kind: str, title: str, note: str) -> Markup:
    return tag(
        "button",
        tag("b", sign, cls=f"sign {kind}", aria_hidden="true"),
        tag("span", tag("strong", title), " ", tag("small", note)),
        icon("next"),
        type="button",
        id=f"moment-{number}",
        cls="entry",
        data_do=str(ReviewAction.OPEN),
        data_value=number,
    )
