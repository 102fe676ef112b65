"""Box: everything that one game brings."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, cast

from candlebre.core.game import AnyGame

if TYPE_CHECKING:
    from candlebre.ai.strategy import AnyStrategy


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

    def _part(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")
