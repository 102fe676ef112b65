"""The tab for what becomes of a design: it is named and kept, sent, read or printed."""

from enum import auto
from functools import cached_property

from candlebre.core.errors import Refusal
from candlebre.core.game import RULES_NAME
from candlebre.draw import diagram, marks
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, Markup, tag
from candlebre.draw.paper import FOOT, HEAD, SIDE_MARGIN, Paper, impose
from candlebre.i18n import _
from candlebre.storage.rule_sets import RuleSet, RuleSets
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import UNSAVED, Action, Dialog, Handlers, Screen
from candlebre.ui.screens.workshop.design import LONGEST_NAME, Bench, Design, write
from candlebre.ui.services import Services
from candlebre.ui.widgets import confirm, rulebook
from candlebre.ui.widgets.set_ups import rules_summary
from candlebre.ui.widgets.sharing import SendDialog

_KEPT = _("These rules are kept. To choose them, press Open the box on the menu.")


class KeepAction(Action):
    ASK_NAME = auto()
    KEEP = auto()
    """The value of KEEP and REPLACE is the name."""
    REPLACE = auto()
    SEND = auto()
    START_AFRESH = auto()
    OPEN = auto()
    """The value of OPEN, ASK_TO_DELETE and DELETE is the key of a set of rules."""
    ASK_TO_DELETE = auto()
    DELETE = auto()


