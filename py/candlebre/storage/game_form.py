"""The stored form of a game."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.core.errors import IllegalMove
from candlebre.core.game import RULES_NAME, Outcome
from candlebre.formats import record
from candlebre.play import seats
from candlebre.play.by_link import LINK_TAG
from candlebre.play.seats import Person, Seat
from candlebre.play.session import PlayedFor, Session
from candlebre.storage.store import YEAR_3000, Data, typed_fields

_CIRCUMSTANCES = {
    "flipped": False,
    "cards_shown": False,
    "helped": False,
    "handing_over": False,
    "draw_offer": "",
}
"""Attributes of a session that are stored as they are, with their defaults."""
_EXACT_CLOCKS = 3
"""So many moves hold each side's last, even where one has moved twice."""
_FIELDS = {
    "record": "",
    "game": "",
    "seats": [],
    "redo": [],
    "room": "",
    "annotated": "",
    "link": "",
    "practice": False,
    "seat_known": True,
    "revision": 0,
    "updated": 0,
    "moves": 0,
    "turn": "",
    "ending": "",
    "secrets": False,
    "own_rules": False,
    "rules_name": "",
}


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
    """The players' ids and their names are both by side."""
    played_for: PlayedFor
    has_own_rules: bool
    rules_name: str
    ending: str
    """`Session.checksum`, or "" if it was not stored."""
    has_secrets: bool
    is_timed: bool
    friend_waits: bool
    """Whether a friend on another device waits for a move from this one."""


def write(session: Session, revision: int, now: int) -> Data:
    match, result = session.match, session.match.result
    return {
        "record": record.write(match),
        "seats": _write_seats(session.seats.values()),
        "redo": session.undone,
        "room": session.room,
        **({"annotated": session.annotated} if session.annotated else {}),
        "practice": session.practice,
        "seat_known": session.seat_known,
        **circumstances(session),
        "revision": revision,
        "updated": now,
        # The rest could be worked out from the record, and is stored for listing.
        "game": match.game.id,
        "moves": len(match.plies) - 1,
        "turn": match.turn,
        "outcome": result._asdict() if result else None,
        "ending": session.checksum,
        "link": match.notes.get(LINK_TAG, "") if session.by_link else "",
        "names": {side: name for side in session.seats if (name := session.name_of(side))},
        "secrets": match.has_secrets,
        "own_rules": match.game.has_own_rules,
        "rules_name": match.notes.get(RULES_NAME, ""),
    }


def read(data: Data) -> Session:
    """`data` must be valid. Raises RecordError if its record is damaged."""
    fields = fields_of(data)
    session = Session(record.read(fields["record"]), _read_seats(data))
    set_circumstances(session, data)
    session.practice |= fields["practice"]
    session.seat_known, session.annotated = fields["seat_known"], fields["annotated"]
    session.room = fields["room"] if session.is_live else ""
    ahead = session.match.until(len(session.match.moves))
    with suppress(IllegalMove):  # Damaged moves to redo are not worth refusing the game for.
        for move in fields["redo"]:
            ahead.play(move)
        session.undone = fields["redo"][:]
    # A watched game would otherwise play on at once, over the moves that were taken back.
    session.paused |= bool(session.undone) and not session.people
    return session


def fields_of(data: Data) -> Data:
    """A game's plain fields. One that is missing or damaged has its default."""
    return typed_fields(data, _FIELDS)


def is_valid(data: Data) -> bool:
    fields, known_seats = fields_of(data), _read_seats(data)
    return (
        bool(fields["record"])
        and len(known_seats) == len(fields["seats"]) == 2
        and not all(seat.is_remote for seat in known_seats)
        and 0 <= fields["updated"] < YEAR_3000
        and catalog.knows(fields["game"])
    )


