"""What a game against the computer does for the journey, as its result shows it."""

from collections.abc import Sequence

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.storage.achievements import MOST_STARS, Achievements
from candlebre.storage.library import SavedSession
from candlebre.ui import routes, widgets
from candlebre.ui.screens.play.standings import Standings
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents

LOSSES_BEFORE_OFFER = 2
LARGEST_HANDICAP = 4


def star_row(earned: int) -> Markup:
    shapes = [tag("i", icon("star"), cls="lit" if n < earned else None) for n in range(MOST_STARS)]
    label = _("Stars: {stars} of {most}").format(stars=earned, most=MOST_STARS)
    return tag("span", shapes, cls="star-row", role="img", aria_label=label)


def handicap_due(box: Box, stage: int, achievements: Achievements) -> int:
    """What the opponent offers to give. It grows with each loss."""
    losses = achievements.losses_running(box.id, stage)
    return min(losses, LARGEST_HANDICAP) if box.handicap and losses >= LOSSES_BEFORE_OFFER else 0


class JourneyStandings(Standings):
    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._session = session = game.session
        self._box, self._stage = catalog.find(session.match.game.id), session.played_for.stage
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
        self._handicap = handicap_due(self._box, self._stage, earner)
        self._passed = earner.levels_passed(self._box.id)
        self._stars = earner.stars_in(self._box.id, self._game.log_key)

    def standing(self) -> Child:
        stars = self._stars if self._session.level_beaten else 0
        if not stars:
            return None
        remark = (
            _("Two stars!")
            if stars == MOST_STARS
            else _("Win with no hint, undo or handicap for two stars.")
        )
        return tag("div", star_row(stars), tag("small", remark), cls="standing")

    def steps(self) -> Sequence[Markup]:
        box, stage = self._box, self._stage
        again = routes.Journey(box, stage)
        if not self._session.level_beaten:
            main = widgets.link(_("Rematch"), again, "turn", "primary")
            if self._handicap:
                return main, widgets.link(
                    _("Take a head start"), again._replace(handicap=self._handicap), "magic"
                )
            return main, widgets.link(_("The path"), self.back(), "mountain")
        label = _("The path")
        if self._passed == stage < len(box.teaching.STAGES):
            label = _("Next: the {name}").format(name=opponents.LEVELS[stage + 1].name)
        # By way of the path, which says what is new and has its lesson.
        onward = widgets.link(label, self.back(), "mountain", "primary")
        return onward, widgets.link(_("Rematch"), again, "turn")
