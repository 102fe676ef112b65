"""Does the review find the move that lost a game, and leave lost positions alone?

python -m benchmarks.review [--rows NAME ...] [--games N] [--first N] [--deeper] [--show]

A simulated beginner plays levels 1 to 3 until it has lost N games. Each loss is reviewed, and is
searched by `oracle.c`. To both, a position is lost if every move loses within the review's horizon,
or leads to a position of the game that is lost. With --deeper the oracle looks one move further.
"""

import argparse
import ctypes
import subprocess
import tempfile
from collections import Counter
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.beginner import beginner_move, new_match, opponent_move, placed_armies
from candlebre import catalog
from candlebre.ai.coach.review import review_moves
from candlebre.ai.findings import summarise
from candlebre.ai.work import finish

ROWS = {
    "gambit": placed_armies,
    "cards": partial(new_match, "untitled-card-game", hands="open"),
    "king": partial(new_match, "kill-the-king"),
}
HORIZONS = {"kings-gambit": 3, "untitled-card-game": 9, "kill-the-king": 4}
"""The winner's moves in a board game, and the empty cells in the card game."""


@cache
def oracle():
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "oracle.so"
        source = Path(__file__).with_name("oracle.c")
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", "-o", library, source], check=True)
        return ctypes.CDLL(str(library))


def forces_win(match, side, deeper):
    """Whether a side wins by force, or None if that is out of the oracle's reach."""
    game, view = match.game, match.view(None)
    turn, winner = game.sides.index(view.turn), game.sides.index(side)
    pieces = [view.board.get(cell, "") for cell in game.cells]
    horizon = HORIZONS[game.id] + deeper
    if game.id == "kill-the-king":
        cells = bytes(("", "killer", "guard", "king").index(piece) for piece in pieces)
        return oracle().king_wins(ctypes.create_string_buffer(cells), turn, winner, horizon)
    edges = 3 if game.id == "kings-gambit" else 4
    pieces += [*(card for hand in view.hands.values() for card in hand), *[""] * 16]
    cells = b"".join(
        bytes([" rb".index(piece[0]), *map(int, piece[1:])]) if piece else bytes(1 + edges)
        for piece in pieces
    )
    if edges == 3:
        return oracle().gambit_wins(cells, turn, winner, horizon)
    is_in_reach = len(game.cells) - len(view.board) <= horizon
    return oracle().cards_win(cells, turn, winner) if is_in_reach else None


def turning_move(match, deeper):
    """The last move from a position that was not lost, or None if the oracle cannot see so far."""
    winner = match.result.winner
    for number in reversed(range(1, len(match.plies))):
        before = match.until(number - 1)
        if before.turn == winner:
            continue
        if match.game.id == "untitled-card-game" and forces_win(before, winner, deeper) is None:
            return None
        for move in set(before.legal_moves()) - {match.plies[number].move}:
            before.play(move)
            if not forces_win(before, winner, deeper):
                return number
            before.undo()
    return None


def losses(row, first):
    """The beginner has each side in turn."""
    for seed in count(first):
        rng = Random(seed)
        match = ROWS[row](rng)
        side = match.game.sides[seed % 2]
        while not match.result:
            if match.turn == side:
                match.play(beginner_move(match, rng))
            else:
                match.play(opponent_move(match, 1 + seed // 2 % 3, seed, habit=True))
        if match.result.winner == match.opponent(side):
            yield match


def examine(match, deeper):
    """All that is true of one review. What ends in ! counts against it."""
    winner, length = match.result.winner, len(match.moves)
    strategy, started = catalog.find(match.game.id).computer.STRATEGY, process_time()
    verdicts = finish(review_moves(match, strategy, range(length - 1, -1, -1), None))[::-1]
    facts = Counter({"losses": 1, "moves": length, "seconds": process_time() - started})
    own = {n: verdict for n, verdict in enumerate(verdicts, 1) if match.mover(n) != winner}
    summary = summarise(own, 1 - match.game.sides.index(winner), has_lost=True)
    if turning := turning_move(match, deeper):
        facts["turning move found" if summary.turning == turning else "turning move missed!"] += 1
    else:
        facts["turning move out of the oracle's reach"] += 1
    facts["with nothing to learn!"] += not summary.moments
    for number, verdict in own.items():
        if verdict.mark or number in (*summary.moments, summary.best):
            is_lost = forces_win(match.until(number - 1), winner, deeper)
            facts["blamed or praised"] += 1
            facts["blamed or praised, in the oracle's reach"] += is_lost is not None
            facts["blamed or praised, and lost!"] += bool(is_lost or number > (turning or length))
    return facts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--deeper", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each game with a fault")
    args = parser.parse_args()
    for row in args.rows:
        total = Counter()
        for match in islice(losses(row, args.first), args.games):
            facts = +examine(match, args.deeper)
            total += facts
            if args.show and any(fact.endswith("!") for fact in facts):
                print([fact for fact in facts if fact.endswith("!")], match.to_code(), flush=True)
        print(
            row, *(f"  {total[fact]:6.0f} {fact}" for fact in sorted(total)), sep="\n", flush=True
        )


if __name__ == "__main__":
    main()
