"""`candlebre replay`: check a record, and print where it ends."""

import argparse
import os
import sys
from pathlib import Path

from candlebre.core.errors import RecordError, printable
from candlebre.core.match import Match
from candlebre.formats import links, record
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
        raise RecordError(f"{name}: {error}") from None
    for warning in warnings:
        complain(f"warning: {name}: {warning}")
    print(report(match))
    return 0


def report(match: Match) -> str:
    view, count = match.view(None), len(match.moves)
    moves = "1 move" if count == 1 else f"{count} moves"
    lines = [f"{match.game.title}, after {moves}"]
    lines += [
        printable(f"{name}: {' '.join(value.split())}") for name, value in match.notes.items()
    ]
    lines += ["", *_diagram(match.game.cells, view.board), ""]
    if view.score:
        lines.append("Score: " + ", ".join(f"{side} {n}" for side, n in view.score.items()))
    if result := match.result:
        verdict = f"win for {result.winner}" if result.winner else "draw"
        lines.append(f"Result: {verdict} ({result.reason})")
    else:
        lines.append(f"Result: not finished, {match.turn} to move")
    return "\n".join(lines)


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


def _diagram(cells: tuple[str, ...], board: dict[str, str]) -> list[str]:
    """The cells as a table of letters by numbers, whatever the shape of the real board."""
    letters = sorted({cell[0] for cell in cells})
    numbers = sorted({int(cell[1:]) for cell in cells}, reverse=True)
    shown = dict.fromkeys(cells, ".") | board
    width = max(map(len, shown.values()))
    rows = [(str(n), [shown.get(f"{letter}{n}", "") for letter in letters]) for n in numbers]
    return [
        f"{label:>2}  {' '.join(entry.center(width) for entry in row)}".rstrip()
        for label, row in [*rows, ("", letters)]
    ]
