"""The list of saved games."""

from enum import auto

from candlebre.draw.markup import Child, Markup, tag
from candlebre.storage import backup
from candlebre.storage.library import Entry, SavedSession
from candlebre.storage.restoring_people import Arrivals
from candlebre.ui import game_routes, importing, routes, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialogs import whose
from candlebre.ui.dialogs.confirm import confirm
from candlebre.ui.dialogs.move_games import download_export
from candlebre.ui.game_row import game_row
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.play.live import deleting
from candlebre.ui.services import Services
from candlebre.wording import common
from candlebre.wording import saving as words

ROWS_AT_A_TIME = 30


class SavedGamesAction(Action):
    """The value of the last four is a game's key."""

    EXPORT_ALL = auto()
    IMPORT = auto()
    SHOW_MORE = auto()
    REPLAY = auto()
    EXPORT_ONE = auto()
    ASK_TO_DELETE = auto()
    DELETE = auto()


class SavedGamesScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._read()
        self._rows_shown = ROWS_AT_A_TIME
        if isinstance(arrivals := services.unfinished.pop(Arrivals, None), Arrivals):
            whose.ask(services, self._read, arrivals.doubles)

    def handlers(self) -> Handlers:
        return {
            SavedGamesAction.EXPORT_ALL: lambda _: download_export(self._services),
            SavedGamesAction.IMPORT: lambda file: importing.open_file(self._services, file),
            SavedGamesAction.SHOW_MORE: lambda _: self._show_more(),
            SavedGamesAction.REPLAY: self._replay,
            SavedGamesAction.EXPORT_ONE: self._export_one,
            SavedGamesAction.ASK_TO_DELETE: self._ask_to_delete,
            SavedGamesAction.DELETE: self._delete,
        }

    def view(self, parts: Parts) -> None:
        lists: dict[str, list[Entry]] = {
            words.UNFINISHED: [],
            words.FINISHED: [],
            words.NOT_STARTED: [],
        }
        for entry in self._entries:
            unfinished = words.UNFINISHED if entry.is_under_way else words.NOT_STARTED
            lists[words.FINISHED if entry.summary.outcome else unfinished].append(entry)
        has_more = any(len(entries) > self._rows_shown for entries in lists.values())
        page = widgets.page(
            common.SAVED_GAMES,
            routes.Menu(),
            widgets.lid(None),
            tag("p", words.SOME_UNSAVED, cls="warning-note") if self._is_unsaved else None,
            widgets.row(
                widgets.button(common.OPEN_A_RECORD, AppAction.OPEN_RECORD, icon="edit"),
                widgets.button(common.MOVE_MY_GAMES, AppAction.MOVE_GAMES, icon="send"),
                widgets.button(words.EXPORT_ALL, SavedGamesAction.EXPORT_ALL, icon="save"),
                widgets.file_button(words.IMPORT, SavedGamesAction.IMPORT, backup.LIMIT_MB),
                cls="tiles",
            ),
            [self._list(heading, entries) for heading, entries in lists.items() if entries],
            None if self._entries else tag("p", words.NOTHING_YET),
            widgets.button(words.SHOW_MORE, SavedGamesAction.SHOW_MORE) if has_more else None,
            tag("p", words.ADVICE, cls="note"),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        services = self._services
        self._is_unsaved = services.store.has_unsaved_work()
        self._entries, self._known = services.library.entries(), services.roster.by_id()

    def _list(self, heading: str, entries: list[Entry]) -> Child:
        rows = [self._row(entry) for entry in entries[: self._rows_shown]]
        return tag("h2", heading), tag("ul", rows, cls="archive")

    def _row(self, entry: Entry) -> Markup:
        def button(label: str, action: Action, icon: str) -> Markup:
            return widgets.button(label, action, entry.key, icon=icon, cls="bare")

        return tag(
            "li",
            game_row(self._services.host, entry, self._known),
            button(words.REPLAY, SavedGamesAction.REPLAY, "graph")
            if entry.summary.outcome
            else None,
            button(words.EXPORT, SavedGamesAction.EXPORT_ONE, "save")
            if entry.summary.outcome or not entry.summary.has_secrets
            else None,
            button(words.DELETE, SavedGamesAction.ASK_TO_DELETE, "bin"),
        )

    def _show_more(self) -> None:
        self._rows_shown += ROWS_AT_A_TIME

    def _open_to_show(self, key: str) -> SavedSession:
        """Undo later warns that the hidden cards of a finished game have been shown."""
        game = self._services.library.open(key)
        game.session.listen(lambda _: self._services.library.save(game))
        if game.session.match.result:
            game.session.note_review()
        return game

    def _replay(self, key: str) -> None:
        game = self._open_to_show(key)
        if game.session.can_review:
            self._services.navigator.go(game_routes.review(game.session, game.key)._replace(at=0))

    def _export_one(self, key: str) -> None:
        services = self._services
        export = backup.write_game(services.store, services.log, self._open_to_show(key))
        services.host.outbox.download(f"candlebre-game-{key}.json", export)

    def _ask_to_delete(self, key: str) -> None:
        self._services.dialog = confirm(
            words.DELETE_TITLE, words.DELETE_TEXT, SavedGamesAction.DELETE, key
        )

    def _delete(self, key: str) -> None:
        deleting.delete(self._services, key)
        self._services.dialog = None
        self._read()
