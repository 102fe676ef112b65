"""The dialog that takes a list of cards, pasted or in a file."""

from enum import auto

from candlebre.core.card_pattern import CardPattern
from candlebre.draw.markup import Child, tag
from candlebre.formats.card_list import reader
from candlebre.ui import widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.screens.workshop.bench import Bench
from candlebre.ui.services import Services
from candlebre.wording import saving
from candlebre.wording import workshop as words

PROBLEMS_SHOWN = 8


class PasteAction(Action):
    TEXT = auto()
    FILE = auto()
    TYPED = auto()


class PasteDialog(Dialog):
    """A list stays in the box until it is used, even if the dialog is closed."""

    def __init__(self, services: Services, bench: Bench, pattern: CardPattern) -> None:
        super().__init__(words.PASTE_LIST)
        self._services, self._bench, self._pattern = services, bench, pattern
        self._text, self._problems = "", list[str]()

    def handlers(self) -> Handlers:
        return {
            PasteAction.TEXT: self._read,
            PasteAction.FILE: lambda content: self._read(content.encode("latin-1")),
            PasteAction.TYPED: self._note,
        }

    def body(self) -> Child:
        card = max(self._pattern.standard, key=lambda card: len(set(card)))
        problems = self._problems[:PROBLEMS_SHOWN]
        if hidden := len(self._problems) - len(problems):
            problems.append(words.more_problems(hidden))
        label = words.HOW_TO_PASTE.format(
            card=card, dashed="-".join(card), edge=self._pattern.edges[0]
        )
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
            tag("ul", [tag("li", each, cls="refused") for each in problems], cls="problems"),
            widgets.row(
                tag("button", words.USE_LIST, type="submit", cls="button primary"),
                widgets.file_button(saving.CHOOSE_FILE, PasteAction.FILE, reader.LIMIT_MB),
            ),
            data_submit=str(PasteAction.TEXT),
        )

    def _note(self, text: str) -> None:
        self._text = text

    def _read(self, data: str | bytes) -> None:
        found = reader.read(data, len(self._pattern.edges), self._pattern.most)
        self._text, self._problems = found.text if found.problems else "", found.problems
        if found.problems:
            self._services.notices.add(words.NOTHING_CHANGED)
            self._services.display.announce(found.problems[0])
            return
        self._services.dialog = None
        self._services.notices.add(words.list_read(len(found.cards)), *found.notices)
        self._bench.take(self._bench.design.with_cards(found.cards))
