"""Which arrangement, board direction and card size make the most of the screen.

The lengths in rem mirror the stylesheet. The board takes whatever room is really left, so a
small error here costs a little size and nothing else.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from candlebre.app.host import Viewport

CARD_SIZES = (112, 100, 88, 78, 70, 62, 56, 50, 44)
SMALL_SHARE = 0.62
GAP = 3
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
    seats: int
    players: int
    """How many of the seats' hands are ever tapped. The others are drawn small."""
    extra: float = 0
    """The height of whatever else the screen shows."""
    face_to_face: bool = False


class Hand(NamedTuple):
    card: int
    columns: int


class Layout(NamedTuple):
    worth: float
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
    return max(_candidates(viewport, needs), key=lambda layout: layout.worth)


def _candidates(viewport: Viewport, needs: Needs) -> Iterator[Layout]:
    width, height, rem = viewport
    extra = needs.extra + (3.75 if height > SHORT * rem else 1.5) * needs.face_to_face
    for upright in (False, True):
        across, down = needs.board[::-1] if upright else needs.board
        for card in CARD_SIZES if needs.cards else CARD_SIZES[-1:]:
            wide = width >= WIDE * rem
            large, small, seats = _seats(needs, card, needs.players, width - 12, rem, NARROW)
            chrome = ((8 if wide else 11) + extra) * rem + seats
            worth = _worth(needs, card, min((width - 12) / across, (height - chrome) / down))
            name = ("wide" if wide else "stack") + " roomy" * (width >= NARROW * rem)
            yield Layout(worth, name, upright, 0, large, small, needs.players)
            if width < 34 * rem:
                continue
            column = int(min(max(width - 24 - (height - 16) * across / down, 19 * rem), 30 * rem))
            worth = _worth(needs, card, min((width - column - 24) / across, (height - 16) / down))
            # Beside the board, hands can swap sizes with the turn and the board holds still.
            for hands in dict.fromkeys((needs.players, 1)):
                large, small, seats = _seats(needs, card, hands, column, rem, width)
                tight = 8.4 if column >= 28 * rem else 9.8
                chrome = ((20 if height > SHORT * rem else tight) + extra) * rem + seats
                share = 0.85 ** (needs.players - hands) * 0.75**needs.face_to_face
                fitting = worth * share - max(0, chrome - height)
                yield Layout(fitting, "side", upright, column, large, small, hands)


def _worth(needs: Needs, card: int, scale: float) -> float:
    """A weighted mean size. Cells count most, and a card gains nothing by rivalling them."""
    cell = max(needs.cell * scale, 1)
    return float(cell**0.68 * min(card, cell * 0.8) ** 0.32 if needs.cards else cell) - card / 100


def _seats(
    needs: Needs, card: int, large_hands: int, width: float, rem: float, narrow: float
) -> tuple[Hand, Hand, float]:
    """The two sizes of hand, and the height of all the seats."""
    beside = width + 12 >= narrow * rem
    room = width - 11 * rem * beside
    hands, heights = [], []
    for size in (card, max(int(card * SMALL_SHARE), min(card, 24))):
        rows = ceil(needs.cards / max(1, (room + GAP) // (size + GAP)))
        hands.append(Hand(size, ceil(needs.cards / max(rows, 1))))
        tall = rows * (max(size * needs.card_shape, 44 * (size == card)) + GAP)
        heights.append(max(tall + 8, 3 * rem) if beside else tall + 2.4 * rem)
    large_hands = min(large_hands, needs.seats)
    return hands[0], hands[1], heights[0] * large_hands + heights[1] * (needs.seats - large_hands)
