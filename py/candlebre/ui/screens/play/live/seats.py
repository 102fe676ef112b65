"""A room's game as a session, and what its two players are called."""

from candlebre import catalog
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, HOST, NAME
from candlebre.play.seats import LiveFriend, Person
from candlebre.play.session import Occasion, Session, name_tag


def own_side(room: Room) -> str:
    """Or "" for a device that watches."""
    return "" if room.role is None else room.story.side_of(room.role)


def session_of(room: Room, earlier: Session) -> Session:
    """Whoever played `earlier` on this device plays on."""
    start, ours = room.state.start, own_side(room)
    sides = room.match.game.sides
    session = Session(room.match.copy(), [Person() if s == ours else LiveFriend() for s in sides])
    session.set_up_moves = min(start.set_up_moves, len(room.story.first.moves))
    session.occasion = Occasion(number=start.number)
    for side in earlier.people:
        if ours and side in earlier.players:
            session.players[ours] = earlier.players[side]
    if earlier.occasion == session.occasion:
        session.flipped = earlier.flipped
        session.practice |= earlier.practice
    show_names(room, session)
    return session


def show_names(room: Room, session: Session) -> None:
    for role in (HOST, GUEST):
        side, name = room.story.side_of(role), name_of(room, role)
        if session.name_of(side) != name:
            session.rename(side, name)


def name_of(room: Room, role: int) -> str:
    """The name that a player gave, or else the one in the game's record, or else ""."""
    word, tag = room.word(role, NAME), name_tag(room.story.side_of(role))
    name = word.value if word.number else room.match.notes.get(tag, "")
    return names.shortened(names.tidy(name))


def called(room: Room, role: int) -> str:
    """For the start of a sentence."""
    if role == room.role:
        return _("You")
    if name := names.in_sentence(name_of(room, role)):
        return name
    if room.role is None:
        return catalog.find(room.match.game.id).wording.sides[room.story.side_of(role)]
    return _("Your friend")
