"""Going over a game: its summary, its moves one by one, and a study of each that was poor."""

from collections.abc import Callable

from candlebre import catalog
from candlebre.core import narration
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats.reading import read_link
from candlebre.i18n import _
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.play.session import Session
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.racks import Sitter
from candlebre.ui.board.scene import Notes
from candlebre.ui.parts import Parts
from candlebre.ui.screen import BoardAction, Handlers, Screen
from candlebre.ui.screens.play.rematch import play_on_dialog
from candlebre.ui.screens.review.analysis import Analysis, Players, ReviewAction, Teller, move_title
from candlebre.ui.screens.review.panels import SummarySheet, graph, strip
from candlebre.ui.screens.review.study import Study
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame
from candlebre.ui.widgets.sharing import ShareDialog, match_report


class ReviewScreen(Screen):
    def __init__(self, services: Services, route: routes.Review) -> None:
        self._services, self._route = services, route
        match, warnings = read_link({"review": route.record})
        services.notices.add(*warnings)
        box = catalog.find(match.game.id)
        self._match, self._length = match, len(match.moves)
        self._at = self._length
        """The number of the move that is on show."""
        self._study: Study | None = None
        self._shows_summary = False
        self._players, self._teller = Players(services, route, match), Teller(box, match)
        self._analysis = Analysis(services, match, self._take_verdict)
        self._board = Board(
            services.display,
            box,
            match.game,
            seen_by(match, match.turn, may_move=False),
            obstacle=self._obstacle,
            on_move=lambda move: self._in_study(lambda study: study.attempt(move)),
            on_tap=self._tap,
        )
        self._summary = SummarySheet(
            match, self._board, self._analysis, self._players, self._teller
        )
        if route.at is None:
            self._show_summary()
        else:
            self._seek(route.at)

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            BoardAction.KEY: self._press_key,
            ReviewAction.SEEK: lambda number: self._seek(int(number)),
            ReviewAction.OPEN: lambda number: self._open(int(number)),
            ReviewAction.NEXT_MISTAKE: lambda __: self._next_mistake(),
            ReviewAction.SUMMARY: lambda __: self._toggle_summary(),
            ReviewAction.STOP_OR_GO_ON: lambda __: self._analysis.stop_or_go_on(),
            ReviewAction.TRY_AGAIN: lambda __: self._try_again(),
            ReviewAction.SHARE: lambda __: self._share(),
            ReviewAction.WATCH_AGAIN: lambda __: self._in_study(Study.watch),
            ReviewAction.FIND_BETTER: lambda __: self._in_study(Study.look),
            ReviewAction.SHOW_BETTER: lambda __: self._in_study(Study.reveal),
        }

    def resume(self) -> None:
        self._analysis.advance()

    def report(self) -> str:
        return match_report(self._match)

    def view(self, parts: Parts) -> None:
        study, players, sides = self._study, self._players, self._match.game.sides
        headline, detail, message = self._talk()
        content = frame.Frame(
            kind="review",
            title=_("Review"),
            back=players.game(),
            headline=headline,
            detail=detail,
            message=message,
            sitters={side: Sitter(players.called(side), face=players.face(side)) for side in sides},
            dock=study.dock() if study else self._dock(),
            panel=self._panel(parts),
            sheet=self._summary.draw() if self._shows_summary else None,
        )
        frame.draw(parts, self._board, content)

    def _talk(self) -> tuple[str, str, str]:
        """The headline, its detail and the message."""
        study, teller, at = self._study, self._teller, self._at
        if study:
            return study.headline, study.detail, study.message
        verdict, is_over = self._analysis.verdict(at), at == self._length and self._match.result
        if verdict and verdict.mark and not self._shows_summary:
            ending = narration.sentences(*teller.result()) if is_over else ""
            return move_title(at, verdict.mark), teller.flaw(at, verdict), ending
        if verdict and self._is_best(at) and not is_over:
            reason = teller.coach.hint(verdict.reason, self._match.mover(at))
            return move_title(at, "best"), teller.describe(at) if verdict.gap else reason, ""
        if is_over:
            return *teller.result(), ""
        standing = teller.standing(self._analysis.chances().get(at))
        if not at:
            return _("The start"), standing, ""
        title = _("Move {number} of {total}").format(number=at, total=self._length)
        return title, teller.describe(at), standing

    def _is_best(self, number: int) -> bool:
        analysis = self._analysis
        return analysis.is_done and number == analysis.summary(self._match.mover(number)).best

    def _dock(self) -> Child:
        def step(label: str, icon: str, to: int) -> Markup:
            enabled = 0 <= to <= self._length and (to != self._at or self._shows_summary)
            return widgets.button(
                label, ReviewAction.SEEK, str(to), icon=icon, cls="tool", enabled=enabled
            )

        return (
            step(_("Start"), "first", 0),
            step(_("Back"), "back", self._at - 1),
            step(_("Forward"), "next", self._at + 1),
            step(_("End"), "last", self._length),
            widgets.tool(_("Try again"), ReviewAction.TRY_AGAIN, "play"),
        )

    def _panel(self, parts: Parts) -> Child:
        analysis, match, at = self._analysis, self._match, self._at
        marks, names = analysis.marks(), [self._board.wording.sides[s] for s in match.game.sides]
        chart = graph(analysis.chances(), self._length, at, marks, names)
        progress = None
        if not analysis.is_done:
            done, label = analysis.reviewed, _("Moves reviewed")
            progress = tag("progress", value=done, max=analysis.wanted, aria_label=label)
        mistakes = widgets.tool(_("Mistakes"), ReviewAction.NEXT_MISTAKE, "flag", bool(marks))
        if at in marks and not (self._study or self._shows_summary):
            mistakes = widgets.button(
                _("Why?"), ReviewAction.OPEN, str(at), icon="hint", cls="tool"
            )
        return parts.add("div", "chart", chart), tag(
            "div",
            widgets.toggle(_("Summary"), ReviewAction.SUMMARY, "", "graph", self._shows_summary),
            strip(parts, match, self._teller, at, marks),
            mistakes,
            parts.add("div", "judging", progress),
            cls="timeline",
            data_review="done" if analysis.is_done else None,
        )

    def _go_to(self, number: int, mover: str = "") -> None:
        """Leave the summary or a study. With a `mover`, that side's cards can be tapped."""
        if self._study:
            self._study.stop()
        self._at, self._study, self._shows_summary = number, None, False
        arrangement, near = self._board.arrangement, self._players.near
        arrangement.players, arrangement.hands_are_tapped = [mover or near], bool(mover)
        arrangement.flipped = arrangement.players != [near]

    def _show_address(self) -> None:
        at = None if self._shows_summary else self._at
        self._services.navigator.show(self._route._replace(at=at))

    def _seek(self, number: int, animates: bool = False) -> None:
        number = max(0, min(number, self._length))
        is_next = number == self._at + 1 and not self._study
        self._go_to(number)
        shown = self._match if number == self._length else self._match.until(number)
        perspective = seen_by(shown, shown.turn, may_move=False)
        if number and (is_next or animates):
            self._board.show_move(perspective)
        else:
            self._board.show(perspective)
        self._annotate()
        self._show_address()
        self._services.display.announce(narration.sentences(*self._talk()[1:]))

    def _annotate(self) -> None:
        verdict = self._analysis.verdict(self._at)
        if verdict and verdict.mark:
            move = gesture_of(self._match.until(self._at - 1), self._match.plies[self._at].move)
            self._board.notes = Notes(queried=move.target, warning=move)
        elif verdict and not verdict.gap and self._is_best(self._at):
            self._board.notes = Notes(stars=verdict.reason.cells)

    def _open(self, number: int) -> None:
        verdict, mover = self._analysis.verdict(number), self._match.mover(number)
        if not (verdict and (verdict.mark or number in self._analysis.summary(mover).moments)):
            self._seek(number, animates=True)
            return
        self._go_to(number, mover)
        jobs = self._services.jobs
        self._study = Study(jobs, self._board, self._teller, self._match, number, verdict)
        self._study.watch()
        self._show_address()

    def _show_summary(self) -> None:
        self._go_to(self._length)
        self._shows_summary = True
        self._board.show(seen_by(self._match, self._match.turn, may_move=False))
        self._show_address()

    def _toggle_summary(self) -> None:
        if self._shows_summary:
            self._seek(self._length)
        else:
            self._show_summary()

    def _next_mistake(self) -> None:
        """Open the next deciding moment or, outside the summary, the next marked move."""
        side = self._match.mover(self._at) if self._study else self._players.pupil
        moments, marks = self._analysis.summary(side).moments, sorted(self._analysis.marks())
        own = [number for number in marks if self._match.mover(number) == side]
        if self._shows_summary:
            following = list(moments) or marks
        elif self._study:
            series = moments if self._at in moments else own
            following = [number for number in series if number > self._at]
        else:
            following = [number for number in own or marks if number > self._at] or own or marks
        if following:
            self._open(following[0])
        else:
            self._show_summary()

    def _press_key(self, press: str) -> None:
        key, __, focused = press.partition(" ")
        is_holding = self._board.selection and self._board.selection.source
        if key in ("ArrowLeft", "ArrowRight") and not (focused or is_holding):
            self._seek(self._at + 1 if key == "ArrowRight" else self._at - 1)
        else:
            self._board.press_key(press)

    def _in_study(self, step: Callable[[Study], None]) -> None:
        if self._study:
            step(self._study)

    def _obstacle(self) -> str:
        if self._study:
            return _("Use the buttons below to go on.")
        return _("This is a review. Press Try again to play on from here.")

    def _tap(self, name: str) -> None:
        if self._study:
            self._study.tap()
        else:
            self._board.refuse(self._obstacle())

    def _take_verdict(self, number: int) -> None:
        if number == self._at and not (self._study or self._shows_summary):
            self._annotate()
        if self._analysis.is_done:
            self._services.display.announce(_("The review is ready."))

    def _try_again(self) -> None:
        """Offer to play on from here, or from before a marked move or the loser's last move."""
        match, made = self._match, self._at
        verdict = self._analysis.verdict(made)
        if match.plies[made].outcome and not self._study:
            own = [n for n in range(1, made + 1) if match.mover(n) == self._players.pupil]
            made = max(own, default=made) - 1
        elif self._study or (verdict and verdict.mark):
            made -= 1
        start = match.until(made)
        side, level = self._players.for_another_try(start.turn)
        self._services.show(play_on_dialog(self._services, start, side, level))

    def _share(self) -> None:
        self._services.show(ShareDialog(self._services, Session(self._match)))
