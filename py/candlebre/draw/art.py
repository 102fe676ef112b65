"""The contract between one game's art and everything that shows it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar, NamedTuple

from candlebre.core.game import CHARACTERS, AnyGame
from candlebre.core.setup import coordinates, rotations
from candlebre.draw import marks
from candlebre.draw.geometry import Frame, Point, around, at, corners, outline, turned
from candlebre.draw.markup import Markup, join, tag


class Spot(NamedTuple):
    """The middle of a cell, and the direction of the edge that a card's first number faces."""

    x: float
    y: float
    tilt: int = 0


BOARD, PIECES, BACK, PICTURE = "board", "pieces", "back", "picture"
"""The kinds of prize."""
Look = Mapping[str, Any]
"""The styles in use, by kind of prize. Each game's art has its own types of style.

Under `CHARACTERS` it may also have the cards' `Characters`.
"""
PLAIN: Look = {}


class Character(NamedTuple):
    """Who a card is. This changes no rule."""

    name: str = ""
    colour: str = ""
    picture: str = ""
    """The id of one of our pictures, or of a drawing or a photo."""
    own_picture: Markup = Markup()
    """That drawing or photo, 20 units across, if this device has it."""


NOBODY = Character()
Characters = Mapping[str, Sequence[Character]]
"""By a card's highest rotation, the character of each of its copies."""


def character_of(characters: Characters, numbers: str, copy: int = 0) -> Character:
    copies = characters.get(max(rotations(numbers), default=""), ()) if characters else ()
    return copies[copy] if copy < len(copies) else NOBODY


class Prize(NamedTuple):
    """Something to keep and use, which a game's stars win."""

    id: str
    """A player's choice is stored by this, so it cannot change."""
    kind: str
    title: str
    stars: int
    style: Any = None
    """What the art is given in its `Look`. A picture has none, and its id names the face."""


class Art(ABC):
    """A board and its pieces, in millimetres about the origin, turned by `quarters`."""

    edges: ClassVar[int] = 4
    reach: ClassVar[float]
    """The distance from the middle of a cell to its edges."""
    number_reach: ClassVar[float] = 0
    """The distance from the middle of a card to the middle of each of its numbers."""
    number_radius: ClassVar[float] = 0
    """The room that each number has."""
    has_home_rows: ClassVar[bool] = False
    """Whether the board should turn to face the player."""
    label_colour: ClassVar[str] = marks.BRASS
    label_share: ClassVar[float] = 1 / 31
    """The size of the coordinates, as a share of the board's shorter side."""
    defs: ClassVar[Markup] = Markup()
    """Paints and shapes that the art refers to by id."""

    def __init__(self, game: AnyGame, quarters: int = 0, look: Look = PLAIN) -> None:
        """`quarters` counts the board's quarter turns, clockwise."""
        self.game, self.look = game, look
        self.quarters = quarters % 4
        self._copy, self._for_copies = 0, {0: self}
        self.spots = {
            cell: Spot(*turned(spot.x, spot.y, quarters), (spot.tilt + 90 * quarters) % 360)
            for cell in game.cells
            for spot in [self.locate(*coordinates(cell))]
        }
        width, height = map(abs, turned(*self.size(), quarters))
        self.frame: Frame = (-width / 2, -height / 2, width, height)

    @abstractmethod
    def size(self) -> Point:
        """The width and height of the board before it is turned."""

    @abstractmethod
    def locate(self, column: int, row: int) -> Spot:
        """Where a cell is before the board is turned. Both count from 0, at a1."""

    @abstractmethod
    def surface(self) -> Markup:
        """The empty board, without lettering."""

    @abstractmethod
    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        """A piece about the origin. Its numbers stand upright for a reader at `facing`."""

    def character(self, numbers: str) -> Character:
        """Who the card with these numbers is. A hidden card has none, and so is nobody."""
        return character_of(self.look.get(CHARACTERS, {}), numbers, self._copy)

    def for_copy(self, number: int) -> "Art":
        """The art for one of several cards with the same numbers, counted from 0."""
        if number not in self._for_copies:
            self._for_copies[number] = copy(self)
            self._for_copies[number]._copy = number
        return self._for_copies[number]

    def labels(self) -> Iterable[tuple[str, float, float]]:
        """Each column's letter and each row's number, and where it stands."""
        return ()

    def label_size(self) -> float:
        return min(self.size()) * self.label_share

    def ornaments(self) -> Markup:
        """What stays upright on the empty board however it is turned, placed by `spots`."""
        return Markup()

    def pool_card(self, card: str) -> Markup:
        """A card that is there to be picked."""
        return self.piece(card, self.hand_tilt)

    def pool_heading(self, best: str) -> Markup:
        """What stands in the pool before the cards with this best number."""
        return Markup()

    def fallen(self, piece: str, tilt: int, facing: int) -> Markup:
        """A piece without its `relic`."""
        return self.piece(piece, tilt, facing)

    def relic(self, piece: str) -> Markup:
        """What flies off a piece as it falls, such as a crown."""
        return Markup()

    def badge(self, side: str) -> Markup:
        """A side's mark, 20 units across."""
        return marks.glass_token((marks.RED, marks.BLUE)[self.game.sides.index(side)], 10)

    @property
    def hand_tilt(self) -> int:
        """The `tilt` of a piece in a hand."""
        return 90 * self.quarters

    def ground(self) -> Markup:
        """The empty board, turned and lettered."""
        size = self.label_size()
        return join(
            tag("g", self.surface(), transform=at(0, 0, 90 * self.quarters)),
            self.ornaments(),
            [
                marks.lettering(text, *turned(x, y, self.quarters), size, self.label_colour)
                for text, x, y in self.labels()
            ],
        )

    def placed(self, cell: str, piece: str, facing: int = 0) -> Markup:
        """A piece on its cell."""
        x, y, tilt = self.spots[cell]
        return tag("g", self.piece(piece, tilt, facing), transform=at(x, y))

    def outline(self, cell: str, scale: float = 1) -> str:
        """The path round a cell, about its middle."""
        return outline(self.edges, self.reach * scale, self.spots[cell].tilt)

    def piece_frame(self, tilt: int) -> Frame:
        """The frame that holds one piece, about the origin."""
        return around(corners(self.edges, self.reach, tilt))

    def crop(self, cells: Iterable[str]) -> Frame:
        """The frame that holds these cells, with a small margin."""
        points = [
            (spot.x + x, spot.y + y)
            for spot in map(self.spots.__getitem__, cells)
            for x, y in corners(self.edges, self.reach, spot.tilt)
        ]
        return around(points, self.reach / 8)

    def corner(self, cell: str) -> Point:
        """A place for a sign: inside the cell's upper right corner."""
        x, y, tilt = self.spots[cell]
        right, down = max(
            corners(self.edges, self.reach * 0.66, tilt), key=lambda p: p[0] - 2 * p[1]
        )
        return x + right, y + down

    def between(self, one: str, other: str) -> Point:
        """The point halfway between the middles of two cells."""
        first, second = self.spots[one], self.spots[other]
        return (first.x + second.x) / 2, (first.y + second.y) / 2
