"""The board, in layers: the ground, the cells, marks over them, and a stage for animation."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sqrt

from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.core.controls import Controls
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import at, outline, view_box
from candlebre.draw.markup import Markup, flag, join, tag

_SPOKEN = {
    "target": "can go here",
    "held": "about to be played",
    "last": "last move",
    "danger": "in danger",
    "alarm": "can be taken",
    "hinted": "hint",
}
_TURN = "M4.4-4.4v3h-3M4.1-1.5A4.4 4.4 0 1 0 4.2 1.5"


def board(scene: Scene, parts: Parts) -> Markup:
    art, frame = scene.art, view_box(scene.art.frame)
    states = _states(scene)
    cells = []
    for cell in sorted(art.spots, key=lambda name: (-int(name[1:]), name)):
        standing = scene.view.board.get(cell, "")
        shown = scene.table.piece if cell == scene.table.target else standing
        focus = cell == scene.cursors["board"]
        markup = _cell(
            art,
            scene.controls,
            cell,
            standing,
            shown,
            scene.facing(shown),
            states.get(cell, ""),
            focus,
        )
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
            aria_label="Board",
            cls="covered" if covered else None,
        ),
        parts.add("svg", "marks", _marks(scene), viewBox=frame, aria_hidden="true"),
        parts.add("svg", "cast", viewBox=frame, aria_hidden="true"),
        _pool(scene, parts) if covered else None,
    )


def pool_columns(cards: int) -> int:
    return ceil(sqrt(cards))


@lru_cache(maxsize=4)
def _ground(art: Art) -> Markup:
    return diagram.picture(art.frame, art.ground(), id="ground")


def _states(scene: Scene) -> dict[str, str]:
    table = scene.table
    cells = {
        "last": [c for e in scene.last if e.kind in ("move", "place") for c in (e.source, e.cell)],
        "liftable": table.moves if scene.active and not scene.view.hands else (),
        "lifted": [table.source],
        "left": [table.source] if table.target else (),
        "target": [cell for cell in table.targets if cell != table.target],
        "held": [table.target],
        "danger": scene.danger,
        "alarm": [scene.alarm],
        "hinted": table.hint[:2] if table.hint and not table.target else (),
    }
    states: dict[str, str] = {}
    for state, names in cells.items():
        for name in names:
            states[name] = f"{states.get(name, '')} {state}"
    return states


@lru_cache(maxsize=512)
def _cell(
    art: Art,
    controls: Controls,
    cell: str,
    standing: str,
    shown: str,
    facing: int,
    states: str,
    focus: bool,
) -> Markup:
    x, y, tilt = art.spots[cell]
    words = states.split()
    name = [cell, controls.describe(shown, cell) if shown else "empty"]
    return tag(
        "g",
        tag("path", cls="floor", d=art.outline(cell)),
        shown and tag("g", art.piece(shown, tilt, facing), id=f"piece-{cell}", cls="piece"),
        tag("path", cls="rim", d=art.outline(cell, 0.94)),
        tag("circle", cls="dot", r=min(art.reach * 0.3, 5))
        if "target" in words and not shown
        else None,
        id=f"cell-{cell}",
        cls="cell" + states + " full" * bool(shown),
        transform=at(x, y),
        data_cell=cell,
        data_piece=standing or None,
        data_name=cell,
        role="button",
        tabindex=0 if focus else -1,
        aria_pressed="true" if "lifted" in words else None,
        aria_label=", ".join(name + [_SPOKEN[word] for word in words if word in _SPOKEN]),
    )


def _marks(scene: Scene) -> Iterator[Markup]:
    art, table = scene.art, scene.table
    for cell in sorted({*scene.danger, scene.alarm} - {"", table.source}):
        yield _corner_sign(art, cell, "warning", "M0-4v4.6M0 3.9v.1")
    if scene.queried:
        yield _corner_sign(art, scene.queried, "warning", "M-2.4-2.2C-2-5.6 5-4 0 0v.8M0 4.2v.1")
    if table.target:
        way = table.way()
        for event in way.events:
            if event.defeats:
                place = at(*art.spots[event.cell][:2])
                yield tag("path", cls="doomed", d=art.outline(event.cell, 0.94), transform=place)
        if len(table.ways()) > 1:
            yield _corner_sign(art, table.target, "turner", _TURN)
        yield diagram.fight_marks(art, way.events, scene.facing(table.piece))
    elif table.hint and table.hint.target:
        source, target, piece = table.hint
        if piece != scene.view.board.get(source) or target not in scene.view.board:
            yield tag("g", art.placed(target, piece, scene.facing(piece)), cls="phantom")
        if source in art.spots:
            yield diagram.move_arrow(art, source, target, len(scene.controls.lies(piece)) > 1)
    elif not table.source:
        for event in scene.last:
            if event.kind == "remove" and event.cell not in scene.view.board:
                place = at(*art.spots[event.cell][:2], 0, art.reach / 16)
                yield tag("path", cls="fallen", d="M-5-5L5 5M5-5L-5 5", transform=place)


def _corner_sign(art: Art, cell: str, cls: str, shape: str) -> Markup:
    x, y = art.corner(cell)
    place = at(x, y, 0, min(art.reach, 18) / 26)
    return tag("g", tag("circle", r=8), tag("path", d=shape), cls=cls, transform=place)


def _pool(scene: Scene, parts: Parts) -> Markup:
    """Cards keep their places as others are picked."""
    art, game = scene.art, scene.art.game
    deck = game.view(game.start, None).pool
    columns, step = pool_columns(len(deck)), art.reach * 2
    cursor = (
        scene.cursors["cards"] if scene.cursors["cards"] in scene.view.pool else scene.view.pool[0]
    )
    hinted = scene.table.hint and scene.table.hint.source
    cards = []
    for place, card in enumerate(deck):
        row, column = divmod(place, columns)
        indent = max(0, (row + 1) * columns - len(deck)) / 2
        spot = at((column + indent + 0.5) * step, (row + 0.5) * step)
        free = card in scene.view.pool
        name = scene.controls.describe(card)
        markup = _pool_card(art, card, name, spot, card == cursor, card == hinted, scene.active)
        cards.append(parts.keep(f"card-{card}", markup if free else tag("g", id=f"card-{card}")))
    margin = step / 10
    frame = (-margin, -margin, columns * step + 2 * margin, columns * step + 2 * margin)
    cloth = tag("rect", cls="cloth", x=-margin, y=-margin, width=frame[2], height=frame[3], rx=7)
    return parts.add(
        "svg",
        "pool",
        cloth,
        cards,
        viewBox=view_box(frame),
        role="group",
        aria_label="Cards to pick",
    )


@lru_cache(maxsize=128)
def _pool_card(
    art: Art, card: str, name: str, spot: str, focus: bool, hinted: bool, active: bool
) -> Markup:
    return tag(
        "g",
        tag("path", cls="floor", d=outline(art.edges, art.reach)),
        art.piece(card, art.hand_tilt),
        tag("path", cls="rim", d=outline(art.edges, art.reach * 0.94)),
        id=f"card-{card}",
        cls="cell full" + " hinted" * hinted,
        transform=spot,
        data_name=card,
        data_card=card,
        role="button",
        tabindex=0 if focus else -1,
        aria_label=name + ", hint" * hinted,
        aria_disabled=flag(not active),
    )
