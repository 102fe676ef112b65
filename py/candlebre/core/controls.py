"""The contract for making one game's moves by hand, and for editing its positions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, NamedTuple

from candlebre.core import setup
from candlebre.core.game import AnyGame, Gesture, Piece


class Formation(NamedTuple):
    name: str
    note: str
    placings: str
    """The moves that place it, for either side."""
    score: int = 0
    """Its percentage in `benchmarks/formations.py`."""


class Controls(ABC):
    """The defaults suit a game whose pieces move from cell to cell, and do not turn."""

    can_set_up: ClassVar[bool] = False
    """Whether the game starts with placing, which `set_up_move` can do for both sides."""
    formations: ClassVar[tuple[Formation, ...]] = ()
    keeps_hands: ClassVar[bool] = False
    """Whether a position in the editor goes with cards in hand."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def palette(self) -> tuple[str, ...]:
        """The pieces that the editor offers under this set-up, each in one rotation.

        A piece whose loss decides the game comes after the others of its side.
        """

    def is_unique(self, piece: str) -> bool:
        """Whether the editor moves a piece that is put down again, and makes no second."""
        return self.keeps_hands

    def rotations(self, piece: str) -> tuple[str, ...]:
        """The different ways in which a piece can lie: this one, then each turn anticlockwise."""
        return (piece,)

    def waste(self, piece: str, cell: str) -> int:
        """How many of a piece's best numbers would face the rim, where they never fight."""
        return 0

    def defence(self, piece: str, cell: str, board: Mapping[str, str]) -> int:
        """How well a piece would cover its open edges, compared with its other rotations."""
        return 0

    def sheltered(self, piece: str, cell: str, board: Mapping[str, str]) -> tuple[int, ...]:
        """The places of a card's numbers that no enemy can come up against on this cell."""
        return ()

    def set_up_move(self, position: Any, rng: Random) -> str:
        """A sensible way to place the next piece, found at once, or "" after the last."""
        return ""

    def can_form(self, position: Any) -> bool:
        """Whether the side to move has pieces to place, in any order that it likes."""
        return False

    def as_placed_by_mover(self, position: Any, placings: str) -> list[str]:
        """The moves that are left of a formation, or none if the mover's pieces do not fit it."""
        return []

    def surplus(self, board: Mapping[str, str]) -> str:
        """Why no game could come to hold these pieces, although the rules would play on, or ""."""
        return ""

    def spell(self, gesture: Gesture) -> str:
        """The move that a hand tried to make, legal or not, so that the rules can say why."""
        return f"{gesture.source}-{gesture.target}"

    def hand_size(self, position: Any) -> int:
        """The places to keep in each hand, so that the board holds still as hands change."""
        if not self.game.view(position, None).hands:
            return 0
        hands = self.game.view(self.game.start, None).hands
        return max(len(set(hand)) for hand in hands.values())

    def tray_size(self) -> int:
        """The most pieces that one side can take off the board."""
        return 0

    def in_danger(self, position: Any) -> set[str]:
        """The cells of the side to move that the other side could take next.

        Players see these, so they must not depend on a hidden card.
        """
        return set()

    def alarm(self, position: Any) -> str:
        """A cell on which the game could be won next. Otherwise ""."""
        return ""


class CardControls(Controls):
    """For cards that have a number on each edge."""

    @abstractmethod
    def neighbours(self, cell: str) -> Mapping[int, str]:
        """The cell that each of a card's numbers faces, by its place. The rim is left out."""

    def rotations(self, piece: str) -> tuple[str, ...]:
        side, face = self.game.read_piece(piece)
        return tuple(self.game.write_piece(Piece(side, turned)) for turned in setup.rotations(face))

    def waste(self, piece: str, cell: str) -> int:
        face, inward = self.game.read_piece(piece).face, self.neighbours(cell)
        return sum(digit == max(face) and place not in inward for place, digit in enumerate(face))

    def defence(self, piece: str, cell: str, board: Mapping[str, str]) -> int:
        face = self.game.read_piece(piece).face
        facing = self.neighbours(cell).items()
        return sum(int(face[place]) for place, other in facing if other not in board)
