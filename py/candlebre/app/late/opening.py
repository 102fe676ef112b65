"""The dialog that opens a pasted record or link, or a file."""

from candlebre.api import Match
from candlebre.app import address, widgets
from candlebre.app.late import backup
from candlebre.app.session import Session
from candlebre.app.shell import Dialog, Shell
from candlebre.core import code
from candlebre.core.text import read_text
from candlebre.draw.markup import tag


class OpenDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        box = tag("textarea", rows=7, spellcheck="false", autocapitalize="none")
        super().__init__(
            "Open a game",
            tag(
                "form",
                tag("label", tag("span", "Paste a record or a link"), box, cls="field"),
                widgets.row(
                    tag("button", "Open", type="submit", cls="button primary"),
                    widgets.file_button("Choose a file", "file", backup.LIMIT_MB),
                ),
                data_submit="pasted",
            ),
        )
        self._shell = shell

    def on_pasted(self, text: str) -> None:
        open_data(self._shell, text)

    def on_file(self, content: str) -> None:
        open_data(self._shell, content.encode("latin-1"))


def open_data(shell: Shell, data: str | bytes) -> None:
    """Open a record, a link or an export, whichever this is."""
    text = read_text(data, "game record or export", backup.LIMIT_MB).strip()
    if backup.is_backup(text):
        report = backup.restore(shell, backup.read(data))
        shell.go("games")
        shell.notify(report)
    elif code.is_code(text):
        rest = address.read(text.partition("&")[2])
        kept = {name: value for name, value in rest.items() if name in ("computer", "level")}
        shell.go(address.write({"play": Match.from_code(text).to_code(), **kept}))
    elif "[" not in text and "#record=" in text:
        shell.go(text.partition("#")[2])
    else:
        shell.start(Session(Match.from_record(text)))
