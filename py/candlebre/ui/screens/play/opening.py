"""The play screen for a new game, a game in an address, or a saved one."""

from candlebre.storage.library import SavedGame
from candlebre.ui import game_routes, routes
from candlebre.ui.screens.play import listeners
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.services import Services


def new_game(services: Services, route: routes.NewGame) -> PlayScreen:
    """It is saved at once, so that a reload does not deal again."""
    return resumed(services, services.library.add(game_routes.new_session(route, services.rng)))


def given_game(services: Services, route: routes.GivenGame) -> PlayScreen:
    """It is saved at its first change."""
    session, warnings = game_routes.given_session(route)
    services.notices.add(*warnings)
    return PlayScreen(services, SavedGame(session))


def saved_game(services: Services, key: str) -> PlayScreen:
    return resumed(services, services.library.open(key))


def resumed(services: Services, game: SavedGame) -> PlayScreen:
    listeners.show_address(services, game)
    return PlayScreen(services, game)
