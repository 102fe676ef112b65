"""A seeded random user drives the app's model on two devices, and stops at the first fault.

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
from candlebre.ui.screen import Action, Dialog, Screen
from tests.support.monkey import MOVED_GAMES, SENT_LINK, Monkey

ACTIONS_PER_SEED = 10_000


def run(seed):
    try:
        return Monkey(seed).run(ACTIONS_PER_SEED)
    except Exception as error:
        error.add_note(f"Repeat it with --first-seed {seed} --actions {ACTIONS_PER_SEED}.")
        raise


def descendants(base):
    for kind in base.__subclasses__():
        yield kind
        yield from descendants(kind)


def all_there_is():
    """The names that a run must meet: the screens, dialogs, seats and ways between devices."""
    for module in pkgutil.walk_packages(ui.__path__, "candlebre.ui."):
        importlib.import_module(module.name)
    shown = {kind.__name__ for base in (Screen, Dialog) for kind in descendants(base)}
    return shown | {*KINDS, SENT_LINK, *MOVED_GAMES}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.actions // ACTIONS_PER_SEED)
    with ProcessPoolExecutor(args.jobs) as pool:
        visited = sum(tqdm(pool.map(run, seeds), total=len(seeds), disable=None), Counter())
    print(f"No fault in {len(seeds) * ACTIONS_PER_SEED:,} actions. They met:")
    wanted = all_there_is()
    for name in sorted(wanted, key=lambda name: -visited[name]):
        print(f"{visited[name]:>9,} {name}")
    actions = {str(action) for kind in descendants(Action) for action in kind}
    print(f"They took {len(actions & set(visited))} of the {len(actions)} kinds of action. Not:")
    print(*sorted(actions - set(visited)))
    if missed := wanted - set(visited):
        raise SystemExit(f"It never reached: {', '.join(sorted(missed))}")


if __name__ == "__main__":
    main()
