"""The dialogs that take a list of cards, and show it as it was read before anything changes."""

from enum import auto

from candlebre.core.card_pattern import CardPattern
from candlebre.core.errors import clipped
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.formats.card_list import columns, reader
from candlebre.ui import widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.screens.workshop.bench import Bench
from candlebre.ui.services import Services
from candlebre.wording import saving
from candlebre.wording import workshop as words

MESSAGES_SHOWN = 8


class PasteAction(Action):
    TEXT = auto()
    FILE = auto()
    TYPED = auto()


class PreviewAction(Action):
    SET_ROLE = auto()
    """Its value is a column and its role."""
    TAKE_ROW = auto()
    LEAVE_ROW = auto()
    CONFIRM = auto()


class PasteDialog(Dialog):
    """A list stays in the box until it is used, even if the dialog is closed."""

    def __init__(self, services: Services, bench: Bench, pattern: CardPattern) -> None:
        super().__init__(words.PASTE_LIST)
        self._services, self._bench, self.pattern = services, bench, pattern
        self._text = ""

    def handlers(self) -> Handlers:
        return {
            PasteAction.TEXT: self._read,
            PasteAction.FILE: lambda content: self._read(content.encode("latin-1")),
            PasteAction.TYPED: self._note,
        }

    def body(self) -> Child:
        card = max(self.pattern.standard, key=lambda card: len(set(card)))
        label = words.HOW_TO_PASTE.format(
            card=card, dashed="-".join(card), edge=self.pattern.edges[0]
        )
        return self.form(label, words.USE_LIST, "button primary")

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
                widgets.file_button(saving.CHOOSE_FILE, PasteAction.FILE, reader.LIMIT_MB),
            ),
            data_submit=str(PasteAction.TEXT),
        )

    def use(self, found: reader.CardList) -> None:
        if self._text != found.text:  # The box has been changed since the list was read.
            self._read(self._text)
            self._services.notices.add(words.READ_AFRESH)
        elif not found.problems:
            self._text, self._services.dialog = "", None
            self._services.notices.add(words.list_read(len(found.cards)))
            self._bench.take(self._bench.design.with_cards(found.cards))

    def _note(self, text: str) -> None:
        self._text = text

    def _read(self, data: str | bytes) -> None:
        if isinstance(data, str):
            self._text = data
        found = reader.read(data, self.pattern)
        self._text = found.text
        self._services.dialog = PreviewDialog(self._services, self, found)


class PreviewDialog(Dialog):
    """The table comes first, so that the messages below it cannot move it under a finger."""

    def __init__(self, services: Services, paste: PasteDialog, found: reader.CardList) -> None:
        super().__init__(words.CHECK_LIST)
        self._display, self._paste = services.display, paste
        self._show(found)

    def handlers(self) -> Handlers:
        return {
            **self._paste.handlers(),
            PreviewAction.SET_ROLE: self._set_role,
            PreviewAction.TAKE_ROW: lambda line: self._show(self._found.with_row(int(line), True)),
            PreviewAction.LEAVE_ROW: lambda line: self._show(
                self._found.with_row(int(line), False)
            ),
            PreviewAction.CONFIRM: lambda _: self._paste.use(self._found),
        }

    def body(self) -> Child:
        found = self._found
        head = tag(
            "tr",
            tag("th", words.LINE, scope="col"),
            tag("th", words.READ_AS, scope="col"),
            [tag("th", self._role(column), scope="col") for column in found.table.roles],
        )
        table = tag("table", tag("thead", head), tag("tbody", map(self._row, found.entries)))
        confirm = tag(
            "button",
            words.CANNOT_USE if found.problems else words.use_cards(len(found.cards)),
            type="button",
            cls="button primary",
            data_do=str(PreviewAction.CONFIRM),
            data_confirm=not found.problems,
            aria_disabled="true" if found.problems else None,
        )
        return (
            tag("p", words.HOW_TO_CORRECT, cls="note"),
            tag("div", table, cls="as-read"),
            _messages(found.problems, "problems"),
            _messages(found.notices, "doubts"),
            tag("p", words.passed_over(self._passed_over), cls="note")
            if self._passed_over
            else None,
            confirm,
            self._paste.form(words.MEND_HERE, words.READ_AGAIN, "button"),
        )

    @property
    def _passed_over(self) -> int:
        heading = self._found.table.heading
        return sum(not entry.is_card and entry.row != heading for entry in self._found.entries)

    def _role(self, column: int) -> Markup:
        table = self._found.table
        held = table.roles[column]
        roles = [*self._paste.pattern.edges, columns.CARD, columns.COPIES, columns.UNUSED]
        options = [
            tag("option", words.role(role), value=f"{column} {role}", selected=role == held)
            for role in (roles if held in roles else [held, *roles])
        ]
        return tag(
            "select",
            options,
            cls=widgets.classes(f"holds-{held}", doubtful=column in table.doubts),
            data_changed=str(PreviewAction.SET_ROLE),
            aria_label=table.name(column),
        )

    def _row(self, entry: reader.Entry) -> Markup:
        row, cards = entry.row, entry.cards
        tick = tag(
            "button",
            tag("span", icon("yes") if entry.is_card else None, cls="tick"),
            str(row.line),
            type="button",
            role="checkbox",
            aria_checked=flag(entry.is_card),
            aria_label=words.LINE_IS_A_CARD.format(line=row.line),
            data_do=str(PreviewAction.LEAVE_ROW if entry.is_card else PreviewAction.TAKE_ROW),
            data_value=row.line,
        )
        read = " ".join(words.copies(card, cards.count(card)) for card in dict.fromkeys(cards))
        cells = [
            tag(
                "td",
                clipped(" ".join("".join(row.cells[c : c + 1]).split())),
                cls=f"holds-{role}",
                dir="auto",
            )
            for c, role in self._found.table.roles.items()
        ]
        return tag(
            "tr",
            tag("td", tick),
            tag("th", "×" if entry.problem else read, " !" if entry.doubt else None, scope="row"),
            cells,
            cls=widgets.classes(skipped=not entry.is_card, refused=entry.problem) or None,
        )

    def _set_role(self, choice: str) -> None:
        column, role = choice.split()
        self._show(self._found.with_role(int(column), role))

    def _show(self, found: reader.CardList) -> None:
        self._found = found
        self._display.announce(
            found.problems[0] if found.problems else words.cards(len(found.cards))
        )


def _messages(messages: list[str], cls: str) -> Markup:
    shown = messages[:MESSAGES_SHOWN]
    if hidden := len(messages) - len(shown):
        shown.append(words.and_more(hidden))
    return tag("ul", [tag("li", each) for each in shown], cls=cls)
