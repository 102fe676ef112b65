"""The journey in Untitled Card Game."""

from candlebre.core.figure import Figure
from candlebre.core.journey import Journey, Stage, Tip
from candlebre.i18n import _

_FIGHT = Tip(
    Figure(
        _("Lay a higher number beside a card, and it is yours."),
        {
            "Size": "3",
            "Board": "b2:r4453",
            "Turn": "blue",
            "Red": "5353 7432 5551 4444",
            "Blue": "7711 7171 6622 6532",
        },
        move="1771@a2",
        crop="a2 b2",
    )
)
_GOAL = Tip(
    Figure(
        _("Have the most cards when the grid is full."),
        {
            "Size": "3",
            "Board": "a1:b7711 b1:b6622 c1:r4444 a2:b5551 b2:b7171 c2:b6532",
            "Red": "5353 7432",
            "Blue": "7333",
        },
        crop="a1 c2",
    )
)

JOURNEY = Journey(
    stages=(
        Stage(_("Lay, turn and claim"), "blue", {"Hands": "open"}),
        Stage(_("Go first on 3×3"), "red", {"Size": "3", "Hands": "open"}),
        Stage(_("Pick your own hand"), "blue", {}, "hands"),
        Stage(_("A bigger grid: 5×5"), "red", {"Size": "5", "Hands": "open"}),
        Stage(_("Hidden hands"), "blue", {"Hands": "hidden"}, "hands"),
        Stage(_("The biggest grid: 6×6"), "blue", {"Size": "6", "Hands": "open"}),
        Stage(_("Pick your hand on 5×5"), "red", {"Size": "5"}, "hands"),
        Stage(_("The full game"), "blue", {}, "hands"),
    ),
    short=Stage(_("Nine squares"), "blue", {"Size": "3", "Hands": "open"}),
    tips=(_FIGHT, _GOAL),
)
