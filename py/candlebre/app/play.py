"""The screen on which a game is played."""

from candlebre.ai.levels import LEVELS
from candlebre.app import address, dialogs, frame_view, new_game, play_view, words
from candlebre.app.board_screen import BoardScreen
from candlebre.app.scene import Scene
from candlebre.app.session import FRIEND, LINK_TAG, PERSON, Session
from candlebre.app.shell import Shell

CHORE_LEVEL = 3
REPLY_PAUSE, WATCHING_PAUSE = 120, 600
FORKED = "This game was changed in another tab, so this one goes on as a copy."
SEEN = "Taken back. A card that has been shown is now hidden again, but it may be remembered."


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session.match)
        self.session = session
        self.home = (session.people or [self.home])[0]
        self.flipped = session.flipped
        self.revealed = ""
        """The side that has said it holds the tablet."""
        self.handed_to = ""
        """The side that stays after Go on by link, until it has said that it holds the tablet."""
        self.paused = False
        self.celebration: int | None = None
        """Set when the game has just ended: the time that its last move takes to show."""
        self.chore = ""
        self.helped: set[str] = set()
        """The sides for which the computer is finishing the phase named by `chore`."""
        self._last_viewer = self.viewer()
        if session.level:
            self.host.warm_up()

    # Who may do what.

    @property
    def automatic(self) -> bool:
        """Whether the computer makes the next move."""
        helped = self.match.turn in self.helped
        return not self.match.result and (self.session.mover > PERSON or helped)

    @property
    def two_at_screen(self) -> bool:
        return len(self.session.people) == len(self.session.seats)

    def obstacle(self) -> str:
        if self.automatic and self.paused:
            return "The game is paused. Press Play on."
        if self.automatic and not self.session.people:
            return "The computer plays both sides of this game."
        if self.automatic:
            return "Wait a moment: the computer is moving."
        if self.session.mover == FRIEND and not self.match.result:
            return "It is your friend's turn. Send them the link, and open the one they send back."
        return super().obstacle()

    def curtained_side(self) -> str:
        """The side that must say it holds the tablet before its cards are shown."""
        side = self.handed_to
        if self.two_at_screen:
            side = "" if self.revealed == self.match.turn else self.match.turn
        return side if side and not self.match.result and self.match.has_hidden_hand(side) else ""

    def curtain(self) -> str:
        if side := self.curtained_side():
            return f"Pass the tablet to {side.title()}."
        if not self.session.seat_known and self.match.has_hidden_hand(self.match.turn):
            return "First say which side you are."
        return ""

    def viewer(self) -> str | None:
        if self.curtain():
            return None
        if self.two_at_screen:
            return None if self.match.result else self.match.turn
        return next(iter(self.session.people), None)

    def players(self) -> list[str]:
        return self.session.people or super().players()

    def far_side(self) -> str:
        facing = self.two_at_screen and self.shell.profile.settings.face_to_face
        return self.seats()[1] if facing else ""

    def seat_name(self, side: str) -> str:
        seat = self.session.seats[side]
        if not self.session.seat_known:
            return super().seat_name(side)
        if seat > PERSON:
            return words.level_name(seat)
        usual = "Your friend" if seat == FRIEND else "" if self.two_at_screen else "You"
        return super().seat_name(side) or usual

    def seat_state(self, side: str) -> str:
        busy = self.automatic and self.shell.thinking and side == self.match.turn
        return "thinking" if busy else super().seat_state(side)

    def frame(self, scene: Scene) -> frame_view.Frame:
        return play_view.frame(self, scene)

    # Moves.

    def play(self, move: str, landed: bool = False) -> None:
        self.session.play(move)
        self.changed(self.show_move(self.session.match, landed))

    def resume(self) -> None:
        viewer, last_viewer = self.viewer(), self._last_viewer
        if last_viewer not in (None, viewer) and self.match.has_hidden_hand(last_viewer or ""):
            # What one player was told, or had begun to type, is not for the next.
            self.host.forget_speech()
            self.host.clear_typed()
        self._last_viewer = viewer
        if self.helped and self.match.view(None).phase != self.chore:
            self.helped = set()
        if self.automatic and not self.paused and not self.shell.thinking:
            pause = REPLY_PAUSE if self.session.people else WATCHING_PAUSE
            job = {"kind": "move", "level": self.session.mover or CHORE_LEVEL}
            self.shell.ask(
                job | self.match.sight()._asdict(), self.play, 0 if self.helped else pause
            )

    def save(self) -> None:
        session, library = self.session, self.shell.library
        session.flipped = self.flipped
        if library.save(session):
            self.shell.notify(FORKED)
        self.host.keep_storage()
        self.show_address()

    def show_address(self) -> None:
        fragment = f"saved={self.session.id}"
        if not self.shell.library.is_on_disk(self.session.id):
            fragment += f"&{address.of_session(self.session)}"
        self.shell.show_address(fragment)

    def warning(self) -> str:
        alarm = self.alarm()
        return alarm[1] if alarm else words.quiet_warning(self.match)

    def changed(self, showing: int) -> None:
        self.revealed, self.handed_to, self.celebration = "", "", None
        self.save()
        result, seats = self.match.result, self.session.seats
        self.host.announce(self.warning())
        if not result:
            return
        self.celebration = showing
        winner = seats[result.winner] if result.winner else None
        lost = winner not in (None, PERSON) and bool(self.session.people)
        self.shell.sound((showing, "draw" if winner is None else "loss" if lost else "win"))
        self.host.tell_parent({"type": "result", "game": self.box.id, **result._asdict()})
        if self.level_beaten and not self.session.practice:
            self.shell.profile.achieve({"best": {self.box.id: self.level_beaten}})

    @property
    def level_beaten(self) -> int:
        result = self.match.result
        won = result and result.winner in self.session.people
        return self.session.level if won else 0

    def _rewound(self) -> None:
        self.set_position(self.session.match)
        self.helped = set()
        self.paused = not self.session.people
        self.revealed, self.celebration, self.shell.dialog = "", None, None
        self.save()

    # Actions.

    def on_undo(self, how: str) -> None:
        if self.session.undo_point() is None:
            return
        if self.session.cards_shown and how != "anyway":
            self.shell.dialog = dialogs.cards_shown()
            return
        seen = self._public_setup()
        self.session.undo()
        self.session.cards_shown = False
        self._rewound()
        if self._public_setup() != seen:
            self.shell.notify(SEEN)
        else:
            self.host.announce("Taken back.")

    def _public_setup(self) -> object:
        return self.match.game.conceal(self.match.position, None)

    def on_redo(self, _: str) -> None:
        if self.session.future and not self.match.result:
            self.session.redo()
            self._rewound()
            self.host.announce(words.last_move(self.match, self.controls))

    def on_flip(self, value: str) -> None:
        super().on_flip(value)
        if self.session.id and self.shell.library.is_current(self.session):
            self.save()

    def on_reveal(self, _: str) -> None:
        self.revealed, self.handed_to = self.match.turn, ""

    def on_claim(self, side: str) -> None:
        if not self.session.seat_known:
            self.session.seats = {side: PERSON, self.match.opponent(side): FRIEND}
            self.session.seats = {name: self.session.seats[name] for name in self.match.game.sides}
            self.session.seat_known, self.home = True, side
            self._rewound()

    def on_pause(self, _: str) -> None:
        self.paused = not (self.paused or self.session.people)
        self.shell.stop_thinking()

    def on_chore(self, _: str) -> None:
        view = self.match.view(None)
        if view.phase in self.controls.chores and not self.obstacle():
            self.table.cancel()
            self.shell.stop_thinking()
            self.chore = view.phase
            self.helped |= {self.match.turn}

    def on_hint(self, _: str) -> None:
        if self.may_move() and not self.shell.thinking:
            self.table.cancel()
            self.remark = "Looking for a good move…"
            self.shell.ask({"kind": "hint", **self.match.sight()._asdict()}, self._show_hint)

    def _show_hint(self, hint: list[str]) -> None:
        move, self.remark = hint
        self.table.suggest(move)
        self.host.announce(f"Hint: {move}. {self.remark}")

    @property
    def resigners(self) -> list[str]:
        """The sides that can resign here, with the side to move first."""
        if self.match.result or not self.session.seat_known:
            return []
        return sorted(self.session.people, key=lambda side: side != self.match.turn)

    def on_ask_resign(self, _: str) -> None:
        if self.resigners:
            self.shell.dialog = dialogs.resign(self.resigners, final=self.session.by_link)

    def on_resign(self, side: str) -> None:
        self.shell.dialog = None
        if side in self.resigners:
            self.match.resign(side)
            self.session.future.clear()
            self.helped = set()
            self.set_position(self.match)
            self.changed(0)

    def on_more(self, _: str) -> None:
        self.shell.dialog = dialogs.Live("This game", lambda: play_view.more(self))

    def on_moves(self, _: str) -> None:
        self.shell.dialog = dialogs.Live(
            "Moves", lambda: frame_view.move_list(self.match, whole=True)
        )

    def on_rematch(self, _: str) -> None:
        self.shell.dialog = dialogs.rematch(self.session)

    def on_next_level(self, _: str) -> None:
        if 0 < self.level_beaten < len(LEVELS):
            self.shell.go(new_game.again(self.session, level=self.level_beaten + 1))

    def on_share(self, _: str) -> None:
        sharing = self.shell.late("sharing")
        self.shell.dialog = sharing.ShareDialog(self.shell, self.match, self.session)

    def on_ask_by_link(self, _: str) -> None:
        self.shell.need_extras()
        self.shell.dialog = dialogs.by_link(
            self.match.game.sides, self.match.has_hidden_hand(self.match.turn)
        )

    def on_by_link(self, staying: str) -> None:
        if self.two_at_screen and not self.match.result:
            self.shell.late("postal").invite(self.shell, self.session, staying)
            self.home, self.flipped = staying, False
            self.handed_to = "" if staying == self.revealed else staying
            self._rewound()
            if self.session.mover == FRIEND:
                self.on_share("")

    def on_both_sides(self, _: str) -> None:
        if self.session.by_link:
            self.session.seats = dict.fromkeys(self.session.seats, PERSON)
            self.match.notes.pop(LINK_TAG, None)
            self.home, self.session.seat_known = self.match.game.sides[0], True
            self._rewound()

    @property
    def can_review(self) -> bool:
        """A review would show cards that are still hidden."""
        return bool(self.match.result) or not self.match.has_secrets

    def on_review(self, _: str) -> None:
        if self.can_review:
            if self.match.has_secrets:
                self.session.cards_shown = True
                self.save()
            self.shell.go(
                address.write({"review": self.match.to_record(), "side": self.seats()[0]})
            )
