"""Heraldic triangles on a board of inlaid mountains."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from candlebre.core.game import HIDDEN
from candlebre.core.setup import COLUMNS
from candlebre.draw import characters, marks
from candlebre.draw.art import BACK, BOARD, NOBODY, PIECES, Art, Character, Spot
from candlebre.draw.geometry import Point, at, outline, path, toward, turned
from candlebre.draw.markup import Markup, Value, join, tag
from candlebre.games.kings_gambit.army import FORT
from candlebre.games.kings_gambit.combat import HEIGHT, WIDTH, points_up

SIDE = 50
RISE = SIDE * sqrt(3) / 2
CARD_REACH = 13.4
NUMBER_REACH, NUMBER_RADIUS = 6.7, 5.2
MARGIN = 10
UP, DOWN = 180, 0
_WASHES = {"red": "#dc4b41", "blue": "#1f7bff"}
"""Stronger than the cards' own blue, which turns grey over wood."""
_HOMES = ((marks.RED, 1), (marks.BLUE, -1))
"""Each side, and whether its home row is below the middle or above it."""

_TRIM: dict[str, Value] = {"fill": "none", "stroke": marks.BRASS, "stroke_width": 0.55}
_SNOW = "M0-28.87L7.2-16.4L3.8-18.2L1.4-14.2L-1.8-18.4L-4.4-16.2L-6.2-18.1Z"
_HILL = "M-8 5.5L0-7.5L8 5.5Z"
_HILL_SNOW = "M0-7.5L3.2-2.3L1.4-3L.2-1.4L-1.2-3L-3.2-2.3Z"
_TOWER = "M-7 9V-2L-9-4V-9H-5V-6H-2V-9H2V-6H5V-9H9V-4L7-2V9ZM-2.4 9V4A2.4 2.4 0 0 1 2.4 4V9Z"
_BRICKS = (
    "M-20-7H20M-16.5-.5H16.5M-12.7 6H12.7M-9 12.5H9M-5.2 19H5.2"
    "M-12-13V-7M0-13V-7M12-13V-7M-6-7V-.5M6-7V-.5M-11-.5V6M0-.5V6M11-.5V6M-5 6V12.5M5 6V12.5"
    "M0 12.5V19"
)


class BoardStyle(NamedTuple):
    frame: str = "url(#kg-frame)"
    sky: str = "url(#kg-sky)"
    mountain: str = "url(#kg-mountain)"
    line: str = "#3d2312"
    motif: Markup = Markup()
    """What is drawn on each cell of sky."""


class CardStyle(NamedTuple):
    """One side's cards. The style of the pieces is a pair of these, Red's first."""

    fill: str
    emblem: str
    trim: str
    """The emblems' colour."""
    rim: str = marks.PARCHMENT
    tab: str = marks.PARCHMENT
    pattern: Markup = Markup()
    """What lies under the numbers, on a card whose first edge faces north."""


_OAK = BoardStyle()
_HERALDIC = tuple(
    CardStyle(f"url(#cloth-{side.name})", side.emblem, side.light) for side, _ in _HOMES
)


class KingsGambitArt(Art):
    edges = 3
    reach = RISE / 3
    number_reach, number_radius = NUMBER_REACH, NUMBER_RADIUS
    has_home_rows = True
    label_share = 1 / 23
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
        peaks, style = DOWN if self.quarters == 2 else UP, self.look.get(BOARD, _OAK)
        return join(
            marks.plate(width, height, cls="frame", rx=6, fill=style.frame),
            marks.wood_grain(width, height, 46, "#000", 0.22),
            marks.plate(
                width - 1, height - 1, rx=5.5, fill="none", stroke="url(#brass)", stroke_width=0.7
            ),
            [_cell(spot, style, is_mountain=spot.tilt == peaks) for spot in spots],
            marks.wood_grain(width - 2 * MARGIN, height - 2 * MARGIN, 70, "#4a2a10", 0.1),
            [_home_row(side, way) for side, way in _HOMES],
        )

    def ornaments(self) -> Markup:
        """On a board that runs up the screen no cell points up, so each shows a small mountain."""
        if self.quarters % 2:
            peaks = [
                spot for spot in self.spots.values() if spot.tilt == (UP + 90 * self.quarters) % 360
            ]
            picture = join(
                tag("path", d=_HILL, fill="#5d3b1c", fill_opacity=0.55),
                tag("path", d=_HILL_SNOW, fill="#f3e3bd", fill_opacity=0.7),
            )
        else:
            peaks = [spot for spot in self.spots.values() if spot.tilt == UP]
            picture = tag("path", cls="grain", d=_SNOW, fill="#f3e3bd", fill_opacity=0.5)
        end = self.size()[0] / 2 - 15
        return join(
            [tag("g", picture, transform=at(spot.x, spot.y)) for spot in peaks],
            [
                tag("g", _stud(side), transform=at(*turned(x, way * RISE, self.quarters)))
                for side, way in _HOMES
                for x in (-end, end)
            ],
        )

    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        style = self.look.get(PIECES, _HERALDIC)[piece[0] == "b"]
        return _piece(piece, tilt, facing, style, self.look.get(BACK), self.character(piece[1:]))


