"""The computer's advice on a board: asking for a good move, and showing one with its reason."""

from collections.abc import Callable

from candlebre.ai.reasons import Hint
from candlebre.core.match import Match
from candlebre.play.coach_jobs import HintJob
from candlebre.play.jobs import Jobs
from candlebre.play.perspective import gesture_of
from candlebre.ui.board.board import Board
from candlebre.ui.board.scene import Notes
from candlebre.wording import board as words


def ask_for_hint(jobs: Jobs, board: Board, match: Match, then: Callable[[], None]) -> int:
    """`then` is called once it is shown. Cancel the job if the match changes."""

    def take(hint: Hint) -> None:
        board.remark = show_hint(board, match, hint)
        then()

    return jobs.start(HintJob(match.sight()), take)


def show_hint(board: Board, match: Match, hint: Hint) -> str:
    """Mark the move, and star the pieces that its reason speaks of. Return that reason."""
    gesture, stars = gesture_of(match, hint.move), hint.reason.cells
    reason = board.box.coach_wording(match.game).hint(hint.reason, match.turn)
    board.suggest(gesture, "")
    board.notes = Notes(stars=stars)
    board.display.announce(words.sentences(words.suggestion(board.wording, gesture, stars), reason))
    return reason
