"""Sending a game: the share sheet, the clipboard, a QR code, a record and a bug report."""

from enum import auto
from functools import lru_cache

import segno

from candlebre.core.match import Match
from candlebre.draw import diagram, marks
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import code, record
from candlebre.i18n import _
from candlebre.play import by_link
from candlebre.play.session import Session
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.host import Host, Outbox
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers
from candlebre.ui.services import Services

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
            SendAction.SHARE: lambda __: self._outbox.share(
                self._title, self.link, _("Sharing is not allowed here. Copy the link instead.")
            ),
            SendAction.TOGGLE_QR: lambda _: self._toggle_qr(),
        }

    def draw(self, lines: int = 3) -> Child:
        share, copy_look = None, "primary"
        if self._outbox.can_share:
            share = widgets.button(_("Share"), SendAction.SHARE, icon="send", cls="primary")
            copy_look = ""
        copy = widgets.button(_("Copy link"), AppAction.COPY, self.link, icon="copy", cls=copy_look)
        qr_switch = widgets.chip(_("QR code"), SendAction.TOGGLE_QR, "", self.shows_qr)
        return (
            widgets.readout(_("Link"), self.link, lines),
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
        return tag("p", _("This link is too long for a QR code."), cls="note")
    rows = segno.make(link, error="l", micro=False).matrix
    size = len(rows) + 8
    return diagram.picture(
        (-4, -4, size, size),
        tag("rect", x=-4, y=-4, width=size, height=size, fill="#fff"),
        tag("path", d=marks.qr_squares(rows), fill="#000"),
        label=_("The link as a QR code"),
        cls="qr",
    )


class ShareAction(Action):
    COPY_RECORD = auto()
    DOWNLOAD_RECORD = auto()


class ShareDialog(Dialog):
    def __init__(self, services: Services, session: Session) -> None:
        self._host, self._session = services.host, session
        self._to_friend = session.by_link and bool(session.mover.is_remote or session.match.result)
        self._too_soon = session.by_link and not self._to_friend
        self._match = by_link.to_send(session)  # A copy, because the computer may move meanwhile.
        if not self._to_friend:
            self._match.notes.pop(by_link.LINK_TAG, None)
        self._route = routes.GivenGame("play", code.write(self._match))
        if not session.by_link:
            self._route = game_routes.with_seats(self._route, session)
        link = services.navigator.link_to(self._route)
        self._ways = WaysToSend(self._host.outbox, self._match.game.title, link)
        super().__init__(_("Send your move") if self._to_friend else _("Share or save"))

    def handlers(self) -> Handlers:
        return {
            **self._ways.handlers(),
            ShareAction.COPY_RECORD: lambda _: self._copy_record(),
            ShareAction.DOWNLOAD_RECORD: lambda _: self._download_record(),
        }

    def body(self) -> Child:
        return (
            tag("p", tag("b", _("This link also offers your friend a draw.")))
            if self._to_friend and self._session.draw_offer
            else None,
            tag("p", _("Your friend opens this link to see your move."))
            if self._to_friend
            else None,
            tag("p", _("It is your turn. Finish it, and you get a link to send to your friend."))
            if self._too_soon
            else self._ways.draw(),
            tag("p", _("A link holds the whole deal, so hidden cards rest on trust."), cls="note")
            if self._match.has_secrets
            else None,
            self._the_record(),
        )

    def _the_record(self) -> Child:
        if self._match.has_secrets and not self._match.result:
            return tag(
                "p",
                _(
                    "The record spells out the hidden cards, so it is offered once the "
                    "game is over."
                ),
                cls="note",
            )
        button, position = widgets.button, f"{self._match.game.id} {routes.write(self._route)}"
        return widgets.group(
            _("The record"),
            button(_("Copy record"), ShareAction.COPY_RECORD, icon="copy"),
            button(_("Download"), ShareAction.DOWNLOAD_RECORD, icon="save"),
            None
            if self._to_friend
            else button(_("Embed"), AppAction.EMBED, position, icon="embed"),
        )

    def _record(self) -> str:
        if self._match.has_secrets:
            self._session.note_review()
        return record.write(self._match)

    def _copy_record(self) -> None:
        self._host.outbox.copy(
            self._record(), _("This browser would not copy it. Use Download instead.")
        )

    def _download_record(self) -> None:
        today = self._host.local_time(self._host.now()).date()
        self._host.outbox.download(f"{self._match.game.id}-{today}.txt", self._record())


def match_report(match: Match) -> str:
    """The record, or a link where a record would spell out hidden cards."""
    if match.has_secrets:
        return widgets.href(routes.GivenGame("play", code.write(match)))
    return record.write(match)


def share_or_copy(host: Host, title: str, link: str) -> bool:
    """Return whether it went to the share sheet. A frame is seldom allowed to use that."""
    if host.outbox.can_share and not host.embedded:
        host.outbox.share(
            title, link, _("Sharing is not allowed here. More has other ways to send the link.")
        )
        return True
    host.outbox.copy(link, _("This browser would not copy it. Select the text by hand."))
    return False
