"""Someone's own function, `choose(match) -> str`, as a player in the arena."""

import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from zlib import crc32

from candlebre import api
from candlebre.ai.player import StrategyMaker
from candlebre.ai.selfplay import Player
from candlebre.ai.work import Work
from candlebre.core.errors import IllegalMove, printable, quoted
from candlebre.core.match import Match
from candlebre.tools.errors import CommandError

Bot = Callable[[api.Match], object]

_LONGEST_CAUSE = 200


class Forfeit(Exception):
    """A bot has lost its game by raising an error, or by an illegal move. The text is the cause."""


def is_bot(name: str) -> bool:
    return ":" in name or name.endswith(".py")


def player(name: str) -> Player:
    """The player for `FILE:FUNCTION`. Raises CommandError if that cannot be loaded."""
    _load(name)
    return partial(_move, name)


def _move(name: str, match: Match, strategy: StrategyMaker, seed: int) -> Work[str]:
    yield
    bot, rng = _load(name), random.Random(seed * 10_007 + len(match.plies))
    imagined = match.sight().imagine(type(match.game), rng)
    random.seed(rng.getrandbits(64))  # So that a bot which uses `random` repeats with --seed.
    try:
        with redirect_stdout(sys.stderr):  # Standard output may be JSON.
            move = bot(api.Match.of(imagined))
    except (Exception, SystemExit) as error:
        raise Forfeit(f"raised {_described(error, name)}") from None
    if not isinstance(move, str):
        raise Forfeit(f"returned {printable(repr(move)[:40])}, but a move is text.")
    try:
        match.copy().play(move)
    except IllegalMove as error:
        raise Forfeit(f"played {quoted(move)}: {error}") from None
    return move


def _parts(name: str) -> tuple[Path, str]:
    file, _, function = name.rpartition(":")
    if not file or not function.isidentifier():
        raise CommandError(f"Name a bot by its file and its function, like bot.py:choose: {name}")
    return Path(file), function


@cache
def _load(name: str) -> Bot:
    """Each process loads a bot once."""
    file, function = _parts(name)
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    # As for a script, the files beside it can be imported.
    sys.path.insert(0, str(file.resolve().parent))
    module = ModuleType(f"bot_{crc32(bytes(file.resolve())):x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    loader = SourceFileLoader(module.__name__, str(file))
    try:
        with redirect_stdout(sys.stderr):
            exec(loader.source_to_code(file.read_bytes(), str(file)), vars(module))
    except (Exception, SystemExit) as error:
        raise CommandError(f"{file} did not load: {_described(error, name)}") from None
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise CommandError(f"{file} has no function called {function}.")
    return bot


def _described(error: BaseException, name: str) -> str:
    """The error, and the last line of the bot's own file that led to it."""
    file = str(_parts(name)[0])
    text = printable(f"{type(error).__name__}: {str(error)[:_LONGEST_CAUSE]}".removesuffix(": "))
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    return f"{text} ({file}, line {lines[-1]})" if lines else text
