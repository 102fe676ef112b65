"""Offering a draw: to the person opposite, to the computer, or to a friend by link."""

from collections.abc import Callable
from enum import auto

from candlebre.draw.markup import tag
from candlebre.play.coach_jobs import DrawJob
from candlebre.play.session import Session
from candlebre.ui import widgets
from candlebre.ui.actions import Action, AppAction, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.share import ShareDialog
from candlebre.ui.services import Services
from candlebre.wording import common, seats
from candlebre.wording import draws as words


class DrawAction(Action):
    AGREE = auto()


class DrawDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(
            words.TITLE,
            tag("p", words.FRIEND_OFFERS if session.by_link else words.BOTH_AGREE),
            widgets.row(
                widgets.button(words.AGREE, DrawAction.AGREE, icon="level", cls="primary"),
                widgets.button(common.PLAY_ON, AppAction.CLOSE_DIALOG, icon="play"),
                cls="stacked",
            ),
        )
        self._session = session

    def handlers(self) -> Handlers:
        return {DrawAction.AGREE: lambda _: self._session.agree_draw()}


def offer(services: Services, session: Session, say: Callable[[str], None]) -> int:
    """Return the id of the job that the computer answers with, or 0."""
    services.dialog = None
    if session.two_at_screen:
        services.dialog = DrawDialog(session)
    elif not session.by_link:
        return _ask_computer(services, session, say)
    elif session.mover.is_remote:
        services.dialog = ShareDialog(services, session, offers_draw=True)
    else:
        say(words.MOVE_FIRST)
    return 0


def _ask_computer(services: Services, session: Session, say: Callable[[str], None]) -> int:
    def hear(accepts: bool) -> None:
        if accepts:
            session.agree_draw()
        else:
            level = seats.LEVELS.get(session.level)
            say(words.DECLINED.format(name=level.name) if level else words.COMPUTER_DECLINED)

    say(words.ASKING)
    side = session.match.opponent(session.people[0])
    return services.jobs.start(DrawJob(session.match.sight(side), side), hear)
