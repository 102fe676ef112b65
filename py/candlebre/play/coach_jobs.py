"""The computer's jobs other than moving: hints, review, draw offers, puzzles and self-play."""

from typing import Any, NamedTuple

from candlebre.ai.coach.puzzles import Answer
from candlebre.ai.coach.verdict import Verdict
from candlebre.ai.reasons import Hint, Reason
from candlebre.ai.selfplay import Played
from candlebre.core.game import Tags
from candlebre.core.match import Sight


class HintJob(NamedTuple):
    sight: Sight

    def read_result(self, result: Any) -> Hint:
        move, reason = result
        return Hint(move, Reason.from_json(reason))


class JudgeJob(NamedTuple):
    sight: Sight
    played: str | None
    """The move that was made from here, or None at the end of an unfinished game."""
    deal: Tags
    """The whole set-up. A review shows every card, though it judges by the sight alone."""

    def read_result(self, result: Any) -> Verdict:
        return Verdict.from_json(result)


class PauseJob(NamedTuple):
    """Does nothing. Started with a pause, it paces the moves of a line that is being shown."""

    sight: Sight

    def read_result(self, result: Any) -> None:
        return None


class DrawJob(NamedTuple):
    """Whether the computer that plays `side` accepts a draw. It may be either side's turn."""

    sight: Sight
    """That side's."""
    side: str

    def read_result(self, result: Any) -> bool:
        return bool(result)


class PuzzleAnswerJob(NamedTuple):
    """Judges the solver's last move, and replies to it."""

    sight: Sight
    puzzle_id: str

    def read_result(self, result: Any) -> Answer:
        state, line = result
        return Answer(state, tuple(line))


class PuzzleSolutionJob(NamedTuple):
    """Finds a next move that reaches the goal."""

    sight: Sight
    puzzle_id: str

    def read_result(self, result: Any) -> str:
        return str(result)


class SelfPlayJob(NamedTuple):
    """The tester plays itself in one game of a series, from the sight's set-up."""

    sight: Sight
    series: int
    """The seed of the series. Games 2n and 2n + 1 share a deal, with the sides swapped."""
    number: int

    def read_result(self, result: Any) -> Played:
        return Played(*result)
