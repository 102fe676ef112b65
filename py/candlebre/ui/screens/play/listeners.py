"""What follows a game besides its screen: saving, seating, and the page that embeds this one."""

from collections.abc import Callable

from candlebre.play.session import Change, Session
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes
from candlebre.ui.services import Services
from candlebre.wording import play as words


def save(services: Services, game: SavedSession) -> None:
    if game.session.is_onlooker:
        return  # It is only being watched, and the link brings it back.
    if services.library.save(game):
        services.notices.add(words.FORKED)
    services.host.keep_storage()
    show_address(services, game)


def show_address(services: Services, game: SavedSession) -> None:
    """While storage has no room for the game, the address holds it."""
    route = routes.SavedGame(game.key)
    if services.library.is_waiting(game.key):
        circumstances = services.library.circumstances(game.session)
        route = routes.SavedGame(game.key, game_routes.with_whole_game(game.session), circumstances)
    services.navigator.show(route)


def seat_whoever_plays(services: Services, session: Session) -> None:
    """The one person at a game is whoever has the device, unless someone has been seated."""
    player = services.achievements.player
    if player is None and session.match.result:
        player = services.roster.first()  # Another tab may have made one during the game.
    if player and session.seat_known and len(session.people) == 1:
        (side,) = session.people
        if side not in session.players:
            session.seat_player(side, player.id, player.name)


def follow(services: Services, game: SavedSession, on_result: Callable[[], None]) -> None:
    """`on_result` is called when the game has ended, or may have had its ending taken back."""
    session = game.session

    def on_change(change: Change) -> None:
        if change is not Change.ENDED:
            if change is not Change.NOTED:
                seat_whoever_plays(services, session)
            save(services, game)
        elif result := session.match.result:
            game_id = session.match.game.id
            services.host.tell_parent({"type": "result", "game": game_id, **result._asdict()})
        if change in (Change.ENDED, Change.UNDONE, Change.REDONE):
            on_result()

    session.listen(on_change)
