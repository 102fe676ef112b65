"""The state that two devices exchange: its form, how two merge, and its check against the rules."""

import json
import re
from collections.abc import Mapping
from hashlib import blake2s
from typing import Any, NamedTuple

from candlebre.core.errors import IllegalMove, RecordError
from candlebre.core.match import Cause, Match, Stop
from candlebre.core.notation import plain_move
from candlebre.formats import code
from candlebre.play.session import replayed

VERSION = 3
"""The version of the messages and of the stored room."""

INVITER, GUEST = 0, 1
"""The two players' roles. Their sides swap at each rematch."""

UNINVITED, INVITED, ADMITTED = range(3)
"""A guest's standing: they sat down unasked, or the inviter had left the seat open to them, or the
inviter has accepted them."""

UNDO = "undo:"
"""With a side after it, the step that takes back that side's last move."""
MOST_STEPS = 10_000

NAME, REMARK, RESIGN = "name", "remark", "resign"
DRAW, TAKE_BACK, REMATCH, HINTS = "draw", "take-back", "rematch", "hints"
OFFERS = (DRAW, TAKE_BACK, REMATCH, HINTS)
DRAW_AGREED = "draw-agreed"
FLAG, CLAIM = "flag", "claim"
"""A player's own time has run out, or they have waited out the time of a friend who has gone."""
REFUSAL = {offer: f"no-{offer}" for offer in OFFERS}
ENDINGS = {
    RESIGN: Cause.RESIGNATION,
    DRAW_AGREED: Cause.AGREEMENT,
    FLAG: Cause.TIME,
    CLAIM: Cause.TIME,
}
"""The signals that end a game. Their sender loses it, but for a draw or a claim."""
KINDS = (NAME, REMARK, *ENDINGS, *OFFERS, *REFUSAL.values())


class BadMessage(Exception):
    """A message has the wrong form, breaks the rules, or speaks for another device's seat."""


class Start(NamedTuple):
    """How one game in a room begins."""

    number: int
    code: str
    """The set-up and any first moves, as a share code."""
    set_up_moves: int
    inviter_side: str
    inviter_score: int = 0
    guest_score: int = 0
    """Both scores are in half points, from the earlier games."""


class Signal(NamedTuple):
    """A player's name, remark, offer or answer. Of two of one kind, the higher number stands."""

    number: int
    value: str
    mac: str


Signals = Mapping[str, Signal]


class GuestSeat(NamedTuple):
    """The guest's seat. The inviter decides who has it."""

    number: int = 0
    """How often the inviter has given it away or freed it."""
    guest: str = ""
    """The id of the device in it."""
    standing: int = UNINVITED
    was_left_open: bool = False
    """Whether the inviter has made it possible to sit down unheard."""


class State(NamedTuple):
    """Each MAC is keyed by one player's secret, so only that player can make it or check it."""

    start: Start
    steps: tuple[str, ...] = ()
    """Moves and take-backs. A take-back is one more step, so a longer list is always newer.
    In a game with clocks a move is followed by a space, and the ms that its player has left."""
    macs: tuple[str, ...] = ("", "")
    """By role, a MAC of the steps up to that player's last."""
    signals: tuple[Signals, ...] = ({}, {})
    seat: GuestSeat = GuestSeat()

    @property
    def guest(self) -> str:
        return self.seat.guest

    @property
    def hash(self) -> str:
        """A hash of the game as it stands. Names, remarks and offers do not change it."""
        endings = [[RESIGN in signals, DRAW_AGREED in signals] for signals in self.signals]
        # Stored offers hold the hash, so a game that has not ended on time adds nothing to it.
        on_time = [
            (role, kind) for role in (0, 1) for kind in (FLAG, CLAIM) if kind in self.signals[role]
        ]
        return digest(self.start, self.steps, endings, *on_time)

    @property
    def allows_hints(self) -> bool:
        """Both players must have asked for them, in this game."""
        return self.stands(INVITER, HINTS) and self.stands(GUEST, HINTS)

    def signal(self, role: int, kind: str) -> Signal:
        return self.signals[role].get(kind, Signal(0, "", ""))

    def stands(self, role: int, offer: str) -> bool:
        """Whether a player has made an offer since the other last refused one."""
        return self.signal(role, offer).number > self.signal(1 - role, REFUSAL[offer]).number

    def leads_to(self, later: "State") -> bool:
        return self.start == later.start and later.steps[: len(self.steps)] == self.steps


