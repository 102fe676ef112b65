"""The computer's score against simple players, and of each level against the one below.

python -m benchmarks.strength [--games N] [--game ID ...] [--rows NAME ...] [--without CELLS]
"""

import argparse
import os

from candlebre import catalog
from candlebre.ai.balance import first_side_points
from candlebre.ai.levels import LEVELS
from candlebre.tools.arena import play_match, read_player, summary

SECONDS = 0.02


ROWS = {
    "random": (read_player(f"8@{SECONDS}"), read_player("random"), 0.99),
    "greedy": (read_player(f"8@{SECONDS}"), read_player("greedy"), 0.90),
    **{
        f"{n}v{n - 1}": (read_player(str(n)), read_player(str(n - 1)), 0.60)
        for n in range(2, len(LEVELS) + 1)
    },
}


def main():
    ids = [box.id for box in catalog.BOXES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--game", nargs="+", choices=ids, default=ids)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--without", help="pieces given up in Kill The King!")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for row in args.rows:
        *players, target = ROWS[row]
        for game in args.game:
            options = {"without": args.without} if game == "kill-the-king" else {}
            games = play_match(game, options, players, args.games, args.seed, args.jobs)
            points = [played.points for played in games]
            verdict = "met" if sum(points) / len(points) >= target else "MISSED"
            print(
                f"{row:7} {game:19} {summary(points):38} target {target:.0%} {verdict:6} "
                f"first side {sum(first_side_points(games)) / len(games):.0%}, "
                f"{sum(played.moves for played in games) / len(games):.0f} moves",
                flush=True,
            )


if __name__ == "__main__":
    main()
