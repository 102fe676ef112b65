"""How the low levels go wrong as a learner does: they overlook moves, and they rush in."""

from collections.abc import Sequence
from random import Random
from typing import Any

from candlebre.ai.levels import Level
from candlebre.ai.strategy import DECIDED, AnyStrategy

_FEWEST_NOTICED = 3
_CAPTURES_STAND_OUT = 30
_RASH_CAPTURES = 35
"""The percentage of rash turns on which a capture is still taken."""
_RASH_CHOICES = 6
"""A rash move is the riskiest of this many."""


def considered(strategy: AnyStrategy, position: Any, level: Level, rng: Random) -> Sequence[Any]:
    """The moves that a level chooses among on this turn. No lapse misses a win on the spot."""
    if level.attention >= 100 and not level.rashness:
        return strategy.root_moves(position)
    if strategy.preparing(position):
        return _noticed(strategy, position, strategy.root_moves(position), level, rng)
    legal = strategy.game.moves(position)
    if winning := [move for move in legal if _wins(strategy, position, move)]:
        return winning
    if strategy.evaluate(position) > DECIDED:  # A lapse would only drag out the end.
        return strategy.root_moves(position)
    if rng.randrange(100) < level.rashness:
        return [_rash_move(strategy, position, _sensible(strategy, position, legal), rng)]
    moves = _sensible(strategy, position, strategy.root_moves(position))
    return _noticed(strategy, position, moves, level, rng)


def _noticed(
    strategy: AnyStrategy, position: Any, moves: Sequence[Any], level: Level, rng: Random
) -> Sequence[Any]:
    """A random part of the moves, in which the best captures are likelier than the rest."""
    if level.attention >= 100:
        return moves
    captures = [move for move in strategy.captures(position)[:2] if move in moves]
    noticed = [
        move for move in captures if rng.randrange(100) < _CAPTURES_STAND_OUT + level.attention
    ]
    others = [move for move in moves if move not in captures]
    wanted = max(len(others) * level.attention // 100, _FEWEST_NOTICED)
    return noticed + _some(others, wanted, rng) or moves


def _rash_move(strategy: AnyStrategy, position: Any, moves: Sequence[Any], rng: Random) -> Any:
    """Any capture, if it happens to look for one. Otherwise a step forward into danger."""
    captures: list[Any] = []
    quiet: list[Any] = []
    for move in moves:
        _, taken = _losses(strategy, position, move)
        (captures if taken > 0 else quiet).append(move)
    if captures and (not quiet or rng.randrange(100) < _RASH_CAPTURES):
        return captures[rng.randrange(len(captures))]
    choices = _some(_forward(strategy, position, quiet), _RASH_CHOICES, rng)
    return min(choices, key=lambda move: _score_after(strategy, position, move))


def _forward(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> Sequence[Any]:
    """The moves that press for a fight, made up with sideways ones if they are few."""
    before = strategy.pressure(position, position.turn)
    advancing, sideways = [], []
    for move in moves:
        after = strategy.pressure(strategy.game.apply(position, move), position.turn)
        if after > before:
            advancing.append(move)
        elif after == before:
            sideways.append(move)
    if len(advancing) >= _RASH_CHOICES:
        return advancing
    return advancing + sideways or moves


def _sensible(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> Sequence[Any]:
    """The moves that do not lose a piece for nothing, unless every one does."""
    sensible = []
    for move in moves:
        lost, taken = _losses(strategy, position, move)
        if lost <= 0 or taken > 0:
            sensible.append(move)
    return sensible or moves


def _losses(strategy: AnyStrategy, position: Any, move: Any) -> tuple[int, int]:
    """What a move takes off the mover's tally, and off the other side's."""
    before, after = strategy.tally(position), strategy.tally(strategy.game.apply(position, move))
    mover, other = position.turn, 1 - position.turn
    return before[mover] - after[mover], before[other] - after[other]


def _wins(strategy: AnyStrategy, position: Any, move: Any) -> bool:
    outcome = strategy.game.outcome(strategy.game.apply(position, move))
    return outcome is not None and outcome.winner == strategy.game.sides[position.turn]


def _score_after(strategy: AnyStrategy, position: Any, move: Any) -> int:
    """The mover's score, with no reply considered."""
    after = strategy.game.apply(position, move)
    score = strategy.ending(after)
    if score is None:
        score = strategy.evaluate(after)
    return score if after.turn == position.turn else -score


def _some(moves: Sequence[Any], count: int, rng: Random) -> list[Any]:
    """Up to `count` of the moves, at random."""
    left = list(moves)
    return [left.pop(rng.randrange(len(left))) for _ in range(min(count, len(left)))]
