"""Live games through a simulated relay with faults. No move may be lost, and no game may fork.

In every other game, three browsers want one seat. None may get it unless the inviter meant that.
With --timed, every game has clocks, and must end with one result on both devices.

python -m benchmarks.live_faults [--timed] [--games N] [--first SEED] [--jobs N]
"""

import argparse
import os
import sys
import traceback
from collections import Counter
from functools import partial
from multiprocessing import Pool

from tests.support.live_simulation import SeatSimulation, Simulation
from tests.support.timed_simulation import TimedSimulation


def run(is_timed, seed):
    kind = TimedSimulation if is_timed else SeatSimulation if seed % 2 else Simulation
    try:
        return kind(seed).run()
    except Exception:
        print(f"Seed {seed}: {traceback.format_exc(limit=-2)}", flush=True)
        return Counter(failures=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timed", action="store_true")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    counts = Counter(failures=0)
    seeds = range(args.first, args.first + args.games)
    with Pool(args.jobs) as pool:
        for each in pool.imap_unordered(partial(run, args.timed), seeds, 20):
            counts.update(each)
    for name, count in sorted(counts.items()):
        print(f"{name:30} {count:>9,}")
    sys.exit(bool(counts["failures"]))


if __name__ == "__main__":
    main()
