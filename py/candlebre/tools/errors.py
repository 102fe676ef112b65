"""How a command reports a problem."""

import sys
from pathlib import Path

from candlebre.core.errors import printable


class CommandError(Exception):
    """A command cannot do its job. The message says why, and what to do."""


def complain(message: str) -> None:
    """Write to standard error, if there is one."""
    if sys.stderr:
        print("candlebre:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def check_output(file: Path | None) -> None:
    """For a long job: fail now, and not after it, if its result could not be written."""
    if file and not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent}.")
    if file and file.is_dir():
        raise CommandError(f"{file} is a folder. Name a file.")
