"""The dialog that opens a pasted record or link, or a file."""

from candlebre.api import read_link, read_record
from candlebre.app import address, widgets
from candlebre.app.late import backup, restoring
from candlebre.app.session import Session
from candlebre.app.shell import Dialog, Shell
from candlebre.draw.markup import tag
from candlebre.formats import links
from candlebre.formats.text import read_text


class OpenDialog(Dialog):
    def __init__(self, shell: Shell, for_export: bool) -> None:
        label = "Paste the games that you copied" if for_export else "Paste a record or a link"
        box = tag("textarea", rows=7, spellcheck="false", autocapitalize="none")
        super().__init__(
            "Paste my games" if for_export else "Open a game",
            tag(
                "form",
                tag("label", tag("span", label), box, cls="field"),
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
    warnings: list[str] = []
    text = read_text(data, "game record or export", backup.LIMIT_MB, warnings.append)
    if backup.is_backup(text):
        report = restoring.restore(shell, backup.read(data))
        shell.go("games")
        shell.notify(report)
    elif fields := links.find(text, warnings.append):
        # A bad link is refused here, where the pasted text stays to be mended.
        if fields.keys() & links.WITH_A_GAME:
            match = read_link(fields).match
            address.read_session(match, fields)
            fields |= {name: match.to_code() for name in fields.keys() & {"play", "code"}}
        shell.go(address.write(fields))
        shell.notify(*warnings)
    else:
        match, doubts = read_record(text)
        shell.start(Session(match))
        shell.notify(*warnings, *doubts)
