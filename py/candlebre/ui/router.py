"""Opens the screen that the table of routes names, and chooses one where a route has several."""

from collections.abc import Callable
from importlib import import_module

from candlebre.core.errors import RecordError, quoted
from candlebre.i18n import _
from candlebre.ui import game_routes, routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens.menu import MenuScreen
from candlebre.ui.screens.play import opening
from candlebre.ui.services import Services


def open_screen(services: Services, route: routes.Route) -> Screen:
    """Raises RecordError if the route cannot be opened, and the app then shows why."""
    row = routes.TABLE[type(route)]
    if set(row.pages) & services.host.site.left_out:
        raise RecordError(_("That is not part of this site."))
    opener = load(row.screen)
    return opener(services, route) if len(route) else opener(services)


def load(screen: str) -> Callable[..., Screen]:
    """Import a screen now that it is wanted, so that start-up does not wait for it."""
    module, __, name = screen.rpartition(".")
    opener: Callable[..., Screen] = getattr(import_module(f"candlebre.ui.{module}"), name)
    return opener


def open_built_page(services: Services, route: routes.Route = ()) -> Screen:
    """The menu, the games' pages and the standard rules are in the page's HTML already."""
    if isinstance(route, routes.Rules) and route.tags:
        return load("screens.rules.RulesScreen")(route)
    services.navigator.show(route or routes.Menu())  # The page finds them by this exact spelling.
    return MenuScreen(services)


def open_about(services: Services) -> Screen:
    services.navigator.show(routes.About())
    return MenuScreen(services)


def open_unknown(services: Services, route: routes.Unknown) -> Screen:
    message = _("No page has the address {address}, so here is the menu.")
    services.notices.add(message.format(address=quoted(f"#{route.fragment}")))
    return open_built_page(services)


def open_new_game(services: Services, route: routes.NewGame) -> Screen:
    if route.from_form:
        return open_screen(services, opening.take_form(services, route))
    if route.opponent == routes.CONTEST:
        return load("screens.contests.set_up.ContestSetUp")(services, route)
    if route.handicap_for and route.box.rules.handicap_tag:
        return load("screens.handicap.open_handicap")(services, route)
    return opening.new_game(services, route)


def open_given_game(services: Services, route: routes.GivenGame) -> Screen:
    if route.form == "play":
        return opening.open_link(services, route)
    if route.form == "room":
        return load("screens.play.live.opening.from_address")(services, route.text)
    return opening.given_game(services, *game_routes.given_session(route), route.back)


def open_saved_game(services: Services, route: routes.SavedGame) -> Screen:
    key, rescue, circumstances = route
    if rescue is None or services.library.is_waiting(key):
        return opening.saved_game(services, key)
    if rescue.form in ("play", "room"):
        return open_screen(services, rescue)
    return opening.rescued_game(services, key, rescue, circumstances)
