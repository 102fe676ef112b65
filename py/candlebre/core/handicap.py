"""The contract for a game's handicap."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from candlebre.core.game import AnyGame, Tags

Given = Mapping[str, Sequence[str]]
"""For each side, what it gives away."""


class Handicap(ABC):
    """What the sides can give away from one set-up. Each thing given is one step of handicap."""

    kind: ClassVar[Literal["cells", "cards", "points"]]
    """How the things are named: by the cells on which they start, as pieces, or not at all."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def givable(self, side: str) -> list[str]:
        """All that a side has to give, given or not, in the order in which we suggest it."""

    @abstractmethod
    def given(self, side: str) -> list[str]:
        """What the side has given in this set-up."""

    def write(self, given: Given) -> str:
        """The value of the game's `handicap_tag`."""
        return " ".join(thing for things in given.values() for thing in things)

    def most(self, side: str) -> int:
        """How many of `givable`, from its start, the rules let a side give."""
        return len(self.givable(side)) - 1

    def room(self, side: str) -> int:
        """How many more things a side can give."""
        return max(self.most(side) - len(self.given(side)), 0)

    def suggest(self, steps: Mapping[str, int]) -> dict[str, list[str]]:
        """What is given already, and for each side so many things more, as far as it can."""
        chosen = {}
        for side in self.game.sides:
            given, left = self.given(side), self.givable(side)[: self.most(side)]
            for thing in given:
                if thing in left:
                    left.remove(thing)
            chosen[side] = given + left[: max(min(steps.get(side, 0), self.room(side)), 0)]
        return chosen

    def tags(self, base: Tags, given: Given) -> dict[str, str]:
        """`base` with this handicap in place of its own."""
        others = {tag: value for tag, value in base.items() if tag != self.game.handicap_tag}
        value = self.write(given)
        return others | {self.game.handicap_tag: value} if value else others
