"""Deleting a saved game, and clearing what a live one has left at the relay."""

from contextlib import suppress
from functools import partial

from candlebre.core.errors import RecordError
from candlebre.play.live.connection import Cleanup
from candlebre.play.live.room import Room
from candlebre.ui.services import Services

_DELETED = "candlebre-deleted:"
"""With an invitation's name after it, the key of a room whose topics are still to be cleared.
The key is outside the store, so that no export has it."""


def delete(services: Services, key: str) -> None:
    text, __ = services.library.stored_room(key)
    services.library.delete(key)
    with suppress(RecordError):
        room = Room.read(text)
        if services.host.site.relay and services.host.can_encrypt:
            with suppress(OSError):
                services.host.disk.write(_DELETED + room.invitation.name, text)
            _start_cleanup(services, room)
    clear_relay(services)


def clear_relay(services: Services, sparing: str = "") -> None:
    """Take up what an earlier visit left undone. `sparing` names a game that is open again."""
    _finish(services, sparing)
    disk = services.host.disk
    with suppress(OSError):
        for key in disk.names() if services.host.site.relay else ():
            if key.startswith(_DELETED):
                with suppress(RecordError):
                    _start_cleanup(services, Room.read(disk.read(key) or ""))


def _start_cleanup(services: Services, room: Room) -> None:
    name, under_way = room.invitation.name, services.relay_cleanups
    if any(game.session.room for game in services.library.versions(name)):
        _finish(services, name)  # Another copy here still plays through those topics.
    elif name not in under_way:
        done = partial(_finish, services, name)
        under_way[name] = Cleanup(room, services.host.network(), services.rng, done).close


def _finish(services: Services, name: str) -> None:
    if stop := services.relay_cleanups.pop(name, None):
        stop()
    with suppress(OSError):
        services.host.disk.remove(_DELETED + name)
