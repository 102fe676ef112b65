"""The dialogs that take a list of cards, and show it as it was read before anything changes."""

from collections import Counter
from collections.abc import Iterator
from enum import auto

from candlebre.core.errors import clipped
from candlebre.core.game import CHARACTERS
from candlebre.core.setup import EDGE_NAMES, CardPattern
from candlebre.draw import markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.formats.card_list import columns, reader
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play import characters, names
from candlebre.ui import widgets
from candlebre.ui.screen import Action, Dialog, Handlers
from candlebre.ui.screens.workshop import design
from candlebre.ui.screens.workshop.design import Bench
from candlebre.ui.services import Services

_ROLES = {
    "top": pgettext("edge", "Top"),
    "right": pgettext("edge", "Right"),
    "bottom": pgettext("edge", "Bottom"),
    "left": pgettext("edge", "Left"),
    "card": _("Whole card"),
    "name": _("Name"),
    # Translators: What a column holds: how many there are of each card.
    "copies": _("Copies"),
    "unused": _("Not used"),
    "unsure": "?",
}
MESSAGES_SHOWN = 8


class PasteAction(Action):
    TEXT = auto()
    FILE = auto()
    TYPED = auto()


class PreviewAction(Action):
    SET_ROLE = auto()
    """The value is a column and its role."""
    TAKE_ROW = auto()
    LEAVE_ROW = auto()
    CONFIRM = auto()


class PasteDialog(Dialog):
    """A list stays in the box until it is used, even if the dialog is closed."""

    def __init__(self, services: Services, bench: Bench, pattern: CardPattern) -> None:
        super().__init__(_("Paste a list"))
        self._services, self._bench, self.pattern = services, bench, pattern
        self._text = ""

    def handlers(self) -> Handlers:
        return {
            PasteAction.TEXT: self._read,
            PasteAction.FILE: self._read,
            PasteAction.TYPED: self._note,
        }

    def body(self) -> Child:
        card = max(self.pattern.standard, key=lambda card: len(set(card)))
        label = _(
            "One card to a line, clockwise from {edge}, as {card} or "
            "{dashed}, with a name if you like. Columns from a spreadsheet will do too. "
            "You can check the "
            "list before it replaces the present cards."
        ).format(card=card, dashed="-".join(card), edge=EDGE_NAMES[self.pattern.edges[0]])
        return self.form(label, _("Use these cards"), "button primary")

    def form(self, label: str, submit: str, cls: str) -> Markup:
        # A parser drops the first new line of a text area, and the lines would be misnumbered.
        box = tag(
            "textarea",
            "\n",
            self._text,
            rows=7,
            spellcheck="false",
            autocapitalize="none",
            data_typed=str(PasteAction.TYPED),
        )
        return tag(
            "form",
            tag("label", tag("span", label), box, cls="field"),
            widgets.row(
                tag("button", submit, type="submit", cls=cls),
                widgets.file_button(_("Choose a file"), PasteAction.FILE, reader.LIMIT_MB),
            ),
            data_submit=str(PasteAction.TEXT),
        )

    def use(self, found: reader.CardList) -> None:
        if self._text != found.text:  # The box has been changed since the list was read.
            self._read(self._text)
            self._services.notices.add(_("You changed the list, so it was read again."))
        elif not found.problems:
            self._text, self._services.dialog = "", None
            self._services.notices.add(
                ngettext(
                    "{count:,} card was read. Undo brings back those that you had.",
                    "{count:,} cards were read. Undo brings back those that you had.",
                    len(found.cards),
                ).format(count=len(found.cards))
            )
            # A card that was here already keeps whatever the list does not say of it.
            design = self._bench.design
            known = characters.read(design.tags.get(CHARACTERS, ""))
            who = [
                each._replace(name=characters.tidy_name(name) or each.name)
                for each, name in zip(
                    characters.of_each(found.cards, known), found.names, strict=True
                )
            ]
            self._bench.take(design.with_cards(found.cards, who))

    def _note(self, text: str) -> None:
        self._text = text

    def _read(self, data: str | bytes) -> None:
        if isinstance(data, str):
            self._text = data
        found = reader.read(data, self.pattern)
        self._text = found.text
        self._services.show(PreviewDialog(self._services, self, found))


