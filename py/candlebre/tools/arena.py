"""`candlebre arena`: seeded, paired matches between computer players."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from math import inf
from random import Random
from time import process_time

from candlebre import api, catalog
from candlebre.ai.balance import first_side_points, interval
from candlebre.ai.levels import LEVELS, Level, find_level
from candlebre.ai.player import StrategyMaker, think
from candlebre.ai.selfplay import TESTER, Played, Player, level_player, play_game
from candlebre.ai.work import Timer, Work, finish
from candlebre.core.game import Tags
from candlebre.core.match import Match
from candlebre.tools import settings
from candlebre.tools.batches import add_common_arguments, positive, spread

_HABIT = "+habit"


def timed_player(
    level: Level, habit: bool, seconds: float, match: Match, strategy: StrategyMaker, seed: int
) -> Work[str]:
    """The limit counts this process's own time, so that a busy machine does not skew a match."""
    meter = Timer(seconds, process_time)
    return think(match.sight(), type(match.game), strategy, level, seed, meter, habit)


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
        "a level with its habit, like 6+habit, or a level and its seconds for a move, like 8@0.02."
    )


def _play(game: str, tags: Tags, players: Sequence[Player], seed: int, number: int) -> Played:
    box = catalog.find(game)
    return finish(play_game(box.rules, box.strategy, tags, players, seed, number))


def play_match(
    game: str,
    options: Mapping[str, str],
    players: Sequence[Player],
    games: int,
    seed: int = 1,
    jobs: int = 1,
) -> list[Played]:
    job = partial(_play, game, api.tags_of(catalog.find(game).rules, options), players, seed)
    return spread(job, range(games + games % 2), jobs, game)


def summary(points: Sequence[float]) -> str:
    low, high = interval(points)
    tally = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    return f"{sum(points) / len(points):.1%} ({low:.0%} to {high:.0%}), {tally}"


def _player_name(name: str) -> str:
    read_player(name)
    return name


def add_arguments(parser: ArgumentParser) -> None:
    add_common_arguments(parser)
    players = "a level (5), with its habit (5+habit) or seconds a move (8@0.02); "
    players += "or random, greedy, or tester, who plays the workshop's games"
    parser.add_argument("player", type=_player_name, help=players)
    parser.add_argument("opponent", type=_player_name, help="the same")
    parser.add_argument("--games", type=positive, default=100, help="rounded up to whole pairs")
    settings.add_argument(parser)


def run(args: Namespace) -> int:
    options = settings.options(args.game, args.set)
    first = api.Match.new(args.game, seed=args.seed, **options).game.sides[0]
    players = [read_player(args.player), read_player(args.opponent)]
    games = play_match(args.game, options, players, args.games, args.seed, args.jobs)
    endings = Counter(game.reason for game in games).most_common()
    print(f"{args.player} against {args.opponent}: {summary([game.points for game in games])}")
    print(f"First side ({first}): {summary(first_side_points(games))}")
    print(f"Moves in a game: {sum(game.moves for game in games) / len(games):.0f} on average")
    print("Endings: " + ", ".join(f"{reason} {count}" for reason, count in endings))
    return 0
