"""`candlebre arena`: seeded, paired matches between computer players."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf, sqrt
from random import Random
from time import process_time
from typing import NamedTuple

from candlebre import catalog
from candlebre.ai.levels import LEVELS, Level, find_level
from candlebre.ai.player import think
from candlebre.ai.work import Meter, Timer, finish
from candlebre.api import Match
from candlebre.tools.errors import CommandError
from candlebre.tools.selfplay import add_common_arguments, positive, spread

Player = Callable[[Match, int], str]
"""Gives the move for a match and a seed."""

_Z_95 = 1.96


class Played(NamedTuple):
    points: float
    """For the first player named: 1, a half or 0."""
    side: int
    """The side that this player had."""
    reason: str
    moves: int


def computer(level: Level, seconds: float | None, match: Match, seed: int) -> str:
    """A time limit counts this process's own time, so that a busy machine does not bend a match."""
    box = catalog.find(match.game.id)
    meter = Meter(level.work) if seconds is None else Timer(seconds, process_time)
    return finish(think(match.sight(), box.rules, box.strategy, level, seed, meter))


def random_player(match: Match, seed: int) -> str:
    return Random(seed * 10_007 + len(match.plies)).choice(match.legal_moves())


def greedy_player(match: Match, seed: int) -> str:
    """Wins if it can, or else makes the move that leaves it furthest ahead."""
    game, position = match.game, match.position
    strategy = catalog.find(game.id).strategy(game)
    side = position.turn

    def gain(move: object) -> float:
        after = game.apply(position, move)
        if (outcome := game.outcome(after)) and outcome.winner:
            return inf if outcome.winner == game.sides[side] else -inf
        tally = strategy.tally(after)
        return int(tally[side] - tally[1 - side])

    moves = list(game.moves(position))
    Random(seed * 10_007 + len(match.plies)).shuffle(moves)
    return game.write_move(max(moves, key=gain))


def read_player(name: str) -> Player:
    if name in ("random", "greedy"):
        return random_player if name == "random" else greedy_player
    level, timed, limit = name.partition("@")
    try:
        seconds = float(limit) if timed else None
        if seconds is None or 0 < seconds < inf:
            return partial(computer, find_level(int(level)), seconds)
    except ValueError:
        pass
    raise ArgumentTypeError(
        f"{name!r} is not a player. Give random, greedy, a level from 1 to {len(LEVELS)}, "
        "or a level and its seconds for a move, like 8@0.02."
    )


def play_game(
    game: str, options: Mapping[str, str], players: Sequence[Player], seed: int, number: int
) -> Played:
    """Games 2n and 2n + 1 share a deal, with the sides swapped."""
    pair, side = divmod(number, 2)
    match = Match.new(game, seed=seed * 100_003 + pair, **options)
    while not match.result:
        player = players[match.position.turn != side]
        match.play(player(match, seed * 100_003 + number))
    winner = match.result.winner
    points = 0.5 if winner is None else float(winner == match.game.sides[side])
    return Played(points, side, match.result.reason, len(match.moves))


def play_match(
    game: str,
    options: Mapping[str, str],
    players: Sequence[Player],
    games: int,
    seed: int = 1,
    jobs: int = 1,
) -> list[Played]:
    job = partial(play_game, game, options, players, seed)
    return spread(job, range(games + games % 2), jobs, game)


def interval(points: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval. Draws lower the variance, so it errs on the wide side."""
    count, mean = len(points), sum(points) / len(points)
    slack = _Z_95**2 / count
    reach = sqrt(slack * mean * (1 - mean) + slack**2 / 4)
    return max((mean + slack / 2 - reach) / (1 + slack), 0), (mean + slack / 2 + reach) / (
        1 + slack
    )


def summary(points: Sequence[float]) -> str:
    low, high = interval(points)
    tally = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    return f"{sum(points) / len(points):.1%} ({low:.0%} to {high:.0%}), {tally}"


def first_side_points(games: Sequence[Played]) -> list[float]:
    return [1 - game.points if game.side else game.points for game in games]


def _player_name(name: str) -> str:
    read_player(name)
    return name


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals) or name.lower() in ("seed", "game"):
        raise ArgumentTypeError(f"{text!r} should be a set-up tag and its value, like size=5.")
    return name.strip().lower(), value


def _combined(game: str, settings: Sequence[tuple[str, str]]) -> dict[str, str]:
    """A tag that holds a list gathers its repeats. Any other can have one value only."""
    rules = catalog.find(game).rules
    lists = {option.tag for option in rules.options if option.many} | {rules.handicap_tag}
    options: dict[str, str] = {}
    for name, value in settings:
        if name in options and name in map(str.lower, lists):
            options[name] += f" {value}"
        elif options.setdefault(name, value) != value:
            raise CommandError(f"--set gives {name} twice: as {options[name]}, and as {value}.")
    return options


def add_arguments(parser: ArgumentParser) -> None:
    add_common_arguments(parser)
    players = "a level (5), a level with seconds for a move (8@0.02), random or greedy"
    parser.add_argument("player", type=_player_name, help=players)
    parser.add_argument("opponent", type=_player_name, help="the same")
    parser.add_argument("--games", type=positive, default=100, help="rounded up to whole pairs")
    parser.add_argument(
        "--set",
        type=_option,
        action="append",
        default=[],
        metavar="TAG=VALUE",
        help="a set-up tag, such as variants=fortress; may be repeated",
    )


def run(args: Namespace) -> int:
    options = _combined(args.game, args.set)
    first = Match.new(args.game, seed=args.seed, **options).game.sides[0]
    players = [read_player(args.player), read_player(args.opponent)]
    games = play_match(args.game, options, players, args.games, args.seed, args.jobs)
    endings = Counter(game.reason for game in games).most_common()
    print(f"{args.player} against {args.opponent}: {summary([game.points for game in games])}")
    print(f"First side ({first}): {summary(first_side_points(games))}")
    print(f"Moves in a game: {sum(game.moves for game in games) / len(games):.0f} on average")
    print("Endings: " + ", ".join(f"{reason} {count}" for reason, count in endings))
    return 0
