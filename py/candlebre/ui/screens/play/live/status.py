"""How a live game stands, in words: who is there, what has arrived, and what is new."""

from candlebre import catalog
from candlebre.core import narration
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.live.room import Room
from candlebre.play.live.state import (
    DRAW,
    GUEST,
    HINTS,
    INVITER,
    OFFERS,
    REFUSAL,
    REMARK,
    REMATCH,
    TAKE_BACK,
    UNDO,
    UNINVITED,
    State,
    digest,
)
from candlebre.ui.screens.play.live.client import Client
from candlebre.ui.widgets import clocks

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
"""The remarks, by their names in messages. Those names cannot change."""

# Each pair is for a friend who has a name, and for one who has none.
_THEY_OFFER = {
    DRAW: (_("{name} offers a draw."), _("Your friend offers a draw.")),
    TAKE_BACK: (_("{name} asks to take a move back."), _("Your friend asks to take a move back.")),
    REMATCH: (_("{name} would like a rematch."), _("Your friend would like a rematch.")),
    HINTS: (
        _("{name} asks to allow hints for both."),
        _("Your friend asks to allow hints for both."),
    ),
}
_THEY_REFUSE = {
    HINTS: (_("{name} wants no hints."), _("Your friend wants no hints.")),
    DRAW: (_("{name} wants to play on."), _("Your friend wants to play on.")),
    TAKE_BACK: (_("{name} says that the move stays."), _("Your friend says that the move stays.")),
    REMATCH: (
        _("{name} does not want a rematch now."),
        _("Your friend does not want a rematch now."),
    ),
}
_YOU_OFFER = {
    HINTS: _("You have asked to allow hints for both."),
    DRAW: _("You have offered a draw."),
    TAKE_BACK: _("You have asked to take your move back."),
    REMATCH: _("You have asked for a rematch."),
}
_NOT_DELIVERED = _("Not delivered. Keep this game open until your friend is here.")
_REPLY_BY_LINK = _("Your friend wrote by link. Send the link back.")
_LONGEST_LAG = 3_000
NEWS_LASTS = 6_000
"""How long news of the friend stays on show, in ms."""


def about_friend(room: Room, named: str, nameless: str) -> str:
    """One of two sentences, as the friend has a name or not."""
    name = names.in_sentence(room.name_of(room.roles[1]))
    return named.format(name=name) if name else nameless


def label(room: Room, role: int) -> str:
    """What stands beside a player's score or remark."""
    if role == room.role:
        return _("You")
    side = catalog.find(room.match.game.id).wording.sides[room.replay.side_of(role)]
    nameless = side if room.role is None else _("Your friend")
    return names.in_sentence(room.name_of(role)) or nameless


def friends_offer(room: Room) -> str:
    """The kind of an offer that waits for our answer, or ""."""
    return "" if room.role is None else _offer_of(room, 1 - room.role)


def question(client: Client) -> str:
    """Whatever waits for our answer, as a sentence, or ""."""
    if client.connection.is_asked:
        return _("Someone asks for your friend’s seat.")
    if client.connection.wait_to_claim == 0:
        return _("Their time has passed. Claim the win, or wait for them.")
    if kind := friends_offer(client.room):
        return about_friend(client.room, *_THEY_OFFER[kind])
    return ""


def own_offer(room: Room) -> str:
    """Our offer that waits for an answer, as a sentence, or ""."""
    return "" if room.role is None else _YOU_OFFER.get(_offer_of(room, room.role), "")


def _offer_of(room: Room, role: int) -> str:
    return next((kind for kind in OFFERS if room.offers(role, kind)), "")


def presence(client: Client) -> str:
    """Whether the friend is here, in words that fit on their plate."""
    connection = client.connection
    if not client.room.state.guest:
        return _("Not here yet")
    if connection.friend_is_here:
        return _("Here")
    if connection.friend_is_away:
        return _("Away")
    return _("No connection") if connection.has_failed else ""


