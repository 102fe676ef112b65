"""Counting what is taken: by one move, by a line of moves, and by the captures that follow."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from candlebre.ai.strategy import AnyStrategy

_DEPTH = 4
_WIDTH = 3
"""The captures that are tried for each move of depth that is left."""


class Takings(NamedTuple):
    taken: int = 0
    """The pieces that the other side loses."""
    lost: int = 0


class Exchange(NamedTuple):
    gain: int = 0
    """For the side that starts it, by `Strategy.piece_worth`."""
    moves: tuple[Any, ...] = ()


def takings(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> Takings:
    """What a line does for the side that starts it. Laying a card is no gain."""
    side, losses = position.turn, [0, 0]
    for move in moves:
        after = strategy.game.apply(position, move)
        old, new = strategy.tally(position), strategy.tally(after)
        for each in (0, 1):
            losses[each] += max(old[each] - new[each], 0)
        position = after
    return Takings(losses[1 - side], losses[side])


def gain(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> int:
    """`takings` as one number."""
    taken, lost = takings(strategy, position, moves)
    worth, side = strategy.piece_worth, int(position.turn)
    return taken * worth[1 - side] - lost * worth[side]


def best_exchange(strategy: AnyStrategy, position: Any, depth: int = _DEPTH) -> Exchange:
    """The captures that pay the side to move best, if both sides stop when it suits them."""
    best = Exchange()
    if not depth or strategy.game.outcome(position):
        return best
    # Where every move lays a card, a strategy lists no captures apart from its other moves.
    fixed_length = strategy.moves_left(position) is not None
    moves = strategy.candidates(position) if fixed_length else strategy.captures(position)
    if depth == _DEPTH and not fixed_length:
        moves = _every_way(strategy, position, moves)
    gains = {move: gain(strategy, position, [move]) for move in moves}
    for move in sorted(gains, key=lambda move: -gains[move])[: _WIDTH * depth]:
        if gains[move] <= best.gain:
            break
        after = strategy.game.apply(position, move)
        rest = best_exchange(strategy, after, depth - 1)
        total = gains[move] + (rest.gain if after.turn == position.turn else -rest.gain)
        if total > best.gain:
            best = Exchange(total, (move, *rest.moves))
    return best


def with_captures(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> list[Any]:
    """A line, and the captures that then follow."""
    for move in moves:
        position = strategy.game.apply(position, move)
    return [*moves, *best_exchange(strategy, position).moves]


def _every_way(strategy: AnyStrategy, position: Any, captures: Sequence[Any]) -> list[Any]:
    """A strategy lists one way to turn a card, but another may be safer from the reply."""
    game = strategy.game
    steps = {game.gesture(position, move)[:2] for move in captures}
    moves = game.moves(position) if steps else ()
    return [move for move in moves if game.gesture(position, move)[:2] in steps]
