"""`python -m training train`: teach a game's network by self-play.

Python plays too slowly for that, so this compiles `native/train.c` with the game's C file.
"""

import importlib.util
import json
import platform
import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from candlebre import catalog
from candlebre.core.errors import quoted
from candlebre.core.game import Tags
from candlebre.tools.batches import positive
from training import check_output

_SOURCE = Path(__file__).with_name("native") / "train.c"
_FLAGS = ("-O3", "-fno-math-errno", "-fno-trapping-math", "-ffp-contract=off")
"""None of these lets the compiler reorder sums, so a seed repeats its network."""
_THIS_PROCESSOR = "-march=native" if platform.machine() in ("x86_64", "AMD64") else "-mcpu=native"


class Sample(NamedTuple):
    """A game that the trained network played, for the tests to replay."""

    tags: Tags
    steps: list[tuple[int, str]]
    """The score of the side to move, in eighths of a point, and then its move."""


def train(game: str, variant: str, games: int, seed: int) -> tuple[str, list[Sample]]:
    """The network, as the text of its file, and some of its games."""
    data = catalog.find(game).folder
    rules = Path(__file__).with_name("games") / f"{data.name}.c"
    if (of_variant := rules.with_stem(f"{data.name}_{variant}")).exists():
        rules = of_variant
    if not rules.exists():
        sys.exit(f"{game} has no {rules.name}, so it has no network to train.")
    variants = [file.stem.removeprefix("network-") for file in data.glob("network-*.json")]
    if variant and variant not in variants:
        sys.exit(
            f"{game} has no network for the variant {quoted(variant)}. "
            f"Leave --variant out{''.join(f', or give {each}' for each in sorted(variants))}."
        )
    with TemporaryDirectory() as folder:
        program = Path(folder, "train")
        flags = (*_FLAGS, _THIS_PROCESSOR, f'-DGAME="{rules.as_posix()}"')
        _run(*_compiler(), *flags, _SOURCE, "-o", program, "-lm")
        network, _, samples = _run(program, variant, str(games), str(seed)).partition("\n\n")
    return network + "\n", [Sample(**json.loads(line)) for line in samples.splitlines()]


def _compiler() -> list[str]:
    if found := shutil.which("cc"):
        return [found]
    if importlib.util.find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "cc"]
    sys.exit('Training needs a C compiler. Install one, or run: pip install -e ".[cc]"')


def _run(*command: str | Path) -> str:
    """What a program prints. Its progress and its errors go straight to standard error."""
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"{Path(command[0]).name} failed, with status {done.returncode}.")
    return done.stdout


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=[box.id for box in catalog.BOXES])
    parser.add_argument("out", type=Path, help="the .json file to write or replace")
    parser.add_argument("--games", type=positive, required=True, help="how many to play")
    parser.add_argument("--variant", default="", help="one with a network: assimilation or designs")
    parser.add_argument("--seed", type=int, default=1, help="the same seed repeats the result")


def run(args: Namespace) -> None:
    check_output(args.out)
    if args.out.suffix != ".json":
        sys.exit(f"A network goes in a file whose name ends in .json, not in {args.out}.")
    network, _ = train(args.game, args.variant, args.games, args.seed)
    args.out.write_text(network, encoding="utf-8")
    print(f"Wrote {args.out}")
