"""How a live game stands, in words: who is there, what has arrived, and what is on offer."""

from candlebre.play.live.room import Room
from candlebre.play.live.state import OFFERS
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.seats import called, name_of
from candlebre.wording import live as words


def friends_offer(room: Room) -> str:
    """The kind of an offer that waits for our answer, or ""."""
    return "" if room.role is None else _offer_of(room, 1 - room.role)


def offer_made(room: Room) -> str:
    """The friend's offer as a sentence, or ""."""
    if room.role is None or not (kind := friends_offer(room)):
        return ""
    return words.THEY_OFFER[kind].format(name=called(room, 1 - room.role))


def own_offer(room: Room) -> str:
    """Ours as a sentence, or ""."""
    return "" if room.role is None else words.YOU_OFFER.get(_offer_of(room, room.role), "")


def _offer_of(room: Room, role: int) -> str:
    return next((kind for kind in OFFERS if room.offers(role, kind)), "")


def presence(line: Line, friend: int) -> str:
    """For the friend's plate, where there is little room."""
    room, contact = line.room, line.contact
    name = name_of(room, friend)
    if not room.state.guest:
        return words.NOBODY_YET
    if contact.friend_is_here:
        return words.HERE.format(name=name) if name else words.FRIEND_HERE
    if contact.friend_is_away:
        return words.AWAY.format(name=name) if name else words.FRIEND_AWAY
    return words.OUT_OF_REACH if contact.has_failed else name or words.FRIEND


def delivery(line: Line, role: int) -> str:
    """While it is the friend's turn."""
    room, contact, name = line.room, line.contact, called(line.room, 1 - role)
    if not room.state.guest:
        return words.WAITING_FOR_GUEST
    has_moved = room.story.last_steps[role] > room.story.last_steps[1 - role]
    if room.is_delivered or not has_moved:
        if contact.has_failed:
            return words.CUT_OFF
        return words.DELIVERED.format(name=name) if has_moved else words.TO_MOVE
    if line.goes_by_link:
        return words.NOT_SENT if contact.has_failed else words.ANSWER_BY_LINK
    return words.STORED.format(name=name) if contact.is_stored else words.SENDING


def delivery_of_result(line: Line, role: int) -> str:
    room, contact = line.room, line.contact
    if room.is_delivered:
        return ""
    if line.goes_by_link:
        return words.RESULT_NOT_SENT if contact.has_failed else words.ANSWER_BY_LINK
    is_waiting = contact.is_stored and contact.friend_is_away
    return words.RESULT_STORED.format(name=called(room, 1 - role)) if is_waiting else ""


def can_take_seat(line: Line) -> bool:
    """The seat may be someone else's, so its hidden cards need the host's word that it is free."""
    is_safe = line.contact.has_note_from_host or not line.room.match.has_secrets
    return _seat_is_unknown(line) and is_safe


def _seat_is_unknown(line: Line) -> bool:
    room, contact = line.room, line.contact
    return room.role is None and not room.state.guest and (contact.is_up or contact.has_failed)


def watching(line: Line) -> str:
    if _seat_is_unknown(line):
        return words.SEAT_UNKNOWN if can_take_seat(line) else words.HOST_NEEDED
    if line.contact.has_failed:
        return words.WATCHING_CUT_OFF
    return words.WATCHING if line.contact.is_up else words.CONNECTING
