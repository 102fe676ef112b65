"""Play by link: inviting a friend, and what a link means for this device's copy of its game."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from candlebre.core.match import Match, Stop
from candlebre.formats import code
from candlebre.play.seats import Friend, Person, Seat
from candlebre.play.session import Session

LINK_TAG = "Link"
"""Names a game played by link, so that each device can find its own copy."""
OFFER_TAG = "Offer"
"""In a link that offers a draw, the side that offers it. No saved record keeps it."""


class News(Enum):
    """What a link tells the device that opens it."""

    NEW_GAME = auto()
    MOVE = auto()
    MOVE_MADE_ELSEWHERE = auto()
    """It has a move for our own side, made in another browser."""
    SAME = auto()
    OLDER = auto()
    RESIGNATION_CROSSED = auto()
    ENDED_BEFORE_RESIGNATION = auto()
    DEPARTS = auto()


class Arrival(NamedTuple):
    news: News
    session: Session
    """The copy that the link belongs to, or a new session."""
    update: Match | None = None
    """The state that the session should catch up with, if the link changes it."""
    resigner: str = ""
    move_made_elsewhere: str = ""


def seats_for(match: Match, ours: str) -> list[Seat]:
    return [Person() if side == ours else Friend() for side in match.game.sides]


def invite(session: Session, staying: str, link_name: str) -> None:
    match = session.match
    notes = match.notes | {LINK_TAG: link_name}
    # Refuse now, and not on the friend's device, a game that a link cannot carry.
    code.read(code.write(Match(match.game, match.moves, notes)))
    match.notes, session.flipped = notes, False
    session.handing_over = True
    session.reseat(seats_for(match, staying))


def to_send(session: Session) -> Match:
    """The game as its link has it."""
    match = session.match.copy()
    if session.draw_offer:
        match.notes[OFFER_TAG] = session.draw_offer
    return match


def bring_home(session: Session) -> None:
    """Play both sides at this screen again."""
    session.match.notes.pop(LINK_TAG, None)
    session.draw_offer = ""
    session.reseat(Person() for _ in session.seats)


def receive(link: Match, copies: Iterable[Session]) -> Arrival:
    """`copies` are this device's games with the link's name."""
    longest_first = sorted(copies, key=lambda copy: -len(copy.match.moves))
    if not longest_first:
        session = Session(link)
        _guess_seats(session, link)
        return Arrival(News.NEW_GAME, session, update=link)
    # A copy that already holds the link comes before one that the link would carry on.
    related = [copy for copy in longest_first if link.leads_to(copy.match)]
    related += [copy for copy in longest_first if copy.match.leads_to(link)]
    if not related:
        return Arrival(News.DEPARTS, longest_first[0])
    return _compare(related[0], link)


def _compare(session: Session, link: Match) -> Arrival:
    ours = session.match
    joined = _joined(ours, link)
    resigner = _loser(joined) or _loser(link) or _loser(ours)
    news = News.MOVE
    if resigner and not _loser(joined):
        news = News.ENDED_BEFORE_RESIGNATION
    elif resigner and (link.moves != ours.moves or (_loser(ours) and not _loser(link))):
        news = News.RESIGNATION_CROSSED
    if _is_same(link, ours):
        return Arrival(News.SAME, session)
    if _is_same(joined, ours):
        return Arrival(news if _loser(link) else News.OLDER, session, resigner=resigner)
    if not session.seat_known:
        _guess_seats(session, joined)
    elif news is News.MOVE and (elsewhere := _moves_made_elsewhere(session, joined)):
        return Arrival(News.MOVE_MADE_ELSEWHERE, session, joined, "", elsewhere[-1])
    return Arrival(news, session, joined, resigner)


def _joined(one: Match, other: Match) -> Match:
    """Two states of one game as one. Both devices come to the same, whichever is whose."""
    longer = max(one, other, key=lambda match: len(match.moves))
    joined = longer.until(len(longer.moves))
    stop_as_told(joined, [each.stopped for each in (one, other) if each.stopped])
    return joined


def stop_as_told(match: Match, stops: list[Stop]) -> None:
    """For endings that crossed on their way. A loss comes before a draw, and the mover's first."""
    if stops and not match.result:
        match.stop(max(stops, key=lambda stop: (stop.loser == match.turn, stop.loser)))


def _loser(match: Match) -> str:
    """The side that has stopped the game by giving it up, or ""."""
    return match.stopped.loser if match.stopped else ""


def _guess_seats(session: Session, match: Match) -> None:
    """A link is usually opened by the side that it was sent to."""
    if _loser(match):
        sender = _loser(match)
    elif match.stopped:
        sender = match.turn  # A draw is offered with a move, and accepted in place of the reply.
    elif match.result:
        sender = match.mover(len(match.moves))
    else:
        sender = match.opponent(match.turn)
    session.reseat(seats_for(match, match.opponent(sender)))
    session.seat_known = False


def _moves_made_elsewhere(session: Session, later: Match) -> list[str]:
    """Our side's moves in a link that were not made here, even to take them back."""
    known = session.match.moves + session.undone
    return [
        move
        for index, move in enumerate(later.moves)
        if later.mover(index + 1) in session.people and known[index : index + 1] != [move]
    ]


def _is_same(one: Match, other: Match) -> bool:
    return (one.moves, one.result) == (other.moves, other.result)
