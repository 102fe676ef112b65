"""The computer's jobs other than moving: hints, review, draw offers, puzzles and self-play."""

from typing import Any, NamedTuple

from candlebre.ai.coach.puzzles import Answer
from candlebre.ai.findings import Hint, Line, Proof, Reason, Verdict
from candlebre.ai.selfplay import Played
from candlebre.core.match import InformationState


class HintJob(NamedTuple):
    state: InformationState

    def read_result(self, result: Any) -> Hint:
        move, reason = result
        return Hint(move, Reason.from_json(reason))


class ReviewJob(NamedTuple):
    """Judges a stretch of a game, from its last move back to its first."""

    state: InformationState
    """The whole game. A review shows every card, though it judges by what each mover knew."""
    last: int
    """The number of moves made before the last move to judge."""
    size: int
    later: Proof | None = None
    """What is proved of the position after that move."""

    def read_result(self, result: Any) -> list[Verdict]:
        return [Verdict.from_json(each) for each in result]


class TryJob(NamedTuple):
    """Judges the game's last move with care, as a try in place of a mistake."""

    state: InformationState

    def read_result(self, result: Any) -> Verdict:
        return Verdict.from_json(result)


class LinesJob(NamedTuple):
    state: InformationState
    work: int

    def read_result(self, result: Any) -> list[Line]:
        return [
            Line(chance, tuple(moves), proof and Proof(*proof)) for chance, moves, proof in result
        ]


class DrawJob(NamedTuple):
    """Whether the computer that plays `side` accepts a draw. It may be either side's turn."""

    state: InformationState
    """The game as `side` knows it."""
    side: str

    def read_result(self, result: Any) -> bool:
        return bool(result)


class PuzzleAnswerJob(NamedTuple):
    """Judges the solver's last move, and replies to it."""

    state: InformationState
    puzzle_id: str

    def read_result(self, result: Any) -> Answer:
        state, line = result
        return Answer(state, tuple(line))


class PuzzleSolutionJob(NamedTuple):
    """Finds a next move that reaches the goal."""

    state: InformationState
    puzzle_id: str

    def read_result(self, result: Any) -> str:
        return str(result)


class SelfPlayJob(NamedTuple):
    """The tester plays itself in one game of a series, from the state's set-up."""

    state: InformationState
    series: int
    """The seed of the series. Games 2n and 2n + 1 share a deal, with the sides swapped."""
    number: int

    def read_result(self, result: Any) -> Played:
        return Played(*result)
