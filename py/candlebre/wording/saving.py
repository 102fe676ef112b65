"""Saved games, export and import."""

from collections.abc import Mapping
from datetime import datetime

from candlebre.core.setup import listed
from candlebre.wording.plural import plural

UNSAVED = (
    "This is not saved: the device’s storage is full or switched off. It is kept while this page "
    "stays open, and Export everything in Saved games includes it."
)
GAME_UNSAVED = (
    "This device is not saving: its storage is full or switched off. You can play on, and "
    "the page's address holds your game."
)
GAME_UNSAVED_IN_FRAME = (
    "This page is not saving: storage is full or switched off. You can play on, but a reload "
    "can lose your game. Open full size takes it to a tab of its own."
)
UNREADABLE = "Some saved data could not be read. It has been kept, and is part of any export."
NOT_ON_THIS_DEVICE = (
    "This game is not saved on this device. To move a game between devices, "
    "use Share or save on the one that has it."
)
GAME_DAMAGED = "This saved game is damaged or from a newer version. It was kept."

CARRY_ON = "Carry on"
PRACTICE = "Practice"
AGAINST = "Against {name}"
TWO_NAMES = "{first} and {second}"
A_MATCH, A_TOURNAMENT = "Match", "Tournament"
ANOTHER_VERSION = "{title} (another version)"
PLAYED_IN_SAFARI = "Played in Safari before? This app keeps its games apart from Safari’s."

UNFINISHED, FINISHED, NOT_STARTED = "Unfinished", "Finished", "Not started"
NOTHING_YET = "Nothing yet. Every game is saved as you play."
SHOW_MORE = "Show more"
REPLAY = "Replay"
EXPORT, EXPORT_ALL, IMPORT = "Export", "Export everything", "Import"
ADVICE = (
    "Games are kept in this browser only, and Safari may clear them after a week without a visit. "
    "An app added to an iPad’s Home Screen is spared that, but it starts empty: Move my games "
    "takes them there."
)
DELETE = "Delete"
DELETE_TITLE = "Delete this game?"
DELETE_TEXT = "It cannot be brought back."
KEEP_IT = "Keep it"

WHY_MOVE = (
    "Each browser keeps its own games, and so does each website. "
    "On an iPad or iPhone, so does the app on the Home Screen."
)
MOVE_STEP_1 = "1. Where your games are now"
MOVE_STEP_2 = "2. In the new place, open Saved games, then Move my games"
COPY_MY_GAMES, PASTE_MY_GAMES = "Copy my games", "Paste my games"
SAVE_AS_FILE = "Save as a file"
MOVE_NOTE = (
    "Players, progress and matches go too, and nothing is removed from here. "
    "Whoever gets the copy can move for you in your live games."
)
GAMES_NOT_COPIED = "This browser would not copy it. Use Save as a file instead."

OPEN = "Open"
PASTE_RECORD = "Paste a record or a link"
PASTE_GAMES = "Paste the games that you copied"
CHOOSE_FILE = "Choose a file"
LINK_LEADS_NOWHERE = "This link does not lead to a game, or to any page of these games."

EXPORT_NAME = "games export"
RECORD_OR_EXPORT = "game record or export"
EXPORT_TOO_DEEP = "This export is nested too deeply: the limit is {limit} levels."
EXPORT_CUT_OFF = "Line {line}: this export is damaged or cut off."
EXPORT_DAMAGED = "This export is damaged."
NOT_AN_EXPORT = "This is not an export of Candle'Bre games."
EXPORT_NEWER = "This export was made by a newer version. Update to open it."
EXPORT_BAD_VERSION = "This export's version should be a whole number, such as {version}."

PROGRESS_HELD = "Your progress was already here."
PROGRESS_NO_ROOM = "There was no room for your progress."
INHERITED = "What was earned here without a name now belongs to {name}."
DRAFTS_ADDED = (
    "Work from the editor and the workshop came too. If it is not on show there, press Undo."
)
RULE_SETS_NO_ROOM = "There was no room for every set of rules."
DRAFTS_NO_ROOM = "There was no room for what you were editing."
SETTINGS_TAKEN = "Your settings were taken too."
SETTINGS_NO_ROOM = "There was no room for your settings."


def when(moment: datetime) -> str:
    return f"{moment.day} {moment:%b} {moment.year}, {moment:%H:%M}".replace(" ", "\u00a0")


def games_imported(number: int) -> str:
    return plural(number, "Imported {} game.", "Imported {} games.")


def games_updated(number: int) -> str:
    return plural(number, "{} game brought up to date.", "{} games brought up to date.")


def games_held(number: int) -> str:
    return f"{number:,} already here."


def games_without_room(number: int) -> str:
    cause = (
        "because this device's storage is full or switched off. "
        "Keep the file, to import when there is room."
    )
    return plural(number, "{} game could not be kept, ", "{} games could not be kept, ") + cause


_GAINS = {
    "lessons": ("{} lesson", "{} lessons"),
    "steps": ("{} step of a lesson", "{} steps of lessons"),
    "puzzles": ("{} puzzle", "{} puzzles"),
    "best_wins": ("{} best win", "{} best wins"),
    "results": ("{} result", "{} results"),
    "stars": ("{} star", "{} stars"),
}


def progress_added(counts: Mapping[str, int]) -> str:
    gains = [plural(counts[kind], *forms) for kind, forms in _GAINS.items() if counts.get(kind)]
    return f"Progress added: {listed(gains, 'and')}."


def players_added(number: int) -> str:
    return plural(number, "{} player added.", "{} players added.")


def players_waiting(number: int) -> str:
    kept = plural(number, "{} more player is", "{} more players are")
    return f"{kept} kept under Removed in Players, because this device has its eight."


def contests_added(number: int) -> str:
    return plural(
        number, "{} match added or brought up to date.", "{} matches added or brought up to date."
    )


def contests_without_room(number: int) -> str:
    return plural(number, "There was no room for {} match.", "There was no room for {} matches.")


def items_unread(number: int, kept: bool) -> str:
    items = plural(number, "{} item", "{} items")
    if kept:
        return f"{items} could not be read, but will be kept."
    return f"{items} could not be read, and there was no room to keep it all."


def rule_sets_added(number: int) -> str:
    return plural(number, "{} set of rules was added.", "{} sets of rules were added.")


def your_turn_in(games: int) -> str:
    return plural(games, "Your turn in {} game", "Your turn in {} games")
