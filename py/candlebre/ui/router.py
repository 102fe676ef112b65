"""Which screen a route opens. A screen that is fetched later is imported in its own case."""

from typing import assert_never

from candlebre.core.errors import quoted
from candlebre.ui import game_routes, routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens.home import HomeScreen
from candlebre.ui.screens.play import opening
from candlebre.ui.services import Services
from candlebre.wording import common as words


def open_screen(services: Services, route: routes.Route) -> Screen:
    """Raises RecordError if the route cannot be opened, and the app then shows why."""
    match route:
        case routes.Rules() if route.tags:
            from candlebre.ui.rulebook.screen import RulesScreen

            return RulesScreen(route)
        case routes.Menu() | routes.SetUp() | routes.Rules():
            services.navigator.show(route)  # The built pages are found by this exact spelling.
            return HomeScreen(services)
        case routes.Unknown(fragment):
            services.notices.add(words.UNKNOWN_ADDRESS.format(address=quoted(f"#{fragment}")))
            return open_screen(services, routes.Menu())
        case routes.QuickGame(box):
            level = opening.usual_level(services, box)
            return opening.new_game(services, game_routes.quick_game(route, level))
        case routes.NewGame(from_form=True):
            return open_screen(services, opening.take_form(services, route))
        case routes.NewGame(opponent=routes.CONTEST):
            from candlebre.ui.screens.contests.set_up import ContestSetUp

            return ContestSetUp(services, route)
        case routes.NewGame() if route.handicap_for and route.box.rules.handicap_tag:
            from candlebre.ui.screens.handicap.opening import open_handicap

            return open_handicap(services, route)
        case routes.NewGame():
            return opening.new_game(services, route)
        case routes.GivenGame(form="play"):
            from candlebre.ui.screens.play.friends_link import open_link

            return open_link(services, route)
        case routes.GivenGame("room", text):
            from candlebre.ui.screens.play.live.opening import from_address

            return from_address(services, text)
        case routes.Join():
            from candlebre.ui.screens.play.live.opening import join

            return join(services, route)
        case routes.GivenGame():
            return opening.given_game(services, *game_routes.given_session(route))
        case routes.SavedGame(key, rescue, circumstances):
            if rescue is None or services.library.is_waiting(key):
                return opening.saved_game(services, key)
            if rescue.form in ("play", "room"):
                return open_screen(services, rescue)
            return opening.rescued_game(services, key, rescue, circumstances)
        case routes.SavedGames():
            from candlebre.ui.screens.saved_games import SavedGamesScreen

            return SavedGamesScreen(services)
        case routes.Players():
            from candlebre.ui.screens.players import PlayersScreen

            return PlayersScreen(services)
        case routes.Journey():
            from candlebre.ui.screens.journey import open_journey

            return open_journey(services, route)
        case routes.Contests():
            from candlebre.ui.screens.contests.listing import ContestList

            return ContestList(services)
        case routes.Contest():
            from candlebre.ui.screens.contests.opening import open_contest

            return open_contest(services, route)
        case routes.Lessons():
            from candlebre.ui.screens.lessons.listing import open_lessons

            return open_lessons(services, route)
        case routes.Puzzles():
            from candlebre.ui.screens.puzzles.listing import open_puzzles

            return open_puzzles(services, route)
        case routes.Review():
            from candlebre.ui.screens.review.screen import ReviewScreen

            return ReviewScreen(services, route)
        case routes.Editor():
            from candlebre.ui.screens.editor.screen import EditorScreen

            return EditorScreen(services, route)
        case routes.Workshop():
            from candlebre.ui.screens.workshop.opening import open_workshop

            return open_workshop(services, route)
        case _:
            assert_never(route)
