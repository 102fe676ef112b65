"""The dialog that sends a game as a link, a QR code or a record."""

from enum import auto

from candlebre.draw.markup import Child, tag
from candlebre.formats import code, record
from candlebre.play import by_link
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
        super().__init__(words.SEND_TITLE if self._to_friend else common.SHARE_OR_SAVE)

    def handlers(self) -> Handlers:
        return {
            **self._ways.handlers(),
            ShareAction.COPY_RECORD: lambda _: self._copy_record(),
            ShareAction.DOWNLOAD_RECORD: lambda _: self._download_record(),
        }

    def body(self) -> Child:
        return (
            tag("p", tag("b", draws.LINK_OFFERS))
            if self._to_friend and self._session.draw_offer
            else None,
            tag("p", words.FRIEND_OPENS) if self._to_friend else None,
            tag("p", words.TOO_SOON) if self._too_soon else self._ways.draw(),
            tag("p", words.TRUST, cls="note") if self._match.has_secrets else None,
            self._the_record(),
        )

    def _the_record(self) -> Child:
        if self._match.has_secrets and not self._match.result:
            return tag("p", words.RECORD_WAITS, cls="note")
        button, position = widgets.button, f"{self._match.game.id} {routes.write(self._route)}"
        return widgets.group(
            words.THE_RECORD,
            button(words.COPY_RECORD, ShareAction.COPY_RECORD, icon="copy"),
            button(words.DOWNLOAD, ShareAction.DOWNLOAD_RECORD, icon="save"),
            None
            if self._to_friend
            else button(common.EMBED, AppAction.EMBED, position, icon="embed"),
        )

    def _record(self) -> str:
        if self._match.has_secrets:
            self._session.note_review()
        return record.write(self._match)

    def _copy_record(self) -> None:
        self._host.outbox.copy(self._record(), words.RECORD_NOT_COPIED)

    def _download_record(self) -> None:
        today = self._host.local_time(self._host.now()).date()
        self._host.outbox.download(f"{self._match.game.id}-{today}.txt", self._record())
