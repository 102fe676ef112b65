"""How often each opponent shows its habit, and what the habit costs it.

python -m benchmarks.habits [--levels N ...] [--game ID ...] [--turns N] [--games N] [--seed N]
"""

import argparse
from functools import cache
from random import Random

from candlebre import Match, catalog
from candlebre.ai.levels import find_level
from candlebre.ai.personality import HABITS
from candlebre.ai.selfplay import level_player
from candlebre.ai.work import finish
from candlebre.tools.arena import play_match, summary

EVEN = {
    "kings-gambit": {},
    "untitled-card-game": {"size": "5", "hands": "open"},
    "kill-the-king": {"without": "a1 a9 i1 i9"},
}
"""Each game's even set-up."""
SAMPLED_GAMES = 12
LEAD_IN = level_player(find_level(4))


@cache
def positions(game, seed):
    """The turns of some games at level 4, after any placing, in random order."""
    strategy, found = catalog.find(game).computer.STRATEGY, []
    for number in range(seed * SAMPLED_GAMES, (seed + 1) * SAMPLED_GAMES):
        match = Match.new(game, seed=number, **EVEN[game])
        while not match.result:
            if not strategy(match.game).preparing(match.position):
                found.append(match.until(len(match.moves)))
            match.play(finish(LEAD_IN(match, strategy, number)))
    Random(seed).shuffle(found)
    return found


def shares(game, level, turns, seed):
    """Of the turns on which some moves show the habit and some do not, the share that show it.

    The first share is the plain level's, and the second is with the habit.
    """
    strategy, counts, sampled = catalog.find(game).computer.STRATEGY, [0, 0], 0
    for number, match in enumerate(positions(game, seed)):
        moves = match.game.moves(match.position)
        favourites = set(map(match.game.write_move, HABITS[level].favourites(match, moves)))
        if 0 < len(favourites) < len(moves):
            for habit in (False, True):
                player = level_player(find_level(level), habit)
                counts[habit] += finish(player(match, strategy, number)) in favourites
            sampled += 1
            if sampled == turns:
                break
    return counts[0] / sampled, counts[1] / sampled, sampled


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", type=int, choices=HABITS, default=list(HABITS))
    parser.add_argument("--game", nargs="+", choices=EVEN, default=list(EVEN))
    parser.add_argument("--turns", type=int, default=200, help="0 skips the sampled turns")
    parser.add_argument("--games", type=int, default=0, help="against the plain level")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    for level in args.levels:
        for game in args.game:
            line = f"{level} {HABITS[level].name:11} {game:19}"
            if args.turns:
                plain, habitual, sampled = shares(game, level, args.turns, args.seed)
                line += f" plain {plain:4.0%}, with the habit {habitual:4.0%} of {sampled} turns."
            if args.games:
                players = [level_player(find_level(level), habit) for habit in (True, False)]
                games = play_match(game, EVEN[game], players, args.games, args.seed, args.jobs)
                line += f" It scores {summary([played.points for played in games])}."
            print(line, flush=True)


if __name__ == "__main__":
    main()
