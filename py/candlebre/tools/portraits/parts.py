"""The strokes and the parts that every face is made of."""

import re
from dataclasses import dataclass
from itertools import pairwise

from candlebre.draw.faces import Mood
from candlebre.draw.geometry import toward
from candlebre.draw.markup import Child, Markup, join, tag

# A cell runs from -50 to 50 across and from 0 to 100 down, so a face mirrors about x = 0.
# Whatever sets no stroke of its own gets the sheet's outline of ink.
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
    """A flame whose wick is at (x, y)."""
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


POSES: dict[Mood, str | None] = {
    "calm": None,
    "thinking": "rotate(-8 0 70)",
    "pleased": "rotate(6 0 70)",
    "surprised": "translate(0-2)",
}
"""How the head moves. On a name plate this shows sooner than the features do."""


def _brow(course: str) -> Markup:
    return line(course, "currentColor", 2.2)


EYES: dict[Mood, Markup] = {
    "calm": join(
        pair(spot(11, 53, 5, 5, WHITE), spot(10, 53, 4, 5, INK), _brow("M7 43Q11 41 16 44")),
        dots(WHITE, 2.6, (-9, 51), (11, 51)),
    ),
    "thinking": join(
        pair(spot(11, 53, 5, 6, WHITE)),
        dots(INK, 8.4, (-10, 51), (12, 51)),
        dots(WHITE, 2.6, (-9, 49), (13, 49)),
        _brow("M-16 44Q-12 41-7 42M7 41Q12 39 16 42"),
    ),
    "pleased": pair(line("M6 54Q11 47 16 54", width=2.6), _brow("M7 42Q12 40 16 43")),
    "surprised": join(
        pair(spot(11, 52, 6, 7, WHITE), spot(10, 52, 4, 5, INK), _brow("M7 40Q12 37 16 41")),
        dots(WHITE, 3, (-9, 50), (11, 50)),
    ),
}
MOUTHS: dict[Mood, Markup] = {
    "calm": line("M-7 67Q0 73 7 67", width=2),
    "thinking": line("M-2 69Q1 70 4 69", width=2),
    "pleased": join(
        shape("M-10 65Q0 67 10 65C8 78-8 78-10 65Z", "#712"),
        patch("M-5 72Q0 69 5 72Q0 76-5 72", "#f88"),
        patch("M-8 66Q0 68 8 66L7 68Q0 70-7 68", WHITE),
    ),
    "surprised": join(oval(0, 70, 4, 4, "#712"), spot(0, 72, 2, 1, "#f88")),
}


@dataclass(frozen=True)
class Figure:
    scene: Markup
    """The background and the shoulders, which stay still when the head moves."""
    head: Markup
    hand: Markup
    """A hand raised to the chin, for thinking."""
    brows: str = INK
    over: Markup | None = None
    """What covers the mood's features, such as a moustache."""
    moustache: bool = False
    """With a moustache, the mouth sits lower, to show beneath it."""


def shoulders(cloth: str) -> Markup:
    return lit("M-42 101C-38 82-22 77 0 77C22 77 38 82 42 101", cloth)


def face(skin: str) -> Markup:
    return use("face", colour=skin)


def hand(skin: str, sleeve: str) -> Markup:
    return join(use("hand", colour=skin), shape("M-26 101L-22 86Q-12 87-6 94L-8 101", sleeve))


def shared_figure_parts() -> dict[str, Markup]:
    skin = "currentColor"
    return {
        "face": join(
            pair(oval(25, 56, 5, 6, skin), line("M26 54l1 4", SHADE)),
            lit("M-25 52C-25 18 25 18 25 52C26 88-26 88-25 52Z", skin),
            pair(spot(17, 63, 5, 4, BLUSH)),
            line("M-3 60Q0 63 3 60", "#3219"),
        ),
        "hand": join(
            shape("M-19 90C-22 81-17 77-12 76L-1 75C4 75 4 80-1 81C2 87-2 92-8 94", skin),
            line("M-1 81H-7M-1 86H-6"),
        ),
    }
