"""The computer's verdict on each move of a game, worked out one at a time from the last."""

from collections.abc import Callable
from functools import partial

from candlebre.ai.coach.summary import Summary, summarise
from candlebre.ai.coach.verdict import Verdict
from candlebre.core.match import Match
from candlebre.play.coach_jobs import JudgeJob
from candlebre.storage.reviews import StoredReview
from candlebre.ui.services import Services


class Analysis:
    def __init__(self, services: Services, match: Match, on_verdict: Callable[[int], None]) -> None:
        """`on_verdict` is given the number of the move that has been judged."""
        self._jobs, self._match, self._on_verdict = services.jobs, match, on_verdict
        self._moves, self._outcome = match.moves, match.plies[-1].outcome
        self._stored = StoredReview(services.store, match, services.host.now)
        self._verdicts = self._stored.load()
        """By the moves made before each. The last position has one if the game could go on."""
        self._job = 0
        self.wanted = len(self._moves) if self._outcome else len(self._moves) + 1
        self.is_running = True

    @property
    def judged(self) -> int:
        return len(self._verdicts)

    @property
    def is_done(self) -> bool:
        return self.judged == self.wanted

    def advance(self) -> None:
        """It starts at the end, where a game is usually decided."""
        if self.is_running and not self.is_done and not self._jobs.is_running(self._job):
            made = self.wanted - 1 - self.judged
            played = self._moves[made] if made < len(self._moves) else None
            job = JudgeJob(self._match.until(made).sight(), played, self._match.game.tags)
            self._job = self._jobs.start(job, partial(self._take, made))

    def stop_or_go_on(self) -> None:
        self.is_running = not self.is_running
        self._jobs.cancel(self._job)

    def verdict(self, number: int) -> Verdict | None:
        """On a move, counting from 1."""
        return self._verdicts.get(number - 1) if number <= len(self._moves) else None

    def marks(self) -> dict[int, str]:
        """By the move's number."""
        return {made + 1: verdict.mark for made, verdict in self._verdicts.items() if verdict.mark}

    def summary(self, side: str) -> Summary:
        match, result = self._match, self._match.result
        own = {made + 1: v for made, v in self._verdicts.items() if match.mover(made + 1) == side}
        has_lost = result is not None and result.winner == match.opponent(side)
        return summarise(own, has_lost and self.is_done)

    def chances(self) -> dict[int, float]:
        """The first side's chance, by the number of moves made."""
        chances = {made: verdict.chance for made, verdict in self._verdicts.items()}
        if self._outcome:
            first, second = self._match.game.sides
            chances[len(self._moves)] = {first: 1.0, second: 0.0, None: 0.5}[self._outcome.winner]
        return chances

    def _take(self, made: int, verdict: Verdict) -> None:
        self._verdicts[made] = verdict
        self._stored.save(self._verdicts)
        self._on_verdict(made + 1)
