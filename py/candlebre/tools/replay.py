"""`candlebre replay`: check a record, and print where it ends."""

import argparse
import sys
from pathlib import Path

from candlebre import Match
from candlebre.core import code, record
from candlebre.core.errors import RecordError, printable
from candlebre.core.text import read_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a record or a share link; - is standard input"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        text = read_text(_read_start(arguments.file), "game record", record.LIMIT_MB)
        match = Match.from_code(text) if code.is_code(text) else Match.from_record(text)
    except RecordError as error:
        source = "standard input" if arguments.file == "-" else arguments.file
        raise RecordError(f"{source}: {error}") from None
    print(report(match))
    return 0


def report(match: Match) -> str:
    view, count = match.view(None), len(match.moves)
    lines = [f"{match.game.title}, after {count} move{'' if count == 1 else 's'}"]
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


def _read_start(name: str) -> bytes:
    """Just enough of the file to tell that it is past the limit."""
    enough = record.LIMIT_MB * 1_000_000 + 1
    if name == "-":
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
