"""The players that the arena can seat, by name."""

from argparse import ArgumentTypeError
from functools import partial
from math import inf
from random import Random
from time import process_time

from candlebre.ai.levels import LEVELS, Level, find_level
from candlebre.ai.player import StrategyMaker, think
from candlebre.ai.selfplay import TESTER, Player, level_player
from candlebre.ai.work import Timer, Work
from candlebre.core.match import Match
from candlebre.tools import bots

_HABIT = "+habit"


def timed_player(
    level: Level, habit: bool, seconds: float, match: Match, strategy: StrategyMaker, seed: int
) -> Work[str]:
    """The limit counts this process's own time, so that a busy machine does not skew a match."""
    meter = Timer(seconds, process_time)
    return think(match.information_state(), type(match.game), strategy, level, seed, meter, habit)


def random_player(match: Match, strategy: StrategyMaker, seed: int) -> Work[str]:
    yield
    return Random(seed * 10_007 + len(match.plies)).choice(match.legal_moves())


def greedy_player(match: Match, strategy: StrategyMaker, seed: int) -> Work[str]:
    """Wins if it can, or else makes the move that leaves it furthest ahead."""
    yield
    game, position = match.game, match.position
    side, tally = position.turn, strategy(game).tally

    def gain(move: object) -> float:
        after = game.apply(position, move)
        if (outcome := game.outcome(after)) and outcome.winner:
            return inf if outcome.winner == game.sides[side] else -inf
        counts = tally(after)
        return int(counts[side] - counts[1 - side])

    moves = list(game.moves(position))
    Random(seed * 10_007 + len(match.plies)).shuffle(moves)
    return game.write_move(max(moves, key=gain))


def read_player(name: str) -> Player:
    if bots.is_bot(name):
        return bots.player(name)
    if name in ("random", "greedy"):
        return random_player if name == "random" else greedy_player
    if name == "tester":
        return level_player(TESTER)
    level, timed, limit = name.partition("@")
    habit = level.endswith(_HABIT)
    level = level.removesuffix(_HABIT)
    try:
        if not timed:
            return level_player(find_level(int(level)), habit)
        if 0 < float(limit) < inf:
            return partial(timed_player, find_level(int(level)), habit, float(limit))
    except ValueError:
        pass
    raise ArgumentTypeError(
        f"{name!r} is not a player. Give random, greedy, tester, a level from 1 to {len(LEVELS)}, "
        "a level with its habit, like 6+habit, a level and its seconds for a move, like 8@0.02, "
        "or a bot, like bot.py:choose."
    )
