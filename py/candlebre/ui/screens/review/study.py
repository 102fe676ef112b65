"""Learning from one move: see what it allowed, look for a better one, and be shown it."""

from enum import Enum, auto
from functools import partial

from candlebre.ai.findings import Hint, Verdict
from candlebre.core.match import InformationState, Match
from candlebre.draw.markup import Child
from candlebre.i18n import _, pgettext
from candlebre.play.coach_jobs import TryJob
from candlebre.play.jobs import Jobs
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.ui import widgets
from candlebre.ui.board import racks
from candlebre.ui.board.board import Board
from candlebre.ui.board.scene import Notes
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.screens.review.telling import Teller, move_title
from candlebre.ui.widgets.coaching import Playback, show_hint, warning_of


class Stage(Enum):
    WATCHING = auto()
    LOOKING = auto()
    CHECKING = auto()
    WRONG = auto()
    FOUND = auto()


class Study:
    def __init__(
        self, jobs: Jobs, board: Board, teller: Teller, number: int, verdict: Verdict
    ) -> None:
        self._jobs, self._board, self._teller = jobs, board, teller
        self.number, self._verdict, match = number, verdict, teller.match
        self._before, self._played = match.until(number - 1), match.plies[number].move
        self._really_followed = match.moves[number:]
        self._side = self._before.turn
        self._playback = Playback(jobs, board)
        self._job = 0
        self.stage = Stage.WATCHING
        self.headline = self.detail = self.message = ""

    def stop(self) -> None:
        self._playback.stop()
        self._jobs.cancel(self._job)

    def watch(self) -> None:
        """Play the move out, and then what it allowed."""
        verdict = self._verdict
        line = verdict.flaw.line if verdict.flaw else ()
        title = move_title(self.number, verdict.mark or "weakest")
        self._enter(Stage.WATCHING, title, self._teller.why(self.number))
        if line:
            happened = list(line) == self._really_followed[: len(line)]
            self.message = (
                _("Watch what happened next.") if happened else _("Watch what could have happened.")
            )
        self._punish(self._show(self._played), verdict)

    def look(self) -> None:
        name = self._board.wording.sides[self._side]
        question = _("Can you find a better move for {side}?").format(side=name)
        self._enter(Stage.LOOKING, _("Your turn"), question)
        self.message = _("The ? shows the move that was played.")
        self._board.show(seen_by(self._before, self._side, may_move=True))
        self._query_played()
        source = gesture_of(self._before, self._played).source
        is_cell = source in self._before.game.cells
        self._board.display.focus(f"cell-{source}" if is_cell else racks.card_id(source))

    def attempt(self, move: str) -> None:
        self._enter(Stage.CHECKING, _("Let me see…"), "")
        later = self._show(move)
        if move in (self._played, self._verdict.best):
            self._take_verdict(later, self._verdict)
        else:
            job = TryJob(InformationState(later.game.id, later.game.tags, tuple(later.moves)))
            self._job = self._jobs.start(job, partial(self._take_verdict, later))

    def reveal(self) -> None:
        """Show the better move, which can then be made by hand."""
        self._enter(Stage.FOUND, _("A better move"), "")
        self._board.show(seen_by(self._before, self._side, may_move=True))
        hint = Hint(self._verdict.best, self._verdict.reason)
        self.detail = show_hint(self._board, self._before, hint)
        self.message = _("It is shown in green.")
        if not hint.reason.cells:
            self._board.notes = Notes(stars=self._taken_by(hint.move))

    def tap(self) -> None:
        """A tap on the board while it takes no move."""
        if self.stage in (Stage.WATCHING, Stage.WRONG):
            self.look()

    def dock(self) -> Child:
        close = widgets.button(
            _("Close"), ReviewAction.SEEK, str(self.number), icon="close", cls="tool"
        )
        show_me = widgets.tool(_("Show me"), ReviewAction.SHOW_BETTER, "hint")
        match self.stage:
            case Stage.WATCHING:
                again = widgets.tool(
                    pgettext("watch a move again", "Replay"), ReviewAction.WATCH_AGAIN, "turn"
                )
                find = widgets.main_button(
                    _("Find a better move"), ReviewAction.FIND_BETTER, "hint"
                )
                return close, again, find
            case Stage.LOOKING | Stage.CHECKING:
                return close, show_me
            case Stage.WRONG:
                another = widgets.main_button(_("Try another"), ReviewAction.FIND_BETTER, "turn")
                return close, show_me, another
            case Stage.FOUND:
                play = widgets.tool(_("Try again"), ReviewAction.TRY_AGAIN, "play")
                onward = widgets.main_button(_("Next"), ReviewAction.NEXT_MISTAKE, "next")
                return close, play, onward

    def _enter(self, stage: Stage, headline: str, detail: str) -> None:
        self.stop()
        self.stage, self.headline, self.detail, self.message = stage, headline, detail, ""
        self._board.display.announce(detail)
        if stage is not Stage.LOOKING:
            self._board.display.focus("onward")

    def _show(self, move: str) -> Match:
        later = self._before.copy()
        later.play(move)
        self._board.show_move(seen_by(later, self._side, may_move=False))
        return later

    def _taken_by(self, move: str) -> tuple[str, ...]:
        before, game = self._before, self._before.game
        events = before.preview(game.read_move(before.position, move)).events
        theirs = [
            cell for cell, p in before.board().items() if game.read_piece(p).side != self._side
        ]
        return tuple(event.cell for event in events if event.defeats and event.cell in theirs)

    def _query_played(self) -> None:
        played = gesture_of(self._before, self._played)
        self._board.notes = Notes(queried=played.target, warning=played)

    def _punish(self, later: Match, verdict: Verdict) -> None:
        gesture = gesture_of(self._before, later.plies[-1].move)
        self._board.notes = warning_of(later)._replace(queried=gesture.target)
        if verdict.flaw:
            self._playback.play(later, verdict.flaw.line, self._side)

    def _take_verdict(self, later: Match, verdict: Verdict) -> None:
        move = later.plies[-1].move
        is_better = move != self._played and verdict.mends(self._verdict)
        if move == verdict.best and move != self._played:
            self._enter(
                Stage.FOUND, _("Well done!"), self._teller.coach.hint(verdict.reason, self._side)
            )
            self._board.notes = Notes(stars=verdict.reason.cells)
        elif is_better:
            self._enter(
                Stage.FOUND,
                _("Well done!"),
                _("That avoids the mistake, and is better than the move that was played."),
            )
        else:
            title = _("That is the same move") if move == self._played else _("Not quite")
            self._enter(Stage.WRONG, title, self._teller.flaw(self.number, verdict, move))
            self._punish(later, verdict)
        self._board.sound((0, "right" if self.stage is Stage.FOUND else "refuse"))
