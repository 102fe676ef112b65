"""How a live game stands, in words: who is there, what has arrived, and what is on offer."""

from candlebre.i18n import _
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, OFFERS, UNINVITED, digest
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.seats import called, name_of

REMARKS = {
    "hello": _("Hello!"),
    "luck": _("Good luck!"),
    "nice": _("Nice move!"),
    "oops": _("Oops!"),
    "thinking": _("Let me think…"),
    "soon": _("Back soon."),
    "thanks": _("Thank you!"),
    "game": _("Good game!"),
}
"""By the names that messages give them, which cannot change."""

THEY_OFFER = {
    "draw": _("{name} offers a draw."),
    "take-back": _("{name} asks to take a move back."),
    "rematch": _("{name} would like a rematch."),
}
YOU_OFFER = {
    "draw": _("You have offered a draw."),
    "take-back": _("You have asked to take your move back."),
    "rematch": _("You have asked for a rematch."),
}
ACCEPT = {"draw": _("Agree"), "take-back": _("Allow"), "rematch": _("Rematch")}
REFUSED = {
    "draw": _("{name} wants to play on."),
    "take-back": _("{name} says that the move stays."),
    "rematch": _("{name} does not want a rematch now."),
}


def friends_offer(room: Room) -> str:
    """The kind of an offer that waits for our answer, or ""."""
    return "" if room.role is None else _offer_of(room, 1 - room.role)


def offer_made(room: Room) -> str:
    """The friend's offer as a sentence, or ""."""
    if room.role is None or not (kind := friends_offer(room)):
        return ""
    return THEY_OFFER[kind].format(name=called(room, 1 - room.role))


def question(line: Line) -> str:
    """Whatever waits for our answer, as a sentence, or ""."""
    return (
        _("Someone asks for your friend’s seat.")
        if line.contact.is_asked
        else offer_made(line.room)
    )


def own_offer(room: Room) -> str:
    """Ours as a sentence, or ""."""
    return "" if room.role is None else YOU_OFFER.get(_offer_of(room, room.role), "")


def _offer_of(room: Room, role: int) -> str:
    return next((kind for kind in OFFERS if room.offers(role, kind)), "")


def presence(line: Line, friend: int) -> str:
    """For the friend's plate, where there is little room."""
    room, contact = line.room, line.contact
    name = name_of(room, friend)
    if not room.state.guest:
        return _("Not here yet")
    if contact.friend_is_here:
        return _("Here: {name}").format(name=name) if name else _("Friend is here")
    if contact.friend_is_away:
        return _("Away: {name}").format(name=name) if name else _("Friend is away")
    return _("No connection") if contact.has_failed else name or _("Your friend")


def delivery(line: Line, role: int) -> str:
    """While it is the friend's turn."""
    room, contact, name = line.room, line.contact, called(line.room, 1 - role)
    if not room.state.guest:
        if contact.has_vacancy or not contact.has_answered:
            return _("Invite a friend. They play as soon as they open the link.")
        return (
            _("You will be asked before anyone new sits down.")
            if _must_let_in(line)
            else _("Keep this game open until your friend comes.")
        )
    has_moved = room.story.last_steps[role] > room.story.last_steps[1 - role]
    if room.is_delivered or not has_moved:
        if contact.has_failed:
            return _("No connection. Wait, or paste your friend’s link.")
        return (
            _("Delivered. {name} has your move.").format(name=name)
            if has_moved
            else _("Waiting for their move.")
        )
    if line.goes_by_link:
        return (
            _("No connection. Wait, or send your move by link.")
            if contact.has_failed
            else _("Your friend wrote by link. Send the link back.")
        )
    if contact.is_stored:
        return _("Sent. {name} does not have your move yet.").format(name=name)
    return (
        _("Not delivered. Keep this game open until your friend is here.")
        if is_not_kept(line)
        else _("Sending your move…")
    )


def delivery_of_result(line: Line, role: int) -> str:
    room, contact = line.room, line.contact
    if room.is_delivered:
        return ""
    if line.goes_by_link:
        return (
            _("No connection, so the result may not have arrived.")
            if contact.has_failed
            else _("Your friend wrote by link. Send the link back.")
        )
    if is_not_kept(line):
        return _("Not delivered. Keep this game open until your friend is here.")
    is_waiting = contact.is_stored and contact.friend_is_away
    return (
        _("Sent. {name} does not have the result yet.").format(name=called(room, 1 - role))
        if is_waiting
        else ""
    )


def is_not_kept(line: Line) -> bool:
    """Whether the friend lacks the game as it stands, and the relay is not keeping it for them."""
    contact = line.contact
    return contact.has_answered and not (contact.is_stored or line.room.is_delivered)


def invitation(line: Line) -> tuple[str, str]:
    """What the link does, and a note on what the host must do."""
    contact = line.contact
    if contact.has_failed:
        return _("Send this link to your friend alone. Whoever has it can take their seat."), _(
            "There is no connection just now, so the link carries your moves itself."
        )
    if _must_let_in(line):
        return _(
            "Send this link, or show its QR code. You will be asked before anyone sits down."
        ), _("Keep this game open until they come, or free Your friend’s seat under More.")
    waits = (
        _("Keep this game open until your friend comes.")
        if contact.has_answered
        else _("Connecting…")
    )
    how = (
        _("Send this link. The first person to press Take the seat plays you.")
        if line.room.state.seat.number
        else _("Send this link, or show its QR code. The first person to open it plays you.")
    )
    return how, _(
        "Your friend need not be here now. Your moves wait for them."
    ) if contact.has_vacancy else waits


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
        return (
            _("Your friend cannot be reached just now. If the link was meant for you, sit down.")
            if contact.can_sit_unheard
            else _(
                "Your friend cannot be reached. Ask them to open the game, or to invite you again."
            )
        )
    if contact.has_failed:
        return _("You are watching, but there is no connection. This may not be the latest.")
    if not contact.is_up or (contact.wants_seat and contact.has_vacancy):
        return _("Connecting…")
    if contact.wants_seat:
        return _("Your friend must let you in, by your number: {number}.").format(
            number=number_of(room.identity.id)
        )
    return _("You are watching.") if room.state.guest else _("You are watching. One seat is free.")


def unconfirmed(line: Line) -> str:
    """For a guest who sat down unasked, while the host has yet to decide."""
    room, seat = line.room, line.room.state.seat
    is_in_doubt = room.role == GUEST and seat.standing == UNINVITED and seat.was_left_open
    return (
        _("Your friend must let you in, by your number: {number}.").format(
            number=number_of(room.identity.id)
        )
        if is_in_doubt
        else ""
    )
