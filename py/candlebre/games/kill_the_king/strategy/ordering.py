"""Which moves to search first."""

from candlebre.games.kill_the_king.rules import GUARD, KILLER, LINES, STEPS, THRONE, Move
from candlebre.games.kill_the_king.strategy.squares import (
    AROUND,
    BIT,
    GATES,
    REACH,
    RING_OF,
    Squares,
    cells_of,
)

RatedMove = tuple[int, int, int]
"""A rating, and then the two parts of a move."""

# How much each side likes to stand on each square.
_KILLER_POSTS = tuple((0, 6, 8, 4, 0)[ring] for ring in RING_OF)
_GUARD_POSTS = tuple((0, 6, 6, 2, 0)[ring] for ring in RING_OF)


def killer_captures(cells: bytes, board: Squares) -> list[Move]:
    prey = [THRONE] if board.killers & GATES else cells_of(board.guards & board.near)
    return [(cell, to) for to in prey for cell in STEPS[to] if cells[cell] == KILLER]


def guard_captures(cells: bytes, prey: int, leap: bool) -> list[Move]:
    """The ways to take any of a set of killers."""
    moves = []
    for to in cells_of(prey):
        for line in LINES[to]:
            for cell in line:
                if cells[cell] == GUARD:
                    moves.append((cell, to))
                if cells[cell] and not leap:
                    break
    return moves


def killer_steps(cells: bytes, board: Squares) -> list[RatedMove]:
    killers, near, near_two, _, guarded, _ = board
    lone = killers & ~near
    in_danger, dependants = lone & guarded, killers & near & ~near_two & guarded
    open_gates = GATES & ~guarded
    rated = []
    for cell in cells_of(killers):
        backed = near_two | near & ~AROUND[cell]
        to_rescue, to_stay_with = in_danger & ~BIT[cell], dependants & AROUND[cell]
        start = -_KILLER_POSTS[cell]
        if BIT[cell] & lone:
            start += 22 if BIT[cell] & guarded else 5
        for to in STEPS[cell]:
            if cells[to]:
                continue
            bit, around, rating = BIT[to], AROUND[to], start + _KILLER_POSTS[to]
            if bit & backed:
                rating += 2 if bit & guarded else 5
                if around & to_rescue:
                    rating += 12
            elif bit & guarded:
                rating -= 25
            if to_stay_with and to_stay_with & ~around:
                rating -= 18
            if around & open_gates:
                rating += 6
            if bit & open_gates:
                rating += 100
            rated.append((rating, cell, to))
    return rated


def guard_steps(cells: bytes, board: Squares, leap: bool) -> list[RatedMove]:
    killers, near = board.killers, board.near
    lone, watched = killers & ~near, killers | near & GATES
    rated = []
    for cell in cells_of(board.guards):
        start = (18 if BIT[cell] & near else 0) - _GUARD_POSTS[cell]
        start -= 6 * (REACH[cell] & lone).bit_count() + 2 * (REACH[cell] & watched).bit_count()
        for line in LINES[cell]:
            for to in line:
                if cells[to]:
                    if leap:
                        continue
                    break
                rating = start + _GUARD_POSTS[to]
                if BIT[to] & near:
                    rating -= 20
                elif seen := REACH[to] & watched:
                    rating += 6 * (seen & lone).bit_count() + 2 * seen.bit_count()
                rated.append((rating, cell, to))
    return rated
