"""Six designs that only measure the computer. Never tune on them.

They were fixed before any tuning. Each has a random mirrored start, the first at which
Fairy-Stockfish against itself won 4 or more of 20 games with each side. No start of the
small game did, so it has one at which the sides won 2 and 5. Fairy-Stockfish has no board of 11.
"""


def _design(size, killers, guards, king, **options):
    pieces = {"killer": killers, "guard": guards, "king": king}
    start = {cell: piece for piece, cells in pieces.items() for cell in cells.split()}
    return {"size": size, "start": " ".join(map(":".join, start.items())), **options}


DESIGNS = {
    "small": _design(5, "b2 c1 c2 d2", "a4 a5 e4 e5", "c5", killermoves="1 1", guardmoves="2 1"),
    "runner": _design(
        7,
        "a2 a3 a4 a5 a6 g2 g3 g4 g5 g6",
        "c4 d3 d5 e4",
        "d4",
        killermoves="1 1",
        guardmoves="1 1",
        kingmoves="1 0",
        houserules="escape",
    ),
    "leapers": _design(
        7,
        "a1 a3 a5 a7 g1 g3 g5 g7",
        "c3 c5 d3 d5 e3 e5",
        "d4",
        killermoves="1 1",
        guardmoves="2 1",
        houserules="leap",
    ),
    "rooks": _design(
        9,
        "a1 a2 a8 a9 b4 b6 h4 h6 i1 i2 i8 i9",
        "c4 c6 d4 d6 f4 f6 g4 g6",
        "e5",
        killermoves="8 0",
        guardmoves="8 0",
        kingmoves="1 1",
        houserules="escape",
    ),
    "siege": _design(
        9,
        "b1 c1 d3 e1 e2 f3 g1 h1",
        "c6 c9 d6 e7 f6 g6 g9",
        "e8",
        killermoves="2 1",
        guardmoves="3 3",
    ),
    "hunt": _design(
        7,
        "b2 c1 d1 e1 f2",
        "c4 c7 d4 d7 e4 e7",
        "d6",
        killermoves="2 2",
        guardmoves="3 1",
        kingmoves="1 1",
    ),
}
