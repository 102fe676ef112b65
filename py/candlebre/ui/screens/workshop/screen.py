"""The workshop's page: its tabs, undo, and playing by the rules that are on the bench."""

from enum import auto
from typing import Protocol

from candlebre.core.game import CHARACTERS
from candlebre.core.match import Match
from candlebre.draw import markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, join, tag
from candlebre.i18n import _
from candlebre.play.seats import Computer
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.screens.play.rematch import LIVE, PEOPLE, OpponentDialog
from candlebre.ui.screens.workshop.balance import BalanceTab
from candlebre.ui.screens.workshop.board import BoardTab
from candlebre.ui.screens.workshop.cards import CardsTab
from candlebre.ui.screens.workshop.design import Bench, write
from candlebre.ui.screens.workshop.keeping import KeepingTab
from candlebre.ui.screens.workshop.printing import PrintScreen
from candlebre.ui.screens.workshop.rules import RulesTab, TryScreen
from candlebre.ui.screens.workshop.trials import Trials
from candlebre.ui.services import Services
from candlebre.ui.widgets.set_ups import rules_summary

_TABS = {
    routes.CARDS: ("copy", ""),
    routes.BOARD: ("edit", _("Board")),
    routes.RULES: ("settings", _("Rules")),
    routes.BALANCE: ("scales", _("Is it fair?")),
    # Translators: A tab. Room is very tight, as for the others.
    routes.KEEPING: ("save", _("Keep and send")),
}
"""Each tab's icon and label. The game gives the label for its cards."""


class WorkshopAction(Action):
    SHOW_TAB = auto()
    UNDO = auto()
    REDO = auto()
    PLAY = auto()


class Tab(Protocol):
    def handlers(self) -> Handlers: ...

    def draw(self, parts: Parts) -> Child: ...


