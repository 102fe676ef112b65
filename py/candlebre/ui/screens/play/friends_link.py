"""Opening a `#play=` link, which may be a friend's move in a game by link."""

from enum import auto

from candlebre import catalog
from candlebre.core.match import Match
from candlebre.draw.markup import tag
from candlebre.play import by_link
from candlebre.play.by_link import Arrival, News
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.screen import Screen
from candlebre.ui.screens.play import opening
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.services import Services
from candlebre.wording import sharing as words

_NOTICES = {
    News.SAME: words.SAME,
    News.OLDER: words.OLDER,
    News.MOVE_MADE_ELSEWHERE: words.ELSEWHERE,
    News.RESIGNATION_CROSSED: words.RESIGNED,
    News.ENDED_BEFORE_RESIGNATION: words.ENDED_FIRST,
}


def open_link(services: Services, route: routes.GivenGame) -> Screen:
    given, warnings = game_routes.given_session(route)
    link = given.match
    name = link.notes.get(by_link.LINK_TAG)
    if not name:
        return opening.given_game(services, given, warnings)
    offered_by = link.notes.pop(by_link.OFFER_TAG, "")
    copies = {copy.session: copy for copy in services.library.copies(name)}
    if not copies:
        services.notices.add(*warnings)
    arrival = by_link.receive(link, copies)
    game = copies.get(arrival.session) or SavedSession(arrival.session)
    services.notices.add(_notice(arrival))
    if arrival.news is News.DEPARTS:
        services.dialog = DepartureDialog(services, game, link)
    session = game.session
    if arrival.update is None:
        screen = opening.at_saved_address(services, game)
    else:
        screen = PlayScreen(services, game)
        session.catch_up(arrival.update)
    is_current = session.match.moves == link.moves and session.persons_turn
    if is_current and offered_by == link.opponent(link.turn):
        session.set_draw_offer(offered_by)
    opening.ask_about_draw(services, session)
    return screen


def _notice(arrival: Arrival) -> str:
    names = catalog.find(arrival.session.match.game.id).wording.sides
    notice = _NOTICES.get(arrival.news, "")
    return notice.format(side=names.get(arrival.resigner), move=arrival.move_made_elsewhere)


class DepartureAction(Action):
    KEEP_BOTH = auto()


class DepartureDialog(Dialog):
    def __init__(self, services: Services, ours: SavedSession, link: Match) -> None:
        super().__init__(
            words.DEPARTS_TITLE,
            tag("p", _difference(ours.session.match, link)),
            widgets.row(
                widgets.button(words.OPEN_SEPARATELY, DepartureAction.KEEP_BOTH, cls="primary"),
                widgets.button(words.STAY, AppAction.CLOSE_DIALOG),
                cls="stacked",
            ),
        )
        self._services, self._ours, self._link = services, ours, link

    def handlers(self) -> Handlers:
        return {DepartureAction.KEEP_BOTH: lambda _: self._keep_both()}

    def _keep_both(self) -> None:
        session = Session(self._link, self._ours.session.seats.values())
        session.seat_known = self._ours.session.seat_known
        game = self._services.library.add(session, beside=self._ours.key)
        self._services.navigator.go(routes.SavedGame(game.key))


def _difference(ours: Match, link: Match) -> str:
    for shared, (our_move, its_move) in enumerate(zip(ours.moves, link.moves, strict=False)):
        if our_move != its_move:
            return words.parting(shared, our_move, its_move)
    return words.OTHER_SETUP
