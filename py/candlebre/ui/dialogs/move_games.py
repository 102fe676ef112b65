"""The dialog that takes a player's games to another browser, app or address."""

from enum import auto

from candlebre.draw.markup import tag
from candlebre.storage import backup
from candlebre.ui import widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.open_record import OpenDialog
from candlebre.ui.services import Services
from candlebre.wording import common
from candlebre.wording import saving as words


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
            common.MOVE_MY_GAMES,
            tag("p", words.WHY_MOVE),
            widgets.group(
                words.MOVE_STEP_1,
                button(
                    words.COPY_MY_GAMES,
                    MoveGamesAction.COPY,
                    icon="copy",
                    cls="primary wide-button",
                ),
                button(words.SAVE_AS_FILE, MoveGamesAction.SAVE, icon="save", cls="wide-button"),
            ),
            widgets.group(
                words.MOVE_STEP_2,
                button(words.PASTE_MY_GAMES, MoveGamesAction.PASTE, icon="edit", cls="wide-button"),
            ),
            tag("p", words.MOVE_NOTE, cls="note"),
        )
        self._services = services

    def handlers(self) -> Handlers:
        return {
            MoveGamesAction.COPY: lambda _: self._copy(),
            MoveGamesAction.SAVE: lambda _: download_export(self._services),
            MoveGamesAction.PASTE: lambda _: self._paste(),
        }

    def _copy(self) -> None:
        export = backup.write(self._services.store)
        self._services.host.outbox.copy(export, words.GAMES_NOT_COPIED)

    def _paste(self) -> None:
        self._services.dialog = OpenDialog(self._services, asks_for_export=True)
