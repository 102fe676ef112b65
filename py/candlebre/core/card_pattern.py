"""The contract between one game and the workshop's card editor."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Remark(NamedTuple):
    """How one card departs from the designer's pattern."""

    text: str
    is_refused: bool = False
    """Whether the rules cannot play with it."""


class CardPattern(NamedTuple):
    """A card is its numbers, clockwise, as one string."""

    title: str
    """What the cards together are called."""
    about: str
    """The pattern, in a sentence or two."""
    standard: tuple[str, ...]
    edges: tuple[str, ...]
    """A name for each of a card's numbers, as it lies in a hand."""
    digits: str
    """Those that the rules allow."""
    most: int
    letter: str
    """Put before a card, it makes a piece that the art can draw."""
    allows_copies: bool
    remarks: Callable[[Sequence[str]], list[list[Remark]]]
    """For each of a list of cards, the gravest first."""


def sum_remarks(card: str, usual: int) -> list[Remark]:
    total = sum(map(int, card))
    return [] if total == usual else [Remark(f"It adds up to {total}, not {usual}.")]
