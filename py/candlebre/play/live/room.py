"""A room carries a session's game between two devices, with its offers and its rematches.

A move that is made in the session becomes a step of the room's state, which the connection sends.
A state that arrives is checked and merged, and its new move is given to `Session.receive`.
"""

import json
from hashlib import blake2s
from typing import Self

from candlebre.core.errors import RecordError
from candlebre.core.game import name_tag
from candlebre.core.match import Match
from candlebre.formats import nesting
from candlebre.i18n import _
from candlebre.play import names, stopwatch
from candlebre.play.live.invitation import ID_BYTES, KEY_BYTES, Identity, Invitation
from candlebre.play.live.state import (
    ADMITTED,
    CLAIM,
    DRAW,
    DRAW_AGREED,
    ENDINGS,
    GUEST,
    HINTS,
    INVITED,
    INVITER,
    NAME,
    REFUSAL,
    REMATCH,
    TAKE_BACK,
    UNDO,
    UNINVITED,
    VERSION,
    BadMessage,
    GuestSeat,
    Replay,
    Signal,
    Start,
    State,
    are_rivals,
    as_text,
    digest,
    lasting,
    merged,
    read_start,
    read_state,
    replay,
    upgraded,
)
from candlebre.play.seats import LiveFriend, Person
from candlebre.play.session import Change, PlayedFor, Session, replayed


