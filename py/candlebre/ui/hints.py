"""Asking the computer for a good move and its reason, for a game or the editor."""

from collections.abc import Callable

from candlebre import catalog
from candlebre.ai.reasons import Hint
from candlebre.core.game import Gesture
from candlebre.core.match import Match
from candlebre.play.coach_jobs import HintJob
from candlebre.play.jobs import Jobs
from candlebre.play.perspective import gesture_of


def ask_for_hint(jobs: Jobs, match: Match, then: Callable[[str, Gesture, str], None]) -> int:
    """`then` is given the move, its gesture and the reason. Cancel the job if the match changes."""

    def take(hint: Hint) -> None:
        coach = catalog.find(match.game.id).coach_wording(match.game)
        then(hint.move, gesture_of(match, hint.move), coach.hint(hint.reason, match.turn))

    return jobs.start(HintJob(match.sight()), take)
