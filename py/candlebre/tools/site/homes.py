"""The scenes on the boxes' lids: the kingdom at dusk, a kitchen table and a Norse hall."""

from candlebre.box import Home
from candlebre.draw import marks, scenery
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, Markup, join, tag

_WIDTH, _TOP, _DEPTH = 2000, -800, 200
"""A scene stands on the origin, and runs on past its frame so that any shape is filled."""
_TABLE_EDGE = -14


def scene(home: Home) -> Child:
    return {"kingdom": _kingdom, "kitchen": _kitchen, "hall": _hall}[home]()


def _wall(fill: str) -> Markup:
    return tag("rect", x=-_WIDTH / 2, y=_TOP, width=_WIDTH, height=-_TOP, fill=fill)


def _table(fill: str) -> Markup:
    return tag("rect", x=-_WIDTH / 2, y=_TABLE_EDGE, width=_WIDTH, height=_DEPTH, fill=fill)


def _shape(outline: str, fill: str) -> Markup:
    return tag("path", d=outline, fill=fill)


def _lines(course: str, colour: str, width: float) -> Markup:
    return tag("path", d=course, fill="none", stroke=colour, stroke_width=width)


def _upright_lines(gap: int, top: int, bottom: int) -> str:
    return "".join(f"M{x} {top}V{bottom}" for x in range(-_WIDTH // 2, _WIDTH // 2, gap))


def _level_lines(gap: int, top: int, bottom: int) -> str:
    return "".join(f"M{-_WIDTH // 2} {y}h{_WIDTH}" for y in range(top, bottom, gap))


def _kingdom() -> Child:
    dusk = tag(
        "linearGradient",
        scenery.sky_stops(),
        id="dusk",
        x1=0,
        y1=-230,
        x2=0,
        y2=_TABLE_EDGE,
        gradientUnits="userSpaceOnUse",
    )
    return (
        dusk,
        tag("defs", tag("g", scenery.mountains(), id="range")),
        _wall("url(#dusk)"),
        tag("g", scenery.stars(900, 90, 50), transform=at(0, -190)),
        tag("g", scenery.stars(320, 400, 70), transform=at(0, -700)),
        _shape("M60-470a30 30 0 1 0 34 42a26 26 0 0 1-34-42", "#f3e3bd"),
        [tag("use", href="#range", transform=at(x, _TABLE_EDGE, 0, 0.7)) for x in (-820, 820, 0)],
        _table("#24150b"),
        tag("g", marks.wood_grain(400, 40, 7, "#6b4423", 0.6), transform=at(0, 6)),
        [tag("g", scenery.candle(), transform=at(x, 0, 0, 0.6)) for x in (-126, 126)],
    )


def _kitchen() -> Child:
    """The wall is dark, because the game's title is lettered on it."""
    crayons = ("#dc4b41", -14), ("#f2c23c", -3), ("#3f7fd0", 8), ("#58b368", 19)
    crayon = "M-2.6 0V-40L0-47L2.6-40V0Z"
    jar = join(
        [tag("g", _shape(crayon, colour), transform=at(0, -4, lean)) for colour, lean in crayons],
        _shape("M-13-28H13V-4Q13 0 9 0H-9Q-13 0-13-4Z", "#d9eeeacc"),
        _lines("M-14-28H14", "#fff", 2.4),
    )
    mug = join(
        _lines("M11-21C26-23 26-5 11-7", "#f2c23c", 4),
        _shape("M-13-27H13V-5Q13 0 8 0H-8Q-13 0-13-5Z", "#f2c23c"),
        _lines("M-13-17H13M-13-11H13", "#fffcf2", 2.4),
        _lines("M-4-32q-5-6 0-11t0-11M5-32q-5-6 0-11", "#ffffff80", 2),
    )
    window = join(
        _shape("M-96-146H96V-44H-96Z", "#fffcf2"),
        _shape("M-90-140H90V-50H-90Z", "#a9dcf5"),
        tag("circle", cx=56, cy=-118, r=13, fill="#ffe27a"),
        _shape("M-90-50V-72Q-50-92-10-74T90-80V-50Z", "#7cc26b"),
        _lines("M0-140V-50M-90-100H90", "#fffcf2", 4),
        [
            tag(
                "g",
                _shape("M62-148H108V-52H92Q96-84 88-92Q66-110 62-148Z", "#e9a23b"),
                _lines("M78-148Q80-112 94-94M94-148Q94-116 99-94M87-91H108", "#b8701c", 1.6),
                transform=f"scale({way} 1)",
            )
            for way in (-1, 1)
        ],
        _lines("M-116-148H116", "#8a5c28", 4),
    )
    return (
        _wall("#123f42"),
        _lines(_upright_lines(22, _TOP, -60), "#ffffff0a", 9),
        _shape(f"M{-_WIDTH / 2}-60h{_WIDTH}V0h{-_WIDTH}Z", "#cfe3d8"),
        _lines(_upright_lines(23, -60, 0) + _level_lines(23, -60, 0), "#9dbcae", 1),
        window,
        _table("#fbf1d9"),
        _lines(_upright_lines(24, _TABLE_EDGE, _DEPTH), "#3f7fd066", 12),
        _lines(_level_lines(18, -7, _DEPTH), "#3f7fd066", 9),
        tag("g", jar, transform=at(-128, 2)),
        tag("g", mug, transform=at(124, 2)),
    )


def _hall() -> Child:
    def shield(colour: str) -> Markup:
        return join(
            tag("circle", r=17, fill="#e9d4a6", stroke="#1d0f0a", stroke_width=2.4),
            _shape("M0 0V-16A16 16 0 0 1 16 0ZM0 0V16A16 16 0 0 1-16 0Z", colour),
            tag("circle", r=4.4, fill="url(#brass)", stroke="#1d0f0a"),
        )

    plait = "".join(f"M0-190{f'q{way} 8 0 16q{-way} 8 0 16' * 4}" for way in (-8, 8))
    post = join(
        _shape(f"M-10{_TOP}H10V0H-10Z", "#4a2a12"),
        _lines(plait, "#9a7128", 1.4),
        tag("circle", cy=-58, r=62, fill="url(#glow)"),
        _shape("M0-80C4-68 14-64 12-52H-12C-15-60-9-64-7-70Q-3-68 0-80Z", "url(#flame)"),
        _shape("M-16-52H16Q13-40 3-39V-6L12 2H-12L-3-6V-39Q-13-40-16-52Z", "#17100c"),
    )
    return (
        _wall("#2a130c"),
        _lines(_upright_lines(19, _TOP, 0), "#170a06", 1.6),
        tag("ellipse", cy=-50, rx=190, ry=150, fill="url(#glow)", opacity=0.7),
        _lines("M-128-96L0-190L128-96M-128-132H128", "#3d2110", 9),
        [
            tag("g", shield(colour), transform=at(x, y))
            for x, y, colour in (
                (-76, -108, "#b4232a"), (76, -108, "#1e52a0"), (0, -136, "#c48a17"),
                *((way * far, -84, "#b4232a") for way in (-1, 1) for far in (192, 320)),
            )
        ],
        _table("#3a3330"),
        _lines(_level_lines(17, _TABLE_EDGE, _DEPTH), "#1d1816", 1.4),
        _shape(f"M-70{_TABLE_EDGE}H70L170 {_DEPTH}H-170Z", "#6d1418"),
        [tag("g", post, transform=at(x, 0)) for x in range(-896, 900, 256)],
    )  # fmt: skip
