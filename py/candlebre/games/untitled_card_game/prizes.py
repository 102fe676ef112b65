"""What stars win in Untitled Card Game."""

from candlebre.draw import marks
from candlebre.draw.art import BACK, BOARD, PICTURE, PIECES, Prize
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.games.untitled_card_game.art import CARD, PAPER, BoardStyle, CardStyle
from candlebre.i18n import _

_BERRY = (
    "M0 10C-6 7-9 1-8-3C-7-7-2-7 0-5C2-7 7-7 8-3C9 1 6 7 0 10ZM0-6.4L-5-10L-1-9L0-11.5L1-9L5-10Z"
)
_FISH = "M-11 0Q-3-9.5 5-2L11-6V6L5 2Q-3 9.5-11 0ZM-5.5-2.4a1.2 1.2 0 1 0 .01 0Z"
_HEART = "M0 9C-16-2-6-14 0-5C6-14 16-2 0 9Z"
_BOLT = "M3-11L-7 2H-1L-3 11L7-2H1Z"
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]

_SEEDS = "".join(
    f"M{x * across} {y * down}v1.2"
    for x, y in _CORNERS
    for across, down in ((11, 11), (16.5, 11), (11, 16.5), (16.5, 16.5))
)
_WAVES = "".join(f"M-19 {y}q2.4-3 4.75 0" + "t4.75 0" * 7 for y in (-16, -11, 11, 16))
_STRIPES = "".join(
    f"M{x * far} {y * 19}L{x * 19} {y * far}" for x, y in _CORNERS for far in (1, 8, 15)
)
_KITE = join(
    tag("path", d="M-2 6Q-11 7-9 12T-16 16", fill="none", stroke=PAPER, stroke_width=1.1),
    tag("path", d="M-12 8l5 3v-4zM-14 12l4 5 1-4z", fill="#ffd45e"),
    tag("path", d="M11-16L14-3L-2 6L-2-12Z", fill=PAPER, stroke=marks.INK, stroke_width=0.7),
    tag("path", d="M11-16L7-7L-2-12ZM14-3L7-7L-2 6Z", fill="#ffd45e"),
    tag("path", d="M11-16L-2 6M-2-12L14-3", stroke=marks.INK, stroke_width=0.6),
)


def _coloured(fill: str, *pattern: Child) -> Markup:
    return join(marks.plate(CARD - 3, CARD - 3, rx=2, fill=fill), pattern)


def _strokes(course: str, colour: str, width: float) -> Markup:
    return tag(
        "path", d=course, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round"
    )


PRIZES: tuple[Prize, ...] = (
    Prize(
        "picnic",
        BOARD,
        _("Picnic cloth"),
        1,
        BoardStyle("#fbfdf3", "#fffdf6", "#4c6b45", checks="#7cc26b"),
    ),
    Prize(
        "seaside",
        PIECES,
        _("Berries and fish"),
        3,
        (
            CardStyle(_coloured("#c81e3a", _strokes(_SEEDS, "#ffe27a", 1.5)), _BERRY),
            CardStyle(_coloured("#0f62b0", _strokes(_WAVES, "#7fd4f5", 1.1)), _FISH),
        ),
    ),
    Prize("robin", PICTURE, _("Robin"), 5),
    Prize("kite", BACK, _("Kites"), 8, _KITE),
    Prize("chalk", BOARD, _("Chalkboard"), 11, BoardStyle(sheet="#27443a", line="#eef3ea")),
    Prize(
        "felt",
        PIECES,
        _("Felt pens"),
        14,
        (
            CardStyle(_coloured("#c2185b", _strokes(_STRIPES, "#ff8a3d", 2.4)), _HEART),
            CardStyle(_coloured("#2a3fc0", _strokes(_STRIPES, "#35d0e0", 2.4)), _BOLT),
        ),
    ),
)
