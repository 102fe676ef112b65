"""Kill The King!'s rules, checked against Fairy-Stockfish's counts of move sequences.

python -m benchmarks.rivals.move_counts [--setups NAME ...] [--positions N] [--depth N]

It checks the standard game and each of six designs, from the start and in random games.
To Fairy-Stockfish, a side with no guard passes, which it
counts as a move. So these positions have too many guards to lose them all within the depth.
"""

import argparse
import sys
from random import Random

from benchmarks.rivals import engines
from benchmarks.rivals.designs import DESIGNS
from candlebre import Match

GAME = "kill-the-king"
START_DEPTH = 4
SETUPS = {"standard": {}, **DESIGNS}


def perft(game, position, depth):
    if game.outcome(position):
        return 0
    if depth == 1:
        return len(game.moves(position))
    count = 0
    for move in game.moves(position):
        count += perft(game, game.apply(position, move), depth - 1)
    return count


def positions(options, count, depth):
    rng = Random(1)
    while count:
        match = Match.new(GAME, corners=rng.choice(["yes", "no"]), **options)
        length = rng.randrange(200 if not options else 60)
        while len(match.moves) < length and not match.result:
            match.play(rng.choice(match.legal_moves()))
        if not match.result and match.view(None).score["guards"] > (depth + 1) // 2:
            count -= 1
            yield match


def agree(match, depth):
    """Our count, if Fairy-Stockfish has the same."""
    ours = perft(match.game, match.position, depth)
    theirs = engines.fairy(match.game).perft(match, depth)
    if ours != theirs:
        sys.exit(f"We count {ours:,} and Fairy-Stockfish {theirs:,}, after:\n{match.to_record()}")
    return ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=list(SETUPS))
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--depth", type=int, default=3)
    args = parser.parse_args()
    engines.install()
    for name in args.setups:
        options = SETUPS[name]
        count = agree(Match.new(GAME, **options), START_DEPTH)
        print(f"{name}, from the start, depth {START_DEPTH}: both count {count:,}", flush=True)
        # An engine is started for each set-up, so like ones are counted together.
        matches = sorted(positions(options, args.positions, args.depth), key=lambda m: m.game.start)
        total = sum(agree(match, args.depth) for match in matches)
        print(f"  {args.positions} positions, depth {args.depth}: both count {total:,}", flush=True)


if __name__ == "__main__":
    main()
