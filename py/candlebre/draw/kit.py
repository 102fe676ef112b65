"""What a game brings to be printed: a board, and things to cut out. Lengths are millimetres."""

import re
from collections.abc import Iterable, Mapping
from math import atan2, degrees, hypot, sqrt
from typing import Literal, NamedTuple

from candlebre.core.teaching import Chapter
from candlebre.draw import marks
from candlebre.draw.art import Art
from candlebre.draw.geometry import Point, at, corners, path
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _, ngettext, number

_PLACED = re.compile(r'<[^<>]*transform="translate\((\S+) (\S+)\)')
_MIDDLE = 3

PartName = Literal["cards", "tokens", "counters", "pieces"]
_TITLES = {
    "cards": _("Cards"),
    # Translators: Small discs that show which side a card has changed to.
    "tokens": _("Tokens"),
    # Translators: Small discs that show which side owns a card on the grid.
    "counters": _("Counters"),
    "pieces": _("Pieces"),
}


class Shape(NamedTuple):
    """A rectangle, or a triangle that points up, about its middle. Scissors need straight edges."""

    width: float
    height: float
    pointed: bool = False
    rounding: float = 2
    """The radius of the corners, where a manufacturer's die cuts them."""
    folded: bool = False
    """Whether it is folded across its middle, to stand like a tent."""

    @classmethod
    def triangle(cls, reach: float) -> "Shape":
        """An equilateral triangle whose edges are `reach` from its middle."""
        return cls(reach * sqrt(12), reach * 3, pointed=True)

    @classmethod
    def disc(cls, width: float) -> "Shape":
        return cls(width, width, rounding=width / 2)

    def corners(self, bleed: float = 0) -> list[Point]:
        """The corners of the cut, or of an outline that is `bleed` outside it."""
        if self.pointed:
            return corners(3, self.height / 3 + bleed, 180)
        x, y = self.width / 2 + bleed, self.height / 2 + bleed
        return [(-x, -y), (x, -y), (x, y), (-x, y)]


class Face(NamedTuple):
    """One printed side of something."""

    picture: Markup
    ground: str
    """The paint behind the picture, which runs on past the cut."""


class Cutout(NamedTuple):
    """One card, token or standing piece."""

    front: Face
    back: Face | None = None


class Part(NamedTuple):
    """Cut-outs of one shape, such as a deck."""

    name: PartName
    note: str
    shape: Shape
    cutouts: tuple[Cutout, ...]
    thickness: float = 0.4
    """The thickness of the manufacturer's card or board."""

    @property
    def label(self) -> str:
        """The part's line in a list of contents, such as "44 cards"."""
        count = len(self.cutouts)
        return {
            "cards": ngettext("{count} card", "{count} cards", count),
            "tokens": ngettext("{count} token", "{count} tokens", count),
            "counters": ngettext("{count} counter", "{count} counters", count),
            "pieces": ngettext("{count} piece", "{count} pieces", count),
        }[self.name].format(count=count)

    @property
    def title(self) -> str:
        return _TITLES[self.name]

    @property
    def two_sided(self) -> bool:
        return any(cutout.back for cutout in self.cutouts)


class Board(NamedTuple):
    """The printed board, which may take several sheets."""

    size: Point
    face: Face
    note: str
    seams: tuple[tuple[float, ...], tuple[float, ...]]
    """Where sheets may meet: the x of upright seams, and the y of level ones."""


class Showcase(NamedTuple):
    """The pieces as a cover or a lid shows them, standing on the origin."""

    picture: Markup
    width: float
    height: float


class Kit(NamedTuple):
    """Everything of one game that is printed, apart from its rulebook."""

    board: Board
    parts: tuple[Part, ...]
    at_the_table: Chapter
    """What the rulebook need not say on a screen."""
    showcase: Showcase
    """For the site, with the pieces that the screen has."""
    lid: Showcase
    """For the tin and the covers, with the pieces that are printed."""
    art: type[Art]
    """What draws the printed rules' figures, so that they match the pieces on the table."""
    in_play: Markup
    """This kit's own pieces in the middle of a game, to lie over its board."""
    pitch: tuple[str, ...]
    """The game in three steps for the base of the tin, each with its heading *between stars*."""
    playing_time: str
    """An estimate for the tin, from the number of moves in a game."""
    low_ink: str = ""
    """CSS for what the shared low-ink rules leave too dark."""
    style: str = ""
    """CSS for every printed picture. A cut-out is inside an element of class `cutout`."""
    larger: Mapping[str, str] = {}
    """The set-up of a kit with a larger board, which the site offers too."""


def titles(parts: Iterable[Part]) -> str:
    return " · ".join(part.title for part in parts)


def millimetres(*lengths: float) -> str:
    """A length or a size, to a tenth, which no line's end can split."""
    size = " × ".join(number(round(length, 1), "g") for length in lengths)
    # Translators: {size} is a length or a size, without its unit.
    return _("{size} mm").format(size=size).replace(" ", "\N{NO-BREAK SPACE}")


def lying(shape: Shape, face: Face, angle: float = 0) -> Markup:
    """A cut-out as it lies on the table, about the origin."""
    if shape.pointed:
        ground = tag(
            "path",
            cls="ground",
            d=path(shape.corners(-shape.rounding)),
            fill=face.ground,
            stroke=face.ground,
            stroke_width=2 * shape.rounding,
            stroke_linejoin="round",
        )
    else:
        ground = marks.plate(
            shape.width, shape.height, rx=shape.rounding, fill=face.ground,
            stroke="#6b6258", stroke_width=0.25,
        )  # fmt: skip
    return tag("g", ground, face.picture, cls="cutout", transform=at(0, 0, angle))


def facing_out(piece: Markup) -> Markup:
    """A card for a hand to turn: each number stands on its edge, and emblems point outward."""

    def turn(placed: re.Match[str]) -> str:
        x, y = float(placed[1]), float(placed[2])
        if hypot(x, y) < _MIDDLE or 'class="character' in placed[0]:
            return placed[0]
        angle = round(degrees(atan2(-x, y)))
        if 'class="emblem"' in placed[0]:
            angle += 180
        # A little smaller, so that the bar under a 6 or a 9 stays clear of the edge.
        return f"{placed[0]} rotate({angle}) scale(0.92)"

    return Markup(_PLACED.sub(turn, piece))


def glass_face(side: marks.Livery, width: float) -> Face:
    return Face(marks.glass_token(side, width / 2 - 1.5), marks.PARCHMENT)


def glass_tokens(name: PartName, note: str, each: int, width: float) -> Part:
    """Tokens that are red on one side and blue on the other. `each` lie each way up."""
    red, blue = (glass_face(side, width) for side in (marks.RED, marks.BLUE))
    cutouts = (Cutout(red, blue),) * each + (Cutout(blue, red),) * each
    return Part(name, note, Shape.disc(width), cutouts, thickness=1.5)
