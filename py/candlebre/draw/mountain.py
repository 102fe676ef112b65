"""The mountain behind the journey, and the trail up it. Both stretch to any shape."""

from itertools import pairwise

from candlebre.draw.markup import Markup, tag

SWINGS = (0, 100, 10, 90, 25, 80, 35, 62)
"""How far across the trail each stage stands, in hundredths, from the lowest. The stylesheet puts
the portraits in the same places."""

_SLOPES = (
    ("M0 34L8 27L15 33L60 22L74 12L82 19L89 15L100 25V100H0Z", "#3a3560"),
    ("M0 30L9 19L13 20L24 2L34 13L39 11L56 27L63 26L82 41L100 47V100H0Z", "#6b6485"),
    ("M24 2L34 13L39 11L56 27L63 26L82 41L100 47V100H40L30 40L33 24Z", "#565072"),
    ("M9 19L13 20L24 2L34 13L39 11L49 20.5L41 18L35 23L29 17L22 23L17 21.5Z", "#eef0fb"),
    ("M0 52L14 46L33 53L58 45L80 54L100 50V100H0Z", "#2f5446"),
    ("M0 70Q22 60 50 68T100 65V100H0Z", "#47793f"),
    ("M0 84Q30 90 58 82T100 85V100H0Z", "#74a84c"),
)


def slopes() -> Markup:
    return _stretched("slopes", *(tag("path", d=shape, fill=fill) for shape, fill in _SLOPES))


def trail(passed: int) -> Markup:
    """The part that leads away from each stage that has been passed is lit."""
    row = 100 / len(SWINGS)
    stops = [(across, 100 - row * (number + 0.5)) for number, across in enumerate(SWINGS)]
    bends = []
    for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(stops)):
        # It keeps to the left of the portraits, because their signposts are on the right.
        corner = f"{x} {next_y}" if x < next_x else f"{next_x} {y}"
        bends.append(
            tag(
                "path",
                d=f"M{x} {y}Q{corner} {next_x} {next_y}",
                cls="lit" if number < passed else None,
            )
        )
    return _stretched("trail", *bends)


def _stretched(cls: str, *shapes: Markup) -> Markup:
    return tag(
        "svg",
        shapes,
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        cls=cls,
        aria_hidden="true",
    )
