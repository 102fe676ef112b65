"""How far one long search raises a fresh process's peak memory.

python -m benchmarks.memory

The peak is read each of the first three times that the table fills and drops its older half.
"""

import resource
import sys
from multiprocessing import get_context
from time import process_time

from candlebre import Match, catalog, choose_move
from candlebre.ai.search import alpha_beta
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.work import Meter

LIMIT_MB = 64
CASES = (
    ("kings-gambit", {"variants": "assimilation"}, 30),
    ("untitled-card-game", {"size": 6, "hands": "open"}, 6),
    ("kill-the-king", {"without": "a1 a9 i1 i9"}, 10),
)
HUNTS = (
    "a1:r922 a3:r733 h2:b553",
    "a1:r652 a3:r643 m4:b832",
    "h2:r652 a3:r643 i3:r283 g4:b283",
)


def peak_mb():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def measure(game, options, moves):
    match = Match.new(game, seed=1, **options)
    while len(match.moves) < moves:
        match.play(choose_move(match, 1, 1))
    before, started = peak_mb(), process_time()
    strategy = catalog.find(game).computer.STRATEGY(match.game).learned(match.position)
    search = Search(strategy, match, Meter())
    peaks, size, depth = [], 0, 0
    while True:
        depth += 1
        for move in strategy.root_moves(match.position):
            for _ in search.score(move, depth):
                if len(search.table) < size - alpha_beta.GENERATION // 2:
                    peaks.append(peak_mb() - before)
                size = len(search.table)
                if len(peaks) == 3:
                    return peaks, process_time() - started


def measure_endings():
    """Whole 3x3 games at level 8, where nearly all the work is the card game's solver."""
    before, started, peaks = peak_mb(), process_time(), []
    for seed in range(3):
        match = Match.new("untitled-card-game", size=3, hands="open", seed=seed)
        while not match.result:
            match.play(choose_move(match, 8, seed))
        peaks.append(peak_mb() - before)
    return peaks, process_time() - started


def measure_hunts():
    """Level 8 in King's Gambit, where it works out long hunts of two cards against one."""
    before, started, peaks = peak_mb(), process_time(), []
    for board in HUNTS:
        choose_move(Match.new("kings-gambit", board=board), 8, 1)
        peaks.append(peak_mb() - before)
    return peaks, process_time() - started


def main():
    jobs = [(case[0], measure, case) for case in CASES]
    jobs += [("card-game endings", measure_endings, ()), ("hunts", measure_hunts, ())]
    for name, job, arguments in jobs:
        with get_context("spawn").Pool(1) as pool:
            peaks, seconds = pool.apply(job, arguments)
        listed = ", ".join(f"{peak:.0f}" for peak in peaks)
        print(f"{name:19} {listed} MB in {seconds:.0f} s (limit {LIMIT_MB})", flush=True)


if __name__ == "__main__":
    main()
