"""What Python adds to the pages that were built with the site."""

from candlebre import catalog
from candlebre.draw.icons import icon
from candlebre.draw.markup import tag
from candlebre.ui import widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.game_row import game_row
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import common, seats
from candlebre.wording import saving as words

GAMES_ON_SHELF = 3


class HomeScreen(Screen):
    def __init__(self, services: Services) -> None:
        entries = services.library.entries()
        unfinished = [entry for entry in entries if entry.is_under_way]
        self._rows = [
            game_row(services.host, entry, dated=False) for entry in unfinished[:GAMES_ON_SHELF]
        ]
        self._has_games = bool(entries)
        self._best_wins = services.profile.progress.best

    def view(self, parts: Parts) -> None:
        parts.fill("app")
        shelf = tag("h2", words.CARRY_ON), self._rows
        parts.fill("shelf", shelf if self._rows else None)
        # The stylesheet shows this only in an app on an iPad's or iPhone's home screen.
        fetch = widgets.button(common.MOVE_MY_GAMES, AppAction.MOVE_GAMES, icon="send")
        offer = tag("span", words.PLAYED_IN_SAFARI), fetch
        parts.fill("fetch-games", None if self._has_games else offer)
        for box in catalog.BOXES:
            level = self._best_wins.get(box.id)
            parts.fill(f"best-{box.id}", (icon("crown"), seats.best_win(level)) if level else None)
