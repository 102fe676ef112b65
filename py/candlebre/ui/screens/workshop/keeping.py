"""The tab for what becomes of a design: it is named and kept, sent, read or printed."""

from enum import auto

from candlebre.core.errors import Refusal
from candlebre.core.game import RULES_NAME
from candlebre.draw import diagram
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.storage.rule_sets import RuleSet, RuleSets
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import UNSAVED, Action, Dialog, Handlers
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
                uses.append(widgets.link(_("Print the game"), printing, "print"))
            uses.append(widgets.link(_("Read the rules"), routes.rules_of(box, tags), "rules"))
            editor = routes.Editor(box, tags, routes.write(self._bench.route(routes.KEEPING)))
            uses.append(widgets.link(_("Set up a position"), editor, "edit"))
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
