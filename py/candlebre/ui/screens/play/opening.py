"""The play screen for a new game, a game in an address, or a saved one."""

from candlebre.play.by_link import LINK_TAG
from candlebre.play.seats import Person
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes
from candlebre.ui.screens.play import listeners
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.services import Services


def new_game(services: Services, route: routes.NewGame) -> PlayScreen:
    """It is saved at once, so that a reload does not deal again."""
    return at_saved_address(
        services, services.library.add(game_routes.new_session(route, services.rng))
    )


def take_form(services: Services, route: routes.NewGame) -> routes.NewGame:
    """Remember what was chosen, and return the game that it asks for."""
    services.profile.remember_set_up(route.box.id, routes.form_fields(route))
    if route.opponent == Person.kind:
        services.profile.change(face_to_face=route.face_to_face)
    # For these opponents the form hides the choice of a side, but still sends one.
    has_no_side = route.opponent in (Person.kind, routes.WATCH)
    return route._replace(from_form=False, side="" if has_no_side else route.side)


def given_game(services: Services, session: Session, warnings: list[str]) -> PlayScreen:
    """It is saved at its first change."""
    services.notices.add(*warnings)
    if session.by_link and LINK_TAG not in session.match.notes:
        # Saving gives it the name by which the friend's reply will find it.
        return at_saved_address(services, services.library.add(session))
    return PlayScreen(services, SavedSession(session))


def rescued_game(services: Services, key: str, rescue: routes.GivenGame) -> PlayScreen:
    """The address has held the game since a time when storage had no room for it."""
    session, warnings = game_routes.given_session(rescue)
    services.notices.add(*warnings)
    return at_saved_address(services, services.library.recover(key, session))


def saved_game(services: Services, key: str) -> PlayScreen:
    return at_saved_address(services, services.library.open(key))


def at_saved_address(services: Services, game: SavedSession) -> PlayScreen:
    listeners.show_address(services, game)
    return PlayScreen(services, game)
