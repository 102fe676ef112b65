"""A game in a match or a tournament."""

from candlebre.draw.markup import Child, tag
from candlebre.play.contest import Contest
from candlebre.storage.library import SavedSession, original_key
from candlebre.ui import routes, scoreboard, widgets
from candlebre.ui.screens.play import earnings
from candlebre.ui.screens.play.stakes import Stakes
from candlebre.ui.services import Services
from candlebre.wording import contests as words


class ContestStakes(Stakes):
    """If the contest has been deleted, the game goes on by itself."""

    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._contests = services.contests
        self._key, self._number = game.session.occasion.contest, game.session.occasion.number
        self._contest: Contest | None = None

    def back(self) -> routes.Route:
        return routes.Contest(self._key) if self._contest else super().back()

    def follow(self) -> None:
        contest = self._contests.find(self._key)
        fixture = contest.fixtures.get(self._number) if contest else None
        if contest and fixture and original_key(fixture.saved) == original_key(self._game.key):
            points = earnings.first_sides_points(self._game.session)
            # Merely opening an unfinished copy must not take back what another copy finished.
            is_news = points is not None or fixture.saved == self._game.key
            if is_news and points != fixture.points:
                entered = fixture._replace(points=points, saved=self._game.key)
                self._contests.enter(self._key, self._number, entered)
                self._drop_stale_games(contest)
                contest = self._contests.find(self._key)
        self._contest = contest and scoreboard.up_to_date(contest, self._services.roster)

    def _drop_stale_games(self, contest: Contest) -> None:
        """A later game in which nobody has moved has the handicap of the score that was."""
        later = {each.saved for number, each in contest.fixtures.items() if number > self._number}
        if not (contest.winner_gives and later):
            return
        for entry in self._services.library.entries():
            if entry.key in later and not (entry.is_under_way or entry.summary.outcome):
                self._services.library.delete(entry.key)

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
