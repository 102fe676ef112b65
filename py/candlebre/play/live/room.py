"""One device's copy of a live match: what its player can do, and what it believes of others."""

import json
from hashlib import blake2s
from typing import Self

from candlebre.core.errors import RecordError
from candlebre.formats import nesting
from candlebre.i18n import _
from candlebre.play.live import story
from candlebre.play.live.invitation import ID_BYTES, KEY_BYTES, Identity, Invitation
from candlebre.play.live.state import (
    ADMITTED,
    DRAW,
    DRAW_AGREED,
    GUEST,
    HOST,
    INVITED,
    NAME,
    REFUSAL,
    REMATCH,
    RESIGN,
    TAKE_BACK,
    UNDO,
    UNINVITED,
    VERSION,
    BadMessage,
    Seat,
    Start,
    State,
    Word,
    are_rivals,
    as_text,
    digest,
    lasting,
    merged,
    read_start,
    read_state,
)
from candlebre.play.live.story import Story


class Room:
    """The player's own deeds do nothing when they are not allowed."""

    def __init__(self, invitation: Invitation, identity: Identity) -> None:
        self.invitation, self.identity = invitation, identity
        self._key = blake2s(identity.secret.encode()).digest()
        self._delivered = ""
        """The last place that the friend's device was seen to have."""
        self._unseated: State | None = None
        """Our own game as it stood when we lost the guest's seat."""
        self._set(State(invitation.start), None)

    def _set(self, state: State, known: Story | None) -> None:
        self.story = story.told(state, known)
        self.state, self.match, self.place = state, self.story.ended_as_in(state), state.place

    # Who sits where.

    @property
    def role(self) -> int | None:
        """None for a device that watches."""
        return self.role_of(self.identity.id)

    def role_of(self, device: str) -> int | None:
        return {self.state.guest: GUEST, self.invitation.host: HOST}.get(device)

    def is_friend(self, device: str) -> bool:
        return self.role is not None and self.role_of(device) == 1 - self.role

    @property
    def has_lost_seat(self) -> bool:
        return self.role is None and self._unseated is not None

    def take_seat(self, standing: int) -> None:
        if self.role is None and not self.state.guest:
            seat = self.state.seat._replace(guest=self.identity.id, standing=standing)
            self._take(self.state._replace(seat=seat))

    def give_seat(self, device: str) -> None:
        """For the host. With no device, the seat is freed."""
        if self.role == HOST and device != self.identity.id:
            # These offers carry marks that the next guest could not check.
            self.refuse(TAKE_BACK)
            self.refuse(REMATCH)
            seat = Seat(self.state.seat.number + 1, device, ADMITTED if device else UNINVITED)
            self.state, self._delivered = self.state._replace(seat=seat), ""

    def note_left_open(self) -> None:
        """For the host, before anything leaves that lets a newcomer sit down unheard."""
        if self.role == HOST and not self.state.guest:
            self.state = self.state._replace(seat=self.state.seat._replace(was_left_open=True))

    def take_lost_version(self) -> Self | None:
        """Our own game, once, if we are seated again and the game went another way meanwhile."""
        if self.role is None or self._unseated is None:
            return None
        version = type(self)(self.invitation, self.identity)
        version._set(self._unseated, self.story)
        self._unseated = None
        return None if _leads_to(version.state, self.state) else version

    # How things stand.

    @property
    def is_delivered(self) -> bool:
        return self._delivered == self.place

    def note_delivery(self) -> None:
        self._delivered = self.place

    @property
    def score(self) -> tuple[int, int]:
        """By role, in half points, with this game once it is over."""
        start, result = self.state.start, self.match.result
        if result is None:
            return start.host_score, start.guest_score
        hosts = {None: 1, start.host_side: 2}.get(result.winner, 0)
        return start.host_score + hosts, start.guest_score + 2 - hosts

    def word(self, role: int, kind: str) -> Word:
        return self.state.words[role].get(kind, Word(0, "", ""))

    def offers(self, role: int, kind: str) -> bool:
        """Whether a player's offer waits for an answer."""
        word = self.word(role, kind)
        if word.number <= self.word(1 - role, REFUSAL[kind]).number:
            return False
        if kind == DRAW:  # It stands until the other player moves.
            return not self.match.result and word.value == str(self.story.last_steps[1 - role])
        if kind == TAKE_BACK and not self.can_take_back(role):
            return False
        if kind == REMATCH and self._rematch_offered_by(role) is None:
            return False
        return word.value.startswith(self.place)

    def can_take_back(self, role: int) -> bool:
        point = self.story.undo_point(self.story.side_of(role))
        return point is not None and not self.match.result

    # What the player does.

    def play(self, move: str) -> None:
        role = self.role
        if role == self.story.role_of(self.match.turn) and not self.match.result:
            self._step(role, move, self.state.marks[1 - role])

    def say(self, kind: str, value: str = "", number: int = 0) -> None:
        if (role := self.role) is None:
            return
        number = number or self.word(role, kind).number + 1
        word = Word(number, value, self._mark_word(self.state.start, kind, number, value))
        words = list(self.state.words)
        words[role] = {**words[role], kind: word}
        self._set(self.state._replace(words=tuple(words)), self.story)

    def resign(self) -> None:
        if not self.match.result:
            self.say(RESIGN)

    def offer_draw(self) -> None:
        if (role := self.role) is not None and not self.match.result:
            self.say(DRAW, str(self.story.last_steps[1 - role]))
            self.accept(DRAW)

    def ask_to_take_back(self) -> None:
        """The offer carries our mark on the step, for the friend to add if they agree."""
        if (role := self.role) is not None and self.can_take_back(role):
            steps = (*self.state.steps, UNDO + self.story.side_of(role))
            self.say(TAKE_BACK, f"{self.place} {self._mark(self.state.start, steps)}")

    def offer_rematch(self, code: str, set_up_moves: int) -> None:
        if (role := self.role) is None or not self.match.result:
            return
        if self.offers(1 - role, REMATCH):
            self.accept(REMATCH)
            return
        start = self._next_start(code, set_up_moves)
        self.say(REMATCH, f"{self.place} {self._mark(start, ())} {set_up_moves} {code}")

    def refuse(self, kind: str) -> None:
        if (role := self.role) is not None and self.offers(1 - role, kind):
            self.say(REFUSAL[kind], number=self.word(1 - role, kind).number)

    def accept(self, kind: str) -> None:
        if (role := self.role) is None or not self.offers(1 - role, kind):
            return
        if kind == DRAW:
            self.say(DRAW_AGREED)
            return
        their_mark = (*self.word(1 - role, kind).value.split(), "")[1]
        if kind == TAKE_BACK:
            self._step(role, UNDO + self.story.side_of(1 - role), their_mark)
        elif rematch := self._rematch_offered_by(1 - role):
            marks = _by_role(role, self._mark(rematch.start, ()), their_mark)
            words = tuple(map(lasting, self.state.words))
            state = self.state._replace(start=rematch.start, steps=(), marks=marks, words=words)
            self._set(state, rematch)

    def _step(self, role: int, step: str, their_mark: str) -> None:
        steps = (*self.state.steps, step)
        marks = _by_role(role, self._mark(self.state.start, steps), their_mark)
        self._set(self.state._replace(steps=steps, marks=marks), self.story)

    def _next_start(self, code: str, set_up_moves: int) -> Start:
        number, side = self.state.start.number + 1, self.story.side_of(GUEST)
        return Start(number, code, set_up_moves, side, *self.score)

    def _rematch_offered_by(self, role: int) -> Story | None:
        try:
            _, _, set_up_moves, code = self.word(role, REMATCH).value.split()
            start = read_start(self._next_start(code, int(set_up_moves)))
            offered = story.told(State(start))
        except (ValueError, BadMessage):
            return None
        is_fair = self.match.result and offered.match.game.id == self.match.game.id
        return offered if is_fair else None

    # What other devices say.

    def hear(self, sender: str, theirs: State, by_link: bool = False) -> None:
        """`sender` has signed it. Raises BadMessage, and then nothing has changed."""
        if sender != self.invitation.host:
            theirs = theirs._replace(seat=self._seat_claimed(sender, theirs.seat, by_link))
        self._take(theirs)
        if self.is_friend(sender) and theirs.place == self.place:
            self.note_delivery()

    def _seat_claimed(self, sender: str, claim: Seat, by_link: bool) -> Seat:
        """The seat as it will be if the sender's claim holds. Raises BadMessage if it does not."""
        seat = self.state.seat
        if claim.guest != sender or are_rivals(seat, claim):
            raise BadMessage("seat")
        if self.role != HOST:
            standing = max(seat.standing, min(claim.standing, INVITED))
            return seat._replace(guest=sender, standing=standing)
        # Someone who was invited may be in the seat unheard. To open a link is the host's own deed.
        if seat.was_left_open and not (seat.guest or claim.standing >= INVITED or by_link):
            raise BadMessage("seat")
        return seat._replace(guest=sender, standing=ADMITTED)

    def join(self, other: "Room") -> None:
        """Take in what another tab has stored."""
        self._take(other.state)
        if other.is_delivered and (other.place, other.state.guest) == (
            self.place,
            self.state.guest,
        ):
            self.note_delivery()

    def _take(self, theirs: State) -> None:
        if theirs == self.state:
            return
        if theirs.start.number == 1 and theirs.start != self.invitation.start:
            raise BadMessage("start")
        their_story = story.told(theirs, self.story)
        if self.role == HOST:
            self._check_marks(theirs, their_story, HOST)
        elif self.role == GUEST and not are_rivals(self.state.seat, theirs.seat):
            self._check_marks(theirs, their_story, GUEST)
        state = self._with_own_moves(merged(self.state, theirs), theirs)
        is_theirs = (state.start, state.steps) == (theirs.start, theirs.steps)
        self._set(state, their_story if is_theirs else self.story)
        # Two offers of a rematch have crossed. The host's deal is played.
        if self.role == GUEST and self.offers(GUEST, REMATCH):
            self.accept(REMATCH)

    def _with_own_moves(self, state: State, theirs: State) -> State:
        """Set our game aside when we lose the seat, and play on from it when we get that back."""
        for ours in (self.state, theirs):
            if ours.guest == self.identity.id and are_rivals(ours.seat, state.seat):
                self._unseated = merged(self._unseated or ours, ours)
        if state.guest == self.identity.id and self._unseated and _leads_to(state, self._unseated):
            return merged(state, self._unseated._replace(seat=state.seat))
        return state

    def _check_marks(self, state: State, told: Story, role: int) -> None:
        """Whatever the state adds for our seat must have been done with our secret.

        What we hold already needs no mark, because it may be an earlier guest's.
        """
        steps = state.steps[: told.last_steps[role]]
        is_held = _leads_to(State(state.start, steps), self.state)
        needs_mark = (steps or state.start.number > 1) and not is_held
        if needs_mark and state.marks[role] != self._mark(state.start, steps):
            raise BadMessage("step")
        for kind, word in state.words[role].items():
            is_in_force = kind == NAME or state.start == self.state.start
            is_held = is_in_force and word <= self.word(role, kind)
            if not is_held and word.mark != self._mark_word(state.start, kind, *word[:2]):
                raise BadMessage(kind)

    def _mark(self, *values: object) -> str:
        return digest(*values, key=self._key)

    def _mark_word(self, start: Start, kind: str, number: int, value: str) -> str:
        return self._mark(None if kind == NAME else start, kind, number, value)

    # The stored form.

    def write(self) -> str:
        return as_text([VERSION, self.invitation, self.identity, self.state, self.is_delivered])

    @classmethod
    def read(cls, text: str) -> "Room":
        """Raises RecordError."""
        try:
            match None if nesting.is_too_deep(text) else json.loads(text):
                case [int(version), *_] if version > VERSION:
                    raise RecordError(
                        _("This live game was saved by a newer version. Update to open it.")
                    )
                case [_, [str(key), str(host), start], [str(own), str(secret)], state, bool(seen)]:
                    room = cls(Invitation(key, host, read_start(start)), Identity(own, secret))
                    room._set(read_state(state), room.story)
                    if seen:
                        room.note_delivery()
                    sizes = [len(bytes.fromhex(each)) for each in (key, host, secret)]
                    if sizes[:2] == [KEY_BYTES, ID_BYTES]:
                        return room
        except RecordError:
            raise
        except (ValueError, BadMessage):
            pass
        raise RecordError(
            _("This live game is damaged. It was kept, and Saved games can still replay it.")
        )


def _leads_to(earlier: State, later: State) -> bool:
    return earlier.start == later.start and later.steps[: len(earlier.steps)] == earlier.steps


def _by_role(role: int, ours: str, theirs: str) -> tuple[str, str]:
    return (ours, theirs) if role == HOST else (theirs, ours)
