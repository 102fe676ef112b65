"""The stored form of a game, version 1."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.core.errors import IllegalMove, RecordError
from candlebre.core.game import RULES_NAME, Outcome
from candlebre.formats import record
from candlebre.play import seats
from candlebre.play.by_link import LINK_TAG
from candlebre.play.seats import Computer, Friend, Person, Seat
from candlebre.play.session import Occasion, Session
from candlebre.storage.store import YEAR_3000, Data, typed_fields

_REQUIRED = {
    "record": str,
    "seats": list,
    "redo": list,
    "flipped": bool,
    "practice": bool,
    "revision": int,
    "updated": int,
    "game": str,
    "moves": int,
    "result": str,
    "link": str,
}
_PLAIN_CIRCUMSTANCES = {
    "flipped": False,
    "cards_shown": False,
    "helped": False,
    "handing_over": False,
    "draw_offer": "",
}
_NUMBERED_SEATS: dict[int, Seat] = {
    0: Person(),
    -1: Friend(),
    **{level.number: Computer(level.number) for level in LEVELS},
}
"""Any other seat is stored as its kind and its level."""
_RESULTS = {
    None: "A draw",
    "red": "Red wins!",
    "blue": "Blue wins!",
    "killers": "Killers win!",
    "guards": "Guards win!",
}
"""`result` by winner. These are part of the format, and are never shown or translated. They are
all that a game without an `outcome` has, and a tab that runs an older version still reads them."""


class Summary(NamedTuple):
    """Enough to list a game without replaying it."""

    game: str
    seats: list[Seat]
    moves: int
    outcome: Outcome | None
    link: str
    updated: int
    practice: bool
    set_up_moves: int
    players: dict[str, str]
    names: dict[str, str]
    """These two are by side."""
    occasion: Occasion
    has_own_rules: bool
    rules_name: str
    ending: str
    """`Session.ending`, or "" if it was not stored."""
    has_secrets: bool
    friend_waits: bool
    """Whether a friend on another device waits for a move from this one."""


def write(session: Session, revision: int, now: int) -> Data:
    match, result = session.match, session.match.result
    return {
        "record": record.write(match),
        "seats": [_write_seat(seat) for seat in session.seats.values()],
        "redo": session.undone,
        "practice": session.practice,
        "seat_known": session.seat_known,
        **circumstances(session),
        "names": {side: name for side in session.seats if (name := session.name_of(side))},
        "secrets": match.has_secrets,
        "ending": session.ending,
        "own_rules": match.game.has_own_rules,
        "rules_name": match.notes.get(RULES_NAME, ""),
        "revision": revision,
        "updated": now,
        "game": match.game.id,
        "moves": len(match.plies) - 1,
        "outcome": result._asdict() if result else None,
        "result": _RESULTS.get(result.winner, str(result.winner)) if result else "",
        "link": match.notes.get(LINK_TAG, "") if session.by_link else "",
        "turn": match.turn,
        "room": session.room,
    }


def circumstances(session: Session) -> Data:
    """What neither the record nor the seats tell. An address that rescues a game holds it too."""
    return {
        **{name: getattr(session, name) for name in _PLAIN_CIRCUMSTANCES},
        "players": session.players,
        "occasion": session.occasion._asdict(),
        "set_up_moves": session.set_up_moves,
    }


def set_circumstances(session: Session, data: Data) -> None:
    for name, value in typed_fields(data, _PLAIN_CIRCUMSTANCES).items():
        setattr(session, name, value)
    session.players = _by_side(data.get("players"), session.seats)
    session.occasion = read_occasion(data.get("occasion"))
    session.set_up_moves = _read_set_up_moves(data, len(session.match.moves))


def without_seat(data: Data) -> Data:
    """A live game as anyone may have it. Unfinished, it is practice for two at one screen."""
    if not room_of(data):
        return data
    as_practice = {"seats": [0, 0], "practice": True, "players": {}, "occasion": {}}
    return data | {"room": ""} | ({} if data["result"] else as_practice)


def is_valid(data: Data) -> bool:
    if not all(type(data.get(name)) is kind for name, kind in _REQUIRED.items()):
        return False
    known_seats = _read_seats(data)
    return (
        bool(data["record"])
        and len(known_seats) == len(data["seats"]) == 2
        and not all(seat.is_remote for seat in known_seats)
        and 0 <= data["updated"] < YEAR_3000
        and catalog.knows(data["game"])
    )


def summarise(data: Data) -> Summary:
    known_seats, sides = _read_seats(data), catalog.find(data["game"]).rules.sides
    optional = typed_fields(data, {"rules_name": "", "ending": "", "secrets": False})
    return Summary(
        game=data["game"],
        seats=known_seats,
        moves=data["moves"],
        outcome=_read_outcome(data),
        link=data["link"],
        updated=data["updated"],
        practice=data["practice"],
        set_up_moves=_read_set_up_moves(data, data["moves"]),
        players=_by_side(data.get("players"), sides),
        names=_by_side(data.get("names"), sides),
        occasion=read_occasion(data.get("occasion")),
        has_own_rules=data.get("own_rules") is True,
        rules_name=optional["rules_name"],
        ending=optional["ending"],
        has_secrets=optional["secrets"],
        friend_waits=_friend_waits(data, known_seats),
    )


def room_of(data: Data) -> str:
    return str(typed_fields(data, {"room": ""})["room"])


def read(data: Data) -> Session:
    """From valid data. Raises RecordError if its record is damaged."""
    session = Session(record.read(data["record"]), _read_seats(data))
    set_circumstances(session, data)
    session.practice = session.practice or data["practice"]
    session.seat_known = data.get("seat_known") is not False
    session.room = room_of(data) if session.is_live else ""
    ahead = session.match.until(len(session.match.moves))
    with suppress(IllegalMove):  # Damaged moves to redo are not worth refusing the game for.
        for move in data["redo"]:
            ahead.play(move)
        session.undone = list(data["redo"])
    # A watched game would otherwise play on at once, over the moves that were taken back.
    session.paused = bool(session.undone) and not session.people
    return session


def _friend_waits(data: Data, known_seats: list[Seat]) -> bool:
    if data["result"] or not any(seat.is_remote for seat in known_seats):
        return False
    seated = dict(zip(catalog.find(data["game"]).rules.sides, known_seats, strict=True))
    turn = str(data.get("turn"))
    if turn not in seated:
        with suppress(RecordError):
            turn = record.read(data["record"]).turn
    return turn in seated and seated[turn].is_here


def _read_set_up_moves(data: Data, moves: int) -> int:
    count = data.get("set_up_moves")
    return count if type(count) is int and 0 <= count <= moves else 0


def _by_side(stored: object, sides: Iterable[str]) -> dict[str, str]:
    found = stored if isinstance(stored, dict) else {}
    return {side: found[side] for side in sides if isinstance(found.get(side), str)}


def read_occasion(stored: object) -> Occasion:
    fields = typed_fields(stored, Occasion._field_defaults | {"pair": [], "owed": []})
    for name in ("pair", "owed"):
        fields[name] = tuple(number for number in fields[name] if type(number) is int)
    occasion = Occasion(**fields)
    return occasion if 0 <= occasion.stage <= len(LEVELS) else occasion._replace(stage=0)


def _read_outcome(data: Data) -> Outcome | None:
    if not data["result"]:
        return None
    sides = catalog.find(data["game"]).rules.sides
    match data.get("outcome"):
        case {"winner": winner, "reason": str(reason)} if winner in (*sides, None):
            return Outcome(winner, reason)
    winner = next((side for side in sides if _RESULTS.get(side) == data["result"]), None)
    return Outcome(winner, reason="")


def _write_seat(seat: Seat) -> object:
    numbers = (number for number, known in _NUMBERED_SEATS.items() if known == seat)
    return next(numbers, [seat.kind, seat.level])


def _read_seats(data: Data) -> list[Seat]:
    """Leaves out any that this version does not know."""
    found = []
    for stored in data["seats"]:
        match stored:
            case int() if type(stored) is int and stored in _NUMBERED_SEATS:
                found.append(_NUMBERED_SEATS[stored])
            case [str(kind), int(level)] if kind in seats.KINDS:
                seat = seats.make(kind, level)
                if not seat.has_level or 1 <= level <= len(LEVELS):
                    found.append(seat)
    return found
