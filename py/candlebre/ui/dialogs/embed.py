"""The dialog that writes an iframe for another site."""

from enum import auto

from candlebre import catalog
from candlebre.draw.markup import Child, tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.wording import sharing as words

HEIGHT = 640


class EmbedAction(Action):
    CHOOSE = auto()


class EmbedDialog(Dialog):
    def __init__(self, site: str, fragment: str) -> None:
        super().__init__(words.EMBED_TITLE)
        self._site, self._chosen = site, fragment
        self._choices = {routes.write(routes.Menu()): words.THE_MENU}
        for box in catalog.BOXES:
            self._choices[routes.write(routes.SetUp(box))] = box.title
        self._choices.setdefault(fragment, words.THIS_POSITION)

    def handlers(self) -> Handlers:
        return {EmbedAction.CHOOSE: self._choose}

    def body(self) -> Child:
        snippet = self._snippet()
        chips = [
            widgets.chip(label, EmbedAction.CHOOSE, fragment, fragment == self._chosen)
            for fragment, label in self._choices.items()
        ]
        copy = widgets.button(words.COPY, AppAction.COPY, snippet, icon="copy", cls="primary")
        return (
            widgets.group(words.SHOW, chips),
            widgets.readout(words.PASTE_INTO_PAGE, snippet, 5),
            widgets.row(copy),
        )

    def _choose(self, fragment: str) -> None:
        self._chosen = fragment

    def _snippet(self) -> str:
        source = f"{self._site}?embed"
        frame = tag(
            "iframe",
            src=f"{source}#{self._chosen}" if self._chosen else source,
            title=words.FRAME_TITLE,
            width="100%",
            height=HEIGHT,
            loading="lazy",
            allow="clipboard-write; web-share",
            style="border:0;max-width:900px",
        )
        return str(frame)  # As plain text it is shown, and not obeyed.
