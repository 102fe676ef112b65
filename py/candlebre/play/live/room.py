"""One device's copy of a live match: what its player can do, and what it believes of others."""

import json
from hashlib import blake2s

from candlebre.core.errors import RecordError
from candlebre.formats import nesting
from candlebre.play.live import story
from candlebre.play.live.invitation import ID_BYTES, KEY_BYTES, VERSION, Identity, Invitation
from candlebre.play.live.state import (
    DRAW,
    DRAW_AGREED,
    GUEST,
    HOST,
    NAME,
    REFUSAL,
    REMATCH,
    RESIGN,
    TAKE_BACK,
    UNDO,
    BadMessage,
    Start,
    State,
    Word,
    as_text,
    digest,
    lasting,
    merged,
    read_start,
    read_state,
)
from candlebre.play.live.story import Story
from candlebre.wording import live as wording


class Room:
    """The player's own deeds do nothing when they are not allowed."""

    def __init__(self, invitation: Invitation, identity: Identity) -> None:
        self.invitation, self.identity = invitation, identity
        self._key = blake2s(identity.secret.encode()).digest()
        self._delivered = ""
        """The last place that the friend's device was seen to have."""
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

    def take_seat(self) -> None:
        if self.role is None and not self.state.guest:
            self._set(self.state._replace(guest=self.identity.id), self.story)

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

    def hear(self, sender: str, theirs: State) -> None:
        """`sender` has signed it. Raises BadMessage, and then nothing has changed."""
        ours = self.state
        if sender != self.invitation.host:
            if theirs.guest != sender or ours.guest not in ("", sender):
                raise BadMessage("seat")
            is_admitted = ours.admitted or self.role == HOST
            theirs = theirs._replace(admitted=is_admitted)
        self._take(theirs)
        if self.is_friend(sender) and theirs.place == self.place:
            self.note_delivery()

    def join(self, other: "Room") -> None:
        """Take in what another tab has stored."""
        self._take(other.state)
        if other.is_delivered and other.place == self.place:
            self.note_delivery()

    def _take(self, theirs: State) -> None:
        if theirs == self.state:
            return
        if theirs.start.number == 1 and theirs.start != self.invitation.start:
            raise BadMessage("start")
        their_story = story.told(theirs, self.story)
        if self.role == HOST:
            self._check_marks(theirs, their_story, HOST)
        elif (theirs.guest or self.state.guest) == self.identity.id:
            self._check_marks(theirs, their_story, GUEST)
        state = merged(self.state, theirs)
        is_theirs = (state.start, state.steps) == (theirs.start, theirs.steps)
        self._set(state, their_story if is_theirs else self.story)
        # Two offers of a rematch have crossed. The host's deal is played.
        if self.role == GUEST and self.offers(GUEST, REMATCH):
            self.accept(REMATCH)

    def _check_marks(self, state: State, told: Story, role: int) -> None:
        """All that the state says of our seat must have been done with our secret."""
        steps = state.steps[: told.last_steps[role]]
        needs_mark = steps or state.start.number > 1
        if needs_mark and state.marks[role] != self._mark(state.start, steps):
            raise BadMessage("step")
        for kind, (number, value, mark) in state.words[role].items():
            if mark != self._mark_word(state.start, kind, number, value):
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
                    raise RecordError(wording.NEWER_GAME)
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
        raise RecordError(wording.GAME_DAMAGED)


def _by_role(role: int, ours: str, theirs: str) -> tuple[str, str]:
    return (ours, theirs) if role == HOST else (theirs, ours)
