"""Choosing a side and an opponent, to play on from a position for practice."""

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


class PlayOnDialog(Dialog):
    """It opens with `side` and `level` chosen."""

    def __init__(self, services: Services, match: Match, side: str, level: int) -> None:
        super().__init__(words.TITLE)
        self._services, self._match = services, match
        self._side, self._level = self._offered = side, level

    def handlers(self) -> Handlers:
        return {
            PlayOnAction.CHOOSE_SIDE: self._choose_side,
            PlayOnAction.CHOOSE_LEVEL: self._choose_level,
            PlayOnAction.START: lambda _: self._start(),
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

    def _start(self) -> None:
        match = self._match.until(len(self._match.moves))
        sides = match.game.sides
        match.notes.pop(LINK_TAG, None)
        if (self._side, self._level) != self._offered:  # The names were for the seats as they were.
            for side in sides:
                match.notes.pop(name_tag(side), None)
        rival: Seat = Person() if self._level == TWO_PLAYERS else Computer(self._level)
        session = Session(match, [Person() if side == self._side else rival for side in sides])
        session.practice = True
        session.flipped = session.two_at_screen and self._side != sides[0]
        listeners.seat_whoever_plays(self._services, session)
        self._services.navigator.go(routes.SavedGame(self._services.library.add(session).key))
        if match.has_secrets and "Board" not in match.game.tags:
            self._services.notices.add(words.PRACTICE_ONLY)
