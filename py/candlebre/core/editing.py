"""The contract between one game and the position editor."""

from abc import ABC, abstractmethod
from typing import ClassVar

from candlebre.core.game import AnyGame


class Editing(ABC):
    keeps_hands: ClassVar[bool] = False
    """Whether a position on the board goes with cards in hand."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def palette(self) -> tuple[str, ...]:
        """The pieces that can be put on the board under this set-up, each in one rotation."""
