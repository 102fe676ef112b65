"""The `candlebre` command: its subcommands, their flags, and its exit statuses."""

import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from candlebre import api, catalog
from candlebre.core.errors import IllegalMove, RecordError
from candlebre.core.game import HOUSE_RULES, Tags
from candlebre.draw.paper import PAPERS
from candlebre.formats import diagram, links, record
from candlebre.formats.reading import read_any
from candlebre.i18n import ENGLISH
from candlebre.tools import arena, bots, config, languages
from candlebre.tools.batches import add_common_arguments, positive
from candlebre.tools.build import write_site
from candlebre.tools.checkout import write_file, zipped
from candlebre.tools.errors import CommandError, complain
from candlebre.tools.print.home import home_kit
from candlebre.tools.print.press import press_file, shop_files
from candlebre.tools.print.tin import PRESETS, Tin
from candlebre.tools.serve import serve
from candlebre.tools.site.assemble import site_files

INTERRUPTED = 130
_SIGNATURES = {".pdf": b"%PDF-", ".zip": b"PK\x03\x04"}


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parser().parse_args(words or ["--help"])
        args.run(args)
        if sys.stdout:
            sys.stdout.flush()
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (CommandError, RecordError, IllegalMove) as error:
        complain(str(error))
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    return 1


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="candlebre", description="Candle'Bre Games")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(
        name: str, run: Callable[[Namespace], None], summary: str, *parents: ArgumentParser
    ) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, parents=parents)
        command.set_defaults(run=run)
        return command

    site = ArgumentParser(add_help=False)
    site.add_argument(
        "--config", metavar="site.toml", type=Path, help="the owner's title, games and colours"
    )
    set_up = ArgumentParser(add_help=False)
    set_up.add_argument(
        "--set",
        type=_tag_and_value,
        action="append",
        default=[],
        metavar="TAG=VALUE",
        help='a set-up tag, such as variants=fortress or "army=922 454 643"; may be repeated',
    )

    command = add("serve", _serve, "serve the site on this machine and open it", site)
    command.add_argument("--port", type=port, default=8000, help="default 8000; 0 takes a free one")
    command.add_argument("--no-browser", action="store_true", help="do not open the site")

    command = add("build", _build, "write the whole static site, ready for any host", site)
    command.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")
    command.add_argument(
        "--url",
        type=_site_address,
        help="where the site will be, for link previews, WordPress and the QR codes of the kits",
    )

    summary = "check a record or a link, and print its last position and result"
    add("replay", _replay, summary).add_argument(
        "source",
        metavar="FILE|LINK",
        help="a link, or a file that holds a record or a link; - is standard input",
    )

    command = add("print", _print, "write a print-and-play kit as a PDF", set_up, site)
    command.add_argument("game", metavar="GAME", help=", ".join(box.id for box in catalog.BOXES))
    command.add_argument(
        "file",
        metavar="FILE.pdf",
        type=Path,
        help="the PDF to write; with --tin, a FILE.zip also gets card pictures and a mock-up",
    )
    command.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4"
    )
    command.add_argument("--url", help="the site's address, for a QR code beside the rules")
    command.add_argument(
        "--language",
        type=_language,
        help=f"{', '.join((ENGLISH, *languages.files()))}; default: site.toml's, or else {ENGLISH}",
    )
    edition = command.add_mutually_exclusive_group()
    edition.add_argument("--low-ink", action="store_true", help="outlines and pale tints")
    edition.add_argument(
        "--tin",
        metavar="SIZE",
        help=f"write the manufacturer's file instead, for a tin: {', '.join(PRESETS)}, "
        "or its inside size in mm, as LxWxD",
    )

    command = add("arena", _arena, "play computer against computer", set_up)
    add_common_arguments(command)
    command.add_argument(
        "player",
        type=_player_name,
        help="a level (5), with its habit (5+habit) or seconds a move (8@0.02); a bot "
        "(bot.py:choose); or random, greedy, or tester, who plays the workshop's games",
    )
    command.add_argument("opponent", type=_player_name, help="the same")
    command.add_argument("--games", type=positive, default=100, help="rounded up to whole pairs")
    command.add_argument("--records", type=Path, metavar="DIR", help="keep each game's record here")
    command.add_argument("--json", action="store_true", help="print the results as JSON")
    return parser


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _site_address(text: str) -> str:
    try:
        return config.site_address(text.strip())
    except RecordError:
        raise ArgumentTypeError("give an address such as https://example.org/games/") from None


