"""Playing a line of moves out on a board, one at a time."""

from collections.abc import Sequence

from candlebre.core.match import Match, Sight
from candlebre.play.coach_jobs import PauseJob
from candlebre.play.jobs import Jobs
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.ui.board.board import Board
from candlebre.ui.board.scene import Notes

PAUSE = 750
"""The milliseconds between the end of one move and the start of the next."""


class Playback:
    def __init__(self, jobs: Jobs, board: Board) -> None:
        self._jobs, self._board = jobs, board
        self._job = 0

    def play(self, match: Match, line: Sequence[str], viewer: str, pause: int = PAUSE) -> None:
        """Make the moves in `match`. Each of the other side's leaves a warning arrow."""
        self.stop()

        def make_first(_: None) -> None:
            gesture, is_theirs = gesture_of(match, line[0]), match.turn != viewer
            match.play(line[0])
            self._board.show_move(seen_by(match, viewer, may_move=False))
            if is_theirs:
                self._board.notes = Notes(warning=gesture)
            self.play(match, line[1:], viewer)

        if line:
            self._job = self._jobs.start(PauseJob(Sight(match.game.id, {}, ())), make_first, pause)

    def stop(self) -> None:
        self._jobs.cancel(self._job)
