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


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session.match)
        self.session = session
        self.home = (session.people or [self.home])[0]
        self.flipped = session.flipped
        self.revealed = ""
        """The side that has said it holds the tablet."""
        self.paused = False
        self.celebration: int | None = None
        """Set when the game has just ended: the time that its last move takes to show."""
        self.chore = ""
        self.helped: set[str] = set()
        """The sides for which the computer is finishing the phase named by `chore`."""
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
        if self.automatic:
            return "Wait a moment: the computer is moving."
        if self.session.mover == FRIEND and not self.match.result:
            return "It is your friend's turn. Send them the link, and open the one they send back."
        return super().obstacle()

    def curtain(self) -> str:
        match = self.match
        if self.two_at_screen and self.revealed != match.turn and not match.result:
            secret = match.view(match.turn) != match.view(None)
            return f"Pass the tablet to {match.turn.title()}." * secret
        return ""

    def viewer(self) -> str | None:
        if self.two_at_screen:
            return None if self.curtain() else self.match.turn
        return next(iter(self.session.people), None)

    def players(self) -> list[str]:
        return self.session.people or super().players()

    def far_side(self) -> str:
        facing = self.two_at_screen and self.shell.profile.settings.face_to_face
        return self.seats()[1] if facing else ""

    def seat_name(self, side: str) -> str:
        seat = self.session.seats[side]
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
        self.revealed, self.celebration = "", None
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

    def on_undo(self, _: str) -> None:
        if self.session.undo_point() is not None:
            self.session.undo()
            self._rewound()
            self.host.announce("Taken back.")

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
        self.revealed = self.match.turn

    def on_pause(self, _: str) -> None:
        self.paused = not (self.paused or self.session.people)
        self.shell.stop_thinking()

    def on_chore(self, _: str) -> None:
        view = self.match.view(None)
        if view.phase in self.controls.chores and not self.obstacle():
            self.table.cancel()
            self.shell.stop_thinking()
            self.chore = view.phase
            self.helped |= {*self.session.people} if view.pool else {self.match.turn}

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
    def resigner(self) -> str:
        people = [] if self.match.result else self.session.people
        return self.match.turn if self.match.turn in people else next(iter(people), "")

    def on_ask_resign(self, _: str) -> None:
        if self.resigner:
            self.shell.dialog = dialogs.resign(self.resigner)

    def on_resign(self, side: str) -> None:
        self.shell.dialog = None
        if self.resigner and side in self.session.people:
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
        self.shell.dialog = dialogs.by_link(self.match.game.sides)

    def on_by_link(self, staying: str) -> None:
        if self.two_at_screen and not self.match.result:
            self.shell.late("postal").invite(self.shell, self.session, staying)
            self.home, self.flipped = staying, False
            self._rewound()
            if self.session.mover == FRIEND:
                self.on_share("")

    def on_both_sides(self, _: str) -> None:
        if self.session.by_link:
            self.session.seats = dict.fromkeys(self.session.seats, PERSON)
            self.match.notes.pop(LINK_TAG, None)
            self.home = self.match.game.sides[0]
            self._rewound()

    @property
    def can_review(self) -> bool:
        """A review would show cards that are still hidden."""
        return bool(self.match.result) or not self.match.has_secrets

    def on_review(self, _: str) -> None:
        if self.can_review:
            self.shell.go(
                address.write({"review": self.match.to_record(), "side": self.seats()[0]})
            )
