"""The Rematch dialog. Between two people at one screen, it starts a running score."""

from enum import auto

from candlebre import catalog
from candlebre.core.game import RULES_NAME, AnyGame
from candlebre.core.match import Match
from candlebre.draw.faces import GUEST
from candlebre.draw.markup import Child, tag
from candlebre.play.contest import Contest, Entrant
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.services import Services
from candlebre.wording import contests as words
from candlebre.wording import handicap as handicap_words
from candlebre.wording import play


class RematchAction(Action):
    SWAP_SIDES = auto()
    SAME_SIDES = auto()
    TOGGLE_WINNER_GIVES = auto()


class RematchDialog(Dialog):
    def __init__(self, services: Services, game: SavedSession) -> None:
        super().__init__(play.REMATCH)
        self._services, self._game, self._session = services, game, game.session
        rules = game.session.match.game
        self._handicap = catalog.find(rules.id).handicap_in(rules.tags)
        self._winner_gives = False

    def handlers(self) -> Handlers:
        return {
            RematchAction.SWAP_SIDES: lambda _: self._keep_score(swaps=True),
            RematchAction.SAME_SIDES: lambda _: self._keep_score(swaps=False),
            RematchAction.TOGGLE_WINNER_GIVES: lambda _: self._toggle_winner_gives(),
        }

    def body(self) -> Child:
        return self._for_two() if self._session.two_at_screen else self._for_one()

    def _for_one(self) -> Child:
        session, handicap = self._session, self._handicap
        same, result = game_routes.rematch(session), session.match.result
        links = [
            widgets.link(
                words.SWAP_SIDES, game_routes.rematch(session, swap=True), "flip", "primary"
            ),
            widgets.link(words.SAME_SIDES, same, "turn"),
        ]
        winner = result.winner if result else None
        if winner and handicap and handicap.room(winner):
            label = handicap_words.WINNER_GIVES[handicap.kind]
            links.append(widgets.link(label, same._replace(handicap_for=winner), "crown"))
        return widgets.row(links, cls="stacked")

    def _for_two(self) -> Child:
        switch = None
        if self._handicap:
            label, note = handicap_words.WINNER_GIVES[self._handicap.kind], words.WINNER_GIVES_NOTE
            action = RematchAction.TOGGLE_WINNER_GIVES
            switch = widgets.switch(label, note, action, "", self._winner_gives)
        swap = widgets.button(
            words.SWAP_SIDES, RematchAction.SWAP_SIDES, icon="flip", cls="primary"
        )
        same = widgets.button(words.SAME_SIDES, RematchAction.SAME_SIDES, icon="turn")
        return tag("p", words.SCORE_IS_KEPT), switch, widgets.row(swap, same, cls="stacked")

    def _toggle_winner_gives(self) -> None:
        self._winner_gives = not self._winner_gives

    def _keep_score(self, swaps: bool) -> None:
        """The game that has just ended is the match's first."""
        services, session = self._services, self._session
        match, following = session.match, game_routes.rematch(session, swap=True)
        tags = {**following.tags, **_shared_handicap(match.game)}
        entrants = tuple(
            self._entrant(number, side) for number, side in enumerate(match.game.sides, 1)
        )
        contest = Contest(
            match.game.id,
            tags,
            following.placed,
            entrants,
            swaps=swaps,
            winner_gives=self._winner_gives,
            rules_name=match.notes.get(RULES_NAME, ""),
        )
        key = services.contests.add(contest)
        session.occasion = contest.occasion(key, 1)
        services.library.save(self._game)
        services.navigator.go(routes.Contest(key, 2))

    def _entrant(self, number: int, side: str) -> Entrant:
        session = self._session
        name = session.name_of(side) or words.GUEST.format(number=number)
        return Entrant(session.players.get(side, ""), name, GUEST, _given_by(session.match, side))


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
    return {game.handicap_tag: even} if even and is_in_force else {}


def _given_by(match: Match, side: str) -> int:
    """Not counting what belongs to a position, to named rules or to the even game."""
    game = match.game
    handicap = catalog.find(game.id).handicap_in(game.tags)
    if handicap is None or RULES_NAME in match.notes:
        return 0
    shared = " ".join(_shared_handicap(game).values()).split()
    return len([thing for thing in handicap.given(side) if thing not in shared])
