"""Help with a first game for someone who cannot read: a hand that points, and a slow fight."""

from collections.abc import Callable

from candlebre.core.game import Gesture
from candlebre.play.jobs import Job, MoveJob
from candlebre.play.perspective import gesture_of
from candlebre.play.session import Session
from candlebre.ui.services import Services

ADVISER = 4
"""The level whose move the hand points at."""
MOVES_SHOWN = 3
"""After this many moves of their own, the hand waits until the player seems stuck."""


class Guide:
    """It helps one player against level 1, until they have won this game."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._session = services, session
        self._is_newcomer = not services.achievements.best(session.match.game.id)
        self._job = 0

    @property
    def is_on(self) -> bool:
        session = self._session
        is_first_game = self._is_newcomer and session.level == 1 and len(session.people) == 1
        return is_first_game and self._services.display.settings.guide and not session.practice

    @property
    def waits(self) -> bool:
        session, match = self._session, self._session.match
        made = range(session.set_up_moves + 1, len(match.plies))
        return sum(match.mover(number) in session.people for number in made) >= MOVES_SHOWN

    def is_first_fight(self) -> bool:
        """Whether the last move was the first in which anything was beaten."""
        plies = self._session.match.plies
        if not (self.is_on and any(event.defeats for event in plies[-1].events)):
            return False
        return not any(event.defeats for ply in plies[:-1] for event in ply.events)

    def find_move(self, then: Callable[[Gesture], None]) -> None:
        """It is harmless to call this again while it is looking."""
        jobs, match = self._services.jobs, self._session.match
        if not jobs.is_running(self._job):
            job: Job[str] = MoveJob(match.sight(), ADVISER)
            self._job = jobs.start(job, lambda move: then(gesture_of(match, move)))

    def stop(self) -> None:
        self._services.jobs.cancel(self._job)
