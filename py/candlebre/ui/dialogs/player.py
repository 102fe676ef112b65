"""The dialog that makes a player, or changes one."""

import json
from collections.abc import Callable
from enum import auto

from candlebre.core.errors import RecordError
from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play import names
from candlebre.storage.roster import MOST_PLAYERS, Player
from candlebre.ui import widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.services import Services
from candlebre.wording import players as words


class PlayerAction(Action):
    SAVE = auto()
    """Its value is the form's fields, as JSON."""


def check_room(services: Services) -> None:
    if len(services.roster.present()) >= MOST_PLAYERS:
        raise RecordError(words.FULL.format(most=MOST_PLAYERS))


def is_name_taken(services: Services, name: str, wanted_by: Player | None) -> bool:
    return any(
        other.name.casefold() == name.casefold() and not (wanted_by and wanted_by.id == other.id)
        for other in services.roster.present()
    )


class PlayerDialog(Dialog):
    """The browser holds what is typed and chosen until Save, so a refusal loses none of it."""

    def __init__(
        self,
        services: Services,
        then: Callable[[str], None],
        player: Player | None = None,
        more: Child = None,
    ) -> None:
        """`then` is given the player's id."""
        if player is None:
            check_room(services)
        self._services, self._then, self._player = services, then, player
        self._free = services.roster.free_pictures()
        self._picture = player.picture if player else self._free[0]
        pictures = widgets.row(map(self._choice, faces.PICTURES), cls="choices pictures")
        form = tag(
            "form",
            widgets.name_box(words.NAME, player.name if player else ""),
            tag("fieldset", tag("legend", words.PICTURE), pictures),
            widgets.row(
                tag("button", words.SAVE, type="submit", cls="button primary wide-button"), more
            ),
            data_submit=str(PlayerAction.SAVE),
            data_fields=True,
        )
        super().__init__(words.CHANGE_TITLE if player else words.NEW_TITLE, form)

    def handlers(self) -> Handlers:
        return {PlayerAction.SAVE: lambda fields: self._save(**json.loads(fields))}

    def _choice(self, picture: str) -> Markup:
        is_chosen, label = picture == self._picture, words.PICTURES[picture]
        control = tag(
            "input",
            type="radio",
            name="picture",
            value=picture,
            checked=is_chosen,
            disabled=not is_chosen and picture not in self._free,
            aria_label=label,
        )
        return tag("label", control, faces.picture(picture))

    def _save(self, name: str, picture: str = "") -> None:
        roster, player, picture = self._services.roster, self._player, picture or self._picture
        # A child who cannot type yet is called by their picture.
        name = names.tidy(name) or words.PICTURES.get(picture) or (player.name if player else "")
        if is_name_taken(self._services, name, player):
            raise RecordError(words.NAME_TAKEN.format(name=names.in_sentence(name)))
        if player is None:
            check_room(self._services)
            is_first = not roster.present()
            player = roster.add(name, picture)
            if is_first:
                self._services.log.claim(player.id)
        else:
            roster.change(player.id, name=name, picture=picture)
        self._services.dialog = None
        self._services.host.keep_storage()
        self._services.look_who_plays()
        self._then(player.id)
