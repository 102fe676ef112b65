"""What stars win in King's Gambit."""

from candlebre.draw.art import BACK, BOARD, PICTURE, PIECES, Prize
from candlebre.draw.geometry import at, path, toward
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.kings_gambit.art import BoardStyle, CardStyle
from candlebre.i18n import _

_SUN = path(toward(22.5 * n, 6 if n % 2 else 10) for n in range(16))
_MOON = "M3-9.5A10 10 0 1 0 9.5 4A8.4 8.4 0 0 1 3-9.5Z"
_GEM = "M0-10L7 0L0 10L-7 0Z"
_ROSE = "M0-4a4.6 4.6 0 1 1 4 4a4.6 4.6 0 1 1-4 4a4.6 4.6 0 1 1-4-4a4.6 4.6 0 1 1 4-4Z"
_TWINKLE = "M0-2.2Q.3-.3 2.2 0Q.3.3 0 2.2Q-.3.3-2.2 0Q-.3-.3 0-2.2Z"

_SNOWFLAKE = tag(
    "g",
    [tag("path", d="M0 0V-6M-2-5L0-3.2L2-5", transform=at(0, 0, 60 * n)) for n in range(6)],
    fill="none",
    stroke="#a9c3dc",
    stroke_width=0.7,
    stroke_linecap="round",
)
_CRYSTALS = tag(
    "path",
    d="M-1.8 4V-4L0-7L1.8-4V4Z"
    "M-2.6 4L-6-1L-5.6-3.4L-3.2-2.4L-1.8 1ZM2.6 4L5.6 0L5.4-2L3.2-1.2L1.8 2Z",
    fill="#cdb6e6",
    stroke="#b195d2",
    stroke_width=0.4,
    stroke_linejoin="round",
)
_NIGHT_SKY = join(
    tag("path", d=_TWINKLE, fill="#ffe9a0", transform=at(*toward(angle + turn, far), 0, size))
    for angle in (60, 180, 300)
    for turn, far, size in ((0, 14.5, 1.25), (-24, 10, 0.6), (24, 10, 0.6), (60, 8, 0.8))
)


def _panes(*colours: str) -> Markup:
    """Six panes that meet in the middle of a card, with lead between them."""
    rim = [toward(60 * n, 23.8 if n % 2 else 11.9) for n in range(7)]
    panes = [
        tag("path", d=path([(0, 0), *rim[n : n + 2]]), fill=colours[n % len(colours)])
        for n in range(6)
    ]
    return tag("g", panes, stroke="#17121c", stroke_width=0.7, stroke_linejoin="round")


PRIZES: tuple[Prize, ...] = (
    Prize(
        "snow",
        BOARD,
        _("Snowfield"),
        1,
        BoardStyle("#1f3349", "#eef5fb", "#9db9d4", "#1f3349", _SNOWFLAKE),
    ),
    Prize(
        "heavens",
        PIECES,
        _("Sun and moon"),
        3,
        (
            CardStyle("#a82410", _SUN, "#ffc93c", rim="#ffc93c", tab="#ffe9a0"),
            CardStyle("#1b2470", _MOON, "#cfe0ff", rim="#cfe0ff", tab="#e9f1ff"),
        ),
    ),
    Prize("ibex", PICTURE, _("Ibex"), 5),
    Prize("stars", BACK, _("Starry night"), 8, _NIGHT_SKY),
    Prize(
        "cave",
        BOARD,
        _("Crystal cave"),
        11,
        BoardStyle("#2c1a45", "#ece0f7", "#ab8fcd", "#2c1a45", _CRYSTALS),
    ),
    Prize(
        "glass",
        PIECES,
        _("Stained glass"),
        14,
        (
            CardStyle(
                "#a3121f",
                _ROSE,
                "#ffd45e",
                "#17121c",
                pattern=_panes("#c41e2a", "#82101f", "#b3350c"),
            ),
            CardStyle(
                "#17459a",
                _GEM,
                "#9ff0ff",
                "#17121c",
                pattern=_panes("#1a5fc4", "#172f80", "#0c6a8f"),
            ),
        ),
    ),
)
