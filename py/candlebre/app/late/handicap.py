"""Choosing the pieces to give up before a game."""

from candlebre.app import address, frame_view, new_game, widgets, words
from candlebre.app.board_screen import BoardScreen
from candlebre.app.scene import Scene
from candlebre.app.session import PERSON, Session
from candlebre.app.shell import Shell
from candlebre.core.errors import SetupError


class HandicapScreen(BoardScreen):
    """`give` in the address names a side that owes one piece, or is `any`."""

    def __init__(self, shell: Shell, session: Session, fields: address.Fields) -> None:
        super().__init__(shell, session.match)
        self._fields = {name: value for name, value in fields.items() if name != "give"}
        self._tag = session.match.game.handicap_tag
        self._debtor = fields["give"] if fields["give"] in session.seats else ""
        self._earlier = self._given()
        if self._debtor and session.seats[self._debtor] > PERSON:
            self._give_for_computer()

    def _given(self) -> list[str]:
        return self.match.game.tags.get(self._tag, "").split()

    def _give_for_computer(self) -> None:
        cells = [c for c, p in self.table.board.items() if self.match.game.owner(p) == self._debtor]
        self.shell.rng.shuffle(cells)
        while cells and self._given() == self._earlier:
            self.on_tap(cells.pop())

    def obstacle(self) -> str:
        return "Press Start first."

    def seat_state(self, side: str) -> str:
        return "moving" * (side == self._debtor)

    def on_tap(self, name: str) -> None:
        self.note_cursor(name)
        given, game = self._given(), self.match.game
        piece = self.table.board.get(name)
        if self._debtor and name in self._earlier:
            self.refuse("That piece was given up in an earlier game.")
            return
        if self._debtor and piece and game.owner(piece) != self._debtor:
            self.refuse(f"{self._debtor.title()} won, so the piece must be one of theirs.")
            return
        chosen = [cell for cell in given if cell != name] if name in given else [*given, name]
        fields = self._fields | {self._tag: " ".join(chosen)}
        try:
            match = new_game.read(fields, self.shell.rng).match
        except SetupError as error:
            self.refuse(str(error))
        else:
            self._fields = fields
            self.set_position(match)
            self.host.announce(f"{name} {'put back' if name in given else 'given up'}.")

    def on_start(self, _: str) -> None:
        if self._is_ready():
            self.shell.go(address.write(self._fields), replace=True)

    def _is_ready(self) -> bool:
        return self._given() != self._earlier

    def frame(self, scene: Scene) -> frame_view.Frame:
        given = self._given()
        task = "Tap any piece to give it up. Tap its square again to put it back."
        if self._debtor and self._is_ready():
            task = "Press Start, or tap the empty square to put the piece back."
        elif self._debtor:
            task = f"{self._debtor.title()} won, so tap one of their pieces to give it up."
        return frame_view.Frame(
            kind="game",
            title=self.box.title,
            back=f"#game={self.box.id}",
            headline=f"{words.count(len(given), 'piece')} given up",
            detail=", ".join(given),
            message=self.guidance(task),
            dock=widgets.button(
                "Start", "start", picture="play", cls="primary", on=self._is_ready()
            ),
        )
