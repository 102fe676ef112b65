"""A fourth game: one folder, and nothing else, as any new game would be."""

from candlebre.box import Box
from tests.three_in_a_row.rules import ThreeInARow

BOX = Box(ThreeInARow, __name__, blurb="Make a line.", credit="A traditional game.")
