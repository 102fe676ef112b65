"""Which arrangement, board direction and card size make the most of the screen."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from candlebre.app.host import Viewport

CARD_SIZES = (112, 100, 88, 78, 70, 62, 56, 50, 44)
GAP = 4
NARROW, WIDE = 38, 56
"""In rem. Below NARROW a hand goes under its player's name; from WIDE the dock joins the talk."""


class Needs(NamedTuple):
    board: tuple[float, float]
    cell: float
    """A cell's width, in the board's units."""
    card_shape: float
    """A card's height over its width."""
    hands: tuple[int, ...]
    """The room to keep in each seat, in cards."""
    extra: float = 0
    """Height in rem for whatever else the screen shows."""
    face_to_face: bool = False


class Layout(NamedTuple):
    name: str
    upright: bool
    """Whether a long board is turned to run up the screen."""
    card: int
    column: int
    scale: float


@lru_cache(maxsize=16)
def choose(viewport: Viewport, needs: Needs) -> Layout:
    turns = (False, True) if needs.board[0] != needs.board[1] else (False,)
    layouts = [
        _fit(viewport, needs, upright, side)
        for side in (False, True)
        if not side or viewport.width >= 34 * viewport.rem
        for upright in turns
    ]

    def worth(layout: Layout) -> float:
        # Players on opposite sides each want their seat in front of them.
        return layout.scale * (0.75 if needs.face_to_face and layout.name == "side" else 1)

    return max(layouts, key=worth)


def _fit(viewport: Viewport, needs: Needs, upright: bool, side: bool) -> Layout:
    board = needs.board[::-1] if upright else needs.board
    for card in CARD_SIZES:
        layout, fits = (_beside if side else _stacked)(viewport, needs, board, card)
        if fits and card <= layout.scale * needs.cell * 0.72:
            break
    return layout._replace(upright=upright)


def _seats(needs: Needs, card: int, width: float, rem: float) -> float:
    beside = width >= NARROW * rem
    per_row = max(1, int((width - (12 if beside else 1.25) * rem + GAP) // (card + GAP)))
    hands = [ceil(cards / per_row) * (card * needs.card_shape + GAP) for cards in needs.hands]
    return sum(max(hand + 12, 3 * rem) if beside else hand + 2.5 * rem for hand in hands)


def _stacked(
    viewport: Viewport, needs: Needs, board: tuple[float, float], card: int
) -> tuple[Layout, bool]:
    width, height, rem = viewport
    wide = width >= WIDE * rem
    chrome = ((8 if wide else 11.5) + needs.extra) * rem + _seats(needs, card, width, rem)
    scale = min((width - 12) / board[0], (height - chrome) / board[1])
    return Layout("wide" if wide else "stack", False, card, 0, scale), True


def _beside(
    viewport: Viewport, needs: Needs, board: tuple[float, float], card: int
) -> tuple[Layout, bool]:
    width, height, rem = viewport
    spare = width - 24 - (height - 16) * board[0] / board[1]
    column = int(min(max(spare, 19 * rem), 30 * rem))
    scale = min((width - column - 24) / board[0], (height - 16) / board[1])
    chrome = (13.5 + needs.extra) * rem + _seats(needs, card, column, rem)
    return Layout("side", False, card, column, scale), chrome <= height
