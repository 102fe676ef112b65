"""The tab for a deck or an army: the cards, and a keypad to enter or change one."""

from collections.abc import Callable
from enum import auto
from functools import lru_cache

from candlebre.core.errors import Refusal
from candlebre.core.setup import CardPattern, Remark
from candlebre.draw import markup
from candlebre.draw.art import Art
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.i18n import _
from candlebre.ui import widgets
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, AppAction, Handlers
from candlebre.ui.screens.workshop import design
from candlebre.ui.screens.workshop.design import Bench
from candlebre.ui.screens.workshop.pasting import PasteDialog
from candlebre.ui.services import Services

_BLANK = " "


class CardAction(Action):
    DIGIT = auto()
    RUB_OUT = auto()
    CHOOSE_EDGE = auto()
    CHOOSE_CARD = auto()
    NEW = auto()
    TURN = auto()
    COPY = auto()
    REMOVE = auto()
    PASTE = auto()
    REMOVE_ALL = auto()
    STANDARD = auto()


class CardsTab:
    """The keypad writes on the chosen card. With none chosen, it fills in a new one."""

    def __init__(
        self,
        services: Services,
        bench: Bench,
        pattern: CardPattern,
        state: Callable[[Parts], Child],
    ) -> None:
        """`state` draws the line about the design. Typing changes it, so it follows the keys."""
        box, self._state = bench.design.box, state
        self._services, self._bench, self._pattern = services, bench, pattern
        self._art = box.art(box.rules({}))
        self._paste = PasteDialog(services, bench, pattern)
        self._cards = bench.design.cards
        """The cards as this tab last left them."""
        self._start_new_card()

    def handlers(self) -> Handlers:
        return {
            CardAction.DIGIT: self._write,
            CardAction.RUB_OUT: lambda __: self._rub_out(),
            CardAction.CHOOSE_EDGE: self._choose_edge,
            CardAction.CHOOSE_CARD: lambda place: self._choose(int(place)),
            CardAction.NEW: lambda __: self._start_new_card(),
            CardAction.TURN: lambda __: self._change(self._face[-1] + self._face[:-1]),
            CardAction.COPY: lambda __: self._copy(),
            CardAction.REMOVE: lambda __: self._remove(),
            CardAction.PASTE: lambda __: self._open_paste(),
            CardAction.REMOVE_ALL: lambda __: self._replace_all(
                [], _("Tap each card’s numbers, clockwise. Undo brings the old cards back.")
            ),
            CardAction.STANDARD: lambda __: self._replace_all(
                list(self._pattern.standard),
                _("These are the standard cards. Undo brings yours back."),
            ),
        }

    def draw(self, parts: Parts) -> Child:
        design = self._bench.design
        if design.cards != self._cards:  # Undo, a paste or other rules have changed them.
            self._cards = design.cards
            self._start_new_card()
        cards = [
            parts.keep(f"own-{place}", self._card(place, card))
            for place, card in enumerate(design.cards)
        ]
        listing = tag(
            "div",
            self._state(parts),
            parts.add("div", "card-count", self._count()),
            parts.add("div", "own-cards", cards, role="group", aria_label=self._pattern.title),
            parts.add("ul", "departures", self._departures()),
            tag("p", self._pattern.about, cls="note"),
            cls="listing",
        )
        parts.screen = "workshop-cards"
        return tag("div", self._pad(parts), listing, cls="card-editor")

    def _pad(self, parts: Parts) -> Markup:
        art, pattern = self._art, self._pattern
        edges = [
            widgets.control(
                f"edge {name}",
                None,
                CardAction.CHOOSE_EDGE,
                place,
                aria_pressed=flag(place == self._edge),
                aria_label=(
                    _("The {edge} edge: empty")
                    if digit == _BLANK
                    else _("The {edge} edge: {digit}")
                ).format(edge=name, digit=digit),
            )
            for place, (name, digit) in enumerate(zip(pattern.edges, self._face, strict=True))
        ]
        picture = card_picture(art, pattern.letter + self._face, art.hand_tilt)
        keys = [_key(digit) for digit in pattern.digits]
        return tag(
            "div",
            parts.add("div", "big-card", picture, edges, cls=f"edges-{len(edges)}"),
            parts.add("div", "keys", keys, role="group", aria_label=_("Numbers")),
            parts.add("div", "card-tools", self._tools()),
            parts.add("p", "card-note", self._note()),
            cls="pad",
        )

    def _tools(self) -> Child:
        tool, is_chosen = widgets.tool, self._chosen is not None
        can_rub_out = self._has_just_added or (self._face.strip() and not is_chosen)
        rub_out = widgets.control(
            "button tool",
            (icon("erase"), tag("span", _("Rub out"))),
            CardAction.RUB_OUT,
            None,
            aria_keyshortcuts="Backspace",
            aria_disabled=None if can_rub_out else "true",
        )
        copy = tool(_("Copy"), CardAction.COPY, "copy", is_chosen)
        return (
            tool(_("New"), CardAction.NEW, "add", is_chosen),
            tool(_("Turn"), CardAction.TURN, "turn", is_chosen),
            copy if self._pattern.allows_copies else None,
            tool(_("Remove"), CardAction.REMOVE, "bin", is_chosen),
            rub_out,
        )

    def _note(self) -> str:
        if self._chosen is not None:
            return self._remarks_on(self._chosen) or _(
                "This fits the designer’s pattern. Tap an edge and then a number to change it."
            )
        return self._said or _(
            "To add a card, tap its numbers clockwise from the {edge}. Tap a card to change it."
        ).format(edge=self._pattern.edges[0])

    def _remarks_on(self, place: int) -> str:
        return " ".join(remark.text for remark in self._bench.design.remarks[place])

    def _card(self, place: int, card: str) -> Markup:
        remarks, piece = tuple(self._bench.design.remarks[place]), self._pattern.letter + card
        is_left_out = card in self._bench.design.left_out
        return _card(self._art, place, card, piece, remarks, place == self._chosen, is_left_out)

    def _count(self) -> Child:
        cards, button = self._cards, widgets.button
        is_standard = cards == list(self._pattern.standard)
        text = "".join(f"{card}\n" for card in cards)
        left_out = sum(card in self._bench.design.left_out for card in cards)
        return tag("h2", design.cards(len(cards) - left_out, left_out)), widgets.row(
            button(_("Remove all"), CardAction.REMOVE_ALL, icon="bin", enabled=bool(cards)),
            button(_("Paste a list"), CardAction.PASTE, icon="open"),
            button(_("Copy the list"), AppAction.COPY, text, icon="copy", enabled=bool(cards)),
            button(_("Standard cards"), CardAction.STANDARD, icon="turn", enabled=not is_standard),
            cls="tiles",
        )

    def _departures(self) -> Child:
        """The remarks on the cards, starting with those that stop the game."""
        remarks = self._bench.design.remarks
        places = [place for place, found in enumerate(remarks) if found]
        return [
            tag(
                "li",
                tag("b", self._cards[place]),
                " ",
                self._remarks_on(place),
                cls="refused" if remarks[place][0].is_refused else None,
            )
            for place in sorted(places, key=lambda place: not remarks[place][0].is_refused)
        ]

    def _start_new_card(self, said: str = "") -> None:
        self._chosen: int | None = None
        self._face, self._edge, self._said = _BLANK * len(self._pattern.edges), 0, said
        self._has_just_added = False

    def _choose(self, place: int) -> None:
        was_chosen = place == self._chosen
        self._start_new_card()
        if not was_chosen:
            self._chosen, self._face = place, self._cards[place]

    def _choose_edge(self, place: str) -> None:
        self._edge = int(place)

    def _write(self, digit: str) -> None:
        face = self._face[: self._edge] + digit + self._face[self._edge + 1 :]
        if self._chosen is None:
            self._check_room()
        self._edge = (self._edge + 1) % len(face)
        if self._chosen is not None:
            self._change(face)
        elif _BLANK in face:
            self._face, self._has_just_added = face, False
        else:
            self._take([*self._cards, face])
            added = _("Card {number} is {card}.").format(card=face, number=len(self._cards))
            self._start_new_card(f"{added} {self._remarks_on(-1)}")
            self._has_just_added = True
            self._services.display.announce(self._said)

    def _rub_out(self) -> None:
        if self._has_just_added:  # Its last number was a slip, so the card comes back.
            *others, last = self._cards
            self._take(others)
            self._start_new_card()
            self._face, self._edge = last, len(last) - 1
        if self._face[self._edge] == _BLANK:
            self._edge = (self._edge - 1) % len(self._face)
        self._face = self._face[: self._edge] + _BLANK + self._face[self._edge + 1 :]

    def _change(self, face: str) -> None:
        if (place := self._chosen) is not None:
            self._face = face
            self._take([*self._cards[:place], face, *self._cards[place + 1 :]])
            self._services.display.announce(f"{' '.join(face)}. {self._note()}")

    def _copy(self) -> None:
        if (place := self._chosen) is not None:
            self._check_room()
            self._take([*self._cards[:place], self._face, *self._cards[place:]])

    def _remove(self) -> None:
        if (place := self._chosen) is not None:
            self._take([*self._cards[:place], *self._cards[place + 1 :]])
            self._start_new_card(
                _("{card} is removed. Undo brings it back.").format(card=self._face)
            )
            self._services.display.announce(self._said)

    def _replace_all(self, cards: list[str], said: str) -> None:
        self._take(cards)
        self._start_new_card(said)
        self._services.display.announce(said)

    def _open_paste(self) -> None:
        self._services.show(self._paste)

    def _check_room(self) -> None:
        if len(self._cards) >= self._pattern.most:
            raise Refusal(
                _("There is room for {most} cards at most.").format(most=self._pattern.most)
            )

    def _take(self, cards: list[str]) -> None:
        self._bench.take(self._bench.design.with_cards(cards))
        self._cards = cards


@lru_cache(maxsize=10)
def _key(digit: str) -> Markup:
    return widgets.control("button", digit, CardAction.DIGIT, digit, aria_keyshortcuts=digit)


@lru_cache(maxsize=256)
def _card(
    art: Art,
    place: int,
    card: str,
    piece: str,
    remarks: tuple[Remark, ...],
    is_chosen: bool,
    is_left_out: bool,
) -> Markup:
    sign = None
    if remarks:
        is_refused = remarks[0].is_refused
        sign = tag("b", "×" if is_refused else "!", cls="refused" if is_refused else None)
    name = _("Card {number}: {numbers}.").format(number=place + 1, numbers=" ".join(card))
    if is_left_out:
        name += " " + _("The rules leave it out.")
    return widgets.control(
        markup.classes("swatch", skipped=is_left_out),
        (card_picture(art, piece, art.hand_tilt), sign),
        CardAction.CHOOSE_CARD,
        place,
        id=f"own-{place}",
        data_card=card,
        aria_pressed=flag(is_chosen),
        aria_label=" ".join((name, *(remark.text for remark in remarks))),
    )
