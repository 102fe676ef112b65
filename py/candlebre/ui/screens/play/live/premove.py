"""A move that is chosen during the friend's turn, and made as soon as that ends."""

from collections import defaultdict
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
            sources = {source for source, __ in self._choices(match.position)}
            self._source, self._target = name if is_new and name in sources else "", ""
        self._board.hint = None
        self._board.forget_words()
        if self._target:
            self._say(_("Your next move is chosen. Tap the board to cancel it."))
        elif self._source:
            self._say(_("Choose where it goes, as soon as it is your turn."))
        return was_chosen or bool(self._source)

    def resume(self, is_looking_back: bool) -> None:
        """Make the move if its turn has come and it is legal, and otherwise keep it marked."""
        if self._source and self._session.persons_turn:
            self._make()
        elif self._source and not is_looking_back:
            piece = self._board.perspective.view.board.get(self._source, self._source)
            self._board.hint = Gesture(self._source, self._target, piece)

    def _make(self) -> None:
        source, target, self._source, self._target = self._source, self._target, "", ""
        choices = self._choices(self._session.match.position)
        if (source, target) in choices:
            self._session.play(choices[source, target])
        elif target:
            self._say(_("The move that you chose can no longer be made."))
        elif any(source == each for each, __ in choices):
            self._board.tap(source)  # The player's next tap is already on its way.

    def _say(self, text: str) -> None:
        self._board.remark = text
        self._board.display.announce(text)

    def _follow(self, change: Change) -> None:
        if change in (Change.UNDONE, Change.ENDED):
            self._source = self._target = ""

    def _choices(self, position: Any) -> dict[tuple[str, str], str]:
        """By source and target, our moves if it were our turn, where those two settle the move."""
        game, (side,) = self._session.match.game, self._session.people
        ours, moves = position._replace(turn=game.sides.index(side)), defaultdict(list)
        for move in game.moves(ours):
            gesture = game.gesture(ours, move)
            moves[gesture.source, gesture.target].append(move)
        return {
            (source, target): game.write_move(move)
            for (source, target), (move, *others) in moves.items()
            if target and not others
        }

    def _may_reach(self, target: str) -> bool:
        """A piece may also be aimed at one of its own side that the friend could take."""
        game, position = self._session.match.game, self._session.match.position
        board = self._board.perspective.view.board
        arrivals = (m for m in game.moves(position) if game.gesture(position, m).target == target)
        later = [game.apply(position, move) for move in arrivals] if target in board else []
        return any(
            (self._source, target) in self._choices(each)
            for each in (position, *later)
            if not game.outcome(each)
        )
