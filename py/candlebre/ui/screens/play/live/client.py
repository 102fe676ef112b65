"""One tab's part in a live game: its room, kept in step with the relay and the other tabs."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from candlebre.core.errors import RecordError
from candlebre.i18n import _
from candlebre.play.live import invitation
from candlebre.play.live.connection import Connection
from candlebre.play.live.room import Room
from candlebre.play.live.state import BadMessage, State
from candlebre.play.live.wire import Source
from candlebre.storage.library import SavedSession
from candlebre.ui import routes
from candlebre.ui.services import Services


def join_route(room: Room) -> routes.Join:
    return routes.Join(invitation.write(room.invitation), room.invitation.start.code)


class Client:
    """The wire's listener. Whatever the wire reports runs as one step of the app, as a tap does."""

    def __init__(
        self, services: Services, room: Room, game: SavedSession, needs_drawing: Callable[[], bool]
    ) -> None:
        self._services, self._game, self._needs_drawing = services, game, needs_drawing
        self.room, self.invitation = room, join_route(room)
        self.has_seat_in_another_tab = False
        self._last_came_by_link = False
        self._sealing: State | None = None
        self._note: tuple[State | None, str] = None, ""
        """The state that was last sealed for a link, and the link's field for it."""
        self._wire = services.host.network().open(room.invitation, room.identity, self)
        self.connection = Connection(room, self._wire, services.rng)

    @property
    def now(self) -> int:
        """The time of the last tick."""
        return self.connection.now

    def close(self) -> None:
        self._wire.close()

    # Links.

    @property
    def goes_by_link(self) -> bool:
        """Whether the relay has failed us, or seems to have failed the friend, with no clocks."""
        has_failed = self.connection.has_failed or self._last_came_by_link
        return has_failed and not self.room.match.time_control

    @property
    def link_with_moves(self) -> str:
        """The invitation with the whole state in it, or "" for the moment that it takes to seal."""
        state, note = self._note
        if state != self.room.state:
            return ""
        return self._services.navigator.link_to(self.invitation._replace(note=note))

    @property
    def link_to_invite(self) -> str:
        """The invitation, or "" until the relay has kept what it will, or has failed."""
        connection = self.connection
        if connection.has_failed:
            return self.link_with_moves
        is_ready = connection.has_vacancy or connection.has_answered
        return self._services.navigator.link_to(self.invitation) if is_ready else ""

    def read_note(self, sealed: bytes) -> None:
        problem = _("The move in this link could not be used. Ask your friend to send it again.")
        refuse = partial(self._services.notices.add, problem)
        self._wire.unseal(sealed, if_bad=partial(self._services.host.interrupt, refuse))

    def _seal_note(self) -> None:
        """A link is sealed early, because a browser shares or copies only during the tap."""

        def keep(sealed: bytes) -> None:
            if state == self.room.state:
                self._note = state, invitation.write_parcel(sealed)

        state = self.room.state
        if state != self._sealing and self.room.role is not None:
            self._sealing = state
            self._wire.seal(self.connection.state_message(), partial(self._run, keep))

    # Keeping in step.

    def publish(self) -> None:
        if (
            self.connection.has_failed
        ):  # The invitation now has a note, which seats whoever holds it.
            self.room.note_left_open()
        self.connection.publish()
        if self.goes_by_link or self.connection.has_failed:
            self._seal_note()

    @property
    def is_behind(self) -> bool:
        """Whether another tab has stored something since `join_other_tabs`."""
        text, revision = self._services.library.stored_room(self._game.key)
        return bool(text) and revision != self._game.revision

    def join_other_tabs(self) -> None:
        """Take in what other tabs have stored, so that the next save can replace it."""
        game, room, library = self._game, self.room, self._services.library
        key = game.key or room.invitation.name
        text, revision = library.stored_room(key)
        if not text or revision == game.revision:
            return
        # What cannot be joined is left as it is, and the next save then makes a copy.
        with suppress(RecordError, BadMessage):
            other = Room.read(text)
            if other.identity == room.identity:
                room.join(other)
                # That tab has entered the result in the log, or has taken it back.
                game.last_result, game.revision = library.open(key).last_result, revision
            elif room.role is None:
                self.has_seat_in_another_tab = True

    # What the wire reports.

    def tick(self, now: int) -> None:
        self._run(self._tick, now)

    def connected(self) -> None:
        self.connection.connected()

    def lost(self) -> None:
        self._run(self.connection.lost)

    def hear(self, sender: str, text: str, source: Source) -> bool:
        is_good = True

        def take_in() -> None:
            nonlocal is_good
            before = self.room.state
            is_good = self.connection.hear(sender, text, source)
            if self.room.is_friend(sender) and self.room.state != before:
                self._last_came_by_link = source is Source.LINK
            if self.connection.friend_is_here:
                self._last_came_by_link = False

        self._run(take_in)
        return is_good

    def _tick(self, now: int) -> None:
        self.connection.tick(now)
        self._seal_note()

    def _run(self, event: Callable[..., None], *arguments: object) -> None:
        def step() -> None:
            self.join_other_tabs()
            if self.has_seat_in_another_tab:  # Opening the invitation again finds that seat.
                self._services.navigator.go(self.invitation, replace=True)
            else:
                event(*arguments)

        self._services.host.interrupt(step, self._needs_drawing)