class WorkshopScreen(Screen):
    def __init__(self, services: Services, bench: Bench, at: str) -> None:
        box = bench.design.box
        self._services, self._bench, self._box = services, bench, box
        self._trials = Trials.carried_on(services)
        self._tabs: dict[str, Tab] = {}
        if box.card_pattern:
            self._tabs[routes.CARDS] = CardsTab(services, bench, box.card_pattern, self._draw_state)
        if box.designing:
            self._tabs[routes.BOARD] = BoardTab(services, bench, self._draw_state)
        self._tabs |= {
            routes.RULES: RulesTab(bench, wanted=at),
            routes.BALANCE: BalanceTab(bench, self._trials),
            routes.KEEPING: KeepingTab(services, bench),
        }
        self._tab = at if at in self._tabs else routes.RULES
        if at in (
            "",
            *map(str.lower, (box.rules.cards_tag, *box.rules.design_tags)),
            routes.PRINTING,
        ):
            self._tab = next(iter(self._tabs))
        self._problem = bench.design.problem
        self._address: routes.Workshop | None = None

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            WorkshopAction.SHOW_TAB: self._show_tab,
            WorkshopAction.UNDO: lambda __: self._step(-1, _("Undone.")),
            # Translators: Said after Redo.
            WorkshopAction.REDO: lambda __: self._step(1, _("Done again.")),
            WorkshopAction.PLAY: lambda __: self._offer_to_play(),
        }
        for tab in self._tabs.values():
            handlers = {**handlers, **tab.handlers()}
        return handlers

    def resume(self) -> None:
        design = self._bench.design
        self._trials.advance(design)
        if self._tab == routes.BOARD and design.problem not in ("", self._problem):
            # On this tab the line that says so is often out of sight.
            self._services.notices.add(design.not_ready)
        self._problem = design.problem
        if (route := self._bench.route(self._tab)) != self._address:
            self._address = route
            self._services.navigator.show(route)
            if self._tab == routes.BALANCE:
                self._services.host.warm_up()

    def report(self) -> str:
        route = routes.Workshop(self._box, self._tab, write(self._bench.design))
        return self._services.navigator.link_to(route)

    def view(self, parts: Parts) -> None:
        parts.screen = "workshop"
        page = tag(
            "div",
            parts.add("header", "workshop-head", self._head(), cls="page-head"),
            parts.add("div", "tabs", [self._tab_button(name) for name in self._tabs]),
            tag(
                "div",
                None if self._tab in (routes.CARDS, routes.BOARD) else self._draw_state(parts),
                self._tabs[self._tab].draw(parts),
                cls="sheet",
            ),
            cls="page workshop",
        )
        parts.fill("app", page)

    def _head(self) -> Child:
        undo, redo = (
            widgets.tool(label, action, name, self._bench.can_step(steps))
            for label, action, name, steps in (
                (_("Undo"), WorkshopAction.UNDO, "undo", -1),
                (_("Redo"), WorkshopAction.REDO, "redo", 1),
            )
        )
        start = widgets.button(_("Play"), WorkshopAction.PLAY, icon="play", cls="primary")
        return (
            widgets.link(_("Back"), routes.SetUp(self._box), "back", "bare"),
            tag("h1", _("Workshop"), " ", tag("small", self._box.title)),
            widgets.row(undo, redo, start),
        )

    def _tab_button(self, name: str) -> Markup:
        pattern, is_busy = self._box.card_pattern, self._trials.task is not None
        picture, label = _TABS[name]
        return widgets.control(
            markup.classes("chip", busy=is_busy and name == routes.BALANCE),
            (icon(picture), tag("span", label or (pattern and pattern.title))),
            WorkshopAction.SHOW_TAB,
            name,
            aria_pressed=flag(name == self._tab),
        )

    def _draw_state(self, parts: Parts) -> Markup:
        design = self._bench.design
        name = design.name and tag("b", design.name, dir="auto")
        summary = rules_summary(
            self._box, design.rules_in_force or design.tags, design.tags.get(CHARACTERS, "")
        )
        state = tag("span", summary or _("The standard game"))
        if design.problem:
            state = tag("span", design.not_ready, cls="unready")
        elif cell := self._box.controls(game := design.game).alarm(game.start):
            alarm = self._box.wording(game).alarm(game.view(game.start, None).board.get(cell, ""))
            # Translators: {alarm} is a whole sentence that warns of a danger.
            at_once = _("From the very start: {alarm}").format(alarm=alarm)
            state = join(state, " ", tag("span", at_once, cls="unready"))
        return parts.add("p", "design", name, " ", state)

    def _show_tab(self, name: str) -> None:
        self._tab = name

    def _step(self, steps: int, announcement: str) -> None:
        self._bench.step(steps)
        self._services.display.announce(announcement)

    def _offer_to_play(self) -> None:
        services, box, design = self._services, self._box, self._bench.design
        game, names = design.game, self._bench.notes

        def start(side: str, level: int) -> None:
            back = routes.write(routes.Workshop(box))
            route = routes.NewGame(box, game.rules_in_force, names, Computer.kind, side, back=back)
            if level in PEOPLE:
                services.navigator.go(route._replace(opponent=PEOPLE[level][0]))
            else:
                services.navigator.go(route._replace(level=level))

        side, level = box.usual_side, usual_level(services, box)
        people = [each for each in PEOPLE if each != LIVE or services.host.site.relay]
        title = _("Play by these rules")
        services.show(OpponentDialog(title, Match(game), side, level, start, people))


def open_workshop(services: Services, route: routes.Workshop) -> Screen:
    box = route.box
    for rule in box.rulebook().house_rules:
        if rule.word == route.trying:
            return TryScreen(services, box, rule)
    bench = Bench(services, box, route.design)
    if route.at == routes.PRINTING and bench.can_print and not bench.design.problem:
        return PrintScreen(services, bench)
    return WorkshopScreen(services, bench, route.at)
