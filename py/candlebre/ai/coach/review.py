"""Judging the moves of a game."""

from collections.abc import Sequence
from contextlib import suppress
from math import exp
from random import Random
from typing import Any, NamedTuple

from candlebre.ai.player import StrategyMaker, imagine
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.search.deepening import Rated, deepen, deepen_together
from candlebre.ai.strategy import ODDS
from candlebre.ai.work import ENDLESS, Meter, OutOfWork, Work
from candlebre.core.game import AnyGame
from candlebre.core.match import Sight
from candlebre.core.notation import plain_move

WORK = 100_000
BLUNDER = 0.25
MISTAKE = 0.12

_DEPTH = 12
_SHARE_FOR_BEST = 0.7
_HUMAN_SCALE = 1.5
"""People let more advantages slip than the computer does, so log-odds are divided by this."""


class Verdict(NamedTuple):
    best: str
    """Empty if the game is over."""
    chance: float
    """The first side's expected result before the move, from 0 to 1."""
    loss: float
    """How much of the mover's chance the move that was played threw away."""


def judge(
    sight: Sight, rules: type[AnyGame], strategy: StrategyMaker, played: str | None
) -> Work[Verdict]:
    """Compare the move that was played from a position, if any, with the best one."""
    meter = Meter(WORK)
    deals = yield from imagine(sight, rules, strategy, WORK // 2, Random(len(sight.moves)), meter)
    match, first_strategy = deals[0]
    game, position = match.game, match.position
    if match.result:
        winner = match.result.winner
        return Verdict("", 0.5 if winner is None else float(winner == game.sides[0]), 0.0)
    actual = None if played is None else game.read_move(position, plain_move(played))
    searches = [Search(deal_strategy, deal, meter, impartial=True) for deal, deal_strategy in deals]
    moves = [Rated(move) for move in first_strategy.root_moves(position)]
    depth = (
        1 if first_strategy.preparing(position) else first_strategy.moves_left(position) or _DEPTH
    )
    meter.share = _SHARE_FOR_BEST
    if len(searches) > 1:
        best = (yield from deepen_together(searches, moves, depth))[0].move
    else:
        best = (yield from deepen(searches[0], moves, depth))[0].move
    compared = [best] if actual is None or actual == best else [best, actual]
    chances = yield from _compare(searches, compared, depth, meter)
    if chances[-1] > chances[0]:
        best = actual
    chance = max(chances)
    return Verdict(
        game.write_move(best), 1 - chance if position.turn else chance, chance - chances[-1]
    )


def turning_points(verdicts: Sequence[Verdict]) -> dict[int, str]:
    """The index of each costly move, and its kind: "mistake" or "blunder"."""
    return {
        index: "blunder" if verdict.loss >= BLUNDER else "mistake"
        for index, verdict in enumerate(verdicts)
        if verdict.loss >= MISTAKE
    }


def chance_of(score: int) -> float:
    return 1 / (1 + exp(-max(-30.0, min(score / ODDS / _HUMAN_SCALE, 30.0))))


def _compare(
    searches: Sequence[Search], moves: Sequence[Any], depth: int, meter: Meter
) -> Work[list[float]]:
    """The chance of each move, at the greatest depth that all of them reach."""
    chances: list[float] = []
    meter.share = ENDLESS  # The first round must finish.
    with suppress(OutOfWork):
        for iteration in range(1, depth + 1):
            totals = [0.0] * len(moves)
            for index, move in enumerate(moves):
                for search in searches:
                    totals[index] += chance_of((yield from search.score(move, iteration)))
            chances = [total / len(searches) for total in totals]
            meter.share = 1.0
    return chances