def claim(client: Client) -> str:
    """How long to wait for a friend who has gone, or has been gone, on their own time, or ""."""
    wait, session = client.connection.wait_to_claim, client.room.session
    is_overdue = session.is_on_the_clock and session.time_left(session.match.turn) < -_LONGEST_LAG
    if is_overdue and client.connection.friend_is_here:
        return _("Their clock stood still while they were away, so they have some time left.")
    soon = _("If they stay away, you can claim the win in {time}.")
    return soon.format(time=clocks.reading(wait)) if wait else ""


def delivery(client: Client, role: int) -> str:
    """How far our last move has got, while it is the friend's turn."""
    room, connection = client.room, client.connection
    if not room.state.guest:
        if connection.has_vacancy or not connection.has_answered:
            return _("Invite a friend. They play as soon as they open the link.")
        if _must_let_in(client):
            return _("You will be asked before anyone new sits down.")
        return _("Keep this game open until your friend comes.")
    has_moved = room.replay.moved_last(role)
    if connection.has_failed and room.match.time_control:
        if room.is_delivered or not room.session.is_on_the_clock:
            return _("No connection. It is being tried again.")
        return _("No connection. If it stays lost, your friend can claim the win.")
    if room.is_delivered or not has_moved:
        if connection.has_failed:
            return _("No connection. Wait, or paste your friend’s link.")
        if not has_moved:
            return _("Waiting for their move.")
        return about_friend(
            room, _("Delivered. {name} has your move."), _("Delivered. Your friend has your move.")
        )
    if connection.has_failed:
        return _("No connection. Wait, or send your move by link.")
    if client.goes_by_link:
        return _REPLY_BY_LINK
    if connection.is_stored:
        return about_friend(
            room,
            _("Sent. {name} does not have your move yet."),
            _("Sent. Your friend does not have your move yet."),
        )
    return _NOT_DELIVERED if connection.has_answered else _("Sending your move…")


def delivery_of_result(client: Client) -> str:
    room, connection = client.room, client.connection
    if room.is_delivered:
        return ""
    if connection.has_failed:
        return _("No connection, so the result may not have arrived.")
    if client.goes_by_link:
        return _REPLY_BY_LINK
    if connection.is_stored and connection.friend_is_away:
        return about_friend(
            room,
            _("Sent. {name} does not have the result yet."),
            _("Sent. Your friend does not have the result yet."),
        )
    return _NOT_DELIVERED if connection.has_answered and not connection.is_stored else ""


def invitation(client: Client) -> tuple[str, str]:
    """What the link does, and a note on what the inviter must do."""
    connection = client.connection
    if connection.has_failed:
        how = _("Send this link to your friend alone. Whoever has it can take their seat.")
        if client.room.match.time_control:
            return how, _("There is no connection just now, and a game with clocks needs one.")
        return how, _("There is no connection just now, so the link carries your moves itself.")
    if _must_let_in(client):
        how = _("Send this link, or show its QR code. You will be asked before anyone sits down.")
        return how, _("Keep this game open until they come, or free Your friend’s seat under More.")
    how = _("Send this link, or show its QR code. The first person to open it plays you.")
    if client.room.state.seat.number:
        how = _("Send this link. The first person to press Take the seat plays you.")
    if connection.has_vacancy:
        return how, _("Your friend need not be here now. Your moves wait for them.")
    if connection.has_answered:
        return how, _("Keep this game open until your friend comes.")
    return how, _("Connecting…")


def _must_let_in(client: Client) -> bool:
    connection = client.connection
    return (
        client.room.state.seat.was_left_open
        and connection.has_answered
        and not connection.has_vacancy
    )


def number_of(device: str) -> int:
    """A short number by which two people agree, outside the game, on which browser is asking."""
    return 100 + int(digest(device), 16) % 900


def can_take_seat(client: Client) -> bool:
    """Whether a device with no seat has a reason to press for one."""
    connection = client.connection
    can_ask = client.room.role is None and connection.is_up and not connection.wants_seat
    return (can_ask or connection.can_sit_unheard) and client.room.can_reseat


