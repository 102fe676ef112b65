"""How often a side that would have accepted a draw goes on to win.

python -m benchmarks.draws [--game ID ...] [--games N] [--level N] [--seed N]
"""

import argparse
from collections import Counter
from random import Random
from time import process_time

from benchmarks.habits import EVEN
from candlebre import Match, catalog
from candlebre.ai.levels import find_level
from candlebre.ai.player import accepts
from candlebre.ai.selfplay import level_player
from candlebre.ai.work import finish

MOVES_TO_AN_OFFER = {"kings-gambit": 6, "untitled-card-game": 2, "kill-the-king": 5}


def play(game, level, seed):
    """Play a game out, with offers to a random side at random moves.

    Return the counts, and the seconds that each answer took.
    """
    box, rng, player = catalog.find(game), Random(seed), level_player(find_level(level), habit=True)
    match, accepting, seconds = Match.new(game, seed=seed, **EVEN[game]), set(), []
    while not match.result:
        side = rng.choice(match.game.sides)
        if not rng.randrange(MOVES_TO_AN_OFFER[game]) and side not in accepting:
            started = process_time()
            if finish(
                accepts(match.information_state(side), box.rules, box.computer.STRATEGY, side)
            ):
                accepting.add(side)
            seconds.append(process_time() - started)
        match.play(finish(player(match, box.computer.STRATEGY, seed)))
    winner = match.result.winner
    results = ["drew" if not winner else "won" if winner == side else "lost" for side in accepting]
    return Counter(results), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=EVEN, default=list(EVEN))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for game in args.game:
        results, seconds = Counter(), []
        for number in range(args.games):
            counts, taken = play(game, args.level, args.seed * 100_003 + number)
            results += counts
            seconds += taken
        print(
            f"{game:19} {len(seconds)} offers, {results.total()} accepted. That side then won "
            f"{results['won']}, drew {results['drew']} and lost {results['lost']}. "
            f"The slowest answer took {max(seconds):.2f} s.",
            flush=True,
        )


if __name__ == "__main__":
    main()
