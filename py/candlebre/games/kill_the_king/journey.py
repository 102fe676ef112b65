"""The journey in Kill The King!"""

from candlebre.core.figure import Figure
from candlebre.core.journey import Journey, Stage, Tip
from candlebre.i18n import _

_FIGHT = Tip(
    Figure(
        _("Land on an enemy to take it. Guards can go two squares."),
        {"Board": "e5:king b3:guard d3:killer i9:killer", "Turn": "guards"},
        move="b3-d3",
        crop="b3 d3",
    )
)
_GOAL = Tip(
    Figure(
        _("Step onto the king to win."),
        {"Board": "e5:king d5:killer a9:guard"},
        move="d5-e5",
        crop="d5 e5",
    )
)
_GUARDS_GOAL = Tip(
    Figure(
        _("You are the guards. Take every killer to win."),
        {"Board": "e5:king b3:killer c3:killer d3:killer a9:guard"},
        crop="b3 d3",
    ),
    beaten="b3 c3 d3",
)
_EVEN = {"Without": "a1 a9 i1 i9"}

JOURNEY = Journey(
    stages=(
        Stage(_("Reach the king"), "killers"),
        # Translators: The numbers in these titles count killers.
        Stage(_("Guard the king from twelve"), "guards", _EVEN, tips=(_FIGHT, _GUARDS_GOAL)),
        Stage(_("Start off the corners"), "killers", {"Corners": "no"}),
        Stage(_("Hold off twelve again"), "guards", _EVEN),
        Stage(_("Attack with only twelve"), "killers", _EVEN),
        Stage(_("Guard against thirteen"), "guards", {"Without": "a1 a9 i9"}),
        Stage(_("Attack with fourteen"), "killers", {"Without": "a1 i9"}),
        Stage(_("The full game"), "killers"),
    ),
    short=Stage(
        _("Six killers, two guards"),
        "killers",
        {"Without": "a1 e1 i1 a3 i3 a7 i7 a9 e9 i9 d4 e4 f4 d6 e6 f6"},
    ),
    tips=(_FIGHT, _GOAL),
)
