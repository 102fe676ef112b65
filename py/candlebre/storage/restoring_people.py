"""Adding an export's players, and what each has earned, to those of the device."""

from collections import Counter

from candlebre.storage.backup import Backup
from candlebre.storage.progress import (
    PROGRESS,
    RESULTS,
    Achievements,
    Progress,
    names_of,
    read_progress,
    write_progress,
)
from candlebre.storage.results import Results, read_results, write_results
from candlebre.storage.roster import MOST_PLAYERS, PLAYER, Player, Roster, read_player, write_player
from candlebre.storage.store import Store


class Arrivals:
    def __init__(self) -> None:
        self.players = 0
        self.waiting = 0
        """Players who are kept among the removed, because the device has its eight."""
        self.gains: Counter[str] = Counter()
        """How many lessons, puzzles, best wins, results and stars were new."""
        self.had_progress = self.lacked_room = False


def restore_people(store: Store, roster: Roster, backup: Backup) -> Arrivals:
    arrivals, had_players = Arrivals(), bool(roster.present())
    guests = _players_in(backup)
    for guest in guests:
        if player := _take_in(store, roster, guest, had_players, arrivals):
            _add_earnings(Achievements(store, player), store, backup, guest, arrivals)
    if not any(guest.first for guest in guests):
        # What was earned without a name goes to the first player, as it did here.
        firsts = [player for player in roster.everyone() if player.first]
        first = firsts[-1] if firsts and roster.present() else roster.playing()
        _add_earnings(Achievements(store, first), store, backup, None, arrivals)
    return arrivals


def _players_in(backup: Backup) -> list[Player]:
    """With a stand-in for anyone whose progress could be read, though their name could not."""
    kinds = (PLAYER, f"{PROGRESS}:", f"{RESULTS}:")
    ids = dict.fromkeys(name.partition(":")[2] for name in backup.items if name.startswith(kinds))
    players = [read_player(each, backup.items.get(PLAYER + each, {})) for each in ids]
    return sorted(players, key=lambda player: player.made)


def _take_in(
    store: Store, roster: Roster, guest: Player, had_players: bool, arrivals: Arrivals
) -> Player | None:
    """The player here who is this one, or None if there was no room."""
    ours = _same_person(roster, guest)
    if ours is None:
        player = guest._replace(first=False, chosen=0) if had_players else guest
    else:
        later = max(ours, guest, key=lambda each: each.changed)
        also = dict.fromkeys(
            each for each in (*ours.also, guest.id, *guest.also) if each != ours.id
        )
        player = ours._replace(name=later.name, picture=later.picture, changed=later.changed)
        # An import removes nobody.
        player = player._replace(also=tuple(also), removed=ours.removed and guest.removed)
    arrives = not player.removed and (ours is None or ours.removed)
    must_wait = arrives and len(roster.present()) >= MOST_PLAYERS
    if must_wait:
        player = player._replace(removed=True)
    elif arrives and any(other.picture == player.picture for other in roster.present()):
        player = player._replace(picture=roster.free_pictures()[0])
    if player != ours and not store.save_now(PLAYER + player.id, write_player(player)):
        arrivals.lacked_room = True
        return None
    arrivals.waiting += must_wait
    arrivals.players += arrives and not must_wait
    return player


def _same_person(roster: Roster, guest: Player) -> Player | None:
    """Someone who was made on two devices is known by their name."""
    known = roster.by_id()
    for player_id in (guest.id, *guest.also):
        if player_id in known:
            return known[player_id]
    if guest.removed or not guest.made:
        return None
    return next((p for p in roster.present() if p.name.casefold() == guest.name.casefold()), None)


def _add_earnings(
    ours: Achievements, store: Store, backup: Backup, guest: Player | None, arrivals: Arrivals
) -> None:
    progress, results = old_progress, old_results = ours.progress, ours.results
    for name in names_of(PROGRESS, guest):
        progress = progress.joined(read_progress(backup.items.get(name, {})))
        arrivals.had_progress |= name in backup.items
    for name in names_of(RESULTS, guest):
        results = results.joined(read_results(backup.items.get(name, {})))
        arrivals.had_progress |= name in backup.items
    if progress != old_progress:
        if store.save_now(names_of(PROGRESS, ours.player)[0], write_progress(progress)):
            arrivals.gains.update(_progress_gains(old_progress, progress))
        else:
            arrivals.lacked_room = True
    if results != old_results:
        name = names_of(RESULTS, ours.player)[0]
        ours.keep_damaged_results(name)
        if store.save_now(name, write_results(results)):
            arrivals.gains.update(_results_gains(old_results, results))
        else:
            arrivals.lacked_room = True


def _progress_gains(old: Progress, new: Progress) -> dict[str, int]:
    return {
        "lessons": len(new.lessons - old.lessons),
        "steps": sum(step.rpartition("/")[0] not in new.lessons for step in new.steps - old.steps),
        "puzzles": len(new.puzzles - old.puzzles),
        "best_wins": sum(level > old.best.get(game, 0) for game, level in new.best.items()),
    }


def _results_gains(old: Results, new: Results) -> dict[str, int]:
    return {
        "results": sum(result != old.games.get(key) for key, result in new.games.items()),
        "stars": sum(new.stars.values()) - sum(old.stars.values()),
    }
