"""The questions that settle whose progress is whose, where an import has left that in doubt.

Nothing is lost by leaving one unanswered: two players stay two, and Players asks the other again.
"""

from collections.abc import Callable, Sequence
from enum import auto
from functools import partial

from candlebre.draw import faces
from candlebre.draw.markup import tag
from candlebre.play import names
from candlebre.storage.achievements import Achievements
from candlebre.storage.roster import Player
from candlebre.ui import people, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.player import PlayerDialog
from candlebre.ui.services import Services
from candlebre.wording import players as words
from candlebre.wording import saving


class WhoseAction(Action):
    ONE_PERSON = auto()
    TWO_PEOPLE = auto()
    CLAIM = auto()
    """Its value is a player's id."""
    SOMEONE_ELSE = auto()


def has_unclaimed(services: Services) -> bool:
    """Whether a device that has players also has things that were earned without a name."""
    return bool(services.roster.present() and Achievements(services.log, None).counts())


def ask(
    services: Services, then: Callable[[], None], doubles: Sequence[tuple[str, str]] = ()
) -> None:
    """Open the next question, if any. `doubles` are pairs of ids that may be one person's."""

    def go_on(rest: Sequence[tuple[str, str]]) -> None:
        services.dialog = None
        services.look_who_plays()
        then()
        ask(services, then, rest)

    known = services.roster.by_id()
    pairs = [pair for pair in doubles if known.keys() >= set(pair)]
    if pairs:
        newcomer, player = (known[each] for each in pairs[0])
        services.dialog = _SamePerson(services, newcomer, player, partial(go_on, pairs[1:]))
    elif has_unclaimed(services):
        services.dialog = _WhoseProgress(services, partial(go_on, ()))


class _SamePerson(Dialog):
    def __init__(
        self, services: Services, newcomer: Player, player: Player, then: Callable[[], None]
    ) -> None:
        name, other = names.in_sentence(player.name), names.in_sentence(newcomer.name)
        super().__init__(
            words.SAME_TITLE.format(name=name),
            widgets.row(
                (faces.picture(each.picture) for each in (player, newcomer)), cls="samples"
            ),
            tag("p", words.SAME.format(name=name, newcomer=other)),
            widgets.row(
                widgets.button(words.TWO_PEOPLE, WhoseAction.TWO_PEOPLE, icon="people"),
                widgets.button(words.ONE_PERSON, WhoseAction.ONE_PERSON, icon="yes"),
                cls="stacked",
            ),
        )
        self._merge, self._then = partial(services.roster.merge, newcomer, player), then

    def handlers(self) -> Handlers:
        return {
            WhoseAction.ONE_PERSON: lambda _: self._make_one(),
            WhoseAction.TWO_PEOPLE: lambda _: self._then(),
        }

    def _make_one(self) -> None:
        self._merge()
        self._then()


class _WhoseProgress(Dialog):
    def __init__(self, services: Services, then: Callable[[], None]) -> None:
        things = saving.things_earned(Achievements(services.log, None).counts())
        choices = [
            people.face_button(each.name, each.picture, WhoseAction.CLAIM, each.id, False)
            for each in services.roster.present()
        ]
        super().__init__(
            words.WHOSE_TITLE,
            tag("p", words.WHOSE.format(things=things)),
            widgets.row(choices, cls="faces"),
            widgets.row(
                widgets.button(words.SOMEONE_ELSE, WhoseAction.SOMEONE_ELSE, icon="add"),
                widgets.button(words.LATER, AppAction.CLOSE_DIALOG),
                cls="tiles",
            ),
        )
        self._services, self._then = services, then

    def handlers(self) -> Handlers:
        return {WhoseAction.CLAIM: self._claim, WhoseAction.SOMEONE_ELSE: lambda _: self._add()}

    def _claim(self, player_id: str) -> None:
        self._services.log.claim(player_id)
        self._then()

    def _add(self) -> None:
        self._services.dialog = PlayerDialog(self._services, self._claim)
