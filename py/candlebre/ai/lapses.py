"""How the low levels go wrong as a learner does: they overlook moves, and they rush in."""

from collections.abc import Sequence, Set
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
_RASH_HABITS = 4
"""The most of those that are drawn from the moves of a habit."""
_RASH_PULL = 60
"""How much riskier than a habit's move another must be, for a rash turn to play it."""


def considered(
    strategy: AnyStrategy,
    position: Any,
    level: Level,
    rng: Random,
    favourites: Set[Any] = frozenset(),
) -> Sequence[Any]:
    """The moves that a level chooses among on this turn. No lapse misses a win on the spot.

    `favourites` are the moves that show its habit, which a lapse leans towards too.
    """
    if level.attention >= 100 and not level.rashness:
        return strategy.root_moves(position)
    if strategy.preparing(position):
        return _noticed(strategy, position, strategy.root_moves(position), level, rng, favourites)
    legal = strategy.game.moves(position)
    if winning := [move for move in legal if _wins(strategy, position, move)]:
        return winning
    if strategy.evaluate(position) > DECIDED:  # A lapse would only drag out the end.
        return strategy.root_moves(position)
    if rng.randrange(100) < level.rashness:
        sensible = _sensible(strategy, position, legal)
        return [_rash_move(strategy, position, sensible, rng, favourites)]
    moves = _sensible(strategy, position, strategy.root_moves(position))
    return _noticed(strategy, position, moves, level, rng, favourites)


def _noticed(
    strategy: AnyStrategy,
    position: Any,
    moves: Sequence[Any],
    level: Level,
    rng: Random,
    favourites: Set[Any],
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
    noticed += _some(others, wanted, rng)
    if not any(move in favourites for move in noticed):
        noticed += _some([move for move in others if move in favourites], 1, rng)
    return noticed or moves


def _rash_move(
    strategy: AnyStrategy, position: Any, moves: Sequence[Any], rng: Random, favourites: Set[Any]
) -> Any:
    """Any capture, if it happens to look for one. Otherwise a step forward into danger."""
    captures: list[Any] = []
    quiet: list[Any] = []
    for move in moves:
        _, taken = _losses(strategy, position, move)
        (captures if taken > 0 else quiet).append(move)
    if captures and (not quiet or rng.randrange(100) < _RASH_CAPTURES):
        return captures[rng.randrange(len(captures))]
    forward = _forward(strategy, position, quiet)
    choices = _some([move for move in forward if move in favourites], _RASH_HABITS, rng)
    others = [move for move in forward if move not in favourites]
    choices += _some(others, _RASH_CHOICES - len(choices), rng)

    def safety(move: Any) -> int:
        return _score_after(strategy, position, move) - (_RASH_PULL if move in favourites else 0)

    return min(choices, key=safety)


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
