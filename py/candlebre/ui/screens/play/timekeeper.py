"""Runs a game's clocks while its board can be played, and stops them when the players leave."""

from collections.abc import Callable
from math import inf

from candlebre.i18n import ngettext
from candlebre.play.session import Session
from candlebre.ui.board.board import Board
from candlebre.ui.board.racks import Clock
from candlebre.ui.host import Host
from candlebre.ui.widgets import clocks

SECOND = 1000


class Timekeeper:
    """`may_run` says whether the side to move can see the board. `on_tick` comes every second."""

    def __init__(
        self,
        host: Host,
        session: Session,
        board: Board,
        may_run: Callable[[], bool],
        on_tick: Callable[[], None],
    ) -> None:
        self._host, self._session, self._board = host, session, board
        self._may_run, self._on_tick = may_run, on_tick
        self._watch = session.stopwatch
        self._watch.now = host.uptime
        self._cancel_alarm: Callable[[], None] = lambda: None
        self._rings_at = inf
        self._warned: set[str] = set()

    def have_players_left(self) -> bool:
        """Whether the page is hidden or has slept, in a game that can be paused for that."""
        self._watch.read()
        has_slept, self._watch.has_slept = self._watch.has_slept, False
        return self._session.can_pause and (has_slept or self._host.is_hidden)

    def follow(self) -> None:
        """Call this after every step. A clock starts only once that step has been drawn."""
        session = self._session
        if not session.is_charged:
            self.close()
            return
        if not self._should_run():
            self._watch.stop()
            self._set_alarm(SECOND)
        elif self._watch.is_running:
            self._set_alarm(session.time_left(session.match.turn) % SECOND + 1)
        else:
            self._set_alarm(0)
        self._warn(session.match.turn)

    def close(self) -> None:
        self._cancel_alarm()
        self._rings_at = inf
        self._watch.stop()

    def clock(self, side: str) -> Clock | None:
        session = self._session
        if not session.match.time_control:
            return None
        seconds = max(session.time_left(side), 0) // SECOND
        is_running = side == session.match.turn and self._should_run()
        return Clock(seconds, clocks.reading(seconds), is_running, self._is_low(side))

    def _should_run(self) -> bool:
        session = self._session
        is_loading = session.computers_turn and not (self._host.can_think and session.thinking)
        return session.is_charged and not is_loading and self._may_run()

    def _set_alarm(self, delay: int) -> None:
        """An alarm is never put off, or a run of steps could keep a flag from falling."""
        if (when := self._host.uptime() + delay) < self._rings_at:
            self._cancel_alarm()
            self._rings_at, self._cancel_alarm = when, self._host.set_alarm(delay, self._ring)

    def _ring(self) -> None:
        self._rings_at = inf
        if self._should_run():
            self._watch.start(delay=max(-self._host.still_for(), 0))
            if not self._session.check_flag():
                self._on_tick()

    def _is_low(self, side: str) -> bool:
        """An eighth of the time, within 10 to 30 seconds, and never more than half of it."""
        whole = self._session.match.allowance(side).seconds
        return self._session.time_left(side) < SECOND * min(max(whole / 8, 10), 30, whole / 2)

    def _warn(self, side: str) -> None:
        """A player is told once each time that they fall low."""
        if not self._is_low(side):
            self._warned.discard(side)
        elif side in self._session.people and side not in self._warned and self._should_run():
            self._warned.add(side)
            seconds = max(self._session.time_left(side), 0) // SECOND
            warning = ngettext(
                "{side}: time is short. {count} second left.",
                "{side}: time is short. {count} seconds left.",
                seconds,
            ).format(side=self._board.wording.sides[side], count=seconds)
            self._board.display.announce(warning)
            self._board.sound((0, "low"))
