"""The dialogs that give a card a name, a colour and a picture. Every change is kept at once."""

from base64 import b64encode
from enum import auto
from functools import lru_cache

from candlebre.core.setup import CardPattern
from candlebre.draw import card_pictures, characters, diagram
from candlebre.draw.art import Character
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.formats import own_pictures
from candlebre.formats.own_pictures import PENS, RADIUS, THICK, THIN
from candlebre.i18n import _, pgettext
from candlebre.play.characters import LONGEST_NAME, tidy_name
from candlebre.ui import widgets
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers
from candlebre.ui.screens.workshop.design import Bench
from candlebre.ui.services import Services

_DISC = (-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS)
_ZOOM, _CLOSEST = 1.4, 6


class DecorateAction(Action):
    NAME = auto()
    NAME_AND_GO_ON = auto()
    COLOUR = auto()
    PICTURE = auto()
    DRAW = auto()
    PHOTO = auto()
    """Its value is a JPEG that the browser has shrunk for framing."""
    TURN_TO = auto()


class DrawAction(Action):
    STROKE = auto()
    """Its value is the x and y of each point."""
    PEN = auto()
    WIDTH = auto()
    TAKE_BACK = auto()


class FrameAction(Action):
    DRAG = auto()
    """Its value is the x and y of each point."""
    ZOOM = auto()
    USE = auto()
    CUT_OUT = auto()
    """Its value is the JPEG that the browser has cut out."""


class DecorateDialog(Dialog):
    def __init__(self, services: Services, bench: Bench, pattern: CardPattern, place: int) -> None:
        self.services, self._bench, self._pattern = services, bench, pattern
        self._turn_to(place)

    def handlers(self) -> Handlers:
        services = self.services
        return {
            DecorateAction.NAME: self._name,
            DecorateAction.NAME_AND_GO_ON: self._name_and_go_on,
            DecorateAction.COLOUR: lambda key: self.change(self.character._replace(colour=key)),
            DecorateAction.PICTURE: lambda key: self.change(self.character._replace(picture=key)),
            DecorateAction.DRAW: lambda __: services.show(DrawingDialog(self)),
            DecorateAction.PHOTO: lambda jpeg: services.show(FramingDialog(self, jpeg)),
            DecorateAction.TURN_TO: lambda place: self._turn_to(int(place)),
        }

    @property
    def character(self) -> Character:
        return self._bench.design.characters[self._place]

    def change(self, character: Character, gesture: object = None) -> None:
        self._bench.take(self._bench.design.with_character(self._place, character), gesture)

    def card(self) -> Markup:
        design, pattern = self._bench.design, self._pattern
        return self._bench.card_picture(pattern.letter + design.cards[self._place], self.character)

    def body(self) -> Child:
        character, gallery, button = self.character, self.services.gallery, widgets.button
        place, count = self._place, len(self._bench.design.cards)
        name = widgets.name_box(
            _("Name"), self._typed, LONGEST_NAME, "next", data_changed=str(DecorateAction.NAME)
        )
        form = tag("form", name, data_submit=str(DecorateAction.NAME_AND_GO_ON))
        turn_to = DecorateAction.TURN_TO
        ways_on = widgets.row(
            button(
                pgettext("card", "Previous"),
                turn_to,
                str((place - 1) % count),
                icon="back",
                cls="tool",
            ),
            button(
                pgettext("card", "Next"), turn_to, str((place + 1) % count), icon="next", cls="tool"
            ),
            button(_("Done"), AppAction.CLOSE_DIALOG, icon="yes", cls="tool"),
        )
        colours = [
            _swatch(title, _blob(paint), DecorateAction.COLOUR, key, key == character.colour)
            for key, (title, paint) in characters.COLOURS.items()
        ]
        pictures = [
            _swatch(
                title,
                _blob(characters.paint(character.colour), key),
                DecorateAction.PICTURE,
                key,
                key == character.picture,
            )
            for key, title in {"": _("No picture"), **card_pictures.TITLES}.items()
        ]
        chooser = tag(
            "input",
            type="file",
            accept="image/*",
            cls="unseen",
            data_photo=str(DecorateAction.PHOTO),
        )
        own = widgets.row(
            button(pgettext("with a pen", "Draw"), DecorateAction.DRAW, icon="edit"),
            tag("label", icon("picture"), tag("span", _("Photo")), chooser, cls="button"),
            cls="tiles",
        )
        is_elsewhere = character.picture and not characters.picture_of(
            gallery.with_picture(character)
        )
        elsewhere = _("This card’s picture is not on this device. Ask for the set as a file.")
        about = _(
            "Drawings and photos stay on this device, unless you save or send them in a file. A "
            "photo can be up to {limit} MB. Only a small part of it is kept, without its date or "
            "place."
        ).format(limit=own_pictures.PHOTO_LIMIT_MB)
        return tag(
            "div",
            tag("div", self.card(), form, ways_on, cls="sitting"),
            tag(
                "div",
                widgets.unsaved_warning(gallery.is_waiting(character.picture)),
                own,
                tag("p", elsewhere, cls="note") if is_elsewhere else None,
                widgets.group(_("Colour"), colours),
                widgets.group(_("Picture"), pictures),
                tag("p", about, cls="note"),
            ),
            cls="decorating",
        )

    def _turn_to(self, place: int) -> None:
        self._place, cards = place, self._bench.design.cards
        self._typed, self._typing = self.character.name, object()
        self.title = _("Card {number} of {total}").format(number=place + 1, total=len(cards))
        said = _("{label}: {value}").format(label=self.title, value=" ".join(cards[place]))
        self.services.display.announce(said)

    def _name(self, typed: str) -> None:
        self._typed = typed
        self.change(self.character._replace(name=tidy_name(typed)), self._typing)

    def _name_and_go_on(self, typed: str) -> None:
        self._name(typed)
        self._turn_to((self._place + 1) % len(self._bench.design.cards))


