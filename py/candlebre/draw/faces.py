"""The opponents' portraits and the players' pictures, cut out of one sheet that the site holds.

The browser fetches the sheet when a face is first shown. `tools/portraits/` draws it in the build.
"""

from functools import cache
from typing import Literal

from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _

PICTURE_NAMES = {
    "fox": _("Fox"),
    "owl": _("Owl"),
    "bear": _("Bear"),
    "hare": _("Hare"),
    "cat": _("Cat"),
    "frog": _("Frog"),
    "dragon": _("Dragon"),
    "badger": _("Badger"),
    "deer": _("Deer"),
    "mouse": _("Mouse"),
    "hedgehog": _("Hedgehog"),
    "wolf": _("Wolf"),
    "ibex": _("Ibex"),
    "robin": _("Robin"),
    "raven": _("Raven"),
}


Mood = Literal["calm", "thinking", "pleased", "surprised"]
MOODS: tuple[Mood, ...] = ("calm", "thinking", "pleased", "surprised")
ALL_PICTURES = tuple(PICTURE_NAMES)
"""These keys are stored, so none can change."""
PICTURES = ALL_PICTURES[:12]
"""What any player can choose. The others are prizes."""
GUEST = "guest"
"""The picture of someone who has not chosen one."""

SHEET = "faces.svg"
CELL = 100
_COLUMNS = 8
SHEET_WIDTH, SHEET_HEIGHT = _COLUMNS * CELL, (len(MOODS) + 2) * CELL


def opponent_place(level: int, mood: Mood) -> tuple[int, int]:
    return (level - 1) * CELL, MOODS.index(mood) * CELL


def picture_place(name: str) -> tuple[int, int]:
    """A picture that this version does not know is shown as the guest's."""
    index = ALL_PICTURES.index(name) if name in ALL_PICTURES else len(ALL_PICTURES)
    row, column = divmod(index, _COLUMNS)
    return column * CELL, (len(MOODS) + row) * CELL


def opponent(level: int, mood: Mood = "calm") -> Markup:
    return _cut_out(*opponent_place(level, mood))


def picture(name: str) -> Markup:
    return _cut_out(*picture_place(name))


@cache
def _cut_out(left: int, top: int) -> Markup:
    sheet = tag("image", href=SHEET, width=SHEET_WIDTH, height=SHEET_HEIGHT)
    return tag("svg", sheet, viewBox=f"{left} {top} {CELL} {CELL}", cls="face", aria_hidden="true")
