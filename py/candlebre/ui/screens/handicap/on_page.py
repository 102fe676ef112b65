"""Giving up cards, or giving away points, before there is anything on the board."""

from candlebre.draw.markup import Markup, flag, tag
from candlebre.ui import widgets
from candlebre.ui.actions import Handlers
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.handicap.giving import Giving, HandicapAction
from candlebre.wording import handicap as words


class HandicapPage(Screen):
    def __init__(self, giving: Giving) -> None:
        self._giving, self._handicap = giving, giving.handicap
        self._art = giving.box.art(giving.handicap.game)
        self._wording = giving.box.wording(giving.handicap.game)

    def handlers(self) -> Handlers:
        return {
            HandicapAction.START: lambda _: self._giving.start(),
            HandicapAction.TOGGLE_CARD: lambda choice: self._toggle_card(*choice.split()),
            HandicapAction.SET_POINTS: lambda choice: self._set_points(*choice.split()),
        }

    def view(self, parts: Parts) -> None:
        giving = self._giving
        choices = self._cards if self._handicap.kind == "cards" else self._points
        page = widgets.page(
            words.TITLE,
            giving.back,
            widgets.lid(giving.box),
            tag("p", giving.task(), cls="aim"),
            map(choices, giving.given),
            giving.start_button("primary start"),
        )
        parts.fill("app", page)

    def _is_given(self, side: str, place: int) -> bool:
        """Of two cards that are alike, the first goes first."""
        cards = self._handicap.givable(side)
        return cards[:place].count(cards[place]) < self._giving.given[side].count(cards[place])

    def _cards(self, side: str) -> Markup:
        buttons = [
            tag(
                "button",
                card_picture(self._art, card, self._art.hand_tilt),
                type="button",
                cls="givable",
                data_do=str(HandicapAction.TOGGLE_CARD),
                data_value=f"{side} {place}",
                aria_pressed=flag(self._is_given(side, place)),
                aria_label=words.GIVE_UP.format(card=self._wording.describe(card)),
            )
            for place, card in enumerate(self._handicap.givable(side))
        ]
        return widgets.group(self._giving.called(side), buttons)

    def _toggle_card(self, side: str, place: str) -> None:
        card = self._handicap.givable(side)[int(place)]
        if self._is_given(side, int(place)):
            self._giving.take_back(side, card)
        else:
            self._giving.give(side, card)

    def _points(self, receiver: str) -> Markup:
        (giver,) = (side for side in self._giving.given if side != receiver)
        given = len(self._giving.given[giver])
        chips = [
            widgets.chip(
                str(points), HandicapAction.SET_POINTS, f"{giver} {points}", points == given
            )
            for points in range(self._handicap.most(giver) + 1)
        ]
        return widgets.group(words.EXTRA_POINTS.format(name=self._giving.called(receiver)), chips)

    def _set_points(self, giver: str, points: str) -> None:
        given = {side: [] for side in self._giving.given} if int(points) else self._giving.given
        self._giving.choose({**given, giver: self._handicap.givable(giver)[: int(points)]})
