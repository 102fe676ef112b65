"""Adding an export's players, and what each has earned, to those of the device."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import count

from candlebre.draw import faces
from candlebre.draw.faces import GUEST, PICTURES
from candlebre.i18n import _
from candlebre.storage.achievements import RESULT
from candlebre.storage.backup import Backup
from candlebre.storage.log import Log, StoredLog, read_log
from candlebre.storage.roster import MOST_PLAYERS, Player, Roster, read_player, write_player
from candlebre.storage.store import LOG, PLAYER, Store

_DEFAULT_NAMES = {name.casefold() for name in (*faces.PICTURE_NAMES.values(), _("Player"))}


class Arrivals:
    def __init__(self) -> None:
        self.players = 0
        self.waiting = 0
        """Players who are kept among the removed, because the device has its eight."""
        self.doubles: list[tuple[str, str]] = []
        """The ids of a newcomer and of a player here who had one name, which nobody typed."""
        self.gains: Counter[str] = Counter()
        """How many results, and feats of each kind, were new."""
        self.had_progress = self.lacked_room = False


def restore_people(store: Store, roster: Roster, log: StoredLog, backup: Backup) -> Arrivals:
    arrivals, before = Arrivals(), {player.id: player for player in roster.everyone()}
    after = _joined(before, _players_in(backup), arrivals)
    for player in _told_apart(after.values(), before):
        old = before.get(player.id)
        if player != old and not store.save_now(PLAYER + player.id, write_player(player)):
            arrivals.lacked_room = True
        elif (old is None or old.removed) and not after[player.id].removed:
            arrivals.waiting += player.removed
            arrivals.players += not player.removed
    if not arrivals.lacked_room:
        for merged in before.keys() - after.keys():
            store.remove(PLAYER + merged)
        _add_log(log, read_log(backup.items.get(LOG, {})), arrivals)
    return arrivals


def _players_in(backup: Backup) -> list[Player]:
    """With a stand-in for anyone who could not be read, so that their progress is within reach."""
    names = [name for name in (*backup.items, *backup.unread) if name.startswith(PLAYER)]
    players = [read_player(n.removeprefix(PLAYER), backup.items.get(n, {})) for n in names]
    return sorted(players, key=lambda player: player.made)


def _joined(here: dict[str, Player], theirs: list[Player], arrivals: Arrivals) -> dict[str, Player]:
    """Someone is known by any of their ids, or else by a name that was typed on both devices."""
    players = dict(here)
    home = {each: player.id for player in here.values() for each in player.ids}
    # A player whom the export lists under their own id is not also a namesake there.
    listed = {home.get(each) for player in theirs for each in player.ids}
    present = [player for player in here.values() if not player.removed]
    namesakes = {player.name.casefold(): player.id for player in present if player.id not in listed}
    for newcomer in theirs:
        same = list(dict.fromkeys(home[each] for each in newcomer.ids if each in home))
        name = newcomer.name.casefold()
        if not (same or newcomer.removed) and name in namesakes:
            if name in _DEFAULT_NAMES:
                arrivals.doubles.append((newcomer.id, namesakes.pop(name)))
            else:
                same = [namesakes.pop(name)]
        player = newcomer._replace(chosen=0) if present else newcomer
        for each in reversed(same):
            player = _one_person(players.pop(each), player)
        players[player.id] = player
        home |= dict.fromkeys(player.ids, player.id)
    return players


def _one_person(ours: Player, theirs: Player) -> Player:
    """The later name and picture stand. An import removes nobody."""
    later = max(ours, theirs, key=lambda player: player.changed)
    return ours.also_known_as(theirs)._replace(
        name=later.name,
        picture=later.picture,
        changed=later.changed,
        removed=ours.removed and theirs.removed,
    )


def _told_apart(players: Iterable[Player], before: dict[str, Player]) -> list[Player]:
    """At most eight are present, each with a name and a picture of their own."""

    def precedence(player: Player) -> tuple[bool, bool, int]:
        old = before.get(player.id)
        if old is None or old.removed:
            return True, True, player.made
        return False, (old.name, old.picture) != (player.name, player.picture), player.made

    settled: list[Player] = []
    names: set[str] = set()
    pictures: list[str] = []
    for player in sorted(players, key=precedence):
        if not player.removed and len(pictures) >= MOST_PLAYERS:
            player = player._replace(removed=True)
        elif not player.removed:
            picture = next(p for p in (player.picture, *PICTURES, GUEST) if p not in pictures)
            player = player._replace(picture=picture, name=_free_name(player, picture, names))
            names.add(player.name.casefold())
            pictures.append(picture)
        settled.append(player)
    return settled


def _free_name(player: Player, picture: str, taken: Container[str]) -> str:
    """Someone who is called by their picture goes on being so."""
    is_called_by_picture = player.name == faces.PICTURE_NAMES.get(player.picture)
    name = faces.PICTURE_NAMES.get(picture, player.name) if is_called_by_picture else player.name
    choices = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(choice for choice in choices if choice.casefold() not in taken)


def _add_log(log: StoredLog, theirs: Log, arrivals: Arrivals) -> None:
    ours = log.read()
    joined = ours.joined(theirs)
    arrivals.had_progress = bool(theirs.results or theirs.feats)
    if (joined.results, joined.feats) == (ours.results, ours.feats):
        return
    if not log.add(theirs, wait=False):
        arrivals.lacked_room = True
        return
    new_feats = {feat[:2] for entry, feat in theirs.feats.items() if entry not in ours.feats}
    new_feats -= {feat[:2] for feat in ours.feats.values()}
    arrivals.gains.update(name.partition("/")[0] for name, _ in new_feats)
    known = {(result.key, result.when) for result in ours.counted}
    arrivals.gains[RESULT] = sum((each.key, each.when) not in known for each in joined.counted)
