"""The screen that suits a game's kind of handicap."""

from candlebre.play.seats import Person
from candlebre.ui import routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens.handicap.giving import Giving
from candlebre.ui.screens.handicap.on_board import HandicapBoard
from candlebre.ui.screens.handicap.on_page import HandicapPage
from candlebre.ui.screens.play import opening
from candlebre.ui.services import Services


def open_handicap(services: Services, route: routes.NewGame) -> Screen:
    """For the set-up form's handicap, and for the winner of a rematch."""
    winner, sides = route.handicap_for, route.box.rules.sides
    giving = Giving(
        route,
        owed={winner: 1} if winner in sides else {},
        back=routes.SetUp(route.box),
        start=lambda game: services.navigator.go(game, replace=True),
    )
    if winner in sides:
        is_ours = route.opponent == Person.kind or winner == (route.side or sides[0])
        if giving.handicap.kind == "points" or route.opponent == routes.WATCH or not is_ours:
            giving.take_suggestion()
        if giving.handicap.kind == "points":  # There is nothing to choose.
            return opening.new_game(services, giving.route)
    return screen_for(services, giving)


def screen_for(services: Services, giving: Giving) -> Screen:
    if giving.handicap.kind == "cells":
        return HandicapBoard(services, giving)
    return HandicapPage(giving)
