"""Colours, paints and small marks that all boards share."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, degrees, dist
from random import Random
from typing import NamedTuple

from candlebre.draw.geometry import Point, at, path, toward
from candlebre.draw.markup import Markup, join, number, tag

FONT = "Atkinson Hyperlegible"
INK, PARCHMENT, BRASS = "#2a1a0e", "#fbf1d9", "#d9b45f"


class Livery(NamedTuple):
    """How a side is told apart: by colour, and by an emblem 20 units across."""

    name: str
    light: str
    colour: str
    dark: str
    emblem: str


FLAME = (
    "M.6-10C1.6-5 7.2-2.4 7.2 3.2C7.2 7.4 3.9 10 0 10C-3.9 10-7.2 7.4-7.2 3.2"
    "C-7.2.4-5.8-1.8-4.2-3.4C-4-1.6-3.3-.6-2.4 0C-2.9-3.8-1.9-7.4.6-10Z"
    "M0 2C-1.4 3.6-2.6 4.6-2.6 6C-2.6 8.9 2.6 8.9 2.6 6C2.6 4.6 1.2 3.8 0 2Z"
)
PEAK = "M-10 7L-2-9L2.6-.6L5-4L10 7ZM-2-5L-4.4-.2L-2.6-1.2L-1.4.8L0-1.3Z"
_ZERO = "M0-2.8C2.8-2.8 2.8 2.8 0 2.8S-2.8-2.8 0-2.8Z"
RED = Livery("red", "#dc4b41", "#b4232a", "#701116", FLAME)
BLUE = Livery("blue", "#3f7fd0", "#1e52a0", "#102c5c", PEAK)
LIVERIES = {"r": RED, "b": BLUE}


def gradient(name: str, *colours: str, radial: bool = False) -> Markup:
    """A paint lit from the upper left."""
    stops = [
        tag("stop", offset=n / (len(colours) - 1), stop_color=colour)
        for n, colour in enumerate(colours)
    ]
    if radial:
        return tag("radialGradient", stops, id=name, cx=0.38, cy=0.32, r=0.8)
    return tag("linearGradient", stops, id=name, x1=0, y1=0, x2=0.7, y2=1)


def paints() -> Markup:
    return join(
        gradient("brass", "#f6e09a", "#c99d42", "#e9cb7c", "#9a7128"),
        tag("clipPath", tag("circle", r=10), id="disc"),
        gradient("parchment", "#fffaea", "#f8ecd0", "#e9d4a6", radial=True),
        [
            (
                gradient(f"cloth-{side.name}", side.colour, side.colour, side.dark),
                gradient(f"glass-{side.name}", side.light, side.colour, side.dark, radial=True),
            )
            for side in LIVERIES.values()
        ],
    )


@lru_cache(maxsize=64)
def emblem(shape: str, x: float, y: float, size: float, fill: str, angle: float = 0) -> Markup:
    place = at(x, y, angle, size / 20)
    return tag("path", cls="emblem", d=shape, fill=fill, fill_rule="evenodd", transform=place)


def glass_token(side: Livery, radius: float) -> Markup:
    return join(
        tag("circle", cls="glass", r=radius, fill=f"url(#glass-{side.name})"),
        emblem(side.emblem, 0, 0, radius * 1.25, PARCHMENT),
        tag(
            "path",
            d="M-7.8-2A8 8 0 0 1-2-7.8",
            fill="none",
            stroke="#fff",
            stroke_opacity=0.6,
            stroke_width=1.3,
            stroke_linecap="round",
            transform=at(0, 0, 0, radius / 10),
        ),
    )


def lettering(
    text: str, x: float, y: float, size: float, fill: str, facing: float = 0, rise: float = 0
) -> Markup:
    """Bold text centred on a point."""
    return tag(
        "text",
        text,
        y=size * (0.335 - rise),
        font_size=size,
        font_weight=700,
        text_anchor="middle",
        fill=fill,
        transform=at(x, y, facing),
    )


@lru_cache(maxsize=256)
def numeral(digit: str, x: float, y: float, size: float, fill: str, facing: float = 0) -> Markup:
    """A card's number. A bar under 6 and 9 tells them apart from across the table."""
    barred = digit in "69"
    bar = tag("path", d="M-2.2 3.3h4.4v.75h-4.4z", fill=fill, transform=at(x, y, facing, size / 10))
    text = lettering(digit, x, y, size, fill, facing, rise=0.065 if barred else 0)
    if digit == "0":
        # The typeface's zero has a slash, and passes for an 8. It stays, unseen, as the text.
        place = at(x, y, facing, size / 10)
        ring = tag("path", d=_ZERO, fill="none", stroke=fill, stroke_width=1.35, transform=place)
        return join(tag("g", text, fill_opacity=0), " ", ring)
    # The space keeps a card's numbers apart when they are read as text.
    return join(text, " ", bar if barred else None)