class KeepingTab:
    def __init__(self, services: Services, bench: Bench) -> None:
        self._services, self._bench, self._box = services, bench, bench.design.box
        self._sets = RuleSets(services.store, self._box.id)

    def handlers(self) -> Handlers:
        return {
            KeepAction.ASK_NAME: lambda __: self._ask_name(),
            KeepAction.KEEP: self._keep_unless_taken,
            KeepAction.REPLACE: self._keep,
            KeepAction.SEND: lambda __: self._send(),
            KeepAction.START_AFRESH: lambda __: self._take(Design(self._box, {})),
            KeepAction.OPEN: self._open,
            KeepAction.ASK_TO_DELETE: self._ask_to_delete,
            KeepAction.DELETE: self._delete,
        }

    def draw(self, parts: Parts) -> Child:
        box, design, button = self._box, self._bench.design, widgets.button
        kept, tags = self._sets.by_key(), design.rules_in_force
        is_kept = tags is not None and RuleSet(box.id, design.name, tags) in kept.values()
        uses = [
            button(
                _("Name and keep"),
                KeepAction.ASK_NAME,
                icon="save",
                cls="" if is_kept else "primary",
            ),
            button(_("Send a link"), KeepAction.SEND, icon="send"),
        ]
        if tags is not None:
            printing = self._bench.route(routes.PRINTING)
            if self._bench.can_print:
                uses.append(widgets.link(_("Print the cards"), printing, "print"))
            uses.append(widgets.link(_("Read the rules"), routes.rules_of(box, tags), "rules"))
            uses.append(widgets.link(_("Set up a position"), routes.Editor(box, tags), "edit"))
        uses.append(
            button(
                _("Start afresh"), KeepAction.START_AFRESH, icon="turn", enabled=bool(design.tags)
            )
        )
        rows = [self._row(key, each) for key, each in kept.items()]
        is_waiting = any(map(self._sets.is_waiting, kept))
        advice = _("Give these rules a name, and you can choose them whenever you set up a game.")
        none_yet = tag("p", _("None yet."), cls="note")
        return tag(
            "div",
            tag(
                "section",
                widgets.unsaved_warning(is_waiting) or tag("p", _KEPT if is_kept else advice),
                widgets.row(uses, cls="ways roomy"),
                tag("h2", _("Rules that you have kept")),
                tag("ul", rows, cls="archive") if rows else none_yet,
            ),
            self._preview() if tags is not None else None,
            cls="both",
        )

    def _preview(self) -> Markup:
        """The game as it would come out of its box."""
        box, game = self._box, self._bench.design.game
        art = box.art(game)
        start = diagram.position(art, game.view(game.start, None).board)
        board = diagram.picture(art.frame, start, cls="laid-out")
        return tag("section", board, rulebook.own_cards(box, game))

    def _row(self, key: str, kept: RuleSet) -> Markup:
        summary = rules_summary(self._box, kept.tags) or _("The standard game")
        entry = widgets.control(
            "entry",
            (
                tag("span", widgets.lid(self._box), cls="thumb"),
                tag("span", tag("strong", kept.name, dir="auto"), " ", tag("small", summary)),
            ),
            KeepAction.OPEN,
            key,
        )
        label = _("Delete {name}").format(name=kept.name)
        return tag(
            "li",
            entry,
            widgets.button(label, KeepAction.ASK_TO_DELETE, key, icon="bin", cls="bare"),
        )

    def _send(self) -> None:
        services, box, design = self._services, self._box, self._bench.design
        address = services.navigator.link_to(routes.Workshop(box, "", write(design)))
        about = _("This link holds the rules, and opens them in anyone’s workshop.")
        title = design.name or box.title
        self._services.show(SendDialog(_("Send a link"), services.host, title, address, about))

    def _named(self, typed: str) -> RuleSet:
        name = self._bench.design.but(RULES_NAME, typed).name
        if not name:
            raise Refusal(_("Type a name first."))
        return RuleSet(self._box.id, name, self._bench.design.game.rules_in_force)

    def _ask_name(self) -> None:
        design = self._bench.design
        if design.problem:
            raise Refusal(_("Not ready to play. {why}").format(why=design.problem))
        form = tag(
            "form",
            widgets.name_box(_("Name"), design.name, LONGEST_NAME),
            widgets.row(tag("button", _("Keep"), type="submit", cls="button primary")),
            data_submit=str(KeepAction.KEEP),
        )
        self._services.show(Dialog(_("Name and keep"), form))

    def _keep_unless_taken(self, typed: str) -> None:
        ours = self._named(typed)
        earlier = self._sets.by_key().get(ours.key)
        if earlier is None or earlier.tags == ours.tags:
            self._keep(typed)
            return
        choices = widgets.row(
            widgets.button(_("Replace them"), KeepAction.REPLACE, ours.name, cls="primary"),
            widgets.button(_("Choose another name"), KeepAction.ASK_NAME),
        )
        text = _("You already have other rules called “{name}”.").format(name=earlier.name)
        self._services.show(Dialog(_("Name and keep"), tag("p", text), choices))

    def _keep(self, typed: str) -> None:
        ours = self._named(typed)
        self._services.show(None)
        self._sets.keep(ours)
        self._bench.take(self._bench.design.but(RULES_NAME, ours.name))
        is_waiting = self._sets.is_waiting(ours.key)
        self._services.display.announce(UNSAVED if is_waiting else _KEPT)

    def _open(self, key: str) -> None:
        kept = self._find(key)
        self._take(Design(self._box, {**kept.tags, RULES_NAME: kept.name}))

    def _take(self, design: Design) -> None:
        if design.tags != self._bench.design.tags:
            self._bench.take(design)
            self._services.notices.add(
                _("The rules have been changed. Undo brings back those that you had before.")
            )

    def _find(self, key: str) -> RuleSet:
        kept = self._sets.by_key().get(key)
        if kept is None:  # Another tab has deleted it.
            raise Refusal(_("Those rules are no longer kept on this device."))
        return kept

    def _ask_to_delete(self, key: str) -> None:
        title = _("Delete {name}").format(name=self._find(key).name)
        text = _("Saved games that were played by these rules will still open.")
        self._services.show(confirm(title, text, KeepAction.DELETE, key))

    def _delete(self, key: str) -> None:
        self._services.show(None)
        self._sets.remove(key)


_PAPER = Paper("", 200, 275)
_FRAME = (SIDE_MARGIN, HEAD - 10, _PAPER.width - 2 * SIDE_MARGIN, _PAPER.height - HEAD + 1)
"""The printed part of the paper. It fits A4 and US Letter alike, inside margins of 10 mm."""
_RULER = 50


