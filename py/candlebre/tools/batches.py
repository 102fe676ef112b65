"""What the arena, the tuner and the puzzle miner share: set-ups, and jobs spread over cores."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from random import Random
from typing import TypeVar

from tqdm import tqdm

from candlebre import catalog
from candlebre.core.game import AnyGame

T = TypeVar("T")
R = TypeVar("R")


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ArgumentTypeError(f"should be a whole number above 0, not {text!r}")
    return int(text)


def add_common_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=[box.id for box in catalog.BOXES])
    parser.add_argument("--seed", type=int, default=1, help="the same seed repeats the result")
    parser.add_argument(
        "--jobs", type=positive, default=os.cpu_count() or 1, help="processes (default: all cores)"
    )


def spread(job: Callable[[T], R], tasks: Sequence[T], jobs: int, label: str) -> list[R]:
    """Run a job on each task, with a progress bar on a terminal. Results keep the tasks' order."""
    if jobs == 1:
        return list(tqdm(map(job, tasks), label, len(tasks), leave=False, disable=None))
    with Pool(min(jobs, len(tasks))) as pool:
        return list(tqdm(pool.imap(job, tasks), label, len(tasks), leave=False, disable=None))


def random_setup(rules: type[AnyGame], rng: Random) -> dict[str, str]:
    """A dealt set-up under random options, in which the first choice of each is the likeliest."""
    tags = {}
    for option in rules.options:
        values = [choice.value for choice in option.choices]
        if option.many:
            tags[option.tag] = " ".join(value for value in values if rng.randrange(5) < 2)
        else:
            tags[option.tag] = rng.choice([values[0], *values])
    return dict(rules.deal(tags, rng))
