"""The play screen for a new game, a saved one, or one in an address or a friend's link."""

from enum import auto

from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.core import time_control
from candlebre.core.errors import RecordError, Refusal
from candlebre.core.game import RULES_NAME
from candlebre.core.journey import FULL, SHORT
from candlebre.core.match import Match
from candlebre.draw.markup import tag
from candlebre.i18n import _, ngettext
from candlebre.play import by_link
from candlebre.play.by_link import LINK_TAG
from candlebre.play.seats import KINDS, Friend, Person
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.storage.rule_sets import RuleSets
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers, Screen
from candlebre.ui.screens.play import dialogs, table
from candlebre.ui.screens.play.dialogs import SeatingDialog, seat_likely_pair
from candlebre.ui.screens.play.live import opening as live
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.services import Services
from candlebre.ui.widgets import clocks, opponents, paces, set_ups

WORTHY = 4
"""The level at which the journey begins for someone who knows board games."""


def usual_level(services: Services, box: Box, pace: str = "") -> int:
    """The next opponent on the journey."""
    first = WORTHY if (pace or services.pace) == FULL else 1
    return min(max(services.achievements.levels_passed(box.id) + 1, first), len(LEVELS))


def quick_game(services: Services, route: routes.QuickGame) -> Screen:
    if not KINDS[route.opponent].has_level:
        return new_game(services, game_routes.quick_game(route, level=1))
    if route.always and route.pace not in ("", services.pace):
        services.choose_pace(route.pace)
        services.notices.add(paces.NOW_STARTS[route.pace])
    # Short game is the one tap that always suits a small child, whoever has played here before.
    level = 1 if route.pace == SHORT else usual_level(services, route.box, route.pace)
    if not route.pace:
        player = services.achievements.player
        entry = services.library.stages_under_way(route.box.id, player).get(level)
        is_usual = entry and entry.summary.played_for.pace == services.pace
        if entry and is_usual and services.library.can_open(entry.key):
            return saved_game(services, entry.key)
    return stage_game(services, routes.Journey(route.box, level, pace=route.pace))


def stage_game(services: Services, route: routes.Journey, back: str = "") -> Screen:
    box, level, pace = route.box, route.stage, route.pace or services.pace
    game = game_routes.quick_game(routes.QuickGame(box, pace=pace), level)
    if route.handicap and (handicap := box.handicap_in(game.tags)):
        (opponent,) = (side for side in box.rules.sides if side != game.side)
        given = handicap.suggest({opponent: route.handicap})
        game = game._replace(tags=handicap.tags(game.tags, given))
        count = len(given[opponent]) - len(handicap.given(opponent))
        services.notices.add(set_ups.owes(handicap.kind, opponents.subject(level), count))
    if route.guest:
        game = game._replace(players={game.side: ""})
    session = game_routes.new_session(game, services.rng)
    session.played_for = game_routes.played_for_of(session)._replace(stage=level, pace=pace)
    return begin(services, session, back)


def new_game(services: Services, route: routes.NewGame) -> Screen:
    session = game_routes.new_session(route, services.rng)
    session.played_for = game_routes.played_for_of(session)
    if session.is_live and live.can_invite(services, session):
        return live.invite(services, session, shows_link=True, back=route.back)
    _drop_clocks_by_link(services, session)
    is_named = any(map(session.name_of, session.seats))
    nobody_is_seated = session.two_at_screen and not (route.players or is_named)
    if nobody_is_seated and len(services.roster.present()) > 1:
        seat_likely_pair(services, session)
        services.show(SeatingDialog(services, session))
    return begin(services, session, route.back)


def _drop_clocks_by_link(services: Services, session: Session) -> None:
    if session.by_link and session.match.time_control:
        session.match.time_control = ()
        services.notices.add(_("A game by link has no clocks."))


def begin(services: Services, session: Session, back: str = "") -> PlayScreen:
    """A new game is saved at once, so that a reload does not deal again."""
    table.seat_whoever_plays(services, session)
    game = services.library.add(session)
    game.back = back
    return at_saved_address(services, game)


def take_form(services: Services, route: routes.NewGame) -> routes.Route:
    """Remember what was chosen, and return the game that it asks for, or else the form again."""
    services.profile.remember_set_up(route.box.id, routes.form_fields(route))
    try:
        return _game_on_form(services, route)
    except Refusal as refusal:
        services.notices.add(str(refusal))
        return routes.SetUp(route.box)


def _game_on_form(services: Services, route: routes.NewGame) -> routes.NewGame:
    if route.opponent == Person.kind:
        services.profile.change(face_to_face=route.face_to_face)
    if route.rule_set:
        kept = RuleSets(services.store, route.box.id).by_key().get(route.rule_set)
        if kept is None:
            raise RecordError(_("Those rules are no longer kept on this device."))
        names = {**route.names, **kept.notes}
        if kept.sets_options:
            route = route._replace(tags=kept.tags, even=False, handicap_for="")
        elif (
            route.handicap_for or route.box.sample_game(game_routes.set_up_of(route)).rules_in_force
        ):
            del names[RULES_NAME]  # Other rules are another game, so they do not take its name.
        route = route._replace(names=names, rule_set="")
    # For these opponents the form hides the choice of a side, but still sends one.
    has_no_side = route.opponent in (Person.kind, routes.WATCH, routes.CONTEST)
    side, sides = "" if has_no_side else route.side, route.box.rules.sides
    side = services.rng.choice(sides) if side == routes.EITHER else side
    # It hides the clock likewise.
    control = (
        () if route.opponent in (Friend.kind, routes.WATCH) else clocks.chosen(route.clock_form)
    )
    by_side = time_control.write(control[::-1] if side == sides[1] else control)
    return route._replace(from_form=False, side=side, time_control=by_side)


