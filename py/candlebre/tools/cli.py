"""The `candlebre` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Protocol

from candlebre.core.errors import IllegalMove, RecordError
from candlebre.tools.errors import CommandError, complain

COMMANDS = {
    "serve": "serve the site on this machine and open it",
    "build": "write the whole static site, ready for any host",
    "replay": "check a record or a link, and print its last position and result",
    "print": "write a print-and-play kit as a PDF",
    "arena": "play computer against computer",
}
INTERRUPTED = 130


class Command(Protocol):
    """The module of a subcommand."""

    def add_arguments(self, parser: argparse.ArgumentParser, /) -> None:
        """Declare what the subcommand takes."""

    def run(self, arguments: argparse.Namespace, /) -> int:
        """Do the work, and return the exit status."""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser(words[0] if words else "").parse_args(words or ["--help"])
        status: int = arguments.run_command(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CommandError, RecordError, IllegalMove) as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    return status


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="candlebre", description="Candle'Bre Games")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = _load(name)
            module.add_arguments(command)
            command.set_defaults(run_command=module.run)
    return parser


def _load(name: str) -> Command:
    """Import only the chosen subcommand. All of them would more than double the time to start."""
    match name:
        case "serve":
            from candlebre.tools import serve

            return serve
        case "build":
            from candlebre.tools import build

            return build
        case "replay":
            from candlebre.tools import replay

            return replay
        case "print":
            from candlebre.tools.print import command

            return command
        case "arena":
            from candlebre.tools import arena

            return arena
    raise ValueError(f"There is no command {name}.")


def _fail(message: str) -> int:
    complain(message)
    return 1
