"""The parts that the creatures have in common."""

from candlebre.draw.markup import Markup, join
from candlebre.draw.portraits.pen import (
    BLUSH,
    GOLD,
    INK,
    WHITE,
    dots,
    line,
    lit,
    oval,
    pair,
    shape,
    sky,
    spot,
    use,
)


def shared() -> dict[str, Markup]:
    return {
        "cloak": join(
            lit("M-34 101C-32 62 32 62 34 101", "currentColor"),
            pair(shape("M0 88Q8 96 16 92C28 86 24 74 0 72", "currentColor")),
            oval(0, 90, 4, 4, GOLD),
        ),
        "eyes": join(
            pair(spot(14, 0, 4, 5, INK), spot(21, 10, 5, 3, BLUSH)),
            dots(WHITE, 3, (-13, -2), (15, -2)),
        ),
        "snout": join(
            line("M0 2V5M-8 5Q-4 10 0 5Q4 10 8 5"),
            shape("M-4-1Q0-3 4-1Q3 3 0 3Q-3 3-4-1Z", "currentColor"),
        ),
    }


def cloaked(background: str, cloth: str) -> Markup:
    return join(sky(background), use("cloak", colour=cloth))


def eyes(y: int) -> Markup:
    return use("eyes", f"translate(0 {y})")


def snout(y: int, nose: str = INK) -> Markup:
    return use("snout", f"translate(0 {y})", nose)
