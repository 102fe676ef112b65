"""The tab for what becomes of a design: it is named and kept, sent, read or printed."""

from enum import auto

from candlebre.core.errors import RecordError
from candlebre.core.game import RULES_NAME
from candlebre.draw.markup import Child, Markup, tag
from candlebre.storage.rule_sets import RuleSet, RuleSets
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.confirm import confirm
from candlebre.ui.dialogs.ways_to_send import SendDialog, WaysToSend
from candlebre.ui.parts import Parts
from candlebre.ui.rules_summary import rules_summary
from candlebre.ui.screens.workshop import link
from candlebre.ui.screens.workshop.bench import Bench
from candlebre.ui.screens.workshop.design import LONGEST_NAME, Design
from candlebre.ui.services import Services
from candlebre.wording import saving, set_ups
from candlebre.wording import workshop as words


class KeepAction(Action):
    ASK_NAME = auto()
    KEEP = auto()
    """Its value is the name, as is the next one's."""
    REPLACE = auto()
    SEND = auto()
    START_AFRESH = auto()
    OPEN = auto()
    """Its value is a set's key, as are those of the next two."""
    ASK_TO_DELETE = auto()
    DELETE = auto()


class KeepingTab:
    def __init__(self, services: Services, bench: Bench) -> None:
        self._services, self._bench, self._box = services, bench, bench.design.box
        self._sets = RuleSets(services.store, self._box.id)

    def handlers(self) -> Handlers:
        return {
            KeepAction.ASK_NAME: lambda _: self._ask_name(),
            KeepAction.KEEP: self._keep_unless_taken,
            KeepAction.REPLACE: self._keep,
            KeepAction.SEND: lambda _: self._send(),
            KeepAction.START_AFRESH: lambda _: self._take(Design(self._box, {})),
            KeepAction.OPEN: self._open,
            KeepAction.ASK_TO_DELETE: self._ask_to_delete,
            KeepAction.DELETE: self._delete,
        }

    def draw(self, parts: Parts) -> Child:
        box, design, button = self._box, self._bench.design, widgets.button
        kept, tags = self._sets.by_key(), design.rules_in_force
        is_kept = tags is not None and RuleSet(box.id, design.name, tags) in kept.values()
        uses = [
            button(words.KEEP, KeepAction.ASK_NAME, icon="save", cls="" if is_kept else "primary"),
            button(words.SEND, KeepAction.SEND, icon="send"),
        ]
        if tags is not None:
            printing = self._bench.route(routes.PRINTING)
            if box.card_pattern and box.kit and self._services.host.site.offers_kits:
                uses.append(widgets.link(words.PRINT_CARDS, printing, "print"))
            uses.append(widgets.link(words.READ_RULES, routes.rules_of(box, tags), "rules"))
            uses.append(widgets.link(words.EDITOR, routes.Editor(box, tags), "edit"))
        uses.append(
            button(words.AFRESH, KeepAction.START_AFRESH, icon="turn", enabled=bool(design.tags))
        )
        rows = [self._row(key, each) for key, each in kept.items()]
        is_waiting = any(map(self._sets.is_waiting, kept))
        return (
            widgets.unsaved_warning(is_waiting)
            or tag("p", words.IS_KEPT if is_kept else words.WHY_KEEP),
            widgets.row(uses, cls="tiles"),
            (tag("h2", words.KEPT_RULES), tag("ul", rows, cls="archive")) if rows else None,
        )

    def _row(self, key: str, kept: RuleSet) -> Markup:
        summary = rules_summary(self._box, kept.tags) or words.STANDARD_RULES
        entry = tag(
            "button",
            tag("span", widgets.lid(self._box), cls="thumb"),
            tag("span", tag("strong", kept.name, dir="auto"), " ", tag("small", summary)),
            type="button",
            cls="entry",
            data_do=str(KeepAction.OPEN),
            data_value=key,
        )
        label = words.DELETE_NAMED.format(name=kept.name)
        return tag(
            "li",
            entry,
            widgets.button(label, KeepAction.ASK_TO_DELETE, key, icon="bin", cls="bare"),
        )

    def _show(self, dialog: Dialog | None) -> None:
        self._services.dialog = dialog

    def _send(self) -> None:
        services, box, design = self._services, self._box, self._bench.design
        address = services.navigator.link_to(routes.Workshop(box, "", link.write(design)))
        ways = WaysToSend(services.host.outbox, design.name or box.title, address)
        self._show(SendDialog(words.SEND, words.LINK_OPENS, ways))

    def _named(self, typed: str) -> RuleSet:
        name = self._bench.design.but(RULES_NAME, typed).name
        if not name:
            raise RecordError(words.NEEDS_A_NAME)
        return RuleSet(self._box.id, name, self._bench.design.game.rules_in_force)

    def _ask_name(self) -> None:
        design = self._bench.design
        if design.problem:
            raise RecordError(words.NOT_READY.format(why=design.problem))
        form = tag(
            "form",
            widgets.name_box(words.NAME, design.name, LONGEST_NAME),
            widgets.row(tag("button", words.KEEP_THEM, type="submit", cls="button primary")),
            data_submit=str(KeepAction.KEEP),
        )
        self._show(Dialog(words.KEEP, form))

    def _keep_unless_taken(self, typed: str) -> None:
        ours = self._named(typed)
        earlier = self._sets.by_key().get(ours.key)
        if earlier is None or earlier.tags == ours.tags:
            self._keep(typed)
            return
        choices = widgets.row(
            widgets.button(words.REPLACE, KeepAction.REPLACE, ours.name, cls="primary"),
            widgets.button(words.OTHER_NAME, KeepAction.ASK_NAME),
        )
        self._show(
            Dialog(words.KEEP, tag("p", words.NAME_TAKEN.format(name=earlier.name)), choices)
        )

    def _keep(self, typed: str) -> None:
        ours = self._named(typed)
        self._show(None)
        self._sets.keep(ours)
        self._bench.take(self._bench.design.but(RULES_NAME, ours.name))
        is_waiting = self._sets.is_waiting(ours.key)
        self._services.display.announce(saving.UNSAVED if is_waiting else words.IS_KEPT)

    def _open(self, key: str) -> None:
        kept = self._find(key)
        self._take(Design(self._box, {**kept.tags, RULES_NAME: kept.name}))

    def _take(self, design: Design) -> None:
        if design.tags != self._bench.design.tags:
            self._bench.take(design)
            self._services.notices.add(words.ON_THE_BENCH)

    def _find(self, key: str) -> RuleSet:
        kept = self._sets.by_key().get(key)
        if kept is None:  # Another tab has deleted it.
            raise RecordError(set_ups.SET_IS_GONE)
        return kept

    def _ask_to_delete(self, key: str) -> None:
        title = words.DELETE_NAMED.format(name=self._find(key).name)
        self._show(confirm(title, words.GAMES_STAY, KeepAction.DELETE, key))

    def _delete(self, key: str) -> None:
        self._show(None)
        self._sets.remove(key)