class DrawingDialog(Dialog):
    """It goes on with the card's drawing, if it has one. All its strokes are one step of Undo."""

    def __init__(self, card: DecorateDialog) -> None:
        super().__init__(_("Draw with a finger"))
        self._card, self._gallery = card, card.services.gallery
        self._strokes = own_pictures.strokes_of(self._gallery.find(card.character.picture) or {})
        self._without_strokes = "" if self._strokes else card.character.picture
        self._pen, self._width = next(iter(PENS)), THIN
        self._unfinished = ""
        """The picture that the last stroke made, which nothing else can be using."""

    def handlers(self) -> Handlers:
        return {
            DrawAction.STROKE: lambda points: self._keep(
                [*self._strokes, f"{self._pen} {self._width} {points}"]
            ),
            DrawAction.PEN: lambda pen: setattr(self, "_pen", pen),
            DrawAction.WIDTH: lambda width: setattr(self, "_width", int(width)),
            DrawAction.TAKE_BACK: lambda __: self._keep(self._strokes[:-1]),
            AppAction.CLOSE_DIALOG: lambda __: self._card.services.show(self._card),
        }

    def body(self) -> Child:
        pad = diagram.picture(
            _DISC,
            tag("circle", r=RADIUS, fill=characters.paint(self._card.character.colour)),
            map(own_pictures.draw_stroke, self._strokes),
            own_pictures.draw_stroke(f"{self._pen} {self._width}", "wet"),
            label=_("The drawing"),
            data_traced=str(DrawAction.STROKE),
        )
        pens = [
            _swatch(title, _blob(paint), DrawAction.PEN, key, key == self._pen)
            for key, (title, paint) in PENS.items()
        ]
        tools = widgets.row(
            [
                widgets.chip(label, DrawAction.WIDTH, str(width), width == self._width)
                for label, width in (
                    (pgettext("pen", "Thin"), THIN),
                    (pgettext("pen", "Thick"), THICK),
                )
            ],
            widgets.tool(_("Undo"), DrawAction.TAKE_BACK, "undo", bool(self._strokes)),
            widgets.button(_("Done"), AppAction.CLOSE_DIALOG, cls="primary"),
        )
        pen_box = tag("div", pens, cls="row", role="group", aria_label=_("Pens"))
        return tag("div", pad, tag("div", pen_box, tools), cls="easel")

    def _keep(self, strokes: list[str]) -> None:
        gallery, key, is_new = self._gallery, self._without_strokes, False
        if strokes:
            picture = own_pictures.drawing(strokes)
            is_new = not gallery.has(own_pictures.id_of(picture))
            key = gallery.add(picture)
        self._card.change(self._card.character._replace(picture=key), gesture=self)
        if self._unfinished:
            gallery.remove(self._unfinished)
        self._strokes, self._unfinished = strokes, key if is_new else ""


