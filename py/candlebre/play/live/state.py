"""All that two devices agree on, as a value, and how two such values become one."""

import json
from collections.abc import Mapping
from hashlib import blake2s
from typing import Any, NamedTuple

VERSION = 2
"""Of the messages and the stored room."""

HOST, GUEST = 0, 1
"""The roles of whoever invited and whoever came. Their sides swap at each rematch."""

UNINVITED, INVITED, ADMITTED = range(3)
"""A guest's standing: they sat down unasked, or the host had left the seat open to them, or the
host has accepted them."""

UNDO = "undo:"
"""Before a side, the step that takes back that side's last move."""
MOST_STEPS = 10_000

NAME, REMARK, RESIGN = "name", "remark", "resign"
DRAW, TAKE_BACK, REMATCH = "draw", "take-back", "rematch"
OFFERS = (DRAW, TAKE_BACK, REMATCH)
DRAW_AGREED = "draw-agreed"
REFUSAL = {offer: f"no-{offer}" for offer in OFFERS}
KINDS = (NAME, REMARK, RESIGN, DRAW_AGREED, *OFFERS, *REFUSAL.values())


class BadMessage(Exception):
    """It has the wrong form, breaks the rules, or speaks for a seat that is not its sender's."""


class Start(NamedTuple):
    """How one game of the match begins."""

    number: int
    code: str
    """The set-up and any first moves, as a share code."""
    set_up_moves: int
    host_side: str
    host_score: int = 0
    guest_score: int = 0
    """These two are in half points, from the earlier games."""


class Word(NamedTuple):
    """What a player has said of one kind. A higher number replaces a lower."""

    number: int
    value: str
    mark: str


Words = Mapping[str, Word]


class Seat(NamedTuple):
    """The guest's seat. The host has the last word on it."""

    number: int = 0
    """How often the host has given it away or freed it."""
    guest: str = ""
    """The id of the device in it."""
    standing: int = UNINVITED
    was_left_open: bool = False
    """Whether the host has made it possible to sit down unheard."""


class State(NamedTuple):
    """A mark is a keyed hash that only its player can make, or check."""

    start: Start
    steps: tuple[str, ...] = ()
    """Moves and take-backs. A take-back is one more step, so a longer list is always newer."""
    marks: tuple[str, ...] = ("", "")
    """By role, on the steps up to that player's last."""
    words: tuple[Words, ...] = ({}, {})
    seat: Seat = Seat()

    @property
    def guest(self) -> str:
        return self.seat.guest

    @property
    def place(self) -> str:
        """Names the game as it stands, whatever else has been said."""
        endings = [[RESIGN in words, DRAW_AGREED in words] for words in self.words]
        return digest(self.start, self.steps, endings)


def merged(one: State, other: State) -> State:
    """Both devices come to the same, whichever is whose, and however often it is done."""
    if are_rivals(one.seat, other.seat):
        return max(one, other, key=lambda s: (s.seat.number, s.seat.standing, _rank(s), s.guest))
    behind, ahead = sorted((one, other), key=_rank)
    words = []
    for latest, earlier in zip(ahead.words, behind.words, strict=True):
        kept = earlier if behind.start == ahead.start else lasting(earlier)
        newer = {kind: word for kind, word in kept.items() if word >= latest.get(kind, word)}
        words.append({**latest, **newer})
    was_left_open = one.seat.was_left_open or other.seat.was_left_open
    seat = max(one.seat, other.seat)._replace(was_left_open=was_left_open)
    return ahead._replace(words=tuple(words), seat=seat)


def are_rivals(one: Seat, other: Seat) -> bool:
    """Whether only one of the two can stand."""
    return one.number != other.number or len({one.guest, other.guest} - {""}) > 1


def lasting(words: Words) -> Words:
    """Those that hold in the next game too."""
    return {kind: word for kind, word in words.items() if kind == NAME}


def _rank(state: State) -> tuple[Any, ...]:
    """Of two steps that crossed, a move stands against a take-back."""
    steps = [(not step.startswith(UNDO), step) for step in state.steps]
    return state.start.number, len(steps), steps, state.start, state.marks


def as_text(value: object) -> str:
    """Equal values give equal text."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def digest(*values: object, key: bytes = b"") -> str:
    return blake2s(as_text(values).encode(), digest_size=12, key=key).hexdigest()


def read_start(data: object) -> Start:
    match data:
        case [int(number), str(code), int(placed), str(side), int(host), int(guest)]:
            if 1 <= number < 100_000 and 0 <= min(placed, host, guest) <= host + guest < 200_000:
                return Start(number, code, placed, side, host, guest)
    raise BadMessage("start")


def read_state(data: object) -> State:
    """From what `as_text` made of one. This checks only its form."""
    match data:
        case [start, list(steps), [str(), str()] as marks, [host, guest], *seat]:
            if len(steps) <= MOST_STEPS and all(isinstance(step, str) for step in steps):
                words = _read_words(host), _read_words(guest)
                return State(read_start(start), tuple(steps), tuple(marks), words, _read_seat(seat))
    raise BadMessage("state")


def _read_seat(data: object) -> Seat:
    match data:
        case [[int(number), str(guest), int(standing), bool(was_left_open)]]:
            if 0 <= number < 10**9 and UNINVITED <= standing <= ADMITTED:
                return Seat(number, guest, standing, was_left_open)
        case [str(guest), bool(admitted)]:  # In version 1, the seat was always open.
            return Seat(0, guest, ADMITTED if admitted else INVITED if guest else UNINVITED, True)
    raise BadMessage("seat")


def _read_words(data: object) -> Words:
    if not isinstance(data, dict):
        raise BadMessage("words")
    words = {}
    for kind, word in data.items():
        match word:
            case [int(number), str(value), str(mark)] if kind in KINDS and 0 < number < 10**9:
                words[kind] = Word(number, value, mark)
            case _:
                raise BadMessage("word")
    return words
