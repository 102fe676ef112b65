"""Play by link: inviting a friend, and what a link means for this device's copy of its game."""

from collections.abc import Iterable
from typing import NamedTuple

from candlebre import catalog
from candlebre.core.match import Match
from candlebre.formats import code
from candlebre.i18n import _
from candlebre.play.seats import Friend, Person, Seat
from candlebre.play.session import Session, stop_as_told

LINK_TAG = "Link"
"""The tag that names a game played by link, so that each device can find its own copy."""
OFFER_TAG = "Offer"
"""In a link that offers a draw, the side that offers it. No saved record keeps it."""


class Arrival(NamedTuple):
    """What a link means for this device."""

    session: Session
    """The copy that the link belongs to, or a new session."""
    update: Match | None = None
    """The game as it is with the link, if the link changes it."""
    notice: str = ""
    departs: bool = False
    """Whether the link and the copy have gone different ways."""

    def deliver(self) -> None:
        """Give the session whatever the link adds to it."""
        if update := self.update:
            self.session.match.notes = dict(update.notes)
            self.session.receive(update.moves, [update.stopped] if update.stopped else [])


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
        session = Session(link.until(max(len(link.moves) - 1, 0)))  # The last move is shown.
        _guess_seats(session, link)
        return Arrival(session, update=link)
    # A copy that already holds the link comes before one that the link would carry on.
    related = [copy for copy in longest_first if link.leads_to(copy.match)]
    related += [copy for copy in longest_first if copy.match.leads_to(link)]
    if not related:
        return Arrival(longest_first[0], departs=True)
    return _compare(related[0], link)


def _compare(session: Session, link: Match) -> Arrival:
    ours = session.match
    if _is_same(link, ours):
        return Arrival(session, notice=_("You already have this move."))
    joined = _joined(ours, link)
    notice = _crossed_resignation(ours, link, joined)
    if _is_same(joined, ours):
        older = _("That link is an older one. Here is the latest position.")
        return Arrival(session, notice=notice if _loser(link) else older)
    if not session.seat_known:
        _guess_seats(session, joined)
    elif not notice and (elsewhere := _moves_made_elsewhere(session, joined)):
        notice = _(
            "This link has a move for your side, {move}, that was made on "
            "another device or browser."
        ).format(move=elsewhere[-1])
    return Arrival(session, joined, notice)


def _crossed_resignation(ours: Match, link: Match, joined: Match) -> str:
    """What to tell the player if a resignation and a move have crossed, or ""."""
    resigner = _loser(joined) or _loser(link) or _loser(ours)
    if not resigner:
        return ""
    notice = ""
    if not _loser(joined):
        notice = _(
            "{side} resigned, but the last move had already ended the game. Its result stands."
        )
    elif link.moves != ours.moves or (_loser(ours) and not _loser(link)):
        notice = _("{side} resigned while a move was on its way, and the resignation stands.")
    return notice.format(side=catalog.find(ours.game.id).wording.sides[resigner])


def _joined(one: Match, other: Match) -> Match:
    """Join two states of one game. Both devices come to the same, whichever is whose."""
    longer = max(one, other, key=lambda match: len(match.moves))
    joined = longer.until(len(longer.moves))
    stop_as_told(joined, [each.stopped for each in (one, other) if each.stopped])
    return joined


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
