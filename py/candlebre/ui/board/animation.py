"""A move's events as an animation, in their true order.

The board holds the final position at once, so input is never blocked. Its pieces come to their
places by `transform`, and stand-ins act for those that have gone.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from candlebre.core.game import Event
from candlebre.draw import diagram, marks
from candlebre.draw.art import Art
from candlebre.draw.geometry import Point, path, toward
from candlebre.draw.markup import Markup, classes, join, tag
from candlebre.play.perspective import LastMove
from candlebre.ui.board import racks
from candlebre.ui.board.pictures import layer, piece_id
from candlebre.ui.board.scene import Scene
from candlebre.ui.host import Animation, Keyframe, Sounds, Track

_GOLD = "#ffd45e"
# These times are in milliseconds.
TRAVEL, LANDING, FIGHT, DEFEAT, FALL, ROTATION = 300, 130, 440, 360, 1300, 160
LONGEST = 3600
SLOW = 3
"""How many times as long a fight takes when it is shown slowly."""


class Manner(NamedTuple):
    landed: bool
    """Whether the player has already put the piece on its target."""
    slowly: bool
    ends_game: bool


def of_move(scene: Scene, move: LastMove, manner: Manner) -> tuple[Animation, Sounds]:
    script = _Script(scene, move, manner)
    last_defeat = next((event for event in reversed(move.events) if event.defeats), None)
    for event in move.events:
        if event.kind == "pick":
            script.sounds.append((0, "pick"))
        elif event.kind in ("move", "place"):
            script.arrive(event)
        elif event.is_fight:
            script.fight(event)
        elif event.piece:
            script.flip(event)
        elif manner.ends_game and event is last_defeat:
            script.fall(event)
        else:
            script.knock_away(event)
    longest = LONGEST * SLOW // 2 if manner.slowly else LONGEST
    # A long chain is squeezed into less time.
    pace = min(1, longest / max(script.time, 1))
    duration = int(script.time * pace)
    sounds = [(int(time * pace), name) for time, name in script.sounds]
    return script.animation(duration), sounds


def of_rotation(scene: Scene, element: str, before: str) -> Animation:
    """The held piece turning from how it lay before."""
    start = Pose(turn=_angle_between(scene, before, scene.held.piece))
    return Animation(Markup(), [Track(element, [start.frame(), Pose().frame()], ROTATION)], 0)


class Pose(NamedTuple):
    opacity: float = 1
    x: float = 0
    y: float = 0
    turn: float = 0
    size: float = 1
    wide: float = 1

    def frame(self, width: float = 100, origin: Point = (0, 0)) -> dict[str, str | float]:
        """`width` is that of what moves, so that the keyframe suits a board of any size."""
        x, y = (origin[0] + self.x) * 100 / width, (origin[1] + self.y) * 100 / width
        scale = f"scale({self.size * self.wide},{self.size})"
        transform = f"translate({x:.1f}%,{y:.1f}%) rotate({self.turn:.0f}deg) {scale}"
        return {"opacity": self.opacity, "transform": transform, "easing": "ease-in-out"}


class Actor:
    """A piece or an effect, and its poses by time."""

    def __init__(self, place: Point, picture: Markup, first: Pose, piece: str = "") -> None:
        self.place, self.picture, self.piece = place, picture, piece
        self._poses = [(0, first)]
        self.falls = False
        """Set for a piece that topples, in front of everything."""

    def act(self, start: int, *poses: tuple[int, Pose]) -> Self:
        """Hold still until `start`, then take each pose that many milliseconds after it."""
        self._poses.append((start, self._poses[-1][1]))
        self._poses += [(start + after, pose) for after, pose in poses]
        return self

    def frames(self, length: int, width: float, origin: Point = (0, 0)) -> list[Keyframe]:
        """The keyframes for `length` milliseconds. The last pose is kept until the end."""
        poses = dict.fromkeys([*self._poses, (length, self._poses[-1][1])])
        return [pose.frame(width, origin) | {"offset": time / length} for time, pose in poses]


class _Script:
    """The actors and sounds of one move, built up event by event."""

    def __init__(self, scene: Scene, move: LastMove, manner: Manner) -> None:
        self._scene, self._art, self._before = scene, scene.art, move.board_before
        self._landed = manner.landed
        self._travel_time = LANDING if manner.landed else TRAVEL
        self._fight_time = FIGHT * SLOW if manner.slowly else FIGHT
        self._defeat_time = DEFEAT * 2 if manner.slowly else DEFEAT
        self.time = 0
        self.sounds: list[tuple[int, str]] = []
        self.pieces: list[Actor] = []
        self.effects: list[Actor] = []
        self.shake_at: int | None = None
        self._removed: list[str] = []
        self._on_cell: dict[str, Actor] = {}
        sources = [event.source for event in move.events if event.kind == "move"]
        for cell in dict.fromkeys(event.cell for event in move.events):
            if cell in self._before and cell not in sources:
                self._enter(cell, self._before[cell], Pose())

    def arrive(self, event: Event) -> None:
        """The piece is lifted, carried, and set down with a knock."""
        time = self._travel_time
        if self._landed or not event.source:
            poses = [(time * 3 // 4, Pose(size=0.95))]
            first = Pose(size=1.15) if self._landed else Pose(0, size=1.7)
        else:
            x, y, turn = self._way_back(event)
            first = Pose(x=x, y=y, turn=turn)
            aloft = Pose(x=x / 2, y=y / 2, turn=turn / 2, size=1.25)
            poses = [(time * 2 // 5, aloft), (time * 5 // 6, Pose(size=0.95))]
        self._enter(event.cell, event.piece, first).act(0, *poses, (time, Pose()))
        self.sounds.append((time * 3 // 4, "place"))
        self.time = max(self.time, time)

    def fight(self, event: Event) -> None:
        """The two numbers rise from their cards and meet."""
        art, time = self._art, self._fight_time
        start, end = art.spots[event.source], art.spots[event.cell]
        x, y = (end.x - start.x) / 7, (end.y - start.y) / 7
        self._on_cell[event.source].act(
            self.time,
            (time // 4, Pose(x=-x / 2, y=-y / 2)),
            (time // 2, Pose(x=x, y=y)),
            (time, Pose()),
        )
        ours, theirs = event.numbers
        meetings = (
            (event.source, event.cell, ours, theirs),
            (event.cell, event.source, theirs, ours),
        )
        for cell, other, number, against in sorted(meetings, key=lambda meeting: meeting[2]):
            facing = self._scene.facing(self._on_cell[event.source].piece)
            self.effects.append(
                _fight_number(art, cell, other, number, against, facing, self.time, time)
            )
        self.sounds.append((self.time + time // 2, "clash"))
        self.time += time

    def flip(self, event: Event) -> None:
        """The piece jumps, and turns over to show what takes its place."""
        time, half = self._defeat_time, self._defeat_time // 2
        edge_on = Pose(size=1.3, wide=0)
        self._on_cell[event.cell].act(self.time, (half, edge_on))
        successor = self._enter(event.cell, event.piece, edge_on)
        successor.act(self.time + half, (half * 2 // 3, Pose(size=1.15)), (half, Pose()))
        self.effects.append(_sparks(self._art, event.cell, self.time + half, half))
        self.sounds.append((self.time, event.kind))
        self.time += time

    def knock_away(self, event: Event) -> None:
        """The piece flies off toward the tray of whoever took it."""
        self.time = max(self.time, self._travel_time * 2 // 3)
        beaten, time, reach = self._on_cell[event.cell], self._defeat_time, self._art.reach
        self._removed.append(beaten.piece)
        way = -1 if self._scene.owner(beaten.piece) == self._scene.near_side else 1
        tossed = Pose(x=reach / 2, y=way * reach, turn=40, size=1.25)
        gone = Pose(0, x=reach, y=way * reach * 5, turn=200, size=0.5)
        beaten.act(self.time, (time // 3, tossed), (time, gone))
        self.effects.append(_sparks(self._art, event.cell, self.time, time))
        self.sounds.append((self.time, "remove"))
        self.time += time

    def fall(self, event: Event) -> None:
        """The piece whose loss ends the game reels, topples, and shakes the table."""
        self.time = max(self.time, self._travel_time * 2 // 3)
        art, beaten = self._art, self._on_cell[event.cell]
        reach, impact = art.reach, FALL // 2
        lying = {"x": reach * 1.5, "y": reach / 2, "turn": 90, "size": 1.7}
        beaten.act(
            self.time,
            (impact // 3, Pose(y=-reach, turn=-14, size=2)),
            (impact * 2 // 3, Pose(x=reach / 3, y=-reach, turn=10, size=2)),
            (impact, Pose(**lying)),
            (impact + 1, Pose(0, **lying)),
        )
        picture = self._scene.art_for(event.cell).fallen(
            beaten.piece, art.spots[event.cell].tilt, self._scene.facing(beaten.piece)
        )
        fallen = Actor(beaten.place, picture, Pose(0, **lying)).act(
            self.time + impact,
            (1, Pose(**lying)),
            (FALL // 3, Pose(**lying)),
            (FALL - impact, Pose(0, **lying)),
        )
        self._removed.append(beaten.piece)
        beaten.falls = True
        self.effects.append(fallen)
        self.shake_at = self.time + impact
        self.effects += _shock(art, event.cell, beaten.piece, self.shake_at, FALL - impact)
        self.sounds += [(self.time, "clash"), (self.shake_at, "fall")]
        self.time += FALL

    def animation(self, duration: int) -> Animation:
        hidden = [
            Track(element, [Pose(0).frame()] * 2, duration) for element in self._new_in_trays()
        ]
        stand_ins, tracks = self._cast(self.pieces, "actor", duration)

        def effects() -> Animation:
            stand_ins, tracks = self._cast(self.effects, "effect", duration)
            if self.shake_at is not None:
                tracks.append(
                    Track("board", _shake(self.shake_at).frames(self.time, 100), duration)
                )
            return Animation(stand_ins, tracks, duration)

        return Animation(stand_ins, tracks + hidden, duration, effects if self.effects else None)

    def _cast(self, actors: list[Actor], kind: str, duration: int) -> tuple[Markup, list[Track]]:
        """A piece that is still on the board acts for itself. Any other actor gets a stand-in."""
        art, board, width = self._art, self._scene.view.board, 2 * self._art.reach
        standing = {actor: cell for cell, actor in self._on_cell.items() if cell in board}
        pictures, tracks = [], []
        for number, actor in enumerate(actors):
            element, origin = f"{kind}-{number}", actor.place
            if actor in standing:
                element, origin = piece_id(standing[actor]), (0, 0)
            else:
                pictures.append(
                    layer(art, element, actor.picture, classes(kind, falling=actor.falls))
                )
            tracks.append(Track(element, actor.frames(self.time, width, origin), duration))
        return join(pictures), tracks

    def _new_in_trays(self) -> Iterator[str]:
        for side, taken in self._scene.trays.items():
            new = sum(self._scene.owner(piece) != side for piece in self._removed)
            yield from (racks.taken_id(side, len(taken) - back - 1) for back in range(new))

    def _enter(self, cell: str, piece: str, first: Pose) -> Actor:
        x, y, tilt = self._art.spots[cell]
        picture = self._scene.art_for(cell).piece(piece, tilt, self._scene.facing(piece))
        self._on_cell[cell] = Actor((x, y), picture, first, piece)
        self.pieces.append(self._on_cell[cell])
        return self._on_cell[cell]

    def _way_back(self, event: Event) -> tuple[float, float, float]:
        """Where a piece comes from, and at what angle, as seen from where it arrives."""
        start, end = self._art.spots[event.source], self._art.spots[event.cell]
        before = self._before[event.source]
        turn = _angle_between(self._scene, before, event.piece, start.tilt - end.tilt)
        return start.x - end.x, start.y - end.y, turn


def _angle_between(scene: Scene, before: str, after: str, tilt: float = 0) -> float:
    """The smallest angle from which a piece turns to lie as `after`. `tilt` is its cells' own."""
    rotations, edges = scene.controls.rotations(before), scene.art.edges
    angles = [
        (tilt + steps * 360 / edges + 180) % 360 - 180
        for steps in range(edges)
        if rotations[steps % len(rotations)] == after
    ]
    return min(angles, key=abs, default=0)


