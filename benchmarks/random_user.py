"""A seeded random user drives the app's model, and stops at the first fault.

python -m benchmarks.random_user [--actions 1000000]
"""

import argparse
import importlib
import pkgutil
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from candlebre import ui
from candlebre.play.seats import KINDS
from candlebre.ui.screen import Screen
from tests.support.monkey import Monkey

ACTIONS_PER_SEED = 10_000


def run(seed):
    try:
        return Monkey(seed).run(ACTIONS_PER_SEED)
    except Exception as error:
        error.add_note(f"Repeat it with --first-seed {seed} --actions {ACTIONS_PER_SEED}.")
        raise


def screens_and_seats():
    """The names of all that a run should end an action on. A private screen is only passed."""
    for module in pkgutil.walk_packages(ui.__path__, "candlebre.ui."):
        importlib.import_module(module.name)
    names = {screen.__name__ for screen in Screen.__subclasses__()}
    return {name for name in names if not name.startswith("_")} | set(KINDS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.actions // ACTIONS_PER_SEED)
    with ProcessPoolExecutor(args.jobs) as pool:
        visited = sum(tqdm(pool.map(run, seeds), total=len(seeds), disable=None), Counter())
    print(f"No fault in {len(seeds) * ACTIONS_PER_SEED:,} actions. They ended on:")
    for screen, count in visited.most_common():
        print(f"{count:>9,} {screen}")
    if missed := screens_and_seats() - set(visited):
        raise SystemExit(f"It never reached: {', '.join(sorted(missed))}")


if __name__ == "__main__":
    main()
