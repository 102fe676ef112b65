"""What a designer can make of Kill The King! in the workshop, and games to start from."""

from candlebre.core import setup
from candlebre.core.blueprint import BoardPattern, Mover, StartingPoint
from candlebre.core.game import Tags
from candlebre.games.kill_the_king import rules
from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING, PIECES
from candlebre.i18n import _

_ROUND_THE_EDGE = "a1 c1 e1 g1 a3 g3 a5 g5 a7 c7 e7 g7"


def _usual_start(size: int, tags: Tags) -> dict[str, str]:
    cells = rules.usual_start(size, tags.get("Corners") != "no")
    named = zip(setup.grid_cells(size, size), cells, strict=True)
    return {cell: PIECES[piece] for cell, piece in named if piece}


def _start(king: str, killers: str, guards: str) -> str:
    pieces = dict.fromkeys(killers.split(), "killer") | dict.fromkeys(guards.split(), "guard")
    by_row = sorted({king: "king", **pieces}.items(), key=lambda entry: entry[0][::-1])
    return setup.write_pieces(dict(by_row))


PATTERN = BoardPattern(
    size=rules.SIZE_OPTION,
    start_tag="Start",
    handicap_tag=rules.KillTheKing.handicap_tag,
    movers={
        PIECES[piece]: Mover(label, side, rules.MOVES_TAGS[piece], rules.USUAL_REACH[piece])
        for piece, label, side in (
            (KILLER, _("Killers"), 0),
            (GUARD, _("Guards"), 1),
            (KING, _("King"), 1),
        )
    },
    king="king",
    escape="escape",
    usual_start=_usual_start,
    starting_points=(
        StartingPoint(_("The standard game"), _("Sixteen against eight"), {}),
        StartingPoint(
            _("Five minutes"),
            _("A small board, and a king who can step aside"),
            {
                "Size": "5",
                "Start": _start("c3", "b1 d1 a2 e2 a4 e4 b5 d5", "b2 c2 d2 b3 d3 b4 c4 d4"),
                "KingMoves": "1 0",
            },
        ),
        StartingPoint(
            _("The king runs"),
            _("Four leaping guards must get him to the edge"),
            {
                "Size": "7",
                "Start": _start("d4", _ROUND_THE_EDGE, "d3 c4 e4 d5"),
                "KingMoves": "1 0",
                "HouseRules": "leap escape",
            },
        ),
        StartingPoint(
            _("Break the ring"),
            _("Everyone takes one step, and the king must get out"),
            {
                "Size": "7",
                "HouseRules": "escape",
                "Start": _start("d4", f"{_ROUND_THE_EDGE} d1 a4 g4 d7", "c3 d3 e3 c4 e4 c5 d5 e5"),
                "GuardMoves": "1 1",
                "KingMoves": "1 1",
            },
        ),
    ),
)
