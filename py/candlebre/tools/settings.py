"""The flag `--set TAG=VALUE`, by which a command is given a set-up."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence

from candlebre import catalog
from candlebre.core.game import HOUSE_RULES
from candlebre.tools.errors import CommandError


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="TAG=VALUE",
        help='a set-up tag, such as variants=fortress or "army=922 454 643"; may be repeated',
    )


def options(game: str, settings: Sequence[tuple[str, str]]) -> dict[str, str]:
    """A tag that holds a list gathers its repeats. Any other can have one value only."""
    rules = catalog.find(game).rules
    lists = {option.tag for option in rules.options if option.many} | {"Without", HOUSE_RULES}
    found: dict[str, str] = {}
    for name, value in settings:
        if name in found and name in map(str.lower, lists):
            found[name] += f" {value}"
        elif found.setdefault(name, value) != value:
            raise CommandError(f"--set gives {name} twice: as {found[name]}, and as {value}.")
    return found


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    name = name.strip().lower()
    if not (name and equals) or name in ("seed", "game"):
        raise ArgumentTypeError(f"{text!r} should be a set-up tag and its value, like size=5.")
    return name, value
