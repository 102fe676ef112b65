"""Small pictures for use outside the board: a piece, a side's badge, and the guiding hand."""

from functools import lru_cache

from candlebre.draw import diagram
from candlebre.draw.art import Art
from candlebre.draw.markup import Markup, tag

_HAND = (
    "M0 0c-2.4 0-4 1.8-4 4v17l-4-4c-2-2-5-1.6-6.4.2-1 1.4-.8 3 .2 4.6L-5 35c2 3 5 5 9 5h7"
    "c6 0 10-4 10-10V18c0-4.6-5-4.6-6-1.6 0-5-5.2-5-6-1.6C9 10 5 10 4 13V4c0-2.2-1.6-4-4-4Z"
    "M4 13v7M9 15v6M15 16.4V22"
)


@lru_cache(maxsize=256)
def card_picture(art: Art, piece: str, tilt: int, element: str | None = None) -> Markup:
    return diagram.picture(art.piece_frame(tilt), tag("g", art.piece(piece, tilt), id=element))


@lru_cache(maxsize=16)
def badge(art: Art, side: str) -> Markup:
    return diagram.picture((-11, -11, 22, 22), art.badge(side), cls="badge")


def pointing_hand(from_above: bool) -> Markup:
    """The stylesheet puts its fingertip on whatever holds it, and the rest outside."""
    cls = "pointer from-above" if from_above else "pointer"
    return diagram.picture((-22, 0, 44, 44), tag("path", d=_HAND), cls=cls)