class FramingDialog(Dialog):
    """The whole photo is never stored. Lengths here are its pixels."""

    def __init__(self, card: DecorateDialog, jpeg: bytes) -> None:
        super().__init__(_("Choose the part to keep"))
        self._card, self._services = card, card.services
        self._jpeg, self._width, self._height = own_pictures.read_jpeg(jpeg)
        self._image = own_pictures.image(
            b64encode(self._jpeg).decode(), 0, 0, self._width, self._height
        )
        self._widest = min(self._width, self._height)
        self._frame(self._width / 2, self._height / 2, self._widest)

    def handlers(self) -> Handlers:
        return {
            FrameAction.DRAG: self._drag,
            FrameAction.ZOOM: lambda way: self._frame(
                self._x, self._y, self._side * _ZOOM ** int(way)
            ),
            FrameAction.USE: lambda __: self._services.host.cut_out(
                self._jpeg, self._part, own_pictures.PHOTO_PIXELS, str(FrameAction.CUT_OUT)
            ),
            FrameAction.CUT_OUT: self._keep,
            AppAction.CLOSE_DIALOG: lambda __: self._services.show(self._card),
        }

    def body(self) -> Child:
        scale, button = 2 * RADIUS / self._side, widgets.button
        placed = f"scale({scale:.4f}) translate({-self._x:.1f} {-self._y:.1f})"
        pad = diagram.picture(
            _DISC,
            tag("g", tag("g", self._image, transform=placed), id="dragged"),
            label=_("The photo"),
            data_traced=str(FrameAction.DRAG),
        )
        can_close_in, can_back_off = self._side > self._widest / _CLOSEST, self._side < self._widest
        tools = (
            tag("p", _("Drag the photo to move it. It stays on this device."), cls="note"),
            widgets.row(
                button(pgettext("zoom", "Closer"), FrameAction.ZOOM, "-1", enabled=can_close_in),
                button(pgettext("zoom", "Further"), FrameAction.ZOOM, "1", enabled=can_back_off),
                button(_("Use this photo"), FrameAction.USE, cls="primary"),
            ),
        )
        return tag("div", pad, tag("div", tools), cls="easel")

    @property
    def _part(self) -> tuple[float, float, float, float]:
        return self._x - self._side / 2, self._y - self._side / 2, self._side, self._side

    def _frame(self, x: float, y: float, side: float) -> None:
        self._side = max(self._widest / _CLOSEST, min(side, self._widest))
        half = self._side / 2
        self._x = max(half, min(x, self._width - half))
        self._y = max(half, min(y, self._height - half))

    def _drag(self, trace: str) -> None:
        points = [int(number) * self._side / 2 / RADIUS for number in trace.split()]
        self._frame(self._x + points[0] - points[-2], self._y + points[1] - points[-1], self._side)

    def _keep(self, jpeg: bytes) -> None:
        gallery = self._services.gallery
        picture = own_pictures.photo(jpeg)
        gallery.sweep()
        self._card.change(self._card.character._replace(picture=gallery.add(picture)))
        self._services.show(self._card)


def _swatch(title: str, picture: Markup, action: Action, value: str, is_chosen: bool) -> Markup:
    return widgets.control(
        "swatch", picture, action, value, aria_label=title, aria_pressed=flag(is_chosen)
    )


@lru_cache(maxsize=256)
def _blob(paint: str, picture: str = "") -> Markup:
    disc = tag("circle", r=9.7, fill=paint, stroke="#8d8474", stroke_width=0.5)
    return diagram.picture((-10, -10, 20, 20), disc, picture and card_pictures.draw(picture))
