"""A game in progress: its history, undo, and the endings that depend on history."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from random import Random
from typing import Any, NamedTuple, Self

from candlebre.core.errors import IllegalMove, SetupError, quoted
from candlebre.core.game import HIDDEN, AnyGame, Event, Outcome, Tags, View
from candlebre.core.notation import plain, plain_move
from candlebre.core.setup import listed
from candlebre.core.time_control import Allowance, TimeControl
from candlebre.i18n import _, ngettext

QUIET_LIMIT = 100
REPETITION_LIMIT = 3
DRAWS = {
    "repetition": _("The same position came up three times."),
    "no-captures": ngettext(
        "{count} move went by without a capture.",
        "{count} moves went by without a capture.",
        QUIET_LIMIT,
    ).format(count=QUIET_LIMIT),
}
"""A sentence for each ending that the board does not show, by its reason."""


class Ply(NamedTuple):
    """A position, and how the match came to it."""

    position: Any
    move: str
    events: tuple[Event, ...]
    quiet: int
    """Moves running, up to here, in which nothing was defeated."""
    outcome: Outcome | None
    clock: int | None = None
    """The milliseconds that the mover had left afterwards, if that is known."""


class Cause(Enum):
    """Each way to end a game without a move. Records, links and storage all go by this table."""

    RESIGNATION = "resignation", "Resigned", 1, True
    AGREEMENT = "agreement", "Agreed", 2, False
    TIME = "time", "OutOfTime", 3, True

    def __init__(self, reason: str, tag: str, first_format: int, has_loser: bool) -> None:
        """A record's `tag` names the loser, or else says "draw"."""
        self.reason, self.tag = reason, tag
        self.first_format, self.has_loser = first_format, has_loser


class Stop(NamedTuple):
    """An ending that no move made."""

    cause: Cause
    loser: str = ""
    """Empty for a draw."""


class InformationState(NamedTuple):
    """A match as one side knows it. The computer is given nothing more."""

    game: str
    tags: Tags
    moves: tuple[str, ...]

    @property
    def has_secrets(self) -> bool:
        return any(HIDDEN in value for value in self.tags.values())

    def imagine(self, rules: type[AnyGame], rng: Random) -> "Match":
        """A match that fits this state, with the hidden cards dealt at random."""
        return Match(rules(rules.deal(self.tags, rng)), self.moves)


