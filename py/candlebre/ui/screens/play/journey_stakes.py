"""A game that is a stage of the journey."""

from candlebre import catalog
from candlebre.draw.markup import Child, tag
from candlebre.storage.achievements import MOST_STARS, Achievements
from candlebre.storage.library import SavedSession
from candlebre.ui import journey_widgets, routes, widgets
from candlebre.ui.screens.play.stakes import Stakes
from candlebre.ui.services import Services
from candlebre.wording import journey as words
from candlebre.wording import play, seats


class JourneyStakes(Stakes):
    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._session = session = game.session
        self._box, self._stage = catalog.find(session.match.game.id), session.occasion.stage
        self._handicap = self._passed = self._stars = 0

    def back(self) -> routes.Route:
        return routes.Journey(self._box)

    def follow(self) -> None:
        """A guest earns nothing, and is promised nothing."""
        services, (side,) = self._services, self._session.people
        seated, earner = self._session.players.get(side), services.achievements
        if seated is not None:
            player = services.roster.by_id().get(seated)
            if player is None:
                self._handicap = self._passed = self._stars = 0
                return
            earner = Achievements(services.log, player)
        self._handicap = journey_widgets.handicap_due(self._box, self._stage, earner)
        self._passed = earner.levels_passed(self._box.id)
        self._stars = earner.stars_in(self._box.id, self._game.log_key)

    def standing(self) -> Child:
        stars = self._stars if self._session.level_beaten else 0
        if not stars:
            return None
        remark = words.TWO_STARS if stars == MOST_STARS else words.ONE_STAR
        return tag("div", journey_widgets.stars(stars), tag("small", remark), cls="standing")

    def steps(self) -> Child:
        box, stage = self._box, self._stage
        again = routes.Journey(box, stage)
        if not self._session.level_beaten:
            main = widgets.link(play.PLAY_AGAIN, again, "turn", "primary", id="onward")
            if self._handicap:
                return main, widgets.link(
                    words.HEAD_START, again._replace(handicap=self._handicap), "magic"
                )
            return main, widgets.link(words.THE_PATH, self.back(), "mountain")
        label = words.THE_PATH
        if self._passed == stage < len(box.journey):
            label = words.NEXT_OPPONENT.format(name=seats.LEVELS[stage + 1].name)
        # By way of the path, which says what is new and has its lesson.
        onward = widgets.link(label, self.back(), "mountain", "primary", id="onward")
        return onward, widgets.link(play.PLAY_AGAIN, again, "turn")
