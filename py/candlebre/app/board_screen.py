"""A board that takes taps, drags, keys and typed moves."""

from candlebre.app import keyboard, motion, seat_view, words
from candlebre.app.board_display import BoardDisplay
from candlebre.app.shell import Dialog
from candlebre.core.errors import IllegalMove
from candlebre.core.notation import plain_move


class BoardScreen(BoardDisplay):
    def play(self, move: str, landed: bool) -> None:
        """Take a person's legal move. `landed` means that the piece is already on its target."""

    def on_tap(self, name: str) -> None:
        self.note_cursor(name)
        if self.may_move():
            before = self.table.source, self.table.piece
            self._follow(self.table.tap(name), landed=False)
            self._show_turn(*before)

    def on_lift(self, name: str) -> None:
        if self.may_move() and name != self.table.target:
            self._follow(self.table.lift(name), landed=False)

    def on_drop(self, cell: str) -> None:
        if self.table.source and cell in self.match.game.cells and self.may_move():
            self.note_cursor(cell)
            self._follow(self.table.drop(cell), landed=True)

    def on_lay(self, piece: str) -> None:
        before = self.table.source, self.table.piece
        self.table.lay(piece)
        self._show_turn(*before)

    def on_confirm(self, _: str) -> None:
        if self.table.target and self.may_move():
            self.host.focus(f"cell-{self.table.target}")
            self.play(self.table.way().move, landed=True)

    def on_cancel(self, _: str) -> None:
        self.table.cancel()

    def on_typed(self, text: str) -> None:
        self.table.cancel()
        if text.strip() and self.may_move(typed=True):
            game = self.match.game
            try:
                move = game.write_move(game.read_move(self.match.position, plain_move(text)))
            except IllegalMove as error:
                # The rules' reason could tell what a hidden hand holds.
                curtain = self.curtain()
                self.refuse(f"Nothing was played. {curtain}" if curtain else str(error))
            else:
                self.host.clear_typed()
                self.play(move, landed=False)

    def on_key(self, press: str) -> None:
        """A key, and the name of the cell or card that has the focus."""
        key, _, name = press.partition(" ")
        keyboard.press(self, key, name)

    def rotate(self, steps: int) -> None:
        before = self.table.source, self.table.piece
        self.table.rotate(steps)
        self._show_turn(*before)

    def on_flip(self, _: str) -> None:
        self.flipped = not self.flipped
        self.shell.dialog = None
        self.host.animate(None)

    def on_rules(self, _: str) -> None:
        self.shell.dialog = Dialog("How to play", self.host.static_part(f"book-{self.box.id}"))

    def may_move(self, typed: bool = False) -> bool:
        if reason := self.obstacle() or ("" if typed else self.curtain()):
            self.refuse(reason)
        return not reason

    def refuse(self, reason: str) -> None:
        self.table.refusal = reason
        self.host.announce(reason)
        self.shell.sound((0, "refuse"))

    def _follow(self, move: str | None, landed: bool) -> None:
        if move:
            self.play(move, landed)
        elif self.table.refusal:
            self.refuse(self.table.refusal)
        elif self.table.source:
            self.host.animate(None)
            self.shell.sound((0, "lift"))
            self.host.announce(self._holding(spoken=True))

    def _show_turn(self, source: str, piece: str) -> None:
        table = self.table
        if source and source == table.source and piece != table.piece:
            element = f"face-{seat_view.card_id(source)}"
            angle = motion.twist(self.art(), piece, table.piece)
            self.host.animate(
                motion.spin(f"piece-{table.target}" if table.target else element, angle)
            )
            self.host.announce(self._holding(spoken=True))

    def note_cursor(self, name: str) -> None:
        self.cursors["board" if name in self.match.game.cells else "cards"] = name

    def guidance(self, otherwise: str) -> str:
        """The most pressing thing to say about the move in hand."""
        if self.table.refusal or self.table.target:
            return self.table.refusal or self._holding()
        return self.remark or otherwise

    def _holding(self, spoken: bool = False) -> str:
        table = self.table
        if not table.target:
            return f"{self.controls.describe(table.piece)}, lifted. Choose where it goes."
        events, verdict = table.way().events, self._verdict()
        if spoken:
            name = self.controls.describe(table.piece, table.target)
            return (
                f"{name}, on {table.target}. {words.consequences(events) or 'No fight.'}{verdict}"
            )
        fights = words.fights(events)
        if not fights:
            return f"Tap the card to turn it, then press Play.{verdict}"
        takings = words.takings(*table.takings(table.way()), self.controls.noun)
        return f"{fights}. {takings}{verdict}"

    def _verdict(self) -> str:
        outcome = self.table.way().outcome
        return f" {words.foreseen(outcome, self.table.turn, self.controls)}" if outcome else ""
