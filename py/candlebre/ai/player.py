"""The computer as a player: its move at a level, and its answer to an offer of a draw."""

from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from random import Random
from typing import Any

from candlebre.ai import personality
from candlebre.ai.levels import Level
from candlebre.ai.search import exact
from candlebre.ai.search.alpha_beta import GENERATION, Rated, Search, deepen, deepen_together
from candlebre.ai.strategy import DECIDED, ODDS, AnyStrategy, Shortlist
from candlebre.ai.work import Meter, OutOfWork, Work
from candlebre.core.game import AnyGame
from candlebre.core.match import InformationState, Match

StrategyMaker = Callable[[AnyGame], AnyStrategy]

OPENING_MOVES = 4
OPENING_NOISE = 12
MOST_DEALS = 8

_WORK_PER_DEAL = 25_000
_REPLAY_COST = 20
_REPLAYED_IN_A_SLICE = 150
_SHARE_BEFORE_PROOF = 0.2
_WORK_FOR_ENDINGS = 300_000
"""A level with less work does not work an ending out exactly."""
_SHARE_FOR_ENDINGS = 0.7
_DEPTH_AMONG_PERFECT = 3
_IMPATIENCE_LIMIT = 60
_STEADY_NOISE = 30
"""The most noise while picking or placing, where more would look aimless."""
_WINNING_NOISE = 15
"""The most noise when far ahead, so that the last pieces are hunted down."""
_WINNING_PULL = 25
"""The most that a habit pulls when far ahead."""
_FAR_AHEAD = 3 * ODDS
_HABIT_PATIENCE = 40
"""After this many moves without a capture a habit is dropped, so that it cannot stall a game."""

LONG_QUIET = 50
"""After this many moves without a capture, an even game is dead, and a draw is accepted."""
_DRAW_WORK, _DRAW_DEPTH, _DRAW_SHARE_FOR_PROOF = 200_000, 12, 0.7
_EARLY_MOVES = 10
"""No draw is accepted within this many moves of the opening, after any picking or placing."""
_CLEARLY_BEHIND = -4 * ODDS
_WORTH_PLAYING_ON = ODDS
"""The lead that refuses a draw in a dead game. With equal pieces, it takes twice this."""
_SOLVED_FROM = 6
"""An offer is answered by proof from this many moves before the end of a game of fixed length."""


def think(
    state: InformationState,
    rules: type[AnyGame],
    strategy: StrategyMaker,
    level: Level,
    seed: int,
    meter: Meter,
    habit: bool = False,
) -> Work[str]:
    """The move of a level, within the budget of `meter`, and with its `habit` if that is set.

    The same seed and amount of work give the same move on any machine.
    """
    rng = rng_for_move(seed, len(state.moves))
    deals = yield from imagine(state, rules, strategy, level.work, rng, meter)
    choice = yield from choose(deals, level, rng, meter, habit)
    return deals[0][0].game.write_move(choice.move)


def rng_for_move(seed: int, number: int) -> Random:
    """Chance that differs from move to move of a game, and that the game's seed repeats."""
    return Random(seed * 10_007 + number)


