"""A link with the ways to send it: the share sheet, the clipboard and a QR code."""

from enum import auto
from functools import lru_cache

import segno

from candlebre.draw import diagram, marks
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui import widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.host import Outbox
from candlebre.wording import common
from candlebre.wording import sharing as words

QR_LIMIT = 1200
"""Characters. A denser code does not scan from a screen."""


class SendAction(Action):
    SHARE = auto()
    TOGGLE_QR = auto()


class WaysToSend:
    def __init__(self, outbox: Outbox, title: str, link: str) -> None:
        self._outbox, self._title, self.link = outbox, title, link
        self.shows_qr = False

    def handlers(self) -> Handlers:
        return {
            SendAction.SHARE: lambda _: self._outbox.share(
                self._title, self.link, common.SHARE_REFUSED
            ),
            SendAction.TOGGLE_QR: lambda _: self._toggle_qr(),
        }

    def draw(self, lines: int = 3) -> Child:
        share, copy_look = None, "primary"
        if self._outbox.can_share:
            share = widgets.button(words.SHARE, SendAction.SHARE, icon="send", cls="primary")
            copy_look = ""
        copy = widgets.button(
            words.COPY_LINK, AppAction.COPY, self.link, icon="copy", cls=copy_look
        )
        qr_switch = widgets.chip(words.QR_CODE, SendAction.TOGGLE_QR, "", self.shows_qr)
        return (
            widgets.readout(words.LINK, self.link, lines),
            widgets.row(share, copy, qr_switch),
            _qr_code(self.link) if self.shows_qr else None,
        )

    def _toggle_qr(self) -> None:
        self.shows_qr = not self.shows_qr


class SendDialog(Dialog):
    def __init__(self, title: str, text: str, ways: WaysToSend) -> None:
        super().__init__(title)
        self._text, self._ways = text, ways

    def handlers(self) -> Handlers:
        return self._ways.handlers()

    def body(self) -> Child:
        return tag("p", self._text), self._ways.draw()


@lru_cache(maxsize=1)
def _qr_code(link: str) -> Markup:
    if len(link) > QR_LIMIT:
        return tag("p", words.QR_TOO_LONG, cls="note")
    rows = segno.make(link, error="l", micro=False).matrix
    size = len(rows) + 8
    return diagram.picture(
        (-4, -4, size, size),
        tag("rect", x=-4, y=-4, width=size, height=size, fill="#fff"),
        tag("path", d=marks.qr_squares(rows), fill="#000"),
        label=words.QR_LABEL,
        cls="qr",
    )
