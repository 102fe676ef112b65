"""Choosing a handicap: pieces on the board, or cards and points on a page."""

from collections.abc import Callable, Mapping
from enum import auto

from candlebre.core import narration
from candlebre.core.errors import SetupError
from candlebre.core.game import name_tag
from candlebre.core.match import Match
from candlebre.draw.markup import Markup, flag, tag
from candlebre.i18n import _, ngettext
from candlebre.play import names
from candlebre.play.perspective import seen_by
from candlebre.play.seats import Person
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.board.racks import Sitter
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.play import opening
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame, set_ups

GIVE_ANY = {
    "cells": _("Tap any piece to give it up. Tap its square again to put it back."),
    "cards": _("Tap any card to give it up. Tap it again to take it back."),
    "points": _("Choose extra points for one side. Claiming one card is worth two."),
}


class HandicapAction(Action):
    START = auto()
    TOGGLE_CARD = auto()
    """Its value is a side, a space, and the card's place among that side's."""
    SET_POINTS = auto()
    """Its value is the side that gives them, a space, and their number."""


class Giving:
    """A handicap while it is being chosen.

    `owed` says how many things each side must add. If it is empty, anyone may give any.
    """

    def __init__(
        self,
        route: routes.NewGame,
        owed: Mapping[str, int],
        back: routes.Route,
        start: Callable[[routes.NewGame], None],
    ) -> None:
        self._base = route._replace(handicap_for="", even=False, tags=game_routes.set_up_of(route))
        self.box, self.back, self._start = route.box, back, start
        assert route.box.handicap
        self.handicap = route.box.handicap(self.box.sample_game(self._base.tags))
        self._earlier = self.handicap.suggest({})
        self._suggested = self.handicap.suggest(owed)
        self.given = self._earlier
        self._is_free = not owed

    @property
    def route(self) -> routes.NewGame:
        return self._base._replace(tags=self.handicap.tags(self._base.tags, self.given))

    @property
    def is_ready(self) -> bool:
        if self._is_free:
            return self.given != self._earlier
        return all(len(self.given[side]) == len(self._suggested[side]) for side in self.given)

    def match(self) -> Match:
        """The game as it would start. Raises SetupError if the rules refuse it."""
        return Match(self.box.sample_game(self.route.tags))

    def owed_by(self, side: str) -> int:
        return len(self._suggested[side]) - len(self._earlier[side])

    def added(self) -> list[str]:
        """What has been chosen here, on top of what the set-up already left out."""
        return sorted(
            t for side in self.given for t in self.given[side] if t not in self._earlier[side]
        )

    def take_suggestion(self) -> None:
        self.given = self._suggested

    def give(self, side: str, thing: str) -> None:
        """Add a thing to the handicap, or raise SetupError with the reason against that."""
        things = list(self.given[side])
        if not self._is_free and not self.owed_by(side):
            raise SetupError(
                _("{name}: nothing to give up this time.").format(name=self.called(side))
            )
        if not self._is_free and len(things) == len(self._suggested[side]):
            del things[
                len(self._earlier[side])
            ]  # The new thing takes the place of the oldest choice.
        self.choose({**self.given, side: [*things, thing]})

    def take_back(self, side: str, thing: str) -> None:
        things = self.given[side][::-1]
        if not self._is_free and things.count(thing) <= self._earlier[side].count(thing):
            raise SetupError(_("That was given up before, and stays out."))
        things.remove(thing)
        self.choose({**self.given, side: things[::-1]})

    def choose(self, given: dict[str, list[str]]) -> None:
        before, self.given = self.given, given
        try:
            self.match()
        except SetupError:
            self.given = before
            raise

    def start(self) -> None:
        if self.is_ready:
            self._start(self.route)

    def name(self, side: str) -> str:
        return self._base.names.get(name_tag(side), "")

    def called(self, side: str) -> str:
        name = names.in_sentence(self.name(side))
        side_name = self.box.wording.sides[side]
        return _("{name} ({side})").format(name=name, side=side_name) if name else side_name

    def task(self) -> str:
        kind = self.handicap.kind
        if self._is_free:
            return GIVE_ANY[kind]
        debts = [
            set_ups.owes(kind, self._subject(side), self.owed_by(side))
            for side in self.given
            if self.owed_by(side)
        ]
        if not debts:
            return _("The winner has nothing to spare. Press Start.")
        return narration.sentences(
            *debts,
            _("Press Start, or tap another instead.")
            if self.is_ready
            else _("Tap to choose which."),
        )

    def start_button(self, cls: str = "primary") -> Markup:
        return widgets.button(
            _("Start"), HandicapAction.START, icon="play", cls=cls, enabled=self.is_ready
        )

    def _subject(self, side: str) -> str:
        """A side that owes a handicap and has no name is the winner of the last game."""
        if self.name(side):
            return self.called(side)
        return _("The winner ({side})").format(side=self.called(side))


