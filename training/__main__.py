"""`python -m training train|tune|mine|prove`, run from the root of a checkout."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from candlebre.core.errors import SetupError
from training import mine, prove, train, tune

COMMANDS = {
    "train": (train, "teach one of the computer's networks by self-play"),
    "tune": (tune, "fit the weights of its hand-made evaluation by self-play"),
    "mine": (mine, "find puzzles in self-play"),
    "prove": (prove, "prove every stored puzzle again"),
}


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m training")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
    except (SetupError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
