"""The dialog that opens a pasted record, link or export, or a file that holds one."""

from enum import auto

from candlebre.draw.markup import tag
from candlebre.storage import backup
from candlebre.ui import importing, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.services import Services
from candlebre.wording import common
from candlebre.wording import saving as words


class OpenAction(Action):
    TEXT = auto()
    FILE = auto()


class OpenDialog(Dialog):
    def __init__(self, services: Services, asks_for_export: bool = False) -> None:
        title, label, submit = common.OPEN_A_RECORD, words.PASTE_RECORD, words.OPEN
        if asks_for_export:
            title, label, submit = words.PASTE_MY_GAMES, words.PASTE_GAMES, words.IMPORT
        box = tag("textarea", rows=7, spellcheck="false", autocapitalize="none")
        form = tag(
            "form",
            tag("label", tag("span", label), box, cls="field"),
            widgets.row(
                tag("button", submit, type="submit", cls="button primary"),
                widgets.file_button(words.CHOOSE_FILE, OpenAction.FILE, backup.LIMIT_MB),
            ),
            data_submit=str(OpenAction.TEXT),
        )
        super().__init__(title, form)
        self._services = services

    def handlers(self) -> Handlers:
        return {
            OpenAction.TEXT: lambda text: importing.open_text(self._services, text),
            OpenAction.FILE: lambda content: importing.open_file(self._services, content),
        }
