"""The kingdom itself: its mountains, its candle, its mark, and the journey's map."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from candlebre.draw import marks
from candlebre.draw.geometry import Frame, at, path, view_box
from candlebre.draw.markup import Child, Markup, join, tag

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


MAP_FILE = "mountain.svg"
"""The journey's mountain, which `tools/portraits/mountain.py` draws in the build."""
MAP: Frame = (-400, 0, 1400, 800)
MAP_MIDDLE: Frame = (0, 0, 600, 800)
"""The part of the map that has the places. The rest only fills a wide screen."""
PLACES = (
    (205, 758), (400, 668), (200, 578), (405, 484), (205, 396), (400, 306), (215, 226), (356, 108)
)  # fmt: skip
"""Where each place stands on the map, from the meadow to the summit."""


def map_of(frame: Frame, *over: Child, cls: str) -> Markup:
    """A part of the map. The browser fetches the file when it is first shown."""
    x, y, width, height = MAP
    image = tag("image", href=MAP_FILE, x=x, y=y, width=width, height=height)
    return tag("svg", image, over, viewBox=view_box(frame), cls=cls, aria_hidden="true")


def place(level: int) -> Markup:
    x, y = PLACES[level - 1]
    return map_of((x - 150, max(y - 140, 0), 300, 156), cls="place")


def trail(passed: int) -> Child:
    """The part that leads away from each place that has been passed is lit."""
    return [
        tag(
            "path",
            d=f"M{x} {y + 14}C{next_x} {y + 20} {x} {next_y + 30} {next_x} {next_y + 14}",
            cls="trail lit" if number < passed else "trail",
        )
        for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(PLACES))
    ]
