"""Whether the computer accepts a draw: only when it has no real chance of winning."""

from contextlib import suppress
from random import Random

from candlebre.ai.player import StrategyMaker, imagine
from candlebre.ai.search import endgame
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.search.deepening import Rated, deepen
from candlebre.ai.strategy import ODDS, AnyStrategy
from candlebre.ai.work import Meter, OutOfWork, Work
from candlebre.core.game import AnyGame
from candlebre.core.match import Match, Sight

WORK = 200_000
EARLY_MOVES = 10
"""It plays this many moves from the opening, after any picking or placing, before it gives up."""
BEHIND = -4 * ODDS
"""A score of this or less is clearly behind."""
LONG_QUIET = 50
"""After this many moves without a capture, a level game is dead."""
LEVEL = ODDS
"""Any higher score is a lead worth playing on for. With equal pieces, it takes twice this."""
ENDING = 6
"""A game of fixed length is solved from this many moves before its end."""

_DEPTH = 12
_SHARE_FOR_PROOF = 0.7


def accepts(sight: Sight, rules: type[AnyGame], strategy: StrategyMaker, side: str) -> Work[bool]:
    """Whether `side` accepts. The sight is its own, and it may be either side's turn."""
    meter = Meter(WORK)
    deals = yield from imagine(sight, rules, strategy, WORK // 2, Random(len(sight.moves)), meter)
    match, first_strategy = deals[0]
    if match.result or _has_just_begun(match, first_strategy):
        return False
    left = first_strategy.moves_left(match.position)
    # A proof for one imagined deal says nothing of the real one.
    if len(deals) == 1 and left is not None and left <= ENDING:
        meter.share = _SHARE_FOR_PROOF
        with suppress(OutOfWork):
            return not (yield from _can_force_a_win(match, first_strategy, side, meter))
    limit = _most_to_accept(match, first_strategy)
    # Each deal is searched alone, because the side to move may hold other cards in each.
    for count, (deal, deal_strategy) in enumerate(deals, 1):
        meter.share = count / len(deals)
        if (yield from _score(deal, deal_strategy, side, meter)) > limit:
            return False
    return True


def _has_just_begun(match: Match, strategy: AnyStrategy) -> bool:
    if "Board" in match.game.tags:  # A set position may be the very end of a game.
        return False
    played = sum(not strategy.preparing(ply.position) for ply in match.plies[:-1])
    # A short game gets to its ending sooner.
    return played < min(EARLY_MOVES, len(match.game.cells) // 2)


def _most_to_accept(match: Match, strategy: AnyStrategy) -> int:
    if match.plies[-1].quiet < LONG_QUIET:
        return BEHIND
    first, second = strategy.tally(match.position)
    return 2 * LEVEL if first == second else LEVEL


def _can_force_a_win(match: Match, strategy: AnyStrategy, side: str, meter: Meter) -> Work[bool]:
    """On the other side's turn, that is when none of its moves is sure of a draw."""
    bound = endgame.solver(strategy, match.position, meter)
    is_to_move = match.turn == side
    target = 1 if is_to_move else 0
    for move in strategy.proof_moves(match.position):
        if (yield from bound(move, target)) >= target:
            return is_to_move
    return not is_to_move


def _score(match: Match, strategy: AnyStrategy, side: str, meter: Meter) -> Work[int]:
    """What best play is worth to `side`, as far as the work can tell."""
    search = Search(strategy, match, meter, impartial=True)
    moves = [Rated(move) for move in strategy.root_moves(match.position)]
    ranking = yield from deepen(search, moves, strategy.moves_left(match.position) or _DEPTH)
    return ranking[0].score if match.turn == side else -ranking[0].score
