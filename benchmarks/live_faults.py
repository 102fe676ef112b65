"""Live games through a simulated relay with faults. No move may be lost, and no game may fork.

In every other game, three browsers want one seat. None may get it unless the inviter meant that.

python -m benchmarks.live_faults [--games N] [--first SEED] [--jobs N]
"""

import argparse
import os
import sys
import traceback
from collections import Counter
from multiprocessing import Pool

from tests.support.live_simulation import SeatSimulation, Simulation


def run(seed):
    try:
        return (SeatSimulation if seed % 2 else Simulation)(seed).run()
    except Exception:
        print(f"Seed {seed}: {traceback.format_exc(limit=-2)}", flush=True)
        return Counter(failures=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    counts = Counter(failures=0)
    with Pool(args.jobs) as pool:
        for each in pool.imap_unordered(run, range(args.first, args.first + args.games), 20):
            counts.update(each)
    for name, count in sorted(counts.items()):
        print(f"{name:20} {count:>9,}")
    sys.exit(bool(counts["failures"]))


if __name__ == "__main__":
    main()
