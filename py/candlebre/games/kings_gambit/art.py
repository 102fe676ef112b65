"""Heraldic triangles on a board of inlaid mountains."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt

from candlebre.core.game import HIDDEN
from candlebre.core.setup import COLUMNS
from candlebre.draw import marks
from candlebre.draw.art import Art, Spot
from candlebre.draw.geometry import Point, at, corners, outline, path, toward
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.kings_gambit.army import FORT
from candlebre.games.kings_gambit.board import HEIGHT, WIDTH, points_up

SIDE = 50
RISE = SIDE * sqrt(3) / 2
CARD_REACH = 13.4
MARGIN = 10
UP, DOWN = 180, 0

_SNOW = "M0-28.87L7.2-16.4L3.8-18.2L1.4-14.2L-1.8-18.4L-4.4-16.2L-6.2-18.1Z"
_TOWER = "M-7 9V-2L-9-4V-9H-5V-6H-2V-9H2V-6H5V-9H9V-4L7-2V9ZM-2.4 9V4A2.4 2.4 0 0 1 2.4 4V9Z"
_BRICKS = (
    "M-20-7H20M-16.5-.5H16.5M-12.7 6H12.7M-9 12.5H9M-5.2 19H5.2"
    "M-12-13V-7M0-13V-7M12-13V-7M-6-7V-.5M6-7V-.5M-11-.5V6M0-.5V6M11-.5V6M-5 6V12.5M5 6V12.5"
    "M0 12.5V19"
)


class KingsGambitArt(Art):
    edges = 3
    reach = RISE / 3
    has_home_rows = True
    defs = join(
        marks.gradient("kg-frame", "#5a371d", "#3d2312", "#2f1a0d"),
        marks.gradient("kg-sky", "#dcbd85", "#cba669"),
        marks.gradient("kg-mountain", "#a0763f", "#855b2f"),
        marks.gradient("kg-stone", "#9a9891", "#62615e"),
    )

    def size(self) -> Point:
        return SIDE * (WIDTH + 1) / 2 + 2 * MARGIN, RISE * HEIGHT + 2 * MARGIN

    def locate(self, column: int, row: int) -> Spot:
        up = points_up(row * WIDTH + column)
        y = RISE * (HEIGHT / 2 - row - (1 if up else 2) / 3)
        return Spot((column - WIDTH // 2) * SIDE / 2, y, UP if up else DOWN)

    @property
    def hand_tilt(self) -> int:
        return UP

    def labels(self) -> Iterator[tuple[str, float, float]]:
        for column in range(WIDTH):
            yield COLUMNS[column], self.locate(column, 0).x, RISE * HEIGHT / 2 + 5.2
        for row in range(HEIGHT):
            yield str(row + 1), -SIDE * WIDTH / 4 - 8, RISE * (HEIGHT / 2 - row - 0.5)

    def surface(self) -> Markup:
        width, height = self.size()
        spots = [self.locate(column, row) for row in range(HEIGHT) for column in range(WIDTH)]
        return join(
            marks.plate(width, height, cls="frame", rx=6, fill="url(#kg-frame)"),
            marks.wood_grain(width, height, 46, "#000", 0.22),
            marks.plate(
                width - 3, height - 3, rx=4.8, fill="none", stroke="url(#brass)", stroke_width=0.7
            ),
            [_cell(spot) for spot in spots],
            marks.wood_grain(width - 2 * MARGIN, height - 2 * MARGIN, 70, "#4a2a10", 0.1),
            [_home_edge(side, way) for side, way in ((marks.RED, 1), (marks.BLUE, -1))],
            [
                tag("g", _stud(side), transform=at(x * (width / 2 - 15), way * RISE))
                for side, way in ((marks.RED, 1), (marks.BLUE, -1))
                for x in (-1, 1)
            ],
        )

    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        return _piece(piece, tilt, facing)


def _cell(spot: Spot) -> Markup:
    up = spot.tilt == UP
    face = tag(
        "path",
        cls="square dark" if up else "square",
        d=outline(3, RISE / 3, spot.tilt),
        fill="url(#kg-mountain)" if up else "url(#kg-sky)",
        stroke="#3d2312",
        stroke_width=0.6,
        stroke_linejoin="round",
    )
    snow = tag("path", cls="grain", d=_SNOW, fill="#f3e3bd", fill_opacity=0.5) if up else None
    return tag("g", face, snow, transform=at(spot.x, spot.y))


def _home_edge(side: marks.Livery, way: int) -> Markup:
    y = way * (RISE * HEIGHT / 2 + 1.2)
    ends = [(x * SIDE * (WIDTH + 1) / 4, y) for x in (-1, 1)]
    return tag("path", d=path(ends, closed=False), stroke=side.light, stroke_width=1.8)


def _stud(side: marks.Livery) -> Markup:
    return join(tag("circle", r=7, fill="url(#brass)"), marks.glass_token(side, 6))


def _blank(tilt: int, fill: str, rim: str) -> Markup:
    return join(
        tag(
            "path",
            cls="shadow",
            d=outline(3, CARD_REACH, tilt),
            fill_opacity=0.4,
            transform=at(0.4, 0.9),
        ),
        tag(
            "path",
            cls="card",
            d=outline(3, CARD_REACH - 0.4, tilt),
            fill=fill,
            stroke=rim,
            stroke_width=0.8,
            stroke_linejoin="round",
        ),
    )


def _field(tilt: int) -> str:
    """The parchment that holds the numbers: the card with its corners scooped out."""
    points = corners(3, CARD_REACH - 1.5, tilt)
    steps = []
    for n, (x, y) in enumerate(points):
        before, after = (
            f"{x + (other[0] - x) * 0.345:.2f} {y + (other[1] - y) * 0.345:.2f}"
            for other in (points[n - 1], points[(n + 1) % 3])
        )
        steps.append(f"{before}Q{x * 0.3:.2f} {y * 0.3:.2f} {after}")
    return "M" + "L".join(steps) + "Z"


@lru_cache(maxsize=512)
def _piece(piece: str, tilt: int, facing: int) -> Markup:
    if piece == "x":
        return join(
            _blank(tilt, "url(#kg-stone)", "#33322f"),
            tag("path", d=_BRICKS, stroke="#33322f", stroke_width=0.8, transform=at(0, 0, tilt)),
        )
    side, digits = marks.LIVERIES[piece[0]], piece[1:]
    card = _blank(tilt, f"url(#cloth-{side.name})", side.dark)
    if digits == HIDDEN:
        trim = outline(3, CARD_REACH - 2.4, tilt)
        return join(
            card,
            tag("path", cls="trim", d=trim, fill="none", stroke=marks.BRASS, stroke_width=0.7),
            marks.emblem(side.emblem, 0, 0, 14, marks.BRASS, facing),
        )
    return join(
        card,
        tag("path", d=_field(tilt), fill="url(#parchment)", stroke=marks.BRASS, stroke_width=0.5),
        [
            (
                marks.emblem(side.emblem, *toward(angle + 60, 16), 5.6, "#ffe9ad", facing),
                marks.numeral(digit, *toward(angle, 7.3), 11, marks.INK, facing),
            )
            for digit, angle in zip(digits, range(tilt, tilt + 360, 120), strict=True)
        ],
        marks.emblem(_TOWER, 0, 0, 5.4, side.dark, facing) if digits == FORT else None,
    )
