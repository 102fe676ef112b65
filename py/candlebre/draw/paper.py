"""Sheets for a home printer: sizes of paper, rows of cut-outs, and marks for the scissors."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil, dist, sqrt
from typing import NamedTuple

from candlebre.draw import marks
from candlebre.draw.geometry import Frame, Point, along, at, path
from candlebre.draw.kit import Cutout, Face, Part, Shape, titles
from candlebre.draw.markup import Markup, join, tag
from candlebre.i18n import _

SIDE_MARGIN = 7
HEAD, FOOT = 26, 22
"""The margins that hold a sheet's heading and its ruler."""
Line = tuple[Point, Point]
CUT_COLOUR = "#8f877b"
"""A grey that shows on dark cards and on white ones."""
TICK_GAP, TICK = 2.2, 3.3
TARGET_RADIUS = 2
FRONT_BLEED, BACK_BLEED = 1.5, 3
"""A printer strays further between its two sides than a hand does from a line."""
_SURROUND = TICK_GAP + TICK + 0.5
BEHIND = _("Print behind the page before. Cut from the front.")


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    def sideways(self) -> "Paper":
        return Paper(self.name, self.height, self.width)

    @property
    def room(self) -> Frame:
        return SIDE_MARGIN, HEAD, self.width - 2 * SIDE_MARGIN, self.height - HEAD - FOOT


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper(_("US Letter"), 215.9, 279.4)}


class Slot(NamedTuple):
    """Where one cut-out lies on the front of a sheet."""

    cutout: Cutout
    shape: Shape
    x: float
    y: float
    inverted: bool

    def corners(self, bleed: float = 0) -> list[Point]:
        way = -1 if self.inverted else 1
        return [(self.x + way * x, self.y + way * y) for x, y in self.shape.corners(bleed)]

    def fold(self) -> tuple[Point, Point]:
        return (self.x - self.shape.width / 2, self.y), (self.x + self.shape.width / 2, self.y)


