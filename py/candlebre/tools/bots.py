"""Someone's own function, `choose(match) -> str`, as a player in the arena."""

import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from zlib import crc32

from candlebre import api
from candlebre.ai.player import StrategyMaker, rng_for_move
from candlebre.ai.selfplay import Player
from candlebre.ai.work import Work
from candlebre.core.errors import IllegalMove, clipped, printable, quoted
from candlebre.core.match import Match
from candlebre.tools.errors import CommandError

Bot = Callable[[api.Match], object]

_LONGEST_CAUSE = 200
_HELPERS: dict[Path, dict[str, ModuleType]] = {}
"""For each bot's folder, the modules that it has imported from there."""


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
    bot, rng = _load(name), rng_for_move(seed, len(match.plies))
    imagined = match.information_state().imagine(type(match.game), rng)
    random.seed(rng.getrandbits(64))  # So that a bot which uses `random` repeats with --seed.
    try:
        with _as_a_script(_parts(name)[0]):
            move = bot(api.Match.of(imagined))
    except (Exception, SystemExit) as error:
        raise Forfeit(f"raised {_described(error, name)}") from None
    if not isinstance(move, str):
        raise Forfeit(f"returned {clipped(repr(move))}, but a move is text.")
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
        advice = f" Try {file}.py:{function}" if Path(f"{file}.py").is_file() else ""
        raise CommandError(f"There is no file {file}.{advice}")
    module = ModuleType(f"bot_{crc32(bytes(file.resolve())):x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    loader = SourceFileLoader(module.__name__, str(file))
    try:
        with _as_a_script(file):
            exec(loader.source_to_code(file.read_bytes(), str(file)), vars(module))
    except (Exception, SystemExit) as error:
        raise CommandError(f"{file} did not load: {_described(error, name)}") from None
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise CommandError(f"{file} has no function called {function}.")
    return bot


@contextmanager
def _as_a_script(file: Path) -> Iterator[None]:
    """Let a bot import the files beside it. Another bot may have files of the same names."""
    folder = file.resolve().parent
    helpers, others = _HELPERS.setdefault(folder, {}), set(sys.modules)
    sys.modules.update(helpers)
    sys.path.insert(0, str(folder))
    try:
        with redirect_stdout(sys.stderr):  # Standard output may be JSON.
            yield
    finally:
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - others:
            if name in helpers or _is_from(folder, name):
                helpers[name] = sys.modules[name]
        for name in helpers:
            sys.modules.pop(name, None)


def _is_from(folder: Path, module: str) -> bool:
    """Whether a module, or the package that holds it, lies in the folder itself."""
    name = module.partition(".")[0]
    if name == "candlebre":
        return False
    top = sys.modules.get(name)
    places = getattr(top, "__path__", None) or [getattr(top, "__file__", None)]
    return any(place and Path(place).parent == folder for place in places)


def _described(error: BaseException, name: str) -> str:
    """The error, and the last line that led to it in the bot's file or in one beside it."""
    bots_file = _parts(name)[0]
    text = printable(f"{type(error).__name__}: {str(error)[:_LONGEST_CAUSE]}".removesuffix(": "))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.is_file() and file.resolve().parent == bots_file.resolve().parent:
            return f"{text} ({bots_file.with_name(file.name)}, line {frame.lineno})"
    return text
