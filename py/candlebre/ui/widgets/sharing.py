"""Sending a game: the share sheet, the clipboard, a QR code, a record and a bug report."""

from collections.abc import Mapping
from enum import auto
from functools import lru_cache

import segno

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.core.game import name_tag
from candlebre.core.match import Match
from candlebre.draw import diagram, marks
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import code, record
from candlebre.i18n import _
from candlebre.play import by_link
from candlebre.play.session import Session
from candlebre.ui import game_routes, routes, stills, widgets
from candlebre.ui.host import Host
from candlebre.ui.screen import Action, AppAction, Dialog, Handlers
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents

QR_LIMIT = 1200
"""The most characters in a QR code. A denser code does not scan from a screen."""


class SendAction(Action):
    SHARE = auto()
    TOGGLE_QR = auto()
    COPY_RECORD = auto()
    DOWNLOAD_RECORD = auto()
    PICTURE = auto()
    FILM = auto()


class SendDialog(Dialog):
    """The ways to send a link. A subclass puts words of its own round them."""

    def __init__(self, title: str, host: Host, game_title: str, link: str, text: str = "") -> None:
        super().__init__(title, tag("p", text))
        self._host, self._game_title, self.link = host, game_title, link
        self.shows_qr = False

    def handlers(self) -> Handlers:
        refused = _("Sharing is not allowed here. Copy the link instead.")
        return {
            SendAction.SHARE: lambda __: self._host.outbox.share(
                self._game_title, self.link, refused
            ),
            SendAction.TOGGLE_QR: lambda __: self._toggle_qr(),
        }

    def body(self) -> Child:
        return super().body(), self.ways()

    def ways(self, lines: int = 3) -> Child:
        share, copy_look = None, "primary"
        if self._host.outbox.can_share:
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


class ShareDialog(SendDialog):
    """A game's link, its pictures and its record."""

    def __init__(
        self,
        services: Services,
        session: Session,
        shown: Match | None = None,
        analysis: routes.Review | None = None,
        levels: Mapping[str, int] = {},
    ) -> None:
        """`shown` is the position on the board. An `analysis` brings its variations and notes.

        `levels` are those of the computers that played, where the session has no seat for them.
        """
        self._session, self._analysis = session, analysis
        self._to_friend = session.by_link and bool(session.mover.is_remote or session.match.result)
        self._match = by_link.to_send(session)  # A copy, because the computer may move meanwhile.
        self._match.notes |= {name_tag(s): opponents.IN_RECORDS[n - 1] for s, n in levels.items()}
        self._levels = levels
        self._shown = shown or self._match
        if not self._to_friend:
            self._match.notes.pop(by_link.LINK_TAG, None)
        link = self._fragment = self._problem = ""
        try:
            route = routes.GivenGame("play", code.write(self._match))
        except RecordError as error:  # The game is too long for a link, but it has a record.
            self._problem = str(error)
        else:
            route = route if session.by_link else game_routes.with_seats(route, session)
            link, self._fragment = services.navigator.link_to(route), routes.write(route)
        if analysis:
            link, self._problem = services.navigator.link_to(analysis), ""
        title = _("Send your move") if self._to_friend else _("Share or save")
        super().__init__(title, services.host, self._match.game.title, link)

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            SendAction.COPY_RECORD: lambda __: self._copy_record(),
            SendAction.DOWNLOAD_RECORD: lambda __: self._download_record(),
            SendAction.PICTURE: lambda __: self._send_pictures("png", self._shown),
            SendAction.FILM: lambda __: self._send_pictures("gif", self._match),
        }

    def body(self) -> Child:
        trust = tag(
            "p", _("A link holds the whole deal, so hidden cards rest on trust."), cls="note"
        )
        can_film = bool(self._match.moves)
        pictures = widgets.group(
            _("Something to show"),
            widgets.button(_("The position (PNG)"), SendAction.PICTURE, icon="picture"),
            widgets.button(_("The game (GIF)"), SendAction.FILM, icon="play", enabled=can_film),
        )
        trust = trust if self._match.has_secrets else Markup()
        return self._the_link(), trust, pictures, self._the_record()

    def _the_link(self) -> Child:
        if self._problem:
            return tag("p", self._problem)
        if self._to_friend:
            draw = tag("p", tag("b", _("This link also offers your friend a draw.")))
            text = tag("p", _("Your friend opens this link to see your move."))
            return draw if self._session.draw_offer else None, text, self.ways()
        if self._session.by_link:
            return tag(
                "p", _("It is your turn. Finish it, and you get a link to send to your friend.")
            )
        return self.ways()

    def _the_record(self) -> Child:
        if self._match.has_secrets and not (self._match.result or self._analysis):
            later = _(
                "The record spells out the hidden cards, so it is offered once the game is over."
            )
            return tag("p", later, cls="note")
        button, position = widgets.button, f"{self._match.game.id} {self._fragment}"
        can_embed = self.link and not self._to_friend
        return widgets.group(
            _("The record"),
            button(_("Copy record"), SendAction.COPY_RECORD, icon="copy"),
            button(_("Download"), SendAction.DOWNLOAD_RECORD, icon="save"),
            button(_("Embed"), AppAction.EMBED, position, icon="embed") if can_embed else None,
        )

    def _record(self) -> str:
        if self._match.has_secrets:
            self._session.note_review()
        return self._analysis.record if self._analysis else record.write(self._match)

    def _copy_record(self) -> None:
        self._host.outbox.copy(
            self._record(), _("This browser would not copy it. Use Download instead.")
        )

    def _download_record(self) -> None:
        self._host.outbox.download(self._file_name("txt"), self._record())

    def _send_pictures(self, kind: str, match: Match) -> None:
        box, session = catalog.find(match.game.id), self._session
        levels = self._levels or {s: seat.level for s, seat in session.seats.items() if seat.level}
        named = {side: session.name_of(side) for side in session.seats}
        named |= {side: opponents.LEVELS[level].name for side, level in levels.items()}
        first = session.set_up_moves if kind == "gif" else len(match.moves)
        self._host.outbox.send_pictures(self._file_name(kind), stills.of(box, match, named, first))

    def _file_name(self, extension: str) -> str:
        today = self._host.local_time(self._host.now()).date()
        return f"{self._match.game.id}-{today}.{extension}"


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
