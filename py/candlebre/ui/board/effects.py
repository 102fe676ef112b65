"""The actors of an animation, and the effects that give a fight its weight."""

from typing import Self

from candlebre.draw import diagram, marks
from candlebre.draw.art import Art
from candlebre.draw.geometry import Point, path, toward
from candlebre.draw.markup import Markup, join, tag
from candlebre.ui.host import Keyframe

_GOLD = "#ffd45e"


def pose(
    opacity: float = 1,
    x: float = 0,
    y: float = 0,
    turn: float = 0,
    size: float = 1,
    wide: float = 1,
) -> Keyframe:
    transform = f"translate({x:.1f}px,{y:.1f}px) rotate({turn:.0f}deg) scale({size * wide},{size})"
    return {"opacity": opacity, "transform": transform, "easing": "ease-in-out"}


class StandIn:
    """A picture of a piece or of an effect, and its poses by time."""

    def __init__(self, place: Point, picture: Markup, first: Keyframe, piece: str = "") -> None:
        self.place, self.picture, self.piece = place, picture, piece
        self._poses = [(0, first)]

    def act(self, start: int, *poses: tuple[int, Keyframe]) -> Self:
        """Hold still until `start`, then take each pose that many milliseconds after it."""
        self._poses.append((start, self._poses[-1][1]))
        self._poses += [(start + after, pose) for after, pose in poses]
        return self

    def frames(self, length: int) -> list[Keyframe]:
        """It keeps its last pose until the end, which comes after `length` milliseconds."""
        poses = [*self._poses, (length, self._poses[-1][1])]
        return [{**pose, "offset": time / length} for time, pose in poses]


def number(
    art: Art, cell: str, other: str, ours: int, theirs: int, facing: int, start: int, time: int
) -> StandIn:
    """One side of a fight. The higher number is gold and swells, and the lower one sinks back."""
    radius = art.number_radius
    disc = tag(
        "circle",
        r=radius,
        fill=_GOLD if ours > theirs else marks.PARCHMENT,
        stroke=marks.INK,
        stroke_width=radius / 10,
    )
    picture = join(disc, marks.numeral(str(ours), 0, 0, radius * 1.7, marks.INK, facing))
    place, (x, y, _) = diagram.number_place(art, cell, other), art.spots[cell]
    back = {"x": (x - place[0]) * 0.7, "y": (y - place[1]) * 0.7}
    raised, size = pose(size=1.7, **back), 2.3 if ours > theirs else 1.7
    after = pose(size=size, **back) if ours >= theirs else pose(0)
    return StandIn(place, picture, pose(0)).act(
        start,
        (time // 4, raised),
        (time // 2, raised),
        (time * 2 // 3, after),
        (time - 30, after),
        (time, {**after, "opacity": 0}),
    )


def sparks(art: Art, cell: str, start: int, time: int) -> StandIn:
    rays = "".join(
        path([toward(angle, art.reach * 0.8), toward(angle, art.reach * 1.15)], closed=False)
        for angle in range(15, 360, 30)
    )
    picture = tag("path", d=rays, stroke=_GOLD, stroke_width=art.reach / 9, stroke_linecap="round")
    burst = StandIn(art.spots[cell][:2], picture, pose(0, size=0.6))
    return burst.act(start, (time // 4, pose(size=1.1)), (time, pose(0, size=1.8)))


def shock(art: Art, cell: str, piece: str, start: int, time: int) -> list[StandIn]:
    """A wave across the board, and whatever flies off the fallen piece."""
    place, reach = art.spots[cell][:2], art.reach
    ring = tag("circle", r=reach, fill="none", stroke=_GOLD, stroke_width=reach / 12)
    wave = StandIn(place, ring, pose(0)).act(start, (20, pose()), (time, pose(0, size=8)))
    relic = StandIn(place, art.relic(piece), pose(0, x=reach * 2.5, size=1.7)).act(
        start,
        (20, pose(x=reach * 2.5, size=1.7)),
        (time // 2, pose(x=reach * 4, y=-reach * 3, turn=200, size=2.6)),
        (time, pose(0, x=reach * 5.5, y=reach, turn=420, size=2.2)),
    )
    return [wave, relic]


def shake(start: int) -> StandIn:
    """The poses of the whole board, in pixels."""
    jolts = [(60 * step, pose(y=jolt)) for step, jolt in enumerate((7, -5, 3, -2, 0), 1)]
    return StandIn((0, 0), Markup(), pose()).act(start, *jolts)
