"""The strokes that every face is made of.

A cell runs from -50 to 50 across and from 0 to 100 down, so a face mirrors about x = 0.
Whatever sets no stroke of its own gets the sheet's outline of ink.
"""

import re
from itertools import pairwise

from candlebre.draw.geometry import toward
from candlebre.draw.markup import Child, Markup, join, tag

INK, WHITE, CREAM, GOLD = "#321", "#fff", "#fed", "#fc5"
RED, BLUE, PINK = "#c33", "#36b", "#f9a"
SHADE, BLUSH = "#3213", "#f555"
LIGHT = "url(#light)"
_CELL = "M-50 0H50V100H-50"


def shape(outline: str, fill: str) -> Markup:
    return tag("path", d=outline, fill=fill)


def patch(outline: str, fill: str) -> Markup:
    """Colour with no ink around it."""
    return tag("path", d=outline, fill=fill, stroke="none")


def line(course: str, colour: str | None = None, width: float | None = None) -> Markup:
    return tag("path", d=course, stroke=colour, stroke_width=width)


def cord(course: str, colour: str, width: int) -> Markup:
    """A thick line with ink around it."""
    return join(line(course, INK, width + 3), line(course, colour, width))


def dots(colour: str, width: float, *centres: tuple[int, int]) -> Markup:
    return line("".join(f"M{x} {y}h0" for x, y in centres), colour, width)


def oval(x: int, y: int, half_width: int, half_height: int, fill: str) -> Markup:
    return tag("ellipse", cx=x or None, cy=y, rx=half_width, ry=half_height, fill=fill)


def spot(x: int, y: int, half_width: int, half_height: int, fill: str) -> Markup:
    """An oval with no ink around it."""
    return tag("ellipse", cx=x or None, cy=y, rx=half_width, ry=half_height, fill=fill,
               stroke="none")  # fmt: skip


def pair(*right: Child) -> Markup:
    return join(right, tag("g", right, transform="scale(-1 1)"))


def use(name: str, transform: str | None = None, colour: str | None = None) -> Markup:
    return tag("use", href=f"#{name}", transform=transform, color=colour)


def whole(half: str) -> str:
    """The closed outline of which `half` is the right side, in absolute M, L, Q and C steps."""
    steps = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", half):
        numbers = [int(found) for found in re.findall(r"-?\d+", text)]
        steps.append((command, list(zip(numbers[::2], numbers[1::2], strict=True))))
    back = ""
    for (_, before), (command, points) in reversed(list(pairwise(steps))):
        back += command + " ".join(f"{-x} {y}" for x, y in [*points[-2::-1], before[-1]])
    return half + back.replace(" -", "-") + "Z"


def ring(y: int, reaches: tuple[int, ...], count: int) -> list[str]:
    """Points around (0, y), which take turns at each distance in `reaches`."""
    points = [toward(n * 360 / count, reaches[n % len(reaches)]) for n in range(count + 1)]
    return [f"{round(across)} {round(y + down)}" for across, down in points]


def fluff(y: int, reach: int, tufts: int) -> str:
    """The outline of a ball of wool or fur around (0, y)."""
    first, *others = ring(y, (reach,), tufts)
    size = round(reach * 3.7 / tufts)
    return f"M{first}" + "".join(f"A{size} {size} 0 0 1 {point}" for point in others)


def star(x: int, y: int, colour: str = GOLD, scale: float = 1) -> Markup:
    size = "" if scale == 1 else f"scale({scale})"
    return use("star", f"translate({x} {y}){size}", colour)


def sky(colour: str) -> Markup:
    return use("sky", colour=colour)


def glow(x: int, y: int, reach: int) -> Markup:
    return spot(x, y, reach, reach, "url(#glow)")


def lit(outline: str, fill: str) -> Markup:
    """A shape that candlelight rounds, from the upper left."""
    return join(patch(outline, fill), shape(outline, LIGHT))


def gradients() -> Markup:
    def stops(*steps: tuple[float, str, float]) -> Markup:
        return join(tag("stop", offset=at, stop_color=hue, stop_opacity=alpha)
                    for at, hue, alpha in steps)  # fmt: skip

    light = stops((0, "#fec", 0.2), (0.6, "#fec", 0), (0.6, "#623", 0), (1, "#623", 0.3))
    return join(
        tag("radialGradient", stops((0.3, "#fd8", 0.7), (1, "#fa4", 0)), id="glow"),
        tag("radialGradient", stops((0.5, "#213", 0), (1, "#213", 0.3)), id="dusk", r=0.6),
        tag("radialGradient", light, id="light", cx=0.4, cy=0.35, r=0.7),
    )


def candle(x: int, y: int) -> Markup:
    """Its wick is at (x, y)."""
    return use("candle", f"translate({x} {y})")


def shared() -> dict[str, Markup]:
    return {
        "sky": join(patch(_CELL, "currentColor"), patch(_CELL, "url(#dusk)")),
        "star": patch("M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5", "currentColor"),
        "candle": join(
            glow(0, -7, 20),
            shape("M-5 2H5V20H-5Z", CREAM),
            line("M-1 3V10M2 3V6", "#db8"),
            shape("M0-17C2-11 5-9 5-5C5 2-5 2-5-5C-5-9-1-11 0-17Z", "#f93"),
            spot(0, -5, 2, 4, "#ffc"),
        ),
    }
