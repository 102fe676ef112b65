"""Exact analysis of King's Gambit endings in which Red has up to three cards, and Blue has one.

It shares only the board and the army with the game, and nothing with the computer. A table has an
axis for each red card, indexed by three times its cell plus its rotation. Each entry is a bit set
of the blue card's cells.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from candlebre.core.match import QUIET_LIMIT
from candlebre.games.kings_gambit.combat import CELLS, EDGES, STEPS, WIDTH

COUNT = len(CELLS)
BIT = np.uint64(1) << np.arange(COUNT, dtype=np.uint64)
BOARD = np.bitwise_or.reduce(BIT)
NOT_WEST, NOT_EAST = (BOARD ^ np.bitwise_or.reduce(BIT[file::WIDTH]) for file in (0, WIDTH - 1))


def faces(card):
    return [card[n:] + card[:n] for n in range(3)]


def around(cells):
    across = (cells & NOT_EAST) << 1 | (cells & NOT_WEST) >> 1
    row = across | cells
    return (across | row << WIDTH | row >> WIDTH) & BOARD


def meetings(red, blue_face):
    """For each way that a red card can lie: the cells where it leads by each margin."""
    by_margin = {margin: np.zeros(3 * COUNT, np.uint64) for margin in range(-8, 9)}
    for cell, (turn, face) in product(range(COUNT), enumerate(faces(red))):
        for digit, other in EDGES[cell]:
            by_margin[int(face[digit]) - int(blue_face[digit])][3 * cell + turn] |= BIT[other]
    return by_margin


def any_of(by_margin, margins):
    return np.bitwise_or.reduce([by_margin[margin] for margin in margins])


class Table:
    """`wins[n]` is where, with Blue to move, Red needs n moves to win or to lose a spare card."""

    def __init__(self, reds, blue):
        self.reds, self.blue = reds, blue
        self._axes = range(len(reds))
        self._met = [[meetings(red, face) for red in reds] for face in faces(blue)]
        self._cells = [self._along(axis, np.repeat(BIT, 3)) for axis in self._axes]
        self._free = BOARD & ~sum_of(self._cells)
        escapes = sum_of([self._escapes_by_capture(turn) for turn in range(3)])
        self.wins = [np.zeros_like(self._free)]
        while len(self.wins) <= QUIET_LIMIT // 2:
            self.red_wins = [self._red_to_move(turn) for turn in range(3)]
            safe = sum_of([self._calm(turn) & ~self.red_wins[turn] for turn in range(3)])
            wins = self._free & ~around(safe | escapes)
            if np.array_equal(wins, self.wins[-1]):
                break
            self.wins.append(wins)

    def _along(self, axis, values):
        return values.reshape([-1 if other == axis else 1 for other in self._axes])

    def _where(self, turn, axis, margins):
        return self._along(axis, any_of(self._met[turn][axis], margins))

    def _calm(self, turn):
        """The cells on which the blue card can land with no fight but ties."""
        decisive = [margin for margin in range(-8, 9) if margin]
        return self._free & ~sum_of([self._where(turn, axis, decisive) for axis in self._axes])

    def _escapes_by_capture(self, turn):
        """Where Blue takes cards, is not beaten, and leaves Red no win."""
        lands = self._free & ~sum_of([self._where(turn, axis, range(1, 9)) for axis in self._axes])
        escapes = np.zeros_like(self._free)
        for taken in list(product((False, True), repeat=len(self.reds)))[1:]:
            cells = lands
            for axis in self._axes:
                beaten = self._where(turn, axis, range(-8, 0))
                cells = cells & (beaten if taken[axis] else ~beaten)
            if left := tuple(red for red, lost in zip(self.reds, taken, strict=True) if not lost):
                shape = [1 if lost else 3 * COUNT for lost in taken]
                cells = cells & ~table(left, self.blue).red_wins[turn].reshape(shape)
            escapes |= cells
        return escapes

    def _red_to_move(self, turn):
        wins = np.zeros_like(self._free)
        for axis in self._axes:
            beats, loses = (self._where(turn, axis, m) for m in (range(1, 9), range(-8, 0)))
            landed = (self.wins[-1] & ~loses | beats) & ~self._cells[axis]
            for other in self._axes:
                if other != axis:
                    landed = np.where(self._cells[axis] == self._cells[other], 0, landed)
            landed = np.moveaxis(landed, axis, 0)
            by_cell = landed[0::3] | landed[1::3] | landed[2::3]
            for cell, steps in enumerate(STEPS):
                np.moveaxis(wins, axis, 0)[3 * cell : 3 * cell + 3] |= sum_of(by_cell[list(steps)])
        return wins


def sum_of(sets):
    total = sets[0]
    for other in sets[1:]:
        total = total | other
    return total


@lru_cache(maxsize=8)
def table(reds, blue):
    return Table(reds, blue)


def _look_up(game, board):
    """A board's table, its index there, and the blue card's bit and rotation."""
    pieces = sorted(
        (piece[0], game.army.card_of[piece[1:]], CELLS.index(cell), piece[1:])
        for cell, piece in board.items()
    )
    (_, blue, cell, blue_face), *reds = pieces
    index = tuple(3 * cell + faces(card).index(face) for _, card, cell, face in reds)
    found = table(tuple(card for _, card, _, _ in reds), blue)
    return found, index, BIT[cell], faces(blue).index(blue_face)


def moves_to_win(game, position):
    """How many moves Red needs against the best defence, or None if it cannot force a win."""
    if outcome := game.outcome(position):
        return 0 if outcome.winner == "red" else None
    found, index, bit, turn = _look_up(game, game.view(position, None).board)
    if position.turn:
        return next((n for n, wins in enumerate(found.wins) if wins[index] & bit), None)
    if not found.red_wins[turn][index] & bit:
        return None
    cards = game.view(position, None).score["red"]
    children = [game.apply(position, move) for move in game.moves(position)]
    kept = [child for child in children if game.view(child, None).score["red"] == cards]
    return 1 + min(n for child in kept if (n := moves_to_win(game, child)) is not None)
