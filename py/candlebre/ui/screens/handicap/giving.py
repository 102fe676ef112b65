"""A handicap while it is being chosen."""

from collections.abc import Callable, Mapping
from enum import auto

from candlebre.core.errors import SetupError
from candlebre.core.match import Match
from candlebre.draw.markup import Markup
from candlebre.play import names
from candlebre.play.session import name_tag
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action
from candlebre.wording import board as board_words
from candlebre.wording import handicap as words


class HandicapAction(Action):
    START = auto()
    TOGGLE_CARD = auto()
    """Its value is a side, a space, and the card's place among that side's."""
    SET_POINTS = auto()
    """Its value is the side that gives them, a space, and their number."""


class Giving:
    """`owed` says how many things each side must add. If it is empty, anyone may give any."""

    def __init__(
        self,
        route: routes.NewGame,
        owed: Mapping[str, int],
        back: routes.Route,
        start: Callable[[routes.NewGame], None],
    ) -> None:
        self._base = route._replace(handicap_for="", even=False, tags=game_routes.set_up_of(route))
        self.box, self.back, self._start = route.box, back, start
        assert route.box.handicap
        self.handicap = route.box.handicap(self.box.sample_game(self._base.tags))
        self._earlier = self.handicap.suggest({})
        self._suggested = self.handicap.suggest(owed)
        self.given = self._earlier
        self._is_free = not owed

    @property
    def route(self) -> routes.NewGame:
        return self._base._replace(tags=self.handicap.tags(self._base.tags, self.given))

    @property
    def is_ready(self) -> bool:
        if self._is_free:
            return self.given != self._earlier
        return all(len(self.given[side]) == len(self._suggested[side]) for side in self.given)

    def match(self) -> Match:
        """The game as it would start. Raises SetupError if the rules refuse it."""
        return Match(self.box.sample_game(self.route.tags))

    def owed_by(self, side: str) -> int:
        return len(self._suggested[side]) - len(self._earlier[side])

    def added(self) -> list[str]:
        """What has been chosen here, on top of what the set-up already left out."""
        return sorted(
            t for side in self.given for t in self.given[side] if t not in self._earlier[side]
        )

    def take_suggestion(self) -> None:
        self.given = self._suggested

    def give(self, side: str, thing: str) -> None:
        """Raises SetupError with the reason against it. So does `take_back`."""
        things = list(self.given[side])
        if not self._is_free and not self.owed_by(side):
            raise SetupError(words.OWES_NOTHING.format(name=self.called(side)))
        if not self._is_free and len(things) == len(self._suggested[side]):
            del things[len(self._earlier[side])]  # It takes the place of the oldest choice.
        self.choose({**self.given, side: [*things, thing]})

    def take_back(self, side: str, thing: str) -> None:
        things = self.given[side][::-1]
        if not self._is_free and things.count(thing) <= self._earlier[side].count(thing):
            raise SetupError(words.GIVEN_EARLIER)
        things.remove(thing)
        self.choose({**self.given, side: things[::-1]})

    def choose(self, given: dict[str, list[str]]) -> None:
        before, self.given = self.given, given
        try:
            self.match()
        except SetupError:
            self.given = before
            raise

    def start(self) -> None:
        if self.is_ready:
            self._start(self.route)

    def name(self, side: str) -> str:
        return self._base.names.get(name_tag(side), "")

    def called(self, side: str) -> str:
        name = names.in_sentence(self.name(side))
        side_name = self.box.wording.sides[side]
        return words.NAME_AT_SIDE.format(name=name, side=side_name) if name else side_name

    def task(self) -> str:
        kind = self.handicap.kind
        if self._is_free:
            return words.GIVE_ANY[kind]
        debts = [
            words.owes(kind, self._subject(side), self.owed_by(side))
            for side in self.given
            if self.owed_by(side)
        ]
        return board_words.sentences(*debts, words.READY if self.is_ready else words.TAP_TO_CHOOSE)

    def start_button(self, cls: str = "primary") -> Markup:
        return widgets.button(
            words.START, HandicapAction.START, icon="play", cls=cls, enabled=self.is_ready
        )

    def _subject(self, side: str) -> str:
        """Only the winner of a rematch owes something without having a name."""
        if self.name(side):
            return self.called(side)
        return words.NAME_AT_SIDE.format(name=words.THE_WINNER, side=self.called(side))
