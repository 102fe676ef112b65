"""The dialog that writes an iframe for another site."""

from candlebre import catalog
from candlebre.app import widgets
from candlebre.app.shell import Dialog, Shell
from candlebre.draw.markup import Child, tag

HEIGHT = 640


def snippet(site: str, fragment: str) -> str:
    frame = tag(
        "iframe",
        src=f"{site}?embed" + f"#{fragment}" * bool(fragment),
        title="Candle'Bre Games",
        width="100%",
        height=HEIGHT,
        loading="lazy",
        allow="clipboard-write; web-share",
        style="border:0;max-width:900px",
    )
    return frame[:]  # A slice is plain text, which the dialog shows and does not obey.


class EmbedDialog(Dialog):
    def __init__(self, shell: Shell, fragment: str) -> None:
        super().__init__("Embed in a web page")
        self._site = shell.host.address
        self._choices = {"": "The menu"} | {f"game={box.id}": box.title for box in catalog.BOXES}
        self._choices.setdefault(fragment, "This position")
        self._chosen = fragment

    def body(self) -> Child:
        code = snippet(self._site, self._chosen)
        return (
            widgets.group(
                "Show",
                [
                    widgets.chip(label, "choose", fragment, fragment == self._chosen)
                    for fragment, label in self._choices.items()
                ],
            ),
            widgets.readout(
                "Paste this into the page. In WordPress, use a Custom HTML block.", code, 5
            ),
            widgets.row(widgets.button("Copy", "copy", code, picture="copy", cls="primary")),
        )

    def on_choose(self, fragment: str) -> None:
        self._chosen = fragment
