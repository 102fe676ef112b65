"""The scoreboard's dialogs for someone who leaves, comes back, or was entered by mistake."""

from collections.abc import Callable
from enum import auto

from candlebre.core.errors import Refusal
from candlebre.draw.faces import GUEST
from candlebre.draw.markup import Child, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.contest import Contest, Entrant
from candlebre.storage.roster import Player
from candlebre.ui import widgets
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers
from candlebre.ui.screens.contests.set_up import new_guest
from candlebre.ui.screens.players import PlayerDialog
from candlebre.ui.services import Services
from candlebre.ui.widgets import scoreboard

WITHDRAWAL_RULE = _(
    "Whoever withdraws keeps their points, and each game that they have left is a win for their "
    "opponent, until they come back."
)


class ChangeAction(Action):
    # The value of the first three is an entrant's place.
    WITHDRAW = auto()
    COME_BACK = auto()
    CHOOSE_ENTRANT = auto()
    CHOOSE_PLAYER = auto()
    """The value is a player's id, or nothing for a guest."""
    ADD_PLAYER = auto()
    REPLACE = auto()


class WithdrawalDialog(Dialog):
    def __init__(self, services: Services, key: str, on_change: Callable[[], None]) -> None:
        super().__init__(_("Who is still playing?"))
        self._services, self._key, self._on_change = services, key, on_change
        self._contest = scoreboard.current(services, key)

    def handlers(self) -> Handlers:
        return {
            ChangeAction.WITHDRAW: lambda place: self._set(int(place), is_withdrawn=True),
            ChangeAction.COME_BACK: lambda place: self._set(int(place), is_withdrawn=False),
        }

    def body(self) -> Child:
        choices = [
            widgets.face_button(
                each.name,
                each.picture,
                ChangeAction.COME_BACK if each.withdrawn else ChangeAction.WITHDRAW,
                str(place),
                not each.withdrawn,
            )
            for place, each in enumerate(self._contest.entrants)
        ]
        return (
            tag("p", _("Tap a face to withdraw, and again to come back."), cls="aim"),
            widgets.row(choices, cls="faces attendance"),
            tag("p", WITHDRAWAL_RULE, cls="note"),
            widgets.button(_("Done"), AppAction.CLOSE_DIALOG, cls="primary start"),
        )

    def _set(self, place: int, is_withdrawn: bool) -> None:
        self._services.contests.set_withdrawn(self._key, place, is_withdrawn)
        self._contest = scoreboard.current(self._services, self._key)
        self._on_change()


class ReplacementDialog(Dialog):
    """Nothing changes until Replace is pressed, and another replacement changes it back."""

    def __init__(self, services: Services, key: str, on_change: Callable[[], None]) -> None:
        super().__init__(_("Replace someone"))
        self._services, self._key, self._on_change = services, key, on_change
        self._place: int | None = None
        self._player: str | None = None
        self._read()

    def handlers(self) -> Handlers:
        return {
            ChangeAction.CHOOSE_ENTRANT: self._choose_entrant,
            ChangeAction.CHOOSE_PLAYER: self._choose_player,
            ChangeAction.ADD_PLAYER: lambda __: self._services.show(
                PlayerDialog(self._services, self._take_new_player)
            ),
            ChangeAction.REPLACE: lambda __: self._replace(),
        }

    def body(self) -> Child:
        entrants = [
            widgets.face_button(
                each.name, each.picture, ChangeAction.CHOOSE_ENTRANT, str(n), n == self._place
            )
            for n, each in enumerate(self._contest.entrants)
        ]
        others = [
            widgets.face_button(
                each.name,
                each.picture,
                ChangeAction.CHOOSE_PLAYER,
                each.id,
                each.id == self._player,
            )
            for each in self._others
        ]
        is_ready = self._place is not None and self._player is not None
        return (
            scoreboard.face_group(_("Who is it now?"), entrants),
            scoreboard.face_group(_("Who should it be?"), others),
            tag(
                "p",
                _("They take over the points, and the games so far go into their own record."),
                cls="note",
            ),
            widgets.row(
                widgets.button(
                    _("Replace"), ChangeAction.REPLACE, icon="yes", cls="primary", enabled=is_ready
                ),
                widgets.button(_("Add a player"), ChangeAction.ADD_PLAYER, icon="add"),
                cls="tiles in-sight",
            ),
        )

    def _read(self) -> None:
        self._contest: Contest = scoreboard.current(self._services, self._key)
        entered = {entrant.player for entrant in self._contest.entrants}
        present = self._services.roster.present()
        self._others = [player for player in present if entered.isdisjoint(player.ids)]
        self._others.append(Player("", _("Guest"), GUEST))

    def _choose_entrant(self, place: str) -> None:
        self._place = int(place)

    def _choose_player(self, player: str) -> None:
        self._player = player

    def _take_new_player(self, player: str) -> None:
        self._read()
        self._player = player
        self._services.show(self)

    def _replace(self) -> None:
        self._read()
        player = next((each for each in self._others if each.id == self._player), None)
        if player is None or self._place is None:
            self._player = None
            raise Refusal(_("The players have changed in another tab. Choose again."))
        entrants = self._contest.entrants
        newcomer = Entrant(player.id, names.shortened(player.name), player.picture)
        if not player.id:
            others = entrants[: self._place] + entrants[self._place + 1 :]
            newcomer = new_guest(self._services, others, self._place)
        self._services.contests.replace(self._key, self._place, newcomer)
        self._services.show(None)
        self._on_change()
