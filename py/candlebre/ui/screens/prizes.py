"""A player's shelf of prizes, and putting one to use."""

from collections.abc import Callable
from enum import auto
from functools import cache

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.errors import Refusal
from candlebre.core.game import HIDDEN
from candlebre.draw import diagram, faces
from candlebre.draw.art import BACK, BOARD, PICTURE, PIECES, Prize
from candlebre.draw.geometry import at
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.i18n import _, ngettext
from candlebre.play import names
from candlebre.storage.achievements import Achievements
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.players import PlayerDialog, change_picture, spare_picture
from candlebre.ui.services import Services
from candlebre.ui.widgets import stars

_KINDS = {
    BOARD: _("Board"),
    PIECES: _("Pieces"),
    BACK: _("For hidden cards"),
    PICTURE: _("Picture"),
}


def picture(box: Box, prize: Prize) -> Markup:
    return tag("span", _picture(box, prize.id), cls="prize-picture")


@cache
def _picture(box: Box, prize_id: str) -> Markup:
    (prize,) = (each for each in box.prizes if each.id == prize_id)
    if prize.kind == PICTURE:
        return faces.picture(prize.id)
    game = box.sample_game({})
    art = box.art(game, look={prize.kind: prize.style})
    if prize.kind == BOARD:
        left, top, width, height = art.frame
        shown = min(width * 0.6, 10 * art.reach)
        return diagram.picture((left, top + height - shown / 1.5, shown, shown / 1.5), art.ground())
    by_side = {game.read_piece(piece).side: piece for piece in box.controls(game).palette()[::-1]}
    pieces = [side[0] + HIDDEN if prize.kind == BACK else by_side[side] for side in game.sides]
    left, top, width, height = art.piece_frame(art.hand_tilt)
    pair = [
        tag("g", art.piece(piece, art.hand_tilt), transform=at(n * width, 0))
        for n, piece in enumerate(pieces)
    ]
    return diagram.picture((left, top, 2 * width, height), pair)


def is_in_use(earner: Achievements, box: Box, prize: Prize) -> bool:
    if prize.kind == PICTURE:
        return earner.player is not None and earner.player.picture == prize.id
    return prize in earner.in_use(box)


def toggle(
    services: Services, earner: Achievements, box: Box, prize: Prize, then: Callable[[], None]
) -> None:
    """Use a prize, or put it back on the shelf. A picture needs a player to wear it."""
    player, is_used = earner.player, is_in_use(earner, box, prize)
    if prize.kind != PICTURE:
        earner.choose(box.id, prize.kind, "" if is_used else prize.id, services.host.now())
    elif player is None:
        services.show(PlayerDialog(services, lambda __: then(), picture=prize.id))
    elif is_used:
        change_picture(services, player, spare_picture(services, player))
        services.look_who_plays()
    elif wearer := next((p for p in services.roster.present() if p.picture == prize.id), None):
        message = _("{name} has that picture now, and no two players share one.")
        raise Refusal(message.format(name=names.in_sentence(wearer.name)))
    else:
        change_picture(services, player, prize.id)
        services.look_who_plays()
    then()


class ShelfAction(Action):
    TOGGLE = auto()
    """The value is a game's id, a space, and a prize's id."""


class ShelfScreen(Screen):
    def __init__(self, services: Services, route: routes.Prizes) -> None:
        services.look_who_plays()
        self._services = services
        self._boxes = sorted(catalog.BOXES, key=lambda box: box.id != route.game)
        first = self._boxes[0]
        self._back = routes.Journey(first) if first.id == route.game else routes.Players()

    def handlers(self) -> Handlers:
        return {ShelfAction.TOGGLE: lambda value: self._toggle(*value.split())}

    def view(self, parts: Parts) -> None:
        player = self._services.achievements.player
        whose = player and tag(
            "p", faces.picture(player.picture), widgets.person(player.name), cls="whose"
        )
        about = _("Stars win these. Tap one of yours to use it, and again to put it back.")
        shelves = [self._shelf(box) for box in self._boxes if box.prizes]
        page = widgets.page(_("Prizes"), self._back, None, whose, tag("p", about), shelves)
        parts.fill("app", page)

    def _shelf(self, box: Box) -> Child:
        earner = self._services.achievements
        won = earner.prizes(box)
        total = widgets.link(
            stars.total(earner.stars(box.id)), routes.Journey(box), "star", "quiet"
        )
        things = [
            self._won(box, prize) if prize in won else _to_win(box, prize) for prize in box.prizes
        ]
        heading = widgets.row(tag("h2", box.title), total, cls="row heading")
        return tag("section", heading, widgets.row(things, cls="shelf"))

    def _won(self, box: Box, prize: Prize) -> Markup:
        is_used = is_in_use(self._services.achievements, box, prize)
        note = tag("small", (icon("yes"), _("In use")) if is_used else _KINDS[prize.kind])
        content = picture(box, prize), tag("b", prize.title), " ", note
        value = f"{box.id} {prize.id}"
        return widgets.control(
            "prize", content, ShelfAction.TOGGLE, value, aria_pressed=flag(is_used)
        )

    def _toggle(self, game: str, prize_id: str) -> None:
        box, services = catalog.find(game), self._services
        for prize in services.achievements.prizes(box):
            if prize.id == prize_id:
                toggle(services, services.achievements, box, prize, then=lambda: None)


def _to_win(box: Box, prize: Prize) -> Markup:
    # Translators: The stars that win a prize.
    price = ngettext("At {count} star", "At {count} stars", prize.stars).format(count=prize.stars)
    content = picture(box, prize), tag("b", prize.title), " ", tag("small", price)
    return tag("div", content, cls="prize to-win")