def _fight_number(
    art: Art, cell: str, other: str, ours: int, theirs: int, facing: int, start: int, time: int
) -> Actor:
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
    raised, size = Pose(size=1.7, **back), 2.3 if ours > theirs else 1.7
    after = Pose(size=size, **back) if ours >= theirs else Pose(0)
    return Actor(place, picture, Pose(0)).act(
        start,
        (time // 4, raised),
        (time // 2, raised),
        (time * 2 // 3, after),
        (time - 30, after),
        (time, after._replace(opacity=0)),
    )


@lru_cache(maxsize=4)
def _rays(art: Art) -> Markup:
    rays = "".join(
        path([toward(angle, art.reach * 0.8), toward(angle, art.reach * 1.15)], closed=False)
        for angle in range(15, 360, 30)
    )
    return tag("path", d=rays, stroke=_GOLD, stroke_width=art.reach / 9, stroke_linecap="round")


def _sparks(art: Art, cell: str, start: int, time: int) -> Actor:
    burst = Actor(art.spots[cell][:2], _rays(art), Pose(0, size=0.6))
    return burst.act(start, (time // 4, Pose(size=1.1)), (time, Pose(0, size=1.8)))


def _shock(art: Art, cell: str, piece: str, start: int, time: int) -> list[Actor]:
    """A wave across the board, and whatever flies off the fallen piece."""
    place, reach = art.spots[cell][:2], art.reach
    ring = tag("circle", r=reach, fill="none", stroke=_GOLD, stroke_width=reach / 12)
    wave = Actor(place, ring, Pose(0)).act(start, (20, Pose()), (time, Pose(0, size=8)))
    relic = Actor(place, art.relic(piece), Pose(0, x=reach * 2.5, size=1.7)).act(
        start,
        (20, Pose(x=reach * 2.5, size=1.7)),
        (time // 2, Pose(x=reach * 4, y=-reach * 3, turn=200, size=2.6)),
        (time, Pose(0, x=reach * 5.5, y=reach, turn=420, size=2.2)),
    )
    return [wave, relic]


def _shake(start: int) -> Actor:
    """The poses of the whole board, in hundredths of its height."""
    jolts = [(60 * step, Pose(y=jolt)) for step, jolt in enumerate((1.4, -1, 0.6, -0.4, 0), 1)]
    return Actor((0, 0), Markup(), Pose()).act(start, *jolts)
