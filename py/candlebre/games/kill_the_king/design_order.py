"""The order in which to try the moves that capture nothing, in a designer's own Kill The King!

A move is rated by the square that it leaves and the one that it goes to. The weights are sixteenths
of the log-odds that it is the best, fitted to the network's choices in random designs.
"""

from candlebre.ai.strategy import Memo
from candlebre.games.kill_the_king.bitboards import BIT
from candlebre.games.kill_the_king.design_board import CELLS_OF, Board, Scene, ring_of
from candlebre.games.kill_the_king.rules import Move

Weights = tuple[tuple[int, int], ...]
"""Each weight, and the squares that have it. No square's total may pass what a byte holds."""

_DIGITS = bytes.maketrans(b"01", b"\0\1")
_ZERO = 90
_ZEROS = int.from_bytes(bytes([_ZERO] * len(BIT)))


def _as_bytes(squares: int) -> int:
    """A set of squares with a byte for each, so that one addition weighs them all."""
    return int.from_bytes(f"{squares:b}".encode().translate(_DIGITS))


_AS_BYTES = Memo(_as_bytes, 3_000)


def quiet_moves(board: Board, scene: Scene, turn: int) -> list[Move]:
    """The likeliest first. The king goes only where he is safe."""
    occupied, pieces = scene.occupied, scene.guards if turn else scene.killers
    sight, empty = (board.guard if turn else board.killer).sight, ~occupied
    leaving, reaching = map(_totals, (_for_guards if turn else _for_killers)(board, scene))
    rated = [
        (leaving[cell] + reaching[to], cell, to)
        for cell in CELLS_OF[pieces]
        for to in CELLS_OF[sight(cell, occupied) & empty]
    ]
    if turn and scene.flights:
        totals = _totals(_for_the_king(board, scene))
        rated += [(totals[to] + _ZERO, scene.king, to) for to in CELLS_OF[scene.flights & empty]]
    rated.sort(reverse=True)
    return [(cell, to) for _, cell, to in rated]


def _totals(weights: Weights) -> bytes:
    total = _ZEROS
    for weight, squares in weights:
        if squares:
            total += weight * _AS_BYTES[squares]
    return total.to_bytes(len(BIT), "little")


def _for_killers(board: Board, scene: Scene) -> tuple[Weights, Weights]:
    killers, guards, king, occupied, attacked, twice, covered, doubly, gates, _, flights, *_ = scene
    kings, reach = board.king.sight(king, occupied), board.killer.in_reach
    guarded, doubly = covered | kings, doubly | covered & kings
    near, rings = board.walker.rings[BIT[king]], board.killer.rings[BIT[king]]
    unsafe = guarded & ~twice
    safe, to_gates, to_lone_guards = ~unsafe, reach[gates][0], reach[guards & ~guarded][0]
    runs = 0
    if board.escape:
        runs = board.king.attacks(flights, occupied)[0] & ~attacked & board.doorsteps(guards)
    leaving = (
        (5, covered & killers),
        (-8, reach[killers & attacked & ~twice & covered][0]),  # It alone backs an attacked killer.
        (-6, to_gates),
        (-10, to_lone_guards),
        (-6, near[2]),
        (5, board.edge),
        (-6, rings[2]),
        (-9, rings[3]),
    )
    reaching = (
        (-20, unsafe),
        (-6, covered),
        (-11, doubly),
        (23, gates),
        (11, gates & ~guarded),
        (15, to_gates & safe),
        (4, reach[guards][0] & safe),
        (10, to_lone_guards & safe),
        (24, reach[killers & guarded & ~attacked][0]),  # It backs a lone killer under attack.
        (7, reach[killers & doubly & ~twice][0]),
        (3, reach[flights][0] & safe),
        (19, reach[runs][0] & safe),
        (7, near[1]),
        (10, near[2]),
        (4, near[3]),
        (-6, board.edge),
        (6, rings[2]),
        (12, rings[3]),
    )
    return leaving, reaching


def _for_guards(board: Board, scene: Scene) -> tuple[Weights, Weights]:
    killers, guards, king, occupied, attacked, twice, covered, doubly, gates, *_ = scene
    kings, reach = board.king.sight(king, occupied), board.guard.in_reach
    guarded, doubly = covered | kings, doubly | covered & kings
    near, safe, stormed = board.walker.rings[BIT[king]], ~attacked, gates & attacked
    to_killers, (to_lone_killers, forks) = reach[killers][0], reach[killers & safe]
    leaving = (
        (14, attacked & guards),
        (-9, reach[(gates | guards) & attacked & guarded & ~doubly][0]),  # It alone defends.
        (-4, to_killers),
        (-8, to_lone_killers),
        (-14, stormed),
        (-9, near[1]),
        (-6, near[2]),
        (3, board.edge),
    )
    reaching = (
        (-28, attacked),
        (-15, twice),
        (31, attacked & doubly),
        (10, to_killers & safe),
        (13, to_lone_killers & safe),
        (8, forks & safe),
        (7, reach[stormed][0]),
        (10, reach[stormed & (~guarded | twice & ~doubly)][0] & safe),
        (22, reach[guards & attacked & ~guarded][0]),  # It backs a lone guard under attack.
        (9, near[1]),
        (5, near[2]),
        (-4, board.edge),
    )
    return leaving, reaching


def _for_the_king(board: Board, scene: Scene) -> Weights:
    rings = board.walker.rings[board.edge]
    outwards = rings[ring_of(rings, BIT[scene.king]) - 1] if board.escape else 0
    is_in_danger = scene.gates & scene.attacked & ~scene.guarded
    return (
        (22 if is_in_danger else 8, scene.flights),
        (15, outwards),
        (9, board.king.in_reach[scene.killers & ~scene.attacked][0]),
    )
