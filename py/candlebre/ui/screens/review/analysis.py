"""The computer's verdict on each move of a game, worked out one move at a time."""

from collections.abc import Callable

from candlebre.ai.coach.review import Verdict, turning_points
from candlebre.core.match import Match
from candlebre.play.coach_jobs import JudgeJob
from candlebre.play.jobs import Jobs


class Analysis:
    def __init__(self, match: Match, jobs: Jobs, on_verdict: Callable[[], None]) -> None:
        self._match, self._moves = match, match.moves
        self._jobs, self._on_verdict = jobs, on_verdict
        self._outcome = match.plies[-1].outcome
        self._job = 0
        self.verdicts: list[Verdict] = []
        """One for the position before each move, and one for the last if the game could go on."""
        self.wanted = len(self._moves) if self._outcome else len(self._moves) + 1
        self.turning_points: dict[int, str] = {}
        """"mistake" or "blunder", by the number of moves made before it."""
        self.is_running = True

    @property
    def is_done(self) -> bool:
        return len(self.verdicts) == self.wanted

    def advance(self) -> None:
        if self.is_running and not self.is_done and not self._jobs.is_running(self._job):
            done = len(self.verdicts)
            played = self._moves[done] if done < len(self._moves) else None
            job = JudgeJob(self._match.until(done).sight(), played)
            self._job = self._jobs.start(job, self._take)

    def stop_or_go_on(self) -> None:
        self.is_running = not self.is_running
        self._jobs.cancel(self._job)

    def chances(self) -> list[float]:
        """The first side's chance in each position that has been judged."""
        chances = [verdict.chance for verdict in self.verdicts]
        if self._outcome and self.is_done:
            first, second = self._match.game.sides
            chances.append({first: 1.0, second: 0.0, None: 0.5}[self._outcome.winner])
        return chances

    def _take(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)
        self.turning_points = turning_points(self.verdicts[: len(self._moves)])
        self._on_verdict()
