"""The kingdom itself: its mountains, its candle, its mark, and the journey's trail."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from candlebre.draw import marks
from candlebre.draw.geometry import at, path
from candlebre.draw.markup import Markup, join, tag

DEFS = join(
    marks.gradient("flame", "#fffbe0", "#ffd45e", "#f08a24", radial=True),
    marks.gradient("wax", "#fff8e4", "#ecd9ac", "#c9ae74"),
    tag(
        "radialGradient",
        tag("stop", offset=0, stop_color="#ffcf6b", stop_opacity=0.75),
        tag("stop", offset=0.35, stop_color="#ffab3d", stop_opacity=0.22),
        tag("stop", offset=1, stop_color="#ff9a2e", stop_opacity=0),
        id="glow",
    ),
)

SKY = ("#0d1024", "#171631", "#35203a", "#8a3f2c", "#e59a45")
"""The colours of dusk, from overhead down to the mountains."""

# Each range is its class, its colour, and its peaks as (x, height).
_RANGES = (
    ("far", "#5b4331", ((-560, 78), (-420, 104), (-255, 88), (-120, 112), (135, 118), (300, 92),
                        (440, 108), (580, 80))),
    ("near", "#38251a", ((-630, 50), (-490, 60), (-335, 68), (-185, 58), (205, 62), (370, 56),
                         (520, 66), (650, 48))),
)  # fmt: skip
_KEEP = (
    "M-20 0V-20H-22V-28H-18V-25H-15V-28H-11V-20H-12V-13H-6V-33L0-45L6-33V-13H12V-20H11V-28H15V-25"
    "H18V-28H22V-20H20V0Z"
)


def sky_stops(colours: Sequence[str] = SKY) -> Markup:
    last = len(colours) - 1
    return join(tag("stop", offset=n / last, stop_color=each) for n, each in enumerate(colours))


def stars(width: float, height: float, count: int) -> Markup:
    """Round dots of two sizes, scattered over a sky whose top middle is the origin."""
    rng = Random(count)
    dots = [
        f"M{(rng.random() - 0.5) * width:.0f} {rng.random() * height:.0f}h0" for _ in range(count)
    ]
    return tag(
        "g",
        tag("path", d="".join(dots[: count // 5]), stroke_width=2.2),
        tag("path", d="".join(dots[count // 5 :]), stroke_width=1.1),
        cls="stars",
        stroke="#e8dab8",
        stroke_linecap="round",
    )


def candle() -> Markup:
    """The candle is about 100 units tall, and stands on the origin."""
    return join(
        tag("circle", cls="glow", cy=-80, r=74, fill="url(#glow)"),
        tag("path", d="M-11-8V-58Q-5-54 0-57Q6-60 11-57V-8Z", fill="url(#wax)"),
        tag("path", d="M-11-58V-44Q-8-38-6-45V-50Q-3-44-1-51V-57Z", fill="#fffdf2"),
        tag("path", d="M0-57V-66", stroke=marks.INK, stroke_width=1.6),
        tag("path", cls="flame", d="M1-100C4-88 10-82 9-73C8-60-9-60-9-73C-9-83-1-88 1-100Z",
            fill="url(#flame)"),
        tag("path", d="M-15-14H15L12-7H30Q27 0 18 0H-18Q-27 0-30-7H-12Z", fill="url(#brass)"),
    )  # fmt: skip


def mountains() -> Markup:
    """The range is 1,400 units wide and 120 tall, and stands on the origin."""
    return join(
        [
            tag("g", [_mountain(x, height) for x, height in peaks], cls=name, fill=colour)
            for name, colour, peaks in _RANGES
        ],
        tag(
            "g",
            tag("path", d=_KEEP),
            tag("path", d="M-1.5-28h3v6h-3zM-17.5-17h3v5h-3zM14.5-17h3v5h-3z", fill="#ffd45e"),
            cls="keep",
            fill="#20140c",
            transform=at(104, 0),
        ),
    )


def _mountain(x: float, height: float) -> Markup:
    half, cap = height * 1.15, height / 100
    snow = "M0 0L30 26L17 22L9 33L-2 22L-13 30L-19 22L-30 26Z"
    return join(
        tag("path", d=path([(x - half, 0), (x, -height), (x + half, 0)])),
        tag("path", d=path([(x + half / 5, 0), (x, -height), (x + half, 0)]), fill="#0002"),
        tag("path", cls="snow", d=snow, fill="#f3e3bd", fill_opacity=0.55,
            transform=at(x, -height, 0, cap)),
    )  # fmt: skip


def crest(rim: str = "") -> Markup:
    """The candle in a triangle, 100 units across. Its rim is brass unless a colour is given."""
    peak = path([(0, -44), (47, 37), (-47, 37)])
    return join(
        tag("path", d=peak, fill="#7d171b", stroke=rim or "url(#brass)", stroke_width=5,
            stroke_linejoin="round"),
        tag("g", candle(), transform=at(0, 33, 0, 0.55)),
    )  # fmt: skip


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
        # The trail keeps to the left of the portraits, because their signposts are on the right.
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
