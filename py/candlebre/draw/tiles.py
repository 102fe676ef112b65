"""A board that is larger than a sheet of paper, in tiles with tabs and marks for joining."""

from collections.abc import Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from candlebre.draw import marks
from candlebre.draw.geometry import Frame, at
from candlebre.draw.kit import Board
from candlebre.draw.markup import Markup, join, tag
from candlebre.draw.paper import TARGET_RADIUS, Paper, lines, target
from candlebre.draw.widths import fitting_size
from candlebre.i18n import _

TAB = 8
OVERRUN = 1.5
"""How far the picture runs past a seam, so that a join shows no white."""
_TARGET_GAP = TARGET_RADIUS + 0.4
_RIM = _TARGET_GAP + TARGET_RADIUS
JOINING = _(
    "Cut along every dashed line, through the round targets. Working back from the last sheet, "
    "glue each cut edge onto its neighbour’s grey tab, so that the targets are whole again. Then "
    "trim round the board. To make it fold, glue it to two pieces of stiff card with a hinge of "
    "tape behind."
)


class Span(NamedTuple):
    """A tile's extent one way. It has a tab unless it is first, and is cut unless it is last."""

    start: float
    end: float
    first: bool
    last: bool

    def padded(self, before: float, after: float, rim: float = 0) -> tuple[float, float]:
        """The start and the length, with room at each seam and at the rim of the board."""
        start = self.start - (rim if self.first else before)
        return start, self.end + (rim if self.last else after) - start


class Tile(NamedTuple):
    """One sheet of a board that is spread over several, each glued onto the next."""

    paper: Paper
    across: Span
    down: Span

    @property
    def frame(self) -> Frame:
        return self.across.start, self.down.start, *self._extent(0, 0)[2:]

    @property
    def printed(self) -> Frame:
        return self._extent(OVERRUN, OVERRUN, rim=0.3)

    @property
    def advice(self) -> tuple[str, ...]:
        if not (self.across.last and self.down.last):
            cutting = _("Cut along each dashed line, through its targets.")
        elif self.across.first and self.down.first:
            return ()
        else:
            # Translators: The tab is a grey strip, onto which the next sheet is glued.
            cutting = _("Keep the tab.")
        return cutting, _("Join the sheets before you trim the rim.")

    def title(self, tiles: Sequence["Tile"]) -> str:
        title = _("Board, sheet {number} of {count}") if len(tiles) > 1 else _("Board")
        return title.format(number=tiles.index(self) + 1, count=len(tiles))

    def plan(self, board: Board, tiles: Sequence["Tile"]) -> tuple[Frame, Markup]:
        """A small picture of where this sheet goes, and its frame."""
        width, height = board.size
        sheets = (
            tag(
                "rect", x=x, y=y, width=across, height=down, stroke=marks.INK,
                stroke_width=width / 70, fill=marks.BRASS if one == self else "none",
            )
            for one in tiles
            for x, y, across, down in [one.frame]
        )  # fmt: skip
        return (-width * 0.52, -height * 0.52, width * 1.04, height * 1.04), join(sheets)

    def picture(self, board: Markup, clip_id: str) -> Markup:
        """This part of the board's picture, in the middle of its sheet."""
        shown = self.printed
        x, y, width, height = self._extent(TAB, OVERRUN)
        left, top, room_across, room_down = self.paper.room
        clip = tag("rect", x=shown[0], y=shown[1], width=shown[2], height=shown[3])
        return tag(
            "g",
            tag("clipPath", clip, id=clip_id),
            _tab(self.across, self.down, upright=True),
            _tab(self.down, self.across, upright=False),
            tag("g", board, clip_path=f"url(#{clip_id})"),
            _seam_marks(self.across, self.down, upright=True),
            _seam_marks(self.down, self.across, upright=False),
            transform=at(left + (room_across - width) / 2 - x, top + (room_down - height) / 2 - y),
        )

    def _extent(self, before: float, after: float, rim: float = 0) -> Frame:
        (x, width), (y, height) = (
            span.padded(before, after, rim) for span in (self.across, self.down)
        )
        return x, y, width, height


def tiles_on(board: Board, paper: Paper) -> list[Tile]:
    """The fewest sheets, from left to right and then down. Empty if no seams will do."""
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
    advice = _("Glue here, under the sheet above")
    if upright:
        advice = _("Glue here, under the sheet to the left")
    place, length = (span.start - TAB / 2, (other.start + other.end) / 2), other.end - other.start
    return tag(
        "g",
        marks.plate(length, TAB, fill="#f1ece2"),
        marks.lettering(advice, 0, -OVERRUN / 2, fitting_size(advice, 3, length), "#6b6258"),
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
        None if span.last else lines([cut], "#fff", 0.2),
        None if span.last else lines([cut], marks.INK, 0.2, dashed=True),
        [target(*point(seam, rim)) for seam in seams for rim in rims],
    )
