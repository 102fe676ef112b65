"""Norse pieces on an oak board with a plaited border."""

from collections.abc import Iterator
from typing import NamedTuple

from candlebre.core.setup import COLUMNS
from candlebre.draw import marks
from candlebre.draw.art import BOARD, PIECES, Art, Spot
from candlebre.draw.geometry import Point, at, outline
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING, KillTheKing

_DARK = "#1d0f0a"
_SKIN, _STEEL, _IVORY = "#f3d9b1", "url(#ktk-steel)", "url(#ktk-ivory)"
_PLINTH = "M-35 38Q0 30 35 38V43Q0 53-35 43Z"
CROWN = "M-21-21L-27-45L-12-34L0-51L12-34L27-45L21-21Q0-26-21-21Z"
_EYES = "M-10-14a2.6 2.6 0 1 0 .1 0ZM10-14a2.6 2.6 0 1 0 .1 0Z"

# Each layer is a path and its fill, from the back to the front.
_KILLER = (
    (_PLINTH, "#47100f"),
    (
        "M-31 39C-35 19-32 3-23-6C-29-24-15-41 4-49C6-41 29-30 23-6C32 3 35 19 31 39Q0 47-31 39Z",
        "url(#ktk-cloak)",
    ),
    ("M-23-6Q-12 10 0 13Q12 10 23-6M-20 20Q-22 30-20 40M20 20Q22 30 20 40", "none"),
    ("M-16-13C-16-24-7-31 0-33C7-31 16-24 16-13C13-4 6 1 0 3C-6 1-13-4-16-13Z", _DARK),
    ("M-13-19L-2-14Q-10-7-13-19ZM13-19L2-14Q10-7 13-19Z", "#ffe9ad"),
    ("M-7 26L16 5L29 2L24 14L-1 33Z", _STEEL),
    ("M-13 22L-9 19L5 36L1 39ZM-8 30L-4 35L-13 42L-17 37Z", "url(#brass)"),
)
_GUARD = (
    (_PLINTH, "#b9a273"),
    ("M31 40V-30H35V40Z", "#8a5c28"),
    ("M33-49Q42-34 33-25Q24-34 33-49Z", _STEEL),
    ("M-30 39C-34 18-31 2-18-5H18C31 2 34 18 30 39Q0 47-30 39Z", _IVORY),
    ("M-18-22H18V-8Q15 6 0 8Q-15 6-18-8Z", _SKIN),
    (_EYES, _DARK),
    ("M-20-22C-20-35-9-43 0-49C9-43 20-35 20-22Z", _STEEL),
    ("M-21-25H21V-18H3V-6H-3V-18H-21Z", "url(#brass)"),
    ("M0-2a23 23 0 1 0 .1 0Z", "url(#glass-blue)"),
    ("M0 21V-2A23 23 0 0 1 23 21ZM0 21V44A23 23 0 0 1-23 21Z", "#f7efdc"),
    ("M0 14.5a6.5 6.5 0 1 0 .1 0Z", "url(#brass)"),
)
_KING = (
    (_PLINTH, "#9a7128"),
    ("M-34 39C-38 18-34 2-19-5H19C34 2 38 18 34 39Q0 47-34 39Z", "url(#glass-blue)"),
    ("M-30 5Q-25-3-18-5H18Q25-3 30 5Q20 17 8 19V43H-8V19Q-20 17-30 5Z", "url(#brass)"),
    ("M-18-24H18V-4H-18Z", _SKIN),
    ("M-19-12Q-13-4-7-6Q0-9 7-6Q13-4 19-12Q22 12 0 27Q-22 12-19-12Z", _IVORY),
    ("M-9 3Q0-4 9 3M-7 9L-5 16M7 9L5 16M0 9V20", "none"),
    (_EYES.replace("-14", "-17").replace("10-", "8-"), _DARK),
    (CROWN, "url(#ktk-gold)"),
    ("M0-38L4-32L0-27L-4-32Z", "#c62f33"),
)
_BARE_HEAD = ("M-18-23C-19-44 19-44 18-23Q0-29-18-23Z", _IVORY)


