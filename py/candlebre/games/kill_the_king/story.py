"""Where Kill The King! came from, and how to play it with a chess set."""

from candlebre.draw import diagram, marks
from candlebre.draw.art import PIECES
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, Markup, tag
from candlebre.games.kill_the_king import prizes
from candlebre.games.kill_the_king.art import CELL, KillTheKingArt
from candlebre.games.kill_the_king.rules import KillTheKing
from candlebre.i18n import _


def tell() -> Child:
    origin = _(
        "This game was made on 23 December 2023, from a half-remembered Norse game that was "
        "described at Sutton Hoo. That Christmas it was played with a chess set: all sixteen "
        "pawns were the killers, and a king was the king."
    )
    steps = (
        _(
            "A chessboard is one square too small, so stand the pieces where its lines meet. "
            "There are nine of those points each way."
        ),
        _("Put a king on the middle point, and any eight other pieces round him as his guards."),
        _(
            "Put the sixteen pawns of both colours on every other point round the edge, starting "
            "from a corner."
        ),
        _(
            "The killers go first, one point in any direction. A guard goes one or two in a "
            "straight line. Land on an enemy to take it. The killers win by reaching the king, "
            "who never moves, and the guards by taking every killer."
        ),
    )
    return (
        tag("p", origin),
        tag("h3", _("Play it with a chess set")),
        tag("figure", tag("div", _on_a_chessboard())),
        tag("ol", [tag("li", step) for step in steps]),
    )


def _on_a_chessboard() -> Markup:
    game = KillTheKing({})
    art = KillTheKingArt(game, look={PIECES: prizes.CHESS_SET})
    squares = [
        tag(
            "g",
            marks.plate(CELL, CELL, fill="#f0dcb4" if (column + row) % 2 == 0 else "#a87d4c"),
            transform=at((column - 3.5) * CELL, (row - 3.5) * CELL),
        )
        for column in range(8)
        for row in range(8)
    ]
    pieces = [art.placed(*entry) for entry in game.view(game.start, None).board.items()]
    label = _("The pieces at the start, on the corners of a chessboard’s squares")
    rim = marks.plate(*art.size(), rx=5, fill="#c9a46a")
    return diagram.picture(art.frame, rim, squares, pieces, label=label, width=380)
