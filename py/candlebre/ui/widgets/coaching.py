"""The computer's advice on a board: a hint with its reason, and a line played out."""

from collections.abc import Callable, Sequence

from candlebre.ai.findings import Hint
from candlebre.core import narration
from candlebre.core.match import Match
from candlebre.play.coach_jobs import HintJob
from candlebre.play.jobs import Jobs
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.ui.board.board import Board
from candlebre.ui.board.scene import Notes


def ask_for_hint(jobs: Jobs, board: Board, match: Match, then: Callable[[], None]) -> int:
    """Show a hint when it comes, and then call `then`. Cancel the job if the match changes."""

    def take(hint: Hint) -> None:
        board.remark = show_hint(board, match, hint)
        then()

    return jobs.start(HintJob(match.information_state()), take)


def show_hint(board: Board, match: Match, hint: Hint) -> str:
    """Mark the move, and star the pieces that its reason speaks of. Return that reason."""
    gesture, stars = gesture_of(match, hint.move), hint.reason.cells
    reason = board.box.teaching.COACH(match.game).hint(hint.reason, match.turn)
    board.suggest(gesture, "")
    board.notes = Notes(stars=stars)
    name = board.name_of(gesture.piece, gesture.source)
    move = narration.suggestion(board.wording, gesture, stars, name)
    board.display.announce(narration.sentences(move, reason))
    return reason


PAUSE = 750
"""The milliseconds between the end of one move and the start of the next."""


def warning_of(match: Match) -> Notes:
    """The last move's fights with the cards that they beat, or else its arrow."""
    ply, before = match.plies[-1], match.until(len(match.moves) - 1)
    gesture = gesture_of(before, ply.move)
    fights = tuple(event for event in ply.events if event.is_fight)
    if not (fights and any(event.defeats for event in ply.events)):
        return Notes(warning=gesture)
    standing = before.board() | {gesture.target: gesture.piece}
    beaten = {event.cell: standing[event.cell] for event in ply.events if event.kind == "remove"}
    return Notes(fights=fights, beaten=beaten)


class Playback:
    """Plays a line of moves on a board, one at a time."""

    def __init__(self, jobs: Jobs, board: Board) -> None:
        self._jobs, self._board = jobs, board
        self._job = 0

    def play(
        self,
        match: Match,
        line: Sequence[str],
        viewer: str,
        pause: int = PAUSE,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """Make the moves in `match`, with `then` after each. The other side's last stays marked."""
        self.stop()

        def make_first() -> None:
            earlier, is_theirs = self._board.notes, match.turn != viewer
            match.play(line[0])
            self._board.show_move(seen_by(match, viewer, may_move=False))
            self._board.notes = warning_of(match) if is_theirs else Notes(warning=earlier.warning)
            then()
            self.play(match, line[1:], viewer, then=then)

        if line:
            self._job = self._jobs.wait(pause, make_first)

    def stop(self) -> None:
        self._jobs.cancel(self._job)
