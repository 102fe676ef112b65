"""The tab for what becomes of a design: it is named and kept, sent, read or printed."""

import re
from contextlib import suppress
from enum import auto

from candlebre.core.errors import Refusal, SetupError
from candlebre.core.game import CHARACTERS, RULES_NAME
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.storage import backup, gallery
from candlebre.storage.rule_sets import RuleSet, RuleSets
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import UNSAVED, Action, Dialog, Handlers
from candlebre.ui.screens import saved_games
from candlebre.ui.screens.workshop.board import start_picture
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
    OFFER_FILE = auto()
    SAVE_FILE = auto()
    SEND_FILE = auto()
    OPEN_FILE = auto()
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
        outbox = self._services.host.outbox
        return {
            KeepAction.ASK_NAME: lambda __: self._ask_name(),
            KeepAction.KEEP: self._keep_unless_taken,
            KeepAction.REPLACE: self._keep,
            KeepAction.SEND: lambda __: self._send(),
            KeepAction.OFFER_FILE: lambda __: self._offer_file(),
            KeepAction.SAVE_FILE: lambda __: outbox.download(*self._file()),
            KeepAction.SEND_FILE: lambda __: outbox.send_file(*self._file()),
            KeepAction.OPEN_FILE: lambda file: saved_games.open_text(self._services, file),
            KeepAction.START_AFRESH: lambda __: self._take(Design(self._box, {})),
            KeepAction.OPEN: self._open,
            KeepAction.ASK_TO_DELETE: self._ask_to_delete,
            KeepAction.DELETE: self._delete,
        }

    def draw(self, parts: Parts) -> Child:
        box, design, button = self._box, self._bench.design, widgets.button
        kept, tags = self._sets.by_key(), design.rules_in_force
        is_kept = tags is not None and self._as_kept(design.name) in kept.values()
        uses = [
            button(
                _("Name and keep"),
                KeepAction.ASK_NAME,
                icon="save",
                cls="" if is_kept else "primary",
            ),
            button(_("Send a link"), KeepAction.SEND, icon="send"),
        ]
        if box.card_pattern:
            uses.append(button(_("Save or send a file"), KeepAction.OFFER_FILE, icon="picture"))
            uses.append(
                widgets.file_button(_("Open a file"), KeepAction.OPEN_FILE, backup.LIMIT_MB)
            )
        if tags is not None:
            printing = self._bench.route(routes.PRINTING)
            if self._bench.can_print:
                uses.append(widgets.link(_("Print the game"), printing, "print"))
            uses.append(widgets.link(_("Read the rules"), routes.rules_of(box, tags), "rules"))
            back = routes.write(self._bench.route(routes.KEEPING))
            notes = self._bench.notes
            editor = routes.Editor(
                box, tags, back, notes.get(CHARACTERS, ""), notes.get(RULES_NAME, "")
            )
            uses.append(widgets.link(_("Set up a position"), editor, "edit"))
        uses.append(
            button(
                _("Start afresh"), KeepAction.START_AFRESH, icon="turn", enabled=bool(design.tags)
            )
        )
        rows = [self._row(key, each) for key, each in kept.items()]
        is_waiting = any(map(self._sets.is_waiting, kept))
        advice = _("Give these rules a name, and you can choose them whenever you set up a game.")
        # Translators: No rules have been kept yet.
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
        return tag(
            "section",
            start_picture(box, game),
            rulebook.own_cards(box, game, self._bench.characters),
        )

    def _row(self, key: str, kept: RuleSet) -> Markup:
        summary = rules_summary(self._box, kept.tags, kept.characters) or _("The standard game")
        picture = widgets.lid(self._box)
        if self._box.rules.is_a_design(kept.tags):
            with suppress(SetupError):  # Rules from a file may be ones that cannot be played.
                picture = start_picture(self._box, self._box.sample_game(kept.tags))
        entry = widgets.control(
            "entry",
            (
                tag("span", picture, cls="thumb"),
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
        if gallery.named_in(design.tags.get(CHARACTERS, "")):
            about = _(
                "This link opens the rules, names and colours in anyone’s workshop. It has none "
                "of your drawings or photos. For those, press Save or send a file."
            )
        title = design.name or box.title
        self._services.show(SendDialog(_("Send a link"), services.host, title, address, about))

    def _offer_file(self) -> None:
        about = _(
            "The file holds these rules and cards, with every drawing and photo on them. Whoever "
            "gets it presses Open a file in the workshop, or Import in Saved games."
        )
        send = widgets.button(_("Send the file"), KeepAction.SEND_FILE, icon="send")
        ways = widgets.row(
            widgets.button(_("Save the file"), KeepAction.SAVE_FILE, icon="save", cls="primary"),
            send if self._services.host.outbox.can_share else None,
        )
        self._services.show(Dialog(_("Save or send a file"), tag("p", about), ways))

    def _file(self) -> tuple[str, str]:
        """Its name ends in .txt, because a share sheet takes no JSON."""
        design = self._bench.design
        address = routes.write(routes.Workshop(self._box, "", write(design)))
        name = "-".join(re.findall(r"\w+", design.name)) or self._box.id
        named = self._as_kept(design.name) if design.name and not design.problem else None
        return f"{name}-set.txt", backup.write_set(self._services.store, address, named)

    def _as_kept(self, name: str) -> RuleSet:
        design = self._bench.design
        characters = design.tags.get(CHARACTERS, "")
        return RuleSet(self._box.id, name, design.game.rules_in_force, characters)

    def _named(self, typed: str) -> RuleSet:
        name = self._bench.design.but(RULES_NAME, typed).name
        if not name:
            raise Refusal(_("Type a name first."))
        return self._as_kept(name)

    def _ask_name(self) -> None:
        design = self._bench.design
        if design.problem:
            raise Refusal(design.not_ready)
        form = tag(
            "form",
            widgets.name_box(_("Name"), self._bench.last_name, LONGEST_NAME),
            widgets.row(tag("button", _("Keep"), type="submit", cls="button primary")),
            data_submit=str(KeepAction.KEEP),
        )
        self._services.show(Dialog(_("Name and keep"), form))

    def _keep_unless_taken(self, typed: str) -> None:
        ours = self._named(typed)
        earlier = self._sets.by_key().get(ours.key)
        if earlier is None or (
            earlier.tags == ours.tags and earlier.characters in ("", ours.characters)
        ):
            self._keep(typed)
            return
        choices = widgets.row(
            # Translators: The kept rules that have the same name.
            widgets.button(_("Replace them"), KeepAction.REPLACE, ours.name, cls="primary"),
            widgets.button(_("Choose another name"), KeepAction.ASK_NAME),
        )
        text = _("You already have other rules called “{name}”.")
        if earlier.tags == ours.tags:
            text = _("The rules called “{name}” have other names or pictures on their cards.")
        text = text.format(name=earlier.name)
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
        self._take(Design(self._box, {**kept.tags, **kept.notes}))

    def _take(self, design: Design) -> None:
        if design.tags != self._bench.design.tags:
            self._bench.open(design)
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
        self._services.gallery.sweep()
