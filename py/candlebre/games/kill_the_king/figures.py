"""The three carved pieces, each 100 units tall about the origin."""

from candlebre.draw import marks
from candlebre.draw.markup import Markup, join, tag

_DARK = "#1d0f0a"
_SKIN, _STEEL, _IVORY = "#f3d9b1", "url(#ktk-steel)", "url(#ktk-ivory)"
_PLINTH = "M-35 38Q0 30 35 38V43Q0 53-35 43Z"
CROWN = "M-21-21L-27-45L-12-34L0-51L12-34L27-45L21-21Q0-26-21-21Z"
_EYES = "M-10-14a2.6 2.6 0 1 0 .1 0ZM10-14a2.6 2.6 0 1 0 .1 0Z"

# Each layer is a path and its fill, from the back to the front.
_KILLER = (
    (_PLINTH, "#47100f"),
    (
        "M-31 39C-35 19-32 3-23-6C-29-24-15-41 4-49C6-41 29-30 23-6C32 3 35 19 31 39Q0 47-31 39Z",
        "url(#ktk-cloak)",
    ),
    ("M-23-6Q-12 10 0 13Q12 10 23-6M-20 20Q-22 30-20 40M20 20Q22 30 20 40", "none"),
    ("M-16-13C-16-24-7-31 0-33C7-31 16-24 16-13C13-4 6 1 0 3C-6 1-13-4-16-13Z", _DARK),
    ("M-13-19L-2-14Q-10-7-13-19ZM13-19L2-14Q10-7 13-19Z", "#ffe9ad"),
    ("M-7 26L16 5L29 2L24 14L-1 33Z", _STEEL),
    ("M-13 22L-9 19L5 36L1 39ZM-8 30L-4 35L-13 42L-17 37Z", "url(#brass)"),
)
_GUARD = (
    (_PLINTH, "#b9a273"),
    ("M31 40V-30H35V40Z", "#8a5c28"),
    ("M33-49Q42-34 33-25Q24-34 33-49Z", _STEEL),
    ("M-30 39C-34 18-31 2-18-5H18C31 2 34 18 30 39Q0 47-30 39Z", _IVORY),
    ("M-18-22H18V-8Q15 6 0 8Q-15 6-18-8Z", _SKIN),
    (_EYES, _DARK),
    ("M-20-22C-20-35-9-43 0-49C9-43 20-35 20-22Z", _STEEL),
    ("M-21-25H21V-18H3V-6H-3V-18H-21Z", "url(#brass)"),
    ("M0-2a23 23 0 1 0 .1 0Z", "url(#glass-blue)"),
    ("M0 21V-2A23 23 0 0 1 23 21ZM0 21V44A23 23 0 0 1-23 21Z", "#f7efdc"),
    ("M0 14.5a6.5 6.5 0 1 0 .1 0Z", "url(#brass)"),
)
_KING = (
    (_PLINTH, "#9a7128"),
    ("M-34 39C-38 18-34 2-19-5H19C34 2 38 18 34 39Q0 47-34 39Z", "url(#glass-blue)"),
    ("M-30 5Q-25-3-18-5H18Q25-3 30 5Q20 17 8 19V43H-8V19Q-20 17-30 5Z", "url(#brass)"),
    ("M-18-24H18V-4H-18Z", _SKIN),
    ("M-19-12Q-13-4-7-6Q0-9 7-6Q13-4 19-12Q22 12 0 27Q-22 12-19-12Z", _IVORY),
    ("M-9 3Q0-4 9 3M-7 9L-5 16M7 9L5 16M0 9V20", "none"),
    (_EYES.replace("-14", "-17").replace("10-", "8-"), _DARK),
    (CROWN, "url(#ktk-gold)"),
    ("M0-38L4-32L0-27L-4-32Z", "#c62f33"),
)
_BARE_HEAD = ("M-18-23C-19-44 19-44 18-23Q0-29-18-23Z", _IVORY)


def _figure(name: str, layers: tuple[tuple[str, str], ...]) -> Markup:
    return tag(
        "g",
        tag("ellipse", cls="shadow", cx=3, cy=44, rx=40, ry=8, fill_opacity=0.35, stroke="none"),
        [tag("path", d=shape, fill=fill) for shape, fill in layers],
        id=f"ktk-{name}",
        stroke=_DARK,
        stroke_width=2,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


DEFS = join(
    marks.gradient("ktk-cloak", "#d2413a", "#9c1f22", "#5e1013"),
    marks.gradient("ktk-ivory", "#fffdf4", "#efe2c2", "#cdb88a"),
    marks.gradient("ktk-steel", "#fbfdff", "#b9c3cc", "#7d8894"),
    marks.gradient("ktk-gold", "#fff2ae", "#f2c23c", "#c48a17"),
    _figure("killer", _KILLER),
    _figure("guard", _GUARD),
    _figure("king", _KING),
    _figure("fallen-king", (*_KING[:-2], _BARE_HEAD)),
)
