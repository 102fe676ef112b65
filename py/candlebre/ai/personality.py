"""What makes the low levels human: each opponent's habit, and a learner's lapses."""

from collections.abc import Callable, Sequence, Set
from random import Random
from typing import Any, NamedTuple

from candlebre.ai.levels import Level
from candlebre.ai.strategy import DECIDED, AnyStrategy
from candlebre.core.match import Match
from candlebre.core.setup import coordinates

_SCENE_COST, _MOVE_COST = 80, 2
_LARGE_BOARD = 8
_FARTHEST = 4
_HERD = 2

_FEWEST_NOTICED = 3
_CAPTURES_STAND_OUT = 30
_RASH_CAPTURES = 35
"""The percentage of rash turns on which a capture is still taken."""
_RASH_CHOICES = 6
"""A rash move is the riskiest of this many."""
_RASH_HABITS = 4
"""The most of those choices that are drawn from the moves of a habit."""
_RASH_PULL = 60
"""How much riskier than a habit's move another must be, for a rash turn to play it."""


Square = tuple[int, int]
"""A cell's column and row, from 0."""


class Scene:
    """What a habit goes by: only things that an onlooker could see."""

    def __init__(self, match: Match) -> None:
        game = match.game
        self.squares = {cell: coordinates(cell) for cell in game.cells}
        self.width = 1 + max(column for column, _ in self.squares.values())
        self.height = 1 + max(row for _, row in self.squares.values())
        longest = max(self.width, self.height)
        self.near = 2 if longest >= _LARGE_BOARD else 1
        self.far = min((longest + 1) // 2, _FARTHEST)
        self.ours: list[Square] = []
        self.theirs: list[Square] = []
        for cell, piece in match.board().items():
            side = game.read_piece(piece).side
            if side == match.turn:
                self.ours.append(self.squares[cell])
            elif side:
                self.theirs.append(self.squares[cell])
        self.our_last = self._last_arrival(match, match.turn)
        self.their_last = self._last_arrival(match, match.opponent(match.turn))

    def _last_arrival(self, match: Match, side: str) -> Square | None:
        for number in range(len(match.plies) - 1, 0, -1):
            if match.mover(number) == side:
                for event in match.plies[number].events:
                    if event.kind in ("place", "move"):
                        return self.squares[event.cell]
                return None
        return None

    def gap(self, square: Square) -> int:
        """The way to the nearest enemy, along rows and columns."""
        column, row = square
        return min((abs(column - x) + abs(row - y) for x, y in self.theirs), default=0)


def _steps(first: Square, second: Square) -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def _follows(scene: Scene, source: Square | None, target: Square) -> bool:
    return scene.their_last is not None and _steps(target, scene.their_last) <= scene.near


def _herds(scene: Scene, source: Square | None, target: Square) -> bool:
    return sum(_steps(target, friend) == 1 for friend in scene.ours if friend != source) >= _HERD


def _stays(scene: Scene, source: Square | None, target: Square) -> bool:
    """Whether the same piece moves again, or a card is laid against the last one."""
    if scene.our_last is None:
        return False
    if source:
        return source == scene.our_last
    return abs(target[0] - scene.our_last[0]) + abs(target[1] - scene.our_last[1]) == 1


def _charges(scene: Scene, source: Square | None, target: Square) -> bool:
    gap = scene.gap(target)
    return gap <= 1 or (source is not None and gap < scene.gap(source))


def _keeps_clear(scene: Scene, source: Square | None, target: Square) -> bool:
    return scene.gap(target) > scene.near


def _takes_the_edge(scene: Scene, source: Square | None, target: Square) -> bool:
    return target[0] in (0, scene.width - 1) or target[1] in (0, scene.height - 1)


def _takes_the_middle(scene: Scene, source: Square | None, target: Square) -> bool:
    """The middle is half as wide as the board, and half as high."""
    across, up = abs(2 * target[0] + 1 - scene.width), abs(2 * target[1] + 1 - scene.height)
    return 2 * across <= scene.width and 2 * up <= scene.height


def _surprises(scene: Scene, source: Square | None, target: Square) -> bool:
    return scene.their_last is not None and _steps(target, scene.their_last) >= scene.far


class Habit(NamedTuple):
    name: str
    shows: Callable[[Scene, Square | None, Square], bool]
    """Whether a move shows the habit, given the squares that it leaves, if any, and lands on."""
    pull: int
    """The bonus for such a move, unless `Strategy.pulls` replaces it."""

    def favourites(self, match: Match, moves: Sequence[Any]) -> set[Any]:
        """Those of the moves that show the habit."""
        scene = Scene(match)
        # A card's rotations share their squares, so each pair is tested once.
        shown: dict[tuple[Square | None, Square], bool] = {}
        found = set()
        for move in moves:
            gesture = match.game.gesture(match.position, move)
            path = scene.squares.get(gesture.source), scene.squares[gesture.target]
            if path not in shown:
                shown[path] = self.shows(scene, *path)
            if shown[path]:
                found.add(move)
        return found


def habit_cost(moves: Sequence[Any]) -> int:
    """The units of work that `Habit.favourites` takes."""
    return _SCENE_COST + _MOVE_COST * len(moves)


HABITS = {
    1: Habit("follows", _follows, 85),
    2: Habit("herds", _herds, 80),
    3: Habit("stays", _stays, 75),
    4: Habit("keeps clear", _keeps_clear, 50),
    5: Habit("edge", _takes_the_edge, 26),
    6: Habit("charges", _charges, 26),
    7: Habit("surprises", _surprises, 22),
    8: Habit("middle", _takes_the_middle, 45),
}
"""Each opponent's habit, by its level."""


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
    if winning := [move for move in legal if strategy.wins_at_once(position, move)]:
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
    strategy: AnyStrategy,
    position: Any,
    moves: Sequence[Any],
    rng: Random,
    favourites: Set[Any],
) -> Any:
    """Any capture, if the level happens to look for one, or else a step into danger."""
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
