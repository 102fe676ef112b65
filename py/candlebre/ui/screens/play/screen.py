"""The play screen joins a session to a board, and takes the player's actions."""

from contextlib import suppress
from functools import cached_property

from candlebre import catalog
from candlebre.core import narration
from candlebre.core.errors import IllegalMove, RecordError
from candlebre.core.game import Gesture
from candlebre.draw.markup import Child
from candlebre.i18n import _
from candlebre.play import by_link
from candlebre.play.perspective import Perspective, seen_by
from candlebre.play.session import WATCHING_PAUSE, Change, Curtain, Session
from candlebre.storage.library import SavedSession
from candlebre.ui import routes
from candlebre.ui.board.board import Board
from candlebre.ui.parts import Parts
from candlebre.ui.screen import BoardAction, Handlers, RedrawnDialog, Screen
from candlebre.ui.screens.play import dialogs, formations, rematch
from candlebre.ui.screens.play.climb import Climb
from candlebre.ui.screens.play.dialogs import Menus
from candlebre.ui.screens.play.primer import Primer
from candlebre.ui.screens.play.standings import ContestStandings, Standings
from candlebre.ui.screens.play.table import (
    Guide,
    Opponent,
    PlayAction,
    Players,
    Table,
    hand_over_device,
    save,
    seat_whoever_plays,
)
from candlebre.ui.screens.play.timekeeper import Timekeeper
from candlebre.ui.screens.play.view import PlayView
from candlebre.ui.services import Services
from candlebre.ui.widgets import coaching, frame, move_list, sharing


