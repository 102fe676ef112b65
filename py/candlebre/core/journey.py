"""The shape of a game's journey: the set-ups in which its eight opponents are met."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.core.figure import Figure

SHORT, USUAL, FULL = PACES = "short", "usual", "full"
"""Each opponent can be met in the short game, in a stage of their own, or in the full game."""


class Tip(NamedTuple):
    """A picture and a few words, which lie on the board until the player touches a piece."""

    figure: Figure
    beaten: str = ""
    """The cells whose pieces are crossed out."""


class Stage(NamedTuple):
    """One game against the computer."""

    title: str
    """What is new in this stage."""
    side: str
    """The player's side, which must not be one that loses in self-play."""
    tags: Mapping[str, str] = {}
    lesson: str = "basics"
    placed: bool = True
    """Whether the armies are placed for the players, in a game that has placing."""
    tips: tuple[Tip, ...] = ()
    """What is new, for someone who knows the stages before."""


class Journey(NamedTuple):
    stages: tuple[Stage, ...]
    """One for each level. The last is the designer's full game."""
    short: Stage
    """A game of about three minutes, for a small child."""
    tips: tuple[Tip, ...] = ()
    """How pieces fight, and the goal, for someone who has not won yet."""

    def stage(self, level: int, pace: str) -> Stage:
        return {SHORT: self.short, FULL: self.stages[-1]}.get(pace, self.stages[level - 1])
