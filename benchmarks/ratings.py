"""The eight opponents' Elo ratings in each game, from games between neighbouring levels.

python -m benchmarks.ratings [--game ID ...] [--games N ...] [--seed N] [--jobs N]
"""

import argparse
import os
from itertools import accumulate, pairwise
from math import log, log10, sqrt

from benchmarks.habits import EVEN
from candlebre.ai.levels import LEVELS
from candlebre.ai.selfplay import level_player
from candlebre.tools.arena import play_match, summary

LAMB = 400
ELO = 400
ROUNDING = 10
PRIOR_GAMES, PRIOR_SCORE = 6, 2 / 3
"""Imagined games at each step, and the higher level's score in them: that of the plain levels'
upper steps. They keep a clean sweep finite, and steady a short match."""


def step(points):
    """A level's lead in Elo over the one below, and its standard error.

    When only neighbours play, the Bradley-Terry fit is each step's own log-odds.
    """
    games = len(points) + PRIOR_GAMES
    score = (sum(points) + PRIOR_GAMES * PRIOR_SCORE) / games
    return ELO * log10(score / (1 - score)), ELO / log(10) / sqrt(games * score * (1 - score))


def ladder(leads):
    """The ratings, rounded and strictly rising."""
    ratings = []
    for exact in accumulate(leads, initial=LAMB):
        rounded = ROUNDING * round(exact / ROUNDING)
        ratings.append(max(rounded, ratings[-1] + ROUNDING) if ratings else rounded)
    return tuple(ratings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=EVEN, default=list(EVEN))
    parser.add_argument(
        "--games", nargs="+", type=int, default=[100], help="for each step; the last one repeats"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for game in args.game:
        leads, variance = [], 0
        for index, (lower, higher) in enumerate(pairwise(LEVELS)):
            players = [level_player(level, habit=True) for level in (higher, lower)]
            count = args.games[min(index, len(args.games) - 1)]
            games = play_match(game, EVEN[game], players, count, args.seed, args.jobs)
            points = [played.points for played in games]
            lead, error = step(points)
            leads.append(lead)
            variance += error**2
            print(
                f"{game:19} {higher.number}v{lower.number} {summary(points):36} "
                f"step {lead:4.0f} ± {error:3.0f}, rating ± {sqrt(variance):3.0f}",
                flush=True,
            )
        print(f"{game:19} ratings = {ladder(leads)}", flush=True)


if __name__ == "__main__":
    main()
