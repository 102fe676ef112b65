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
    def __init__(self, jobs: Jobs, board: Board) -> None:
        self._jobs, self._board = jobs, board
        self._job = 0

    def play(self, match: Match, line: Sequence[str], viewer: str, pause: int = PAUSE) -> None:
        """Make the moves in `match`. What the other side did last stays marked."""
        self.stop()

        def make_first(_: None) -> None:
            earlier, is_theirs = self._board.notes, match.turn != viewer
            match.play(line[0])
            self._board.show_move(seen_by(match, viewer, may_move=False))
            self._board.notes = warning_of(match) if is_theirs else Notes(warning=earlier.warning)
            self.play(match, line[1:], viewer)

        if line:
            self._job = self._jobs.start(PauseJob(Sight(match.game.id, {}, ())), make_first, pause)

    def stop(self) -> None:
        self._jobs.cancel(self._job)
