"""A state's steps, played out under the rules."""

from typing import NamedTuple

from candlebre.core.errors import IllegalMove, RecordError
from candlebre.core.match import Cause, Match, Stop
from candlebre.formats import code
from candlebre.play.by_link import stop_as_told
from candlebre.play.live.state import (
    DRAW,
    DRAW_AGREED,
    GUEST,
    HOST,
    RESIGN,
    UNDO,
    BadMessage,
    Start,
    State,
)


class Story(NamedTuple):
    start: Start
    first: Match
    """The game before any step."""
    match: Match
    """The game after them all. Neither match is ever changed."""
    steps: tuple[str, ...] = ()
    last_steps: tuple[int, ...] = (0, 0)
    """By role, the number of that player's last step. A take-back is a step of both."""

    def side_of(self, role: int) -> str:
        host_side = self.start.host_side
        return host_side if role == HOST else self.match.opponent(host_side)

    def role_of(self, side: str) -> int:
        return HOST if side == self.start.host_side else GUEST

    def undo_point(self, side: str) -> int | None:
        """The number of moves that taking back this side's last would leave."""
        numbers = range(len(self.match.plies) - 1, len(self.first.plies) - 1, -1)
        return next((number - 1 for number in numbers if self.match.mover(number) == side), None)

    def followed_by(self, step: str) -> "Story":
        steps, last_steps = (*self.steps, step), list(self.last_steps)
        if step.startswith(UNDO):
            point = self.undo_point(step.removeprefix(UNDO))
            if point is None or self.match.result:
                raise BadMessage("undo")
            return Story(self.start, self.first, self.match.until(point), steps, (len(steps),) * 2)
        match = self.match.copy()
        last_steps[self.role_of(match.turn)] = len(steps)
        try:
            match.play(step)
        except IllegalMove as error:
            raise BadMessage(str(error)) from None
        return Story(self.start, self.first, match, steps, tuple(last_steps))

    def ended_as_in(self, state: State) -> Match:
        """A copy of the game, with any resignation or agreed draw, as in a game by link."""
        match = self.match.copy()
        resigners = [self.side_of(role) for role in (HOST, GUEST) if RESIGN in state.words[role]]
        stops = [Stop(Cause.RESIGNATION, side) for side in resigners]
        stops += [Stop(Cause.AGREEMENT) for words in state.words if DRAW_AGREED in words]
        stop_as_told(match, stops)
        return match


def begun(start: Start) -> Story:
    """Raises RecordError."""
    match = code.read(start.code)
    return Story(start, match, match)


def told(state: State, known: Story | None = None) -> Story:
    """Only the steps that `known` lacks are played. Raises BadMessage."""
    if known is None or known.start != state.start:
        try:
            known = begun(state.start)
        except RecordError as error:
            raise BadMessage(str(error)) from None
        if state.start.host_side not in known.match.game.sides:
            raise BadMessage("side")
    if state.steps[: len(known.steps)] != known.steps:
        known = Story(known.start, known.first, known.first)
    for step in state.steps[len(known.steps) :]:
        known = known.followed_by(step)
    for role, words in enumerate(state.words):
        if DRAW_AGREED in words and DRAW not in state.words[1 - role]:
            raise BadMessage("draw")
    return known
