"""The tab for a deck or an army: the cards, and a keypad to enter or change one."""

import csv
import io
from collections.abc import Callable
from enum import auto
from functools import lru_cache

from candlebre.core.errors import Refusal
from candlebre.core.setup import EDGE_NAMES, CardPattern, Remark
from candlebre.draw import markup
from candlebre.draw.art import NOBODY, Character
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.i18n import _, pgettext
from candlebre.ui import widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, AppAction, Handlers
from candlebre.ui.screens.workshop import design
from candlebre.ui.screens.workshop.decorating import DecorateDialog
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
    DECORATE = auto()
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
        self._state = state
        self._services, self._bench, self._pattern = services, bench, pattern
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
            CardAction.DECORATE: lambda __: self._decorate(),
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
        pattern, chosen = self._pattern, self._chosen
        edges = [
            widgets.control(
                f"edge {name}",
                None,
                CardAction.CHOOSE_EDGE,
                place,
                aria_pressed=flag(place == self._edge),
                aria_label=(_("{edge}: empty") if digit == _BLANK else _("{edge}: {digit}")).format(
                    edge=EDGE_NAMES[name], digit=digit
                ),
            )
            for place, (name, digit) in enumerate(zip(pattern.edges, self._face, strict=True))
        ]
        character = NOBODY if chosen is None else self._bench.design.characters[chosen]
        picture = self._bench.card_picture(pattern.letter + self._face, character)
        keys = [_key(digit) for digit in pattern.digits]
        return tag(
            "div",
            parts.add("div", "big-card", picture, edges, cls=f"edges-{len(edges)}"),
            parts.add("div", "keys", keys, role="group", aria_label=_("Numbers")),
            parts.add("div", "card-tools", self._tools()),
            parts.add("p", "card-note", self._note()),
            cls=markup.classes("pad", changing=chosen is not None),
        )

    def _tools(self) -> Child:
        tool, is_chosen = widgets.tool, self._chosen is not None
        can_rub_out = self._has_just_added or self._face.strip()
        rub_out = widgets.control(
            "button tool",
            (icon("erase"), tag("span", _("Rub out"))),
            CardAction.RUB_OUT,
            None,
            aria_keyshortcuts="Backspace",
            aria_disabled=None if can_rub_out else "true",
        )
        copy = tool(pgettext("make a second card", "Copy"), CardAction.COPY, "copy", is_chosen)
        return (
            tool(pgettext("card", "New"), CardAction.NEW, "add", is_chosen),
            tool(pgettext("rotate a card", "Turn"), CardAction.TURN, "turn", is_chosen),
            copy if self._pattern.allows_copies else None,
            tool(_("Remove"), CardAction.REMOVE, "bin", is_chosen),
            # Translators: Give a card a name, a colour and a picture. Room is very tight.
            tool(_("Decorate"), CardAction.DECORATE, "picture") if is_chosen else rub_out,
        )

    def _note(self) -> str:
        if self._chosen is not None:
            return self._remarks_on(self._chosen) or _(
                "This fits the designer’s pattern. Tap an edge and then a number to change it."
            )
        return self._said or _(
            "To add a card, tap its numbers clockwise from {edge}. Tap a card to change it."
        ).format(edge=EDGE_NAMES[self._pattern.edges[0]])

    def _remarks_on(self, place: int) -> str:
        return " ".join(remark.text for remark in self._bench.design.remarks[place])

    def _card(self, place: int, card: str) -> Markup:
        design, is_chosen = self._bench.design, place == self._chosen
        character, remarks = design.characters[place], tuple(design.remarks[place])
        picture = self._bench.card_picture(self._pattern.letter + card, character)
        return _card(
            picture, place, card, character.name, remarks, is_chosen, card in design.left_out
        )

    def _count(self) -> Child:
        cards, button = self._cards, widgets.button
        who = self._bench.design.characters
        is_standard = cards == list(self._pattern.standard) and set(who) == {NOBODY}
        text = _listed(cards, who)
        left_out = sum(card in self._bench.design.left_out for card in cards)
        return tag("h2", design.cards(len(cards) - left_out, left_out)), widgets.row(
            button(
                _("Names and pictures"),
                CardAction.DECORATE,
                icon="picture",
                enabled=bool(cards),
                cls="across",
            ),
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
            self._splice(len(self._cards), 0, (face, NOBODY))
            # Translators: {card} is a card's numbers, such as 7621.
            added = _("Card {number} is {card}.").format(card=face, number=len(self._cards))
            self._start_new_card(f"{added} {self._remarks_on(-1)}")
            self._has_just_added = True
            self._services.display.announce(self._said)

    def _rub_out(self) -> None:
        if self._has_just_added:  # Its last number was a slip, so the card comes back.
            last = self._cards[-1]
            self._splice(len(self._cards) - 1, 1)
            self._start_new_card()
            self._face, self._edge = last, len(last) - 1
        if self._face[self._edge] == _BLANK:
            self._edge = (self._edge - 1) % len(self._face)
        self._face = self._face[: self._edge] + _BLANK + self._face[self._edge + 1 :]

    def _change(self, face: str) -> None:
        if (place := self._chosen) is not None:
            self._face = face
            self._splice(place, 1, (face, self._bench.design.characters[place]))
            self._services.display.announce(f"{' '.join(face)}. {self._note()}")

    def _copy(self) -> None:
        if (place := self._chosen) is not None:
            self._check_room()
            self._splice(place, 0, (self._face, self._bench.design.characters[place]))

    def _remove(self) -> None:
        if (place := self._chosen) is not None:
            self._splice(place, 1)
            self._start_new_card(
                # Translators: {card} is a card's numbers, such as 7621.
                _("{card} is removed. Undo brings it back.").format(card=self._face)
            )
            self._services.display.announce(self._said)

    def _replace_all(self, cards: list[str], said: str) -> None:
        self._splice(0, len(self._cards), *((card, NOBODY) for card in cards))
        self._start_new_card(said)
        self._services.display.announce(said)

    def _decorate(self) -> None:
        self._has_just_added = False  # Rub out must not take a card that is now somebody.
        dialog = DecorateDialog(self._services, self._bench, self._pattern, self._chosen or 0)
        self._services.show(dialog)

    def _open_paste(self) -> None:
        self._services.show(self._paste)

    def _check_room(self) -> None:
        if len(self._cards) >= self._pattern.most:
            raise Refusal(design.no_room(self._pattern.most))

    def _splice(self, place: int, count: int, *new: tuple[str, Character]) -> None:
        """Put new cards, each with its character, in the place of so many."""
        design = self._bench.design
        cards = list(zip(design.cards, design.characters, strict=True))
        cards[place : place + count] = new
        self._cards = [card for card, __ in cards]
        self._bench.take(design.with_cards(self._cards, [who for __, who in cards]))


def _listed(cards: list[str], who: list[Character]) -> str:
    """A list that can be pasted here again, or into a spreadsheet."""
    text = io.StringIO()
    rows = [[card] for card in cards]
    if any(each.name for each in who):
        rows = [["Card", "Name"], *([c, each.name] for c, each in zip(cards, who, strict=True))]
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


@lru_cache(maxsize=10)
def _key(digit: str) -> Markup:
    return widgets.control("button", digit, CardAction.DIGIT, digit, aria_keyshortcuts=digit)


@lru_cache(maxsize=256)
def _card(
    picture: Markup,
    place: int,
    card: str,
    called: str,
    remarks: tuple[Remark, ...],
    is_chosen: bool,
    is_left_out: bool,
) -> Markup:
    sign = None
    if remarks:
        is_refused = remarks[0].is_refused
        sign = tag("b", "×" if is_refused else "!", cls="refused" if is_refused else None)
    name = _("Card {number}, {name}: {numbers}.") if called else _("Card {number}: {numbers}.")
    name = name.format(number=place + 1, name=called, numbers=" ".join(card))
    if is_left_out:
        name += " " + _("The rules leave it out.")
    return widgets.control(
        markup.classes("swatch", skipped=is_left_out),
        (picture, sign),
        CardAction.CHOOSE_CARD,
        place,
        id=f"own-{place}",
        data_card=card,
        aria_pressed=flag(is_chosen),
        aria_label=" ".join((name, *(remark.text for remark in remarks))),
    )
