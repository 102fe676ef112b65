"""Offering a draw: to the person opposite, to the computer, or to a friend by link."""

from collections.abc import Callable

from candlebre.play.coach_jobs import DrawJob
from candlebre.play.session import Session
from candlebre.ui.dialogs.share import ShareDialog
from candlebre.ui.screens.play import dialogs
from candlebre.ui.services import Services
from candlebre.wording import draws as words
from candlebre.wording import seats


def offer(services: Services, session: Session, say: Callable[[str], None]) -> int:
    """Return the id of the job that the computer answers with, or 0."""
    services.dialog = None
    if session.two_at_screen or session.draw_offer not in ("", *session.people):
        services.dialog = dialogs.draw(session)
    elif not session.by_link:
        return _ask_computer(services, session, say)
    elif session.mover.is_remote:
        session.set_draw_offer(session.people[0])
        services.dialog = ShareDialog(services, session)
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
