"""A strategy whose evaluation is a weighted sum, which `candlebre tune` fits by self-play."""

import json
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from random import Random
from typing import ClassVar

from candlebre.ai.strategy import Strategy
from candlebre.core.game import Game, M, P, Tags

Weights = Mapping[str, Mapping[str, int]]
"""For each stage of a game, the weight of each feature."""


class Weighted(Strategy[P, M]):
    guesses: ClassVar[Mapping[str, int]]
    """Each feature in order, with the weight from which tuning starts."""
    stages: ClassVar[tuple[str, ...]]
    """The kinds of position that have weights of their own."""
    weights_file: ClassVar[Path]

    def __init__(self, game: Game[P, M], weights: Weights | None = None) -> None:
        """Without `weights`, use those in `weights_file`."""
        super().__init__(game)
        weights = _stored(self.weights_file) if weights is None else weights
        self.weights = [
            tuple(weights.get(stage, {}).get(name, guess) for name, guess in self.guesses.items())
            for stage in self.stages
        ]

    @classmethod
    def sparring_setup(cls, tags: Tags, rng: Random) -> Tags:
        """The set-up of a tuning game, given a random one."""
        return tags

    @abstractmethod
    def stage(self, position: P) -> int:
        """An index into `stages`."""

    @abstractmethod
    def features(self, position: P) -> Sequence[int]:
        """The measurements that `guesses` names."""

    def viewpoint(self, position: P) -> int:
        """The side for which `features` and `weigh` speak."""
        return position.turn

    def weigh(self, position: P) -> int:
        """The weighted sum of the features, from the side that `viewpoint` names."""
        score: int = sum(map(mul, self.weights[self.stage(position)], self.features(position)))
        return score


@cache
def _stored(file: Path) -> Weights:
    weights: Weights = json.loads(file.read_text(encoding="utf-8"))
    return weights
