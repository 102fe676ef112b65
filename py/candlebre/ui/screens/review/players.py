"""Who played the game under review, as far as its address says."""

from candlebre import catalog
from candlebre.core.match import Match
from candlebre.draw import faces
from candlebre.draw.markup import Markup
from candlebre.formats import links
from candlebre.play import names
from candlebre.play.seats import Computer, Person
from candlebre.play.session import name_tag
from candlebre.ui import routes
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.screens.play.play_on import TWO_PLAYERS
from candlebre.ui.services import Services
from candlebre.wording import seats as words


class Players:
    def __init__(self, services: Services, route: routes.Review, match: Match) -> None:
        self._services, self._route, self._match = services, route, match
        sides, result = match.game.sides, match.result
        loser = match.opponent(result.winner) if result and result.winner else ""
        self.near = route.side if route.side in sides else sides[0]
        self._far = match.opponent(self.near)
        is_alone = route.opponent not in ("", Person.kind, routes.WATCH)
        self.you = self.near if is_alone else ""
        """The side of the one person who played at this screen, if there was one."""
        self.pupil = self.you or loser or self.near
        """The side whose mistakes come first."""

    def called(self, side: str) -> str:
        if level := self._level(side):
            return words.of_seat(Computer.kind, level).label
        name = names.shortened(names.tidy(self._match.notes.get(name_tag(side), "")))
        return name or (words.YOU if side == self.you else "")

    def face(self, side: str) -> Markup | None:
        level = self._level(side)
        return faces.opponent(level) if level else None

    def for_another_try(self, to_move: str) -> tuple[str, int]:
        """The side and the level to offer: those of the game, where it had them."""
        route = self._route
        if route.opponent == Person.kind:
            return self.near, TWO_PLAYERS
        side = route.side if route.side in self._match.game.sides else to_move
        usual = usual_level(self._services, catalog.find(self._match.game.id))
        return side, self._level(self._far) or usual

    def game(self) -> routes.Route:
        """The saved game or the watched one, or else a game with the same moves and seats."""
        route = self._route
        if self._services.library.has(route.saved):
            return routes.SavedGame(route.saved)
        if "join" in (fields := links.read(route.watched)):
            return routes.from_fields({name: fields.get(name, "") for name in ("join", "start")})
        computers = tuple(side for side in self._match.game.sides if self._level(side))
        seats = {Computer.kind: computers} if computers else {}
        return routes.GivenGame("record", route.record, seats, route.level)

    def _level(self, side: str) -> int:
        opponent = self._route.opponent
        is_computer = opponent == routes.WATCH or (opponent == Computer.kind and side == self._far)
        return self._route.level if is_computer else 0
