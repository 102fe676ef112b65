"""Saved games: their list, opening a record or a link, and moving them to another device."""

from collections.abc import Iterator
from enum import auto

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import code, links
from candlebre.formats.reading import read_link, read_record
from candlebre.formats.text import read_text
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play.live import invitation
from candlebre.play.live.room import Room
from candlebre.play.session import Session
from candlebre.storage import analyses, backup, importing
from candlebre.storage.importing import UNREAD, Fate, Report
from candlebre.storage.library import Entry, SavedSession
from candlebre.storage.rule_sets import RULE_SET
from candlebre.storage.store import ANALYSIS, CONTEST, DRAFT, GAME, LOG, PICTURE, PLAYER, SETTINGS
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers, Screen
from candlebre.ui.screens import players
from candlebre.ui.screens.play.live import deleting
from candlebre.ui.services import Services
from candlebre.ui.widgets import confirm
from candlebre.ui.widgets.game_row import game_row, moves


def _listed(services: Services) -> list[Entry]:
    entries = services.library.entries()
    return [
        each for each in entries if each.is_unsaved or each.is_under_way or each.summary.outcome
    ]


def open_text(services: Services, data: str | bytes) -> None:
    """Bad input raises RecordError before the screen changes, so the text stays to be mended."""
    warnings: list[str] = []
    text = read_text(data, backup.LIMIT_MB, warnings.append)
    if backup.is_backup(text):
        export, listed_before = backup.read(text), len(_listed(services))
        page = routes.parse(export.opens) if export.opens else routes.SavedGames()
        if export.opens and not isinstance(page, routes.Workshop):
            raise RecordError(_("This export is damaged."))
        report = importing.import_all(
            services.store, services.profile, services.roster, services.log, export
        )
        services.look_who_plays()
        services.host.set_theme(services.profile.settings.theme)
        services.unfinished[Report] = report
        services.navigator.go(page)
        services.notices.add(" ".join(filter(None, _sentences(report, bool(export.opens)))))
        if report.fates[GAME, Fate.ADDED] > len(_listed(services)) - listed_before:
            services.notices.add(_("Games in which nobody has moved are not listed."))
    elif fields := links.find(text, warnings.append):
        services.navigator.go(_checked(routes.from_fields(fields)))
        services.notices.add(*warnings)
    else:
        reading = read_record(text)
        session = Session(reading.match)
        session.annotated = reading.annotated()
        services.navigator.go(routes.SavedGame(services.library.add(session).key))
        services.notices.add(*warnings, *reading.warnings)


def _checked(route: routes.Route) -> routes.Route:
    match route:
        case routes.Unknown():
            raise RecordError(
                _("This link does not lead to a game, or to any page of these games.")
            )
        case routes.Join(invited, start):
            invitation.read(invited, start)
        case routes.GivenGame("room", text) | routes.SavedGame(_, routes.GivenGame("room", text)):
            Room.read(text)
        case routes.SavedGame(rescue=routes.GivenGame() as rescue):
            game_routes.given_session(rescue)
        case routes.Review(record):
            read_link({"review": record}).tree()
        case routes.GivenGame(form):
            session, __ = game_routes.given_session(route)
            if form != "record":  # The words that followed the code are not for the address bar.
                return route._replace(text=code.write(session.match))
    return route


def _sentences(report: Report, is_a_set: bool) -> Iterator[str]:
    fates, things = report.fates, players.things_earned(report.gains)
    if not (is_a_set or fates[GAME, Fate.ADDED] or fates[GAME, Fate.UPDATED]):
        yield _sentence(GAME, Fate.ADDED, 0)
    for kind in (GAME, ANALYSIS, PLAYER, LOG, CONTEST, SETTINGS, RULE_SET, DRAFT, PICTURE, UNREAD):
        if kind == LOG and things:
            # Translators: {things} is a list, such as "3 results and 2 lessons".
            yield _("Progress added: {things}.").format(things=things)
        yield from (_sentence(kind, fate, fates[kind, fate]) for fate in Fate if fates[kind, fate])


