"""Squares coloured in crayon, on a sheet of paper on a kitchen table."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import isqrt
from random import Random
from typing import NamedTuple

from candlebre.core.game import HIDDEN
from candlebre.core.setup import COLUMNS
from candlebre.draw import characters, marks
from candlebre.draw.art import BACK, BOARD, NOBODY, PIECES, Art, Character, Spot
from candlebre.draw.geometry import Point, at, path, toward, turned
from candlebre.draw.markup import Markup, join, tag
from candlebre.i18n import pgettext

CELL, CARD = 46, 43
NUMBER_REACH, NUMBER_RADIUS = 14.4, 7.2
_CORNER = 13.8
"""From the middle of a card to the middle of a corner, between two numbers, along each axis."""
PAPER, PENCIL = "#fffcf2", "#6b6258"
_STAR = path(toward(36 * n, 4.4 if n % 2 else 10) for n in range(10))
UNOWNED = marks.Livery("honey", "#f7cd6b", "#e3a233", "#8a5a12", _STAR)
_POOL_COLOURS = "#1b6f7c", "#27703f", "#9c560c", "#6b3fa0", "#655d52"
"""The colours of the pool's families, by their best numbers, going round."""
_SIGNPOST = "M-19-19H9L21 0L9 19H-19Z"


def _scribble(seed: int, strokes: int) -> str:
    """To and fro across a card, as a crayon goes."""
    rng, half = Random(seed), CARD / 2 - 2.6
    points = []
    for stroke in range(1, strokes):
        along = stroke / strokes * 4 * half
        x, y = min(along, 2 * half) - half, max(along - 2 * half, 0) - half
        x, y = (x, y) if stroke % 2 else (y, x)
        points.append((x + rng.random() * 1.4 - 0.7, y + rng.random() * 1.4 - 0.7))
    return path(points, closed=False)


def _crayon(side: marks.Livery) -> Markup:
    strokes = (
        (_scribble(1, 34), side.colour, 2.2, 0.9),
        (_scribble(2, 23), side.light, 0.9, 0.6),
        (_scribble(3, 41), side.dark, 0.35, 0.3),
    )
    return tag(
        "g",
        marks.plate(CARD - 3, CARD - 3, cls="crayon", rx=2, fill=side.light),
        [
            tag(
                "path",
                cls="grain",
                d=line,
                fill="none",
                stroke=colour,
                stroke_width=width,
                stroke_opacity=opacity,
                stroke_linejoin="round",
            )
            for line, colour, width, opacity in strokes
        ],
        id=f"crayon-{side.name}",
    )


class BoardStyle(NamedTuple):
    table: str = "url(#ucg-pine)"
    sheet: str = "#f8f0dc"
    line: str = PENCIL
    checks: str = ""
    """The colour of a checked cloth, in place of the bare planks."""


class CardStyle(NamedTuple):
    """One side's cards. The style of the pieces is a pair of these, Red's first."""

    colouring: Markup
    emblem: str


_PINE = BoardStyle()


class CardGameArt(Art):
    reach = CELL / 2
    number_reach, number_radius = NUMBER_REACH, NUMBER_RADIUS
    label_colour = "#4a2f14"
    defs = join(
        marks.gradient("ucg-pine", "#e6bf83", "#d3a360", "#c69252"),
        [_crayon(side) for side in (marks.RED, marks.BLUE, UNOWNED)],
    )

    @property
    def across(self) -> int:
        return isqrt(len(self.game.cells))

    def size(self) -> Point:
        return (CELL * self.across * 1.12,) * 2

    def locate(self, column: int, row: int) -> Spot:
        middle = (self.across - 1) / 2
        return Spot((column - middle) * CELL, (middle - row) * CELL)

    def labels(self) -> Iterator[tuple[str, float, float]]:
        rim = CELL * self.across * 0.541
        for n in range(self.across):
            x, y, _ = self.locate(n, n)
            yield COLUMNS[n], x, rim
            yield str(n + 1), -rim, y

    def surface(self) -> Markup:
        width, grid = self.size()[0], CELL * self.across
        sheet, style = grid * 1.04, self.look.get(BOARD, _PINE)
        return join(
            marks.plate(width, width, cls="frame", rx=width / 45, fill=style.table),
            _cloth(width, style.checks) if style.checks else _planks(width),
            marks.plate(sheet, sheet, cls="shadow", fill_opacity=0.22, transform=at(0.5, 0.9, 0.4)),
            marks.plate(sheet, sheet, cls="square", fill=style.sheet, transform=at(0, 0, -0.3)),
            [
                tag(
                    "g",
                    marks.plate(CELL, CELL, cls="grain", fill="#d9c69a", fill_opacity=0.28),
                    transform=at(*self.locate(column, row)[:2]),
                )
                for row in range(self.across)
                for column in range(row % 2, self.across, 2)
            ],
            tag(
                "path",
                d=self._pencil_lines(grid),
                fill="none",
                stroke=style.line,
                stroke_width=0.55,
                stroke_linecap="round",
            ),
        )

    def _pencil_lines(self, grid: float) -> str:
        rng, lines = Random(self.across), []
        for n in range(self.across + 1):
            start, fixed = -grid / 2 - 1.6, n * CELL - grid / 2
            sway, span = rng.random() * 1.6 - 0.8, grid / 2 + 1.6
            lines.append(f"M{start} {fixed}q{span / 2} {sway:.2f} {span} 0t{span} 0")
            lines.append(f"M{fixed} {start}q{-sway:.2f} {span / 2} 0 {span}t0 {span}")
        return "".join(lines)

    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        styles = dict(zip("rb", self.look.get(PIECES, ()), strict=False))
        character = self.character(piece.lstrip("rb"))
        return _piece(piece, tilt, facing, styles.get(piece[0]), self.look.get(BACK), character)

    def pool_card(self, card: str) -> Markup:
        """Only the best number has its tab, so that the eye can skim the rest."""
        best, tilt, character = max(card), self.hand_tilt, self.character(card)
        angles = {tilt + 90 * place: digit for place, digit in enumerate(card)}
        return join(
            marks.plate(
                CARD - 1.5,
                CARD - 1.5,
                rx=4,
                fill=_pool_colour(best),
                stroke=PAPER,
                stroke_width=0.9,
            ),
            _tabs([angle for angle, digit in angles.items() if digit == best]),
            [
                marks.numeral(digit, *toward(angle, NUMBER_REACH), 13.6, marks.INK)
                if digit == best
                else marks.numeral(digit, *toward(angle, NUMBER_REACH - 1.8), 12, PAPER)
                for angle, digit in angles.items()
            ],
            _character(character, 6.8, marks.INK) if character != NOBODY else None,
        )

    def pool_heading(self, best: str) -> Markup:
        # Translators: Over a digit, before the cards with that highest number. Up to five letters.
        word, colour = pgettext("number", "Best"), _pool_colour(best)
        return join(
            tag("path", d=_SIGNPOST, fill=PAPER, stroke=colour, stroke_width=2.4),
            marks.lettering(word, -3, -8.5, 46 / max(len(word), 4), marks.INK),
            marks.numeral(best, -3, 7, 20, colour),
        )