def merged(one: State, other: State) -> State:
    """Merging is commutative and idempotent, so both devices come to the same state."""
    if are_rivals(one.seat, other.seat):
        return max(one, other, key=lambda s: (s.seat.number, s.seat.standing, _rank(s), s.guest))
    behind, ahead = sorted((one, other), key=_rank)
    signals = []
    for latest, earlier in zip(ahead.signals, behind.signals, strict=True):
        kept = earlier if behind.start == ahead.start else lasting(earlier)
        newer = {
            kind: signal for kind, signal in kept.items() if signal >= latest.get(kind, signal)
        }
        signals.append({**latest, **newer})
    was_left_open = one.seat.was_left_open or other.seat.was_left_open
    seat = max(one.seat, other.seat)._replace(was_left_open=was_left_open)
    return ahead._replace(signals=tuple(signals), seat=seat)


def are_rivals(one: GuestSeat, other: GuestSeat) -> bool:
    """Whether only one of the two can stand."""
    return one.number != other.number or len({one.guest, other.guest} - {""}) > 1


def lasting(signals: Signals) -> Signals:
    """The signals that hold in the next game too."""
    return {kind: signal for kind, signal in signals.items() if kind == NAME}


def _rank(state: State) -> tuple[Any, ...]:
    """Of two steps that crossed, a move stands against a take-back."""
    steps = [(not step.startswith(UNDO), step) for step in state.steps]
    return state.start.number, len(steps), steps, state.start, state.macs


def as_text(value: object) -> str:
    """Equal values give equal text."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def digest(*values: object, key: bytes = b"") -> str:
    return blake2s(as_text(values).encode(), digest_size=12, key=key).hexdigest()


def read_start(data: object) -> Start:
    match data:
        case [int(number), str(code), int(placed), str(side), int(inviter), int(guest)]:
            if (
                1 <= number < 100_000
                and 0 <= min(placed, inviter, guest) <= inviter + guest < 200_000
            ):
                return Start(number, code, placed, side, inviter, guest)
    raise BadMessage("start")


def read_state(data: object) -> State:
    """Check the form of a state that was read from JSON. `replay` checks its steps."""
    match data:
        case [start, list(steps), [str(), str()] as macs, [inviter, guest], seat]:
            if len(steps) <= MOST_STEPS and all(isinstance(step, str) for step in steps):
                signals = _read_signals(inviter), _read_signals(guest)
                return State(
                    read_start(start), tuple(steps), tuple(macs), signals, _read_seat(seat)
                )
    raise BadMessage("state")


def upgraded(data: object, version: object) -> object:
    """A state from storage or from a link, in today's form. Version 1 always left the seat open."""
    match version, data:
        case 1, [*game, str(guest), bool(admitted)]:
            standing = ADMITTED if admitted else INVITED if guest else UNINVITED
            return [*game, [0, guest, standing, True]]
    return data


def _read_seat(data: object) -> GuestSeat:
    match data:
        case [int(number), str(guest), int(standing), bool(was_left_open)]:
            if 0 <= number < 10**9 and UNINVITED <= standing <= ADMITTED:
                return GuestSeat(number, guest, standing, was_left_open)
    raise BadMessage("seat")


def _read_signals(data: object) -> Signals:
    if not isinstance(data, dict):
        raise BadMessage("signals")
    signals = {}
    for kind, signal in data.items():
        match signal:
            case [int(number), str(value), str(mac)] if kind in KINDS and 0 < number < 10**9:
                signals[kind] = Signal(number, value, mac)
            case _:
                raise BadMessage("signal")
    return signals


