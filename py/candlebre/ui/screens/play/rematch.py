"""The Rematch dialog. Between two people at one screen, it starts a running score."""

from enum import auto

from candlebre import catalog
from candlebre.core.game import RULES_NAME
from candlebre.draw.faces import GUEST
from candlebre.draw.markup import Child, tag
from candlebre.play.contest import Contest, Entrant, Fixture
from candlebre.play.session import Occasion
from candlebre.storage.contests import Contests
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.screens.play import earnings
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
        self._box = catalog.find(rules.id)
        can_give = self._box.handicap and "Board" not in rules.tags
        self._handicap = self._box.handicap(rules) if self._box.handicap and can_give else None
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
        if winner and handicap and len(handicap.given(winner)) < handicap.most(winner):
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
        tags = {**following.tags, **self._shared_handicap()}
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
        )
        contests = Contests(services.store, services.host.now, services.rng)
        key = contests.add(contest)
        session.occasion = Occasion(contest=key, number=1)
        services.library.save(self._game)
        contests.enter(
            key, 1, Fixture((0, 1), self._game.key, earnings.first_sides_points(session))
        )
        services.navigator.go(routes.Contest(key, 2))

    def _shared_handicap(self) -> dict[str, str]:
        """The pieces of the even game are given up by the game, and by neither person."""
        game, imbalance = self._session.match.game, self._box.imbalance
        even = imbalance.even.get(game.handicap_tag, "") if imbalance else ""
        is_in_force = set(even.split()) <= set(game.tags.get(game.handicap_tag, "").split())
        return {game.handicap_tag: even} if even and is_in_force else {}

    def _entrant(self, number: int, side: str) -> Entrant:
        session = self._session
        shared = " ".join(self._shared_handicap().values()).split()
        is_in_the_rules = RULES_NAME in session.match.notes
        given = self._handicap.given(side) if self._handicap and not is_in_the_rules else []
        name = session.name_of(side) or words.GUEST.format(number=number)
        gives = len([thing for thing in given if thing not in shared])
        return Entrant(session.players.get(side, ""), name, GUEST, gives)
