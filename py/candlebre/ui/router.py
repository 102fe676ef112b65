"""Which screen a route opens."""

from typing import assert_never

from candlebre.core.errors import quoted
from candlebre.i18n import _
from candlebre.ui import game_routes, routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens import (
    contests,
    editor,
    handicap,
    journey,
    lessons,
    players,
    puzzles,
    rules,
    saved_games,
)
from candlebre.ui.screens.menu import MenuScreen
from candlebre.ui.screens.play import opening
from candlebre.ui.screens.play.live import opening as live
from candlebre.ui.screens.play.opening import open_link
from candlebre.ui.screens.review import screen as review
from candlebre.ui.screens.workshop import screen as workshop
from candlebre.ui.services import Services


def open_screen(services: Services, route: routes.Route) -> Screen:
    """Raises RecordError if the route cannot be opened, and the app then shows why."""
    match route:
        case routes.Rules() if route.tags:
            return rules.RulesScreen(route)
        case routes.Menu() | routes.SetUp() | routes.Rules():
            services.navigator.show(route)  # The built pages are found by this exact spelling.
            return MenuScreen(services)
        case routes.Unknown(fragment):
            services.notices.add(
                _("No page has the address {address}, so here is the menu.").format(
                    address=quoted(f"#{fragment}")
                )
            )
            return open_screen(services, routes.Menu())
        case routes.QuickGame(box):
            level = opening.usual_level(services, box)
            return opening.new_game(services, game_routes.quick_game(route, level))
        case routes.NewGame(from_form=True):
            return open_screen(services, opening.take_form(services, route))
        case routes.NewGame(opponent=routes.CONTEST):
            return contests.ContestSetUp(services, route)
        case routes.NewGame() if route.handicap_for and route.box.rules.handicap_tag:
            return handicap.open_handicap(services, route)
        case routes.NewGame():
            return opening.new_game(services, route)
        case routes.GivenGame(form="play"):
            return open_link(services, route)
        case routes.GivenGame("room", text):
            return live.from_address(services, text)
        case routes.Join():
            return live.join(services, route)
        case routes.GivenGame():
            return opening.given_game(services, *game_routes.given_session(route))
        case routes.SavedGame(key, rescue, circumstances):
            if rescue is None or services.library.is_waiting(key):
                return opening.saved_game(services, key)
            if rescue.form in ("play", "room"):
                return open_screen(services, rescue)
            return opening.rescued_game(services, key, rescue, circumstances)
        case routes.SavedGames():
            return saved_games.SavedGamesScreen(services)
        case routes.Players():
            return players.PlayersScreen(services)
        case routes.Journey():
            return journey.open_journey(services, route)
        case routes.Contests():
            return contests.ContestList(services)
        case routes.Contest():
            return contests.open_contest(services, route)
        case routes.Lessons():
            return lessons.open_lessons(services, route)
        case routes.Puzzles():
            return puzzles.open_puzzles(services, route)
        case routes.Review():
            return review.ReviewScreen(services, route)
        case routes.Editor():
            return editor.EditorScreen(services, route)
        case routes.Workshop():
            return workshop.open_workshop(services, route)
        case _:
            assert_never(route)
