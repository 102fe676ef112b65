"""Kill The King!'s rules, checked against Fairy-Stockfish's counts of move sequences.

python -m benchmarks.rivals.move_counts [--positions N] [--depth N]

The positions come from random games. To Fairy-Stockfish, a side with no guard passes, which it
counts as a move. So these positions have too many guards to lose them all within the depth.
"""

import argparse
import sys
from random import Random

from benchmarks.rivals import engines
from candlebre import Match

GAME = "kill-the-king"
START_DEPTH = 4


def perft(game, position, depth):
    if not depth:
        return 1
    if game.outcome(position):
        return 0
    count = 0
    for move in game.moves(position):
        count += perft(game, game.apply(position, move), depth - 1)
    return count


def positions(count, depth):
    rng = Random(1)
    while count:
        match = Match.new(GAME, corners=rng.choice(["yes", "no"]))
        length = rng.randrange(200)
        while len(match.moves) < length and not match.result:
            match.play(rng.choice(match.legal_moves()))
        if not match.result and match.view(None).score["guards"] > (depth + 1) // 2:
            count -= 1
            yield match


def agree(match, depth):
    """Our count, if Fairy-Stockfish has the same."""
    ours = perft(match.game, match.position, depth)
    theirs = engines.fairy().perft(match, depth)
    if ours != theirs:
        sys.exit(f"We count {ours:,} and Fairy-Stockfish {theirs:,}, after:\n{match.to_record()}")
    return ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--depth", type=int, default=3)
    args = parser.parse_args()
    engines.install()
    for depth in range(1, START_DEPTH + 1):
        print(f"From the start, depth {depth}: both count {agree(Match.new(GAME), depth):,}")
    total = sum(agree(match, args.depth) for match in positions(args.positions, args.depth))
    print(f"{args.positions} positions, depth {args.depth}: both count {total:,}")


if __name__ == "__main__":
    main()
