"""The dialog that sends a game as a link, a QR code or a record."""

from enum import auto
from functools import cached_property

import segno

from candlebre.core.match import Match
from candlebre.draw import diagram, marks
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import code, record
from candlebre.play.by_link import LINK_TAG, OFFER_TAG
from candlebre.play.session import Session
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.services import Services
from candlebre.wording import common, draws
from candlebre.wording import sharing as words

QR_LIMIT = 1200
"""Characters. A denser code does not scan from a screen."""


class ShareAction(Action):
    SHARE = auto()
    TOGGLE_QR = auto()
    COPY_RECORD = auto()
    DOWNLOAD_RECORD = auto()


class ShareDialog(Dialog):
    def __init__(self, services: Services, session: Session, offers_draw: bool = False) -> None:
        self._host, self._offers_draw = services.host, offers_draw
        self._to_friend = session.by_link and bool(session.mover.is_remote or session.match.result)
        self._too_soon = session.by_link and not self._to_friend
        self._match = _snapshot(session.match, keep_link_tag=self._to_friend)
        if offers_draw:
            self._match.notes[OFFER_TAG] = session.people[0]
        self._route = routes.GivenGame("play", code.write(self._match))
        if not session.by_link:
            self._route = game_routes.with_seats(self._route, session)
        self._link = services.navigator.link_to(self._route)
        self._shows_qr = False
        super().__init__(words.SEND_TITLE if self._to_friend else common.SHARE_OR_SAVE)

    def handlers(self) -> Handlers:
        outbox, match = self._host.outbox, self._match
        return {
            ShareAction.SHARE: lambda _: outbox.share(match.game.title, self._link),
            ShareAction.TOGGLE_QR: lambda _: self._toggle_qr(),
            ShareAction.COPY_RECORD: lambda _: self._copy_record(),
            ShareAction.DOWNLOAD_RECORD: lambda _: self._download_record(),
        }

    def body(self) -> Child:
        button = widgets.button
        embed = button(common.EMBED, AppAction.EMBED, routes.write(self._route), icon="embed")
        return (
            tag("p", tag("b", draws.LINK_OFFERS)) if self._offers_draw else None,
            tag("p", words.TOO_SOON) if self._too_soon else self._ways_to_send(),
            tag("p", words.TRUST, cls="note") if self._match.has_secrets else None,
            widgets.group(
                words.THE_RECORD,
                button(words.COPY_RECORD, ShareAction.COPY_RECORD, icon="copy"),
                button(words.DOWNLOAD, ShareAction.DOWNLOAD_RECORD, icon="save"),
                None if self._to_friend else embed,
            ),
        )

    def _ways_to_send(self) -> Child:
        share, copy_look = None, "primary"
        if self._host.outbox.can_share:
            share = widgets.button(words.SHARE, ShareAction.SHARE, icon="send", cls="primary")
            copy_look = ""
        copy = widgets.button(
            words.COPY_LINK, AppAction.COPY, self._link, icon="copy", cls=copy_look
        )
        qr_switch = widgets.chip(words.QR_CODE, ShareAction.TOGGLE_QR, "", self._shows_qr)
        return (
            tag("p", words.FRIEND_OPENS) if self._to_friend else None,
            widgets.readout(words.LINK, self._link, 3),
            widgets.row(share, copy, qr_switch),
            self._qr_code if self._shows_qr else None,
        )

    @cached_property
    def _qr_code(self) -> Markup:
        if len(self._link) > QR_LIMIT:
            return tag("p", words.QR_TOO_LONG, cls="note")
        rows = segno.make(self._link, error="l", micro=False).matrix
        size = len(rows) + 8
        return diagram.picture(
            (-4, -4, size, size),
            tag("rect", x=-4, y=-4, width=size, height=size, fill="#fff"),
            tag("path", d=marks.qr_squares(rows), fill="#000"),
            label=words.QR_LABEL,
            cls="qr",
        )

    def _toggle_qr(self) -> None:
        self._shows_qr = not self._shows_qr

    def _copy_record(self) -> None:
        self._host.outbox.copy(record.write(self._match), words.RECORD_NOT_COPIED)

    def _download_record(self) -> None:
        today = self._host.local_time(self._host.now()).date()
        self._host.outbox.download(f"{self._match.game.id}-{today}.txt", record.write(self._match))


def _snapshot(match: Match, keep_link_tag: bool) -> Match:
    """The computer may move while the dialog is open. Only a friend's link names their game."""
    snapshot = match.until(len(match.moves))
    snapshot.resigned, snapshot.draw_agreed = match.resigned, match.draw_agreed
    if not keep_link_tag:
        snapshot.notes.pop(LINK_TAG, None)
    return snapshot
