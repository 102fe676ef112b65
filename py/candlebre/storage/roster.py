"""The people who play on this device. Each has a key, so that damage to one harms no other."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from candlebre.core.errors import Refusal
from candlebre.draw.faces import ALL_PICTURES, GUEST, PICTURES
from candlebre.i18n import _
from candlebre.play import names
from candlebre.storage.store import PLAYER, Data, Store, typed_fields

MOST_PLAYERS = 8


class Player(NamedTuple):
    id: str
    name: str = ""
    picture: str = GUEST
    removed: bool = False
    """Nothing of a removed player is deleted, so that they can be brought back."""
    made: int = 0
    changed: int = 0
    chosen: int = 0
    """When the player last took the device. The last to do so is playing."""
    also: tuple[str, ...] = ()
    """The player's ids on other devices."""
    language: str = ""
    """With none, the device's."""
    given_name: str = ""
    """The name of their picture, in the language of the day, if they typed none of their own."""

    @property
    def is_called_by_picture(self) -> bool:
        """A picture's id is its English name."""
        return self.name == self.given_name or self.name.casefold() in ALL_PICTURES

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.also

    def also_known_as(self, other: "Player") -> "Player":
        others = dict.fromkeys(each for each in (*self.also, *other.ids) if each != self.id)
        return self._replace(also=tuple(others))


def has_seat(player: Player | None, seated: Mapping[str, str]) -> bool:
    """`seated` has a player's id by side. A game at which nobody was seated is anyone's."""
    return not seated or any(each in seated.values() for each in (player.ids if player else ()))


def read_player(player_id: str, data: Data) -> Player:
    """A damaged player still opens, so that their progress stays within reach."""
    fields = typed_fields(data, Player(player_id)._asdict() | {"also": []})
    fields["also"] = tuple(other for other in fields["also"] if isinstance(other, str))
    fields["name"] = names.tidy(fields["name"]) or "Player"
    fields["id"] = player_id
    return Player(**fields)


def write_player(player: Player) -> Data:
    fields = player._asdict() | {"also": list(player.also)}
    del fields["id"]
    return fields


class Roster:
    """The roster reads the store at every call, because another tab may have written to it."""

    def __init__(self, store: Store, now: Callable[[], int], rng: Random) -> None:
        self._store, self._now, self._rng = store, now, rng

    def everyone(self) -> list[Player]:
        """Every player, removed or not, in the order in which they were made."""
        found = [
            read_player(name.removeprefix(PLAYER), self._store.load(name))
            for name in self._store.names(PLAYER)
        ]
        return sorted(found, key=lambda player: (player.made, player.id))

    def present(self) -> list[Player]:
        return [player for player in self.everyone() if not player.removed]

    def by_id(self) -> dict[str, Player]:
        """Every player, under each id that they have."""
        everyone = self.everyone()
        by_other_ids = {other: player for player in everyone for other in player.also}
        return by_other_ids | {player.id: player for player in everyone}

    def first(self) -> Player | None:
        return next(iter(self.present()), None)

    def playing(self) -> Player | None:
        return max(self.present(), key=lambda player: player.chosen, default=None)

    def free_pictures(self) -> list[str]:
        """A child who cannot read knows their place by a picture, so no two share one."""
        taken = {player.picture for player in self.present()}
        return [picture for picture in PICTURES if picture not in taken] or [GUEST]

    def add(self, name: str, picture: str) -> Player:
        now, player_id = self._now(), f"{self._rng.getrandbits(40):010x}"
        player = Player(player_id, name, picture, made=now, changed=now)
        self._save(player)
        return player

    def change(self, player_id: str, **changes: object) -> None:
        self._update(player_id, changes | {"changed": self._now()})

    def merge(self, double: Player, player: Player) -> None:
        """`double` has turned out to be `player`, who gets all that is under either's ids."""
        merged = self.by_id().get(player.id, player).also_known_as(double)
        written = write_player(merged._replace(changed=self._now()))
        if not self._store.save_now(PLAYER + merged.id, written):
            raise Refusal(_("They were not joined, because the device’s storage is full."))
        self._store.remove(PLAYER + double.id)

    def choose(self, player_id: str) -> None:
        # A clock that has been put back must not keep the device for someone else.
        latest = max((player.chosen for player in self.everyone()), default=0)
        self._update(player_id, {"chosen": max(self._now(), latest + 1)})

    def is_saved(self) -> bool:
        """Whether every change to a player has found room in storage."""
        return not any(map(self._store.is_waiting, self._store.names(PLAYER)))

    def _update(self, player_id: str, changes: Data) -> None:
        player = self.by_id().get(player_id, Player(player_id))
        self._save(read_player(player.id, write_player(player) | changes))

    def _save(self, player: Player) -> None:
        self._store.save(PLAYER + player.id, write_player(player), _later)


def _later(theirs: Data, ours: Data) -> Data:
    return max(ours, theirs, key=lambda data: read_player("", data).changed)
