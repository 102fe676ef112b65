"""The computer's verdicts on a game, which arrive from its end backwards, and are stored."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import ceil

from candlebre.ai.findings import HOPEFUL, Summary, Verdict, proof_of, summarise
from candlebre.core.errors import RecordError
from candlebre.core.match import InformationState, Match
from candlebre.play.coach_jobs import ReviewJob
from candlebre.storage.achievements import note_mistakes
from candlebre.storage.reviews import StoredReview
from candlebre.ui.services import Services

BATCHES = 40
"""Each batch costs the page a drawing of every move, so a long game gets larger ones, not more."""


class Verdicts:
    def __init__(self, services: Services, match: Match, on_news: Callable[[], None]) -> None:
        self._services, self.match, self._on_news = services, match, on_news
        self._length, self._outcome = len(match.plies) - 1, match.plies[-1].outcome
        self._stored = StoredReview(services.store, match, services.host.now)
        self._verdicts = self._stored.load()
        """By the number of moves made. The last position has a verdict if play could go on."""
        self._job = 0
        self.wanted = self._length if self._outcome else self._length + 1
        self.is_running = True
        self._sum_up()

    @property
    def reviewed(self) -> int:
        return len(self._verdicts)

    @property
    def is_done(self) -> bool:
        return self.reviewed == self.wanted

    def advance(self) -> None:
        jobs, game = self._services.jobs, self.match.game
        if self.is_running and not self.is_done and not jobs.is_running(self._job):
            last = self.wanted - 1 - self.reviewed
            later = self._verdicts[last + 1].proof if self._verdicts else None
            state = InformationState(game.id, game.tags, tuple(self.match.moves))
            size = min(ceil(self.wanted / BATCHES), last + 1)
            self._job = jobs.start(ReviewJob(state, last, size, later), self._take)

    def stop_or_go_on(self) -> None:
        self.is_running = not self.is_running
        self._services.jobs.cancel(self._job)

    def on(self, number: int) -> Verdict | None:
        """The verdict on a move, counting from 1."""
        return self._verdicts.get(number - 1) if number <= self._length else None

    def is_lost(self, number: int) -> bool:
        """Whether the side that made a move was already proved to lose."""
        verdict = self.on(number)
        side = self.match.plies[number - 1].position.turn
        return bool(verdict and verdict.proof and not verdict.proof.points(side))

    def last_chance(self, side: str, latest: int) -> int:
        """The move to try again: a side's last that threw hope away, or else its last not lost."""
        own = [n for n in range(1, latest + 1) if self.match.mover(n) == side]
        moments = self.summaries[side].moments
        standing = [number for number in own if not self.is_lost(number)]
        costly = [n for n in standing if n in moments and self._verdicts[n - 1].loss >= HOPEFUL]
        return max(costly or standing or own[:1], default=latest)

    def note_mistakes(self, saved: str) -> None:
        """Enter in the log what each player of a saved game got wrong, for their statistics."""
        with suppress(RecordError):
            game = self._services.library.open(saved)
            result = game.result()
            if result and game.session.match.moves == self.match.moves:
                for side, owner in zip(self.match.game.sides, result.owners, strict=True):
                    flaws = (v.flaw for v in self._of(side).values() if v.mark and v.flaw)
                    note_mistakes(
                        self._services.log, result, owner, Counter(f.family for f in flaws)
                    )

    def _of(self, side: str) -> dict[int, Verdict]:
        made = (made for made in self._verdicts if made < self._length)
        return {n + 1: self._verdicts[n] for n in made if self.match.mover(n + 1) == side}

    def _take(self, verdicts: list[Verdict]) -> None:
        last = self.wanted - 1 - self.reviewed
        self._verdicts |= {last - back: verdict for back, verdict in enumerate(verdicts)}
        self._stored.save(self._verdicts)
        self._sum_up()
        self._on_news()

    def _sum_up(self) -> None:
        verdicts, sides, result = self._verdicts, self.match.game.sides, self.match.result
        self.marks = {
            made + 1: verdicts[made].mark for made in sorted(verdicts) if verdicts[made].mark
        }
        """The mark of each marked move, by its number."""
        self.chances = {made: verdict.chance for made, verdict in verdicts.items()}
        """The first side's chance, by the number of moves made."""
        if self._outcome:
            self.chances[self._length] = proof_of(self.match, self._outcome).points(0)
        winner = result.winner if result and self.is_done else None
        self.summaries: dict[str, Summary] = {
            side: summarise(self._of(side), index, has_lost=winner not in (None, side))
            for index, side in enumerate(sides)
        }
