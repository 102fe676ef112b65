"""The play screen for a new game, a game in an address, or a saved one."""

from candlebre.box import Box
from candlebre.core.errors import RecordError
from candlebre.core.game import RULES_NAME
from candlebre.play import rating
from candlebre.play.by_link import LINK_TAG
from candlebre.play.seats import Person
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.storage.rule_sets import RuleSets
from candlebre.ui import game_routes, routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens.play import dialogs, listeners
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.services import Services
from candlebre.wording import set_ups


def usual_level(services: Services, box: Box) -> int:
    """The opponent for one-tap play: the nearest in rating, once the person has one."""
    achievements = services.achievements
    if (known := achievements.rating(box)) is not None:
        return rating.nearest_level(known, box.ratings)
    # The level that was last chosen is the device's, and says nothing of a newcomer to it.
    is_newcomer = achievements.player is not None and achievements.player != services.roster.first()
    chosen = 0 if is_newcomer else services.profile.chosen_level(box.id)
    return chosen or achievements.best(box.id) or 1


def new_game(services: Services, route: routes.NewGame) -> Screen:
    session = game_routes.new_session(route, services.rng)
    session.occasion = game_routes.occasion_of(session)
    if invited := _invitation(services, session, shows_link=True):
        return invited
    nobody_is_seated = session.two_at_screen and not (route.players or route.names)
    if nobody_is_seated and len(services.roster.present()) > 1:
        from candlebre.ui.screens.play.seating import SeatingDialog, seat_likely_pair

        seat_likely_pair(services, session)
        services.dialog = SeatingDialog(services, session)
    return begin(services, session)


def begin(services: Services, session: Session) -> PlayScreen:
    """It is saved at once, so that a reload does not deal again."""
    listeners.seat_whoever_plays(services, session)
    return at_saved_address(services, services.library.add(session))


def take_form(services: Services, route: routes.NewGame) -> routes.NewGame:
    """Remember what was chosen, and return the game that it asks for."""
    services.profile.remember_set_up(route.box.id, routes.form_fields(route))
    if route.opponent == Person.kind:
        services.profile.change(face_to_face=route.face_to_face)
    if route.rule_set:
        kept = RuleSets(services.store, route.box.id).by_key().get(route.rule_set)
        if kept is None:
            raise RecordError(set_ups.SET_IS_GONE)
        names = {**route.names, RULES_NAME: kept.name}
        route = route._replace(
            tags=kept.tags, names=names, even=False, handicap_for="", rule_set=""
        )
    # For these opponents the form hides the choice of a side, but still sends one.
    has_no_side = route.opponent in (Person.kind, routes.WATCH, routes.CONTEST)
    return route._replace(from_form=False, side="" if has_no_side else route.side)


def given_game(services: Services, session: Session, warnings: list[str]) -> Screen:
    """It is saved at its first change."""
    services.notices.add(*warnings)
    if invited := _invitation(services, session, shows_link=False):
        return invited
    if session.by_link and LINK_TAG not in session.match.notes:
        # Saving gives it the name by which the friend's reply will find it.
        return at_saved_address(services, services.library.add(session))
    return PlayScreen(services, SavedSession(session))


def rescued_game(
    services: Services, key: str, rescue: routes.GivenGame, circumstances: str
) -> PlayScreen:
    """The address has held the game since a time when storage had no room for it."""
    session, warnings = game_routes.given_session(rescue)
    services.notices.add(*warnings)
    return at_saved_address(services, services.library.recover(key, session, circumstances))


def saved_game(services: Services, key: str) -> Screen:
    """A player who carries on with a game of their own becomes the one who is playing."""
    game = services.library.open(key)
    session = game.session
    if len(session.people) == 1 and not session.match.result:
        player = services.roster.by_id().get(session.players.get(session.people[0], ""))
        if player and not player.removed and player != services.achievements.player:
            services.roster.choose(player.id)
            services.look_who_plays()
    screen = _live(services, game) if session.room else at_saved_address(services, game)
    has_begun = session.match.result or len(session.match.moves) > session.set_up_moves
    if (
        session.two_at_screen
        and any(session.players.values())
        and not (has_begun or session.occasion.contest)
    ):
        from candlebre.ui.screens.play.seating import SeatingDialog

        services.dialog = SeatingDialog(services, session)  # The seats may only be our guess.
    return screen


def at_saved_address(services: Services, game: SavedSession) -> PlayScreen:
    listeners.show_address(services, game)
    ask_about_draw(services, game.session)
    return PlayScreen(services, game)


def ask_about_draw(services: Services, session: Session) -> None:
    """A friend's offer stands until it is answered, whatever is reloaded."""
    if session.draw_offer not in ("", *session.people) and not services.dialog:
        services.dialog = dialogs.draw(session)


def _invitation(services: Services, session: Session, shows_link: bool) -> Screen | None:
    """None for a game that is not to be live, or cannot be."""
    if not session.is_live:
        return None
    from candlebre.ui.screens.play.live import opening as live

    if live.can_invite(services, session):
        return live.invite(services, session, shows_link)
    return None


def _live(services: Services, game: SavedSession) -> Screen:
    from candlebre.ui.screens.play.live import opening as live

    return live.saved(services, game)
