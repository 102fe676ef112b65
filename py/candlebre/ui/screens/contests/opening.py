"""Opens a contest at its scoreboard, or at one of its games, which is dealt if it is new."""

from candlebre import catalog
from candlebre.core.game import CHARACTERS, RULES_NAME, name_tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.contest import Contest
from candlebre.ui import game_routes, routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens.contests.standings import StandingsScreen
from candlebre.ui.screens.handicap import Giving, screen_for
from candlebre.ui.screens.play import opening
from candlebre.ui.services import Services
from candlebre.ui.widgets import scoreboard


def open_contest(services: Services, route: routes.Contest) -> Screen:
    key, number = route
    contests = services.contests
    contest = scoreboard.current(services, key)
    if saved := _saved_game(services, contest, number):
        return opening.saved_game(services, saved)
    if number not in contest.games_to_play():
        if number in contest.finished():
            services.notices.add(_("That game is not saved here. Its result still counts."))
        services.navigator.show(routes.Contest(key))
        return StandingsScreen(services, key)
    played_for = contest.played_for(key, number)

    def begin(game: routes.NewGame) -> str:
        """Return the game's key. Another tab may have begun it meanwhile."""
        if begun := _saved_game(services, contests.open(key), number):
            return begun
        session = game_routes.new_session(game, services.rng)
        session.played_for = played_for
        for entry in services.library.entries():
            earlier = entry.summary.played_for
            is_untouched = not (entry.is_under_way or entry.summary.outcome)
            if (earlier.contest, earlier.number) == (key, number) and is_untouched:
                services.library.delete(entry.key)  # That game was dealt for another score.
        return services.library.add(session).key

    game = _new_game(contest, number)
    owed = dict(zip(game.box.rules.sides, played_for.owed, strict=True))
    if any(owed.values()) and game.box.handicap_in(game.tags):
        giving = Giving(
            game,
            owed,
            back=routes.Contest(key),
            start=lambda chosen: services.navigator.go(
                routes.SavedGame(begin(chosen)), replace=True
            ),
        )
        giving.take_suggestion()
        if giving.handicap.kind != "points":
            return screen_for(services, giving)
        game = giving.route
    return opening.saved_game(services, begin(game))


def _saved_game(services: Services, contest: Contest, number: int) -> str:
    """The key of that game, or "". One that was deleted before its end is played afresh."""
    fixture = contest.fixtures.get(number)
    return fixture.saved if fixture and services.library.can_open(fixture.saved) else ""


def _new_game(contest: Contest, number: int) -> routes.NewGame:
    box = catalog.find(contest.game)
    seated = {
        side: contest.entrants[entrant]
        for side, entrant in zip(box.rules.sides, contest.pair(number), strict=True)
    }
    called = {name_tag(side): names.shortened(entrant.name) for side, entrant in seated.items()}
    if contest.rules_name:
        called[RULES_NAME] = names.shortened(names.tidy(contest.rules_name))
    if contest.characters:
        called[CHARACTERS] = contest.characters
    return routes.NewGame(
        box,
        contest.tags,
        names=called,
        placed=contest.placed,
        time_control=" ".join(entrant.clock for entrant in seated.values()).strip(),
        players={side: entrant.player for side, entrant in seated.items()},
    )