class Match:
    """One game, from its set-up to its result."""

    def __init__(
        self,
        game: AnyGame,
        moves: Iterable[str] = (),
        notes: Tags | None = None,
        time_control: TimeControl = (),
    ) -> None:
        if outcome := game.outcome(game.start):
            over = _("This game is already over: it is a draw.")
            if outcome.winner:
                over = _("This game is already over: one side has won.")
            raise SetupError(over, "Board")
        if not game.moves(game.start):
            raise SetupError(_("The side to move has no move."), "Turn")
        self.game = game
        self.notes = dict(notes or {})
        """Tags that do not bear on play, such as names and the date."""
        self.time_control = time_control
        self.plies = [Ply(game.start, "", (), 0, None)]
        self.stopped: Stop | None = None
        self._visits = Counter([game.start])
        for move in moves:
            self.play(move)

    @property
    def position(self) -> Any:
        return self.plies[-1].position

    @property
    def turn(self) -> str:
        return self.mover(len(self.plies))

    @property
    def moves(self) -> list[str]:
        return [ply.move for ply in self.plies[1:]]

    @property
    def result(self) -> Outcome | None:
        if self.stopped:
            cause, loser = self.stopped
            return Outcome(self.opponent(loser) if loser else None, cause.reason)
        return self.plies[-1].outcome

    @property
    def has_secrets(self) -> bool:
        """Whether any card is still hidden from an onlooker."""
        return any(HIDDEN in value for value in self.game.conceal(self.position, None).values())

    @property
    def clocks(self) -> list[int | None]:
        """The `clock` of each move."""
        return [ply.clock for ply in self.plies[1:]]

    def set_clocks(self, clocks: Iterable[int | None]) -> None:
        """Give the moves their times, from the first move on."""
        for number, clock in zip(range(1, len(self.plies)), clocks, strict=False):
            if clock != self.plies[number].clock:
                self.plies[number] = self.plies[number]._replace(clock=clock)

    def allowance(self, side: str) -> Allowance:
        """Only in a game with clocks."""
        return self.time_control[self.game.sides.index(side)]

    def time_left(self, side: str) -> int:
        """The milliseconds that a side had after its last move, in a game with clocks."""
        if self.stopped == Stop(Cause.TIME, side):
            return 0
        for number in range(len(self.plies) - 1, 0, -1):
            if (clock := self.plies[number].clock) is not None and self.mover(number) == side:
                return clock
        return 1000 * self.allowance(side).seconds

    def has_hidden_hand(self, side: str) -> bool:
        """Whether a side sees cards that an onlooker does not."""
        return self.view(side) != self.view(None)

    def opponent(self, side: str) -> str:
        return self.game.sides[1 - self.game.sides.index(side)]

    def mover(self, number: int) -> str:
        """The side that made move `number`, counting from 1."""
        turn: int = self.plies[number - 1].position.turn
        return self.game.sides[turn]

    def board(self) -> dict[str, str]:
        return self.view(None).board

    def view(self, side: str | None) -> View:
        """What a side can see, or with None what an onlooker can."""
        viewer = self.game.sides.index(self._side_named(side)) if side else None
        return self.game.view(self.position, viewer)

    def information_state(self, side: str | None = None) -> InformationState:
        """What a side knows of the match. By default, the side is the one to move."""
        tags = self.game.conceal(self.position, self.game.sides.index(side or self.turn))
        return InformationState(self.game.id, dict(tags), tuple(self.moves))

    def legal_moves(self) -> list[str]:
        if self.result:
            return []
        return [self.game.write_move(move) for move in self.game.moves(self.position)]

    def check_unfinished(self) -> None:
        """Raise IllegalMove if the game is over."""
        if self.result:
            over, why = _("The game is over."), DRAWS.get(self.result.reason, "")
            raise IllegalMove(f"{over} {why}".rstrip())

    def play(self, move: str) -> tuple[Event, ...]:
        """Make a move, and return what happened, in order."""
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text, not {type(move).__name__}.")
        self.check_unfinished()
        ply = self.preview(self.game.read_move(self.position, plain_move(move)))
        self._visits[ply.position] += 1
        self.plies.append(ply)
        return ply.events

    def preview(self, move: object) -> Ply:
        """What a legal move, in the game's own form, would lead to. The match is unchanged."""
        game, before = self.game, self.plies[-1]
        events = tuple(game.events(before.position, move))
        position = game.apply(before.position, move)
        stalled = game.can_stall(before.position) and not any(event.defeats for event in events)
        quiet = before.quiet + 1 if stalled else 0
        outcome = game.outcome(position)
        if not outcome and self._visits[position] + 1 >= REPETITION_LIMIT:
            outcome = Outcome(None, "repetition")
        if not outcome and quiet >= QUIET_LIMIT:
            outcome = Outcome(None, "no-captures")
        return Ply(position, game.write_move(move), events, quiet, outcome)

    def _side_named(self, side: str) -> str:
        named = side if side in self.game.sides else plain(str(side))
        if named not in self.game.sides:
            # Translators: Both gaps hold words of a record, such as red and blue.
            message = _("{side} is not a side in this game. It has {sides}.")
            sides = listed(self.game.sides, "and")
            raise IllegalMove(message.format(side=quoted(str(side)), sides=sides))
        return named

    def stop(self, stop: Stop) -> None:
        loser = self._side_named(stop.loser) if stop.cause.has_loser else ""
        self.check_unfinished()
        self.stopped = Stop(stop.cause, loser)

    def resign(self, side: str) -> None:
        self.stop(Stop(Cause.RESIGNATION, side))

    def agree_draw(self) -> None:
        self.stop(Stop(Cause.AGREEMENT))

    def undo(self) -> None:
        """Take back the last move, or an ending that no move made."""
        if self.stopped:
            self.stopped = None
        elif len(self.plies) == 1:
            raise IllegalMove(_("There is no move to take back."))
        else:
            position = self.plies.pop().position
            self._visits[position] -= 1
            if not self._visits[position]:
                del self._visits[position]

    def leads_to(self, later: "Match") -> bool:
        """Whether another match has this set-up, and starts with these moves."""
        same_setup = (self.game.id, self.game.tags) == (later.game.id, later.game.tags)
        return same_setup and later.moves[: len(self.plies) - 1] == self.moves

    def until(self, count: int) -> Self:
        """A separate match that holds this one's first `count` moves."""
        return self.along(self.plies[: count + 1])

    def since_capture(self, count: int) -> Self:
        """Like `until`, for a search. It leaves out the moves that can no longer bear on a draw."""
        quiet = self.plies[count].quiet
        can_stall = self.game.can_stall(self.plies[count].position)
        return self.along(self.plies[count - quiet if can_stall else 0 : count + 1])

    def along(self, plies: list[Ply]) -> Self:
        """A separate match with this one's set-up and notes, and these plies."""
        match = type(self)(self.game, notes=self.notes, time_control=self.time_control)
        match.plies = plies
        match._visits = Counter(ply.position for ply in plies)
        return match

    def copy(self) -> Self:
        """A match that shares nothing which can change with this one."""
        match = self.until(len(self.plies) - 1)
        match.stopped = self.stopped
        return match

    __copy__ = copy
