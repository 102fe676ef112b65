"""What follows # in the page's address."""

from collections.abc import Mapping
from urllib.parse import quote, unquote

from candlebre.ai.levels import LEVELS
from candlebre.app.session import FRIEND, PERSON, Session
from candlebre.core.errors import RecordError, quoted
from candlebre.core.setup import listed

LIMIT = 1_000_000
DEFAULT_LEVEL = "3"

Fields = Mapping[str, str]


def read(fragment: str) -> dict[str, str]:
    """A + stays a +, because a pick is written with one."""
    if len(fragment) > LIMIT:
        raise RecordError(f"This link is too long: the limit is {LIMIT:,} characters.")
    fields: dict[str, str] = {}
    for field in filter(None, fragment.removeprefix("#").split("&")):
        name, _, value = map(unquote, field.partition("="))
        fields[name] = f"{fields[name]} {value}" if name in fields else value
    return fields


def write(fields: Fields) -> str:
    return "&".join(
        f"{name}={quote(value, safe='', errors='replace')}" for name, value in fields.items()
    )


def read_level(text: str) -> int:
    if text not in (str(level.number) for level in LEVELS):
        raise RecordError(f"The level can be 1 to {len(LEVELS)}, but not {quoted(text)}.")
    return int(text)


def read_seats(fields: Fields, sides: tuple[str, str]) -> list[int]:
    computer = fields.get("computer", "").lower().replace(",", " ").split()
    for side in computer:
        if side not in (*sides, "both"):
            raise RecordError(
                f"The computer can play {listed((*sides, 'both'))}, not {quoted(side)}."
            )
    level = read_level(fields.get("level", DEFAULT_LEVEL)) if computer else PERSON
    return [
        level
        if {side, "both"} & {*computer}
        else FRIEND
        if fields.get("friend") == side
        else PERSON
        for side in sides
    ]


def write_seats(session: Session) -> dict[str, str]:
    computer = [side for side, seat in session.seats.items() if seat > PERSON]
    if computer:
        return {"computer": "both" if computer[1:] else computer[0], "level": str(session.level)}
    return {"friend": session.match.opponent(session.people[0])} if session.by_link else {}


def of_session(session: Session) -> str:
    """An address that holds the whole game."""
    return write({"record": session.match.to_record(), **write_seats(session)})
