"""Norse pieces on an oak board with a plaited border."""

from collections.abc import Iterator

from candlebre.core.setup import COLUMNS
from candlebre.draw import marks
from candlebre.draw.art import Art, Spot
from candlebre.draw.geometry import Point, at, outline
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.kill_the_king import figures
from candlebre.games.kill_the_king.rules import EDGE, SIZE, STEPS, THRONE

CELL, BORDER = 26, 11
_CARVED = "#4a2c12"
_KNOT = "M0-8L8 0L0 8L-8 0ZM-5.5-5.5H5.5V5.5H-5.5Z"
_SALTIRE = "M-5-5L5 5M5-5L-5 5M0-3.6L3.6 0L0 3.6L-3.6 0Z"
_RINGS = "M0-6a6 6 0 1 0 .01 0ZM0-2a2 2 0 1 0 .01 0Z"


class KillTheKingArt(Art):
    reach = CELL / 2
    defs = join(figures.DEFS, marks.gradient("ktk-frame", "#4f3320", "#35200f", "#2a180b"))

    def size(self) -> Point:
        return (CELL * SIZE + 2 * BORDER,) * 2

    def locate(self, column: int, row: int) -> Spot:
        return Spot((column - SIZE // 2) * CELL, (SIZE // 2 - row) * CELL)

    def labels(self) -> Iterator[tuple[str, float, float]]:
        rim = (CELL * SIZE + BORDER) / 2
        for n in range(SIZE):
            x, y, _ = self.locate(n, n)
            yield COLUMNS[n], x, rim - 0.6
            yield str(n + 1), -rim, y

    def surface(self) -> Markup:
        width, field = self.size()[0], CELL * SIZE
        return join(
            marks.plate(width, width, cls="frame", rx=5, fill="url(#ktk-frame)"),
            [tag("g", _plait(), transform=at(0, 0, angle)) for angle in range(0, 360, 90)],
            marks.plate(field + 1.6, field + 1.6, cls="frame", rx=1, fill=_CARVED),
            [self._square(cell) for cell in range(SIZE * SIZE)],
            marks.wood_grain(field, field, 90, "#5a3512", 0.13),
        )

    def _square(self, cell: int) -> Markup:
        x, y, _ = self.locate(cell % SIZE, cell // SIZE)
        starts_killer = cell in EDGE and cell % 2 == ("Corners" in self.game.tags)
        carving = _SALTIRE if starts_killer else _RINGS if cell in STEPS[THRONE] else None
        fill = "#d6b47c" if cell % 2 else "#c39b5f"
        if cell == THRONE:
            carving, fill = _KNOT, "url(#brass)"
        return tag(
            "g",
            marks.plate(CELL - 0.8, CELL - 0.8, cls="square", rx=1.2, fill=fill),
            tag("path", cls="grain", d="M-12 11.5V-12H11.5", fill="none", stroke="#fff3")
            if cell != THRONE
            else tag("path", d=outline(4, 11), fill="none", stroke=_CARVED, stroke_width=0.5),
            carving
            and tag(
                "path",
                d=carving,
                fill="none",
                stroke=_CARVED,
                stroke_opacity=0.4,
                stroke_width=0.8,
                stroke_linecap="round",
            ),
            transform=at(x, y),
        )

    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        return tag("use", href=f"#ktk-{piece}", transform=at(0, 0, facing, 0.24))

    def fallen(self, piece: str, tilt: int, facing: int) -> Markup:
        return self.piece("fallen-king" if piece == "king" else piece, tilt, facing)

    def relic(self, piece: str) -> Markup:
        if piece != "king":
            return Markup()
        return tag(
            "path",
            d=figures.CROWN,
            fill="url(#ktk-gold)",
            stroke=marks.INK,
            stroke_width=2,
            transform=at(0, 8.6, 0, 0.24),
        )

    def badge(self, side: str) -> Markup:
        figure = "killer" if side == "killers" else "guard"
        return tag("use", href=f"#ktk-{figure}", transform=at(0, 0, 0, 0.2))


def _plait() -> Markup:
    """Two strands that cross along one side, broken where the lettering stands."""
    rim = (CELL * SIZE + BORDER) / 2
    strands = "".join(
        f"M{(n - SIZE / 2) * CELL - 7.5} {rim}q2.5 {way * 4.4} 5 0t5 0t5 0"
        for n in range(1, SIZE)
        for way in (-1, 1)
    )
    return join(
        tag("path", d=strands, fill="none", stroke="#755226", stroke_width=0.9),
        tag(
            "path",
            d=_KNOT,
            fill="none",
            stroke=marks.BRASS,
            stroke_width=1.6,
            transform=at(rim, rim, 0, 0.46),
        ),
    )