@lru_cache(maxsize=64)
def tabs(angles: tuple[float, ...], middle: float, radius: float, edge: float) -> str:
    """The path of the round tabs that hold a card's numbers, each reaching out to its edge."""
    shapes = []
    for angle in angles:
        points = []
        for depth, aside in ((edge, -radius), (middle, -radius), (middle, radius), (edge, radius)):
            (x, y), (right, down) = toward(angle, depth), toward(angle + 90, aside)
            points.append(f"{number(x + right)} {number(y + down)}")
        shapes.append("M{}L{}A{r} {r} 0 0 0 {}L{}Z".format(*points, r=radius))
    return "".join(shapes)


def arrow(start: Point, end: Point, width: float) -> Markup:
    length = max(dist(start, end) - width * 0.4, width * 3)
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    neck = length - width * 2
    half = [(width, width / 2), (neck, width / 2), (neck, width * 1.4)]
    points = [*half, (length, 0), *((x, -y) for x, y in reversed(half))]
    return _arrow(points, width, at(*start, angle))


def turning_arrow(middle: Point, radius: float) -> Markup:
    """Most of a circle, clockwise."""
    width, sweep = radius / 6, range(30, 301, 15)
    outer = [toward(angle, radius + width / 2) for angle in sweep]
    inner = [toward(angle, radius - width / 2) for angle in reversed(sweep)]
    head = toward(300, radius + width * 1.6), toward(330, radius), toward(300, radius - width * 1.6)
    return _arrow([*outer, *head, *inner], width, at(*middle))


def _arrow(points: list[Point], width: float, transform: str) -> Markup:
    return tag(
        "path",
        cls="arrow",
        d=path(points),
        fill="#ffd45e",
        stroke=INK,
        stroke_width=width / 7,
        stroke_linejoin="round",
        transform=transform,
    )


def wood_grain(width: float, height: float, lines: int, colour: str, opacity: float) -> Markup:
    """Long, faint waves across a plank that is centred on the origin."""
    rng = Random(lines)
    waves = []
    for line in range(lines):
        y = (line + 0.2 + 0.6 * rng.random()) / lines * (height - 4) - height / 2 + 2
        left, right = -width / 2 + 2 + rng.random() * width / 4, width / 2 - 2
        span, sway = right - left - rng.random() * width / 4, rng.random() * 3 - 1.5
        waves.append(
            f"M{number(left)} {number(y)}q{number(span / 4)} {number(sway)} {number(span / 2)} 0"
            f"t{number(span / 2)} 0"
        )
    return tag(
        "path",
        cls="grain",
        d="".join(waves),
        fill="none",
        stroke=colour,
        stroke_opacity=opacity,
        stroke_width=0.35,
    )


def qr_squares(rows: Iterable[Iterable[int]]) -> str:
    """The path of a QR code's dark squares, each one unit across."""
    return "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )


@lru_cache(maxsize=64)
def plate(width: float, height: float, **look: str | float) -> Markup:
    """A rectangle centred on the origin."""
    return tag("rect", x=-width / 2, y=-height / 2, width=width, height=height, **look)
