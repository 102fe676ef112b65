"""The `candlebre` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from candlebre.core.errors import IllegalMove, RecordError
from candlebre.tools.errors import CommandError, complain

COMMANDS = {
    "serve": ("serve", "serve the site on this machine and open it"),
    "build": ("build", "write the whole static site, ready for any host"),
    "replay": ("replay", "check a record or a link, and print its last position and result"),
    "print": ("print.command", "write a print-and-play kit as a PDF"),
    "arena": ("arena", "play computer against computer"),
    "tune": ("training.tune", "fit the computer's weights by self-play"),
    "mine": ("training.mine", "find puzzles in self-play"),
}
INTERRUPTED = 130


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
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # Some are slow to import.
            module = import_module(f"candlebre.tools.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run_command=module.run)
    return parser


def _fail(message: str) -> int:
    complain(message)
    return 1
