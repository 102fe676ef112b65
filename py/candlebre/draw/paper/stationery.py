"""Sizes of paper, and how much of a sheet a home printer can be trusted with."""

from typing import NamedTuple

from candlebre.draw.geometry import Frame

SIDE_MARGIN = 7
HEAD, FOOT = 26, 22
"""The margins that hold a sheet's heading and its ruler."""


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    def sideways(self) -> "Paper":
        return Paper(self.name, self.height, self.width)

    @property
    def room(self) -> Frame:
        return SIDE_MARGIN, HEAD, self.width - 2 * SIDE_MARGIN, self.height - HEAD - FOOT


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("US Letter", 215.9, 279.4)}