def summarise(data: Data) -> Summary:
    fields, known_seats = fields_of(data), _read_seats(data)
    seated = dict(zip(catalog.find(fields["game"]).rules.sides, known_seats, strict=True))
    outcome, mover = _read_outcome(data.get("outcome"), seated), seated.get(fields["turn"])
    has_friend = any(seat.is_remote for seat in known_seats)
    return Summary(
        game=fields["game"],
        seats=known_seats,
        moves=fields["moves"],
        outcome=outcome,
        link=fields["link"],
        updated=fields["updated"],
        practice=fields["practice"],
        set_up_moves=_read_set_up_moves(data, fields["moves"]),
        players=_by_side(data.get("players"), seated),
        names=_by_side(data.get("names"), seated),
        played_for=read_played_for(data.get("occasion")),
        has_own_rules=fields["own_rules"],
        rules_name=fields["rules_name"],
        ending=fields["ending"],
        has_secrets=fields["secrets"],
        is_timed="clocks" in data,
        friend_waits=has_friend and not outcome and mover is not None and mover.is_here,
    )


def circumstances(session: Session) -> Data:
    """What neither the record nor the seats tell. An address that rescues a game holds it too."""
    return {
        **{name: getattr(session, name) for name in _CIRCUMSTANCES},
        "players": session.players,
        "occasion": session.played_for._asdict(),
        "set_up_moves": session.set_up_moves,
        **({"clocks": _clocks(session)} if session.match.time_control else {}),
    }


def _clocks(session: Session) -> Data:
    """The last moves' times in ms, which the record rounds, and the time spent on the next."""
    return {"last": session.match.clocks[-_EXACT_CLOCKS:], "spent": session.stopwatch.spent}


def time_spent(data: Data) -> int:
    spent: int = typed_fields(data.get("clocks"), {"spent": 0})["spent"]
    return max(spent, 0)


def _set_clocks(session: Session, data: Data) -> None:
    clocks = session.match.clocks
    exact = typed_fields(data.get("clocks"), {"last": []})["last"][::-1]
    for back, (rounded, clock) in enumerate(zip(clocks[::-1], exact, strict=False), 1):
        if type(clock) is int and rounded is not None and 0 <= clock - rounded < 1000:
            clocks[-back] = clock
    session.match.set_clocks(clocks)
    session.stopwatch.spent = time_spent(data)
    session.paused = session.can_stop_the_clock


def set_circumstances(session: Session, data: Data) -> None:
    for name, value in typed_fields(data, _CIRCUMSTANCES).items():
        setattr(session, name, value)
    session.players = _by_side(data.get("players"), session.seats)
    session.played_for = read_played_for(data.get("occasion"))
    session.set_up_moves = _read_set_up_moves(data, len(session.match.moves))
    if session.match.time_control:
        _set_clocks(session, data)


def without_seat(data: Data) -> Data:
    """A live game as anyone may have it. Unfinished, it is practice for two at one screen."""
    if not data.get("room"):
        return data
    if data.get("outcome"):
        return data | {"room": ""}
    for_two = _write_seats([Person(), Person()])
    return data | {"room": "", "seats": for_two, "practice": True, "players": {}, "occasion": {}}


def read_played_for(stored: object) -> PlayedFor:
    fields = typed_fields(stored, PlayedFor._field_defaults | {"pair": [], "owed": []})
    for name in ("pair", "owed"):
        fields[name] = tuple(number for number in fields[name] if type(number) is int)
    played_for = PlayedFor(**fields)
    return played_for if 0 <= played_for.stage <= len(LEVELS) else played_for._replace(stage=0)


def _read_set_up_moves(data: Data, moves: int) -> int:
    count = data.get("set_up_moves")
    return count if type(count) is int and 0 <= count <= moves else 0


def _by_side(stored: object, sides: Iterable[str]) -> dict[str, str]:
    found = stored if isinstance(stored, dict) else {}
    return {side: found[side] for side in sides if isinstance(found.get(side), str)}


def _read_outcome(stored: object, sides: Iterable[str]) -> Outcome | None:
    match stored:
        case {"winner": winner, "reason": str(reason)} if winner in (*sides, None):
            return Outcome(winner, reason)
    return None


def _write_seats(known_seats: Iterable[Seat]) -> list[list[object]]:
    return [[seat.kind, seat.level] for seat in known_seats]


def _read_seats(data: Data) -> list[Seat]:
    """A seat of an unknown kind is left out, and the game is then not valid."""
    found = []
    for stored in typed_fields(data, {"seats": []})["seats"]:
        match stored:
            case [str(kind), int(level)] if kind in seats.KINDS:
                seat = seats.make(kind, level)
                if not seat.has_level or 1 <= level <= len(LEVELS):
                    found.append(seat)
    return found
