"""Another game after this one: a rematch, or playing on from a position for practice."""

from collections.abc import Callable, Sequence
from enum import auto

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.core.game import CHARACTERS, RULES_NAME, AnyGame, name_tag
from candlebre.core.match import Match
from candlebre.draw import faces
from candlebre.draw.faces import GUEST
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.by_link import LINK_TAG
from candlebre.play.contest import Contest, Entrant
from candlebre.play.seats import Computer, Friend, LiveFriend, Person, Seat
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.screen import Action, Dialog, Handlers
from candlebre.ui.screens.play import table
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents, set_ups


class RematchAction(Action):
    SWAP_SIDES = auto()
    SAME_SIDES = auto()
    TOGGLE_WINNER_GIVES = auto()


class RematchDialog(Dialog):
    def __init__(self, services: Services, game: SavedSession) -> None:
        super().__init__(_("Rematch"))
        self._services, self._game, self._session = services, game, game.session
        rules = game.session.match.game
        self._handicap = catalog.find(rules.id).handicap_in(rules.tags)
        self._winner_gives = False

    def handlers(self) -> Handlers:
        return {
            RematchAction.SWAP_SIDES: lambda __: self._start(swaps=True),
            RematchAction.SAME_SIDES: lambda __: self._start(swaps=False),
            RematchAction.TOGGLE_WINNER_GIVES: lambda __: self._toggle_winner_gives(),
        }

    def body(self) -> Child:
        return self._for_two() if self._session.two_at_screen else self._for_one()

    def _for_one(self) -> Child:
        session, handicap = self._session, self._handicap
        same, swapped = (
            game_routes.rematch(session, swap, self._game.back) for swap in (False, True)
        )
        result = session.match.result
        links = [
            widgets.link(_("Swap sides"), swapped, "flip", "primary"),
            widgets.link(_("Same sides"), same, "turn"),
        ]
        winner = result.winner if result else None
        if winner and handicap and handicap.room(winner):
            label = set_ups.WINNER_GIVES[handicap.kind]
            links.append(widgets.link(label, same._replace(handicap_for=winner), "crown"))
        return widgets.row(links, cls="stacked")

    def _for_two(self) -> Child:
        switch = None
        if self._handicap:
            label, note = (
                set_ups.WINNER_GIVES[self._handicap.kind],
                _("After each win, whichever side they play next"),
            )
            action = RematchAction.TOGGLE_WINNER_GIVES
            switch = widgets.switch(label, note, action, "", self._winner_gives)
        swap = widgets.button(_("Swap sides"), RematchAction.SWAP_SIDES, icon="flip", cls="primary")
        same = widgets.button(_("Same sides"), RematchAction.SAME_SIDES, icon="turn")
        return (
            tag("p", _("The score is kept from game to game.")),
            switch,
            widgets.row(swap, same, cls="stacked"),
        )

    def _toggle_winner_gives(self) -> None:
        self._winner_gives = not self._winner_gives

    def _start(self, swaps: bool) -> None:
        _keep_score(self._services, self._game, swaps, self._winner_gives)


def start(services: Services, game: SavedSession) -> None:
    """The usual rematch. Two people swap sides and keep score, and one person keeps their side."""
    if game.session.two_at_screen:
        _keep_score(services, game, swaps=True, winner_gives=False)
    else:
        services.navigator.go(game_routes.rematch(game.session, back=game.back))


def _keep_score(services: Services, game: SavedSession, swaps: bool, winner_gives: bool) -> None:
    """The game that has just ended is the match's first."""
    session = game.session
    match, following = session.match, game_routes.rematch(session, swap=True)
    tags = {**following.tags, **_shared_handicap(match.game)}
    entrants = tuple(
        _entrant(session, number, side) for number, side in enumerate(match.game.sides, 1)
    )
    contest = Contest(
        match.game.id,
        tags,
        following.placed,
        entrants,
        swaps=swaps,
        winner_gives=winner_gives,
        rules_name=match.notes.get(RULES_NAME, ""),
        characters=following.names.get(CHARACTERS, ""),
    )
    key = services.contests.add(contest)
    session.played_for = contest.played_for(key, 1)
    services.library.save(game)
    services.navigator.go(routes.Contest(key, 2))


def _entrant(session: Session, number: int, side: str) -> Entrant:
    name = session.name_of(side) or names.of_guest(number)
    match = session.match
    clock = str(match.allowance(side)) if match.time_control else ""
    return Entrant(session.players.get(side, ""), name, GUEST, _given_by(match, side), clock=clock)


def swapped_with_handicap(session: Session) -> routes.NewGame:
    """The next game with the sides swapped, in which each person gives as much as in this one."""
    match, following = session.match, game_routes.rematch(session, swap=True)
    owed = {match.opponent(side): _given_by(match, side) for side in match.game.sides}
    box, tags = following.box, {**following.tags, **_shared_handicap(match.game)}
    if any(owed.values()) and (handicap := box.handicap_in(tags)):
        return following._replace(tags=handicap.tags(tags, handicap.suggest(owed)))
    return following


