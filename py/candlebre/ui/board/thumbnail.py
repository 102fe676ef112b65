"""A small picture of a position, for a list."""

from itertools import product
from math import dist

from candlebre.box import Box
from candlebre.core.game import AnyGame, View
from candlebre.draw import diagram
from candlebre.draw.markup import Markup

_WIDTH, _HEIGHT = 10, 6
"""Of the picture, in units of a cell's reach."""


def thumbnail(box: Box, game: AnyGame, view: View) -> Markup | None:
    """Close in on where the two sides are nearest. It is None unless both are on the board."""
    art = box.art(game)
    first, second = (
        [cell for cell, piece in view.board.items() if game.read_piece(piece).side == side]
        for side in game.sides
    )
    if not (first and second):
        return None
    gap, ours, theirs = min(
        (dist(art.spots[one][:2], art.spots[other][:2]), one, other)
        for one, other in product(first, second)
    )
    x, y = art.between(ours, theirs if gap < _HEIGHT * art.reach else ours)
    left, top, whole_width, whole_height = art.frame
    width, height = min(_WIDTH * art.reach, whole_width), min(_HEIGHT * art.reach, whole_height)
    x = max(left, min(x - width / 2, left + whole_width - width))
    y = max(top, min(y - height / 2, top + whole_height - height))
    content = diagram.position(art, view.board)
    return diagram.picture((x, y, width, height), content, preserveAspectRatio="xMidYMid slice")
