"""The pictures that we offer for cards. Each fits a circle 20 units across."""

from functools import cache

from candlebre.draw.marks import INK
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _

_WHITE, _GOLD, _ORANGE, _PINK, _ROSE = "#fffdf6", "#ffd24a", "#f2932e", "#f7b3c2", "#e0567e"
_GREEN, _LEAF, _BROWN, _TAN, _STEEL = "#3f9e4d", "#a5d86a", "#8a5630", "#e3b57a", "#c3c9cf"
_SKIN, _VIOLET, _LINE = "#f6cfa6", "#7d4cb8", "none"


def _dot(x: float, y: float, radius: float) -> str:
    return f"M{x:g} {y - radius:g}a{radius:g} {radius:g} 0 1 0 .01 0Z"


def _pair(x: float, y: float, radius: float) -> str:
    return _dot(-x, y, radius) + _dot(x, y, radius)


_PICTURES: dict[str, tuple[str, *tuple[tuple[str, str], ...]]] = {
    "dragon": (
        _("Dragon"),
        (_GOLD, "M-2-4.6L-4.6-8L.4-5.4ZM-4.4-3L-7.8-4L-5.6-.6L-8.4 .6L-6 2.6L-7.6 4.4L-5 5Z"),
        (_ORANGE, "M3 1.4Q6.4 .4 9 2L7.4 2.6L8 4.4L6 3.8Q4 3.6 3 1.4Z"),
        (_GREEN, "M-5.6 6.4C-6.6 0-5.6-5.4-.6-5.4Q2-5.4 3-3.4L5.4-3.2Q8-4 7.6-1Q7.4 .4 5.6 .6"
         "L.6 1.4L4.6 3.6Q3.4 5.4-.6 4L0 8.4Q-3.6 8.4-5.6 6.4Z"),
        (_WHITE, _dot(-.2, -2.4, 1.4) + "M2.6 1.1L3.4 2.2L4.2 .9Z"),
        (INK, _dot(.2, -2.4, .35) + _dot(6.1, -2, .15)),
    ),
    "castle": (
        _("Castle"),
        (_ROSE, "M0-8.6L4-7.2L0-5.8Z"),
        (_STEEL, "M-4 6V-1H-2.4V-3.6H2.4V-1H4V6ZM-6.6 6V-4.4H-5.6V-3.2H-4.6V-4.4H-3.6V6Z"
         "M6.6 6V-4.4H5.6V-3.2H4.6V-4.4H3.6V6Z"),
        (_BROWN, "M-2 6V3A2 2 0 0 1 2 3V6Z"),
        (_LINE, "M0-6V-3.6M-5.1-.8v1.6M5.1-.8v1.6M0-2v1"),
    ),
    "knight": (
        _("Knight"),
        (_ROSE, "M-.6-5Q-1.6-9.4 3-8.6Q6.4-7.6 6.6-3.6Q4-6.6 1.4-5Z"),
        (_STEEL, "M-5 6V-.6A5 5 0 0 1 5-.6V6Q0 9-5 6Z"),
        (INK, "M-3.8-.6H3.8V.6H-3.8Z"),
        (_LINE, "M0-5.6V-.6M-2.4 2.8v2.4M0 2.8v3M2.4 2.8v2.4"),
    ),
    "wizard": (
        _("Wizard"),
        (_WHITE, "M-4.4-1Q-6 5 0 9Q6 5 4.4-1Z"),
        (_SKIN, "M-3.2-1H3.2V1.4Q1.6 3 0 2.4Q-1.6 3-3.2 1.4Z"),
        (_VIOLET, "M-7.6-1L-3.8-2.8L1.6-9L3.8-2.8L7.6-1Z"),
        (_GOLD, _dot(.6, -4, .9)),
        (INK, _pair(1.5, .6, .2)),
        (_LINE, "M-1.2 4.2Q0 5 1.2 4.2"),
    ),
    "crown": (
        _("Crown"),
        (_GOLD, "M-5.6 5.6L-7-3.4L-3 .4L0-5.6L3 .4L7-3.4L5.6 5.6Z"),
        (_WHITE, _pair(6.8, -3.6, 1.1) + _dot(0, -6, 1.2)),
        (_ROSE, _dot(0, 2.8, 1.3)),
        (_GREEN, _pair(3.6, 3.1, .8)),
    ),
    "sword": (
        _("Sword"),
        (_WHITE, "M-3.4 1.2L3.4-5.6L6.4-6.4L5.6-3.4L-1.2 3.4Z"),
        (_BROWN, "M-3.6 2.2L-2.2 3.6L-4.8 6.2L-6.2 4.8Z"),
        (_GOLD, "M-5.8-.2L-4.4-1.6L1.6 4.4L.2 5.8Z" + _dot(-5.6, 5.6, 1.2)),
    ),
    "shield": (
        _("Shield"),
        (_WHITE, "M0-7.6Q3-5.4 6.2-5.6Q7 4 0 8.2Q-7 4-6.2-5.6Q-3-5.4 0-7.6Z"),
        (_VIOLET, "M0-7.6Q3-5.4 6.2-5.6Q6.4-2.6 5.9 0H-5.9Q-4.6 5.4 0 8.2Z"),
    ),
    "cat": (
        _("Cat"),
        (_ORANGE, "M-6.2-1.6L-5.8-6.8L-2.2-4.2H2.2L5.8-6.8L6.2-1.6C9 9-9 9-6.2-1.6Z"),
        (_LEAF, _pair(2.7, -.2, 1.3)),
        (INK, _pair(2.7, -.2, .3)),
        (_PINK, "M-1 1.8H1L0 3Z"),
        (_LINE, "M-2 4Q-.6 4.8 0 3Q.6 4.8 2 4M4.4 2.2L8.6 1.6M4.4 3.4L8 4.2M-4.4 2.2L-8.6 1.6"
         "M-4.4 3.4L-8 4.2"),
    ),
    "dog": (
        _("Dog"),
        (_ROSE, "M-1.3 4V6.8A1.3 1.3 0 0 0 1.3 6.8V4Z"),
        (_TAN, "M-4.8-3C-4-7.6 4-7.6 4.8-3C7 8.4-7 8.4-4.8-3Z"),
        (_BROWN, "M-3.4-5.6C-9-6-9.4 4-6 2.6Q-4.4 0-3.4-5.6ZM3.4-5.6C9-6 9.4 4 6 2.6"
         "Q4.4 0 3.4-5.6Z"),
        (INK, _pair(2, -1.6, .45) + "M-1.2 1H1.2L0 2.2Z"),
        (_LINE, "M-2.2 3.2Q-.6 4.4 0 2.2Q.6 4.4 2.2 3.2"),
    ),
    "rabbit": (
        _("Rabbit"),
        (_WHITE, "M-3.4-.6C-8-10 0-11.4-.6-1.6H.6C0-11.4 8-10 3.4-.6C10 10.6-10 10.6-3.4-.6Z"),
        (_PINK, "M-2.2-2.6Q-4.2-5.6-3.2-6.8Q-1.8-6-2.2-2.6ZM2.2-2.6Q4.2-5.6 3.2-6.8"
         "Q1.8-6 2.2-2.6ZM-.8 3.8H.8L0 4.7Z"),
        (INK, _pair(2, 2.2, .4)),
        (_LINE, "M-1.6 5.8Q-.4 6.4 0 4.7Q.4 6.4 1.6 5.8"),
    ),
    "bear": (
        _("Bear"),
        (_BROWN, _pair(4.6, -4.4, 2.3)),
        (_BROWN, _dot(0, .8, 6.4)),
        (_TAN, _dot(0, 3.2, 2.9) + _pair(5, -4.8, .7)),
        (INK, _pair(2.5, -.8, .45) + "M-1 1.8H1L0 2.9Z"),
        (_LINE, "M0 2.9V4M-1.3 4.2Q0 5 1.3 4.2"),
    ),
    "owl": (
        _("Owl"),
        (_BROWN, "M-5.4-7L-2.6-5.4H2.6L5.4-7C10 13-10 13-5.4-7Z"),
        (_TAN, "M-3.2 6.6C-4 0 4 0 3.2 6.6Q0 9.2-3.2 6.6Z"),
        (_WHITE, _pair(2.6, -2, 2.4)),
        (INK, _pair(2.4, -2, .7)),
        (_GOLD, "M-1.1 0H1.1L0 2.4Z"),
    ),
    "unicorn": (
        _("Unicorn"),
        (_ROSE, "M-.4-5.2C-7-6-9.4 1-6.6 5.6L-3 4Z"),
        (_GOLD, "M.6-4.8L4.4-8.2L2.8-3.2Z"),
        (_WHITE, "M-5 6.8Q-5.4-1.6-2-4L-2-7L.2-4.8Q2.4-4.6 7.4 .8Q7.6 4 4.6 3.4L1.2 1.8"
         "Q.6 5 2.6 8Q-1.6 9-5 6.8Z"),
        (INK, _dot(1.4, -1.8, .4) + _dot(5.8, 1.2, .1)),
    ),
    "fish": (
        _("Fish"),
        (_GOLD, "M3 0L8-4Q6.8 0 8 4ZM-3-3.6Q0-7.6 2.4-5.4L1.6-2.6Z"),
        (_ORANGE, "M-8.4 0C-5-6 2-5 4.8 0C2 5-5 6-8.4 0Z"),
        (_WHITE, _dot(-4.8, -.8, 1.2)),
        (INK, _dot(-4.9, -.8, .25)),
        (_LINE, "M-2.4-2.6Q-.6 0-2.4 2.6M.6-1.4Q1.6 0 .6 1.4"),
    ),
    "ghost": (
        _("Ghost"),
        (_WHITE, "M-5.6 6.8V-2A5.6 5.6 0 0 1 5.6-2V6.8L2.8 5L0 7.4L-2.8 5Z"),
        (INK, _pair(2.1, -2.2, .7) + _dot(0, 1.4, 1)),
    ),
    "robot": (
        _("Robot"),
        (_ORANGE, "M-7.6-1H7.6V3H-7.6Z" + _dot(0, -7.2, 1.3)),
        (_STEEL, "M-5.6-4H5.6V6.2H-5.6Z"),
        (_GOLD, _pair(2.5, -.6, 1.6)),
        (_WHITE, "M-3 2.6H3V4.6H-3Z"),
        (_LINE, "M0-5.9V-4M-1 2.6v2M1 2.6v2" + _pair(2.5, -.6, .2)),
    ),
    "rocket": (
        _("Rocket"),
        (_GOLD, "M-2 4.4Q-2 7 0 9Q2 7 2 4.4Z"),
        (_ROSE, "M-3-.4Q-6.4 2-5.6 6.2L-2 4H2L5.6 6.2Q6.4 2 3-.4Z"),
        (_WHITE, "M0-8.8Q5.4-3.6 2.6 4.6H-2.6Q-5.4-3.6 0-8.8Z"),
        (_VIOLET, _dot(0, -2, 1.7)),
    ),
    "tree": (
        _("Tree"),
        (_BROWN, "M-1.2 2H1.2L2 8H-2Z"),
        (_GREEN, "M-3.6 3.4A3.6 3.6 0 1 1-4.4-3.8A4.4 4.4 0 0 1 4.4-3.8A3.6 3.6 0 1 1 3.6 3.4Z"),
        (_GOLD, _dot(-3.6, 0, .9) + _dot(0, -4.4, .9) + _dot(3, -.4, .9)),
    ),
    "flower": (
        _("Flower"),
        (_PINK, _dot(0, -4.8, 3.1) + _pair(4.6, -1.5, 3.1) + _pair(2.8, 3.9, 3.1)),
        (_GOLD, _dot(0, 0, 3)),
    ),
    "sun": (
        _("Sun"),
        (_ORANGE, "M0-8.8L2.2-5.2L6.2-6.2L5.2-2.2L8.8 0L5.2 2.2L6.2 6.2L2.2 5.2L0 8.8L-2.2 5.2"
         "L-6.2 6.2L-5.2 2.2L-8.8 0L-5.2-2.2L-6.2-6.2L-2.2-5.2Z"),
        (_GOLD, _dot(0, 0, 4.9)),
        (INK, _pair(1.8, -1, .35)),
        (_LINE, "M-2.2 1.4Q0 3.6 2.2 1.4"),
    ),
}  # fmt: skip
"""Each picture's title, and then its shapes from the back to the front. The keys are stored."""

TITLES = {name: picture[0] for name, picture in _PICTURES.items()}


@cache
def draw(name: str) -> Markup:
    shapes = [tag("path", d=shape, fill=fill) for fill, shape in _PICTURES[name][1:]]
    return tag(
        "g", shapes, stroke=INK, stroke_width=0.7, stroke_linejoin="round", stroke_linecap="round"
    )