class HandicapBoard(Screen):
    def __init__(self, services: Services, giving: Giving) -> None:
        self._services, self._giving = services, giving
        match = giving.match()
        self._board = Board(
            services.display,
            giving.box,
            match.game,
            seen_by(match, None, may_move=False),
            obstacle=lambda: _("Press Start first."),
            on_tap=self._toggle,
        )

    def handlers(self) -> Handlers:
        return {**self._board.handlers(), HandicapAction.START: lambda __: self._giving.start()}

    def view(self, parts: Parts) -> None:
        giving, cells = self._giving, self._giving.added()
        given_up = ngettext("{count:,} piece given up", "{count:,} pieces given up", len(cells))
        content = frame.Frame(
            kind="lesson",
            title=giving.box.title,
            back=giving.back,
            headline=given_up.format(count=len(cells)),
            detail=giving.task(),
            message=", ".join(cells),
            sitters={side: Sitter(giving.name(side)) for side in giving.given},
            states={side: "moving" if giving.owed_by(side) else "" for side in giving.given},
            dock=giving.start_button(),
        )
        frame.draw(parts, self._board, content)

    def _toggle(self, cell: str) -> None:
        giving = self._giving
        is_out = any(cell in cells for cells in giving.given.values())
        if not (is_out or cell in self._board.perspective.view.board):
            self._board.refuse(_("That square is empty. Tap a piece."))
            return
        # For a cell that is nobody's to give, it is the rules that say why not.
        anyone = max(giving.given, key=giving.owed_by)
        side = next(
            (side for side in giving.given if cell in giving.handicap.givable(side)), anyone
        )
        try:
            (giving.take_back if is_out else giving.give)(side, cell)
        except SetupError as error:
            self._board.refuse(str(error))
            return
        self._board.show(seen_by(giving.match(), None, may_move=False))
        self._services.display.announce(
            # Translators: The piece on that square, such as a1.
            (_("{cell} put back.") if is_out else _("{cell} given up.")).format(cell=cell)
        )


class HandicapPage(Screen):
    def __init__(self, giving: Giving) -> None:
        self._giving, self._handicap = giving, giving.handicap
        self._art = giving.box.art(giving.handicap.game)
        self._wording = giving.box.wording(giving.handicap.game)

    def handlers(self) -> Handlers:
        return {
            HandicapAction.START: lambda __: self._giving.start(),
            HandicapAction.TOGGLE_CARD: lambda choice: self._toggle_card(*choice.split()),
            HandicapAction.SET_POINTS: lambda choice: self._set_points(*choice.split()),
        }

    def view(self, parts: Parts) -> None:
        giving = self._giving
        choices = self._cards if self._handicap.kind == "cards" else self._points
        page = widgets.page(
            _("Handicap"),
            giving.back,
            widgets.scene(giving.box),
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
            widgets.control(
                "givable",
                card_picture(self._art, card, self._art.hand_tilt),
                HandicapAction.TOGGLE_CARD,
                f"{side} {place}",
                aria_pressed=flag(self._is_given(side, place)),
                # Translators: {card} describes a card.
                aria_label=_("Give up {card}").format(card=self._wording.describe(card)),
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
        return widgets.group(
            # Translators: {name} is a side, or such as "Sam (Red)".
            _("Extra points for {name}").format(name=self._giving.called(receiver)),
            chips,
        )

    def _set_points(self, giver: str, points: str) -> None:
        given = {side: [] for side in self._giving.given} if int(points) else self._giving.given
        self._giving.choose({**given, giver: self._handicap.givable(giver)[: int(points)]})


def open_handicap(services: Services, route: routes.NewGame) -> Screen:
    """The screen for the set-up form's handicap, or for that of a rematch's winner."""
    winner, sides = route.handicap_for, route.box.rules.sides
    giving = Giving(
        route,
        owed={winner: 1} if winner in sides else {},
        back=routes.SetUp(route.box),
        start=lambda game: services.navigator.go(game, replace=True),
    )
    if winner in sides:
        is_ours = route.opponent == Person.kind or winner == (route.side or sides[0])
        if giving.handicap.kind == "points" or route.opponent == routes.WATCH or not is_ours:
            giving.take_suggestion()
        if giving.handicap.kind == "points":  # There is nothing to choose.
            return opening.new_game(services, giving.route)
    return screen_for(services, giving)


def screen_for(services: Services, giving: Giving) -> Screen:
    if giving.handicap.kind == "cells":
        return HandicapBoard(services, giving)
    return HandicapPage(giving)
