"""The board, in layers: the ground, the cells, marks over them, and a layer for animation."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import at, view_box
from candlebre.draw.markup import Markup, join, tag
from candlebre.ui.board import pool, signs
from candlebre.ui.board.pictures import pointing_hand
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes
from candlebre.wording import board as words
from candlebre.wording.game import Wording


def draw(scene: Scene, parts: Parts, home_names: Mapping[str, str]) -> Markup:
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
        parts.add("svg", "marks", signs.draw(scene, home_names), viewBox=frame, aria_hidden="true"),
        parts.add("svg", "cast", viewBox=frame, aria_hidden="true"),
        pool.draw(scene, parts) if covered else None,
        _pointer(scene, parts) if scene.pointed_at in art.spots else None,
    )


def _pointer(scene: Scene, parts: Parts) -> Markup:
    (x, y, _), (_, _, width, height) = scene.art.spots[scene.pointed_at], scene.art.frame
    # It reaches in from the middle of the board, so that it stays on the screen.
    from_above = y > 0
    y += scene.art.reach * (-0.5 if from_above else 0.5)
    parts.style("pointer", x=round(x / width, 3), y=round(y / height, 3))
    return parts.keep("pointer", tag("div", pointing_hand(from_above), id="pointer"))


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
    wanted = selection.wanted if selection else ""
    cells_by_state = {
        "last": [cell for event in arrivals for cell in (event.source, event.cell)],
        "liftable": selection.moves.sources if selection and not scene.view.hands else [],
        "lifted": [held.source] if held.target != held.source else [],
        "left": [held.source] if held.target not in ("", held.source) else [],
        "target": [cell for cell in targets if cell != held.target],
        "held": [held.target],
        "wanted": [wanted],
        "able": selection.sources_for(wanted) if selection and wanted else [],
        "danger": scene.danger,
        "alarm": [scene.alarm],
        "starred": scene.notes.stars,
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
    else:  # It is shown by class, so that lifting a piece adds nothing to the page.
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
