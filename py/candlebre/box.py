"""Box: everything that one game brings."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, cast

from candlebre.core.game import AnyGame

if TYPE_CHECKING:
    from candlebre.ai.strategy import AnyStrategy
    from candlebre.core.controls import Controls
    from candlebre.core.teaching import Lesson, Rulebook
    from candlebre.draw.art import Art
    from candlebre.draw.kit import Kit


class Box(NamedTuple):
    """A game's rules, and the package that holds its other parts, each loaded when first used."""

    rules: type[AnyGame]
    package: str
    blurb: str
    credit: str

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def title(self) -> str:
        return self.rules.title

    @property
    def strategy(self) -> "Callable[[AnyGame], AnyStrategy]":
        return cast("Callable[[AnyGame], AnyStrategy]", self._part("strategy").STRATEGY)

    @property
    def art(self) -> "type[Art]":
        return cast("type[Art]", self._part("art").ART)

    @property
    def controls(self) -> "type[Controls]":
        return cast("type[Controls]", self._part("controls").CONTROLS)

    @property
    def lessons(self) -> "tuple[Lesson, ...]":
        return cast("tuple[Lesson, ...]", self._part("lessons").LESSONS)

    @property
    def rulebook(self) -> "Rulebook":
        return cast("Rulebook", self._part("rulebook").RULEBOOK)

    @property
    def kit(self) -> "Kit | None":
        """None for a game that cannot be printed."""
        return cast("Kit", self._part("kit").KIT) if find_spec(f"{self.package}.kit") else None

    def _part(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")
