"""Whether each stage of the journey can be won from the player's seat.

python -m benchmarks.journey [--game ID ...] [--stages N ...] [--games N] [--wins N] [--beginner]
"""

import argparse
from collections import Counter
from random import Random

from benchmarks.beginner import beginner_move
from candlebre import catalog
from candlebre.ai.levels import LEVELS, find_level
from candlebre.ai.selfplay import level_player
from candlebre.ai.work import finish
from candlebre.core.match import Match

LEVELS_HIGHER = 2


def stand_in(number):
    """A good player for a stage. No strategy eases a level that is numbered 0."""
    return find_level(min(number + LEVELS_HIGHER, len(LEVELS)))._replace(number=0)


def play(box, number, seed, beginner):
    """Play a stage, set up as the page does it, and say how it ended for the player."""
    stage, rng = box.teaching.STAGES[number - 1], Random(seed)
    match = Match(box.rules(box.rules.deal(stage.tags, rng)))
    controls = box.controls(match.game)
    while stage.placed and (move := controls.set_up_move(match.position, rng)):
        match.play(move)
    player, opponent = level_player(stand_in(number)), level_player(find_level(number), habit=True)
    while not match.result:
        if match.turn != stage.side:
            match.play(finish(opponent(match, box.computer.STRATEGY, seed)))
        elif beginner:
            match.play(beginner_move(match, rng))
        else:
            match.play(finish(player(match, box.computer.STRATEGY, seed)))
    winner = match.result.winner
    return "drawn" if winner is None else "won" if winner == stage.side else "lost"


def main():
    ids, numbers = [box.id for box in catalog.BOXES], [level.number for level in LEVELS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=ids, default=ids)
    parser.add_argument("--stages", nargs="+", type=int, choices=numbers, default=numbers)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--wins", type=int, help="leave a stage once it has this many")
    parser.add_argument("--beginner", action="store_true", help="the simulated beginner plays")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for box in map(catalog.find, args.game):
        for number in args.stages:
            stage, results = box.teaching.STAGES[number - 1], Counter()
            while results.total() < args.games and results["won"] != args.wins:
                seed = args.seed * 100_003 + results.total()
                results[play(box, number, seed, args.beginner)] += 1
            print(
                f"{box.id:19} {number} {stage.title:28} as {stage.side:8}"
                f"+{results['won']} ={results['drawn']} -{results['lost']}"
                f"{'' if results['won'] else '  NEVER WON'}",
                flush=True,
            )


if __name__ == "__main__":
    main()
