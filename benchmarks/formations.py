"""How each named formation of King's Gambit scores against the one-tap game's placing.

python -m benchmarks.formations [--games N]

Level 5, never eased, plays both sides. The formation has each side in turn.
"""

import argparse
from random import Random

from candlebre import Match, catalog
from candlebre.ai.balance import interval
from candlebre.ai.selfplay import CAREFUL, level_player, play_out, played
from candlebre.ai.work import finish

BOX = catalog.find("kings-gambit")


def points(formation, number):
    match, rng = Match.new(BOX.id), Random(number // 2)
    controls, plan = BOX.controls(match.game), []
    while match.view(None).hands:
        if match.position.turn == number % 2:
            plan = plan or controls.as_placed_by_mover(match.position, formation.placings)
            match.play(plan.pop(0))
        else:
            match.play(controls.set_up_move(match.position, rng))
    finish(play_out(match, BOX.computer.STRATEGY, [level_player(CAREFUL)] * 2, 1, number))
    return played(match, number).points


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for formation in BOX.controls.formations:
        scores = [points(formation, number) for number in range(games)]
        low, high = interval(scores)
        print(f"{formation.name}: {sum(scores) / games:.0%} ({low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    main()
