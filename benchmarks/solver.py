"""Whether level 8 keeps the value (win or draw) of card-game positions that are not lost.

python -m benchmarks.solver [--size N] [--empty N ...] [--positions N]

Up to 6 empty cells the referee is brute force over the bare rules. At 7 it is the general prover,
and beyond that the game's own solver, both without a budget. The tests hold both to brute force.
"""

import argparse

from candlebre import Match, catalog, choose_move
from candlebre.ai.levels import Level
from candlebre.ai.search.exact import general_solver
from candlebre.ai.selfplay import level_player
from candlebre.ai.work import Meter, finish

GAME = "untitled-card-game"
BRUTE_FORCE_CELLS, PROVER_CELLS = 6, 7
LEAD_IN = level_player(Level(number=0, work=15_000, depth=1, attention=100, noise=360))
"""Plays up to each position. It is not one of the levels, so that tuning them changes nothing."""


def brute_force(game, side, position, result, known):
    """Whether `side` can be sure of a result: 1 is a win, and 0 at least a draw."""
    if outcome := game.outcome(position):
        return (outcome.winner == game.sides[side]) - (
            outcome.winner == game.sides[1 - side]
        ) >= result
    if (position, result) not in known:
        children = (game.apply(position, move) for move in game.moves(position))
        enough = any if position.turn == side else all
        known[position, result] = enough(
            brute_force(game, side, child, result, known) for child in children
        )
    return known[position, result]


def referee(match, empty):
    """Tells whether a move is sure of a result, and lists the moves that it must be asked about."""
    game, position = match.game, match.position
    strategy, known = catalog.find(GAME).computer.STRATEGY(game), {}
    if empty <= BRUTE_FORCE_CELLS:
        return game.moves(position), lambda move, result: brute_force(
            game, position.turn, game.apply(position, move), result, known
        )
    if empty <= PROVER_CELLS:
        bound = general_solver(strategy, position, Meter())
    else:
        bound = strategy.solver(position, Meter())
    moves = strategy.proof_moves(position)
    if empty == len(game.cells) == 9:  # Turning a bare grid gives every other first move.
        moves = [move for move in moves if game.cells[move[0]] in ("a1", "b1", "b2")]
    return moves, lambda move, result: finish(bound(move, result)) >= result


def measure(size, empty, positions):
    kept = tested = seed = 0
    while tested < positions:
        seed += 1
        match = Match.new(GAME, size=size, hands="open", seed=seed)
        while len(match.moves) < size * size - empty:
            match.play(finish(LEAD_IN(match, catalog.find(GAME).computer.STRATEGY, seed)))
        moves, reaches = referee(match, empty)
        chosen = match.game.read_move(match.position, choose_move(match, 8, seed))
        ours = next((result for result in (1, 0) if reaches(chosen, result)), -1)
        if ours < 1 and any(reaches(move, ours + 1) for move in moves):
            tested += 1
        elif ours >= 0:
            tested, kept = tested + 1, kept + 1
    return f"{size}x{size}, {empty} empty: kept {kept} of {tested} ({seed - tested} were lost)"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4)
    parser.add_argument("--empty", type=int, nargs="+", default=[6, 7])
    parser.add_argument("--positions", type=int, default=100)
    args = parser.parse_args()
    for empty in args.empty:
        print(measure(args.size, empty, args.positions), flush=True)


if __name__ == "__main__":
    main()
