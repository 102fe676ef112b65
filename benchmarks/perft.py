"""Positions a second when every move is made, beside python-chess in the same interpreter.

python -m benchmarks.perft
"""

from functools import partial
from statistics import median
from time import process_time

import chess

from candlebre import Match

ROUNDS = 3
MIDGAME = "b2:r922 d2:r454 f2:r652 h1:r733 c3:b553 e3:b832 g4:b643 h3:b454"
CASES = {
    "King's Gambit": (Match.new("kings-gambit", board=MIDGAME), 3),
    "with Assimilation": (Match.new("kings-gambit", board=MIDGAME, variants="assimilation"), 3),
    "Untitled Card Game": (Match.new("untitled-card-game", hands="open", seed=1), 2),
    "Kill The King!": (Match.new("kill-the-king"), 3),
}


def chess_perft(board, depth):
    if not depth:
        return 1
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += chess_perft(board, depth - 1)
        board.pop()
    return count


def perft(game, position, depth):
    if not depth:
        return 1
    if game.outcome(position):
        return 0
    count = 0
    for move in game.moves(position):
        count += perft(game, game.apply(position, move), depth - 1)
    return count


def rate(count):
    started = process_time()
    return count() / (process_time() - started)


def main():
    peer = partial(chess_perft, chess.Board(), 4)
    for name, (match, depth) in CASES.items():
        ours = partial(perft, match.game, match.position, depth)
        pairs = [(rate(ours), rate(peer)) for _ in range(ROUNDS)]
        print(
            f"{name:19} {median(a / b for a, b in pairs):.1f}x python-chess "
            f"({median(a for a, _ in pairs):,.0f} against {median(b for _, b in pairs):,.0f})"
        )


if __name__ == "__main__":
    main()