def _language(text: str) -> str:
    try:
        return config.site_language(text.strip())
    except RecordError as error:
        raise ArgumentTypeError(str(error)) from None


def _player_name(name: str) -> str:
    if not bots.is_bot(name):  # A bot's code is run only once the arguments are known to be good.
        arena.read_player(name)
    return name


def _tag_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    name = name.strip().lower()
    if not (name and equals) or name in ("seed", "game"):
        raise ArgumentTypeError(f"{text!r} should be a set-up tag and its value, like size=5.")
    return name, value


def _options(args: Namespace) -> dict[str, str]:
    """What `--set` gives. A tag that holds a list gathers its repeats, and no other may repeat."""
    box = catalog.find(args.game)
    lists = {HOUSE_RULES, *(option.tag for option in box.rules.options if option.many)}
    if box.handicap and box.handicap.kind != "points":
        lists.add(box.rules.handicap_tag)
    found: dict[str, str] = {}
    for name, value in args.set:
        if name in found and name in map(str.lower, lists):
            found[name] += f" {value}"
        elif found.setdefault(name, value) != value:
            raise CommandError(f"--set gives {name} twice: as {found[name]}, and as {value}.")
    return found


def _site(args: Namespace) -> config.Site:
    site = config.load(args.config)
    return site._replace(url=args.url or site.url)


def _serve(args: Namespace) -> None:
    serve(config.load(args.config), args.port, open_browser=not args.no_browser)


def _build(args: Namespace) -> None:
    files = site_files(_site(args))
    write_site(args.folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({megabytes:.1f} MB) to {args.folder}")


def _arena(args: Namespace) -> None:
    arena.run(args, _options(args))


def _replay(args: Namespace) -> None:
    source: str = args.source
    # Not Path.exists, which raises an error for a name as long as a link.
    is_link = not os.path.exists(source) and _is_link(source)  # noqa: PTH110
    name = "the link" if is_link else "standard input" if source == "-" else source
    try:
        match, warnings, __ = read_any(source if is_link else _read_start(source))
    except RecordError as error:
        if is_link and "=" not in source:  # A file's name can look like a code.
            name = "there is no such file, and as a link"
        raise RecordError(f"{name}: {error}") from None
    for warning in warnings:
        complain(f"warning: {name}: {warning}")
    print(diagram.write(match))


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


def _print(args: Namespace) -> None:
    box, file = catalog.find(args.game), args.file
    tags, site = api.tags_of(box.rules, _options(args)), _site(args)
    with _naming(file):
        _check_destination(file, for_a_tin=args.tin is not None)
    tin = None if args.tin is None else Tin.read(args.tin)
    box.sample_game(tags)  # A bad set-up is refused here, where the refusal is in English.
    language = args.language or site.language or ENGLISH
    content = languages.speaking(language, _printed, args, tin, site, tags)
    what = f"on {PAPERS[args.paper].name}. Print it at actual size; page 2 says how"
    if tin:
        what = f"for a manufacturer. It fits a tin of {tin}"
    with _naming(file):
        write_file(file.resolve(), content)
    print(f"Wrote {file}: {box.title} {what}.")


def _printed(args: Namespace, tin: Tin | None, site: config.Site, tags: Tags) -> bytes:
    """The box is found here, so that it speaks this process's language."""
    box = catalog.find(args.game)
    if tin is None:
        return home_kit(box, args.paper, args.low_ink, site, tags)
    if args.file.suffix.lower() == ".zip":
        return zipped(shop_files(box, tin, args.paper, site, tags))
    return press_file(box, tin, args.paper, site, tags)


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


@contextmanager
def _naming(file: Path) -> Iterator[None]:
    """The system's error would name the temporary file beside this one."""
    try:
        yield
    except OSError as error:
        raise CommandError(f"{file} cannot be written: {error.strerror}.") from None
