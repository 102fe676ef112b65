"""The board, in layers: the ground, the cells, marks over them, and a layer for animation."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from candlebre.core.game import Gesture
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import at, view_box
from candlebre.draw.markup import Markup, join, tag
from candlebre.ui.board import pool
from candlebre.ui.board.scene import Scene
from candlebre.ui.board.selection import Selection
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes
from candlebre.wording import board as words
from candlebre.wording.game import Wording

_EXCLAMATION_MARK = "M0-4v4.6M0 3.9v.1"
_QUESTION_MARK = "M-2.4-2.2C-2-5.6 5-4 0 0v.8M0 4.2v.1"
_ROUND_ARROW = "M4.4-4.4v3h-3M4.1-1.5A4.4 4.4 0 1 0 4.2 1.5"
_CROSS = "M-5-5L5 5M5-5L-5 5"


def draw(scene: Scene, parts: Parts) -> Markup:
    art, frame, held = scene.art, view_box(scene.art.frame), scene.held
    states = _states(scene)
    cells = []
    for cell in _reading_order(art):
        standing = scene.view.board.get(cell, "")
        shown = held.piece if cell == held.target else standing
        look = scene.facing(shown), tuple(states.get(cell, ())), cell == scene.cell_cursor
        markup = _cell(art, scene.wording, cell, standing, shown, *look)
        cells.append(parts.keep(f"cell-{cell}", markup))
    covered = bool(scene.view.pool)
    return join(
        parts.keep("ground", _ground(art)),
        parts.add(
            "svg",
            "cells",
            cells,
            viewBox=frame,
            role="group",
            aria_label=words.BOARD,
            cls="covered" if covered else None,
        ),
        parts.add("svg", "marks", _marks(scene), viewBox=frame, aria_hidden="true"),
        parts.add("svg", "cast", viewBox=frame, aria_hidden="true"),
        pool.draw(scene, parts) if covered else None,
    )


@lru_cache(maxsize=4)
def _reading_order(art: Art) -> list[str]:
    return sorted(art.spots, key=lambda cell: (-int(cell[1:]), cell))


@lru_cache(maxsize=4)
def _ground(art: Art) -> Markup:
    return diagram.picture(art.frame, art.ground(), id="ground")


def _states(scene: Scene) -> dict[str, list[str]]:
    """The classes of each cell that has any."""
    selection, held, hint = scene.selection, scene.held, scene.hint
    arrivals = [event for event in scene.last_events if event.kind in ("move", "place")]
    targets = selection.targets if selection else []
    cells_by_state = {
        "last": [cell for event in arrivals for cell in (event.source, event.cell)],
        "liftable": selection.moves.sources if selection and not scene.view.hands else [],
        "lifted": [held.source],
        "left": [held.source] if held.target else [],
        "target": [cell for cell in targets if cell != held.target],
        "held": [held.target],
        "danger": scene.danger,
        "alarm": [scene.alarm],
        "hinted": [hint.source, hint.target] if hint and not held.target else [],
    }
    states = defaultdict(list)
    for state, cells in cells_by_state.items():
        for cell in cells:
            states[cell].append(state)
    return states


@lru_cache(maxsize=512)
def _cell(
    art: Art,
    wording: Wording,
    cell: str,
    standing: str,
    shown: str,
    facing: int,
    states: tuple[str, ...],
    has_cursor: bool,
) -> Markup:
    """`shown` differs from `standing` on the cell where a piece is being held."""
    x, y, tilt = art.spots[cell]
    content = wording.describe(shown, cell) if shown else words.EMPTY_CELL
    spoken = [words.CELL_STATES[state] for state in states if state in words.CELL_STATES]
    piece = dot = None
    if shown:
        piece = tag("g", art.piece(shown, tilt, facing), id=f"piece-{cell}", cls="piece")
    elif "target" in states:
        dot = tag("circle", cls="dot", r=min(art.reach * 0.3, 5))
    return tag(
        "g",
        tag("path", cls="floor", d=art.outline(cell)),
        piece,
        tag("path", cls="rim", d=art.outline(cell, 0.94)),
        dot,
        id=f"cell-{cell}",
        cls=classes("cell", *states, full=shown),
        transform=at(x, y),
        data_cell=cell,
        data_piece=standing or None,
        data_name=cell,
        role="button",
        tabindex=0 if has_cursor else -1,
        aria_pressed="true" if "lifted" in states else None,
        aria_label=", ".join([cell, content, *spoken]),
    )


def _marks(scene: Scene) -> Iterator[Markup]:
    art, selection = scene.art, scene.selection
    for cell in sorted({*scene.danger, scene.alarm} - {"", scene.held.source}):
        yield _corner_sign(art, cell, "warning", _EXCLAMATION_MARK)
    if scene.queried:
        yield _corner_sign(art, scene.queried, "warning", _QUESTION_MARK)
    if selection and selection.target:
        yield from _preview_marks(scene, selection)
    elif scene.hint and scene.hint.target:
        yield from _hint_marks(scene, scene.hint)
    elif not scene.held.source:
        for event in scene.last_events:
            if event.kind == "remove" and event.cell not in scene.view.board:
                x, y, _ = art.spots[event.cell]
                yield tag("path", cls="fallen", d=_CROSS, transform=at(x, y, 0, art.reach / 16))


def _preview_marks(scene: Scene, selection: Selection) -> Iterator[Markup]:
    art, events = scene.art, selection.preview().events
    for event in events:
        if event.defeats:
            x, y, _ = art.spots[event.cell]
            yield tag("path", cls="doomed", d=art.outline(event.cell, 0.94), transform=at(x, y))
    if len(selection.previews()) > 1:
        yield _corner_sign(art, selection.target, "turner", _ROUND_ARROW)
    yield diagram.fight_marks(art, events, scene.facing(selection.piece))


def _hint_marks(scene: Scene, hint: Gesture) -> Iterator[Markup]:
    art, board = scene.art, scene.view.board
    source, target, piece = hint
    if piece != board.get(source) or target not in board:
        yield tag("g", art.placed(target, piece, scene.facing(piece)), cls="phantom")
    if source in art.spots:
        yield diagram.move_arrow(art, source, target, len(scene.controls.rotations(piece)) > 1)


def _corner_sign(art: Art, cell: str, cls: str, shape: str) -> Markup:
    x, y = art.corner(cell)
    place = at(x, y, 0, min(art.reach, 18) / 26)
    return tag("g", tag("circle", r=8), tag("path", d=shape), cls=cls, transform=place)
