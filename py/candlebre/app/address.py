"""What follows # in the page's address."""

from collections.abc import Mapping
from urllib.parse import quote, unquote

from candlebre.ai.levels import LEVELS
from candlebre.app.session import FRIEND, PERSON, Session
from candlebre.core.errors import RecordError, quoted
from candlebre.core.game import AnyGame
from candlebre.core.setup import listed
from candlebre.core.text import plain

LIMIT = 1_000_000
DEFAULT_LEVEL = "3"
_SEATS = {"computer", "level", "friend"}
_TRAILING = " \n.,;:!)]}>'\"”’»…*_"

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


def read_tags(fields: Fields, rules: type[AnyGame]) -> dict[str, str]:
    return {tag: plain(fields[tag]) for tag in rules.setup_tags() if tag in fields}


def read_level(text: str) -> int:
    if text not in (str(level.number) for level in LEVELS):
        raise RecordError(f"The level can be 1 to {len(LEVELS)}, but not {quoted(text)}.")
    return int(text)


def read_seats(fields: Fields, sides: tuple[str, str]) -> list[int]:
    # These come last in a link, where a message adds its punctuation and a site its tracking.
    fields = {name: fields[name].partition("?")[0].rstrip(_TRAILING) for name in _SEATS & {*fields}}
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
    """An address that holds the whole game, and does not spell out hidden cards."""
    match = session.match
    game = {"code": match.to_code()} if match.has_secrets else {"record": match.to_record()}
    return write(game | write_seats(session))
