"""The dialog that sends a game as a link, a QR code or a record."""

from functools import cached_property

import segno

from candlebre.api import Match
from candlebre.app import address, widgets
from candlebre.app.session import FRIEND, LINK_TAG, Session
from candlebre.app.shell import Dialog, Shell
from candlebre.draw import diagram, marks
from candlebre.draw.markup import Child, Markup, tag

QR_LIMIT = 1200
"""Characters. A denser code does not scan from a screen."""
TOO_SOON = "It is your turn. Finish it, and you get a link to send to your friend."
TRUST = "A link or record holds the whole deal, so hidden cards rest on trust."


class ShareDialog(Dialog):
    def __init__(self, shell: Shell, match: Match, session: Session | None = None) -> None:
        self._shell = shell
        original, match = match, match.until(len(match.moves))
        match.resigned = original.resigned
        self._match = match
        self._to_friend = bool(
            session and session.by_link and (session.mover == FRIEND or match.result)
        )
        self._too_soon = bool(session and session.by_link) and not self._to_friend
        if not self._to_friend:
            match.notes.pop(LINK_TAG, None)
        seats = address.write_seats(session) if session and not session.by_link else {}
        self._fragment = address.write({"play": match.to_code(), **seats})
        self._link = f"{shell.host.address}#{self._fragment}"
        self._show_qr = False
        super().__init__("Send your move" if self._to_friend else "Share or save")

    def body(self) -> Child:
        button = widgets.button
        embed = button("Embed", "embed", self._fragment, picture="embed")
        return (
            tag("p", TOO_SOON) if self._too_soon else self._ways_to_send(),
            tag("p", TRUST, cls="note") if self._match.has_secrets else None,
            widgets.group(
                "The record",
                button("Copy record", "copy_record", picture="copy"),
                button("Download", "download_record", picture="save"),
                None if self._to_friend else embed,
            ),
        )

    def _ways_to_send(self) -> Child:
        button, can_share = widgets.button, self._shell.host.outbox.can_share
        look = "" if can_share else "primary"
        return (
            tag("p", "Your friend opens this link to see your move.") if self._to_friend else None,
            widgets.readout("Link", self._link, 3),
            widgets.row(
                button("Share", "send", picture="send", cls="primary") if can_share else None,
                button("Copy link", "copy", self._link, picture="copy", cls=look),
                widgets.chip("QR code", "qr", "", self._show_qr),
            ),
            self._qr if self._show_qr else None,
        )

    @cached_property
    def _qr(self) -> Markup:
        if len(self._link) > QR_LIMIT:
            return tag("p", "This link is too long for a QR code.", cls="note")
        rows = segno.make(self._link, error="l", micro=False).matrix
        dots = marks.qr_squares(rows)
        size = len(rows) + 8
        return diagram.picture(
            (-4, -4, size, size),
            tag("rect", x=-4, y=-4, width=size, height=size, fill="#fff"),
            tag("path", d=dots, fill="#000"),
            label="The link as a QR code",
            cls="qr",
        )

    def on_qr(self, _: str) -> None:
        self._show_qr = not self._show_qr

    def on_send(self, _: str) -> None:
        self._shell.host.outbox.share(self._match.game.title, self._link)

    def on_copy_record(self, _: str) -> None:
        self._shell.host.outbox.copy(self._match.to_record(), "Use Download instead.")

    def on_download_record(self, _: str) -> None:
        host = self._shell.host
        today = host.local_time(host.now()).date()
        host.outbox.download(f"{self._match.game.id}-{today}.txt", self._match.to_record())
