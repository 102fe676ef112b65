"""The page of saved games."""

from candlebre.app import address, widgets
from candlebre.app.home import entry_link
from candlebre.app.late import backup, moving, opening
from candlebre.app.library import GAME, Entry
from candlebre.app.parts import Parts
from candlebre.app.shell import Dialog, Screen, Shell
from candlebre.draw.markup import Child, tag

PAGE = 30
ADVICE = (
    "Games are kept in this browser only, and Safari may clear them after a week without a visit. "
    "An app added to an iPad’s Home Screen is spared that, but it starts empty: Move my games "
    "takes them there."
)


class ArchiveScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries = shell.library.entries()
        self.shown = PAGE

    def view(self, parts: Parts) -> None:
        tools = widgets.row(
            widgets.button("Open a record", "open", picture="edit"),
            widgets.button("Export everything", "export", picture="save"),
            widgets.file_button("Import", "import", backup.LIMIT_MB),
            widgets.button("Move my games", "move_games", picture="send"),
        )
        unfinished = [entry for entry in self.entries if entry.is_under_way]
        finished = [entry for entry in self.entries if entry.result]
        unstarted = [e for e in self.entries if not (e.is_under_way or e.result)]
        more = max(len(unfinished), len(finished), len(unstarted)) > self.shown
        page = widgets.page(
            "Saved games",
            "#",
            tools,
            self._list("Unfinished", unfinished),
            self._list("Finished", finished),
            self._list("Not started", unstarted),
            None if self.entries else tag("p", "Nothing yet. Every game is saved as you play."),
            widgets.button("Show more", "show_more") if more else None,
            tag("p", ADVICE, cls="note"),
        )
        parts.fill("app", page)

    def _list(self, heading: str, entries: list[Entry]) -> Child:
        button = widgets.button
        rows = [
            tag(
                "li",
                entry_link(self.shell, entry),
                button("Replay", "replay", entry.id, picture="graph", cls="bare")
                if entry.result
                else None,
                button("Export", "export_one", entry.id, picture="save", cls="bare"),
                button("Delete", "ask_delete", entry.id, picture="bin", cls="bare"),
            )
            for entry in entries[: self.shown]
        ]
        return rows and (tag("h2", heading), tag("ul", rows, cls="archive"))

    def on_show_more(self, _: str) -> None:
        self.shown += PAGE

    def on_replay(self, name: str) -> None:
        session = self.shell.library.open(name)
        if session.match.has_secrets:
            session.cards_shown = True
            self.shell.library.save(session)
        side = (session.people or session.match.game.sides)[0]
        self.shell.go(address.write({"review": session.match.to_record(), "side": side, "at": "0"}))

    def on_export(self, _: str) -> None:
        moving.save_export(self.shell)

    def on_export_one(self, name: str) -> None:
        export = backup.write(self.shell.store, only=GAME + name)
        self.host.outbox.download(f"candlebre-game-{name}.json", export)

    def on_import(self, content: str) -> None:
        opening.open_data(self.shell, content.encode("latin-1"))

    def on_ask_delete(self, name: str) -> None:
        self.shell.dialog = Dialog(
            "Delete this game?",
            tag("p", "It cannot be brought back."),
            widgets.row(
                widgets.button("Delete", "delete", name, picture="bin", cls="primary"),
                widgets.button("Keep it", "close"),
            ),
        )

    def on_delete(self, name: str) -> None:
        self.shell.store.remove(GAME + name)
        self.shell.dialog = None
        self.entries = self.shell.library.entries()


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    return ArchiveScreen(shell)
