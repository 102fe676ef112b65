"""A live game's screen. The room is the truth, and an ordinary play screen is kept in line."""

from functools import partial

from candlebre.i18n import _
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, NAME, digest
from candlebre.play.session import Change, Session
from candlebre.storage.library import SavedSession
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Handlers, Screen
from candlebre.ui.screens.play import table
from candlebre.ui.screens.play.live import deleting, seats, status
from candlebre.ui.screens.play.live.deeds import Deeds
from candlebre.ui.screens.play.live.dialogs import InviteDialog
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.live.news import News
from candlebre.ui.screens.play.live.stakes import LiveStakes
from candlebre.ui.screens.play.live.view import LiveView
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.services import Services


class LiveScreen(Screen):
    def __init__(self, services: Services, room: Room, game: SavedSession) -> None:
        self._services, self._room, self._game = services, room, game
        self.line = Line(services, room, game, self._on_event)
        self._news = News(room)
        self._is_catching_up = False
        self._shown: object = None
        self._offer = ""
        self._has_warned_of_address = False
        self._lay_table()
        deleting.clear_relay(services, sparing=game.key and room.invitation.name)

    def handlers(self) -> Handlers:
        deeds = Deeds(self._services, self.line, self._play.table)
        return {**self._play.handlers(), **deeds.handlers()}

    def resume(self) -> None:
        if version := self._room.take_lost_version():
            self._keep_apart(seats.session_of(version, self._game.session))
        self._catch_up()
        self.line.publish()  # It may change the room. Nothing leaves before this step ends.
        if self._room.role is not None and self._game.session.room != self._room.write():
            self._before_saving()
            table.save(self._services, self._game)
        self._tell_news()
        self._play.resume()

    def view(self, parts: Parts) -> None:
        self._shown = self._appearance()
        self._play.view(parts)
        parts.friend_is_here = self.line.contact.friend_is_here

    def close(self) -> None:
        self.line.close()

    def session_in_play(self) -> Session | None:
        return None if self._room.role is None else self._game.session

    def report(self) -> str:
        """Any form of the game would give both hands to whoever reads the report."""
        return "" if self._room.match.has_secrets else self._play.report()

    # From the wire to the screen.

    def _on_event(self) -> None:
        host, navigator = self._services.host, self._services.navigator
        if self.line.has_seat_in_another_tab:
            host.interrupt(lambda: navigator.go(self.line.invitation, replace=True))
        elif self._appearance() != self._shown:
            host.interrupt(lambda: None)  # `resume` follows every step.

    def _appearance(self) -> object:
        """Most ticks and pings change none of this, and then nothing need be drawn."""
        line, contact = self.line, self.line.contact
        return (
            (self._room.state, self._room.is_delivered, self._news.text(line.now)),
            (contact.is_up, contact.has_failed, contact.needs_update, contact.is_stored),
            (contact.has_answered and not contact.is_stored, line.link_to_invite),
            (contact.has_vacancy, contact.has_heard_host, contact.wants_seat),
            dict(contact.askers),
            (contact.friend_is_here, contact.friend_is_away),
            (line.goes_by_link, bool(line.link_with_moves), contact.has_note_from_host),
        )

    def _catch_up(self) -> None:
        room, session = self._room, self._game.session
        people = [side] if (side := seats.own_side(room)) else []
        if (self._start, session.people) != (room.state.start, people):
            self._lay_table()
            return
        self._is_catching_up = True
        try:
            seats.show_names(room, session)
            if (session.match.moves, session.match.result) != (room.match.moves, room.match.result):
                match = room.match.copy()
                match.notes = session.match.notes
                session.catch_up(match)
        finally:
            self._is_catching_up = False

    def _tell_news(self) -> None:
        services, board = self._services, self._play.table.board
        if self._news.has_lost_a_move():
            services.notices.add(
                _("Another device made a different move for one of you. That move stands.")
            )
        news, offer = self._news.follow(self.line.now), status.question(self.line)
        for sentence in (news, offer if offer != self._offer else ""):
            if sentence:
                board.forget_words()
                services.display.announce(sentence)
                board.sound((0, "lift"))
        self._offer = offer
        dialog = services.dialog
        if isinstance(dialog, InviteDialog) and dialog.is_outdated:
            services.dialog = None
        is_in_address = services.library.is_waiting(self._game.key) and not services.host.embedded
        if is_in_address and not self._has_warned_of_address:
            self._has_warned_of_address = True
            services.notices.add(
                _("This address holds your seat and your cards, so send it to nobody.")
            )

    # From the screen to the room.

    def _on_change(self, change: Change) -> None:
        """This is the session's first listener, so it runs before each save."""
        room, session = self._room, self._game.session
        if room.role is None:
            return
        if not self._is_catching_up:
            if change is Change.MOVED:
                room.play(session.match.moves[-1])
            elif change is Change.NOTED:
                self._say_name(session.name_of(session.people[0]))
        self._before_saving()

    def _say_name(self, name: str) -> None:
        room = self._room
        if room.role is not None and name != seats.name_of(room, room.role):
            room.say(NAME, name)

    def _before_saving(self) -> None:
        self.line.join_other_tabs()
        self._game.session.room = self._room.write()

    # A new game, or a new seat.

    def _lay_table(self) -> None:
        services, room, game = self._services, self._room, self._game
        self._put_away(game.session)
        self._start = room.state.start
        services.jobs.cancel_all()
        services.display.animate(None)
        services.dialog = None
        game.session = session = seats.session_of(room, game.session)
        session.listen(self._on_change)
        if room.role is None:
            if not services.library.is_waiting(room.invitation.name):  # The address holds that.
                services.navigator.show(self.line.invitation)
        else:
            if not game.key and room.role == GUEST and room.match.has_secrets:
                services.notices.add(
                    _("Both devices hold the whole deal, so hidden cards rest on trust.")
                )
            game.key = game.key or room.invitation.name
            table.seat_whoever_plays(services, session)
            self._before_saving()
            table.save(services, game)
        stakes, view = LiveStakes(self.line, self._news), partial(LiveView, self.line, self._news)
        self._play = PlayScreen(services, game, stakes, view)

    def _put_away(self, session: Session) -> None:
        """A finished game is kept by itself. One whose seat is lost stays saved as it was."""
        room, game = self._room, self._game
        if room.role is None and game.key:
            game.key = ""
            self._services.notices.add(
                _(
                    "This browser no longer has the seat, so you are watching. Your game "
                    "is still saved."
                )
            )
        elif session.room and self._is_over_and_past(session):
            self._keep_apart(session)

    def _is_over_and_past(self, session: Session) -> bool:
        return (
            bool(session.match.result) and session.occasion.number < self._room.state.start.number
        )

    def _keep_apart(self, session: Session) -> None:
        """Without the room, as an earlier game of the match or as another version of this one."""
        library, name = self._services.library, self._room.invitation.name
        key = f"{name}-{digest(session.occasion.number, session.match.moves)[:6]}"
        if self._is_over_and_past(session):
            key = digest(name, session.occasion.number)[:12]
        if not library.has(key):
            session.room = ""
            library.save(SavedSession(session, key))