def imagine(
    state: InformationState,
    rules: type[AnyGame],
    strategy: StrategyMaker,
    work: int,
    rng: Random,
    meter: Meter,
) -> Work[list[tuple[Match, AnyStrategy]]]:
    """The match itself or, if cards are hidden, as many possible deals as `work` can search."""
    deals: list[tuple[Match, AnyStrategy]] = []
    while True:
        match = state._replace(moves=()).imagine(rules, rng)
        for count, move in enumerate(state.moves, 1):
            match.play(move)
            if count % _REPLAYED_IN_A_SLICE == 0:
                yield
        deal_strategy = strategy(match.game)
        deals.append((match, deal_strategy))
        if not state.has_secrets or deal_strategy.preparing(match.position):
            return deals
        meter.spent += _REPLAY_COST * (len(state.moves) + 10)
        if len(deals) >= min(2 + work // _WORK_PER_DEAL, MOST_DEALS):
            return deals


def choose(
    deals: Sequence[tuple[Match, AnyStrategy]],
    level: Level,
    rng: Random,
    meter: Meter,
    habit: bool = False,
) -> Work[Rated]:
    """Search the deals that `imagine` made, and return the level's move with its score."""
    if level.is_learned:
        deals = [(deal, each.learned(deal.position)) for deal, each in deals]
    match, strategy = deals[0]
    match.check_unfinished()
    position = match.position
    level = strategy.ease(level, position.turn)
    searches = [
        Search(deal_strategy, deal, meter, table_size=GENERATION // len(deals))
        for deal, deal_strategy in deals
    ]
    favourites = _favourites(match, strategy, level, meter) if habit else set()
    choices = personality.considered(strategy, position, level, rng, favourites)
    shortlist = yield from _shortlist(strategy, position, level, meter)
    if shortlist.moves:
        choices = shortlist.moves
        if shortlist.is_perfect:
            level = level._replace(depth=_DEPTH_AMONG_PERFECT)
    moves = _with_bonuses(match, strategy, choices, level, rng, favourites)
    meter.spent += len(moves) * strategy.proof_cost
    yield
    if len(moves) == 1:
        return moves[0]._replace(score=searches[0].static_score(moves[0].move))
    left = strategy.moves_left(position)
    depth = 1 if strategy.preparing(position) else min(level.depth, left or level.depth)
    if len(deals) > 1:
        return (yield from deepen_together(searches, moves, depth))[0]
    if depth != left or not exact.solvable(strategy, position, meter.budget):
        return (yield from deepen(searches[0], moves, depth))[0]
    meter.share = _SHARE_BEFORE_PROOF
    ranking = yield from deepen(searches.pop(), moves, max(depth - 3, 1))
    meter.share = 1.0
    return (yield from exact.solve(strategy, position, ranking, meter))


def _shortlist(strategy: AnyStrategy, position: Any, level: Level, meter: Meter) -> Work[Shortlist]:
    shortlist = Shortlist()
    if level.work >= _WORK_FOR_ENDINGS:
        meter.share = _SHARE_FOR_ENDINGS
        with suppress(OutOfWork):
            shortlist = yield from strategy.shortlist(position, meter)
        meter.share = 1.0
    return shortlist


def _favourites(match: Match, strategy: AnyStrategy, level: Level, meter: Meter) -> set[Any]:
    """The moves that the level's habit leans towards on this turn."""
    if strategy.preparing(match.position) or match.plies[-1].quiet >= _HABIT_PATIENCE:
        return set()
    moves = match.game.moves(match.position)
    meter.spent += personality.habit_cost(moves)
    favourites = personality.HABITS[level.number].favourites(match, moves)
    return favourites if len(favourites) < len(moves) else set()


def _with_bonuses(
    match: Match,
    strategy: AnyStrategy,
    moves: Sequence[Any],
    level: Level,
    rng: Random,
    favourites: Set[Any],
) -> list[Rated]:
    """Add noise, a habit's pull, and a bonus for seeking a fight that grows until a capture."""
    position, game = match.position, match.game
    static, noise = strategy.evaluate(position), level.noise
    if strategy.preparing(position):
        noise = min(4 + 3 * noise // 4, _STEADY_NOISE)
    elif static > _FAR_AHEAD and level.attention >= 100:
        noise = min(noise, _WINNING_NOISE)
    if len(match.plies) <= OPENING_MOVES and "Board" not in game.tags:
        noise = max(noise, OPENING_NOISE)
    pull = 0
    if favourites:
        pull = strategy.pulls.get(level.number, personality.HABITS[level.number].pull)
        if static > _FAR_AHEAD and level.attention >= 100:
            pull = min(pull, _WINNING_PULL)
        if not level.rashness:  # The habit replaces some noise, so that the level is no weaker.
            noise -= noise // 5
        if level.attention >= 100:  # Only a level that overlooks moves lets a habit cost a capture.
            favourites = {*favourites, *strategy.captures(position)}
    rated = [
        Rated(move, 0, rng.randrange(noise + 1) + (pull if move in favourites else 0))
        for move in moves
    ]
    if not game.can_stall(position) or not -ODDS < static < DECIDED:
        return rated
    impatience = min(match.plies[-1].quiet, _IMPATIENCE_LIMIT) + level.noise // 4
    before = strategy.pressure(position, position.turn)
    for index, (move, _, bonus) in enumerate(rated):
        gained = strategy.pressure(game.apply(position, move), position.turn) - before
        rated[index] = Rated(move, 0, bonus + max(-2, min(gained, 2)) * impatience // 2)
    return rated


def accepts(
    state: InformationState, rules: type[AnyGame], strategy: StrategyMaker, side: str
) -> Work[bool]:
    """Whether `side` accepts a draw. The state is its own, and it may be either side's turn."""
    meter = Meter(_DRAW_WORK)
    deals = yield from imagine(
        state, rules, strategy, _DRAW_WORK // 2, Random(len(state.moves)), meter
    )
    match, first_strategy = deals[0]
    if match.result or _has_just_begun(match, first_strategy):
        return False
    left = first_strategy.moves_left(match.position)
    # A proof for one imagined deal says nothing of the real one.
    if len(deals) == 1 and left is not None and left <= _SOLVED_FROM:
        meter.share = _DRAW_SHARE_FOR_PROOF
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
    return played < min(_EARLY_MOVES, len(match.game.cells) // 2)


def _most_to_accept(match: Match, strategy: AnyStrategy) -> int:
    if match.plies[-1].quiet < LONG_QUIET:
        return _CLEARLY_BEHIND
    first, second = strategy.tally(match.position)
    return 2 * _WORTH_PLAYING_ON if first == second else _WORTH_PLAYING_ON


def _can_force_a_win(match: Match, strategy: AnyStrategy, side: str, meter: Meter) -> Work[bool]:
    """Whether `side` is sure to win. On the other side's turn, no move may be sure of a draw."""
    bound = exact.solver(strategy, match.position, meter)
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
    ranking = yield from deepen(search, moves, strategy.moves_left(match.position) or _DRAW_DEPTH)
    return ranking[0].score if match.turn == side else -ranking[0].score
