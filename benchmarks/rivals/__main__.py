"""Level 8 in Pyodide against Fairy-Stockfish, by the clock, at Kill The King!

python -m benchmarks.rivals ROW ... [--games N] [--seconds S] [--seed N] [--jobs N]

The row `designs` shares its games among six designs, and the others play the even game.
Only one engine of a game thinks at a time. Give each job a core, on a machine that is idle.
"""

import argparse
import os
from collections.abc import Mapping
from functools import partial
from math import ceil
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.ratings import EVEN
from benchmarks.rivals import engines
from benchmarks.rivals.designs import DESIGNS
from candlebre import Match
from candlebre.tools.arena import summary
from candlebre.tools.batches import spread

GAME = "kill-the-king"


class Row(NamedTuple):
    target: float
    times: int
    """How many times as long Fairy-Stockfish has."""
    games: int
    seconds: float = 0.25
    setups: Mapping = {"even": EVEN[GAME]}


ROWS = {
    "fairy": Row(0.90, times=1, games=200),
    "fairy-10": Row(0.65, times=10, games=60),
    "designs": Row(0.65, times=1, games=204, seconds=0.15, setups=DESIGNS),
}


def play(row, setup, seed, number):
    """Our points, our side, the moves, and the seconds of each of our moves and the rival's."""
    pair, side = divmod(number, 2)
    match = Match.new(GAME, **row.setups[setup])
    ours, rival = engines.ours(), engines.fairy(match.game)
    ours.move(match, seed, row.seconds)  # Neither is timed while it loads.
    rival.move(match, seed, row.seconds)
    rival.new_game()
    # Fairy-Stockfish has no chance of its own, so each pair of games gets a random first move.
    match.play(Random(seed * 100_003 + pair).choice(match.legal_moves()))
    our_side, times = match.game.sides[side], ([], [])
    while not match.result:
        is_ours = match.turn == our_side
        player, seconds = (ours, row.seconds) if is_ours else (rival, row.seconds * row.times)
        move, taken = player.timed_move(match, seed * 100_003 + number, seconds)
        times[0 if is_ours else 1].append(taken)
        match.play(move)
    winner = match.result.winner
    return 0.5 if winner is None else float(winner == our_side), our_side, match.moves, times


def report(name, games):
    points, sides, moves, times = zip(*games, strict=True)
    print(f"{name}: {summary(points)}")
    for side in dict.fromkeys(sides):
        print(f"  as {side}: {summary([game[0] for game in games if game[1] == side])}")
    ours, theirs = ([taken for each in times for taken in each[n]] for n in (0, 1))
    print(
        f"  {len(set(map(tuple, moves)))} different games, of {mean(map(len, moves)):.0f}"
        f" moves; {mean(ours):.3f} s a move against {mean(theirs):.3f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="+", choices=ROWS)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    engines.install()
    for name in args.rows:
        row = ROWS[name]
        row = row._replace(games=args.games or row.games, seconds=args.seconds or row.seconds)
        numbers, points = range(2 * ceil(row.games / len(row.setups) / 2)), []
        for setup in row.setups:
            games = spread(partial(play, row, setup, args.seed), numbers, args.jobs, setup)
            report(setup, games)
            points += [game[0] for game in games]
        verdict = "met" if mean(points) >= row.target else "MISSED"
        print(f"{name}: {summary(points)}, target {row.target:.0%} {verdict}")


if __name__ == "__main__":
    main()
