"""For the menu: whose turn it now is in this device's live games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from candlebre.core.errors import RecordError
from candlebre.play.live.lookout import Lookout
from candlebre.play.live.room import Room
from candlebre.storage.library import Entry
from candlebre.ui.services import Services

MOST = 8
"""Each game needs a connection of its own, so only the latest are listened to."""


class Lookouts:
    def __init__(self, services: Services, keys: Sequence[str], then: Callable[[], None]) -> None:
        """`then` runs as a step of the app whenever a game has changed."""
        host, self._by_key = services.host, {}
        for key in keys[:MOST]:
            with suppress(RecordError):
                room = Room.read(services.library.stored_room(key)[0])
                self._by_key[key] = Lookout(room, host.network(), partial(host.interrupt, then))

    def close(self) -> None:
        for lookout in self._by_key.values():
            lookout.close()

    def up_to_date(self, entry: Entry) -> Entry:
        if entry.key not in self._by_key:
            return entry
        session = self._by_key[entry.key].room.session
        match = session.match
        summary = entry.summary._replace(moves=len(match.moves), friend_waits=session.persons_turn)
        return entry._replace(summary=summary)
