"""The journey in King's Gambit."""

from candlebre.core.figure import Figure
from candlebre.core.journey import Journey, Stage, Tip
from candlebre.i18n import _


def _fight(caption: str, blue: str, variants: str = "") -> Figure:
    board = f"d1:r922 e2:{blue} m1:r454 m4:b454"
    return Figure(caption, {"Board": board, "Variants": variants}, move="d1-d2=229", crop="d2 e2")


_FIGHT = Tip(_fight(_("Move edge to edge. The higher number wins."), "b553"))
_GOAL = Tip(
    Figure(
        _("Beat all their cards to win."),
        {"Board": "d2:b733 e2:b553 f2:b454 m1:r454"},
        crop="d2 f2",
    ),
    beaten="d2 e2 f2",
)
_PLACE = Tip(
    Figure(
        _("First lay your cards in your home row."),
        {"Board": "c1:r355 d1:r733 e1:r445 m4:b454"},
        crop="c1 e1",
    )
)
_PILE = Tip(
    Figure(
        _("Your army is shuffled. Lay each card as it comes."),
        {"Board": "c4:b355 d4:b733 e4:b445 m1:r454"},
        crop="c4 e4",
    )
)
_CONVERT = Tip(_fight(_("A beaten card changes side. Hold 14 to win."), "b553", "assimilation"))
_BARRIER = Tip(_fight(_("A beaten 111 becomes a barrier. Don’t get boxed in."), "b111", "fortress"))
_LEFT_IN_THE_BOX = "454", "454", "553", "652", "643"

JOURNEY = Journey(
    stages=(
        Stage(_("Move, turn and fight"), "red"),
        Stage(_("From the other side"), "blue"),
        Stage(_("Place your own army"), "red", placed=False, tips=(_PLACE,)),
        Stage(
            _("Surprise Attack"),
            "blue",
            {"Variants": "surprise-attack"},
            "surprise-attack",
            placed=False,
            tips=(_PILE,),
        ),
        Stage(
            _("Assimilation"), "red", {"Variants": "assimilation"}, "assimilation", tips=(_CONVERT,)
        ),
        Stage(_("Fortress"), "blue", {"Variants": "fortress"}, "fortress", tips=(_BARRIER,)),
        Stage(
            _("Assimilation with Fortress"),
            "blue",
            {"Variants": "assimilation fortress"},
            "assimilation",
            tips=(_CONVERT, _BARRIER),
        ),
        Stage(_("The full game"), "red", placed=False),
    ),
    short=Stage(
        _("Four cards a side"),
        "red",
        {"Without": " ".join(side + card for side in "rb" for card in _LEFT_IN_THE_BOX)},
    ),
    tips=(_FIGHT, _GOAL),
)
