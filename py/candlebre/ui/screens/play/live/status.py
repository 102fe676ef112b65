"""How a live game stands, in words: who is there, what has arrived, and what is on offer."""

from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, OFFERS, UNINVITED, digest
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


def question(line: Line) -> str:
    """Whatever waits for our answer, as a sentence, or ""."""
    return words.SEAT_IS_WANTED if line.contact.is_asked else offer_made(line.room)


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
        if contact.has_vacancy or not contact.has_answered:
            return words.WAITING_FOR_GUEST
        return words.WAITING_TO_LET_IN if _must_let_in(line) else words.STAY_FOR_GUEST
    has_moved = room.story.last_steps[role] > room.story.last_steps[1 - role]
    if room.is_delivered or not has_moved:
        if contact.has_failed:
            return words.CUT_OFF
        return words.DELIVERED.format(name=name) if has_moved else words.TO_MOVE
    if line.goes_by_link:
        return words.NOT_SENT if contact.has_failed else words.ANSWER_BY_LINK
    if contact.is_stored:
        return words.STORED.format(name=name)
    return words.NOT_KEPT if is_not_kept(line) else words.SENDING


def delivery_of_result(line: Line, role: int) -> str:
    room, contact = line.room, line.contact
    if room.is_delivered:
        return ""
    if line.goes_by_link:
        return words.RESULT_NOT_SENT if contact.has_failed else words.ANSWER_BY_LINK
    if is_not_kept(line):
        return words.NOT_KEPT
    is_waiting = contact.is_stored and contact.friend_is_away
    return words.RESULT_STORED.format(name=called(room, 1 - role)) if is_waiting else ""


def is_not_kept(line: Line) -> bool:
    """Whether the friend lacks the game as it stands, and the relay is not keeping it for them."""
    contact = line.contact
    return contact.has_answered and not (contact.is_stored or line.room.is_delivered)


def invitation(line: Line) -> tuple[str, str]:
    """What the link does, and a note on what the host must do."""
    contact = line.contact
    if contact.has_failed:
        return words.HOW_TO_INVITE_BY_NOTE, words.NO_CONNECTION_YET
    if _must_let_in(line):
        return words.HOW_TO_LET_IN, words.STAY_OR_FREE
    waits = words.STAY_FOR_GUEST if contact.has_answered else words.CONNECTING
    how = words.HOW_TO_INVITE_AGAIN if line.room.state.seat.number else words.HOW_TO_INVITE
    return how, words.KEEP_THE_LINK if contact.has_vacancy else waits


def _must_let_in(line: Line) -> bool:
    contact = line.contact
    return line.room.state.seat.was_left_open and contact.has_answered and not contact.has_vacancy


def number_of(device: str) -> int:
    """By which two people can agree, outside the game, on which browser is asking."""
    return 100 + int(digest(device), 16) % 900


def can_take_seat(line: Line) -> bool:
    """Whether a device with no seat has a reason to press for one."""
    contact = line.contact
    can_ask = line.room.role is None and contact.is_up and not contact.wants_seat
    return can_ask or contact.can_sit_unheard


def watching(line: Line) -> str:
    room, contact = line.room, line.contact
    if contact.seat_is_unknown:
        return words.SEAT_UNKNOWN if contact.can_sit_unheard else words.HOST_NEEDED
    if contact.has_failed:
        return words.WATCHING_CUT_OFF
    if not contact.is_up or (contact.wants_seat and contact.has_vacancy):
        return words.CONNECTING
    if contact.wants_seat:
        return words.ASKING.format(number=number_of(room.identity.id))
    return words.WATCHING if room.state.guest else words.WATCHING_FREE_SEAT


def unconfirmed(line: Line) -> str:
    """For a guest who sat down unasked, while the host has yet to decide."""
    room, seat = line.room, line.room.state.seat
    is_in_doubt = room.role == GUEST and seat.standing == UNINVITED and seat.was_left_open
    return words.ASKING.format(number=number_of(room.identity.id)) if is_in_doubt else ""
