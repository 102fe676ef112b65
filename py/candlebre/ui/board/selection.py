"""A move being made by hand: what is lifted, where it is held, and how it lies."""

from candlebre.core.controls import Controls
from candlebre.core.game import Gesture, View
from candlebre.core.narration import Wording
from candlebre.play.perspective import LegalMoves, Preview


class Selection:
    """A selection knows no rule. Its methods return the move once complete, and "" until then.

    `source` is a cell or a card, `target` is a cell, and `piece` is how the piece would lie.
    """

    def __init__(self, view: View, moves: LegalMoves, controls: Controls, wording: Wording) -> None:
        self._view, self.moves = view, moves
        self._controls, self._wording, self._game = controls, wording, controls.game
        self.source = self.target = self.piece = ""
        self.wanted = ""
        """A cell that was tapped first, and waits for the piece to go there."""
        self._turned_in_hand = False
        self.refusal = ""
        """Why the last attempt came to nothing."""

    @property
    def targets(self) -> list[str]:
        return self.moves.targets(self.source) if self.source else []

    @property
    def is_from_hand(self) -> bool:
        return bool(self.source) and self.source not in self._view.board

    def sources_for(self, target: str) -> list[str]:
        return [source for source in self.moves.sources if target in self.moves.targets(source)]

    def previews(self) -> list[Preview]:
        """Each way in which the held piece can lie on its target."""
        return self.moves.previews(self.source, self.target)

    def preview(self) -> Preview:
        return next(preview for preview in self.previews() if preview.piece == self.piece)

    def beaten(self, preview: Preview) -> list[tuple[str, bool]]:
        """The cell of each piece that would be beaten, and whether that piece is the mover's."""
        standing, turn = self._view.board | {self.target: preview.piece}, self._view.turn
        cells = [event.cell for event in preview.events if event.defeats]
        return [(cell, self._game.read_piece(standing[cell]).side == turn) for cell in cells]

    def takings(self, preview: Preview) -> tuple[int, int]:
        """How many pieces the mover would beat, and how many it would lose."""
        beaten = self.beaten(preview)
        lost = sum(is_ours for _, is_ours in beaten)
        return len(beaten) - lost, lost

    def tap(self, name: str, hint: Gesture | None) -> str:
        wanted, self.wanted, self.refusal = self.wanted, "", ""
        if name == self.target or (name == self.source and self.is_from_hand):
            self.rotate()
        elif name == self.source and name in self.targets and not self.target:
            return self.drop(name, hint)  # The piece can turn where it stands.
        elif name in (self.source, wanted):
            self.cancel()
        elif self.moves.targets(name):
            picked = self.lift(name)
            return self.drop(wanted, hint) if wanted and wanted in self.targets else picked
        elif not self.source and not self._only_card() and self.sources_for(name):
            self.wanted = name
        else:
            return self.drop(name, hint)
        return ""

    def lift(self, source: str) -> str:
        self.refusal = self.target = self.wanted = ""
        targets = self.moves.targets(source)
        if source == self.source or not targets:
            return ""
        self.source, self.piece = source, self._view.board.get(source, source)
        self._turned_in_hand = False
        is_a_pick = targets == [""]
        return self.moves.previews(source, "")[0].move if is_a_pick else ""

    def drop(self, target: str, hint: Gesture | None) -> str:
        if not self.source and self._only_card():
            self.lift(self._only_card())
        if not target or target not in self.targets:
            self.refusal = "" if target == self.source else self._why_not(target)
            return ""
        self.target = target
        previews = self.previews()
        if hint and (hint.source, hint.target) == (self.source, target):
            self.piece = hint.piece
        elif not self._turned_in_hand:
            self.piece = max(previews, key=self._merit).piece
        fights = any(event.is_fight for event in previews[0].events)
        # A choice of rotation or a fight is shown first, and waits for one more tap.
        return "" if len(previews) > 1 or fights else previews[0].move

    def rotate(self, steps: int = 1) -> None:
        """Turn the held piece clockwise."""
        if self.target or self.is_from_hand:
            rotations = self._controls.rotations(self.piece)
            if self.target:
                legal = [preview.piece for preview in self.previews()]
                rotations = tuple(piece for piece in rotations if piece in legal)
            self.piece = rotations[-steps % len(rotations)]
            self._turned_in_hand = self._turned_in_hand or not self.target

    def rotate_to(self, piece: str) -> None:
        if self.target and any(preview.piece == piece for preview in self.previews()):
            self.piece = piece

    def cancel(self) -> None:
        self.source = self.target = self.piece = self.wanted = self.refusal = ""

    def _only_card(self) -> str:
        """With one card to play, there is no need to choose it."""
        sources = self.moves.sources
        return sources[0] if len(sources) == 1 and sources[0] not in self._view.board else ""

    def _merit(self, preview: Preview) -> tuple[int, ...]:
        """A card lands the way that a sensible player would try first."""
        won, lost = self.takings(preview)
        others = {cell: piece for cell, piece in self._view.board.items() if cell != self.source}
        return (
            -self._controls.waste(preview.piece, self.target),
            not preview.loses_for(self._view.turn),
            won - lost,
            self._controls.defence(preview.piece, self.target, others),
        )

    def _why_not(self, name: str) -> str:
        view, wording = self._view, self._wording
        is_cell = name in self._game.cells
        if is_cell and self.source:
            return self.moves.why_not(self._controls.spell(Gesture(self.source, name, self.piece)))
        if is_cell and name not in view.board:
            return wording.out_of_reach
        tapped = view.board.get(name, name)
        piece = self._game.read_piece(tapped)
        if piece.side is None:
            return wording.nobodys
        if piece.side != view.turn:
            return wording.not_yours
        if is_cell and any(source in view.board for source in self.moves.sources):
            return wording.stuck(tapped)
        return wording.face_down if piece.is_hidden else wording.not_now
