"""A board spread over several sheets, each of which is glued onto the next."""

from itertools import combinations, pairwise, product
from typing import NamedTuple

from candlebre.draw import marks, paper
from candlebre.draw.geometry import Frame, at
from candlebre.draw.kit import Board
from candlebre.draw.markup import Markup, join, tag
from candlebre.draw.paper import Paper
from candlebre.tools.errors import CommandError
from candlebre.tools.print.ink import Ink

TAB = 8
OVERRUN = 1.5
"""How far the picture runs past a seam, so that a join shows no white."""
_TARGET_GAP = paper.TARGET_RADIUS + 0.4
_RIM = _TARGET_GAP + paper.TARGET_RADIUS


class Span(NamedTuple):
    """A tile's extent one way. It has a tab unless it is first, and is cut unless it is last."""

    start: float
    end: float
    first: bool
    last: bool

    def padded(self, before: float, after: float, rim: float = 0) -> tuple[float, float]:
        """Its start and length, with room at each seam and at the rim of the board."""
        start = self.start - (rim if self.first else before)
        return start, self.end + (rim if self.last else after) - start


class Tile(NamedTuple):
    paper: Paper
    across: Span
    down: Span

    @property
    def frame(self) -> Frame:
        return self.across.start, self.down.start, *self._extent(0, 0)[2:]

    def picture(self, ink: Ink) -> Markup:
        shown = self._extent(OVERRUN, OVERRUN, rim=0.3)
        x, y, width, height = self._extent(TAB, OVERRUN)
        left, top, room_across, room_down = self.paper.room
        clip = tag("rect", x=shown[0], y=shown[1], width=shown[2], height=shown[3])
        return tag(
            "g",
            tag("clipPath", clip, id="tile"),
            _tab(self.across, self.down, upright=True),
            _tab(self.down, self.across, upright=False),
            tag("g", ink.cropped(ink.kit.board.face.picture, shown), clip_path="url(#tile)"),
            _seam_marks(self.across, self.down, upright=True),
            _seam_marks(self.down, self.across, upright=False),
            transform=at(left + (room_across - width) / 2 - x, top + (room_down - height) / 2 - y),
        )

    def _extent(self, before: float, after: float, rim: float = 0) -> Frame:
        (x, width), (y, height) = (
            span.padded(before, after, rim) for span in (self.across, self.down)
        )
        return x, y, width, height


def tile(board: Board, paper: Paper) -> list[Tile]:
    """The fewest sheets, upright or sideways, from left to right and then down."""
    ways = [tiles for sheet in (paper, paper.sideways()) if (tiles := _tiles(board, sheet))]
    if not ways:
        raise CommandError(f"The board's seams are too far apart for {paper.name} paper.")
    return min(ways, key=len)


def _tiles(board: Board, paper: Paper) -> list[Tile]:
    _, _, width, height = paper.room
    rows = _spans(board.size[1], board.seams[1], height, _RIM)
    # Only a level seam has targets beside the board.
    columns = _spans(board.size[0], board.seams[0], width, _RIM if len(rows) > 1 else 0)
    return [Tile(paper, across, down) for down, across in product(rows, columns)]


def _spans(length: float, seams: tuple[float, ...], room: float, rim: float) -> list[Span]:
    """The fewest spans that fit, as even as the seams allow."""

    def split(chosen: tuple[float, ...]) -> list[Span]:
        edges = pairwise((-length / 2, *chosen, length / 2))
        return [Span(*ends, n == 0, n == len(chosen)) for n, ends in enumerate(edges)]

    def longest(spans: list[Span]) -> float:
        # A tile is centred with its tab, so the rim needs room at both ends.
        return max(
            span.padded(TAB, OVERRUN)[1] + (2 * rim if span.first or span.last else 0)
            for span in spans
        )

    for count in range(len(seams) + 1):
        best = min(map(split, combinations(seams, count)), key=longest)
        if longest(best) <= room:
            return best
    return []


def _tab(span: Span, other: Span, upright: bool) -> Markup:
    if span.first:
        return Markup()
    place = span.start - TAB / 2, (other.start + other.end) / 2
    return tag(
        "g",
        marks.plate(other.end - other.start, TAB, fill="#f1ece2"),
        marks.lettering(
            f"Glue here, under the sheet {'to the left' if upright else 'above'}",
            0,
            -OVERRUN / 2,
            3,
            "#6b6258",
        ),
        transform=at(*place, -90) if upright else at(*reversed(place)),
    )


def _seam_marks(span: Span, other: Span, upright: bool) -> Markup:
    """The line to cut along, and a target wherever a seam leaves the board."""

    def point(offset: float, along: float) -> tuple[float, float]:
        return (offset, along) if upright else (along, offset)

    start, length = other.padded(TAB, OVERRUN)
    seams, rims = [], []
    if not span.first:
        seams.append(span.start)
    if not span.last:
        seams.append(span.end)
    if other.first:
        rims.append(other.start - _TARGET_GAP)
    if other.last:
        rims.append(other.end + _TARGET_GAP)
    # The line is just on the waste side, so that cutting removes it.
    cut = point(span.end + 0.1, start), point(span.end + 0.1, start + length)
    return join(
        None if span.last else paper.lines([cut], "#fff", 0.2),
        None if span.last else paper.lines([cut], marks.INK, 0.2, dashed=True),
        [paper.target(*point(seam, rim)) for seam in seams for rim in rims],
    )