def _shared_handicap(game: AnyGame) -> dict[str, str]:
    """The pieces of the even game are given up by the game, and by neither person."""
    imbalance = catalog.find(game.id).imbalance
    even = imbalance.even.get(game.handicap_tag, "") if imbalance else ""
    is_in_force = set(even.split()) <= set(game.tags.get(game.handicap_tag, "").split())
    return {game.handicap_tag: even} if even and is_in_force and not game.is_designed else {}


def _given_by(match: Match, side: str) -> int:
    """A side's handicap, without what belongs to a position, named rules or the even game."""
    game = match.game
    handicap = catalog.find(game.id).handicap_in(game.tags)
    if handicap is None or RULES_NAME in match.notes:
        return 0
    shared = " ".join(_shared_handicap(game).values()).split()
    return len([thing for thing in handicap.given(side) if thing not in shared])


TWO_PLAYERS, BY_LINK, LIVE = 0, -1, -2
PEOPLE = {
    TWO_PLAYERS: (Person.kind, "people", _("Two players")),
    LIVE: (LiveFriend.kind, "live", _("Live")),
    BY_LINK: (Friend.kind, "send", _("By link")),
}
"""The choices in place of a level, each with its kind of seat, its icon and its label."""


class PlayOnAction(Action):
    CHOOSE_SIDE = auto()
    CHOOSE_LEVEL = auto()
    START = auto()


class OpponentDialog(Dialog):
    """Choosing a side and an opponent. The final choice is given to `start`."""

    def __init__(
        self,
        title: str,
        match: Match,
        side: str,
        level: int,
        start: Callable[[str, int], None],
        people: Sequence[int] = (TWO_PLAYERS,),
    ) -> None:
        super().__init__(title)
        self._people = people
        self._match, self._side, self._level, self._start = match, side, level, start

    def handlers(self) -> Handlers:
        return {
            PlayOnAction.CHOOSE_SIDE: self._choose_side,
            PlayOnAction.CHOOSE_LEVEL: self._choose_level,
            PlayOnAction.START: lambda __: self._start(self._side, self._level),
        }

    def body(self) -> Child:
        called = catalog.find(self._match.game.id).wording.sides
        sides = [
            widgets.chip(called[side], PlayOnAction.CHOOSE_SIDE, side, side == self._side)
            for side in self._match.game.sides
        ]
        opponents = [self._opponent(level.number) for level in LEVELS]
        return (
            widgets.group(_("You play"), sides),
            tag(
                "div",
                # Translators: A heading over the opponents to choose from.
                widgets.group(_("Against"), opponents, map(self._person, self._people)),
                cls="rivals",
            ),
            tag("p", _("{side} to move first.").format(side=called[self._match.turn]), cls="note"),
            widgets.main_button(_("Start"), PlayOnAction.START, "play", element=None),
        )

    def _opponent(self, level: int) -> Child:
        label = faces.opponent(level), tag("span", f"{level} {opponents.LEVELS[level].name}")
        return widgets.chip(label, PlayOnAction.CHOOSE_LEVEL, str(level), level == self._level)

    def _person(self, choice: int) -> Child:
        __, picture, label = PEOPLE[choice]
        is_chosen = self._level == choice
        return widgets.chip(
            (icon(picture), label), PlayOnAction.CHOOSE_LEVEL, str(choice), is_chosen
        )

    def _choose_side(self, side: str) -> None:
        self._side = side

    def _choose_level(self, level: str) -> None:
        self._level = int(level)


def play_on_dialog(services: Services, match: Match, side: str, level: int) -> OpponentDialog:
    def start(chosen_side: str, chosen_level: int) -> None:
        copy = match.until(len(match.moves))
        if (chosen_side, chosen_level) != (side, level):  # The names were for the other seats.
            for each in match.game.sides:
                copy.notes.pop(name_tag(each), None)
        _play_on(services, copy, chosen_side, chosen_level)

    return OpponentDialog(_("Play from here"), match, side, level, start)


def _play_on(services: Services, match: Match, side: str, level: int) -> None:
    sides = match.game.sides
    match.notes.pop(LINK_TAG, None)
    match.time_control = ()
    rival: Seat = Person() if level == TWO_PLAYERS else Computer(level)
    session = Session(match, [Person() if each == side else rival for each in sides])
    session.practice = True
    session.flipped = session.two_at_screen and side != sides[0]
    table.seat_whoever_plays(services, session)
    services.navigator.go(routes.SavedGame(services.library.add(session).key))
    if match.has_secrets and "Board" not in match.game.tags:
        services.notices.add(_("This is for practice: the review has shown the hidden cards."))
