"""`candlebre print`: write a game as a PDF, whole or not at all."""

import argparse
from pathlib import Path

from candlebre import api, catalog
from candlebre.draw.paper.stationery import PAPERS
from candlebre.tools import settings
from candlebre.tools.checkout import write_file
from candlebre.tools.errors import CommandError
from candlebre.tools.print.home import home_kit
from candlebre.tools.print.press import press_file
from candlebre.tools.print.tin import Tin


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(box.id for box in catalog.BOXES))
    parser.add_argument("file", metavar="FILE.pdf", type=Path, help="the PDF to write")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument("--url", help="the site's address, for a QR code beside the rules")
    settings.add_argument(parser)
    edition = parser.add_mutually_exclusive_group()
    edition.add_argument("--low-ink", action="store_true", help="outlines and pale tints")
    edition.add_argument(
        "--tin",
        metavar="LxWxD",
        help="write the manufacturer's file instead, for a tin of this inside size in mm",
    )


def run(arguments: argparse.Namespace) -> int:
    box, file = catalog.find(arguments.game), arguments.file
    tags = api.tags_of(box.rules, settings.options(box.id, arguments.set))
    try:
        _check_destination(file)
    except OSError as error:
        raise _unwritable(file, error) from None
    if arguments.tin is None:
        pdf = home_kit(box, arguments.paper, arguments.low_ink, arguments.url, tags)
        what = f"on {PAPERS[arguments.paper].name}. Print it at actual size; page 2 says how"
    else:
        tin = Tin.read(arguments.tin)
        pdf = press_file(box, tin, arguments.paper, arguments.url, tags)
        what = f"for a manufacturer. It fits a tin of {tin}"
    try:
        write_file(file.resolve(), pdf)
    except OSError as error:
        raise _unwritable(file, error) from None
    print(f"Wrote {file}: {box.title} {what}.")
    return 0


def _check_destination(file: Path) -> None:
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Name a file, such as {file / 'kit.pdf'}.")
    if file.suffix.lower() != ".pdf":
        raise CommandError(f"{file} does not end in .pdf, and a kit is a PDF.")
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent} to write {file.name} in.")
    if file.exists() and not (file.is_file() and _is_replaceable(file)):
        raise CommandError(f"{file} exists and is not a PDF, so it was left alone.")


def _is_replaceable(file: Path) -> bool:
    with file.open("rb") as old:
        return old.read(5) in (b"%PDF-", b"")


def _unwritable(file: Path, error: OSError) -> CommandError:
    return CommandError(f"{file} cannot be written: {error.strerror}.")
