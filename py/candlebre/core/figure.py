"""A picture of play, as the rules and the journey describe one. `draw/diagram.py` draws it."""

from typing import NamedTuple

from candlebre.core.game import Tags


class Figure(NamedTuple):
    """A set-up after `moves`. With a `move`, it is shown before and after that move."""

    caption: str
    tags: Tags
    moves: str = ""
    move: str = ""
    crop: str = ""
    """The cells that must be in the picture. By default, the whole board."""
    reach: str = ""
    """A cell whose piece has its destinations marked."""