def _sentence(kind: str, fate: Fate, n: int) -> str:
    """What became of `n` things of one kind, or "" if that is not worth saying."""
    sentences = {
        (GAME, Fate.ADDED): ngettext("Imported {n:,} game.", "Imported {n:,} games.", n),
        (GAME, Fate.UPDATED): ngettext(
            "{n:,} game brought up to date.", "{n:,} games brought up to date.", n
        ),
        (GAME, Fate.HELD): ngettext(
            "{n:,} game was already here.", "{n:,} games were already here.", n
        ),
        (GAME, Fate.LEFT_OUT): ngettext(
            "{n:,} game was left out, because this device plays its other side.",
            "{n:,} games were left out, because this device plays their other side.",
            n,
        ),
        (GAME, Fate.NO_ROOM): ngettext(
            "{n:,} game could not be kept, because this device's storage is full or switched off. "
            "Keep the file, to import when there is room.",
            "{n:,} games could not be kept, because this device's storage is full or switched off. "
            "Keep the file, to import when there is room.",
            n,
        ),
        (ANALYSIS, Fate.ADDED): ngettext(
            "{n:,} analysis added or brought up to date.",
            "{n:,} analyses added or brought up to date.",
            n,
        ),
        (ANALYSIS, Fate.NO_ROOM): _("There was no room for every analysis."),
        (PLAYER, Fate.ADDED): ngettext("{n:,} player added.", "{n:,} players added.", n),
        (PLAYER, Fate.LEFT_OUT): ngettext(
            "{n:,} more player is kept under Removed in Players, as this device has its eight.",
            "{n:,} more players are kept under Removed in Players, as this device has its eight.",
            n,
        ),
        (PLAYER, Fate.NO_ROOM): ngettext(
            "There was no room for {n:,} player.", "There was no room for {n:,} players.", n
        ),
        (LOG, Fate.UPDATED): ngettext(
            "{n:,} result has changed, because the other device had it differently.",
            "{n:,} results have changed, because the other device had them differently.",
            n,
        ),
        (LOG, Fate.HELD): _("Your progress was already here."),
        (LOG, Fate.NO_ROOM): _("There was no room for your progress."),
        (CONTEST, Fate.ADDED): ngettext(
            "{n:,} match added or brought up to date.",
            "{n:,} matches added or brought up to date.",
            n,
        ),
        (CONTEST, Fate.NO_ROOM): ngettext(
            "There was no room for {n:,} match.", "There was no room for {n:,} matches.", n
        ),
        (SETTINGS, Fate.ADDED): _("Your settings were taken too."),
        (SETTINGS, Fate.NO_ROOM): _("There was no room for your settings."),
        (RULE_SET, Fate.ADDED): ngettext(
            "{n:,} set of rules was added.", "{n:,} sets of rules were added.", n
        ),
        (RULE_SET, Fate.NO_ROOM): _("There was no room for every set of rules."),
        (DRAFT, Fate.ADDED): _(
            "Work from the editor and the workshop came too. "
            "If it is not on show there, press Undo."
        ),
        (DRAFT, Fate.NO_ROOM): _("There was no room for what you were editing."),
        (PICTURE, Fate.ADDED): ngettext(
            "{n:,} drawing or photo was added.", "{n:,} drawings and photos were added.", n
        ),
        (PICTURE, Fate.NO_ROOM): ngettext(
            "There was no room for {n:,} drawing or photo. Keep the file for later.",
            "There was no room for {n:,} drawings and photos. Keep the file for later.",
            n,
        ),
        (UNREAD, Fate.ADDED): ngettext(
            "{n:,} item could not be read, but will be kept.",
            "{n:,} items could not be read, but will be kept.",
            n,
        ),
        (UNREAD, Fate.NO_ROOM): ngettext(
            "{n:,} item could not be read, and there was no room to keep it.",
            "{n:,} items could not be read, and there was no room to keep them.",
            n,
        ),
    }
    return sentences.get((kind, fate), "").format(n=n)


class OpenAction(Action):
    TEXT = auto()
    FILE = auto()


