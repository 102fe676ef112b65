"""A move that is chosen during the friend's turn, and made as soon as that ends."""

from collections.abc import Iterator
from typing import Any

from candlebre.core.game import Gesture
from candlebre.i18n import _
from candlebre.play.session import Change, Session
from candlebre.ui.board.board import Board


class Premove:
    def __init__(self, session: Session, board: Board) -> None:
        self._session, self._board = session, board
        self._source = self._target = ""
        session.listen(self._follow)

    def tap(self, name: str) -> bool:
        """Return whether the tap had to do with a move chosen ahead."""
        session, match = self._session, self._session.match
        if match.result or not (session.people and session.mover.is_remote):
            return False
        was_chosen, can_aim = bool(self._source), self._source and not self._target
        if can_aim and name != self._source and self._may_reach(name):
            self._target = name
        else:
            is_new = name != self._source and not self._target
            sources = {gesture.source for gesture in self._gestures(match.position)}
            self._source, self._target = name if is_new and name in sources else "", ""
        self._board.hint = None
        self._board.forget_words()
        return was_chosen or bool(self._source)

    def resume(self) -> None:
        """Make the move if its turn has come and it is legal, and otherwise keep it marked."""
        session, match, board = self._session, self._session.match, self._board
        if self._source and session.persons_turn:
            wanted, self._source, self._target = (self._source, self._target), "", ""
            for move in match.game.moves(match.position):
                if match.game.gesture(match.position, move)[:2] == wanted:
                    session.play(match.game.write_move(move))
                    return
        elif self._source:
            piece = board.perspective.view.board.get(self._source, self._source)
            board.hint = Gesture(self._source, self._target, piece)
            board.remark = (
                _("Your next move is chosen. Tap the board to cancel it.")
                if self._target
                else _("Choose where it goes, as soon as it is your turn.")
            )

    def _follow(self, change: Change) -> None:
        if change in (Change.UNDONE, Change.ENDED):
            self._source = self._target = ""

    def _gestures(self, position: Any) -> Iterator[Gesture]:
        """Our moves if it were our turn, but for those that need a choice of rotation."""
        game, (side,) = self._session.match.game, self._session.people
        ours = position._replace(turn=game.sides.index(side))
        for move in game.moves(ours):
            gesture = game.gesture(ours, move)
            if gesture.target and len(self._board.controls.rotations(gesture.piece)) == 1:
                yield gesture

    def _may_reach(self, target: str) -> bool:
        """A piece may also be aimed at one of its own side that the friend could take."""
        game, position = self._session.match.game, self._session.match.position
        board = self._board.perspective.view.board
        arrivals = (m for m in game.moves(position) if game.gesture(position, m).target == target)
        later = [game.apply(position, move) for move in arrivals] if target in board else []
        return any(
            gesture[:2] == (self._source, target)
            for each in (position, *later)
            if not game.outcome(each)
            for gesture in self._gestures(each)
        )
