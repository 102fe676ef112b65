"""The turns on the spot that are worth searching, under the house rule `turn-in-place`."""

from candlebre.games.kings_gambit.army import Army
from candlebre.games.kings_gambit.strategy.maps import CELL, FACING, Force, Maps, empty_map

RatedMove = tuple[int, int, int, int]
"""A rating, and then the three parts of a move."""


def captures(army: Army, maps: Maps, cells: bytes, us: Force, them: Force) -> list[RatedMove]:
    """Enemies that touch after a tie can be beaten by showing them another number."""
    rated = []
    for cell in us.cells:
        if them.contact & CELL[cell]:
            piece, facing = cells[cell], FACING[cell](cells)
            for turned in army.rotations[piece]:
                gain = maps.gain(turned, facing)
                if turned != piece and gain and gain > -maps.top[piece]:
                    rated.append((gain, cell, cell, turned))
    return rated


def defences(army: Army, maps: Maps, cells: bytes, us: Force, them: Force) -> list[RatedMove]:
    """The turns that start no fight, and take a card out of danger."""
    danger, rated = them.strikes & empty_map(cells), []
    for cell in us.cells:
        piece, shown = cells[cell], maps.shown[cell]
        if shown[piece >> 1] & danger:
            for turned in army.rotations[piece]:
                if not shown[turned >> 1] & danger and not maps.gain(turned, FACING[cell](cells)):
                    rated.append((12 + maps.top[piece], cell, cell, turned))
    return rated
