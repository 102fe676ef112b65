"""Perfect play near the end of a game of fixed length."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from candlebre.ai.deepening import Rated
from candlebre.ai.proof import Prover
from candlebre.ai.strategy import INFINITY, AnyStrategy
from candlebre.ai.work import Meter, OutOfWork, Work


def solvable(strategy: AnyStrategy, position: Any, work: int) -> bool:
    """Whether a proof is likely enough to fit the budget. Each move multiplies its cost."""
    left = strategy.moves_left(position)
    return left is not None and 4**left * 8 <= work


def solve(
    strategy: AnyStrategy, position: Any, ranking: Sequence[Rated], meter: Meter
) -> Work[Rated]:
    """Prove a win, or else a draw, and then the best margin.

    If the work runs out, the choice is the best-ranked move that is not known to fall short.
    """
    prover = Prover(strategy, position.turn, meter)
    moves = strategy.moves_left(position) or 0
    choice = ranking[0]

    def first_to_reach(target: int, hopeful: bool) -> Work[bool]:
        nonlocal choice
        fallback = choice
        for rated in (fallback, *(other for other in ranking if other.move != fallback.move)):
            if hopeful:
                choice = rated
            worth = yield from prover.after(position, rated.move, moves, target)
            if worth >= target:
                choice = rated._replace(score=worth)
                return True
        choice = fallback
        return False

    with suppress(OutOfWork):
        if not (yield from first_to_reach(0, hopeful=True)):
            yield from first_to_reach(1 - INFINITY, hopeful=False)
        while (yield from first_to_reach(choice.score + 1, hopeful=False)):
            pass
    return choice
