"""Does the computer play by other cards and by the house rules, and not merely legally?

python -m benchmarks.house_rules [--rows NAME ...] [--games N] [--player 8@0.02] [--thumb SECONDS]
"""

import argparse
import os
from functools import partial
from random import Random

from candlebre.ai.levels import LEVELS
from candlebre.tools.arena import play_match, read_player, summary, timed_player
from tests.support.games import random_deck

GAMBIT, CARDS = "kings-gambit", "untitled-card-game"
ROWS = {
    "all-fights": (GAMBIT, {"houserules": "all-fights"}),
    "turn-in-place": (GAMBIT, {"houserules": "turn-in-place"}),
    "army-of-4": (GAMBIT, {"army": "931 742 661 535"}),
    "army-of-10": (GAMBIT, {"army": "991 987 555 123 321 876 249 777 318 649"}),
    "gambit-everything": (
        GAMBIT,
        {
            "army": "931 742 661 535 844 272",
            "houserules": "all-fights turn-in-place",
            "variants": "surprise-attack assimilation fortress",
        },
    ),
    "chain": (CARDS, {"houserules": "chain"}),
    "chain-dealt": (CARDS, {"houserules": "chain", "hands": "open"}),
    "chain-dealt-5": (CARDS, {"houserules": "chain", "hands": "open", "size": "5"}),
    "chain-hidden": (CARDS, {"houserules": "chain", "hands": "hidden"}),
    "deck-0-to-9": (CARDS, {"deck": random_deck(60, "0123456789", Random(1))}),
    "deck-1-to-4": (CARDS, {"deck": random_deck(24, "1234", Random(1))}),
    "deck-dealt": (CARDS, {"deck": random_deck(44, "123456789", Random(2)), "hands": "open"}),
    "leap": ("kill-the-king", {"houserules": "leap"}),
}
TARGET = 0.9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--player", default="8@0.02")
    parser.add_argument("--thumb", type=float, help="play level 8 without its network, so timed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    players, target = [read_player(args.player), read_player("greedy")], TARGET
    if args.thumb:
        thumb = LEVELS[-1]._replace(is_learned=False)
        players[1], target = partial(timed_player, thumb, False, args.thumb), 0.5
    for row in args.rows:
        games = play_match(*ROWS[row], players, args.games, jobs=args.jobs)
        points = [played.points for played in games]
        verdict = "met" if sum(points) / len(points) >= target else "MISSED"
        print(f"{row:18} {summary(points):38} {verdict}", flush=True)


if __name__ == "__main__":
    main()
