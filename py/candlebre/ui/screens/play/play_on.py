"""Choosing a side and an opponent, and playing on from a position for practice."""

from collections.abc import Callable
from enum import auto

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.core.match import Match
from candlebre.draw import faces
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, tag
from candlebre.play.by_link import LINK_TAG
from candlebre.play.seats import Computer, Person, Seat
from candlebre.play.session import Session, name_tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.screens.play import listeners
from candlebre.ui.services import Services
from candlebre.wording import common, seats
from candlebre.wording import play_on as words

TWO_PLAYERS = 0
"""In place of a level."""


class PlayOnAction(Action):
    CHOOSE_SIDE = auto()
    CHOOSE_LEVEL = auto()
    START = auto()


class OpponentDialog(Dialog):
    """It opens with `side` and `level` chosen, and gives the final choice to `start`."""

    def __init__(
        self, title: str, match: Match, side: str, level: int, start: Callable[[str, int], None]
    ) -> None:
        super().__init__(title)
        self._match, self._side, self._level, self._start = match, side, level, start

    def handlers(self) -> Handlers:
        return {
            PlayOnAction.CHOOSE_SIDE: self._choose_side,
            PlayOnAction.CHOOSE_LEVEL: self._choose_level,
            PlayOnAction.START: lambda _: self._start(self._side, self._level),
        }

    def body(self) -> Child:
        names = catalog.find(self._match.game.id).wording.sides
        sides = [
            widgets.chip(names[side], PlayOnAction.CHOOSE_SIDE, side, side == self._side)
            for side in self._match.game.sides
        ]
        opponents = [self._opponent(level.number) for level in LEVELS]
        return (
            widgets.group(words.YOU_PLAY, sides),
            tag("div", widgets.group(words.AGAINST, opponents, self._two_players()), cls="rivals"),
            tag("p", words.MOVES_FIRST.format(side=names[self._match.turn]), cls="note"),
            widgets.main_button(words.START, PlayOnAction.START, "play", element=None),
        )

    def _opponent(self, level: int) -> Child:
        label = faces.opponent(level), tag("span", f"{level} {seats.LEVELS[level].name}")
        return widgets.chip(label, PlayOnAction.CHOOSE_LEVEL, str(level), level == self._level)

    def _two_players(self) -> Child:
        label, is_chosen = (icon("people"), common.TWO_PLAYERS), self._level == TWO_PLAYERS
        return widgets.chip(label, PlayOnAction.CHOOSE_LEVEL, str(TWO_PLAYERS), is_chosen)

    def _choose_side(self, side: str) -> None:
        self._side = side

    def _choose_level(self, level: str) -> None:
        self._level = int(level)


def play_on_dialog(services: Services, match: Match, side: str, level: int) -> OpponentDialog:
    def start(chosen_side: str, chosen_level: int) -> None:
        copy = match.until(len(match.moves))
        if (chosen_side, chosen_level) != (side, level):  # The names were for the other seats.
            for each in match.game.sides:
                copy.notes.pop(name_tag(each), None)
        _play_on(services, copy, chosen_side, chosen_level)

    return OpponentDialog(words.TITLE, match, side, level, start)


def _play_on(services: Services, match: Match, side: str, level: int) -> None:
    sides = match.game.sides
    match.notes.pop(LINK_TAG, None)
    rival: Seat = Person() if level == TWO_PLAYERS else Computer(level)
    session = Session(match, [Person() if each == side else rival for each in sides])
    session.practice = True
    session.flipped = session.two_at_screen and side != sides[0]
    listeners.seat_whoever_plays(services, session)
    services.navigator.go(routes.SavedGame(services.library.add(session).key))
    if match.has_secrets and "Board" not in match.game.tags:
        services.notices.add(words.PRACTICE_ONLY)
