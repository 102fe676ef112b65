"""A move's events as an animation, in their true order."""

from collections.abc import Callable, Mapping, Sequence

from candlebre.app.host import Cue, Keyframe, Show
from candlebre.core.game import Event
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import at
from candlebre.draw.markup import Markup, join, tag

TRAVEL, SETTLE, CLASH, FATE = 260, 90, 340, 280
LONGEST = 3200

Notes = list[tuple[int, str]]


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


class _Actor:
    """A stand-in for a piece or a seal, and its poses by time."""

    def __init__(self, place: tuple[float, float], picture: Markup, first: Keyframe) -> None:
        self.place, self.picture = place, picture
        self.poses = [(0, first)]

    def act(self, start: int, *poses: tuple[int, Keyframe]) -> None:
        self.poses += [(start, self.poses[-1][1]), *((start + ms, pose) for ms, pose in poses)]


def twist(art: Art, before: str, after: str, tilts: float = 0) -> float:
    """The angle from which a card turns to come to lie as `after`."""
    old, new = before[1:], after[1:]
    angles = [
        (tilts + steps * 360 / art.edges + 180) % 360 - 180
        for steps in range(len(old))
        if old.isdigit() and old[steps:] + old[:steps] == new
    ]
    return min(angles, key=abs, default=0)


def spin(element: str, angle: float) -> Show:
    return Show(Markup(), [Cue(element, [_pose(turn=angle), _pose()], 160)], 0)


def script(
    art: Art,
    before: Mapping[str, str],
    events: Sequence[Event],
    facing: Callable[[str], int],
    landed: bool = False,
) -> tuple[Show, Notes]:
    """The board already shows the end. Stand-ins act the move out while it is hidden."""
    cast: list[_Actor] = []

    def enter(cell: str, piece: str, first: Keyframe) -> _Actor:
        x, y, tilt = art.spots[cell]
        cast.append(_Actor((x, y), art.piece(piece, tilt, facing(piece)), first))
        return cast[-1]

    cells = dict.fromkeys(event.cell for event in events if event.cell)
    standing = {cell: enter(cell, before[cell], _pose()) for cell in cells if cell in before}
    arrival = SETTLE if landed else TRAVEL
    seals: list[_Actor] = []
    notes: Notes = []
    time = 0
    for event in events:
        cell = event.cell
        if event.kind == "pick":
            notes.append((0, "pick"))
        elif event.kind in ("move", "place"):
            first = _pose(wide=1.12, tall=1.12) if landed else _departure(art, before, event)
            standing[cell] = enter(cell, event.piece, first)
            standing[cell].act(0, (arrival, _pose()))
            notes.append((arrival - 40, "place"))
            time = max(time, arrival)
        elif event.kind in ("fight", "spared"):
            start, end = art.spots[event.source], art.spots[cell]
            lunge = _pose(x=(end.x - start.x) / 8, y=(end.y - start.y) / 8)
            standing[event.source].act(time, (CLASH // 3, lunge), (CLASH * 2 // 3, _pose()))
            seals.append(_Actor((0, 0), diagram.fight_mark(art, event), _pose(0)))
            seals[-1].act(time, (60, _pose()), (CLASH - 1, _pose()), (CLASH, _pose(0)))
            notes.append((time + CLASH // 3, "clash"))
            time += CLASH
        else:
            time = max(time, arrival * 2 // 3)
            gone = _pose(0, turn=25, wide=0.3, tall=0.3)
            standing[cell].act(time, (FATE // 2, _pose(wide=0)) if event.piece else (FATE, gone))
            if event.piece:
                standing[cell] = enter(cell, event.piece, _pose(wide=0))
                standing[cell].act(time + FATE // 2, (FATE // 2, _pose()))
            notes.append((time, event.kind))
            time += FATE
    pace = min(1, LONGEST / max(time, 1))
    show = _staged([*cast, *seals], list(cells), time, int(time * pace))
    return show, [(int(ms * pace), name) for ms, name in notes]


def _departure(art: Art, before: Mapping[str, str], event: Event) -> Keyframe:
    if not event.source:
        return _pose(0, wide=1.5, tall=1.5)
    start, end = art.spots[event.source], art.spots[event.cell]
    turn = twist(art, before[event.source], event.piece, start.tilt - end.tilt)
    return _pose(x=start.x - end.x, y=start.y - end.y, turn=turn)


def _staged(cast: list[_Actor], cells: list[str], time: int, duration: int) -> Show:
    cues = [Cue(f"piece-{cell}", [{"opacity": 0}, {"opacity": 0}], duration) for cell in cells]
    for n, actor in enumerate(cast):
        poses = [*actor.poses, (time, actor.poses[-1][1])]
        cues.append(
            Cue(f"actor-{n}", [{**pose, "offset": ms / time} for ms, pose in poses], duration)
        )
    markup = join(
        tag("g", tag("g", actor.picture, id=f"actor-{n}", opacity=0), transform=at(*actor.place))
        for n, actor in enumerate(cast)
    )
    return Show(markup, cues, duration)