class Lattice(NamedTuple):
    """Rows of one shape. With no `bleed`, neighbours share cuts that run straight across."""

    shape: Shape
    bleed: float = 0

    @property
    def cell(self) -> Point:
        if self.shape.pointed:
            height = self.shape.height + 3 * self.bleed
            return height * 2 / sqrt(3), height
        return self.shape.width + 2 * self.bleed, self.shape.height + 2 * self.bleed

    @property
    def step(self) -> float:
        return self.cell[0] / 2 if self.shape.pointed else self.cell[0]

    def columns(self, room: float, count: int) -> int:
        """As many columns as fit, or fewer if that leaves the last row fuller and adds no row."""
        most = int((room - self.cell[0]) // self.step) + 1
        return ceil(count / ceil(count / most)) if most > 0 else 0

    def size(self, count: int, columns: int) -> Point:
        width, height = self.cell
        return width + (min(count, columns) - 1) * self.step, ceil(count / columns) * height

    def slots(self, cutouts: Sequence[Cutout], columns: int, left: float, top: float) -> list[Slot]:
        width, height = self.cell
        slots = []
        for index, cutout in enumerate(cutouts):
            row, column = divmod(index, columns)
            inverted = self.shape.pointed and (row + column) % 2 == 1
            depth = (1 / 3 if inverted else 2 / 3) if self.shape.pointed else 1 / 2
            x, y = left + width / 2 + column * self.step, top + (row + depth) * height
            slots.append(Slot(cutout, self.shape, x, y, inverted))
        return slots


class Block(NamedTuple):
    part: Part
    slots: list[Slot]


class Sheet(NamedTuple):
    paper: Paper
    blocks: list[Block]

    @property
    def two_sided(self) -> bool:
        return any(block.part.two_sided for block in self.blocks)

    @property
    def title(self) -> str:
        return titles(block.part for block in self.blocks)

    @property
    def back_title(self) -> str:
        # Translators: The heading of the other side of a sheet. {name} is "Cards", for example.
        return _("{name}: backs").format(name=self.title)

    @property
    def advice(self) -> str:
        if any(block.part.shape.folded for block in self.blocks):
            # Translators: To score is to press a groove, along which card folds neatly.
            return _("Score the dashed lines, then cut along the grey lines.")
        return _("Cut along the grey lines.")

    def front(self) -> Markup:
        return join(
            [(fronts(slots, FRONT_BLEED), cut_guides(slots)) for _, slots in self.blocks],
            self._crosses() if self.two_sided else None,
        )

    def back(self) -> Markup:
        """The back has no cut lines, which would show on a card wherever the sides stray."""
        return join(
            [backs(slots, BACK_BLEED, self.paper.width) for _, slots in self.blocks],
            self._crosses(),
        )

    def _crosses(self) -> Markup:
        middle, y = self.paper.width / 2, self.paper.height - FOOT + 6
        return join(cross(middle + x, y) for x in (-18, 18))


def impose(parts: Sequence[Part], paper: Paper) -> list[Sheet]:
    """Fill each sheet from the top, and keep a part whole where one sheet can hold it."""
    _, top, width, height = paper.room
    sheets, y = [Sheet(paper, [])], top
    for part in parts:
        grid, rest = Lattice(part.shape), part.cutouts
        columns = grid.columns(width - 2 * _SURROUND, len(rest))
        if not columns or grid.cell[1] + 2 * _SURROUND > height:
            raise ValueError(f"The {part.name} are too large for {paper.name} paper.")
        while rest:
            rows = int((top + height - y - 2 * _SURROUND) // grid.cell[1])
            if rows * columns < len(rest) and sheets[-1].blocks:
                sheets.append(Sheet(paper, []))
                y = top
                continue
            batch, rest = rest[: rows * columns], rest[rows * columns :]
            across, down = grid.size(len(batch), columns)
            slots = grid.slots(batch, columns, (paper.width - across) / 2, y + _SURROUND)
            sheets[-1].blocks.append(Block(part, slots))
            y += down + 2 * _SURROUND + 2
    return sheets


def fronts(slots: Sequence[Slot], bleed: float) -> Markup:
    return _faces([(slot, slot.cutout.front) for slot in slots], bleed)


def backs(slots: Sequence[Slot], bleed: float, sheet_width: float) -> Markup:
    """The other side of a sheet that is turned over like the page of a book."""
    turned = [
        (slot._replace(x=sheet_width - slot.x), slot.cutout.back)
        for slot in slots
        if slot.cutout.back
    ]
    return _faces(turned, bleed)


def _faces(faces: Sequence[tuple[Slot, Face]], bleed: float) -> Markup:
    """Bleeds go down first, so that none spills onto a neighbour."""
    return join(
        [
            tag(
                "path",
                cls="ground",
                d=path(slot.corners()),
                fill="none",
                stroke=face.ground,
                stroke_width=2 * bleed,
                stroke_linejoin="round",
            )
            for slot, face in faces
        ],
        [
            tag("path", cls="ground", d=path(slot.corners(0.05)), fill=face.ground)
            for slot, face in faces
        ],
        [
            tag(
                "g",
                face.picture,
                cls="cutout",
                transform=at(slot.x, slot.y, 180 if slot.inverted else 0),
            )
            for slot, face in faces
        ],
    )


def cut_guides(slots: Sequence[Slot]) -> Markup:
    """A fine line along each cut, for scissors, and a mark beyond each end, for a ruler."""
    cuts = _merged(
        (corners[n - 1], corner)
        for corners in (slot.corners() for slot in slots)
        for n, corner in enumerate(corners)
    )
    folds = _merged(slot.fold() for slot in slots if slot.shape.folded)
    return join(
        lines(cuts, CUT_COLOUR, 0.18),
        lines([tick for cut in cuts for tick in ticks(cut)], marks.INK, 0.2),
        lines(folds, CUT_COLOUR, 0.18, dashed=True),
        lines([tick for fold in folds for tick in ticks(fold)], marks.INK, 0.2, dashed=True),
    )


def lines(segments: Iterable[Line], colour: str, width: float, dashed: bool = False) -> Markup:
    return join(
        tag(
            "path",
            d=path(segment, closed=False),
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dashed and "0.8 0.5",
        )
        for segment in segments
    )


def ticks(line: Line) -> list[Line]:
    return [
        (along(end, start, -TICK_GAP), along(end, start, -TICK_GAP - TICK))
        for start, end in (line, (line[1], line[0]))
    ]


def target(x: float, y: float) -> Markup:
    """A quartered circle, which shows at a glance whether two prints of it coincide."""
    r = TARGET_RADIUS
    return tag(
        "g",
        tag("circle", r=r, fill="#fff", stroke=marks.INK, stroke_width=0.2),
        tag("path", d=f"M0 0V{-r}A{r} {r} 0 0 1 {r} 0ZV{r}A{r} {r} 0 0 1 {-r} 0Z", fill=marks.INK),
        transform=at(x, y),
    )


def cross(x: float, y: float) -> Markup:
    """A mark that looks the same from behind, for holding a sheet up to the light."""
    return tag(
        "g",
        tag("circle", r=1.5),
        tag("path", d="M-2.6 0H2.6M0-2.6V2.6"),
        fill="none",
        stroke=marks.INK,
        stroke_width=0.25,
        transform=at(x, y),
    )


def _merged(edges: Iterable[Line]) -> list[Line]:
    """One line for all the edges that lie along it."""
    merged: list[Line] = []
    for edge in edges:
        line = next((line for line in merged if _in_line(line, edge)), None)
        if line:
            merged[merged.index(line)] = max(combinations(line + edge, 2), key=_length)
        else:
            merged.append(edge)
    return merged


def _in_line(line: Line, edge: Line) -> bool:
    (x1, y1), (x2, y2) = line
    areas = (abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) for x, y in edge)
    return max(areas) / _length(line) < 0.01


def _length(line: Line) -> float:
    return dist(*line)
