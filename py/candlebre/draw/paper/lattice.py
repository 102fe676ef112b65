"""Lays cut-outs in rows, and draws either side of them."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from candlebre.draw.geometry import Point, at, path
from candlebre.draw.kit import Cutout, Face, Shape
from candlebre.draw.markup import Markup, join, tag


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
    """With no `bleed` neighbours share their cuts, and every cut runs straight across."""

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
        """As many as fit, or fewer if that leaves the last row fuller and adds no row."""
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
