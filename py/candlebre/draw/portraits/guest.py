"""The picture of someone who has chosen none."""

from candlebre.draw.markup import Markup, join
from candlebre.draw.portraits.pen import (
    CREAM,
    GOLD,
    WHITE,
    cord,
    glow,
    line,
    lit,
    patch,
    shape,
    sky,
    whole,
)


def guest() -> Markup:
    """A candle, which is nobody in particular."""
    return join(
        sky("#546"),
        glow(0, 36, 40),
        cord("M22 80C40 80 38 62 28 66Q22 70 25 78", GOLD, 3),
        shape("M-12 48Q0 44 12 48V80H-12Z", CREAM),
        patch("M5 48H11V80H5", "#db86"),
        shape("M-12 48Q0 43 12 48V54Q8 60 5 54Q2 52 1 56V61Q-3 67-6 61V56Q-12 60-12 54Z", WHITE),
        shape("M1 11C4 22 11 26 10 35C9 46-9 46-10 35C-10 26-1 22 1 11Z", "#f93"),
        patch("M0 23Q13 41 0 42Q-11 40 0 23", "#fe9"),
        line("M0 39V46", width=2),
        lit(whole("M0 74L16 74L14 80L28 80Q24 89 0 89"), GOLD),
    )
