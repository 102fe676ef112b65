"""What the arena, the tuner and the puzzle miner share: set-ups, and jobs spread over cores."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import TypeVar

from tqdm import tqdm

from candlebre import catalog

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
