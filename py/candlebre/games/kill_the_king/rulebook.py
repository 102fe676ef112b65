"""The rules of Kill The King!, for players."""

from candlebre.core.figure import Figure
from candlebre.core.teaching import Chapter, HouseRule, Rulebook, Ruling
from candlebre.games.kill_the_king.rules import KillTheKing
from candlebre.i18n import _

_BEHIND_THE_KING = {"Board": "e5:king d5:guard f5:killer i9:killer", "Turn": "guards"}
_LEAP = HouseRule(
    "leap",
    _("A guard's move of two squares may pass over any piece, even the king."),
    Figure(_("The king is in the guard's way."), _BEHIND_THE_KING, crop="c4 g6", reach="d5"),
    Figure(
        _("The guard leaps over the king, and takes the killer."),
        _BEHIND_THE_KING | {"HouseRules": "leap"},
        move="d5-f5",
        crop="c4 g6",
    ),
)
_BY_THE_EDGE = {"Board": "b3:king c4:guard d3:killer", "Turn": "guards", "KingMoves": "1 1"}
_ESCAPE = HouseRule(
    "escape",
    _("The guards also win if the king moves onto an edge square."),
    Figure(
        _("The king reaches the edge, and play goes on."), _BY_THE_EDGE, move="b3-a3", crop="a2 e4"
    ),
    Figure(
        _("The king reaches the edge, and the guards win."),
        _BY_THE_EDGE | {"HouseRules": "escape"},
        move="b3-a3",
        crop="a2 e4",
    ),
)


_RULEBOOK = Rulebook(
    house_rules=(_LEAP, _ESCAPE),
    aim=_("Killers: reach the king. Guards: remove every killer."),
    cover=Figure(
        _("Killers close in on the king and his guards."),
        {
            "Board": "e5:king d5:guard f4:guard f6:guard e6:guard c4:killer c6:killer g5:killer "
            "h6:killer b5:killer d3:killer"
        },
        crop="c4 g6",
    ),
    chapters=(
        Chapter(
            _("Setting up"),
            (
                _(
                    "The king stands in the middle of a 9×9 board, and never moves. His eight "
                    "guards stand in a ring round him. Sixteen killers stand on every other "
                    "square round the edge."
                ),
            ),
            (
                Ruling(
                    _(
                        "The killers' squares include the corners. You may use the other 16 "
                        "instead."
                    ),
                    _("Both ways fit the designer’s description, so either can be chosen."),
                    "Corners",
                ),
            ),
            (Figure(_("The start of a game."), {}),),
        ),
        Chapter(
            _("Moving"),
            (
                _(
                    "The killers go first. On your turn, move one piece. A killer steps one "
                    "square in any direction. A guard goes one or two squares in one straight or "
                    "diagonal line."
                ),
                _("Move onto an enemy, and it leaves the board."),
            ),
            (
                Ruling(
                    _("A guard jumps over nothing."),
                    _("The designer gives a guard two squares, and does not speak of jumping."),
                    "leap",
                ),
                Ruling(
                    _("A guard cannot enter the king’s square."),
                    _("The king never moves, so his square is never free."),
                ),
                Ruling(
                    _("When no guard is left, the killers move again and again."),
                    _("The killers win only by reaching the king, so the game goes on."),
                ),
            ),
            (
                Figure(
                    _("A killer steps one square."),
                    {"Board": "e5:king c3:killer i9:guard"},
                    crop="a1 e5",
                    reach="c3",
                ),
                Figure(
                    _("A guard goes up to two, and can take this killer."),
                    {"Board": "e5:king c3:guard a3:killer", "Turn": "guards"},
                    crop="a1 e5",
                    reach="c3",
                ),
            ),
        ),
        Chapter(
            _("Winning"),
            (
                _(
                    "The killers win by moving onto the king. The guards win by removing every "
                    "killer."
                ),
            ),
            (
                Ruling(
                    _(
                        "The game is drawn when the same position comes up for the third time, or "
                        "after 100 moves in a row, counting both sides’, in which nothing is taken."
                    ),
                    _("A game has to end, even when neither side will attack."),
                ),
            ),
            (
                Figure(
                    _("One killer gets through, and that is enough."),
                    {"Board": "e5:king d4:killer f6:guard f5:guard"},
                    move="d4-e5",
                    crop="c4 g6",
                ),
            ),
        ),
        Chapter(
            _("Evening things up"),
            (
                _(
                    "In a rematch the winner may start with one piece fewer, and anyone may give "
                    "up more. Each side keeps at least one piece, and the king always stays."
                ),
            ),
        ),
    ),
)


def make_rulebook(game: KillTheKing) -> Rulebook:
    return _RULEBOOK