class Replay(NamedTuple):
    """The moves that a state's steps come to, once the rules have allowed each step."""

    start: Start
    first: Match
    """The game before any step. It is never changed."""
    moves: tuple[str, ...]
    clocks: tuple[int | None, ...]
    steps: tuple[str, ...] = ()
    last_steps: tuple[int, ...] = (0, 0)
    """By role, the number of that player's last step. A take-back is a step of both."""

    def side_of(self, role: int) -> str:
        side = self.start.inviter_side
        return side if role == INVITER else self.first.opponent(side)

    def role_of(self, side: str) -> int:
        return INVITER if side == self.start.inviter_side else GUEST

    def moved_last(self, role: int) -> bool:
        return self.last_steps[role] > self.last_steps[1 - role]

    def undo_point(self, match: Match, side: str) -> int | None:
        """The number of moves that taking back this side's last would leave, if it may."""
        numbers = () if match.result else range(len(match.plies) - 1, len(self.first.plies) - 1, -1)
        return next((number - 1 for number in numbers if match.mover(number) == side), None)

    def stops(self, state: State) -> list[Stop]:
        """Every ending that a state claims. `Session.receive` decides between them."""
        stops = [
            Stop(
                cause, self.side_of(1 - role if kind == CLAIM else role) if cause.has_loser else ""
            )
            for role, signals in enumerate(state.signals)
            for kind, cause in ENDINGS.items()
            if kind in signals
        ]
        return [self.first.stopped] if self.first.stopped else stops

    def followed_by(self, step: str, match: Match) -> "Replay":
        """Check a step against `match`, the game so far, without playing it."""
        if match.result or self.first.stopped:
            raise BadMessage("over")
        steps, last_steps = (*self.steps, step), list(self.last_steps)
        if step.startswith(UNDO):
            point = self.undo_point(match, step.removeprefix(UNDO))
            if point is None:
                raise BadMessage("undo")
            moves, clocks, last_steps = self.moves[:point], self.clocks[:point], [len(steps)] * 2
        else:
            text, clock = self._timed(step, match) if match.time_control else (step, None)
            try:
                move = match.game.read_move(match.position, plain_move(text))
            except IllegalMove as error:
                raise BadMessage(str(error)) from None
            moves, clocks = (*self.moves, match.game.write_move(move)), (*self.clocks, clock)
            last_steps[self.role_of(match.turn)] = len(steps)
        return self._replace(moves=moves, clocks=clocks, steps=steps, last_steps=tuple(last_steps))

    def _timed(self, step: str, match: Match) -> tuple[str, int]:
        """A step's move and its clock, which can have gained no more than the increment."""
        move, __, clock = step.partition(" ")
        match.set_clocks(self.clocks)
        most = match.time_left(match.turn) + 1000 * match.allowance(match.turn).increment
        if not (re.fullmatch("[0-9]{1,12}", clock) and int(clock) <= most):
            raise BadMessage("clock")
        return move, int(clock)


def _before_any_step(start: Start, first: Match) -> Replay:
    return Replay(start, first, tuple(first.moves), tuple(first.clocks))


def first_position(start: Start) -> Match:
    """Raises RecordError."""
    return code.read(start.code)


def replay(state: State, known: tuple[Replay, Match] | None = None) -> tuple[Replay, Match]:
    """Check the steps that `known` lacks, or raise BadMessage.

    The match that goes with a replay is any position of its game, kept so that no move need be
    played again. The last step is not played here: that is for the session to do.
    """
    if known is None or known[0].start != state.start:
        try:
            first = first_position(state.start)
        except RecordError as error:
            raise BadMessage(str(error)) from None
        if state.start.inviter_side not in first.game.sides:
            raise BadMessage("side")
        known = _before_any_step(state.start, first), first
    checked, match = known
    if state.steps[: len(checked.steps)] != checked.steps:
        checked = _before_any_step(checked.start, checked.first)
    for step in state.steps[len(checked.steps) :]:
        match = replayed(match, checked.moves)
        checked = checked.followed_by(step, match)
    for role, signals in enumerate(state.signals):
        if DRAW_AGREED in signals and DRAW not in state.signals[1 - role]:
            raise BadMessage("draw")
        if {FLAG, CLAIM} & signals.keys() and not checked.first.time_control:
            raise BadMessage("clock")
    return checked, match