class PreviewDialog(Dialog):
    """The table comes first, so that the messages below it cannot move it under a finger."""

    def __init__(self, services: Services, paste: PasteDialog, found: reader.CardList) -> None:
        super().__init__(_("Is this right?"))
        self._display, self._paste = services.display, paste
        roles = found.table.roles
        self._columns = sorted(
            roles, key=lambda c: (roles[c] == columns.UNUSED, roles[c] == columns.NAME)
        )
        """The columns in use come first, to be in view. A later choice does not move them."""
        self._show(found)

    def handlers(self) -> Handlers:
        return {
            **self._paste.handlers(),
            PreviewAction.SET_ROLE: self._set_role,
            PreviewAction.TAKE_ROW: lambda line: self._show(self._found.with_row(int(line), True)),
            PreviewAction.LEAVE_ROW: lambda line: self._show(
                self._found.with_row(int(line), False)
            ),
            PreviewAction.CONFIRM: lambda __: self._paste.use(self._found),
        }

    def body(self) -> Child:
        found = self._found
        head = tag(
            "tr",
            tag("th", _("Line"), scope="col"),
            # Translators: The heading over the card that each line of a list was taken for.
            tag("th", _("Read as"), scope="col"),
            tag("th", _("Name"), scope="col") if self._shows_names else None,
            [tag("th", self._role(column), scope="col") for column in self._columns],
        )
        table = tag("table", tag("thead", head), tag("tbody", map(self._row, found.entries)))
        count, heading = len(found.cards), found.table.heading
        use = ngettext("Yes, use {count:,} card", "Yes, use {count:,} cards", count)
        skipped = sum(not entry.is_card and entry.row != heading for entry in found.entries)
        note = ngettext(
            "{count:,} line is passed over.", "{count:,} lines are passed over.", skipped
        )
        confirm = widgets.control(
            "button primary",
            _("Not ready to use") if found.problems else use.format(count=count),
            PreviewAction.CONFIRM,
            None,
            data_confirm=not found.problems,
            aria_disabled="true" if found.problems else None,
        )
        return (
            tag(
                "p",
                _("Choose what each column holds, and tick the lines that are cards."),
                cls="note",
            ),
            tag("div", table, cls="as-read"),
            _messages(found.problems, "problems"),
            _messages([*found.notices, *self._long_names()], "doubts"),
            tag("p", note.format(count=skipped), cls="note") if skipped else None,
            confirm,
            self._paste.form(
                _("You can also change the list itself"), _("Read it again"), "button"
            ),
        )

    def _role(self, column: int) -> Markup:
        table = self._found.table
        held = table.roles[column]
        roles = [
            *self._paste.pattern.edges,
            columns.CARD,
            columns.NAME,
            columns.COPIES,
            columns.UNUSED,
        ]
        options = [
            tag(
                "option",
                _ROLES[role],
                value=f"{column} {role}",
                selected=role == held,
            )
            for role in (roles if held in roles else [held, *roles])
        ]
        return tag(
            "select",
            options,
            cls=markup.classes(f"holds-{held}", doubtful=column in table.warnings),
            data_changed=str(PreviewAction.SET_ROLE),
            aria_label=table.name(column),
        )

    def _row(self, entry: reader.Entry) -> Markup:
        row, cards = entry.row, entry.cards
        tick = widgets.control(
            None,
            (tag("span", icon("yes") if entry.is_card else None, cls="tick"), str(row.line)),
            PreviewAction.LEAVE_ROW if entry.is_card else PreviewAction.TAKE_ROW,
            row.line,
            role="checkbox",
            aria_checked=flag(entry.is_card),
            aria_label=_("Line {line} is a card").format(line=row.line),
        )
        read = " ".join(c if n == 1 else f"{c}\u00a0×{n}" for c, n in Counter(cards).items())
        called = filter(None, dict.fromkeys(entry.names))
        names = tag("td", clipped(", ".join(called)), dir="auto", translate="no")
        cells = [
            tag(
                "td",
                clipped(" ".join(row.cell(c).split())),
                cls=f"holds-{self._found.table.roles[c]}",
                dir="auto",
                translate="no",
            )
            for c in self._columns
        ]
        return tag(
            "tr",
            tag("td", tick),
            tag("th", "×" if entry.problem else read, " !" if entry.warning else None, scope="row"),
            names if self._shows_names else None,
            cells,
            cls=markup.classes(skipped=not entry.is_card, refused=entry.problem) or None,
        )

    def _long_names(self) -> Iterator[str]:
        cause = ngettext(
            "A name can have {limit} letter, so this one will be cut short.",
            "A name can have {limit} letters, so this one will be cut short.",
            characters.LONGEST_NAME,
        )
        for entry in self._found.entries:
            if any(len(names.tidy(name)) > characters.LONGEST_NAME for name in entry.names):
                yield entry.row.blame(cause.format(limit=characters.LONGEST_NAME))

    def _set_role(self, choice: str) -> None:
        column, role = choice.split()
        self._show(self._found.with_role(int(column), role))

    def _show(self, found: reader.CardList) -> None:
        self._found = found
        self._shows_names = any(found.names) and columns.NAME not in found.table.roles.values()
        self._display.announce(
            found.problems[0] if found.problems else design.cards(len(found.cards))
        )


def _messages(messages: list[str], cls: str) -> Markup:
    shown = messages[:MESSAGES_SHOWN]
    if hidden := len(messages) - len(shown):
        # Translators: More messages than are shown.
        more = ngettext("There is {count:,} more.", "There are {count:,} more.", hidden)
        shown.append(more.format(count=hidden))
    return tag("ul", [tag("li", each) for each in shown], cls=cls)
