"""Which arrangement, board direction and card size make the most of the screen.

The lengths in rem mirror the stylesheet. The board takes whatever room is really left, so a
small error here costs a little size and nothing else.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from candlebre.ui.host import Viewport

CARD_SIZES = (112, 100, 88, 78, 70, 62, 56, 50, 44)
SMALL_SHARE = 0.62
GAP = 3
TAP_TARGET = 44
SIDE_BY_SIDE = 34
"""From this width in rem, a column can stand beside the board."""
NARROW = 38
"""Below this width, a hand goes under its player's name."""
WIDE = 56
"""From this width, the dock stands beside the status."""
SHORT = 30
"""Up to this height, the column beside the board is packed tight."""


class Needs(NamedTuple):
    board: tuple[float, float]
    cell: float
    """A cell's width, in the board's units."""
    card_shape: float
    """A card's height over its width."""
    cards: int
    """The room to keep in each hand."""
    sides: int
    """How many sides are shown: 2 or 0."""
    players: int
    """How many of the hands are ever tapped. The others are drawn small."""
    extra: float = 0
    """The height of whatever else the screen shows."""
    face_to_face: bool = False


class Hand(NamedTuple):
    card: int
    columns: int


class Layout(NamedTuple):
    merit: float
    """How well it uses the screen."""
    name: str
    """The classes that the stylesheet knows it by."""
    upright: bool
    """Whether a long board is turned to run up the screen."""
    column: int
    large: Hand
    small: Hand
    large_hands: int


@lru_cache(maxsize=16)
def choose(viewport: Viewport, needs: Needs) -> Layout:
    return max(_candidates(viewport, needs), key=lambda layout: layout.merit)


def _candidates(viewport: Viewport, needs: Needs) -> Iterator[Layout]:
    for upright in (False, True):
        for card in CARD_SIZES if needs.cards else CARD_SIZES[-1:]:
            yield _stacked(viewport, needs, upright, card)
            if viewport.width >= SIDE_BY_SIDE * viewport.rem:
                # Beside the board, hands can swap sizes with the turn and the board holds still.
                for large_hands in dict.fromkeys((needs.players, 1)):
                    yield _side_by_side(viewport, needs, upright, card, large_hands)


def _stacked(viewport: Viewport, needs: Needs, upright: bool, card: int) -> Layout:
    """The sides are above and below the board."""
    width, height, rem = viewport
    across, down = _board_size(needs, upright)
    is_wide, is_roomy = width >= WIDE * rem, width >= NARROW * rem
    large, small, sides_height = _sides(needs, card, needs.players, width - 12, rem, is_roomy)
    bar_and_dock = 8 if is_wide else 11
    taken = (bar_and_dock + _extra_height(viewport, needs)) * rem + sides_height
    merit = _merit(needs, card, min((width - 12) / across, (height - taken) / down))
    name = "wide" if is_wide else "stack"
    if is_roomy:
        name += " roomy"
    return Layout(merit, name, upright, 0, large, small, needs.players)


def _side_by_side(
    viewport: Viewport, needs: Needs, upright: bool, card: int, large_hands: int
) -> Layout:
    """Everything but the board is in a column beside it."""
    width, height, rem = viewport
    across, down = _board_size(needs, upright)
    column = int(min(max(width - 24 - (height - 16) * across / down, 19 * rem), 30 * rem))
    merit = _merit(needs, card, min((width - column - 24) / across, (height - 16) / down))
    large, small, sides_height = _sides(needs, card, large_hands, column, rem, False)
    bar_and_dock = 20.0
    if height <= SHORT * rem:
        bar_and_dock = 8.4 if column >= 28 * rem else 9.8
    taken = (bar_and_dock + _extra_height(viewport, needs)) * rem + sides_height
    # A player's small hand is a drawback, and so is a column that faces only one of two players.
    merit *= 0.85 ** (needs.players - large_hands)
    if needs.face_to_face:
        merit *= 0.75
    overflow = max(0, taken - height)
    return Layout(merit - overflow, "side", upright, column, large, small, large_hands)


def _board_size(needs: Needs, upright: bool) -> tuple[float, float]:
    across, down = needs.board
    return (down, across) if upright else (across, down)


def _extra_height(viewport: Viewport, needs: Needs) -> float:
    """In rem. Face to face, the far player has a status of their own."""
    if not needs.face_to_face:
        return needs.extra
    return needs.extra + (3.75 if viewport.height > SHORT * viewport.rem else 1.5)


def _merit(needs: Needs, card: int, scale: float) -> float:
    """A weighted mean size. Cells count most, and a card gains nothing by being as large."""
    cell = max(needs.cell * scale, 1)
    size = cell**0.68 * min(card, cell * 0.8) ** 0.32 if needs.cards else cell
    return float(size) - card / 100


def _sides(
    needs: Needs, card: int, large_hands: int, width: float, rem: float, beside_name: bool
) -> tuple[Hand, Hand, float]:
    """The large and the small hand, and the height of the sides together."""
    room = width - 11 * rem if beside_name else width
    hands, heights = [], []
    for size in (card, max(int(card * SMALL_SHARE), min(card, 24))):
        rows = ceil(needs.cards / max(1, (room + GAP) // (size + GAP)))
        hands.append(Hand(size, ceil(needs.cards / max(rows, 1))))
        least = TAP_TARGET if size == card else 0
        cards_height = rows * (max(size * needs.card_shape, least) + GAP)
        heights.append(max(cards_height + 8, 3 * rem) if beside_name else cards_height + 2.4 * rem)
    large_hands = min(large_hands, needs.sides)
    return hands[0], hands[1], heights[0] * large_hands + heights[1] * (needs.sides - large_hands)
