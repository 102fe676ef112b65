"""Each opponent's habit: a kind of move that it leans towards, in any game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from candlebre.core.match import Match
from candlebre.core.setup import coordinates

_SCENE_COST, _MOVE_COST = 80, 2
_LARGE_BOARD = 8
_FARTHEST = 4
_HERD = 2

Square = tuple[int, int]
"""A cell's column and row, from 0."""


class Scene:
    """What a habit goes by. It holds nothing that an onlooker could not see."""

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
    """It moves the same piece again, or lays a card against its last one."""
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
    """Whether a move shows it, given the squares that it leaves, if any, and lands on."""
    pull: int
    """The bonus for such a move, unless `Strategy.pulls` replaces it."""

    def favourites(self, match: Match, moves: Sequence[Any]) -> set[Any]:
        """Those of the moves that show the habit."""
        scene = Scene(match)
        # A card's rotations share their squares, so each pair is judged once.
        judged: dict[tuple[Square | None, Square], bool] = {}
        found = set()
        for move in moves:
            gesture = match.game.gesture(match.position, move)
            path = scene.squares.get(gesture.source), scene.squares[gesture.target]
            if path not in judged:
                judged[path] = self.shows(scene, *path)
            if judged[path]:
                found.add(move)
        return found


def cost(moves: Sequence[Any]) -> int:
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
"""By the number of a level."""