class PlayScreen(Screen):
    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        hand_over_device(services, game.session)
        self._lay_table()
        if game.session.annotated:
            self._board.remark = _("This record has variations or notes. Review shows them.")

    def _lay_table(self) -> None:
        """Join the game's session to a new board. A live rematch does this again."""
        services = self._services
        self._session = session = self._game.session
        self._curtain, self._guide = Curtain(session), Guide(services, session)
        self._moves_back = 0
        """How many moves before the latest the board's position is."""
        self._board = board = Board(
            services.display,
            catalog.find(session.match.game.id),
            session.match.game,
            self._perspective(),
            obstacle=lambda: self._view.obstacle(),
            on_move=session.play,
            on_tap=self._tap_without_a_move,
            characters=services.characters_in(session.match.notes),
        )
        players, standings = (
            Players(services.roster, session, board.wording),
            self._make_standings(),
        )
        self._table = Table(
            session,
            board,
            players,
            Opponent(session),
            standings,
            self._curtain,
            self._guide,
            Primer(services, session, board),
            Timekeeper(services.host, session, board, self._clock_may_run, self._save_the_time),
        )
        self._view = self._make_view()
        self._menus = Menus(services, self._game, self._table)
        self._arrange()
        self._viewer = self._curtain.viewer
        self._move_time = self._hint_job = self._draw_job = self._replay_job = 0
        self._has_just_ended = False
        session.listen(self._show_change)
        session.listen(self._record_change)
        standings.follow()
        if any(seat.moves_itself for seat in session.seats.values()):
            services.host.warm_up()

    def _make_standings(self) -> Standings:
        session = self._session
        if session.played_for.contest:
            return ContestStandings(self._services, self._game)
        if session.level and len(session.people) == 1:
            return Climb(self._services, self._game)
        return Standings()

    def _make_view(self) -> PlayView:
        return PlayView(self._table, self._services.host.site.shop)

    def handlers(self) -> Handlers:
        session, standings = self._session, self._table.standings
        return {
            **self._board.handlers(),
            **self._menus.handlers(),
            **(standings.handlers(self._show_prize) if isinstance(standings, Climb) else {}),
            BoardAction.FLIP: lambda __: self._flip(),
            BoardAction.TYPE_MOVE: self._type_move,
            PlayAction.UNDO: lambda __: self._ask_to_undo(),
            PlayAction.UNDO_ANYWAY: lambda __: self._undo(),
            PlayAction.REDO: lambda __: session.redo(),
            PlayAction.HINT: lambda __: self._ask_for_hint(),
            PlayAction.AUTO_FINISH: lambda __: self._auto_finish(),
            PlayAction.PAUSE: lambda __: self._toggle_pause(),
            PlayAction.REVEAL: lambda __: self._reveal(),
            BoardAction.KEY: self._press_key,
            PlayAction.LOOK_BACK: self._look_back,
            PlayAction.WATCH: lambda __: self._replay(self._first_to_replay()),
            PlayAction.PLAY_FROM_HERE: lambda __: self._play_from_here(),
            PlayAction.FORMATIONS: lambda __: self._offer_formations(),
            PlayAction.LIST_MOVES: lambda __: self._list_moves(),
            PlayAction.OFFER_A_DRAW: lambda __: self._offer_a_draw(),
            PlayAction.CLAIM_SIDE: lambda side: session.reseat(
                by_link.seats_for(session.match, side)
            ),
        }

    def resume(self) -> None:
        if self._table.timekeeper.have_players_left():
            self.pause()
        self._session.advance(self._services.jobs)
        self._table.timekeeper.follow()
        board = self._board
        if not (board.selection and self._guide.is_on):
            self._guide.stop()
            board.guide = None
        elif board.guide is None:
            self._guide.find_move(self._point_at)

    def view(self, parts: Parts) -> None:
        celebration_delay = self._move_time if self._has_just_ended else None
        content = self._view.frame(parts, self._shown, celebration_delay)
        if self._game.back:
            content = content._replace(back=f"#{self._game.back}")
        frame.draw(parts, self._board, content)
        session = self._session
        parts.stays_awake = session.is_charged
        if session.by_link or session.is_live:
            parts.is_your_turn = session.persons_turn and session.seat_known
            parts.turns = self._other_turns + parts.is_your_turn

    def pause(self) -> None:
        if self._session.can_pause:
            self._toggle_pause()

    def close(self) -> None:
        self._table.timekeeper.close()
        if self._session.is_charged and not self.is_out_of_date():
            self._services.library.save(self._game)  # The address is already the next screen's.

    def is_out_of_date(self) -> bool:
        """A game at one screen can go on as a copy, but not with a friend or on the clock."""
        library, game = self._services.library, self._game
        return (self._session.by_link or self._session.can_stop_the_clock) and not (
            library.is_current(game) or library.is_waiting(game.key)
        )

    def session_in_play(self) -> Session | None:
        return self._session

    def report(self) -> str:
        return sharing.match_report(self._session.match)

    # Following the session.

    def _show_change(self, change: Change) -> None:
        display = self._services.display
        if change is Change.NOTED:
            self._table.players.refresh()
            if self._curtain.viewer != self._viewer:
                self._board.show(self._next_perspective())
            return
        if change is Change.ENDED:
            self._has_just_ended = True
            self._board.sound((self._move_time, self._final_sound()))
            # Not its button, which a second Enter would press.
            display.focus("result")
            return
        self._has_just_ended, self._moves_back, self._move_time = False, 0, 0
        self._arrange()
        self._table.opponent.follow(change)
        if change is Change.MOVED:
            slowly = self._guide.is_first_fight()
            self._move_time = self._board.show_move(self._next_perspective(), slowly)
            display.announce(self._view.warning())
            return
        self._services.show(None)
        self._board.show(self._next_perspective())
        if change is Change.REDONE:
            self._board.announce_last_move()

    def _record_change(self, change: Change) -> None:
        services, session = self._services, self._session
        if change is not Change.ENDED:
            if change is not Change.NOTED:
                seat_whoever_plays(services, session)
            self._save()
        elif result := session.match.result:
            game_id = session.match.game.id
            services.host.tell_parent({"type": "result", "game": game_id, **result._asdict()})
        if change in (Change.ENDED, Change.UNDONE, Change.REDONE):
            self._table.standings.follow()

    def _save(self) -> None:
        save(self._services, self._game)

    def _arrange(self) -> None:
        arrangement, session = self._board.arrangement, self._session
        arrangement.players = session.people or [session.match.game.sides[0]]
        arrangement.flipped = session.flipped

    def _perspective(self) -> Perspective:
        session = self._session
        if self._moves_back:
            earlier = seen_by(session.match.until(self._shown), self._curtain.viewer, False)
            # The racks stay as they are now, so that the board keeps its size.
            hand_size = self._board.controls.hand_size(session.match.position)
            return earlier._replace(result=session.match.result, hand_size=hand_size)
        may_move = session.persons_turn and not self._curtain.is_down
        perspective = seen_by(session.match, self._curtain.viewer, may_move)
        if len(session.match.plies) - 1 == session.set_up_moves:
            return perspective._replace(last=None)  # Nobody has moved yet.
        return perspective

    def _next_perspective(self) -> Perspective:
        """End what belonged to the last perspective: a hint, an offer, its viewer's secrets."""
        self._services.jobs.cancel(self._hint_job)
        self._services.jobs.cancel(self._draw_job)
        self._services.jobs.cancel(self._replay_job)
        self._guide.stop()
        before, self._viewer = self._viewer, self._curtain.viewer
        if before and before != self._viewer and self._session.match.has_hidden_hand(before):
            self._services.display.forget()
        return self._perspective()

    def _final_sound(self) -> str:
        result, people = self._session.match.result, self._session.people
        if result is None or result.winner is None:
            return "draw"
        return "loss" if people and result.winner not in people else "win"

    @cached_property
    def _other_turns(self) -> int:
        """The other games in which a friend waits."""
        others = (each for each in self._services.library.entries() if each.key != self._game.key)
        return sum(each.summary.friend_waits for each in others)

    # The clocks.

    def _clock_may_run(self) -> bool:
        return not self._curtain.is_down

    def _save_the_time(self) -> None:
        """A tab that another has overtaken must not fork the game just by its clock."""
        if not self.is_out_of_date():
            self._save()
        else:
            self.pause()

    def _toggle_pause(self) -> None:
        self._session.toggle_pause()
        if self._session.is_on_the_clock:
            self._moves_back = 0
            self._curtain.drop()  # After a break, the other player may be holding the device.
            self._services.show(None)
            self._board.show(self._next_perspective())
            self._save_the_time()

    # Moves.

    def _tap_without_a_move(self, name: str) -> None:
        if self._moves_back:
            self._look_back("last")
        else:
            self._board.refuse(self._view.obstacle())

    def _type_move(self, text: str) -> None:
        self._look_back("last")
        if not (self._session.persons_turn and self._curtain.is_down and text.strip()):
            self._board.type_move(text)
            return
        # Programs type whole games, so a legal move is played even behind the curtain.
        with suppress(IllegalMove):
            self._session.play(text)
            self._services.display.clear_typed()
            return
        # The rules' own reason could tell what the hidden hand holds.
        self._board.refuse(narration.sentences(_("Nothing was played."), self._view.obstacle()))

    def _reveal(self) -> None:
        self._curtain.lift()
        self._board.show(self._next_perspective())

    def _auto_finish(self) -> None:
        if self._session.persons_turn:
            self._moves_back = 0
            self._session.auto_finish()
            self._board.show(self._next_perspective())

    def _offer_formations(self) -> None:
        if self._board.selection:
            self._services.show(
                formations.FormationDialog(self._services, self._session, self._board)
            )

    def _ask_to_undo(self) -> None:
        if not self._session.can_undo:
            return
        self._hear_of_review_in_another_tab()
        if warning := dialogs.undo_warning(self._session, self._table.standings.cost_of_undo()):
            self._services.show(warning)
        else:
            self._undo()

    def _hear_of_review_in_another_tab(self) -> None:
        library, game, session = self._services.library, self._game, self._session
        if session.match.has_secrets and not library.is_current(game):
            with suppress(RecordError):
                stored = library.open(game.key)
                theirs = stored.session
                session.cards_shown |= theirs.cards_shown
                if theirs.checksum and (theirs.checksum, theirs.played_for) == (
                    session.checksum,
                    session.played_for,
                ):
                    game.revision = stored.revision  # A review is no reason to go on as a copy.

    def _undo(self) -> None:
        session, game = self._session, self._session.match.game
        known_before = game.conceal(session.match.position, None)
        session.undo()
        if game.conceal(session.match.position, None) == known_before:
            self._services.display.announce(_("Taken back."))
        else:
            self._services.notices.add(
                _(
                    "Taken back. A card that has been shown is now hidden again, but it "
                    "may be remembered."
                )
            )

    def _ask_for_hint(self) -> None:
        jobs, session = self._services.jobs, self._session
        if self._board.selection and not jobs.is_running(self._hint_job):
            self._board.put_down()
            self._board.remark = _("Looking for a good move…")
            self._hint_job = coaching.ask_for_hint(
                jobs, self._board, session.match, session.note_help
            )

    def _point_at(self, move: Gesture) -> None:
        self._board.guide = move

    def _offer_a_draw(self) -> None:
        self._services.jobs.cancel(self._draw_job)
        if self._session.two_at_screen:
            self.pause()
        if self._session.resigners:
            self._draw_job = dialogs.offer_draw(self._services, self._session, self._remark)

    def _remark(self, text: str) -> None:
        self._board.put_down()
        self._board.remark = text
        self._services.display.announce(text)

    # Looking back, which changes nothing in the game.

    @property
    def _shown(self) -> int:
        """The number of the move that is on the board."""
        return len(self._session.match.moves) - self._moves_back

    def _look_back(self, to: str) -> None:
        before, last = self._shown, len(self._session.match.moves)
        steps = {"first": 0, "previous": before - 1, "next": before + 1, "last": last}
        self._services.show(None)
        self._go_to(min(max(steps[to] if to in steps else int(to), 0), last))

    def _go_to(self, number: int) -> None:
        session, before, last = self._session, self._shown, len(self._session.match.moves)
        if number == before or session.is_covered:
            return
        self._moves_back, self._has_just_ended = last - number, False
        if not (session.people or session.paused or session.is_live or session.match.result):
            session.toggle_pause()  # The computer's next move would bring the board back.
        perspective = self._next_perspective()
        if number == before + 1 and perspective.last:
            self._board.show_move(perspective)
        else:
            self._board.show(perspective)
            self._board.announce_last_move()

    def _first_to_replay(self) -> int:
        """A replay goes on from where it was stopped, or else from the first real move."""
        plies, game = self._session.match.plies, self._session.match.game
        if self._moves_back:
            return self._shown + 1
        phase = game.view(plies[-1].position, None).phase
        return next(
            n for n, ply in enumerate(plies) if game.view(ply.position, None).phase == phase
        )

    def _replay(self, number: int) -> None:
        self._go_to(number)
        if self._moves_back:
            self._replay_job = self._services.jobs.wait(
                WATCHING_PAUSE, lambda: self._replay(number + 1)
            )

    def _play_from_here(self) -> None:
        """From the end, that is from just before the last move."""
        services, session, match = self._services, self._session, self._session.match
        self._go_to(self._shown - bool(match.plies[self._shown].outcome))
        services.jobs.cancel(self._replay_job)
        start, level = match.until(self._shown), session.level or routes.DEFAULT_LEVEL
        services.show(rematch.play_on_dialog(services, start, start.turn, level))

    def _press_key(self, press: str) -> None:
        if step := self._board.step_for(press):
            self._look_back(step)
        else:
            self._board.press_key(press)

    def _list_moves(self) -> None:
        def draw() -> Child:
            return move_list.in_dialog(self._session.match, self._shown, PlayAction.LOOK_BACK)

        self._services.show(RedrawnDialog(_("Moves"), draw))

    # The rest.

    def _show_prize(self) -> None:
        self._board.arrangement.restyle()
        self._table.players.refresh()
        self._table.standings.follow()

    def _flip(self) -> None:
        self._services.show(None)
        self._board.flip()
        self._session.flipped = self._board.arrangement.flipped
        # Turning the board is no reason to save a new game, or to fork one in a stale tab.
        if self._game.key and self._services.library.is_current(self._game):
            self._save()