class PrintAction(Action):
    PRINT = auto()
    TOGGLE_BACKS = auto()


class PrintScreen(Screen):
    def __init__(self, services: Services, bench: Bench) -> None:
        design, self._back = bench.design, bench.route(routes.KEEPING)
        kit = design.box.kit(design.game)
        assert kit
        self._services, self._design = services, design
        self._sheets = impose(kit.parts[:1], _PAPER)
        self._has_backs = False

    def handlers(self) -> Handlers:
        return {
            PrintAction.PRINT: lambda __: self._services.host.outbox.print(),
            PrintAction.TOGGLE_BACKS: lambda __: self._toggle_backs(),
        }

    def view(self, parts: Parts) -> None:
        head = widgets.link(_("Back"), self._back, "back", "quiet"), tag("h1", _("Print the cards"))
        sheets: list[Child] = list(self._fronts)
        if self._has_backs:
            sheets = list(zip(self._fronts, self._backs, strict=True))
        controls = tag(
            "div",
            tag(
                "p",
                _(
                    "Choose Actual size or 100%, on A4 or Letter. The ruler on each "
                    "sheet must then measure {length} mm. Some versions of Safari print too "
                    "large. If the ruler is too long, set Scale to {length} ÷ its length: 94% for "
                    "53 mm. Cut along the grey lines."
                ).format(length=_RULER),
            ),
            widgets.switch(
                _("Backs"),
                _("For printing on both sides, turned on the long edge"),
                PrintAction.TOGGLE_BACKS,
                "",
                self._has_backs,
            ),
            widgets.row(widgets.main_button(_("Print"), PrintAction.PRINT, "print")),
            tag(
                "details",
                tag("summary", _("The whole kit, with a board and these rules")),
                widgets.readout(
                    _("Whoever runs the site can make it with this command"), self._command()
                ),
            ),
            cls="sheet",
        )
        page = tag("div", tag("header", head, cls="page-head"), controls, cls="page workshop")
        parts.fill("app", page, tag("div", sheets, cls="papers"))

    def _command(self) -> str:
        """The values are those that the rules have read, so no shell could misread them."""
        game = self._design.game
        settings = [f'--set "{tag.lower()}={value}"' for tag, value in game.rules_in_force.items()]
        return " ".join(("candlebre print", game.id, "kit.pdf", *settings))

    def _toggle_backs(self) -> None:
        self._has_backs = not self._has_backs

    @cached_property
    def _fronts(self) -> list[Markup]:
        return [
            self._paper(_("{name}: sheet {number} of {total}"), n, s.front())
            for n, s in enumerate(self._sheets, 1)
        ]

    @cached_property
    def _backs(self) -> list[Markup]:
        return [
            self._paper(_("{name}: back of sheet {number}"), n, s.back())
            for n, s in enumerate(self._sheets, 1)
        ]

    def _paper(self, heading: str, number: int, cards: Markup) -> Markup:
        name = self._design.name or self._design.box.title
        title = heading.format(name=name, number=number, total=len(self._sheets))
        width, height = _FRAME[2:]
        return diagram.picture(
            _FRAME,
            marks.lettering(title, _PAPER.width / 2, HEAD - 5, 4, marks.INK),
            cards,
            tag("g", _ruler(), transform=at(SIDE_MARGIN + 6, _PAPER.height - FOOT + 5)),
            label=title,
            width=f"{width}mm",
            height=f"{height}mm",
        )


def _ruler() -> Child:
    return (
        [tag("rect", x=x, width=10, height=1.3, fill=marks.INK) for x in range(0, _RULER, 20)],
        tag(
            "path",
            d=f"M0 0h{_RULER}" + "".join(f"M{x} 0v2.6" for x in range(0, _RULER + 1, 10)),
            stroke=marks.INK,
            stroke_width=0.15,
        ),
        marks.lettering(_("{length} mm").format(length=_RULER), _RULER / 2, 5.4, 3, marks.INK),
    )
