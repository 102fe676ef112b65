"""Adding an export to what the device holds, and saying truly what came of it."""

import re
from collections import Counter
from zlib import crc32

from candlebre.app import store, words
from candlebre.app.late.backup import Backup
from candlebre.app.library import GAME, family
from candlebre.app.profile import Progress, read_progress, read_settings
from candlebre.app.shell import Shell
from candlebre.core.setup import listed

_RESIGNED = re.compile(r'^\[Resigned ".*\n', re.MULTILINE)


def restore(shell: Shell, backup: Backup) -> str:
    """Nothing waits in memory for room, because a reload would lose what was called imported."""
    progress = _restore_progress(shell, backup)
    settings = _restore_settings(shell, backup)
    games = _restore_games(shell.store, backup)
    sentences = [f"Imported {words.count(games['new'], 'game')}."]
    if games["further"]:
        sentences.append(f"{words.count(games['further'], 'game')} brought up to date.")
    if games["held"]:
        sentences.append(f"{games['held']:,} already here.")
    if games["no room"]:
        sentences.append(
            f"{words.count(games['no room'], 'game')} could not be kept, because this device's "
            "storage is full or switched off. Keep the file, to import when there is room."
        )
    return " ".join(filter(None, (*sentences, progress, settings, _restore_unread(shell, backup))))


def _restore_games(saved: store.Store, backup: Backup) -> Counter[str]:
    """Counts the games that were new, further on, held already, or that found no room."""
    held: dict[str, dict[str, store.Data]] = {}
    twins = set()
    for name in saved.names(GAME):
        game = saved.load(name)
        held.setdefault(_kin(name, game), {})[name] = game
        twins.add(_likeness(game))
    games = [(name, game) for name, game in backup.items.items() if name.startswith(GAME)]
    outcomes: Counter[str] = Counter()
    # The latest first, in case they do not all fit.
    for name, game in sorted(games, key=lambda item: -item[1]["updated"]):
        copies = held.get(_kin(name, game), {})
        if _likeness(game) in twins or any(_leads_to(game, copy) for copy in copies.values()):
            outcomes["held"] += 1
            continue
        older = next((key for key, copy in copies.items() if _leads_to(copy, game)), None)
        if older:
            copies[older] = game
        elif saved.text(name) is not None:
            mark = crc32(_likeness(game).encode(errors="replace"))
            name = f"{family(name)[:60]}-{mark:x}"
        written = saved.save_now(older or name, game)
        outcomes["no room" if not written else "further" if older else "new"] += 1
    return outcomes


def _kin(name: str, game: store.Data) -> str:
    """What the copies of one game have in common."""
    return str(game.get("link") or family(name))


def _likeness(game: store.Data) -> str:
    return repr((game.get("record"), game.get("seats"), game.get("updated")))


def _leads_to(earlier: store.Data, later: store.Data) -> bool:
    """Whether `later` holds all of `earlier`, so that nothing is lost by keeping it alone."""
    if earlier.get("seats") != later.get("seats"):
        return False
    (tags, played, all_moves), (later_tags, later_played, later_moves) = map(
        _line, (earlier, later)
    )
    if _RESIGNED.search(tags):
        return (tags, played) == (later_tags, later_played)
    if tags != _RESIGNED.sub("", later_tags) or later_moves[: len(all_moves)] != all_moves:
        return False
    return all_moves != later_moves or len(played) <= len(later_played)


def _line(game: store.Data) -> tuple[str, list[str], list[str]]:
    """The tags, the moves played, and those with the moves that were taken back."""
    tags, _, moves = str(game.get("record")).partition("\n\n")
    redo = game.get("redo")
    return f"{tags}\n", moves.split(), moves.split() + (redo if isinstance(redo, list) else [])


def _restore_progress(shell: Shell, backup: Backup) -> str:
    if "progress" not in backup.items:
        return ""
    gains = _gains(shell.profile.progress, read_progress(backup.items["progress"]))
    if not gains:
        return "Your progress was already here."
    if not shell.store.save_now("progress", shell.profile.with_gains(backup.items["progress"])):
        return "There was no room for your progress."
    return f"Progress added: {listed(gains, 'and')}."


def _gains(old: Progress, new: Progress) -> list[str]:
    counts = {
        "lesson": len(new.lessons - old.lessons),
        "puzzle": len(new.puzzles - old.puzzles),
        "best win": sum(level > old.best.get(game, 0) for game, level in new.best.items()),
    }
    return [words.count(number, thing) for thing, number in counts.items() if number]


def _restore_settings(shell: Shell, backup: Backup) -> str:
    if "settings" not in backup.items or shell.store.text("settings") is not None:
        return ""
    settings = read_settings(backup.items["settings"])
    if not shell.store.save_now("settings", settings._asdict()):
        return "There was no room for your settings."
    shell.profile.settings = settings
    shell.host.set_theme(settings.theme)
    return "Your settings were taken too."


def _restore_unread(shell: Shell, backup: Backup) -> str:
    if not backup.unread:
        return ""
    kept = [
        shell.store.set_aside(re.sub(r"^unread:(.*):\d+$", r"\1", name)[:60], text, wait=False)
        for name, text in backup.unread.items()
    ]
    fate = "but will be kept" if all(kept) else "and there was no room to keep it all"
    return f"{words.count(len(kept), 'item')} could not be read, {fate}."
