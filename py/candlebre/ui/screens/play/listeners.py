"""What follows a game besides its screen: saving, progress, and the page that embeds this one."""

from candlebre.play.session import Change
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes
from candlebre.ui.services import Services
from candlebre.wording import play as words


def save(services: Services, game: SavedSession) -> None:
    if services.library.save(game):
        services.notices.add(words.FORKED)
    services.host.keep_storage()
    show_address(services, game)


def show_address(services: Services, game: SavedSession) -> None:
    """While storage has no room for the game, the address holds it."""
    is_waiting = services.library.is_waiting(game.key)
    rescue = game_routes.with_whole_game(game.session) if is_waiting else None
    services.navigator.show(routes.SavedGame(game.key, rescue))


def follow(services: Services, game: SavedSession) -> None:
    session = game.session

    def on_change(change: Change) -> None:
        if change is not Change.ENDED:
            save(services, game)
        elif result := session.match.result:
            game_id = session.match.game.id
            services.host.tell_parent({"type": "result", "game": game_id, **result._asdict()})
            if session.level_beaten and not session.practice:
                services.profile.note_win(game_id, session.level_beaten)

    session.listen(on_change)
