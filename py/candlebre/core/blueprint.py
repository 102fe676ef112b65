"""A designer's own board, start and moves while they are drawn up, playable or not."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from candlebre.core import setup
from candlebre.core.errors import SetupError, quoted
from candlebre.core.game import HOUSE_RULES, Option, Tags
from candlebre.core.reach import Reach
from candlebre.i18n import _


class Mover(NamedTuple):
    """A kind of piece."""

    label: str
    side: int
    tag: str
    """The tag for its reach."""
    usual: Reach


class StartingPoint(NamedTuple):
    title: str
    note: str
    tags: Tags


class BoardPattern(NamedTuple):
    """What a designer may choose in a game on a square board."""

    size: Option
    start_tag: str
    handicap_tag: str
    """The tag that lists the cells which start empty."""
    movers: Mapping[str, Mover]
    """By piece."""
    king: str
    """The piece of which there is exactly one."""
    escape: str
    """The house rule by which that piece wins on the edge."""
    usual_start: Callable[[int, Tags], dict[str, str]]
    starting_points: tuple[StartingPoint, ...]


class Mirror(StrEnum):
    ALL_ROUND = auto()
    LEFT_AND_RIGHT = auto()
    OFF = auto()


class Blueprint:
    """Each change returns a whole new set of tags. Making one raises SetupError for a bad tag."""

    def __init__(self, pattern: BoardPattern, tags: Tags) -> None:
        self.pattern, self._tags = pattern, tags
        (size,) = pattern.size.chosen_in(setup.read_options([pattern.size], tags))
        self.size = int(size)
        self.cells = setup.grid_cells(self.size, self.size)
        self.reach = {
            piece: Reach.read(mover.tag, tags[mover.tag]) if mover.tag in tags else mover.usual
            for piece, mover in pattern.movers.items()
        }
        self._usual = start = pattern.usual_start(self.size, tags)
        self.is_painted = pattern.start_tag in tags
        if self.is_painted:
            painted = setup.read_pieces(pattern.start_tag, tags[pattern.start_tag], self.cells)
            start = {self.cells[cell]: piece for cell, piece in painted.items()}
        for piece in {*start.values()} - pattern.movers.keys():
            message = _("There is no piece {piece}.")
            raise SetupError(message.format(piece=quoted(piece)), pattern.start_tag)
        given_up = tags.get(pattern.handicap_tag, "").split()
        self.pieces = {cell: piece for cell, piece in start.items() if cell not in given_up}
        """The start, after any handicap. Painting makes that handicap a part of the start."""

    @property
    def has_escape(self) -> bool:
        return self.pattern.escape in self._tags.get(HOUSE_RULES, "").split()

    def resized(self, size: str) -> dict[str, str]:
        """The new board has its usual start."""
        if size == str(self.size):
            return dict(self._tags)
        option = self.pattern.size
        others = self._but(option.tag, self.pattern.start_tag, self.pattern.handicap_tag)
        return others | setup.read_options([option], {option.tag: size})

    def with_reach(self, piece: str, reach: Reach) -> dict[str, str]:
        mover = self.pattern.movers[piece]
        return self._but(mover.tag) | ({} if reach == mover.usual else {mover.tag: reach.write()})

    def with_pieces(self, pieces: Mapping[str, str]) -> dict[str, str]:
        start = setup.write_pieces({cell: pieces[cell] for cell in self.cells if cell in pieces})
        others = self._but(self.pattern.start_tag, self.pattern.handicap_tag)
        return others if pieces == self._usual else others | {self.pattern.start_tag: start}

    def painted(self, stroke: Sequence[str], piece: str, mirror: Mirror) -> dict[str, str]:
        """The pieces after a stroke of a brush. One that starts on the brush's own piece rubs out.

        The king's brush moves him, and no other brush touches him.
        """
        king = self.pattern.king
        if piece == king:
            return {at: p for at, p in self.pieces.items() if p != king} | {stroke[-1]: king}
        paint = "" if self.pieces.get(stroke[0]) == piece else piece
        touched = (image for cell in stroke for image in self._images(cell, mirror))
        pieces = self.pieces | {cell: paint for cell in touched if self.pieces.get(cell) != king}
        return {cell: pieces[cell] for cell in pieces if pieces[cell]}

    def cleared(self) -> dict[str, str]:
        """The king alone."""
        return {cell: piece for cell, piece in self.pieces.items() if piece == self.pattern.king}

    def ways_to_weaken(self, side: int) -> list[tuple[str, list[str]]]:
        """Each is a piece to add, or "" to take one away, and the cells in the order to try them.

        The side loses its farthest pieces or its nearest, or the other side gains some.
        """
        king, movers = self.pattern.king, self.pattern.movers
        own = [at for at, p in self.pieces.items() if p != king and movers[p].side == side]
        empty = [cell for cell in self.cells if cell not in self.pieces]
        added = next(p for p in movers if p != king and movers[p].side != side)
        return [
            ("", self._in_pairs(own, is_far_first=True)[:-1]),
            (added, self._in_pairs(empty, is_far_first=movers[king].side == side)),
            ("", self._in_pairs(own, is_far_first=False)[:-1]),
        ]

    def _in_pairs(self, cells: Sequence[str], is_far_first: bool) -> list[str]:
        """By distance from the king. Opposite cells go in turn, so that no flank is left bare."""
        x, y = setup.coordinates(next(iter(self.cleared())))
        offsets = {(a - x, b - y): cell for cell in cells for a, b in [setup.coordinates(cell)]}
        ranked = sorted(offsets, key=lambda to: to[0] ** 2 + to[1] ** 2, reverse=is_far_first)
        paired = (offsets.get((way * dx, way * dy)) for dx, dy in ranked for way in (1, -1))
        return list(dict.fromkeys(filter(None, paired)))

    def _images(self, cell: str, mirror: Mirror) -> Iterable[str]:
        (x, y), last = setup.coordinates(cell), self.size - 1
        images = [(x, y)] if mirror is Mirror.OFF else [(x, y), (last - x, y)]
        if mirror is Mirror.ALL_ROUND:
            images += [(x, last - y) for x, y in images]
            images += [(y, x) for x, y in images]
        return (self.cells[y * self.size + x] for x, y in images)

    def _but(self, *dropped: str) -> dict[str, str]:
        return {tag: value for tag, value in self._tags.items() if tag not in dropped}
