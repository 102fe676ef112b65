"""The play screen of a live game. It adds the offers, the seat and the news to an ordinary one."""

from collections.abc import Callable

from candlebre.formats import code
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, HINTS, NAME, REMARK, digest
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.ui import game_routes
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, AppAction, Handlers, RedrawnDialog
from candlebre.ui.screens.play import table
from candlebre.ui.screens.play.live import deleting, dialogs, status
from candlebre.ui.screens.play.live.client import Client
from candlebre.ui.screens.play.live.dialogs import InviteDialog
from candlebre.ui.screens.play.live.premove import Premove
from candlebre.ui.screens.play.live.view import LiveAction, LiveStandings, LiveView
from candlebre.ui.screens.play.rematch import swapped_with_handicap
from candlebre.ui.screens.play.screen import PlayScreen
from candlebre.ui.screens.play.table import PlayAction
from candlebre.ui.services import Services
from candlebre.ui.widgets import sharing


class LiveScreen(PlayScreen):
    def __init__(self, services: Services, room: Room, game: SavedSession) -> None:
        """The room's session takes the place of `game`'s, and keeps its player."""
        self._room, self._news = room, status.News(room)
        self.client = Client(services, room, game, lambda: self._appearance() != self._drawn)
        self._drawn: object = None
        self._question = ""
        self._is_changed = self._has_warned_of_address = False
        super().__init__(services, game)
        deleting.clear_relay(services, sparing=game.key and room.invitation.name)

    def handlers(self) -> Handlers:
        client, room, connection = self.client, self._room, self.client.connection
        handlers: dict[Action, Callable[[str], None]] = {
            **super().handlers(),
            PlayAction.MORE: lambda __: self._more(),
            PlayAction.UNDO: lambda __: self._command(room.ask_to_take_back),
            PlayAction.OFFER_A_DRAW: lambda __: self._command(room.offer_draw),
            PlayAction.REMATCH: lambda __: self._command(self._offer_rematch),
            PlayAction.SEND_LINK: lambda __: self._send_link(),
            LiveAction.CLAIM: lambda __: self._command(connection.claim),
            LiveAction.INVITE: lambda __: self._services.show(InviteDialog(self._services, client)),
            LiveAction.TAKE_SEAT: lambda __: self._command(connection.take_seat),
            LiveAction.STOP_ASKING: lambda __: self._command(connection.stop_asking),
            LiveAction.SHOW_SEAT: lambda __: self._services.show(dialogs.seat(client)),
            LiveAction.GIVE_SEAT: self._give_seat,
            LiveAction.TURN_AWAY: lambda device: self._command(connection.turn_away, device),
            LiveAction.CHOOSE_REMARK: lambda __: self._services.show(dialogs.remarks()),
            LiveAction.REMARK: lambda name: self._command(room.send_signal, REMARK, name),
            LiveAction.ASK_NAME: lambda __: self._services.show(
                dialogs.your_name(room.name_of(room.roles[0]))
            ),
            LiveAction.NAME: self._give_name,
            LiveAction.ACCEPT: lambda offer: self._command(room.accept, offer),
            LiveAction.REFUSE: lambda offer: self._command(room.refuse, offer),
        }
        if room.role is not None:
            handlers[AppAction.FULL_SIZE] = lambda __: self._full_size(shows_address=False)
            handlers[LiveAction.SHOW_OWN_ADDRESS] = lambda __: self._full_size(shows_address=True)
        return handlers

    def resume(self) -> None:
        """Send and save whatever the step has changed, be it a tap or a friend's message."""
        room, game = self._room, self._game
        self.client.join_other_tabs()
        if version := room.take_lost_version():
            _keep_player(version.session, game.session)
            self._keep_apart(version.session)
        if room.session is not game.session:
            self._table.timekeeper.close()
            self._lay_table()
        self._premove.resume(is_looking_back=bool(self._moves_back))
        self.client.publish()  # Publishing may change the room. Nothing leaves before it is saved.
        if room.role is not None and (self._is_changed or game.session.room != room.write()):
            self._is_changed, game.session.room = False, room.write()
            table.save(self._services, game)
        self._tell_news()
        super().resume()

    def view(self, parts: Parts) -> None:
        self._drawn = self._appearance()
        super().view(parts)
        parts.friend_is_here = self.client.connection.friend_is_here
        parts.stays_awake = not self._session.match.result

    def pause(self) -> None:
        if self._session.is_on_the_clock and self._room.role is not None:
            self._services.notices.add(_("The clocks are still running."))

    def close(self) -> None:
        self._table.timekeeper.close()
        if self._session.is_charged and self._room.role is not None:
            self.client.join_other_tabs()
            if self._room.session is self._session:
                self._session.room = self._room.write()
                self._services.library.save(self._game)
        self.client.close()
        self._drawn = None

    def session_in_play(self) -> Session | None:
        return None if self._room.role is None else self._session

    def report(self) -> str:
        """Any form of the game would give both hands to whoever reads the report."""
        return "" if self._room.match.has_secrets else super().report()

    def _make_standings(self) -> LiveStandings:
        return LiveStandings(self._room)

    def _make_view(self) -> LiveView:
        return LiveView(self._table, self._services.host.site.shop, self.client, self._news)

    def _save(self) -> None:
        """Saving waits for `resume`, which first takes in what other tabs have saved."""
        self._is_changed = True

    def _clock_may_run(self) -> bool:
        if self._session.mover.is_remote:
            return self.client.connection.counts_friends_time
        return not self.client.is_behind  # Another tab may have made the move in time.

    def _tap_without_a_move(self, name: str) -> None:
        if self._moves_back or not self._premove.tap(name):
            super()._tap_without_a_move(name)

    def _ask_for_hint(self) -> None:
        room = self._room
        if room.state.allows_hints:
            super()._ask_for_hint()
        elif room.role is not None and not room.offers(room.role, HINTS):
            self._command(room.send_signal, HINTS)

    def _appearance(self) -> object:
        """Most ticks and pings change none of this, and then nothing need be drawn."""
        client, connection = self.client, self.client.connection
        return (
            (*map(self._table.timekeeper.clock, self._session.seats), connection.wait_to_claim),
            (self._room.state, self._room.is_delivered, self._news.text(client.now)),
            self._news.remarks(client.now),
            (connection.is_up, connection.has_failed, connection.needs_update),
            (connection.is_stored, connection.has_answered and not connection.is_stored),
            (connection.has_vacancy, connection.wants_seat, dict(connection.askers)),
            (connection.has_heard_inviter, connection.has_note_from_inviter),
            (connection.friend_is_here, connection.friend_is_away),
            (client.link_to_invite, client.goes_by_link, bool(client.link_with_moves)),
        )

    def _tell_news(self) -> None:
        services = self._services
        if self._news.has_lost_a_move():
            services.notices.add(
                _("Another device made a different move for one of you. That move stands.")
            )
        news, question = self._news.follow(self.client.now), status.question(self.client)
        for sentence in (news, question if question != self._question else ""):
            if sentence:
                self._board.forget_words()
                services.display.announce(sentence)
                self._board.sound((0, "lift"))
        if question not in ("", self._question):
            self._go_to(len(self._session.match.moves))  # The answers are in the dock.
        self._question = question
        if isinstance(services.dialog, InviteDialog) and services.dialog.is_outdated:
            services.show(None)
        is_in_address = services.library.is_waiting(self._game.key) and not services.host.embedded
        if is_in_address and not self._has_warned_of_address:
            self._has_warned_of_address = True
            services.notices.add(dialogs.PRIVATE_ADDRESS)

    # The player's commands.

    def _command(self, command: Callable[..., None], *values: str) -> None:
        self._services.show(None)
        self._board.put_down()
        self.client.join_other_tabs()
        if not self.client.has_seat_in_another_tab:
            command(*values)

    def _more(self) -> None:
        self._services.show(
            RedrawnDialog(_("This game"), lambda: dialogs.more(self.client, self._table))
        )

    def _give_seat(self, device: str) -> None:
        self._command(self.client.connection.give_seat, device)
        if not device:
            self._services.show(InviteDialog(self._services, self.client))

    def _give_name(self, typed: str) -> None:
        self._command(self._room.send_signal, NAME, names.shortened(names.tidy(typed)))

    def _offer_rematch(self) -> None:
        route = swapped_with_handicap(self._session)
        following = game_routes.new_session(route, self._services.rng)
        self._room.offer_rematch(code.write(following.match), following.set_up_moves)

    def _send_link(self) -> None:
        host, name, link = (
            self._services.host,
            self._room.match.game.title,
            self.client.link_with_moves,
        )
        if link and not sharing.share_or_copy(host, name, link):
            text = _("Your friend opens this link to see your move.")
            self._services.show(sharing.SendDialog(_("Send your move"), host, name, link, text))

    def _full_size(self, shows_address: bool) -> None:
        route = game_routes.with_whole_game(self._session)
        link = self._services.navigator.link_to(route, for_oneself=True)
        self._services.show(dialogs.full_size(link, shows_address))

    # A new game, or a new seat.

    def _lay_table(self) -> None:
        services, room, game = self._services, self._room, self._game
        earlier, game.session = game.session, room.session
        _keep_player(room.session, earlier)
        services.jobs.cancel_all()
        services.display.animate(None)
        services.show(None)
        if room.role is None:
            self._watch()
        else:
            if earlier.room and self._is_over_and_past(earlier):
                self._keep_apart(earlier)
            if not game.key and room.role == GUEST and room.match.has_secrets:
                services.notices.add(dialogs.TRUST)
            game.key = game.key or room.invitation.name
            table.seat_whoever_plays(services, room.session)
        super()._lay_table()
        self._premove = Premove(self._session, self._board)

    def _watch(self) -> None:
        """A game whose seat is lost stays saved as it was."""
        services = self._services
        if self._game.key:
            self._game.key = ""
            services.notices.add(
                _(
                    "This browser no longer has the seat, so you are watching. "
                    "Your game is still saved."
                )
            )
        # While storage has no room for the game, the address is the only place that holds it.
        if not services.library.is_waiting(self._room.invitation.name):
            services.navigator.show(self.client.invitation)

    def _is_over_and_past(self, session: Session) -> bool:
        return (
            bool(session.match.result) and session.played_for.number < self._room.state.start.number
        )

    def _keep_apart(self, session: Session) -> None:
        """Save a game without its room: one before a rematch, or another version of this one."""
        library, name = self._services.library, self._room.invitation.name
        key = f"{name}-{digest(session.played_for.number, session.match.moves)[:6]}"
        if self._is_over_and_past(session):
            key = digest(name, session.played_for.number)[:12]
        if not library.has(key):
            session.room = ""
            library.save(SavedSession(session, key))


def _keep_player(session: Session, earlier: Session) -> None:
    """The player of `earlier` plays on in `session`, whichever side they now have."""
    for side, earlier_side in zip(session.people, earlier.people, strict=False):
        if earlier_side in earlier.players:
            session.players[side] = earlier.players[earlier_side]
    if earlier.played_for == session.played_for:
        session.flipped = earlier.flipped
        session.practice |= earlier.practice
