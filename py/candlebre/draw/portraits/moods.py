"""The eyes, brows and mouths that all the opponents share. Brows take the current colour."""

from candlebre.draw.faces import Mood
from candlebre.draw.markup import Markup, join
from candlebre.draw.portraits.pen import (
    INK,
    WHITE,
    dots,
    line,
    oval,
    pair,
    patch,
    shape,
    spot,
)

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
