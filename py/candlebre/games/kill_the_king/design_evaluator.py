"""How good a position of a designer's own Kill The King! is."""

from functools import lru_cache

from candlebre.games.kill_the_king.design_board import BIT, Board, Scene, ring_of


class Evaluator:
    def __init__(self, board: Board) -> None:
        self._board = board

    def weigh(self, scene: Scene, turn: int) -> int:
        """The killers' score."""
        board, killers, guards = self._board, scene.killers, scene.guards
        near = board.walker.rings[BIT[scene.king]]
        score = 70 * killers.bit_count() - 110 * guards.bit_count()
        for ring, killer, guard in zip(near[1:], (36, 30, 20, 10), (16, 14, 8, 2), strict=False):
            score += killer * (killers & ring).bit_count() - guard * (guards & ring).bit_count()
        score += 8 * (killers & scene.attacked).bit_count() - 10 * scene.flights.bit_count()
        score += 40 * (scene.gates & scene.attacked & ~scene.guarded).bit_count()
        if board.escape:
            score += 60 * ring_of(board.walker.rings[board.edge], BIT[scene.king]) - 180
        return score


evaluator_of = lru_cache(maxsize=1)(Evaluator)
