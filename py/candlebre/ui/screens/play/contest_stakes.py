"""A game in a match or a tournament."""

from candlebre.draw.markup import Child, tag
from candlebre.play.contest import Contest
from candlebre.storage.library import SavedSession
from candlebre.ui import routes, scoreboard, widgets
from candlebre.ui.screens.play.stakes import Stakes
from candlebre.ui.services import Services
from candlebre.wording import contests as words
from candlebre.wording import play


class ContestStakes(Stakes):
    """If the contest has been deleted, the game goes on by itself."""

    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._key = game.session.occasion.contest
        self._contest: Contest | None = None

    def back(self) -> routes.Route:
        return routes.Contest(self._key) if self._contest else super().back()

    def follow(self) -> None:
        contest = self._services.contests.find(self._key)
        self._contest = contest and scoreboard.up_to_date(contest, self._services.roster)

    def cost_of_undo(self) -> str:
        self.follow()
        fixtures = self._contest.fixtures if self._contest else {}
        finished = {each.saved: n for n, each in fixtures.items() if each.points is not None}
        if not (self._contest and self._game.key in finished):
            return ""
        if self._contest.champions():
            return play.UNMAKES_CHAMPION
        return play.CHANGES_SCORE if finished[self._game.key] < max(finished.values()) else ""

    def standing(self) -> Child:
        if self._contest is None:
            return None
        verdict = scoreboard.verdict(self._contest)
        headline = verdict and tag("b", verdict)
        if self._contest.is_match:
            return tag("div", scoreboard.score(self._contest), headline, cls="standing")
        left = words.games_left(len(self._contest.games_to_play()))
        return tag("div", headline or tag("p", left), cls="standing")

    def steps(self) -> Child:
        if self._contest is None:
            return None
        to_play = self._contest.games_to_play()
        if not (to_play and self._contest.is_match):
            return widgets.link(words.SCOREBOARD, self.back(), "cup", "primary", id="onward")
        next_game = routes.Contest(self._key, to_play[0])
        return (
            widgets.link(words.NEXT_GAME, next_game, "next", "primary", id="onward"),
            widgets.link(words.SCOREBOARD, self.back(), "cup"),
        )
