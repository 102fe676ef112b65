"""The dialog that takes a player's games to another browser, app or address."""

from candlebre.app import widgets
from candlebre.app.late import backup
from candlebre.app.shell import Dialog, Shell
from candlebre.draw.markup import tag


def save_export(shell: Shell) -> None:
    name = f"candlebre-{shell.host.local_time(shell.host.now()).date()}.json"
    shell.host.outbox.download(name, backup.write(shell.store))


class MoveDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        button = widgets.button
        super().__init__(
            "Move my games",
            tag(
                "p",
                "Each browser keeps its own games, and so does each web address. "
                "On an iPad or iPhone, so does the app on the Home Screen.",
            ),
            widgets.group(
                "1. Where your games are now",
                button("Copy my games", "copy_export", picture="copy", cls="primary"),
                button("Save as a file", "save_export", picture="save"),
            ),
            widgets.group(
                "2. In the new place, open Saved games, then Move my games",
                button("Paste my games", "open", "export", picture="edit"),
            ),
            tag("p", "Your progress goes too, and nothing is removed from here.", cls="note"),
        )
        self._shell = shell

    def on_copy_export(self, _: str) -> None:
        self._shell.host.outbox.copy(backup.write(self._shell.store), "Use Save as a file instead.")

    def on_save_export(self, _: str) -> None:
        save_export(self._shell)