def given_game(services: Services, session: Session, warnings: list[str], back: str = "") -> Screen:
    """A game from an address is saved at its first change."""
    services.notices.add(*warnings)
    if session.is_live and live.can_invite(services, session):
        return live.invite(services, session, shows_link=False)
    _drop_clocks_by_link(services, session)
    if session.match.time_control and not session.match.result:
        # A reload of this address would refill the clocks.
        return begin(services, session, back)
    if session.by_link and LINK_TAG not in session.match.notes:
        # Saving gives it the name by which the friend's reply will find it.
        return at_saved_address(services, services.library.add(session))
    session.is_replay = bool(session.match.result)
    return PlayScreen(services, SavedSession(session, back=back))


def rescued_game(
    services: Services, key: str, rescue: routes.GivenGame, circumstances: str
) -> PlayScreen:
    """The address has held the game since a time when storage had no room for it."""
    session, warnings = game_routes.given_session(rescue)
    services.notices.add(*warnings)
    return at_saved_address(services, services.library.recover(key, session, circumstances))


def saved_game(services: Services, key: str) -> Screen:
    game = services.library.open(key)
    session = game.session
    screen = live.saved(services, game) if session.room else at_saved_address(services, game)
    has_begun = session.match.result or len(session.match.moves) > session.set_up_moves
    if (
        session.two_at_screen
        and any(session.players.values())
        and not (has_begun or session.played_for.contest)
    ):
        services.show(SeatingDialog(services, session))  # The seats may only be our guess.
    return screen


def at_saved_address(services: Services, game: SavedSession) -> PlayScreen:
    table.show_address(services, game)
    ask_about_draw(services, game.session)
    return PlayScreen(services, game)


def ask_about_draw(services: Services, session: Session) -> None:
    """A friend's offer stands until it is answered, whatever is reloaded."""
    if session.draw_offer not in ("", *session.people) and not services.dialog:
        services.show(dialogs.draw(session))


def open_link(services: Services, route: routes.GivenGame) -> Screen:
    given, warnings = game_routes.given_session(route)
    link = given.match
    name = link.notes.get(LINK_TAG)
    if not name:
        return given_game(services, given, warnings)
    link.time_control = ()
    offered_by = link.notes.pop(by_link.OFFER_TAG, "")
    copies = {copy.session: copy for copy in services.library.copies(name)}
    if not copies:
        services.notices.add(*warnings)
    arrival = by_link.receive(link, copies)
    game = copies.get(arrival.session) or SavedSession(arrival.session)
    services.notices.add(arrival.notice)
    if arrival.departs:
        services.show(DepartureDialog(services, game, link))
    session = game.session
    if arrival.update is None:
        screen = at_saved_address(services, game)
    else:
        screen = PlayScreen(services, game)
        arrival.deliver()
        if not game.key:  # A link that has no move yet changes nothing, so nothing has saved it.
            table.save(services, game)
    is_current = session.match.moves == link.moves and session.persons_turn
    if is_current and offered_by == link.opponent(link.turn):
        session.set_draw_offer(offered_by)
    ask_about_draw(services, session)
    return screen


class DepartureAction(Action):
    KEEP_BOTH = auto()


class DepartureDialog(Dialog):
    def __init__(self, services: Services, ours: SavedSession, link: Match) -> None:
        super().__init__(
            _("This link departs from your game"),
            tag("p", _difference(ours.session.match, link)),
            widgets.row(
                widgets.button(
                    _("Open the link as a separate game"), DepartureAction.KEEP_BOTH, cls="primary"
                ),
                widgets.button(_("Stay with my game"), AppAction.CLOSE_DIALOG),
                cls="stacked",
            ),
        )
        self._services, self._ours, self._link = services, ours, link

    def handlers(self) -> Handlers:
        return {DepartureAction.KEEP_BOTH: lambda __: self._keep_both()}

    def _keep_both(self) -> None:
        game = self._services.library.add_version(self._ours, self._link)
        self._services.navigator.go(routes.SavedGame(game.key))


def _difference(ours: Match, link: Match) -> str:
    for shared, (our_move, its_move) in enumerate(zip(ours.moves, link.moves, strict=False)):
        if our_move != its_move:
            return ngettext(
                "They part after {count:,}\u00a0move: you have {ours}, and the link has {theirs}. "
                "Someone may have taken a move back. Both games can be kept.",
                "They part after {count:,}\u00a0moves: you have {ours}, and the link has {theirs}. "
                "Someone may have taken a move back. Both games can be kept.",
                shared,
            ).format(count=shared, ours=our_move, theirs=its_move)
    return _("Its set-up is not the same. Both games can be kept.")
