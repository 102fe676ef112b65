"""How a command reports a problem."""

import sys

from candlebre.core.errors import printable


class CommandError(Exception):
    """A command cannot do its job. The message says why, and what to do."""


def complain(message: str) -> None:
    """Write to standard error, if there is one."""
    if sys.stderr:
        print("candlebre:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
