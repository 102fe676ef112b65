"""The eight opponents' Elo ratings in each game, from games between neighbouring levels.

python -m benchmarks.ratings [--game ID ...] [--games N ...] [--seed N] [--jobs N]
"""

import argparse
import os
from itertools import accumulate, pairwise
from math import log, log10, sqrt

from candlebre.ai.levels import LEVELS
from candlebre.ai.selfplay import level_player
from candlebre.tools.arena import play_match, summary

EVEN = {
    "kings-gambit": {},
    "untitled-card-game": {"size": "5", "hands": "open"},
    "kill-the-king": {"without": "a1 a9 i1 i9"},
}
"""Each game's even set-up."""
MEASURED = {
    "kings-gambit": ((83, 100), (92, 100), (93, 100), (89, 100), (83, 100), (49.5, 60), (32.5, 40)),
    "untitled-card-game": tuple((points, 100) for points in (93, 72, 80, 72.5, 73.5, 67, 60.5)),
    "kill-the-king": ((73, 100), (90, 100), (93, 100), (97, 100), (87, 100), (52.5, 60), (37, 40)),
}
"""At each step, the higher level's points and the games played. The boxes' ratings follow these."""
LAMB = 400
ELO = 400
ROUNDING = 10
PRIOR_GAMES, PRIOR_SCORE = 6, 2 / 3
"""Imagined games at each step, and the higher level's score in them: that of the plain levels'
upper steps. They keep a clean sweep finite, and steady a short match."""


def step(points, games):
    """A level's lead in Elo over the one below, and its standard error.

    When only neighbours play, the Bradley-Terry fit is each step's own log-odds.
    """
    games += PRIOR_GAMES
    score = (points + PRIOR_GAMES * PRIOR_SCORE) / games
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
        leads, measured, variance = [], [], 0
        for index, (lower, higher) in enumerate(pairwise(LEVELS)):
            players = [level_player(level, habit=True) for level in (higher, lower)]
            count = args.games[min(index, len(args.games) - 1)]
            games = play_match(game, EVEN[game], players, count, args.seed, args.jobs)
            points = [played.points for played in games]
            lead, error = step(sum(points), count)
            leads.append(lead)
            measured.append((sum(points), count))
            variance += error**2
            print(
                f"{game:19} {higher.number}v{lower.number} {summary(points):36} "
                f"step {lead:4.0f} ± {error:3.0f}, rating ± {sqrt(variance):3.0f}",
                flush=True,
            )
        print(f"{game:19} ratings = {ladder(leads)}, from {tuple(measured)}", flush=True)


if __name__ == "__main__":
    main()
