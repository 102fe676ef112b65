"""The dialog that sends a game as a link, a QR code or a record."""

from enum import auto

from candlebre.core.match import Match
from candlebre.draw.markup import Child, tag
from candlebre.formats import code, record
from candlebre.play.by_link import LINK_TAG, OFFER_TAG
from candlebre.play.session import Session
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.ways_to_send import WaysToSend
from candlebre.ui.services import Services
from candlebre.wording import common, draws
from candlebre.wording import sharing as words


class ShareAction(Action):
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
        link = services.navigator.link_to(self._route)
        self._ways = WaysToSend(self._host.outbox, self._match.game.title, link)
        super().__init__(words.SEND_TITLE if self._to_friend else common.SHARE_OR_SAVE)

    def handlers(self) -> Handlers:
        return {
            **self._ways.handlers(),
            ShareAction.COPY_RECORD: lambda _: self._copy_record(),
            ShareAction.DOWNLOAD_RECORD: lambda _: self._download_record(),
        }

    def body(self) -> Child:
        button = widgets.button
        position = f"{self._match.game.id} {routes.write(self._route)}"
        embed = button(common.EMBED, AppAction.EMBED, position, icon="embed")
        return (
            tag("p", tag("b", draws.LINK_OFFERS)) if self._offers_draw else None,
            tag("p", words.FRIEND_OPENS) if self._to_friend else None,
            tag("p", words.TOO_SOON) if self._too_soon else self._ways.draw(),
            tag("p", words.TRUST, cls="note") if self._match.has_secrets else None,
            widgets.group(
                words.THE_RECORD,
                button(words.COPY_RECORD, ShareAction.COPY_RECORD, icon="copy"),
                button(words.DOWNLOAD, ShareAction.DOWNLOAD_RECORD, icon="save"),
                None if self._to_friend else embed,
            ),
        )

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
