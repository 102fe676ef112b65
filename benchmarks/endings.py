"""Whether level 8 wins King's Gambit endings of two or three cards against one.

python -m benchmarks.endings [--cards N ...] [--armies N] [--positions N] [--seed N]

Each position is random, and one that `tablebase` shows to be won, though not at once. Blue defends
perfectly: it escapes if it ever can, and otherwise holds out for longest.
"""

import argparse
import os
from functools import partial
from math import inf
from random import Random
from statistics import mean

from benchmarks.tablebase import faces, moves_to_win
from candlebre import Match, choose_move
from candlebre.games.kings_gambit.army import STANDARD_ARMY
from candlebre.games.kings_gambit.combat import CELLS
from candlebre.tools.batches import spread

SHORTEST = 3
TRIES = 200


def won_positions(cards, rng):
    """For one choice of cards. Some choices can hardly ever win, and then there are few."""
    reds, blue = rng.sample(STANDARD_ARMY.cards, cards), rng.choice(STANDARD_ARMY.cards)
    for _ in range(TRIES):
        pieces = ["r" + rng.choice(faces(card)) for card in reds] + ["b" + rng.choice(faces(blue))]
        match = Match.new(
            "kings-gambit", board=dict(zip(rng.sample(CELLS, cards + 1), pieces, strict=True))
        )
        moves = moves_to_win(match.game, match.position)
        if moves is not None and moves >= SHORTEST:
            yield match, moves


def defence(match):
    game, position = match.game, match.position

    def holds_out(move):
        moves = moves_to_win(game, game.apply(position, move))
        return inf if moves is None else moves

    return game.write_move(max(game.moves(position), key=holds_out))


def play(cards, positions, seed):
    results = []
    for _, (match, needed) in zip(
        range(positions), won_positions(cards, Random(seed)), strict=False
    ):
        while not match.result:
            match.play(choose_move(match, 8, seed) if match.turn == "red" else defence(match))
        results.append((match.result.winner == "red", needed, (len(match.moves) + 1) // 2))
        if match.result.winner != "red":
            print(
                f"Not won ({match.result.reason}), though {needed} moves do:",
                match.game.tags["Board"],
            )
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="+", default=[2, 3], choices=[2, 3])
    parser.add_argument("--armies", type=int, default=25, help="choices of cards")
    parser.add_argument("--positions", type=int, default=4, help="for each choice")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for cards in args.cards:
        seeds = range(1000 * args.seed, 1000 * args.seed + args.armies)
        batches = spread(partial(play, cards, args.positions), seeds, args.jobs, f"{cards} cards")
        results = [result for batch in batches for result in batch]
        _, needed, taken = zip(*(result for result in results if result[0]), strict=True)
        print(
            f"{cards} against 1: won {len(needed)} of {len(results)}, in {mean(taken):.1f}"
            f" moves on average, where best play takes {mean(needed):.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
