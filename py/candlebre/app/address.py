"""The seats and set-ups in the page's address."""

from candlebre.ai.levels import LEVELS
from candlebre.api import Match
from candlebre.app.session import FRIEND, PERSON, Session
from candlebre.core.errors import RecordError, quoted
from candlebre.core.game import AnyGame
from candlebre.core.notation import plain
from candlebre.core.setup import listed
from candlebre.formats.links import Fields, read, write

__all__ = ["Fields", "read", "write"]

DEFAULT_LEVEL = "3"


def read_tags(fields: Fields, rules: type[AnyGame]) -> dict[str, str]:
    given = {name.lower(): value for name, value in fields.items()}
    return {tag: plain(given[tag.lower()]) for tag in rules.setup_tags() if tag.lower() in given}


def read_level(text: str) -> int:
    if text not in (str(level.number) for level in LEVELS):
        raise RecordError(f"The level can be 1 to {len(LEVELS)}, but not {quoted(text)}.")
    return int(text)


def read_session(match: Match, fields: Fields) -> Session:
    sides = match.game.sides
    computer = fields.get("computer", "").lower().replace(",", " ").split()
    for side in computer:
        if side not in (*sides, "both"):
            raise RecordError(
                f"The computer can play {listed((*sides, 'both'))}, not {quoted(side)}."
            )
    level = read_level(fields.get("level", DEFAULT_LEVEL)) if computer else PERSON
    seats = [
        level
        if {side, "both"} & {*computer}
        else FRIEND
        if fields.get("friend", "").lower() == side
        else PERSON
        for side in sides
    ]
    session = Session(match, seats)
    session.practice = session.practice or "practice" in fields
    return session


def write_seats(session: Session) -> dict[str, str]:
    computer = [side for side, seat in session.seats.items() if seat > PERSON]
    if computer:
        seats = {"computer": "both" if computer[1:] else computer[0], "level": str(session.level)}
        retried = session.practice and "Board" not in session.match.game.tags
        return seats | ({"practice": "1"} if retried else {})
    return {"friend": session.match.opponent(session.people[0])} if session.by_link else {}


def of_session(session: Session) -> str:
    """An address that holds the whole game, and does not spell out hidden cards."""
    match = session.match
    if not session.seat_known:
        return write({"play": match.to_code()})
    game = {"code": match.to_code()} if match.has_secrets else {"record": match.to_record()}
    return write(game | write_seats(session))
