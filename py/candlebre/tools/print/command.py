"""`candlebre print`: write a game as a PDF, whole or not at all."""

import argparse
from pathlib import Path

from candlebre import api, catalog
from candlebre.draw.paper import PAPERS
from candlebre.tools import config, settings
from candlebre.tools.checkout import write_file, zipped
from candlebre.tools.errors import CommandError
from candlebre.tools.print.home import home_kit
from candlebre.tools.print.press import press_file
from candlebre.tools.print.shop import shop_files
from candlebre.tools.print.tin import PRESETS, Tin

_SIGNATURES = {".pdf": b"%PDF-", ".zip": b"PK\x03\x04"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(box.id for box in catalog.BOXES))
    parser.add_argument(
        "file",
        metavar="FILE.pdf",
        type=Path,
        help="the PDF to write; with --tin, a FILE.zip also gets card pictures and a mock-up",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument("--url", help="the site's address, for a QR code beside the rules")
    settings.add_argument(parser)
    config.add_argument(parser)
    edition = parser.add_mutually_exclusive_group()
    edition.add_argument("--low-ink", action="store_true", help="outlines and pale tints")
    edition.add_argument(
        "--tin",
        metavar="SIZE",
        help=f"write the manufacturer's file instead, for a tin: {', '.join(PRESETS)}, "
        "or its inside size in mm, as LxWxD",
    )


def run(arguments: argparse.Namespace) -> int:
    box, file = catalog.find(arguments.game), arguments.file
    tags = api.tags_of(box.rules, settings.options(box.id, arguments.set))
    site = config.load(arguments.config)
    site = site._replace(url=arguments.url or site.url)
    try:
        _check_destination(file, for_a_tin=arguments.tin is not None)
    except OSError as error:
        raise _unwritable(file, error) from None
    if arguments.tin is None:
        content = home_kit(box, arguments.paper, arguments.low_ink, site, tags)
        what = f"on {PAPERS[arguments.paper].name}. Print it at actual size; page 2 says how"
    else:
        tin = Tin.read(arguments.tin)
        if file.suffix.lower() == ".zip":
            content = zipped(shop_files(box, tin, arguments.paper, site, tags))
        else:
            content = press_file(box, tin, arguments.paper, site, tags)
        what = f"for a manufacturer. It fits a tin of {tin}"
    try:
        write_file(file.resolve(), content)
    except OSError as error:
        raise _unwritable(file, error) from None
    print(f"Wrote {file}: {box.title} {what}.")
    return 0


def _check_destination(file: Path, for_a_tin: bool) -> None:
    suffix = file.suffix.lower()
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Name a file, such as {file / 'kit.pdf'}.")
    if for_a_tin and suffix not in _SIGNATURES:
        raise CommandError(f"{file} does not end in .pdf or .zip.")
    if not for_a_tin and suffix != ".pdf":
        raise CommandError(f"{file} does not end in .pdf, and a kit is a PDF.")
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent} to write {file.name} in.")
    if file.exists() and not (file.is_file() and _is_replaceable(file, _SIGNATURES[suffix])):
        raise CommandError(
            f"{file} exists and is not a {suffix[1:].upper()}, so it was left alone."
        )


def _is_replaceable(file: Path, signature: bytes) -> bool:
    with file.open("rb") as old:
        return old.read(len(signature)) in (signature, b"")


def _unwritable(file: Path, error: OSError) -> CommandError:
    return CommandError(f"{file} cannot be written: {error.strerror}.")
