"""Perfect play near the end of a game of fixed length."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from candlebre.ai.search.deepening import Rated
from candlebre.ai.search.proof import Prover
from candlebre.ai.strategy import INFINITY, AnyStrategy, Solver
from candlebre.ai.work import Meter, OutOfWork, Work


def solvable(strategy: AnyStrategy, position: Any, work: int) -> bool:
    """Whether a proof is likely enough to fit the budget. Each move multiplies its cost."""
    left = strategy.moves_left(position)
    return left is not None and 4**left * 4 <= work


def solver(strategy: AnyStrategy, position: Any, meter: Meter) -> Solver[Any]:
    """The game's own solver if it has one for this position, or else the general one."""
    return strategy.solver(position, meter) or general_solver(strategy, position, meter)


def general_solver(strategy: AnyStrategy, position: Any, meter: Meter) -> Solver[Any]:
    prover, moves = Prover(strategy, position.turn, meter), strategy.moves_left(position) or 0
    return lambda move, target: prover.after(position, move, moves, target)


def solve(
    strategy: AnyStrategy, position: Any, ranking: Sequence[Rated], meter: Meter
) -> Work[Rated]:
    """Prove a draw, and then a win and the best margin; or else find the narrowest loss.

    If the work runs out, the choice is the best-ranked move that is not known to fall short.
    """
    bound = solver(strategy, position, meter)
    choice = ranking[0]

    def seek(target: int, assume_reached: bool = False) -> Work[int]:
        """Choose the first move to reach `target`. If none does, return an upper bound for all.

        With `assume_reached`, the move being tried is the choice if the work runs out.
        """
        nonlocal choice
        fallback, ceiling = choice, -INFINITY
        for rated in (fallback, *(other for other in ranking if other.move != fallback.move)):
            if assume_reached:
                choice = rated
            worth = yield from bound(rated.move, target)
            if worth >= target:
                choice = rated._replace(score=worth)
                return worth
            ceiling = max(ceiling, worth)
        choice = fallback
        return ceiling

    with suppress(OutOfWork):
        worth = yield from seek(0, assume_reached=True)
        if worth >= 0:
            while (better := (yield from seek(worth + 1))) > worth:
                worth = better
        else:
            while (worse := (yield from seek(worth))) < worth:
                worth = worse
    return choice
