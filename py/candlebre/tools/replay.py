"""`candlebre replay`: check a record, and print where it ends."""

import argparse
import os
import sys
from pathlib import Path

from candlebre.core.errors import RecordError
from candlebre.formats import diagram, links, record
from candlebre.formats.reading import read_any
from candlebre.tools.errors import CommandError, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="FILE|LINK",
        help="a link, or a file that holds a record or a link; - is standard input",
    )


def run(arguments: argparse.Namespace) -> int:
    source: str = arguments.source
    # Not Path.exists, which raises an error for a name as long as a link.
    is_link = not os.path.exists(source) and _is_link(source)  # noqa: PTH110
    name = "the link" if is_link else "standard input" if source == "-" else source
    try:
        match, warnings = read_any(source if is_link else _read_start(source))
    except RecordError as error:
        if is_link and "=" not in source:  # A file's name can look like a code.
            name = "there is no such file, and as a link"
        raise RecordError(f"{name}: {error}") from None
    for warning in warnings:
        complain(f"warning: {name}: {warning}")
    print(diagram.write(match))
    return 0


def _is_link(text: str) -> bool:
    if links.find(text, warn=lambda _: None):
        return True
    if text.startswith(("http://", "https://")):
        raise CommandError("This link holds no game. A game's link has #play= or #record= in it.")
    return False


def _read_start(name: str) -> bytes:
    """Just enough of the file to tell that it is past the limit."""
    enough = record.LIMIT_MB * 1_000_000 + 1
    if name == "-":
        if sys.stdin is None:
            raise CommandError("Standard input is closed. Give a file or a link instead.")
        return sys.stdin.buffer.read(enough)
    with Path(name).open("rb") as file:
        return file.read(enough)