class Room:
    """A command that the player may not give just now does nothing."""

    def __init__(
        self, invitation: Invitation, identity: Identity, state: State | None = None
    ) -> None:
        self.invitation, self.identity = invitation, identity
        self._key = blake2s(identity.secret.encode()).digest()
        self._delivered = ""
        """The last state hash that the friend's device was seen to have."""
        self._unseated: State | None = None
        """Our own game as it stood when we lost the guest's seat."""
        self.state = state or State(invitation.start)
        self.state_hash = self.state.hash
        self.replay, match = replay(self.state)
        self.session = self._new_session(match)
        """The game. A rematch, or the gain or loss of a seat, puts a new session here."""
        self._update_session()

    # Between the state and the session.

    @property
    def match(self) -> Match:
        return self.session.match

    def _set(self, state: State, known: tuple[Replay, Match] | None = None) -> None:
        before = self.state.start, self.role
        self.replay, match = replay(state, known or (self.replay, self.match))
        if state.steps != self.state.steps:  # A move may have been taken back and made again.
            self.session.stopwatch.reset()
        self.state, self.state_hash = state, state.hash
        if (state.start, self.role) != before:
            self.session = self._new_session(match)
        self._update_session()

    def _new_session(self, match: Match) -> Session:
        start, match = self.state.start, replayed(match, self.replay.moves)
        roles = map(self.replay.role_of, match.game.sides)
        session = Session(
            match, [Person() if role == self.role else LiveFriend() for role in roles]
        )
        session.set_up_moves = min(start.set_up_moves, len(self.replay.first.moves))
        session.played_for = PlayedFor(number=start.number)
        session.stopwatch.longest_gap = stopwatch.LIVE
        session.listen(self._carry)
        return session

    def _update_session(self) -> None:
        # Our own name goes first, or `_carry` would take the old one for a change.
        for role in self.roles:
            side, name = self.replay.side_of(role), self.name_of(role)
            if self.session.name_of(side) != name:
                self.session.rename(side, name)
        self.session.receive(self.replay.moves, self.replay.stops(self.state), self.replay.clocks)

    def _carry(self, change: Change) -> None:
        """Add to the state whatever the session has and the state lacks."""
        if (role := self.role) is None:
            return
        moves, stop = self.match.moves, self.match.stopped
        name = self.session.name_of(self.replay.side_of(role))
        if change is Change.MOVED and len(moves) > len(self.replay.moves):
            clock = self.match.plies[-1].clock
            step = moves[-1] if clock is None else f"{moves[-1]} {max(clock, 0)}"
            self._step(role, step, self.state.macs[1 - role])
        elif change is Change.STOPPED and stop and not self.replay.stops(self.state):
            is_claim = stop.loser == self.replay.side_of(1 - role)
            kind = next(kind for kind, cause in ENDINGS.items() if cause is stop.cause)
            self.send_signal(CLAIM if is_claim else kind)
        elif change is Change.NOTED and name != self.name_of(role):
            self.send_signal(NAME, name)

    # Who sits where.

    @property
    def role(self) -> int | None:
        """None for a device that watches."""
        return self.role_of(self.identity.id)

    @property
    def roles(self) -> tuple[int, int]:
        """Both roles, with ours first."""
        return (GUEST, INVITER) if self.role == GUEST else (INVITER, GUEST)

    def name_of(self, role: int) -> str:
        """The name that a player gave, or else the one in the game's record, or else ""."""
        signal, tag = self.signal(role, NAME), name_tag(self.replay.side_of(role))
        name = signal.value if signal.number else self.replay.first.notes.get(tag, "")
        return names.shortened(names.tidy(name))

    def role_of(self, device: str) -> int | None:
        return {self.state.guest: GUEST, self.invitation.inviter: INVITER}.get(device)

    def is_friend(self, device: str) -> bool:
        return self.role is not None and self.role_of(device) == 1 - self.role

    @property
    def has_lost_seat(self) -> bool:
        return self.role is None and self._unseated is not None

    @property
    def can_reseat(self) -> bool:
        """An admitted guest keeps a finished game's seat, or a second would get its result."""
        return not self.match.result or self.state.seat.standing < ADMITTED

    def take_seat(self, standing: int) -> None:
        if self.role is None and not self.state.guest:
            seat = self.state.seat._replace(guest=self.identity.id, standing=standing)
            self._take(self.state._replace(seat=seat))

    def give_seat(self, device: str) -> None:
        """The inviter gives the guest's seat to a device, or with "" frees it."""
        if self.role == INVITER and device != self.identity.id and self.can_reseat:
            # These offers carry MACs that the next guest could not check.
            self.refuse(TAKE_BACK)
            self.refuse(REMATCH)
            seat = GuestSeat(self.state.seat.number + 1, device, ADMITTED if device else UNINVITED)
            self.state, self._delivered = self.state._replace(seat=seat), ""

    def note_left_open(self) -> None:
        """The inviter calls this before sending anything that lets a newcomer sit down unheard."""
        if self.role == INVITER and not self.state.guest:
            self.state = self.state._replace(seat=self.state.seat._replace(was_left_open=True))

    def take_lost_version(self) -> Self | None:
        """Our version of the game, if it went another way while we were unseated. Told once."""
        if self.role is None or self._unseated is None:
            return None
        version = type(self)(self.invitation, self.identity, self._unseated)
        self._unseated = None
        return None if version.state.leads_to(self.state) else version

    # How things stand.

    @property
    def is_delivered(self) -> bool:
        return self._delivered == self.state_hash

    def note_delivery(self) -> None:
        self._delivered = self.state_hash

    @property
    def score(self) -> tuple[int, int]:
        """The score by role, in half points. This game counts once it is over."""
        start, result = self.state.start, self.match.result
        if result is None:
            return start.inviter_score, start.guest_score
        points = {None: 1, start.inviter_side: 2}.get(result.winner, 0)
        return start.inviter_score + points, start.guest_score + 2 - points

    def signal(self, role: int, kind: str) -> Signal:
        return self.state.signal(role, kind)

    def offers(self, role: int, kind: str) -> bool:
        """Whether a player's offer waits for an answer."""
        signal = self.signal(role, kind)
        if not self.state.stands(role, kind):
            return False
        if kind == HINTS:
            return not (self.state.allows_hints or self.match.result)
        if kind == DRAW:  # The offer stands until the other player moves.
            return not self.match.result and signal.value == str(self.replay.last_steps[1 - role])
        if kind == TAKE_BACK and not self.can_take_back(role):
            return False
        if kind == REMATCH and self._rematch_offered_by(role) is None:
            return False
        return signal.value.startswith(self.state_hash)

    def can_take_back(self, role: int) -> bool:
        return self.replay.undo_point(self.match, self.replay.side_of(role)) is not None

    # What the player does.

    def send_signal(self, kind: str, value: str = "", number: int = 0) -> None:
        if (role := self.role) is None:
            return
        number = number or self.signal(role, kind).number + 1
        signal = Signal(number, value, self._signal_mac(self.state.start, kind, number, value))
        signals = list(self.state.signals)
        signals[role] = {**signals[role], kind: signal}
        self._set(self.state._replace(signals=tuple(signals)))

    def offer_draw(self) -> None:
        if (role := self.role) is not None and not self.match.result:
            self.send_signal(DRAW, str(self.replay.last_steps[1 - role]))
            self.accept(DRAW)

    def ask_to_take_back(self) -> None:
        """The offer carries our MAC of the step, for the friend to add if they agree."""
        if (role := self.role) is not None and self.can_take_back(role):
            steps = (*self.state.steps, UNDO + self.replay.side_of(role))
            self.send_signal(TAKE_BACK, f"{self.state_hash} {self._mac(self.state.start, steps)}")

    def offer_rematch(self, code: str, set_up_moves: int) -> None:
        if (role := self.role) is None or not self.match.result:
            return
        if self.offers(1 - role, REMATCH):
            self.accept(REMATCH)
            return
        start = self._next_start(code, set_up_moves)
        self.send_signal(REMATCH, f"{self.state_hash} {self._mac(start, ())} {set_up_moves} {code}")

    def refuse(self, kind: str) -> None:
        if (role := self.role) is not None and self.offers(1 - role, kind):
            self.send_signal(REFUSAL[kind], number=self.signal(1 - role, kind).number)

    def accept(self, kind: str) -> None:
        if (role := self.role) is None or not self.offers(1 - role, kind):
            return
        if kind in (DRAW, HINTS):
            self.send_signal(DRAW_AGREED if kind == DRAW else HINTS)
            return
        their_mac = (*self.signal(1 - role, kind).value.split(), "")[1]
        if kind == TAKE_BACK:
            self._step(role, UNDO + self.replay.side_of(1 - role), their_mac)
        elif rematch := self._rematch_offered_by(1 - role):
            macs = _by_role(role, self._mac(rematch, ()), their_mac)
            signals = tuple(map(lasting, self.state.signals))
            self._set(State(rematch, (), macs, signals, self.state.seat))

    def _step(self, role: int, step: str, their_mac: str) -> None:
        steps = (*self.state.steps, step)
        macs = _by_role(role, self._mac(self.state.start, steps), their_mac)
        self._set(self.state._replace(steps=steps, macs=macs))

    def _next_start(self, code: str, set_up_moves: int) -> Start:
        number, side = self.state.start.number + 1, self.replay.side_of(GUEST)
        return Start(number, code, set_up_moves, side, *self.score)

    def _rematch_offered_by(self, role: int) -> Start | None:
        try:
            __, __, set_up_moves, code = self.signal(role, REMATCH).value.split()
            start = read_start(self._next_start(code, int(set_up_moves)))
            offered = replay(State(start))[0].first
        except (ValueError, BadMessage):
            return None
        return start if self.match.result and offered.game.id == self.match.game.id else None

    # What other devices say.

    def hear(self, sender: str, theirs: State, by_link: bool = False) -> None:
        """Take in a state that `sender` has signed. After BadMessage, nothing has changed."""
        if sender != self.invitation.inviter:
            theirs = theirs._replace(seat=self._seat_claimed(sender, theirs.seat, by_link))
        self._take(theirs)
        if self.is_friend(sender) and theirs.hash == self.state_hash:
            self.note_delivery()

    def _seat_claimed(self, sender: str, claim: GuestSeat, by_link: bool) -> GuestSeat:
        """The seat as it will be if the sender's claim holds. Raises BadMessage if it does not."""
        seat = self.state.seat
        if claim.guest != sender or are_rivals(seat, claim):
            raise BadMessage("seat")
        if self.role != INVITER:
            standing = max(seat.standing, min(claim.standing, INVITED))
            return seat._replace(guest=sender, standing=standing)
        # An invited guest may be in the seat unheard. A link counts: the inviter opened it.
        if seat.was_left_open and not (seat.guest or claim.standing >= INVITED or by_link):
            raise BadMessage("seat")
        return seat._replace(guest=sender, standing=ADMITTED)

    def join(self, other: "Room") -> None:
        """Take in what another tab has stored."""
        self._take(other.state)
        is_same = (other.state_hash, other.state.guest) == (self.state_hash, self.state.guest)
        if is_same and other.is_delivered:
            self.note_delivery()
        if other.state_hash == self.state_hash:
            watch = self.session.stopwatch
            watch.spent = max(watch.read(), other.session.stopwatch.spent)

    def _take(self, theirs: State) -> None:
        if theirs == self.state:
            return
        if theirs.start.number == 1 and theirs.start != self.invitation.start:
            raise BadMessage("start")
        checked, match = replay(theirs, (self.replay, self.match))
        if self.role == INVITER:
            self._check_macs(theirs, checked, INVITER)
        elif self.role == GUEST and not are_rivals(self.state.seat, theirs.seat):
            self._check_macs(theirs, checked, GUEST)
        state = self._with_own_moves(merged(self.state, theirs), theirs)
        is_theirs = (state.start, state.steps) == (theirs.start, theirs.steps)
        self._set(state, (checked, match) if is_theirs else None)
        # Two offers of a rematch have crossed. The inviter's deal is played.
        if self.role == GUEST and self.offers(GUEST, REMATCH):
            self.accept(REMATCH)

    def _with_own_moves(self, state: State, theirs: State) -> State:
        """Set our game aside when we lose the seat, and play on from it when we get that back."""
        for ours in (self.state, theirs):
            if ours.guest == self.identity.id and are_rivals(ours.seat, state.seat):
                self._unseated = merged(self._unseated or ours, ours)
        if state.guest == self.identity.id and self._unseated and state.leads_to(self._unseated):
            return merged(state, self._unseated._replace(seat=state.seat))
        return state

    def _check_macs(self, state: State, checked: Replay, role: int) -> None:
        """Whatever the state adds for our seat must have been done with our secret.

        What we hold already needs no MAC, because it may be an earlier guest's.
        """
        steps = state.steps[: checked.last_steps[role]]
        is_held = State(state.start, steps).leads_to(self.state)
        needs_mac = (steps or state.start.number > 1) and not is_held
        if needs_mac and state.macs[role] != self._mac(state.start, steps):
            raise BadMessage("step")
        for kind, signal in state.signals[role].items():
            is_in_force = kind == NAME or state.start == self.state.start
            is_held = is_in_force and signal <= self.signal(role, kind)
            if not is_held and signal.mac != self._signal_mac(state.start, kind, *signal[:2]):
                raise BadMessage(kind)

    def _mac(self, *values: object) -> str:
        return digest(*values, key=self._key)

    def _signal_mac(self, start: Start, kind: str, number: int, value: str) -> str:
        return self._mac(None if kind == NAME else start, kind, number, value)

    # The stored form.

    def write(self) -> str:
        spent = self.session.stopwatch.spent
        return as_text(
            [VERSION, self.invitation, self.identity, self.state, self.is_delivered, spent]
        )

    @classmethod
    def read(cls, text: str) -> "Room":
        """Raises RecordError."""
        try:
            match None if nesting.is_too_deep(text) else json.loads(text):
                case [int(version), *_] if version > VERSION:
                    raise RecordError(
                        _("This live game was saved by a newer version. Update to open it.")
                    )
                case [
                    version,
                    [str(key), str(inviter), start],
                    [str(own), str(secret)],
                    state,
                    bool(seen),
                    *spent,
                ]:
                    invited = Invitation(key, inviter, read_start(start))
                    room = cls(invited, Identity(own, secret), read_state(upgraded(state, version)))
                    if seen:
                        room.note_delivery()
                    if spent and type(spent[0]) is int:
                        room.session.stopwatch.spent = max(spent[0], 0)
                    sizes = [len(bytes.fromhex(each)) for each in (key, inviter, secret)]
                    if sizes[:2] == [KEY_BYTES, ID_BYTES]:
                        return room
        except RecordError:
            raise
        except (ValueError, BadMessage):
            pass
        raise RecordError(
            _("This live game is damaged. It was kept, and Saved games can still replay it.")
        )


def _by_role(role: int, ours: str, theirs: str) -> tuple[str, str]:
    return (ours, theirs) if role == INVITER else (theirs, ours)