def _cell(spot: Spot, style: BoardStyle, is_mountain: bool) -> Markup:
    face = tag(
        "path",
        cls="square dark" if is_mountain else "square",
        d=outline(3, RISE / 3, spot.tilt),
        fill=style.mountain if is_mountain else style.sky,
        stroke=style.line,
        stroke_width=0.6,
        stroke_linejoin="round",
    )
    return tag("g", face, None if is_mountain else style.motif, transform=at(spot.x, spot.y))


def _home_row(side: marks.Livery, way: int) -> Markup:
    """A wash of the side's colour over its row, and a line along the edge."""
    outer, inner = way * RISE * HEIGHT / 2, way * RISE * (HEIGHT / 2 - 1)
    long, short = SIDE * (WIDTH + 1) / 4, SIDE * (WIDTH - 1) / 4
    row = [(-long, outer), (long, outer), (short, inner), (-short, inner)]
    edge = [(x, outer + way * 1.2) for x in (-long, long)]
    return join(
        tag("path", cls="grain", d=path(row), fill=_WASHES[side.name], fill_opacity=0.34),
        tag("path", d=path(edge, closed=False), stroke=side.light, stroke_width=1.8),
    )


def _stud(side: marks.Livery) -> Markup:
    return join(tag("circle", r=7, fill="url(#brass)"), marks.glass_token(side, 6))


def _blank(tilt: int, fill: str, rim: str) -> Markup:
    return join(
        tag(
            "path",
            cls="shadow",
            d=outline(3, CARD_REACH - 0.7, tilt),
            fill=marks.INK,
            stroke=marks.INK,
            stroke_width=1.8,
            stroke_linejoin="round",
        ),
        tag(
            "path",
            cls="card",
            d=outline(3, CARD_REACH - 1, tilt),
            fill=fill,
            stroke=rim,
            stroke_width=1,
            stroke_linejoin="round",
        ),
    )


@lru_cache(maxsize=512)
def _piece(
    piece: str, tilt: int, facing: int, style: CardStyle, back: Markup | None, character: Character
) -> Markup:
    """A `back` is drawn as a style's pattern is."""
    if piece == "x":
        return join(
            _blank(tilt, "url(#kg-stone)", "#33322f"),
            tag("path", d=_BRICKS, stroke="#33322f", stroke_width=0.8, transform=at(0, 0, tilt)),
        )
    digits, card = piece[1:], _blank(tilt, style.fill, style.rim)
    if digits == HIDDEN:
        trim = outline(3, CARD_REACH - 2.4, tilt)
        return join(
            card,
            tag("path", cls="trim", d=trim, **_TRIM),
            back and tag("g", back, transform=at(0, 0, tilt)),
            marks.emblem(style.emblem, 0, 0, 10 if back else 14, marks.BRASS, facing),
        )
    angles = range(tilt, tilt + 360, 120)
    emblem, size = (_TOWER, 5.4) if digits == FORT else (style.emblem, 5.8)
    corners, somebody = [angle + 60 for angle in angles], None
    if character != NOBODY:
        # The disc takes the highest corner, as its owner sees it, and a label the next.
        top, beside, last = sorted(corners, key=lambda angle: round(toward(angle - facing, 9)[1]))
        dark, has_label = marks.LIVERIES[piece[0]].dark, characters.has_label(character)
        somebody = characters.draw(
            character, toward(top, 12.6), 5.5, toward(beside, 12.8), 9.4, dark, facing
        )
        corners = [last] if has_label else [beside, last]
    return join(
        card,
        style.pattern and tag("g", style.pattern, transform=at(0, 0, tilt)),
        [marks.emblem(emblem, *toward(angle, 14), size, style.trim, facing) for angle in corners],
        somebody,
        [
            tag(
                "g",
                tag("path", cls="tab", d=_tab(angle), fill=style.tab),
                marks.numeral(digit, *toward(angle, NUMBER_REACH), 10.6, marks.INK, facing),
                cls=f"number-{place}",
            )
            for place, (digit, angle) in enumerate(zip(digits, angles, strict=True))
        ],
    )


def _tab(angle: int) -> str:
    return marks.tabs((angle,), NUMBER_REACH, NUMBER_RADIUS, CARD_REACH - 1)
