"""A deleted game's last visit to the relay, to clear its topics."""

from collections.abc import Callable
from random import Random

from candlebre.play.live.contact import CALLS, PATIENCE, SEAT, Contact, message
from candlebre.play.live.room import Room
from candlebre.play.live.state import DRAW_AGREED, RESIGN
from candlebre.play.live.wire import Network, Source

_LAST_WORD = message("cleared")


class Farewell:
    """It is the wire's listener. It keeps trying, and calls `on_done`, which is to close it."""

    def __init__(
        self, room: Room, network: Network, rng: Random, on_done: Callable[[], None]
    ) -> None:
        self._room, self._on_done = room, on_done
        self._cleared_at: int | None = None
        self._wire = network.open(room.invitation, room.identity, self)
        self._contact = Contact(room, self._wire, rng)

    def close(self) -> None:
        self._wire.close()

    def tick(self, now: int) -> None:
        if self._cleared_at is None:
            self._contact.tick(now)
            self._clear()
        elif abs(now - self._cleared_at) > PATIENCE:
            self.lost()

    def connected(self) -> None:
        self._contact.connected()

    def lost(self) -> None:
        self._cleared_at = None
        self._contact.lost()

    def hear(self, sender: str, text: str, source: Source) -> bool:
        if self._cleared_at is None:
            self._contact.hear(sender, text, source)
            self._clear()
        elif (sender, text) == (self._room.identity.id, _LAST_WORD):
            self._on_done()
        return True

    def _clear(self) -> None:
        """Our state is left for a friend who lacks our last move, once the relay has had it."""
        room, contact, is_owed = self._room, self._contact, self._friend_lacks_something()
        if not contact.is_up or (is_owed and not (contact.is_stored or contact.has_answered)):
            return
        names = {room.identity.id}
        if room.role is not None:  # Otherwise the game is two other people's.
            names |= {room.invitation.host, room.state.guest, SEAT, *contact.askers}
        for name in sorted(names - {"", room.identity.id if is_owed else ""}):
            self._wire.clear(room.invitation.subtopic(name))
        self._wire.send(room.invitation.subtopic(CALLS), _LAST_WORD, retain=False)
        self._cleared_at = contact.now

    def _friend_lacks_something(self) -> bool:
        room, role = self._room, self._room.role
        if role is None or not room.state.guest or room.is_delivered:
            return False
        has_moved = room.story.last_steps[role] > room.story.last_steps[1 - role]
        return has_moved or any(kind in room.state.words[role] for kind in (RESIGN, DRAW_AGREED))