def own_number(client: Client) -> int | None:
    """The number to read out to the inviter, while they have yet to let this device in."""
    room, seat = client.room, client.room.state.seat
    sat_down_unasked = room.role == GUEST and seat.standing == UNINVITED and seat.was_left_open
    return number_of(room.identity.id) if client.connection.is_asking or sat_down_unasked else None


def waiting_to_be_let_in(client: Client) -> str:
    number, text = own_number(client), _("Your friend must let you in, by your number: {number}.")
    return text.format(number=number) if number else ""


def watching(client: Client) -> str:
    room, connection = client.room, client.connection
    if connection.can_sit_unheard:
        return _("Your friend cannot be reached just now. If the link was meant for you, sit down.")
    if connection.seat_is_unknown:
        return _(
            "Your friend cannot be reached. Ask them to open the game, or to invite you again."
        )
    if connection.has_failed:
        return _("You are watching, but there is no connection. This may not be the latest.")
    if not connection.is_up or connection.wants_seat:
        return waiting_to_be_let_in(client) or _("Connecting…")
    return _("You are watching.") if room.state.guest else _("You are watching. One seat is free.")


class News:
    """What has just happened besides a move: a remark, a refusal or an arrival."""

    def __init__(self, room: Room) -> None:
        self._room, self._seen = room, room.state
        self._text, self._since = "", 0
        self._remarks: dict[int, tuple[str, int]] = {}

    def remarks(self, now: int) -> dict[int, str]:
        """What each role has just said."""
        lasting = self._remarks.items()
        return {role: line for role, (line, since) in lasting if abs(now - since) < NEWS_LASTS}

    def text(self, now: int) -> str:
        return self._text if abs(now - self._since) < NEWS_LASTS else ""

    def has_lost_a_move(self) -> bool:
        """Whether a move has been replaced since `follow`, by a device that shares a seat."""
        before, state = self._seen, self._room.state
        pairs = zip(before.steps, state.steps, strict=False) if before.start == state.start else ()
        replaced = next((ours for ours, theirs in pairs if ours != theirs), UNDO)
        return self._room.role is not None and not replaced.startswith(UNDO)

    def follow(self, now: int) -> str:
        """Return what is new since the last call."""
        before, self._seen = self._seen, self._room.state
        if before == self._seen:
            return ""
        news = " ".join(self._sentences(before))
        role = self._room.role
        has_spoken = role is not None and before.signals[role] != self._seen.signals[role]
        if news or has_spoken or before.hash != self._seen.hash:
            self._text, self._since = news, now
        return narration.sentences(news, *self._hear_remarks(before, now))

    def _hear_remarks(self, before: State, now: int) -> list[str]:
        room, heard = self._room, []
        for role, signals in enumerate(room.state.signals):
            is_new = REMARK in signals and signals[REMARK] != before.signals[role].get(REMARK)
            if is_new and (line := REMARKS.get(signals[REMARK].value)):
                self._remarks[role] = line, now
                heard.append(_("{name}: “{line}”").format(name=label(room, role), line=line))
        return heard

    def _sentences(self, before: State) -> list[str]:
        room, state = self._room, self._room.state
        if state.start != before.start:
            swapped = _("Game {number}. You have swapped sides.").format(number=state.start.number)
            return [] if room.role is None else [swapped]
        sentences = []
        if room.role == INVITER and state.guest not in ("", before.guest):
            joined = _("{name} has joined the game."), _("Your friend has joined the game.")
            sentences.append(about_friend(room, *joined))
        if state.steps != before.steps and state.steps and state.steps[-1].startswith(UNDO):
            sentences.append(_("A move was taken back."))
        if state.allows_hints and not before.allows_hints:
            sentences.append(_("Hints are allowed in this game."))
        for role, signals in enumerate(state.signals):
            new = {kind for kind in signals if signals[kind] != before.signals[role].get(kind)}
            if room.role == 1 - role:
                refused = [offer for offer in OFFERS if REFUSAL[offer] in new]
                sentences += [about_friend(room, *_THEY_REFUSE[offer]) for offer in refused]
        return sentences