class OpenDialog(Dialog):
    def __init__(self, services: Services, asks_for_export: bool = False) -> None:
        title, label, submit = (
            _("Open a record"),
            _("Paste a record or a link"),
            pgettext("verb", "Open"),
        )
        if asks_for_export:
            title, label, submit = (
                _("Paste my games"),
                _("Paste the games that you copied"),
                _("Import"),
            )
        box = tag("textarea", rows=7, spellcheck="false", autocapitalize="none")
        form = tag(
            "form",
            tag("label", tag("span", label), box, cls="field"),
            widgets.row(
                tag("button", submit, type="submit", cls="button primary"),
                widgets.file_button(_("Choose a file"), OpenAction.FILE, backup.LIMIT_MB),
            ),
            data_submit=str(OpenAction.TEXT),
        )
        super().__init__(title, form)
        self._services = services

    def handlers(self) -> Handlers:
        return {
            OpenAction.TEXT: lambda text: open_text(self._services, text),
            OpenAction.FILE: lambda content: open_text(self._services, content),
        }


class MoveGamesAction(Action):
    COPY = auto()
    SAVE = auto()
    PASTE = auto()


def download_export(services: Services) -> None:
    host = services.host
    today = host.local_time(host.now()).date()
    host.outbox.download(f"candlebre-{today}.json", backup.write(services.store))


class MoveGamesDialog(Dialog):
    def __init__(self, services: Services) -> None:
        button = widgets.button
        super().__init__(
            _("Move my games"),
            tag(
                "p",
                _(
                    "Each browser keeps its own games, and so does each website. On an "
                    "iPad or iPhone, so does the app on the Home Screen."
                ),
            ),
            widgets.group(
                _("1. Where your games are now"),
                button(
                    _("Copy my games"),
                    MoveGamesAction.COPY,
                    icon="copy",
                    cls="primary wide-button",
                ),
                button(_("Save as a file"), MoveGamesAction.SAVE, icon="save", cls="wide-button"),
            ),
            widgets.group(
                _("2. In the new place, open Saved games, then Move my games"),
                button(_("Paste my games"), MoveGamesAction.PASTE, icon="edit", cls="wide-button"),
            ),
            tag(
                "p",
                _(
                    "Players, progress and matches go too, and nothing is removed from "
                    "here. Whoever gets the copy can move for you in your live games."
                ),
                cls="note",
            ),
        )
        self._services = services

    def handlers(self) -> Handlers:
        return {
            MoveGamesAction.COPY: lambda __: self._copy(),
            MoveGamesAction.SAVE: lambda __: download_export(self._services),
            MoveGamesAction.PASTE: lambda __: self._paste(),
        }

    def _copy(self) -> None:
        export = backup.write(self._services.store)
        self._services.host.outbox.copy(
            export, _("This browser would not copy it. Use Save as a file instead.")
        )

    def _paste(self) -> None:
        self._services.show(OpenDialog(self._services, asks_for_export=True))


ROWS_AT_A_TIME = 30


class SavedGamesAction(Action):
    """The value of all but the first three is the key of a game or an analysis."""

    EXPORT_ALL = auto()
    IMPORT = auto()
    SHOW_MORE = auto()
    REPLAY = auto()
    EXPORT_ONE = auto()
    ASK_TO_DELETE = auto()
    DELETE = auto()
    ASK_TO_DELETE_ANALYSIS = auto()
    DELETE_ANALYSIS = auto()


class SavedGamesScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._read()
        self._rows_shown = ROWS_AT_A_TIME
        if isinstance(report := services.unfinished.pop(Report, None), Report):
            players.ask(services, self._read, report.doubles)

    def handlers(self) -> Handlers:
        return {
            SavedGamesAction.EXPORT_ALL: lambda __: download_export(self._services),
            SavedGamesAction.IMPORT: lambda file: open_text(self._services, file),
            SavedGamesAction.SHOW_MORE: lambda __: self._show_more(),
            SavedGamesAction.REPLAY: self._replay,
            SavedGamesAction.EXPORT_ONE: self._export_one,
            SavedGamesAction.ASK_TO_DELETE: self._ask_to_delete,
            SavedGamesAction.DELETE: self._delete,
            SavedGamesAction.ASK_TO_DELETE_ANALYSIS: self._ask_to_delete_analysis,
            SavedGamesAction.DELETE_ANALYSIS: self._delete_analysis,
        }

    def view(self, parts: Parts) -> None:
        headings = _("Not saved"), _("Unfinished"), _("Finished")
        lists: list[list[Entry]] = [[] for __ in headings]
        for entry in self._entries:
            belongs = entry.is_unsaved, entry.is_under_way, bool(entry.summary.outcome)
            lists[belongs.index(True)].append(entry)
        has_more = max(len(self._analyses), *map(len, lists)) > self._rows_shown
        page = widgets.page(
            _("Saved games"),
            routes.Menu(),
            widgets.lid(None),
            tag(
                "p",
                _(
                    "The device’s storage is full or switched off, so your latest games "
                    "and results are kept only while this page stays open. Delete old "
                    "games to make room, or press Export everything."
                ),
                cls="warning-note",
            )
            if self._is_unsaved
            else None,
            widgets.row(
                widgets.button(_("Export everything"), SavedGamesAction.EXPORT_ALL, icon="save"),
                widgets.file_button(_("Import"), SavedGamesAction.IMPORT, backup.LIMIT_MB),
                cls="tiles",
            ),
            map(self._list, headings, lists),
            self._list_of_analyses(),
            None
            if self._entries or self._analyses
            else tag("p", _("Nothing yet. Every game is saved as you play.")),
            widgets.button(_("Show more"), SavedGamesAction.SHOW_MORE) if has_more else None,
            tag(
                "p",
                _(
                    "Games are kept in this browser only, and Safari may clear them "
                    "after a week without a visit. An app added to an iPad’s Home Screen "
                    "is spared that, but it starts empty: Move my games takes them there."
                ),
                cls="note",
            ),
            widgets.row(widgets.button(_("Move my games"), AppAction.MOVE_GAMES, icon="send")),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        services = self._services
        self._is_unsaved = services.store.has_unsaved_work()
        self._entries, self._known = _listed(services), services.roster.by_id()
        self._analyses = list(analyses.all_kept(services.store).items())

    def _list_of_analyses(self) -> Child:
        rows = []
        for key, kept in self._analyses[: self._rows_shown]:
            box, when = catalog.find(kept.game), self._services.host.written_time(kept.updated)
            route = routes.analysis(kept.record, routes.SavedGames())._replace(kept=key)
            entry = widgets.entry(
                box.title,
                "\u00a0· ".join(filter(None, (kept.about, moves(kept.moves), when))),
                route,
                widgets.lid(box),
            )
            action = SavedGamesAction.ASK_TO_DELETE_ANALYSIS
            rows.append(
                tag("li", entry, widgets.button(_("Delete"), action, key, icon="bin", cls="bare"))
            )
        return (tag("h2", _("Analyses")), tag("ul", rows, cls="archive")) if rows else None

    def _list(self, heading: str, entries: list[Entry]) -> Child:
        rows = [self._row(entry) for entry in entries[: self._rows_shown]]
        return (tag("h2", heading), tag("ul", rows, cls="archive")) if rows else None

    def _row(self, entry: Entry) -> Markup:
        def button(label: str, action: Action, icon: str) -> Markup:
            return widgets.button(label, action, entry.key, icon=icon, cls="bare")

        return tag(
            "li",
            game_row(self._services.host, entry, self._known),
            button(_("Replay"), SavedGamesAction.REPLAY, "graph")
            if entry.summary.outcome
            else None,
            button(_("Export"), SavedGamesAction.EXPORT_ONE, "save")
            if entry.summary.outcome or not entry.summary.has_secrets
            else None,
            button(_("Delete"), SavedGamesAction.ASK_TO_DELETE, "bin"),
        )

    def _show_more(self) -> None:
        self._rows_shown += ROWS_AT_A_TIME

    def _open_to_show(self, key: str) -> SavedSession:
        """Undo later warns that the hidden cards of a finished game have been shown."""
        game = self._services.library.open(key)
        game.session.listen(lambda __: self._services.library.save(game))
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
        self._services.show(
            confirm(
                _("Delete this game?"),
                # Translators: "It" is a game.
                _("It cannot be brought back."),
                SavedGamesAction.DELETE,
                key,
            )
        )

    def _delete(self, key: str) -> None:
        deleting.delete(self._services, key)
        self._services.show(None)
        self._read()

    def _ask_to_delete_analysis(self, key: str) -> None:
        title, text = (
            _("Delete this analysis?"),
            _("Its variations and notes cannot be brought back."),
        )
        self._services.show(confirm(title, text, SavedGamesAction.DELETE_ANALYSIS, key))

    def _delete_analysis(self, key: str) -> None:
        self._services.store.remove(ANALYSIS + key)
        self._services.show(None)
        self._read()
