"""The board in layers: still art, cells that take taps, pieces, marks, and a move's stand-ins."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from candlebre.core.game import Gesture
from candlebre.core.narration import Wording
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.geometry import at, toward, view_box
from candlebre.draw.markup import Child, Markup, classes, join, tag
from candlebre.i18n import _, pgettext
from candlebre.ui.board import racks
from candlebre.ui.board.pictures import layer, piece_id, pointing_hand
from candlebre.ui.board.scene import Scene, colour_of, describe
from candlebre.ui.board.selection import Selection
from candlebre.ui.parts import Parts

_EXCLAMATION_MARK = "M0-4v4.6M0 3.9v.1"
_QUESTION_MARK = "M-2.4-2.2C-2-5.6 5-4 0 0v.8M0 4.2v.1"
_SWORDS = "M-4.4-4.4L4.4 4.4M4.4-4.4L-4.4 4.4M.8 4L4 .8M-.8 4L-4 .8"
_TURN = "M4.2-4.6V-1.4H1M3.9-1.6A4.2 4.2 0 1 0 4 1.6"
_STAR = "M0-9L2.7-3.2 9-2.4 4.4 2 5.6 8.3 0 5.2-5.6 8.3-4.4 2-9-2.4-2.7-3.2Z"
_CROSS = "M-5-5L5 5M5-5L-5 5"
_SMALL_CROSS = "M-3-3L3 3M3-3L-3 3"
_SPOKEN_STATES = {
    "target": pgettext("said of a cell", "can go here"),
    "held": pgettext("said of a cell", "about to be played"),
    "wanted": pgettext("said of a cell", "chosen"),
    "able": pgettext("said of a cell", "can go to the chosen cell"),
    "last": pgettext("said of a cell", "last move"),
    "danger": pgettext("said of a cell", "in danger"),
    "alarm": pgettext("said of a cell", "the game can be won here"),
    "hinted": pgettext("said of a cell", "hint"),
    "starred": pgettext("said of a cell", "star"),
}


def draw(scene: Scene, parts: Parts) -> Markup:
    art, frame, held, board = scene.art, view_box(scene.art.frame), scene.held, scene.view.board
    shown = {**board, held.target: held.piece} if held.target else board
    states = _states(scene)
    cells = []
    for cell in _reading_order(art):
        look = tuple(states.get(cell, ())), cell == scene.cell_cursor
        its_art = scene.art_for(held.source if cell == held.target else cell)
        markup = _cell(
            its_art, scene.wording, cell, board.get(cell, ""), shown.get(cell, ""), *look
        )
        cells.append(parts.keep(f"cell-{cell}", markup))
    covered = bool(scene.view.pool)
    winner = scene.winner and f"won-by-{scene.colour_of(scene.winner)}"
    return join(
        None if covered else parts.keep("ground", _ground(art)),
        parts.add(
            "svg",
            "cells",
            cells,
            viewBox=frame,
            role="group",
            aria_label=_("Board"),
            cls="covered" if covered else None,
        ),
        parts.add("div", "pieces", _pieces(scene, parts, shown), cls=winner, aria_hidden="true"),
        parts.add("svg", "marks", _signs(scene), viewBox=frame, aria_hidden="true"),
        parts.add("div", "cast", aria_hidden="true"),
        racks.pool(scene, parts) if covered else None,
        _pointer(scene, parts) if scene.pointed_at in art.spots else None,
    )


def _pieces(scene: Scene, parts: Parts, shown: Mapping[str, str]) -> Iterator[Markup]:
    """Each piece is a layer of its own, so that a move paints no other."""
    art, (source, target, _) = scene.art, scene.held
    left = source if target not in ("", source) else ""
    standing = {cell: piece for cell, piece in shown.items() if cell != left}
    states = {event.cell: "moved" for event in scene.last_events if not event.is_fight}
    states |= {source: "left" if left else "lifted", target: "held"}
    for cell in filter(shown.__contains__, _reading_order(art)):
        piece, element = shown[cell], piece_id(cell)
        look = (
            scene.facing(piece),
            states.get(cell, ""),
            scene.controls.sheltered(piece, cell, standing),
        )
        its_art = scene.art_for(source if cell == target else cell)
        markup, parts.styles[element] = _piece(its_art, cell, piece, *look)
        yield parts.keep(element, markup)


@lru_cache(maxsize=512)
def _piece(
    art: Art, cell: str, piece: str, facing: int, state: str, sheltered: tuple[int, ...]
) -> tuple[Markup, str]:
    (x, y, tilt), (_, _, width, height) = art.spots[cell], art.frame
    side = art.game.read_piece(piece).side
    colour = colour_of(art, side) if side else ""
    cls = classes("piece", colour, state, *(f"calm-{n}" for n in sheltered))
    markup = layer(art, piece_id(cell), art.piece(piece, tilt, facing), cls)
    return markup, f"--x:{x / width:.4f};--y:{y / height:.4f}"


@lru_cache(maxsize=4)
def _ground(art: Art) -> Markup:
    return diagram.picture(art.frame, art.ground(), id="ground")


@lru_cache(maxsize=4)
def _reading_order(art: Art) -> list[str]:
    return sorted(art.spots, key=lambda cell: (-int(cell[1:]), cell))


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
        for cell in dict.fromkeys(cells):
            states[cell].append(state)
    return states


@lru_cache(maxsize=512)
def _cell(
    art: Art,
    wording: Wording,
    cell: str,
    standing: str,
    shown: str,
    states: tuple[str, ...],
    has_cursor: bool,
) -> Markup:
    """`shown` differs from `standing` on the cell where a piece is being held."""
    x, y, __ = art.spots[cell]
    content = describe(art, wording, shown, cell) if shown else pgettext("said of a cell", "empty")
    spoken = [_SPOKEN_STATES[state] for state in states if state in _SPOKEN_STATES]
    return tag(
        "path",
        id=f"cell-{cell}",
        cls=classes("cell", *states, full=shown),
        d=art.outline(cell),
        transform=at(x, y),
        data_cell=cell,
        data_piece=standing or None,
        data_name=cell,
        role="button",
        tabindex=0 if has_cursor else -1,
        aria_pressed="true" if "lifted" in states else None,
        aria_label=", ".join([cell, content, *spoken]),
    )


def _pointer(scene: Scene, parts: Parts) -> Markup:
    (x, y, _), (_, _, width, height) = scene.art.spots[scene.pointed_at], scene.art.frame
    # The hand reaches in from the middle of the board, so that it stays on the screen.
    from_above = y > 0
    y += scene.art.reach * (-0.5 if from_above else 0.5)
    parts.style("pointer", x=round(x / width, 3), y=round(y / height, 3))
    return parts.keep("pointer", tag("div", pointing_hand(from_above), id="pointer"))


def _signs(scene: Scene) -> Iterator[Markup]:
    """The marks over the pieces."""
    art, selection = scene.art, scene.selection
    if selection and (
        empty := [cell for cell in selection.targets if cell not in scene.view.board]
    ):
        dots = "".join(_dot(art, cell) for cell in empty if cell != selection.target)
        yield tag("path", cls=classes("dots", faint=selection.target), d=dots)
    for cell in sorted({*scene.danger, scene.alarm} - {"", scene.held.source}):
        yield _corner_sign(art, cell, "warning", _EXCLAMATION_MARK)
    yield from _notes(scene)
    if selection and selection.target:
        yield from _preview(scene, selection)
        return
    for cell in selection.targets if selection else ():
        if cell == scene.held.source:
            yield _corner_sign(art, cell, "turning", _TURN)
        elif cell in scene.view.board:
            yield _corner_sign(art, cell, "prey", _SWORDS)
    if scene.hint and scene.hint.target:
        yield from _hint(scene, scene.hint)
    elif not (scene.held.source or scene.notes.beaten):
        for event in scene.last_events:
            if event.kind == "remove" and event.cell not in scene.view.board:
                x, y, _ = art.spots[event.cell]
                yield tag("path", cls="fallen", d=_CROSS, transform=at(x, y, 0, art.reach / 16))


@lru_cache(maxsize=256)
def _dot(art: Art, cell: str) -> str:
    return _circle(*art.spots[cell][:2], min(art.reach * 0.3, 5))


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x:.2f} {y - radius:.2f}a{radius:.2f} {radius:.2f} 0 1 0 .01 0Z"


def _notes(scene: Scene) -> Iterator[Markup]:
    art, (stars, queried, warning, fights, beaten, _, _) = scene.art, scene.notes
    for cell, piece in beaten.items():
        yield tag("g", scene.art_for(cell).placed(cell, piece), cls="beaten")
    if fights:
        yield diagram.fight_marks(art, fights)
    signs = [] if scene.held.source else list(_lines(scene))
    if warning and warning.source in art.spots and not scene.held.source:
        signs.append(tag("g", _arrow(scene, warning.source, warning.target), cls="warned"))
    if queried:
        size = 1 if art.number_radius else 1.35
        signs.append(_corner_sign(art, queried, "warning", _QUESTION_MARK, size))
    for cell in stars:
        x, y, _ = art.spots[cell]
        place = at(x, y, 0, min(art.reach, 18) / 12)
        if cell in scene.view.board or cell == scene.held.target:
            place = at(*art.corner(cell), 0, min(art.reach, 20) / 20)
        signs.append(tag("path", cls="star", d=_STAR, transform=place))
    if signs:
        yield _sparing_numbers(scene, "notes", signs, beaten)


def _lines(scene: Scene) -> Iterator[Markup]:
    """The best comes last, to lie on top. A card from a hand has a ghost only for the best."""
    art = scene.art
    for rank, (source, target, piece) in reversed(list(enumerate(scene.notes.lines))):
        if source in art.spots:
            yield tag("g", _arrow(scene, source, target), cls=f"line line-{rank}")
        elif target:
            ring = tag("path", d=art.outline(target, 0.92), transform=at(*art.spots[target][:2]))
            card = scene.art_for(source).placed(target, piece)
            ghost = None if rank else tag("g", card, cls="phantom")
            yield tag("g", ghost, tag("g", ring, cls="ring"), cls=f"line line-{rank}")


def _sparing_numbers(scene: Scene, name: str, signs: Child, more_cards: Iterable[str]) -> Markup:
    """Signs with a hole wherever a card has a number."""
    art = scene.art
    if not art.number_radius:
        return join(signs)
    x, y, width, height = art.frame
    area = {"x": x, "y": y, "width": width, "height": height}
    cards = (cell for cell, piece in scene.view.board.items() if scene.owner(piece))
    holes = "".join(_number_holes(art, cell) for cell in (*cards, *more_cards))
    shapes = tag("rect", fill="#fff", **area), tag("path", d=holes, fill="#000")
    mask = tag("mask", shapes, id=f"{name}-mask", maskUnits="userSpaceOnUse", **area)
    return join(mask, tag("g", signs, mask=f"url(#{name}-mask)"))


@lru_cache(maxsize=256)
def _number_holes(art: Art, cell: str) -> str:
    x, y, tilt = art.spots[cell]
    places = (toward(tilt + 360 * edge / art.edges, art.number_reach) for edge in range(art.edges))
    return "".join(_circle(x + right, y + down, art.number_radius) for right, down in places)


def _preview(scene: Scene, selection: Selection) -> Iterator[Markup]:
    art, preview = scene.art, selection.preview()
    for cell, is_ours in selection.beaten(preview):
        fate = "loss" if is_ours else "gain"
        x, y, _ = art.spots[cell]
        yield tag("path", cls=f"doomed {fate}", d=art.outline(cell, 0.97), transform=at(x, y))
        yield _corner_sign(art, cell, f"fate {fate}", _SMALL_CROSS)
    yield diagram.fight_marks(art, preview.events, scene.facing(selection.piece))


def _hint(scene: Scene, hint: Gesture) -> Iterator[Markup]:
    """A ghost of the piece stands on the target only where it shows how a card must lie."""
    art, (source, target, piece) = scene.art, hint
    can_turn = len(scene.controls.rotations(piece)) > 1
    has_ghost = scene.notes.has_ghost and (can_turn or source not in art.spots)
    if has_ghost:
        card = scene.art_for(source).placed(target, piece, scene.facing(piece))
        yield tag("g", card, cls="phantom")
    if source in art.spots:
        arrow = tag("g", _arrow(scene, source, target, has_ghost), cls="advised")
        yield _sparing_numbers(scene, "hint", arrow, [target] if has_ghost else [])


def _arrow(scene: Scene, source: str, target: str, has_ghost: bool = False) -> Markup:
    """Over cards the arrow is thinner, so that their numbers can be read."""
    art = scene.art
    over_cards = has_ghost or (art.number_radius > 0 and target in scene.view.board)
    return diagram.move_arrow(art, source, target, over_cards)


def _corner_sign(art: Art, cell: str, cls: str, shape: str, size: float = 1) -> Markup:
    x, y = art.corner(cell)
    place = at(x, y, 0, size * min(art.reach, 18) / 26)
    return tag("g", tag("circle", r=8), tag("path", d=shape), cls=cls, transform=place)
