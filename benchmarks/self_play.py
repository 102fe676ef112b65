"""What one level playing itself shows about each variant: balance, draws and length.

python -m benchmarks.self_play [--level N] [--games N] [--seed N] [--game ID ...] [--rows N ...]
"""

import argparse
import os

from candlebre import catalog
from candlebre.ai.balance import first_side_points
from candlebre.ai.levels import find_level
from candlebre.ai.selfplay import level_player
from candlebre.games.kill_the_king.designing import PATTERN
from candlebre.tools.arena import play_match, summary
from tests.support.games import every_setup

SETUPS = {
    "kings-gambit": [options for _, options in every_setup([catalog.find("kings-gambit")])],
    "untitled-card-game": [
        {},
        {"eights": "no"},
        {"hands": "open"},
        {"hands": "hidden"},
        {"size": "3"},
        *({"size": size, "hands": "open"} for size in "356"),
    ],
    "kill-the-king": [
        {},
        {"corners": "no"},
        {"without": "a1 a9 i1"},
        {"without": "a1 a9 i1 i9"},
        *(point.tags for point in PATTERN.starting_points if point.tags),
    ],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--game", nargs="+", choices=SETUPS, default=list(SETUPS))
    parser.add_argument("--rows", nargs="+", type=int, help="of each game's set-ups, from 1")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    # Without its number a level is never eased, so both sides play alike.
    players = [level_player(find_level(args.level)._replace(number=0))] * 2
    for game in args.game:
        for row, options in enumerate(SETUPS[game], 1):
            if args.rows and row not in args.rows:
                continue
            games = play_match(game, options, players, args.games, args.seed, args.jobs)
            moves = sum(played.moves for played in games) / len(games)
            print(
                game, options, summary(first_side_points(games)), f"{moves:.0f} moves", flush=True
            )


if __name__ == "__main__":
    main()
