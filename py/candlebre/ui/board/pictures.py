"""Small pictures: a piece, a side's badge, a position, the guiding hand, a banner and confetti."""

from functools import lru_cache
from itertools import product
from math import dist

from candlebre.box import Box
from candlebre.core.game import AnyGame, View
from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.markup import Markup, tag

_HAND = (
    "M0 0c-2.4 0-4 1.8-4 4v17l-4-4c-2-2-5-1.6-6.4.2-1 1.4-.8 3 .2 4.6L-5 35c2 3 5 5 9 5h7"
    "c6 0 10-4 10-10V18c0-4.6-5-4.6-6-1.6 0-5-5.2-5-6-1.6C9 10 5 10 4 13V4c0-2.2-1.6-4-4-4Z"
    "M4 13v7M9 15v6M15 16.4V22"
)
_WIDTH, _HEIGHT = 10, 6
"""The size of a thumbnail, in units of a cell's reach."""
_CONFETTI = 44


@lru_cache(maxsize=256)
def card_picture(art: Art, piece: str, tilt: int) -> Markup:
    return diagram.picture(art.piece_frame(tilt), tag("g", art.piece(piece, tilt)))


def piece_id(cell: str) -> str:
    return f"piece-{cell}"


def layer(art: Art, element: str, picture: Markup, cls: str) -> Markup:
    """A picture about the origin, in a box as wide as a cell.

    The box is HTML, because a browser can move that without painting it again.
    """
    box = (-art.reach, -art.reach, 2 * art.reach, 2 * art.reach)
    return tag("div", diagram.picture(box, tag("g", picture)), id=element, cls=cls)


@lru_cache(maxsize=16)
def badge(art: Art, side: str) -> Markup:
    return diagram.picture((-11, -11, 22, 22), art.badge(side), cls="badge")


def hand() -> Markup:
    return diagram.picture((-22, 0, 44, 44), tag("path", d=_HAND))


def pointing_hand(from_above: bool) -> Markup:
    """The stylesheet puts the hand's fingertip on its parent element, and the rest outside."""
    cls = "pointer from-above" if from_above else "pointer"
    return tag("span", hand(), cls=cls)


def thumbnail(box: Box, game: AnyGame, view: View) -> Markup | None:
    """A close-up of where the two sides are nearest, or None unless both are on the board."""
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


def confetti() -> Markup:
    return tag("div", [tag("i")] * _CONFETTI, cls="confetti")


def banner(text: str) -> Markup:
    """A ribbon that fades by itself. Screen readers skip it, since the status says the same."""
    ribbon = tag("div", tag("strong", text), cls="ribbon")
    return tag("div", confetti(), ribbon, cls="banner", aria_hidden="true")