def figure(*layers: tuple[str, str], name: str = "") -> Markup:
    """A piece, about 100 units tall."""
    return tag(
        "g",
        tag("ellipse", cls="shadow", cx=3, cy=44, rx=40, ry=8, fill_opacity=0.35, stroke="none"),
        [tag("path", d=shape, fill=fill) for shape, fill in layers],
        id=f"ktk-{name}" if name else None,
        stroke=_DARK,
        stroke_width=2,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


_DEFS = join(
    marks.gradient("ktk-cloak", "#d2413a", "#9c1f22", "#5e1013"),
    marks.gradient("ktk-ivory", "#fffdf4", "#efe2c2", "#cdb88a"),
    marks.gradient("ktk-steel", "#fbfdff", "#b9c3cc", "#7d8894"),
    marks.gradient("ktk-gold", "#fff2ae", "#f2c23c", "#c48a17"),
    figure(*_KILLER, name="killer"),
    figure(*_GUARD, name="guard"),
    figure(*_KING, name="king"),
    figure(*_KING[:-2], _BARE_HEAD, name="fallen-king"),
    marks.gradient("ktk-frame", "#4f3320", "#35200f", "#2a180b"),
)


CELL, BORDER = 26, 11
_KNOT = "M0-8L8 0L0 8L-8 0ZM-5.5-5.5H5.5V5.5H-5.5Z"
_SALTIRE = "M-5-5L5 5M5-5L-5 5M0-3.6L3.6 0L0 3.6L-3.6 0Z"
_RINGS = "M0-6a6 6 0 1 0 .01 0ZM0-2a2 2 0 1 0 .01 0Z"
_CARVINGS = {KILLER: _SALTIRE, GUARD: _RINGS, KING: _KNOT}
_MEADOW, _HEDGE = "#8fd672", "#1f5c2a"


class BoardStyle(NamedTuple):
    frame: str = "url(#ktk-frame)"
    squares: tuple[str, str] = "#c39b5f", "#d6b47c"
    carved: str = "#4a2c12"
    plait: str = "#755226"
    grain: str = "#5a3512"


_OAK = BoardStyle()


class KillTheKingArt(Art):
    """The style of the pieces is a `figure` for each, by its name."""

    reach = CELL / 2
    defs = _DEFS
    game: KillTheKing

    def size(self) -> Point:
        return (CELL * self.game.size + 2 * BORDER,) * 2

    def locate(self, column: int, row: int) -> Spot:
        middle = self.game.size // 2
        return Spot((column - middle) * CELL, (middle - row) * CELL)

    def label_size(self) -> float:
        """Every board has the same border, and two digits must fit across it."""
        return 8.26 if self.game.size < 10 else 7.6

    def labels(self) -> Iterator[tuple[str, float, float]]:
        rim = _rim(self.game.size)
        for n in range(self.game.size):
            x, y, _ = self.locate(n, n)
            yield COLUMNS[n], x, rim - 0.6
            yield str(n + 1), -rim, y

    def surface(self) -> Markup:
        size = self.game.size
        width, field = self.size()[0], CELL * size
        style = self.look.get(BOARD, _OAK)
        return join(
            marks.plate(width, width, cls="frame", rx=5, fill=style.frame),
            [
                tag("g", _plait(size, style.plait), transform=at(0, 0, angle))
                for angle in range(0, 360, 90)
            ],
            marks.plate(field + 1.6, field + 1.6, cls="frame", rx=1, fill=style.carved),
            [self._square(cell, style) for cell in range(size * size)],
            marks.wood_grain(field, field, 10 * size, style.grain, 0.13),
            _ways_out(size) if self.game.escape else None,
        )

    def ornaments(self) -> Markup:
        """Under Escape, a crown marks each edge square that has no carving."""
        game = self.game
        free = [cell for cell in sorted(game.edge) if game.escape and not game.opening[cell]]
        return join(
            tag("path", d=CROWN, fill=_HEDGE, fill_opacity=0.5, transform=at(x, y + 8, 0, 0.22))
            for x, y, _ in (self.spots[game.cells[cell]] for cell in free)
        )

    def _square(self, cell: int, style: BoardStyle) -> Markup:
        game = self.game
        x, y, _ = self.locate(cell % game.size, cell // game.size)
        carving, is_throne = _CARVINGS.get(game.opening[cell]), game.opening[cell] == KING
        fill = "url(#brass)" if is_throne else style.squares[cell % 2]
        return tag(
            "g",
            marks.plate(CELL - 0.8, CELL - 0.8, cls="square", rx=1.2, fill=fill),
            marks.plate(CELL - 0.8, CELL - 0.8, cls="goal", rx=1.2, fill=_MEADOW, fill_opacity=0.7)
            if game.escape and cell in game.edge
            else None,
            tag("path", d=outline(4, 11), fill="none", stroke=style.carved, stroke_width=0.5)
            if is_throne
            else tag("path", cls="grain", d="M-12 11.5V-12H11.5", fill="none", stroke="#fff3"),
            carving
            and tag(
                "path",
                d=carving,
                fill="none",
                stroke=style.carved,
                stroke_opacity=0.4,
                stroke_width=0.8,
                stroke_linecap="round",
            ),
            transform=at(x, y),
        )

    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        return self._figure(piece, at(0, 0, facing, 0.24))

    def _figure(self, name: str, place: str) -> Markup:
        if PIECES in self.look:
            return tag("g", self.look[PIECES][name.removeprefix("fallen-")], transform=place)
        return tag("use", href=f"#ktk-{name}", transform=place)

    def fallen(self, piece: str, tilt: int, facing: int) -> Markup:
        return self.piece("fallen-king" if piece == "king" else piece, tilt, facing)

    def relic(self, piece: str) -> Markup:
        if piece != "king":
            return Markup()
        return tag(
            "path",
            d=CROWN,
            fill="url(#ktk-gold)",
            stroke=marks.INK,
            stroke_width=2,
            transform=at(0, 8.6, 0, 0.24),
        )

    def badge(self, side: str) -> Markup:
        return self._figure("killer" if side == "killers" else "guard", at(0, 0, 0, 0.2))


def _rim(size: int) -> float:
    """The distance from the middle of the board to the middle of its border."""
    return (CELL * size + BORDER) / 2


def _ways_out(size: int) -> Markup:
    """A finishing line inside the edge squares, and an arrowhead that leads out of each."""
    heads = "".join(
        f"M{(n - size // 2) * CELL - 4} {CELL * size / 2 - 4.2}h8l-4 3.4z" for n in range(size)
    )
    inside = CELL * (size - 2)
    return join(
        marks.plate(inside, inside, fill="none", stroke=_HEDGE, stroke_width=1.6),
        [tag("path", d=heads, fill=_HEDGE, transform=at(0, 0, turn)) for turn in range(0, 360, 90)],
    )


def _plait(size: int, colour: str) -> Markup:
    """Two strands that cross along one side, broken where the lettering stands."""
    rim = _rim(size)
    strands = "".join(
        f"M{(n - size / 2) * CELL - 7.5} {rim}q2.5 {way * 4.4} 5 0t5 0t5 0"
        for n in range(1, size)
        for way in (-1, 1)
    )
    return join(
        tag("path", d=strands, fill="none", stroke=colour, stroke_width=0.9),
        tag(
            "path",
            d=_KNOT,
            fill="none",
            stroke=marks.BRASS,
            stroke_width=1.6,
            transform=at(rim, rim, 0, 0.46),
        ),
    )
