"""A move's events as an animation, in their true order.

The board shows the final position at once, so input is never blocked. While the pieces that
changed are hidden, stand-ins act the move out above them.
"""

from collections.abc import Sequence

from candlebre.core.game import Event
from candlebre.draw import diagram
from candlebre.draw.geometry import at
from candlebre.draw.markup import Markup, join, tag
from candlebre.play.perspective import LastMove
from candlebre.ui.board.scene import Scene
from candlebre.ui.host import Animation, Keyframe, Sounds, Track

# In milliseconds.
TRAVEL, LANDING, FIGHT, DEFEAT, ROTATION = 260, 90, 340, 280, 160
LONGEST = 3200


def _pose(
    opacity: float = 1,
    x: float = 0,
    y: float = 0,
    turn: float = 0,
    wide: float = 1,
    tall: float = 1,
) -> Keyframe:
    transform = f"translate({x:.1f}px,{y:.1f}px) rotate({turn:.0f}deg) scale({wide},{tall})"
    return {"opacity": opacity, "transform": transform, "easing": "ease-in-out"}


class _StandIn:
    """A picture of a piece or of a fight's mark, and its poses by time."""

    def __init__(self, place: tuple[float, float], picture: Markup, first: Keyframe) -> None:
        self.place, self.picture = place, picture
        self.poses = [(0, first)]

    def act(self, start: int, *poses: tuple[int, Keyframe]) -> None:
        """Hold still until `start`, then take each pose that many milliseconds after it."""
        self.poses.append((start, self.poses[-1][1]))
        self.poses += [(start + after, pose) for after, pose in poses]


def of_rotation(scene: Scene, element: str, before: str) -> Animation:
    """The held piece turning from how it lay before."""
    angle = _angle_between(scene, before, scene.held.piece)
    return Animation(Markup(), [Track(element, [_pose(turn=angle), _pose()], ROTATION)], 0)


def of_move(scene: Scene, move: LastMove, landed: bool) -> tuple[Animation, Sounds]:
    """`landed` means that the player has already put the piece on its target."""
    script = _Script(scene, move, landed)
    for event in move.events:
        if event.kind == "pick":
            script.sounds.append((0, "pick"))
        elif event.kind in ("move", "place"):
            script.arrive(event)
        elif event.kind in ("fight", "spared"):
            script.fight(event)
        else:
            script.defeat(event)
    pace = min(1, LONGEST / max(script.time, 1))
    stand_ins = [*script.pieces, *script.fight_marks]
    animation = _animation(stand_ins, script.cells, script.time, int(script.time * pace))
    return animation, [(int(time * pace), name) for time, name in script.sounds]


class _Script:
    """The stand-ins and sounds of one move, built up event by event."""

    def __init__(self, scene: Scene, move: LastMove, landed: bool) -> None:
        self._scene, self._before, self._landed = scene, move.board_before, landed
        self._travel_time = LANDING if landed else TRAVEL
        self.time = 0
        self.sounds: list[tuple[int, str]] = []
        self.pieces: list[_StandIn] = []
        self.fight_marks: list[_StandIn] = []
        self.cells = list(dict.fromkeys(event.cell for event in move.events if event.cell))
        self._on_cell: dict[str, _StandIn] = {}
        for cell in self.cells:
            if cell in self._before:
                self._enter(cell, self._before[cell], _pose())

    def arrive(self, event: Event) -> None:
        first = _pose(wide=1.12, tall=1.12) if self._landed else self._departure(event)
        self._enter(event.cell, event.piece, first).act(0, (self._travel_time, _pose()))
        self.sounds.append((self._travel_time - 40, "place"))
        self.time = max(self.time, self._travel_time)

    def fight(self, event: Event) -> None:
        art = self._scene.art
        start, end = art.spots[event.source], art.spots[event.cell]
        lunge = _pose(x=(end.x - start.x) / 8, y=(end.y - start.y) / 8)
        self._on_cell[event.source].act(self.time, (FIGHT // 3, lunge), (FIGHT * 2 // 3, _pose()))
        mark = _StandIn((0, 0), diagram.fight_mark(art, event), _pose(0))
        mark.act(self.time, (60, _pose()), (FIGHT - 1, _pose()), (FIGHT, _pose(0)))
        self.fight_marks.append(mark)
        self.sounds.append((self.time + FIGHT // 3, "clash"))
        self.time += FIGHT

    def defeat(self, event: Event) -> None:
        """The piece shrinks away, or flips over to show what takes its place."""
        self.time = max(self.time, self._travel_time * 2 // 3)
        beaten, half = self._on_cell[event.cell], DEFEAT // 2
        if event.piece:
            beaten.act(self.time, (half, _pose(wide=0)))
            successor = self._enter(event.cell, event.piece, _pose(wide=0))
            successor.act(self.time + half, (half, _pose()))
        else:
            beaten.act(self.time, (DEFEAT, _pose(0, turn=25, wide=0.3, tall=0.3)))
        self.sounds.append((self.time, event.kind))
        self.time += DEFEAT

    def _enter(self, cell: str, piece: str, first: Keyframe) -> _StandIn:
        art = self._scene.art
        x, y, tilt = art.spots[cell]
        stand_in = _StandIn((x, y), art.piece(piece, tilt, self._scene.facing(piece)), first)
        self.pieces.append(stand_in)
        self._on_cell[cell] = stand_in
        return stand_in

    def _departure(self, event: Event) -> Keyframe:
        if not event.source:
            return _pose(0, wide=1.5, tall=1.5)
        start, end = self._scene.art.spots[event.source], self._scene.art.spots[event.cell]
        before = self._before[event.source]
        turn = _angle_between(self._scene, before, event.piece, start.tilt - end.tilt)
        return _pose(x=start.x - end.x, y=start.y - end.y, turn=turn)


def _angle_between(scene: Scene, before: str, after: str, tilt: float = 0) -> float:
    """The smallest angle from which a piece turns to lie as `after`. `tilt` is its cells' own."""
    rotations, edges = scene.controls.rotations(before), scene.art.edges
    angles = [
        (tilt + steps * 360 / edges + 180) % 360 - 180
        for steps in range(edges)
        if rotations[steps % len(rotations)] == after
    ]
    return min(angles, key=abs, default=0)


def _animation(
    stand_ins: Sequence[_StandIn], cells: Sequence[str], length: int, duration: int
) -> Animation:
    """`length` is the script's own time, which a long chain must squeeze into `duration`."""
    hidden = [{"opacity": 0}, {"opacity": 0}]
    tracks = [Track(f"piece-{cell}", hidden, duration) for cell in cells]
    pictures = []
    for number, stand_in in enumerate(stand_ins):
        poses = [*stand_in.poses, (length, stand_in.poses[-1][1])]
        frames = [{**pose, "offset": time / length} for time, pose in poses]
        tracks.append(Track(f"actor-{number}", frames, duration))
        picture = tag("g", stand_in.picture, id=f"actor-{number}", opacity=0)
        pictures.append(tag("g", picture, transform=at(*stand_in.place)))
    return Animation(join(pictures), tracks, duration)
