"""A room, kept in step with the relay and with this device's other tabs."""

from collections.abc import Callable
from contextlib import suppress

from candlebre.core.errors import RecordError
from candlebre.play.live import invitation
from candlebre.play.live.contact import Contact
from candlebre.play.live.room import Room
from candlebre.play.live.state import BadMessage, State
from candlebre.play.live.wire import Source
from candlebre.storage.library import SavedSession
from candlebre.ui import routes
from candlebre.ui.services import Services


class Line:
    """It is the wire's listener, and calls `on_event` after anything that the wire reports."""

    def __init__(
        self, services: Services, room: Room, game: SavedSession, on_event: Callable[[], None]
    ) -> None:
        self._services, self._game, self._on_event = services, game, on_event
        self.room = room
        self.has_seat_in_another_tab = False
        self._last_came_by_link = False
        self._sealing: State | None = None
        self._note: tuple[State | None, str] = None, ""
        """The state that was last sealed for a link, and the link's field for it."""
        self._wire = services.host.network().open(room.invitation, room.identity, self)
        self.contact = Contact(room, self._wire, services.rng)
        self.invitation = routes.Join(invitation.write(room.invitation), room.invitation.start.code)

    @property
    def now(self) -> int:
        """The time of the last tick."""
        return self.contact.now

    def close(self) -> None:
        self._wire.close()

    # Links.

    @property
    def goes_by_link(self) -> bool:
        """Whether the relay has failed us, or seems to have failed the friend."""
        return self.contact.has_failed or self._last_came_by_link

    @property
    def link_with_moves(self) -> str:
        """The invitation with the whole state in it, or "" for the moment that it takes to seal."""
        state, note = self._note
        if state != self.room.state:
            return ""
        return self._services.navigator.link_to(self.invitation._replace(note=note))

    @property
    def link_to_invite(self) -> str:
        """Or "", until the relay has kept what it will, or has failed."""
        contact = self.contact
        if contact.has_failed:
            return self.link_with_moves
        is_ready = contact.has_vacancy or contact.has_answered
        return self._services.navigator.link_to(self.invitation) if is_ready else ""

    def read_note(self, sealed: bytes, if_bad: Callable[[], None]) -> None:
        self._wire.unseal(sealed, if_bad)

    def _seal_note(self) -> None:
        """Ahead of time, because a browser shares or copies only during the tap itself."""

        def keep(sealed: bytes) -> None:
            if state == self.room.state:
                self._note = state, invitation.write_parcel(sealed)
                self._on_event()

        state = self.room.state
        if state != self._sealing and self.room.role is not None:
            self._sealing = state
            self._wire.seal(self.contact.state_message(), keep)

    # Keeping in step.

    def publish(self) -> None:
        if self.contact.has_failed:  # The invitation now has a note, which seats whoever holds it.
            self.room.note_left_open()
        self.contact.publish()
        if self.goes_by_link:
            self._seal_note()

    def join_other_tabs(self) -> None:
        """Take in what they have stored, so that the next save can replace it."""
        game, room = self._game, self.room
        text, revision = self._services.library.stored_room(game.key or room.invitation.name)
        if not text or revision == game.revision:
            return
        # What cannot be joined is left as it is, and the next save then makes a copy.
        with suppress(RecordError, BadMessage):
            other = Room.read(text)
            if other.identity == room.identity:
                room.join(other)
                game.revision = revision
            elif room.role is None:
                self.has_seat_in_another_tab = True

    # What the wire reports.

    def tick(self, now: int) -> None:
        self.join_other_tabs()
        self.contact.tick(now)
        self._seal_note()
        self._on_event()

    def connected(self) -> None:
        self.contact.connected()

    def lost(self) -> None:
        self.contact.lost()
        self._on_event()

    def hear(self, sender: str, text: str, source: Source) -> bool:
        self.join_other_tabs()
        before, is_good = self.room.state, True
        if not self.has_seat_in_another_tab:
            is_good = self.contact.hear(sender, text, source)
        if self.room.is_friend(sender) and self.room.state != before:
            self._last_came_by_link = source is Source.LINK
        if self.contact.friend_is_here:
            self._last_came_by_link = False
        self._on_event()
        return is_good
