"""What a step of a lesson can ask of a move. Each goal is given the match just after it."""

from collections.abc import Callable, Iterable
from typing import Any

from candlebre.core.game import Event
from candlebre.core.match import Match


def wins(match: Match) -> bool:
    return match.result is not None and match.result.winner == match.mover(len(match.moves))


def reaches(*cells: str) -> Callable[[Match], bool]:
    return lambda match: arrival(match) in cells


def defeats(*cells: str) -> Callable[[Match], bool]:
    """A goal: the pieces on these cells are beaten."""
    return lambda match: _beaten(match.plies[-1].events) >= set(cells)


def all_of(*goals: Callable[[Match], bool]) -> Callable[[Match], bool]:
    return lambda match: all(goal(match) for goal in goals)


def is_safe(match: Match) -> bool:
    """A goal: the move loses no piece, and no reply can take one."""
    return not loses_a_piece(match) and not in_reach(match, match.position)


def takes_safely(match: Match) -> bool:
    return bool(_beaten(match.plies[-1].events)) and is_safe(match)


def forks(match: Match) -> bool:
    """A goal: the piece that moved could beat two enemies next. Its position is a NamedTuple."""
    again = match.position._replace(turn=1 - match.position.turn)
    return len(in_reach(match, again, arrival(match))) > 1


def loses_a_piece(match: Match) -> bool:
    mover, before = match.mover(len(match.moves)), match.plies[-2].position
    return match.view(None).score[mover] < match.game.view(before, None).score[mover]


def in_reach(match: Match, position: Any, source: str = "") -> set[str]:
    """The enemies that the side to move in a position can beat: with any piece, or with one."""
    game = match.game
    if game.outcome(position):
        return set()
    board, mover = game.view(position, None).board, game.sides[position.turn]
    return {
        cell
        for move in game.moves(position)
        if source in ("", game.gesture(position, move).source)
        for cell in _beaten(game.events(position, move))
        if cell in board and game.read_piece(board[cell]).side != mover
    }


def arrival(match: Match) -> str:
    """The cell to which the last move went."""
    return next(e.cell for e in match.plies[-1].events if e.kind in ("place", "move"))


def _beaten(events: Iterable[Event]) -> set[str]:
    return {event.cell for event in events if event.defeats}
