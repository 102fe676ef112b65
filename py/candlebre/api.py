"""The public Python interface: the core, joined to the catalog."""

import warnings
from collections.abc import Callable, Iterable
from math import inf
from random import Random
from typing import NamedTuple, Self

from candlebre import catalog
from candlebre.core import match
from candlebre.core.errors import IllegalMove, RecordError, RecordWarning, SetupError, Warn, quoted
from candlebre.core.notation import plain
from candlebre.core.setup import listed
from candlebre.formats import code, links, record
from candlebre.formats.record import AnyMatch
from candlebre.formats.text import read_text

WARNING_LIMIT = 3


class Match(match.Match):
    """One game, from its set-up to its result."""

    @classmethod
    def new(cls, game: str, *, seed: int | None = None, **options: object) -> Self:
        """Start a game. Options are its record tags in lower case; `seed` fixes any deal."""
        rules = catalog.find(str(game)).rules
        known = {tag.lower(): tag for tag in rules.setup_tags()}
        tags: dict[str, str] = {}
        for name, value in options.items():
            if name.lower() not in known:
                raise SetupError(
                    f"{rules.title} has no option {quoted(name)}. It has {listed(known, 'and')}."
                )
            if value is not None:
                tag, text = known[name.lower()], plain(_tag_value(value).replace(",", " "))
                if tags.setdefault(tag, text) != text:
                    raise SetupError(f"{tag} is given twice, with different values.", tag)
        return cls(rules(rules.deal(tags, Random(seed))))

    @classmethod
    def from_record(cls, text: str | bytes) -> Self:
        return _warning(lambda warn: record.read(text, catalog.games(), cls, warn))

    def to_record(self) -> str:
        return record.write(self)

    @classmethod
    def from_code(cls, text: str) -> Self:
        return _warning(lambda warn: _read_code(text, cls, warn))

    def to_code(self) -> str:
        return code.write(self)


class Reading(NamedTuple):
    """A game that was read, and what its reader should be told."""

    match: Match
    warnings: list[str]


def read_record(text: str | bytes) -> Reading:
    return Reading(*_collect(lambda warn: record.read(text, catalog.games(), Match, warn)))


def read_link(fields: links.Fields) -> Reading:
    return Reading(*_collect(lambda warn: _read_fields(fields, Match, warn)))


def read_any(data: str | bytes) -> Reading:
    """The game in a record, in a code, or in a link with any text round it."""

    def read(warn: Warn) -> Match:
        text = read_text(data, "game record", record.LIMIT_MB, warn)
        if fields := links.find(text, warn):
            return _read_fields(fields, Match, warn)
        return record.read(text, catalog.games(), Match, warn)

    return Reading(*_collect(read))


def choose_move(
    match: match.Match, level: int = 8, seed: int | None = None, seconds: float | None = None
) -> str:
    """The computer's move. A seed makes it repeatable, unless `seconds` replaces the budget."""
    from candlebre.ai import levels, player, work  # The page fetches these when first needed.

    settings = levels.find_level(level)
    if seed is not None and not isinstance(seed, int):
        raise ValueError(f"A seed is a whole number, not {seed!r}.")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < inf):
        raise ValueError(f"seconds must be a number above 0, not {seconds!r}.")
    if match.result:
        raise IllegalMove(f"The game is over ({match.result.reason}).")
    box = catalog.find(match.game.id)
    strategy = box.strategy
    meter = work.Meter(settings.work) if seconds is None else work.Timer(seconds)
    seed = Random().getrandbits(32) if seed is None else seed
    return work.finish(player.think(match.sight(), box.rules, strategy, settings, seed, meter))


def _read_code(text: str, kind: type[AnyMatch], warn: Warn) -> AnyMatch:
    fields = links.find(text, warn) if isinstance(text, str) and len(text) <= links.LIMIT else None
    return _read_fields(fields or {"play": text}, kind, warn)


def _read_fields(fields: links.Fields, kind: type[AnyMatch], warn: Warn) -> AnyMatch:
    name = next((name for name in links.WITH_A_GAME if name in fields), None)
    if name is None:
        raise RecordError("This link leads to a page of the site, and holds no game.")
    if name in ("record", "review"):
        return record.read(links.record_in(fields[name], warn), catalog.games(), kind, warn)
    return code.read(fields[name], catalog.games(), kind, warn)


def _collect(read: Callable[[Warn], AnyMatch]) -> tuple[AnyMatch, list[str]]:
    """A refusal carries the warnings too, because one of them is often its real cause."""
    given: list[str] = []

    def warn(warning: str) -> None:
        if warning not in given and len(given) < WARNING_LIMIT:
            given.append(warning)

    try:
        return read(warn), given
    except RecordError as error:
        if not given:
            raise
        raise RecordError("\n".join([str(error), *given])) from None


def _warning(read: Callable[[Warn], AnyMatch]) -> AnyMatch:
    found, given = _collect(read)
    for warning in given:
        warnings.warn(warning, RecordWarning, stacklevel=3)
    return found


def _tag_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return " ".join(f"{cell}:{piece}" for cell, piece in value.items())
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join(map(str, value))
    return str(value)
