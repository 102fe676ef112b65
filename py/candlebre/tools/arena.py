"""Seeded, paired games between computer players, and how they are reported."""

import json
from argparse import ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from math import inf
from pathlib import Path
from time import process_time
from typing import NamedTuple

from candlebre import api, catalog
from candlebre.ai import selfplay
from candlebre.ai.balance import first_side_points, interval, mean
from candlebre.ai.levels import LEVELS, Level, find_level
from candlebre.ai.player import StrategyMaker, rng_for_move, think
from candlebre.ai.selfplay import Played, Player, level_player, tester
from candlebre.ai.work import Timer, Work, finish
from candlebre.core.errors import printable
from candlebre.core.game import Tags, name_tag
from candlebre.core.match import Match
from candlebre.formats import record
from candlebre.tools import bots
from candlebre.tools.batches import spread
from candlebre.tools.errors import CommandError

_HABIT = "+habit"
_FORFEITS_SHOWN = 10


class Report(NamedTuple):
    """The outcome and the record of one game."""

    played: Played
    record: str
    forfeit: str | None
    """What a bot did to forfeit the game, if one did."""


def read_player(name: str) -> Player:
    if bots.is_bot(name):
        return bots.player(name)
    if name in ("random", "greedy"):
        return random_player if name == "random" else greedy_player
    if name == "tester":
        return tester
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


def timed_player(
    level: Level, habit: bool, seconds: float, match: Match, strategy: StrategyMaker, seed: int
) -> Work[str]:
    """The limit counts this process's own time, so that a busy machine does not skew a match."""
    meter = Timer(seconds, process_time)
    return think(match.information_state(), type(match.game), strategy, level, seed, meter, habit)


def random_player(match: Match, strategy: StrategyMaker, seed: int) -> Work[str]:
    yield
    return rng_for_move(seed, len(match.plies)).choice(match.legal_moves())


def greedy_player(match: Match, strategy: StrategyMaker, seed: int) -> Work[str]:
    """Wins if possible, or else makes the move that leaves its side furthest ahead."""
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
    rng_for_move(seed, len(match.plies)).shuffle(moves)
    return game.write_move(max(moves, key=gain))


def run(args: Namespace, options: Mapping[str, str]) -> None:
    """`candlebre arena`, with the set-up that `options` give."""
    api.tags_of(catalog.find(args.game).rules, options)  # Refuses an unknown option.
    sides = api.Match.new(args.game, seed=args.seed, **options).game.sides
    names = (args.player, args.opponent)
    players = [read_player(name) for name in names]
    if args.records:  # Fail now, not after the games.
        if args.records.exists() and not args.records.is_dir():
            raise CommandError(f"--records needs a folder, but {args.records} is a file.")
        args.records.mkdir(parents=True, exist_ok=True)
    reports = _reports(args.game, options, players, names, args.games, args.seed, args.jobs)
    files = _keep(reports, args.records, args.game) if args.records else []
    if args.json:
        print(json.dumps(_as_data(args, sides, reports, files), indent=2))
    else:
        print("\n".join(map(printable, _as_lines(args, sides, reports, files))))


def play_match(
    game: str,
    options: Mapping[str, str],
    players: Sequence[Player],
    games: int,
    seed: int = 1,
    jobs: int = 1,
) -> list[Played]:
    reports = _reports(game, options, players, ("Player", "Opponent"), games, seed, jobs)
    return [report.played for report in reports]


def summary(points: Sequence[float]) -> str:
    low, high = interval(points)
    tally = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    return f"{mean(points):.1%} ({low:.0%} to {high:.0%}), {tally}"


def _play(
    game: str, tags: Tags, players: Sequence[Player], names: Sequence[str], seed: int, number: int
) -> Report:
    box = catalog.find(game)
    match = selfplay.deal(box.rules, tags, seed, number)
    seated = {side: names[selfplay.seat_of(n, number)] for n, side in enumerate(box.rules.sides)}
    match.notes |= {name_tag(side): name for side, name in seated.items()}
    try:
        finish(selfplay.play_out(match, box.computer.STRATEGY, players, seed, number))
    except bots.Forfeit as cause:
        forfeit = f"{seated[match.turn]}, as {match.turn} on move {len(match.plies)}, {cause}"
        match.notes["BotFault"] = forfeit
        match.resign(match.turn)
        played = selfplay.played(match, number)._replace(reason="forfeit")
        return Report(played, record.write(match), forfeit)
    return Report(selfplay.played(match, number), record.write(match), None)


def _reports(
    game: str,
    options: Mapping[str, str],
    players: Sequence[Player],
    names: Sequence[str],
    games: int,
    seed: int,
    jobs: int,
) -> list[Report]:
    tags = api.tags_of(catalog.find(game).rules, options)
    job = partial(_play, game, tags, players, names, seed)
    return spread(job, range(games + games % 2), jobs, game)


def _keep(reports: Sequence[Report], folder: Path, game: str) -> list[Path]:
    """Write the records. Their numbers go on from those already in the folder."""
    earlier = [file.stem.removeprefix(f"{game}-") for file in folder.glob(f"{game}-*.txt")]
    last = max((int(number) for number in earlier if number.isdecimal()), default=0)
    files = [folder / f"{game}-{last + n:03}.txt" for n in range(1, len(reports) + 1)]
    for file, report in zip(files, reports, strict=True):
        file.write_text(report.record, encoding="utf-8")
    return files


def _as_lines(
    args: Namespace, sides: Sequence[str], reports: Sequence[Report], files: Sequence[Path]
) -> list[str]:
    games = [report.played for report in reports]
    endings = Counter(game.reason for game in games).most_common()
    lines = [
        f"{args.player} against {args.opponent}: {summary([game.points for game in games])}",
        f"First side ({sides[0]}): {summary(first_side_points(games))}",
        f"Moves in a game: {mean([game.moves for game in games]):.0f} on average",
        "Endings: " + ", ".join(f"{reason} {count}" for reason, count in endings),
    ]
    forfeits = [f"Game {n}: {each.forfeit}" for n, each in enumerate(reports, 1) if each.forfeit]
    lines += forfeits[:_FORFEITS_SHOWN]
    if len(forfeits) > _FORFEITS_SHOWN:
        lines.append(f"--json gives the cause of all {len(forfeits)} forfeits.")
    if files:
        lines.append(f"Records: {files[0]} to {files[-1].name}")
    return lines


def _as_data(
    args: Namespace, sides: Sequence[str], reports: Sequence[Report], files: Sequence[Path]
) -> dict[str, object]:
    points = [report.played.points for report in reports]
    results = [
        {
            "side": sides[played.side],
            "points": played.points,
            "reason": played.reason,
            "moves": played.moves,
            "forfeit": forfeit,
            "record": str(files[index]) if files else None,
        }
        for index, (played, _, forfeit) in enumerate(reports)
    ]
    return {
        "game": args.game,
        "player": args.player,
        "opponent": args.opponent,
        "seed": args.seed,
        "games": len(points),
        "wins": points.count(1),
        "draws": points.count(0.5),
        "losses": points.count(0),
        "score": mean(points),
        "interval": interval(points),
        "results": results,
    }