def _planks(width: float) -> Markup:
    joints = "".join(f"M{-width / 2:.1f} {width * n / 5:.1f}h{width:.1f}" for n in (-2, 0, 2))
    return join(
        marks.wood_grain(width, width, 60, "#7a4a1a", 0.3),
        tag("path", cls="grain", d=joints, stroke="#8a5c28", stroke_width=0.6),
    )


def _cloth(width: float, colour: str) -> Markup:
    """Two sets of stripes, which are darker where they cross."""
    places = [width * n / 15 for n in range(-7, 8)]
    stripes = "".join(f"M{-width / 2:.1f} {y:.1f}h{width:.1f}" for y in places)
    weft = tag("path", d=stripes, stroke=colour, stroke_width=width / 30, stroke_opacity=0.5)
    return join(weft, tag("g", weft, transform=at(0, 0, 90)))


def _pool_colour(best: str) -> str:
    return _POOL_COLOURS[int(best) % len(_POOL_COLOURS)]


@lru_cache(maxsize=512)
def _piece(
    piece: str,
    tilt: int,
    facing: int,
    style: CardStyle | None,
    back: Markup | None,
    character: Character,
) -> Markup:
    """A card in the pool has no letter for a side."""
    side, digits = marks.LIVERIES.get(piece[0], UNOWNED), piece.lstrip("rb")
    colouring, emblem = style or (tag("use", href=f"#crayon-{side.name}"), side.emblem)
    card = join(
        marks.plate(CARD, CARD, cls="shadow", rx=3, fill_opacity=0.3, transform=at(0.4, 0.9)),
        marks.plate(CARD, CARD, cls="card", rx=3, fill=PAPER, stroke=side.dark, stroke_width=0.4),
        colouring,
    )
    if digits == HIDDEN:
        aside = 11 if back else 0
        return join(
            card, back, marks.emblem(emblem, aside, aside, 12 if back else 22, PAPER, facing)
        )
    numbers = _numbers(digits, tilt, facing)
    if character == NOBODY:
        return join(card, marks.emblem(emblem, 0, 0, 10, PAPER, facing), numbers)
    return join(
        card,
        marks.emblem(emblem, *turned(-_CORNER, -_CORNER, facing // 90), 10, PAPER, facing),
        numbers,
        _character(character, 8, side.dark, facing),
    )


def _character(character: Character, radius: float, dark: str, facing: int = 0) -> Markup:
    label = turned(_CORNER + 0.2, _CORNER, facing // 90)
    return characters.draw(character, (0, 0), radius, label, 13, dark, facing)


def _tabs(angles: Iterable[float]) -> Markup:
    return tag(
        "path", d=marks.tabs(tuple(angles), NUMBER_REACH - 0.2, NUMBER_RADIUS, 20.4), fill=PAPER
    )


def _numbers(digits: str, tilt: int, facing: int) -> Markup:
    return join(
        _tabs(range(0, 360, 90)),
        [
            marks.numeral(digit, *toward(tilt + 90 * n, NUMBER_REACH), 13.6, marks.INK, facing)
            for n, digit in enumerate(digits)
        ],
    )
