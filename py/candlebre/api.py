"""The public Python interface. Nothing in the package depends on it but the commands."""

import warnings
from collections.abc import Iterable, Mapping
from math import inf
from random import Random
from typing import Self

from candlebre import catalog
from candlebre.ai import levels, player, work
from candlebre.core import match, time_control
from candlebre.core.errors import RecordWarning, SetupError, quoted
from candlebre.core.game import AnyGame
from candlebre.core.notation import plain
from candlebre.core.setup import listed
from candlebre.formats import code, diagram, reading, record


class Match(match.Match):
    """One game, from its set-up to its result.

    This class adds the public ways to make and write a match. They need the catalog, which needs
    the games, which need `core.match.Match`, so that class cannot have them without a cycle.
    """

    @classmethod
    def new(cls, game: str, *, seed: int | None = None, **options: object) -> Self:
        """Start a game. Options are its record tags in lower case; `seed` fixes any deal."""
        rules = catalog.find(str(game)).rules
        tags = tags_of(rules, options, also=(time_control.TAG,))
        control = time_control.read(tags.pop(time_control.TAG, ""))
        return cls(rules(rules.deal(tags, Random(seed))), time_control=control)

    @classmethod
    def from_record(cls, text: str | bytes) -> Self:
        return cls._from_reading(reading.read_record(text))

    def to_record(self) -> str:
        return record.write(self)

    @classmethod
    def from_code(cls, text: str) -> Self:
        return cls._from_reading(reading.read_code(text))

    def to_code(self) -> str:
        return code.write(self)

    @classmethod
    def _from_reading(cls, read: reading.Reading) -> Self:
        for warning in read.warnings:
            warnings.warn(warning, RecordWarning, stacklevel=3)
        return cls.of(read.match)

    @classmethod
    def of(cls, inner: match.Match) -> Self:
        """Give the public methods to one of the package's own matches. For the commands only."""
        public = cls(inner.game)
        vars(public).update(vars(inner))
        return public

    def __str__(self) -> str:
        return diagram.write(self)


def choose_move(
    match: match.Match, level: int = 8, seed: int | None = None, seconds: float | None = None
) -> str:
    """The computer's move. A seed makes it repeatable, unless `seconds` replaces the budget."""
    settings = levels.find_level(level)
    if seed is not None and not isinstance(seed, int):
        raise ValueError(f"A seed is a whole number, not {seed!r}.")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < inf):
        raise ValueError(f"seconds must be a number above 0, not {seconds!r}.")
    match.check_unfinished()
    box = catalog.find(match.game.id)
    strategy = box.computer.STRATEGY
    meter = work.Meter(settings.work) if seconds is None else work.Timer(seconds)
    seed = Random().getrandbits(32) if seed is None else seed
    return work.finish(
        player.think(match.information_state(), box.rules, strategy, settings, seed, meter)
    )


def tags_of(
    rules: type[AnyGame], options: Mapping[str, object], also: Iterable[str] = ()
) -> dict[str, str]:
    """The set-up tags that the options of `Match.new` stand for, before any deal."""
    known = {tag.lower(): tag for tag in (*rules.setup_tags(), *also)}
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
    return tags


def _tag_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return " ".join(f"{cell}:{piece}" for cell, piece in value.items())
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join(map(str, value))
    return str(value)
