"""A move being made by hand: what is lifted, where it is held, and how it lies."""

from functools import cached_property
from typing import NamedTuple

from candlebre.core.controls import Controls
from candlebre.core.errors import IllegalMove
from candlebre.core.game import HIDDEN, Event, Gesture, Outcome
from candlebre.core.match import Match


class Way(NamedTuple):
    """One way in which the lifted piece can lie on the target."""

    piece: str
    move: str
    events: tuple[Event, ...]
    outcome: Outcome | None
    """How the game would end, if it would."""


class Table:
    """It knows no rule: it is handed the legal moves of one position."""

    def __init__(self, match: Match, controls: Controls) -> None:
        self._game, self._position, self._controls = match.game, match.position, controls
        self._preview = match.preview
        self.board = match.board()
        self.turn = match.turn
        self._over = match.result is not None
        self.source = self.target = self.piece = ""
        self.refusal = ""
        self.hint: Gesture | None = None

    @cached_property
    def moves(self) -> dict[str, dict[str, dict[str, object]]]:
        """By source, target and the piece as it then lies."""
        moves: dict[str, dict[str, dict[str, object]]] = {}
        for move in () if self._over else self._game.moves(self._position):
            source, target, piece = self._game.gesture(self._position, move)
            moves.setdefault(source, {}).setdefault(target, {})[piece] = move
        return moves

    @property
    def targets(self) -> list[str]:
        return list(self.moves[self.source]) if self.source else []

    def ways(self) -> list[Way]:
        lies = self.moves[self.source][self.target]
        plies = {piece: self._preview(move) for piece, move in lies.items()}
        return [Way(piece, ply.move, ply.events, ply.outcome) for piece, ply in plies.items()]

    def way(self) -> Way:
        return next(way for way in self.ways() if way.piece == self.piece)

    def takings(self, way: Way) -> tuple[int, int]:
        """How many pieces the mover would beat, and how many it would lose."""
        standing = self.board | {self.target: way.piece}
        losers = [self._game.owner(standing[event.cell]) for event in way.events if event.defeats]
        return len(losers) - losers.count(self.turn), losers.count(self.turn)

    def tap(self, name: str) -> str | None:
        """Take a tap on a cell or a card, and return the move if that completes one."""
        self.refusal = ""
        if name == self.target or (name == self.source and name not in self.board):
            self.rotate()
        elif name == self.source:
            self.cancel()
        elif name in self.moves:
            return self.lift(name)
        else:
            return self.drop(name)
        return None

    def lift(self, source: str) -> str | None:
        self.refusal = self.target = ""
        if source != self.source and source in self.moves:
            self.source, self.piece = source, self.board.get(source, source)
            if "" in self.moves[source]:
                return self._game.write_move(*self.moves[source][""].values())
        return None

    def drop(self, target: str) -> str | None:
        if not self.source and len(self.moves) == 1 and not self.moves.keys() & self.board:
            self.lift(*self.moves)
        if not target or target not in self.targets:
            self.refusal = self._why_not(target) if target != self.source else ""
            return None
        self.target = target
        ways = self.ways()
        if self.hint and self.hint[:2] == (self.source, target):
            self.piece = self.hint.piece
        elif all(way.piece != self.piece for way in ways):
            self.piece = ways[0].piece
        fights = any(event.kind in ("fight", "spared") for event in ways[0].events)
        return None if ways[1:] or fights else ways[0].move

    def rotate(self, steps: int = 1) -> None:
        """Clockwise, which brings the last number to the front."""
        if self.target or (self.source and self.source not in self.board):
            lies = self._controls.lies(self.piece)
            self.piece = lies[-steps % len(lies)]

    def lay(self, piece: str) -> None:
        if self.target and piece in self.moves[self.source][self.target]:
            self.piece = piece

    def cancel(self) -> None:
        self.source = self.target = self.piece = self.refusal = ""

    def suggest(self, move: str, whole: bool = True) -> None:
        """Mark a move, or only what it lifts. A piece that is in hand stays there."""
        self.refusal = ""
        hint = self._game.gesture(self._position, self._game.read_move(self._position, move))
        self.hint = hint if whole else hint._replace(target="")

    def _why_not(self, name: str) -> str:
        noun, piece = self._controls.noun, self.board.get(name, name)
        on_board = name in self._game.cells
        if self.source and on_board:
            return self._ruling(Gesture(self.source, name, self.piece))
        if on_board and name not in self.board:
            return f"First choose a {noun}, then where it goes."
        if self._game.owner(piece) is None:
            return self._controls.unowned(piece)
        if self._game.owner(piece) != self.turn:
            return f"That is not your {noun}. It is the turn of {self.turn.title()}."
        if on_board and self.moves.keys() & self.board:
            return self._controls.stuck(piece)
        if self._game.view(self._position, None).pool:
            return f"That {noun} is yours, to play once the hands are picked. Pick another now."
        if HIDDEN in piece:
            return f"That {noun} is still face down. Play the one that is face up."
        return f"That {noun} cannot be played now. Choose one from your hand."

    def _ruling(self, attempt: Gesture) -> str:
        try:
            self._game.read_move(self._position, self._controls.spell(attempt))
        except IllegalMove as error:
            return str(error)
        return ""
