"""What a game against the computer does for the journey, as its result shows it."""

from collections.abc import Callable, Sequence
from enum import auto

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.draw import faces
from candlebre.draw.art import Prize
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.i18n import _
from candlebre.storage.achievements import MOST_STARS, Achievements
from candlebre.storage.library import SavedSession
from candlebre.ui import routes, widgets
from candlebre.ui.screen import Action, Handlers
from candlebre.ui.screens import prizes
from candlebre.ui.screens.play.standings import Standings
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents, stars

TRIES_BEFORE_OFFER = 2
LARGEST_HANDICAP = 4


class ClimbAction(Action):
    MEET = auto()
    """The value is a level."""
    USE_PRIZE = auto()


def head_start(route: routes.Journey, achievements: Achievements) -> Markup | None:
    """The opponent's offer of a handicap, which grows with each game that is not won."""
    tries = achievements.tries_running(route.box.id, route.stage)
    if tries < TRIES_BEFORE_OFFER or not route.box.handicap:
        return None
    eased = route._replace(handicap=min(tries, LARGEST_HANDICAP))
    return widgets.link(_("Take a head start"), eased, "magic")


def _meet(level: int, label: str, icon: str, cls: str = "") -> Markup:
    return widgets.button(label, ClimbAction.MEET, str(level), icon=icon, cls=cls)


def _prize_between(box: Box, before: int, after: int) -> Prize | None:
    return next((prize for prize in box.prizes if before < prize.stars <= after), None)


class Climb(Standings):
    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game, self._session = services, game, game.session
        self._box, self._level = catalog.find(game.session.match.game.id), game.session.level
        self._standing: Child = None
        self._prize: Prize | None = None
        self._head_start: Markup | None = None

    @property
    def _again(self) -> routes.Journey:
        """A guest stays a guest, or their next win would be the last player's."""
        session = self._session
        is_guest = session.players.get(session.people[0]) == ""
        return routes.Journey(self._box, self._level, pace=session.played_for.pace, guest=is_guest)

    def follow(self) -> None:
        self._standing = self._prize = self._head_start = None
        if not (self._session.match.result and (earner := self._earner())):
            return
        self._head_start = head_start(self._again, earner)
        earned, before = earner.stars_in(self._box.id, self._game.log_key)
        if earned and self._session.level_beaten:
            gained = max(earned - before[self._level - 1], 0)
            self._prize = _prize_between(self._box, sum(before), sum(before) + gained)
            won = self._prize and self._prize_button(earner, self._prize)
            remark = (words := self._remark(earned, gained)) and tag("small", words)
            self._standing = (
                widgets.row(self._trail(earner, earned, before), won, cls="gains"),
                remark,
            )
        elif self._session.level_beaten and self._session.match.game.has_own_rules:
            self._standing = tag("small", _("Games by workshop rules earn no stars."))

    def standing(self) -> Child:
        return self._standing and tag("div", self._standing, cls="standing")

    def steps(self) -> Sequence[Markup]:
        """A game that was set up by hand keeps its set-up, and so has the usual buttons."""
        level = self._level
        if not self._session.played_for.stage:
            return ()
        if not self._session.level_beaten:
            easier = _meet(level - 1, _("Easier"), "back") if level > 1 else None
            second = self._head_start or easier
            return _meet(level, _("Rematch"), "turn", "primary"), *filter(None, [second])
        onward = widgets.link(_("See the summit"), routes.Journey(self._box), "mountain", "primary")
        if level < len(LEVELS):
            onward = _meet(level + 1, opponents.next_up(level + 1), "next", "primary")
        return onward, _meet(level, _("Rematch"), "turn")

    def handlers(self, on_prize: Callable[[], None]) -> Handlers:
        go = self._services.navigator.go
        return {
            ClimbAction.MEET: lambda level: go(self._again._replace(stage=int(level))),
            ClimbAction.USE_PRIZE: lambda __: self._use_prize(on_prize),
        }

    def _use_prize(self, then: Callable[[], None]) -> None:
        if self._prize and (earner := self._earner()):
            prizes.toggle(self._services, earner, self._box, self._prize, then)

    def _earner(self) -> Achievements | None:
        """A guest earns nothing, and is promised nothing."""
        services, (side,) = self._services, self._session.people
        if (seated := self._session.players.get(side)) is None:
            return services.achievements
        player = services.roster.by_id().get(seated)
        return player and Achievements(services.log, player)

    def _trail(self, earner: Achievements, earned: int, before: Sequence[int]) -> Markup:
        """The token climbs from the beaten opponent to the next, unless it was past there."""
        level, is_new_ground = self._level, not any(before[self._level - 1 :])
        ahead = faces.opponent(level + 1) if level < len(LEVELS) else icon("crown")
        return tag(
            "a",
            faces.opponent(level, "pleased"),
            stars.row(earned),
            (tag("span", stars.token(earner.player), cls="slope"), ahead)
            if is_new_ground
            else None,
            tag("span", _("Journey"), cls="unseen"),
            href=widgets.href(routes.Journey(self._box)),
            cls="ascent",
        )

    def _prize_button(self, earner: Achievements, prize: Prize) -> Markup:
        is_used = prizes.is_in_use(earner, self._box, prize)
        label = (
            tag("b", prize.title),
            " ",
            tag("small", _("In use") if is_used else _("Won! Use it")),
        )
        content = prizes.picture(self._box, prize), tag("span", label)
        return widgets.control(
            "button won", content, ClimbAction.USE_PRIZE, None, aria_pressed=flag(is_used)
        )

    def _remark(self, earned: int, gained: int) -> str:
        if earned < MOST_STARS:
            return _("Win with no hint, undo or handicap for two stars.")
        return "" if gained else _("You had these two stars already.")
