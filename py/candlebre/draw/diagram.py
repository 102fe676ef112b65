"""Still pictures of positions, for the rules, the menu, exports and paper."""

from collections.abc import Callable, Iterable, Mapping
from math import atan2, degrees
from typing import NamedTuple

from candlebre.core.figure import Figure
from candlebre.core.game import AnyGame, Event
from candlebre.core.match import Match
from candlebre.draw import marks
from candlebre.draw.art import Art
from candlebre.draw.geometry import Frame, Point, along, at, toward, view_box
from candlebre.draw.markup import Child, Markup, Value, join, number, tag

_POINTED = "M-2.8-3.4H1L4.6 0L1 3.4H-2.8Z"
_SEALS = {
    "won": (_POINTED, "#17743a"),
    "lost": (_POINTED, "#c2410c"),
    "harmless": ("M0-3.2a3.2 3.2 0 1 0 .01 0Z", "#6a6053"),
}


def position(art: Art, board: Mapping[str, str]) -> Markup:
    return join(art.ground(), [art.placed(cell, piece) for cell, piece in board.items()])


def picture(frame: Frame, *content: Child, label: str = "", **attributes: Value) -> Markup:
    """An SVG inside the page, which holds the definitions. Without a label it is decoration."""
    named = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag("svg", content, viewBox=view_box(frame), **named, **attributes)


def document(frame: Frame, *content: Child, defs: Child = None, label: str = "") -> Markup:
    """An SVG file at true size."""
    return tag(
        "svg",
        tag("title", label) if label else None,
        tag("defs", marks.paints(), defs),
        content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=view_box(frame),
        width=f"{number(frame[2])}mm",
        height=f"{number(frame[3])}mm",
        font_family=f"{marks.FONT}, sans-serif",
    )


def move_arrow(art: Art, source: str, target: str, slim: bool = False) -> Markup:
    """An arrow between the middles of two cells. A `slim` one hides less of the cards."""
    start, end = art.spots[source][:2], art.spots[target][:2]
    if source == target:
        return marks.turning_arrow(start, art.reach * 1.15)
    return marks.arrow(start, end, art.reach / (4.6 if slim else 3.2))


def _fight_mark(
    art: Art, fight: Event, order: int = 0, facing: int = 0, backfired: bool = False
) -> Markup:
    """A ring round the winning number, and beside it a seal that points at the loser.

    The fight's order is a letter, because a digit there would be read as one of the cards' numbers.
    """
    ours, theirs = fight.numbers
    start, end = art.spots[fight.source], art.spots[fight.cell]
    angle = degrees(atan2(end.y - start.y, end.x - start.x))
    ring, sign = None, ""
    if not _is_decisive(fight):
        shape, colour = _SEALS["harmless"]
        sign = "=" if ours == theirs else "–"
    else:
        shape, colour = _SEALS["won" if ours > theirs and not backfired else "lost"]
        winner = (fight.source, fight.cell) if ours > theirs else (fight.cell, fight.source)
        ring = _ring(art, number_place(art, *winner), colour)
    if order:
        sign = chr(ord("A") + (order - 1) % 26)
    seal = join(
        tag(
            "path",
            d=shape,
            fill=colour,
            stroke=marks.PARCHMENT,
            stroke_width=0.55,
            stroke_linejoin="round",
            transform=at(0, 0, angle + 180 if ours < theirs else angle),
        ),
        marks.lettering(sign, 0, 0, 4.8, "#fff", facing) if sign else None,
    )
    (x, y), scale = art.between(fight.source, fight.cell), (art.reach / 14.4) ** 0.5
    # Toward the lower left of the edge, because a card's own signs go in its upper right.
    ends = (toward(angle + half_turn, art.number_radius + 5.6 * scale) for half_turn in (0, 180))
    right, down = max(ends, key=lambda end: 2 * end[1] - end[0])
    return join(ring, tag("g", seal, transform=at(x + right, y + down, 0, scale)))


def number_place(art: Art, cell: str, facing_cell: str) -> Point:
    """The middle of the number that a card on one cell turns to another."""
    return along(art.spots[cell][:2], art.spots[facing_cell][:2], art.number_reach)


def _ring(art: Art, place: Point, colour: str) -> Markup:
    radius = art.number_radius * 1.16
    return tag(
        "g",
        tag("circle", r=radius, stroke=marks.PARCHMENT, stroke_width=radius * 0.36),
        tag("circle", r=radius, stroke=colour, stroke_width=radius * 0.22),
        fill="none",
        transform=at(*place),
    )


def fight_marks(art: Art, events: Iterable[Event], facing: int = 0) -> Markup:
    """Where more than one fight beats a card, those are lettered in order."""
    fights = [event for event in events if event.is_fight]
    decisive = [fight for fight in fights if _is_decisive(fight)]
    drawn, has_backfired = [], False
    for fight in fights:
        is_lettered = len(decisive) > 1 and fight in decisive
        order = decisive.index(fight) + 1 if is_lettered else 0
        is_in_chain = fight.source != fights[0].source
        drawn.append(_fight_mark(art, fight, order, facing, has_backfired and is_in_chain))
        # Once the mover has lost, any chain that follows works for the other side.
        if fight in decisive and fight.numbers[0] < fight.numbers[1]:
            has_backfired = True
    return join(drawn)


def _is_decisive(fight: Event) -> bool:
    return fight.kind == "fight" and fight.numbers[0] != fight.numbers[1]


class Panel(NamedTuple):
    frame: Frame
    content: Markup


def panels(
    figure: Figure,
    rules: type[AnyGame],
    kind: Callable[[AnyGame], Art],
    ground: Markup | None = None,
) -> list[Panel]:
    """`ground` stands in for the empty board, where a page has drawn that once already."""
    match = Match(rules(figure.tags), figure.moves.split())
    game = match.game
    art = kind(game)
    frame = art.crop(figure.crop.split()) if figure.crop else art.frame
    gestures = [game.gesture(match.position, move) for move in game.moves(match.position)]
    targets = dict.fromkeys(g.target for g in gestures if g.source == figure.reach)
    board = match.board()

    def scene(pieces: dict[str, str]) -> Markup:
        return join(ground or art.ground(), [art.placed(*entry) for entry in pieces.items()])

    if not figure.move:
        return [Panel(frame, join(scene(board), [_dot(art, cell) for cell in targets]))]
    events = match.play(figure.move)
    arrival = next(event for event in events if event.kind in ("move", "place"))
    fights = fight_marks(art, events)
    if fights:
        board.pop(arrival.source, None)
        board[arrival.cell] = arrival.piece
    trail = None
    if arrival.source and not fights:
        trail = move_arrow(art, arrival.source, arrival.cell)
    return [
        Panel(frame, join(scene(board), trail, fights)),
        Panel(frame, scene(match.board())),
    ]


def _dot(art: Art, cell: str) -> Markup:
    return tag(
        "circle",
        r=art.reach * 0.3,
        fill="#1c6b3a",
        stroke=marks.PARCHMENT,
        stroke_width=art.reach * 0.07,
        transform=at(*art.spots[cell][:2]),
    )
