"""What a game counts towards, a contest or the journey, as its result shows it."""

from collections.abc import Sequence

from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.play.contest import Contest
from candlebre.storage.library import SavedSession
from candlebre.ui import routes, widgets
from candlebre.ui.services import Services
from candlebre.ui.widgets import scoreboard


class Standings:
    """How a game counts in a contest, a journey or a live match. The base class is for none."""

    def back(self) -> routes.Route:
        return routes.Menu()

    def follow(self) -> None:
        """The game has been opened, has ended, or has had its ending taken back."""

    def can_mend_seats(self) -> bool:
        """Whether the game's seats are a contest's, which can be mended even after its end."""
        return False

    def cost_of_undo(self) -> str:
        """What the players should know before they take back its ending, or ""."""
        return ""

    def standing(self) -> Child:
        """Where the players stand now, for the result."""
        return None

    def steps(self) -> Sequence[Markup]:
        """The result's main buttons, in place of the usual ones."""
        return ()


class ContestStandings(Standings):
    """If the contest has been deleted, the game goes on by itself."""

    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._key = game.session.played_for.contest
        self._contest: Contest | None = None

    def back(self) -> routes.Route:
        return routes.Contest(self._key) if self._contest else super().back()

    def follow(self) -> None:
        contest = self._services.contests.find(self._key)
        self._contest = contest and scoreboard.up_to_date(contest, self._services.roster.by_id())

    def can_mend_seats(self) -> bool:
        return self._contest is not None and self._game.session.two_at_screen

    def cost_of_undo(self) -> str:
        self.follow()
        fixtures = self._contest.fixtures if self._contest else {}
        finished = [each.saved for each in fixtures.values() if each.points is not None]
        if not (self._contest and self._game.key in finished):
            return ""
        if self._contest.champions():
            return _(
                "It has been counted, and a winner has been named. Undo takes it off "
                "the scoreboard."
            )
        return (
            _("Later games have been played since. Undo takes this one off the scoreboard.")
            if self._game.key != finished[-1]
            else ""
        )

    def standing(self) -> Child:
        if self._contest is None:
            return None
        verdict = scoreboard.verdict(self._contest)
        headline = verdict and tag("b", verdict)
        if self._contest.is_match:
            return tag("div", scoreboard.score(self._contest), headline, cls="standing")
        left = scoreboard.games_left(len(self._contest.games_left()))
        return tag("div", headline or tag("p", left), cls="standing")

    def steps(self) -> Sequence[Markup]:
        if self._contest is None:
            return ()
        to_play = self._contest.games_to_play()
        if not (to_play and self._contest.is_match):
            return (widgets.link(_("Scoreboard"), self.back(), "cup", "primary"),)
        next_game = routes.Contest(self._key, to_play[0])
        return (
            widgets.link(_("Next game"), next_game, "next", "primary"),
            widgets.link(_("Scoreboard"), self.back(), "cup"),
        )
